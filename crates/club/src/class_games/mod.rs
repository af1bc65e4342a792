//! A class's games: pairing its pupils, the wall of their boards, and pausing them all.

mod pairing;
pub mod wire;

use std::sync::Arc;

use futures_util::{StreamExt, stream};
use qishe_play::TableView;
use qishe_store::{Store, now_ms};
use qishe_table::{ClassId, Directions, Status, SystemCommand, TableId, TournamentId, UserId};

use self::wire::{Wall, WallCommand};
use crate::accounts::wire::{EntryKind, Stale};
use crate::accounts::{Accounts, Caller};
use crate::classes::{Classes, LONGEST_LESSON_MS};
use crate::cluster::Cluster;
use crate::quotas::Quotas;
use crate::services::Services;
use crate::tables::Tables;
use crate::tables::wire::TableCard;
use crate::tournaments::Tournaments;
use crate::{ClubCode, Error};

/// Enough to share commits, and few enough to leave room for moves.
const TABLES_AT_ONCE: usize = 32;

pub struct ClassGames {
    store: Arc<Store>,
    cluster: Arc<Cluster>,
    quotas: Arc<Quotas>,
    accounts: Arc<Accounts>,
    classes: Arc<Classes>,
    tables: Arc<Tables>,
    tournaments: Arc<Tournaments>,
    /// Held while a class is paired, paused or resumed.
    changing: tokio::sync::Mutex<()>,
}

fn players(board: &TableView) -> impl Iterator<Item = UserId> {
    board.state.seats.iter().filter_map(|seat| seat.user)
}

impl ClassGames {
    pub(crate) fn new(
        services: &Services,
        accounts: Arc<Accounts>,
        classes: Arc<Classes>,
        tables: Arc<Tables>,
        tournaments: Arc<Tournaments>,
    ) -> Arc<ClassGames> {
        let Services { store, cluster, quotas, .. } = services.clone();
        Arc::new(ClassGames {
            store,
            cluster,
            quotas,
            accounts,
            classes,
            tables,
            tournaments,
            changing: Default::default(),
        })
    }

    /// The running games that have nobody but the class at them, and that a pupil has not left.
    fn other_tables(&self, class: ClassId, tournaments: &[TournamentId]) -> Vec<TableId> {
        let (directory, index) = (self.accounts.directory(), self.tables.index.lock());
        let belongs = |card: &&TableCard| {
            let Some((_, terms)) = index.card(card.id) else { return false };
            let is_in = |user| directory.attends(user, class) || directory.runs(user, class);
            match (terms.class, terms.tournament.as_deref()) {
                (Some(game), _) => game.id == class,
                (_, Some(game)) => tournaments.contains(&game.id),
                _ => {
                    card.status != Status::Waiting
                        && card.seats.iter().filter_map(|seat| seat.user).all(is_in)
                        && card.seats.iter().any(|it| {
                            it.present && it.user.is_some_and(|it| directory.attends(it, class))
                        })
                }
            }
        };
        let mut tables: Vec<_> = index
            .cards()
            .filter(|it| it.status != Status::Over)
            .filter(belongs)
            .map(|it| it.id)
            .collect();
        tables.sort();
        tables
    }

    /// A table may outlast its players' time in the class, and may show a style that is another class's.
    fn is_on_wall(&self, board: &TableView, class: ClassId, teacher: UserId) -> bool {
        let (directory, index) = (self.accounts.directory(), self.tables.index.lock());
        let is_seen = |pupil: UserId| directory.sees(Some(teacher), pupil);
        players(board).any(|player| directory.attends(player, class))
            && players(board).all(is_seen)
            && index.card(board.state.id).is_none_or(|it| it.0.pupils.iter().copied().all(is_seen))
    }

    /// For as long as a lesson lasts it has finished games too: those of the last round, and of any
    /// that is still being played.
    pub async fn wall(&self, caller: &Caller, class: ClassId) -> Result<Wall, Error> {
        let teacher = self.classes.charge(caller, class).await?.act.by.id;
        let (round, events) =
            (self.store.last_round(class).await?, self.tournaments.rounds_in(class).await?);
        let lately = now_ms() - LONGEST_LESSON_MS;
        let mut known = self.store.class_tables(class, lately).await?;
        let running = known.iter().filter(|it| !it.is_over && it.paired_at >= lately);
        let since = running.map(|it| it.paired_at).min().unwrap_or(round);
        known.retain(|it| !it.is_over || it.paired_at >= since);
        let mut ids: Vec<_> = known.iter().map(|it| it.id).collect();
        let mut others = self.other_tables(class, &Vec::from_iter(events.iter().map(|it| it.0)));
        others.retain(|it| !ids.contains(it));
        ids.extend(others);

        // One table's failure must not blank the wall.
        let views = stream::iter(ids).map(|table| self.tables.peek(table)).buffered(TABLES_AT_ONCE);
        let views = views.collect::<Vec<_>>().await.into_iter().flatten();
        let views = views.filter(|it| self.is_on_wall(it, class, teacher));
        let mut boards: Vec<_> = views.map(Arc::unwrap_or_clone).collect();
        for view in &mut boards {
            view.board.legal.clear();
            self.accounts.name_players(&mut view.state.seats).await?;
        }

        let is_paired = |it: &&TableView| {
            it.state.result.is_none() && (it.state.class.is_some() || it.state.tournament.is_some())
        };
        let is_recent = |it: &&TableView| {
            it.state.seats.iter().any(|seat| seat.user.is_some() && seat.present)
                || known.iter().any(|known| known.id == it.state.id && known.paired_at >= lately)
        };
        let seated: Vec<_> =
            boards.iter().filter(is_paired).filter(is_recent).flat_map(players).collect();
        let (directory, online) = (self.accounts.directory(), self.accounts.online.lock());
        let free = directory
            .pupils_of(class)
            .filter(|it| online.get(*it).is_some() && !seated.contains(it) && *it != teacher);
        let paused = known.iter().any(|it| it.is_held) || events.iter().any(|it| it.2);
        Ok(Wall { round, paused, free: free.collect(), boards })
    }

    pub async fn command(
        &self,
        caller: &Caller,
        class: ClassId,
        command: WallCommand,
    ) -> Result<Wall, Error> {
        match command {
            WallCommand::Pause { paused } => self.pause(caller, class, paused).await?,
            WallCommand::Close { table } => {
                let boards = self.wall(caller, class).await?.boards;
                boards.iter().find(|it| it.state.id == table).ok_or(ClubCode::NoSuchTable)?;
                self.tables.close_table(caller, Some(class), table).await?;
            }
        }
        self.wall(caller, class).await
    }

    async fn pause(&self, caller: &Caller, class: ClassId, is_paused: bool) -> Result<(), Error> {
        let charge = self.classes.charge(caller, class).await?;
        let _alone = self.changing.lock().await;
        let _lock = self.cluster.lock(|| format!("games of {class}")).await?;
        let wall = self.wall(caller, class).await?;
        if is_paused {
            charge.require_current()?;
            let running = wall
                .boards
                .iter()
                .filter(|it| it.state.result.is_none() && it.state.tournament.is_none());
            let running: Vec<_> = running.map(|it| it.state.id).collect();
            // Noted first, so that no table is held without its teacher's being able to release it.
            self.store.note_class_tables(class, &running, 0, true).await?;
            let hold =
                SystemCommand::Directed(Directions { is_held: true, ..Directions::default() });
            let holding = stream::iter(running).map(|table| self.tables.report_at(table, hold));
            let held: Vec<_> = holding.buffer_unordered(TABLES_AT_ONCE).collect().await;
            held.into_iter().collect::<Result<(), _>>()?;
        } else {
            self.classes.release_tables(class, None).await?;
        }
        self.tournaments.pause_class(caller, class, is_paused).await?;
        if is_paused != wall.paused {
            charge
                .note(
                    if is_paused { EntryKind::GamesPaused } else { EntryKind::GamesResumed },
                    None,
                )
                .await;
            self.accounts.mark_stale_in(class, Stale::Inbox);
        }
        Ok(())
    }
}
