//! What people read of tournaments: the list, each one's page, its log and its live boards.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use futures_util::future::join_all;
use qishe_store::{HIDDEN_PUPIL, TournamentFilter, User};
use qishe_table::{TableId, TournamentId, UserId};
use qishe_tournament::view::{ImpasseView, LogEntry, Named, Names, TournamentView, WorkingTerm};
use qishe_tournament::{Tournament, TournamentCode, impasse};
use tokio::time::Instant;

use super::Tournaments;
use super::admission::is_shown;
use super::live::Live;
use crate::Error;
use crate::accounts::Caller;
use crate::shares::Lane;
use crate::tournaments::wire::{
    FigureQuery, LiveBoard, LiveBoards, TournamentCard, TournamentPage, TournamentQuery,
};
use crate::workers::compute;

const BOARDS_ON_A_PAGE: usize = 12;
pub(super) const BOARDS_SHARED_FOR: Duration = Duration::from_millis(500);
/// `qishe admin` changes accounts from another process, and another node's word may be lost.
const PEOPLE_TRUSTED_FOR: Duration = Duration::from_secs(30);

/// The tournament and its `seq`, the page, and the delay.
pub(super) type BoardsKey = (TournamentId, u32, usize, u64);

/// The accounts in a tournament, as they were when the club's accounts were at `revision`.
#[derive(Default)]
pub(super) struct Roll {
    read: Option<(u64, Instant)>,
    people: Arc<HashMap<UserId, User>>,
}

pub(super) struct SharedView {
    view: Arc<TournamentView>,
    people: Arc<HashMap<UserId, User>>,
}

impl Tournaments {
    pub async fn list(
        &self,
        viewer: &Caller,
        query: &TournamentQuery,
    ) -> Result<Vec<TournamentCard>, Error> {
        let &TournamentQuery { over, before, class, yours } = query;
        let [are_over, are_theirs] = [over, yours].map(Option::unwrap_or_default);
        let filter = TournamentFilter { are_over, before, class, are_theirs };
        let headings = self.store.tournaments(viewer.user.as_ref(), filter).await?;
        Ok(headings.into_iter().map(TournamentCard::from).collect())
    }

    pub(super) async fn people(
        &self,
        live: &Live,
        it: &Tournament,
    ) -> Result<Arc<HashMap<UserId, User>>, Error> {
        let (mut roll, revision) = (live.roll.lock().await, self.accounts.revision.load(Relaxed));
        if roll.read.is_none_or(|(read, at)| read != revision || at.elapsed() >= PEOPLE_TRUSTED_FOR)
        {
            *roll = Roll { read: Some((revision, Instant::now())), people: Arc::default() };
        }
        let missing: Vec<_> = it.users().filter(|user| !roll.people.contains_key(user)).collect();
        if !missing.is_empty() {
            let found = self.store.users(&missing).await?;
            let mut people = HashMap::clone(&roll.people);
            people.extend(found.into_iter().map(|user| (user.id, user)));
            roll.people = Arc::new(people);
        }
        Ok(roll.people.clone())
    }

    /// They are the same for all who may see the tournament.
    pub(super) fn names<'a>(
        &self,
        it: &Tournament,
        people: impl IntoIterator<Item = &'a User>,
    ) -> Names {
        let directory = self.accounts.directory();
        let named = |user: &User| match is_shown(user.id, it.plan().class, &directory) {
            true => Named { user: (!user.is_deleted).then_some(user.id), name: user.name.clone() },
            false => Named { user: None, name: HIDDEN_PUPIL.to_owned() },
        };
        people.into_iter().map(|user| (user.id, named(user))).collect()
    }

    pub async fn look(&self, id: TournamentId, viewer: &Caller) -> Result<TournamentPage, Error> {
        let (live, it) = self.open(id, viewer).await?;
        let you =
            self.actor(viewer, it.plan().class).map(|actor| it.role_of(actor)).unwrap_or_default();
        let (mut shared, people) = (live.view.lock().await, self.people(&live, &it).await?);
        let is_current =
            |old: &&SharedView| old.view.seq == it.seq() && Arc::ptr_eq(&old.people, &people);
        if let Some(SharedView { view, .. }) = shared.as_ref().filter(is_current) {
            return Ok(TournamentPage { view: view.clone(), you });
        }
        let names = self.names(&it, people.values());
        let view = Arc::new(compute(move || Ok(it.view(&names)?)).await?);
        *shared = Some(SharedView { view: view.clone(), people });
        Ok(TournamentPage { view, you })
    }

    pub async fn log(
        &self,
        id: TournamentId,
        viewer: &Caller,
        before: Option<u32>,
    ) -> Result<Vec<LogEntry>, Error> {
        let (_, it) = self.open(id, viewer).await?;
        let users = Vec::from_iter(it.users_in_log(before).collect::<BTreeSet<_>>());
        Ok(it.log(before, &self.names(&it, &self.store.users(&users).await?)))
    }

    pub async fn working(
        &self,
        id: TournamentId,
        viewer: &Caller,
        figure: FigureQuery,
    ) -> Result<Vec<WorkingTerm>, Error> {
        let (_, it) = self.open(id, viewer).await?;
        compute(move || Ok(it.working(figure.number, figure.tie_break)?)).await
    }

    /// Why the next round cannot be paired, if that is so.
    pub async fn impasse(
        &self,
        id: TournamentId,
        caller: &Caller,
    ) -> Result<Option<ImpasseView>, Error> {
        let (live, it) = self.open(id, caller).await?;
        if !it.is_arbiter(self.actor(caller, it.plan().class)?) {
            return Err(TournamentCode::NotAnArbiter.into());
        }
        let _permit = self.lanes.permit(Lane::Heavy, caller.claimant()).await?;
        let now = self.circumstances(&live, &it).await?;
        compute(move || Ok(impasse(&it, &now).map(ImpasseView::from))).await
    }

    /// A page of the last round's online games. An arbiter who `is_ruling` sees them with no delay.
    pub async fn boards(
        &self,
        id: TournamentId,
        viewer: &Caller,
        page: usize,
        is_ruling: bool,
    ) -> Result<Arc<LiveBoards>, Error> {
        let (_, it) = self.open(id, viewer).await?;
        let is_ruling = is_ruling
            && self.actor(viewer, it.plan().class).is_ok_and(|actor| it.is_arbiter(actor));
        let delay_seconds = if is_ruling { 0 } else { it.plan().delay_seconds };
        let (delay_ms, all) = (u64::from(delay_seconds) * 1000, it.tables_to_watch());
        let pages = all.len().div_ceil(BOARDS_ON_A_PAGE);
        let page = page.min(pages.saturating_sub(1));
        let read = async {
            let shown = all.iter().copied().skip(page * BOARDS_ON_A_PAGE).take(BOARDS_ON_A_PAGE);
            let boards =
                join_all(shown.map(|(board, table)| self.live_board(&it, board, table, delay_ms)))
                    .await;
            Arc::new(LiveBoards {
                page,
                pages,
                delay_seconds,
                boards: boards.into_iter().flatten().collect(),
            })
        };
        Ok(self.boards.get_with((id, it.seq(), page, delay_ms), read).await)
    }

    /// `None` for a table that is still being opened, or has someone who may not be shown.
    async fn live_board(
        &self,
        it: &Tournament,
        board: usize,
        table: TableId,
        delay_ms: u64,
    ) -> Option<LiveBoard> {
        let mut table = Arc::unwrap_or_clone(self.tables.peek_behind(table, delay_ms).await.ok()?);
        table.board.legal.clear();
        let directory = self.accounts.directory();
        let mut players = table.state.seats.iter().filter_map(|seat| seat.user);
        let is_public = players.all(|user| is_shown(user, it.plan().class, &directory));
        is_public.then_some(LiveBoard { board, table })
    }
}
