//! Devices that play without the club: what they are told beforehand, and what they bring back.
//!
//! Nothing that a device says is trusted. Its games are judged again and kept as private records, so
//! they count for no rating, homework or tournament.

use std::sync::Arc;

use qishe_play::{SeatView, TableView, judge_again};
use qishe_puzzles::Catalogue;
use qishe_records::Record;
use qishe_rules::{BySide, GameKind, Side};
use qishe_store::{OpenTask, Store, TaskKind, User};
use qishe_table::{BySeat, Holder, RecordId, SystemCommand, TableId, UserId, imitation_of};
use qishe_wire::derived;
pub use qishe_wire::device as wire;

use self::wire::{Delivery, DeviceGame, Standing};
use crate::accounts::Accounts;
use crate::catalog::{Catalog, gallery_styles};
use crate::lessons::Lessons;
use crate::library::Library;
use crate::puzzles::Puzzles;
use crate::services::Services;
use crate::study::Study;
use crate::tables::Tables;
use crate::workers::compute;
use crate::{ClubCode, Error, ErrorCode};

/// More than the longest answer takes with every hint, and every miss that a try keeps.
const MOST_ACTIONS: usize = 500;

pub struct Devices {
    club_id: String,
    store: Arc<Store>,
    rooms: Rooms,
}

pub(crate) struct Rooms {
    pub(crate) accounts: Arc<Accounts>,
    pub(crate) catalog: Arc<Catalog>,
    pub(crate) tables: Arc<Tables>,
    pub(crate) library: Arc<Library>,
    pub(crate) study: Arc<Study>,
    pub(crate) puzzles: Arc<Puzzles>,
    pub(crate) lessons: Arc<Lessons>,
}

/// A device has only what ships, and learns nothing of a teacher's own puzzles and records.
fn as_known_to_device(task: OpenTask) -> Option<String> {
    match task.kind {
        TaskKind::Lesson => Some(task.subject),
        TaskKind::Puzzle => Some(Catalogue::find(&task.subject)?.puzzle.position.clone()),
        TaskKind::Record | TaskKind::Games | TaskKind::Wins => None,
    }
}

/// Whether `record` holds every move that `user` has made at `table`. The club's computer may have
/// made one more, which the device never heard of.
fn goes_on_from(record: &Record, TableView { state, board }: &TableView, user: UserId) -> bool {
    let shared = board.moves.iter().zip(record.moves()).take_while(|(a, b)| *a == b).count();
    let is_to_act =
        state.to_act.is_some_and(|seat| BySeat(state.seats.each_ref())[seat].user == Some(user));
    record.start() == board.start && board.moves.len() <= shared + usize::from(is_to_act)
}

impl Devices {
    pub(crate) fn new(services: &Services, rooms: Rooms) -> Arc<Devices> {
        let Services { club_id, store, .. } = services.clone();
        Arc::new(Devices { club_id, store, rooms })
    }

    pub async fn standings(&self, user: UserId) -> Result<Vec<Standing>, Error> {
        let (due, mut all) = (self.store.puzzles_due(user).await?, Vec::new());
        for game in GameKind::ALL {
            let marks = self.rooms.puzzles.marks(Some(user), Some(game)).await?;
            let is_due = |id: &&String| marks.contains_key(*id) && Catalogue::find(id).is_some();
            let run = self.rooms.puzzles.run(Some(user), game).await?;
            let mut homework = self.rooms.accounts.open_tasks(Some(user), game).await?;
            homework.extend(self.rooms.accounts.closed_to_guest(Some(user), game).await?);
            all.push(Standing {
                game,
                rating: self.store.solver_rating(Some(user), game).await?,
                due: due.iter().filter(is_due).cloned().collect(),
                marks,
                progress: self.store.progress(Some(user), game).await?,
                has_won: self.store.has_beaten_the_computer(user, game).await?,
                best_run: run.best_so_far(),
                adaptive_level: self.store.adaptive_level(user, game).await?,
                homework: homework.into_iter().filter_map(as_known_to_device).collect(),
                closed: self.why_closed(user, game).await?,
            });
        }
        Ok(all)
    }

    async fn why_closed(&self, user: UserId, game: GameKind) -> Result<Option<ClubCode>, Error> {
        use ClubCode::{ClosedForLesson, HomeworkFirst, StillPlaying};
        match self.rooms.study.require_open_to_any_position(user, game).await {
            Err(Error {
                code: ErrorCode::Club(code @ (ClosedForLesson | HomeworkFirst | StillPlaying)),
                ..
            }) => Ok(Some(code)),
            other => other.map(|()| None),
        }
    }

    /// Whatever is delivered twice counts once.
    pub async fn take(&self, user: &User, delivery: Delivery) -> Result<(), Error> {
        match delivery {
            Delivery::Game(game) => self.take_game(user, *game).await,
            Delivery::Try { actions, .. } if actions.len() > MOST_ACTIONS => {
                Err(ClubCode::TooLong.because(format!("a try has {MOST_ACTIONS} steps at most")))
            }
            Delivery::Try { puzzle, actions } => {
                self.rooms.puzzles.take_try(user.id, &puzzle, actions).await
            }
            Delivery::Exercise(moves) => self.rooms.lessons.play(user.id, moves).await.map(drop),
        }
    }

    async fn take_game(&self, user: &User, game: DeviceGame) -> Result<(), Error> {
        let DeviceGame { id, record, holders, continues } = game;
        let judge = move || {
            let record: Record =
                serde_json::from_value(record).map_err(|why| ClubCode::BadRequest.because(why))?;
            judge_again(&record)?;
            Ok(record)
        };
        let (mut record, mut holders) = (compute(judge).await?, BySide(holders));
        for side in Side::ALL {
            let (holder, name) = self.seated(user, holders[side], record.game()).await?;
            holders[side] = Some(holder);
            record.set_player(side, &name);
        }
        let id = RecordId::from_random(derived(&(&self.club_id, user.id, id, record.moves())));
        self.rooms.library.keep_record(user, id, record.clone(), holders).await?;
        match continues {
            Some(table) => self.close_left_table(user.id, table, &record).await,
            None => Ok(()),
        }
    }

    /// A device's seat as the club holds it, and its name. A device has only the gallery's styles.
    async fn seated(
        &self,
        user: &User,
        holder: Option<Holder>,
        game: GameKind,
    ) -> Result<(Holder, String), Error> {
        match holder {
            Some(Holder::Person(_)) => Ok((Holder::Person(user.id), user.name.clone())),
            Some(Holder::Computer {
                level: level @ 1..=qishe_bots::FULL_STRENGTH, style, ..
            }) => {
                let called = gallery_styles().map(|it| it.0).find(|it| Some(it.id) == style);
                if let Some(called) = &called {
                    self.rooms.catalog.require_style(called.id, user.id, game).await?;
                }
                let style = called.as_ref().map(|it| it.id);
                let holder = Holder::Computer { level, style, adaptive: false, seconds: None };
                let name = called.map(|it| imitation_of(&it.name)).or(holder.program_name());
                Ok((holder, name.unwrap_or_default()))
            }
            _ => Err(ClubCode::BadTerms.because("a seat on a device holds a person or a level")),
        }
    }

    /// Calls void a game against the computer that has been finished on the device, unless it has
    /// been played on at the club too.
    async fn close_left_table(
        &self,
        user: UserId,
        table: TableId,
        finished: &Record,
    ) -> Result<(), Error> {
        let view = match self.rooms.tables.peek(table).await {
            Err(error) if error.code == ErrorCode::Club(ClubCode::NoSuchTable) => return Ok(()),
            view => view?,
        };
        let state = &view.state;
        let has = |seat: fn(&SeatView, UserId) -> bool| state.seats.iter().any(|it| seat(it, user));
        let is_theirs_alone =
            has(|it, user| it.user == Some(user)) && has(|it, _| it.level.is_some());
        if is_theirs_alone
            && state.result.is_none()
            && state.tournament.is_none()
            && state.class.is_none()
            && goes_on_from(finished, &view, user)
        {
            self.rooms.tables.report_at(table, SystemCommand::Closed).await?;
        }
        Ok(())
    }
}
