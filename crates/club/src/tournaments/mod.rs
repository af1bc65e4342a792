//! Tournaments. Any node may decide for one: its log takes each `seq` once, so of two nodes that
//! decide at the same moment one is refused, reads on, and decides again.

mod admission;
mod driver;
mod files;
mod live;
mod views;
pub mod wire;

use std::sync::Arc;
use std::time::Duration;

use moka::future::Cache;
use qishe_store::{Store, User, now_ms};
use qishe_table::{ClassId, TableId, TournamentId};
use qishe_tournament::{
    Circumstances, Command, NewTournament, Tournament, TournamentCode, create, decide,
};
use sha2::{Digest, Sha256};

pub use files::AllGames;
use live::Live;

use crate::accounts::wire::EntryKind;
use crate::accounts::{Accounts, Caller};
use crate::cluster::Cluster;
use crate::library::Library;
use crate::limits::Limits;
use crate::quotas::Quotas;
use crate::services::Services;
use crate::settings::ClubSettings;
use crate::shares::{Lane, Lanes};
use crate::tables::{GAME_BYTES, Tables};
use crate::text::json;
use crate::tournaments::wire::{LiveBoards, TournamentPage};
use crate::workers::compute;
use crate::{ClubCode, Error};

const MOST_LOADED: u64 = 256;
const UNLOADED_AFTER: Duration = Duration::from_secs(10 * 60);
/// A computer plays by itself, so so many games are paid for when it is entered.
const GAMES_OF_A_COMPUTER: usize = 50;
const CODE_LENGTH: usize = 8;

pub struct Tournaments {
    store: Arc<Store>,
    cluster: Arc<Cluster>,
    settings: Arc<ClubSettings>,
    lanes: Arc<Lanes>,
    limits: Arc<Limits>,
    quotas: Arc<Quotas>,
    accounts: Arc<Accounts>,
    tables: Arc<Tables>,
    library: Arc<Library>,
    loaded: Cache<TournamentId, Arc<Live>>,
    /// What a crowd of watchers shares.
    boards: Cache<views::BoardsKey, Arc<LiveBoards>>,
}

fn new_table() -> TableId {
    TableId::from_random(rand::random())
}

/// For a decision that pairs nobody.
fn just_now() -> Circumstances {
    Circumstances {
        now_ms: now_ms(),
        away: Default::default(),
        unfit: Default::default(),
        new_table,
    }
}

impl Tournaments {
    pub(crate) fn new(
        services: &Services,
        accounts: Arc<Accounts>,
        tables: Arc<Tables>,
        library: Arc<Library>,
    ) -> Arc<Tournaments> {
        let Services { store, cluster, settings, lanes, limits, quotas, .. } = services.clone();
        Arc::new(Tournaments {
            loaded: Cache::builder().max_capacity(MOST_LOADED).time_to_idle(UNLOADED_AFTER).build(),
            boards: Cache::builder()
                .max_capacity(MOST_LOADED)
                .time_to_live(views::BOARDS_SHARED_FOR)
                .build(),
            store,
            cluster,
            settings,
            lanes,
            limits,
            quotas,
            accounts,
            tables,
            library,
        })
    }

    /// `request` is a secret that a repeat of this request would bring too.
    pub async fn create(
        self: &Arc<Self>,
        caller: &Caller,
        mut new: NewTournament,
        request: Option<&[u8]>,
    ) -> Result<TournamentPage, Error> {
        let user = caller.known()?;
        let hash = request.map_or_else(rand::random::<[u8; 32]>, |it| Sha256::digest(it).into());
        let id = TournamentId::from_random(std::array::from_fn(|index| hash[index]));
        let _alone = self.limits.one_at_a_time(user.id).await;
        if self.store.tournament_seq(id).await?.is_none() {
            self.require_may_organise(user, new.plan.class).await?;
            self.settle_class(user, &mut new.plan).await?;
            let (roster, actor) = (new.entrants.take(), self.actor(caller, new.plan.class)?);
            let secrets =
                (new_table().as_str()[..CODE_LENGTH].to_owned(), rand::random::<u32>().into());
            let empty =
                Tournament::replay(id, &create(id, actor, &new, secrets.clone(), &just_now())?);
            let empty = empty.ok_or(ClubCode::Unavailable)?;
            new.entrants =
                Some(self.admit_roster(user, &empty, roster.unwrap_or_default(), false).await?);
            let entries = create(id, actor, &new, secrets, &just_now())?;
            self.pay_for(user, json(&entries).len() + GAME_BYTES)?;
            self.store_first(id, &entries).await?;
            if self.is_teacher_in(user, new.plan.class) {
                let act = caller.act(new.plan.class)?;
                self.accounts
                    .note_act(act, EntryKind::TournamentMade, user, Some(&empty.plan().name))
                    .await;
            }
        }
        self.look(id, caller).await
    }

    fn pay_for(&self, user: &User, bytes: usize) -> Result<(), Error> {
        self.quotas.spend_growth(self.accounts.claimant(user.id), bytes)
    }

    /// Answers once the command's events are on disk, and its games have their tables.
    pub async fn command(
        self: &Arc<Self>,
        id: TournamentId,
        caller: &Caller,
        mut command: Command,
    ) -> Result<TournamentPage, Error> {
        let user = caller.known()?;
        let (live, state) = self.open(id, caller).await?;
        let actor = self.admit_command(caller, &state, &mut command).await?;
        let pairs = matches!(command, Command::Pair(_) | Command::Rearrange { .. })
            && state.is_arbiter(actor);
        let permit = match pairs {
            true => Some(self.lanes.permit(Lane::Heavy, self.accounts.claimant(user.id)).await?),
            false => None,
        };
        let command = Arc::new(command);
        let decision = |state: Arc<Tournament>| {
            let (command, live) = (command.clone(), &live);
            async move {
                let now = if pairs { self.circumstances(live, &state).await? } else { just_now() };
                let entries = compute(move || Ok(decide(&state, actor, &command, &now)?)).await?;
                self.pay_for(user, json(&entries).len())?;
                Ok(entries)
            }
        };
        self.change(&live, decision).await?;
        drop(permit);
        self.drive(&live, false).await;
        self.look(id, caller).await
    }

    /// Each running tournament of `class`, with its last round and whether that is paused.
    pub(crate) async fn rounds_in(
        &self,
        class: ClassId,
    ) -> Result<Vec<(TournamentId, usize, bool)>, Error> {
        let mut rounds = Vec::new();
        for id in self.store.running_tournaments_of(class).await? {
            let last = self.current(&*self.live(id).await).await?.last_round();
            rounds.extend(last.map(|(round, is_paused)| (id, round, is_paused)));
        }
        Ok(rounds)
    }

    pub(crate) async fn pause_class(
        self: &Arc<Self>,
        caller: &Caller,
        class: ClassId,
        paused: bool,
    ) -> Result<(), Error> {
        for (id, round, _) in self.rounds_in(class).await? {
            self.command(id, caller, Command::Pause { round, board: None, paused }).await?;
        }
        Ok(())
    }

    /// Its organiser may until it has begun, and an admin whenever no game is running.
    pub async fn delete(&self, id: TournamentId, caller: &Caller) -> Result<(), Error> {
        let user = caller.known()?;
        let (_, state) = self.open(id, caller).await?;
        if !state.is_organiser(self.actor(caller, state.plan().class)?) {
            return Err(TournamentCode::NotTheOrganiser.into());
        }
        if state.open_tables().next().is_some() || (state.has_begun() && !user.is_admin) {
            return Err(TournamentCode::CannotDelete.into());
        }
        self.store.delete_tournament(&state).await?;
        self.loaded.invalidate(&id).await;
        Ok(())
    }
}
