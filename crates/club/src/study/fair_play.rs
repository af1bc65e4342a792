//! No analysis or explorer for someone who is playing a person or in a tournament, nor for a pupil
//! whose homework it would do.
//!
//! A position can be mirrored, shifted, recoloured or given a stray piece, and no likeness catches
//! all of that. So while a game runs, its players get no analysis of any position of that kind of
//! game. They may still go over games that cannot have been staged to copy it. Puzzles and
//! lessons that are set as homework close analysis in the same way, until the last of them is over.

use qishe_play::{SeatView, TableState};
use qishe_rules::{AnyLine, ByGame, GameKind, Side, each_game};
use qishe_store::{Label, OpenTask, Origin, TaskKind};
use qishe_table::{Holder, Status, TableCode, UserId};

use crate::accounts::passes_through;
use crate::library::usual_start;
use crate::study::Study;
use crate::{ClubCode, Error, ErrorCode};

/// The time, in milliseconds since 1970, after which nobody alone could choose a record's moves.
pub(super) fn settled_at(label: &Label) -> Option<i64> {
    let [first, second] = Side::ALL.map(|side| label.holders[side].and_then(Holder::person));
    let is_between_people = first.is_some() && second.is_some() && first != second;
    let ended = if is_between_people { 0 } else { label.added / 1000 };
    (label.origin == Origin::Played).then_some(ended)
}

impl Study {
    /// `line` is what `user` wants to study, and `settled_at` is set if it was played at a table.
    pub(crate) async fn require_not_playing(
        &self,
        user: UserId,
        line: &AnyLine,
        settled_at: Option<i64>,
    ) -> Result<(), Error> {
        if self.accounts.closed_to(Some(user)).analysis {
            return Err(ClubCode::ClosedForLesson.into());
        }
        self.accounts.require_open_to_guest(Some(user), line).await?;
        let homework = self.accounts.open_tasks(Some(user), line.game()).await?;
        if homework.iter().any(|task| may_solve(line, settled_at, task)) {
            return Err(ClubCode::HomeworkFirst.into());
        }
        let is_game = |it: &&OpenTask| matches!(it.kind, TaskKind::Games | TaskKind::Wins);
        let levels: Vec<u8> =
            homework.iter().filter(is_game).filter_map(|it| it.subject.parse().ok()).collect();
        if self.store.is_at_real_board(user, line.game()).await? {
            return Err(ClubCode::StillPlaying.because("your tournament game has no result yet"));
        }
        for table in self.store.unfinished_tables(user).await? {
            // A tournament keeps its tables loaded.
            let is_casual =
                self.tables.index.lock().card(table.id).is_none_or(|it| it.1.tournament.is_none());
            if table.has_computer && is_casual && levels.is_empty() {
                continue;
            }
            let view = match self.tables.peek(table.id).await {
                Err(error) if error.code == ErrorCode::Table(TableCode::DamagedTable) => continue,
                view => view?,
            };
            let is_set = |seat: &SeatView| seat.level.is_some_and(|it| levels.contains(&it));
            let refusal = match &view.state {
                state if state.game != line.game() => continue,
                state if faces_a_person(state, user) => ClubCode::StillPlaying,
                state if state.result.is_none() && state.seats.iter().any(is_set) => {
                    ClubCode::HomeworkFirst
                }
                _ => continue,
            };
            let opened_at = self.store.table_opened_at(table.id).await?;
            let is_older = settled_at.zip(opened_at).is_some_and(|(it, opened)| it < opened);
            if !is_older || passes_through(line, [&view.board.position]) {
                return Err(refusal.into());
            }
        }
        Ok(())
    }

    /// The same for a visitor who may have no account.
    pub(crate) async fn require_open(
        &self,
        user: Option<UserId>,
        line: &AnyLine,
    ) -> Result<(), Error> {
        match user {
            Some(user) => self.require_not_playing(user, line, None).await,
            None => self.accounts.require_open_to_guest(None, line).await,
        }
    }

    /// The same for a question that may be about any position of `game`.
    pub(crate) async fn require_open_to_any_position(
        &self,
        user: UserId,
        game: GameKind,
    ) -> Result<(), Error> {
        self.require_not_playing(user, &usual_start(game)?, None).await?;
        self.accounts.require_no_answers_due(user, game).await
    }
}

/// Whether `line` is, or may have been built to be like, a position of `task`. An opening and a game
/// that was played before, or between two people, are let through.
fn may_solve(line: &AnyLine, settled_at: Option<i64>, task: &OpenTask) -> bool {
    if !task.kind.has_answers() {
        return false;
    }
    let opening_plies = ByGame { xiangqi: 8, gomoku: 4, othello: 8 }[line.game()];
    let is_unstaged =
        line.plies() <= opening_plies || settled_at.is_some_and(|it| it < task.set_at);
    let is_usual = each_game!(line, line => *line.start() == Default::default());
    !(is_usual && is_unstaged) || passes_through(line, &task.position)
}

/// A pause does not end a game, and the other program of a direct game may well be a person.
fn faces_a_person(table: &TableState, user: UserId) -> bool {
    let is_other = |seat: &SeatView| seat.peer.is_some() || seat.user.is_some_and(|it| it != user);
    matches!(table.status, Status::Playing | Status::Paused)
        && (table.tournament.is_some() || table.seats.iter().any(is_other))
}
