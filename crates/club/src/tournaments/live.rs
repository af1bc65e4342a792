//! A tournament in memory. It is only ever a copy, which each use brings up to date with the log.

use std::sync::Arc;

use parking_lot::Mutex;
use qishe_store::TournamentChange;
use qishe_table::{TableId, TournamentId};
use qishe_tournament::{Entry, GameKey, Rescoring, Tournament, TournamentCode};

use super::Tournaments;
use super::driver::Sent;
use super::views::{Roll, SharedView};
use crate::accounts::Caller;
use crate::tables::derived_id;
use crate::text::json;
use crate::workers::compute;
use crate::{ClubCode, Error};
use qishe_wire::unreadable;

/// How often a decision is made afresh because another node came first.
const MOST_TRIES: usize = 50;

pub(super) struct Live {
    pub(super) id: TournamentId,
    state: Mutex<Option<Arc<Tournament>>>,
    /// Held while the log is read, so that a crowd reads it once.
    reading: tokio::sync::Mutex<()>,
    /// Held from a decision to its commit, so that this node does not race itself.
    deciding: tokio::sync::Mutex<()>,
    pub(super) sent: tokio::sync::Mutex<Sent>,
    pub(super) roll: tokio::sync::Mutex<Roll>,
    pub(super) view: tokio::sync::Mutex<Option<SharedView>>,
}

impl Live {
    fn new(id: TournamentId) -> Live {
        let (state, reading, deciding, sent, roll, view) = Default::default();
        Live { id, state, reading, deciding, sent, roll, view }
    }

    fn at_least(&self, seq: u32) -> Option<Arc<Tournament>> {
        self.state.lock().clone().filter(|state| state.seq() >= seq)
    }

    fn keep(&self, next: &Arc<Tournament>) {
        let mut state = self.state.lock();
        if state.as_ref().is_none_or(|state| state.seq() < next.seq()) {
            *state = Some(next.clone());
        }
    }
}

/// The id under which the game's results are kept.
fn key_of(tournament: TournamentId, it: &Rescoring) -> TableId {
    match it.game {
        GameKey::Table(table) => table,
        GameKey::RealBoard(at) => derived_id(json(&(tournament, at)).as_bytes()),
    }
}

impl Tournaments {
    pub(super) async fn live(&self, id: TournamentId) -> Arc<Live> {
        self.loaded.get_with(id, async { Arc::new(Live::new(id)) }).await
    }

    /// One that `viewer` may not see is refused in the same words as one that never was.
    pub(super) async fn open(
        &self,
        id: TournamentId,
        viewer: &Caller,
    ) -> Result<(Arc<Live>, Arc<Tournament>), Error> {
        let seq = self.store.tournament_seq(id).await?.ok_or(TournamentCode::NoSuchTournament)?;
        let live = self.live(id).await;
        let state = self.read_up_to(&live, seq).await?;
        match self.may_see(viewer, &state) {
            true => Ok((live, state)),
            false => Err(TournamentCode::NoSuchTournament.into()),
        }
    }

    pub(super) async fn current(&self, live: &Live) -> Result<Arc<Tournament>, Error> {
        let seq = self.store.tournament_seq(live.id).await?;
        self.read_up_to(live, seq.ok_or(TournamentCode::NoSuchTournament)?).await
    }

    async fn read_up_to(&self, live: &Live, seq: u32) -> Result<Arc<Tournament>, Error> {
        let _reading = live.reading.lock().await;
        if let Some(state) = live.at_least(seq) {
            return Ok(state);
        }
        let (id, known) = (live.id, live.at_least(0));
        let entries =
            self.store.tournament_log(id, known.as_ref().map_or(0, |it| it.seq())).await?;
        let replay = move || match known {
            Some(known) => Ok(applied(&known, &entries).0),
            None => Tournament::replay(id, &entries).ok_or_else(|| unreadable("a tournament", id)),
        };
        let state = Arc::new(compute(replay).await?);
        live.keep(&state);
        Ok(state)
    }

    pub(super) async fn store_first(
        &self,
        id: TournamentId,
        entries: &[Entry],
    ) -> Result<(), Error> {
        let after = &Tournament::replay(id, entries).ok_or(ClubCode::Unavailable)?;
        let change = TournamentChange { before: None, entries, after, rescorings: &[] };
        match self.store.change_tournament(change).await {
            Ok(()) | Err(qishe_store::Error::Conflict) => Ok(()),
            Err(error) => Err(error.into()),
        }
    }

    /// Stores what `decide` returns, and only then applies it. Returns whether there was anything.
    pub(super) async fn change<F>(
        &self,
        live: &Live,
        decide: impl Fn(Arc<Tournament>) -> F,
    ) -> Result<bool, Error>
    where
        F: Future<Output = Result<Vec<Entry>, Error>>,
    {
        let _deciding = live.deciding.lock().await;
        for _ in 0..MOST_TRIES {
            let before = self.current(live).await?;
            let entries = decide(before.clone()).await?;
            if entries.is_empty() {
                return Ok(false);
            }
            let (after, rescorings) = applied(&before, &entries);
            let rescorings: Vec<_> =
                rescorings.into_iter().map(|it| (key_of(live.id, &it), it)).collect();
            let change = TournamentChange {
                before: Some(&before),
                entries: &entries,
                after: &after,
                rescorings: &rescorings,
            };
            match self.store.change_tournament(change).await {
                Err(error) if error.is_lost_race() => continue,
                stored => stored?,
            }
            live.keep(&Arc::new(after));
            return Ok(true);
        }
        Err(ClubCode::Busy.into())
    }
}

fn applied(before: &Tournament, entries: &[Entry]) -> (Tournament, Vec<Rescoring>) {
    let mut after = before.clone();
    let rescorings = entries.iter().filter_map(|entry| after.apply(entry)).collect();
    (after, rescorings)
}
