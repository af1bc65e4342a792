//! The opening explorer: what was played in a position by the masters, in the library, or by one
//! player.

mod dossier;
pub mod wire;

use std::sync::Arc;
use std::time::Duration;

use qishe_rules::{AnyLine, Side};
use qishe_store::{MoveCount, PlayerGames, Search, Store};
use qishe_study::explorer::{self, Counts};
use qishe_table::UserId;
use tokio::sync::Notify;

use crate::Error;
use crate::background::Backlog;
use crate::explorer::wire::{Explored, ExplorerRequest, ExplorerSource, PlayerFound};
use crate::library::wire::{RecordPage, RecordSearch, RecordTotal};
use crate::library::{Library, Query, TAG_CHARACTERS};
use crate::services::Services;
use crate::study::{Study, line_of};
use crate::text::within;
use crate::workers::compute;

const BACKLOG: Backlog =
    Backlog { name: "explorer's counts", gather_for: Duration::from_secs(10), rests: 2 };

pub struct Explorer {
    store: Arc<Store>,
    library: Arc<Library>,
    study: Arc<Study>,
    /// Someone is looking at counts that are behind.
    wanted: Notify,
}

impl Explorer {
    pub(crate) fn new(
        services: &Services,
        library: Arc<Library>,
        study: Arc<Study>,
    ) -> Arc<Explorer> {
        Arc::new(Explorer { store: services.store.clone(), library, study, wanted: Notify::new() })
    }

    pub(crate) async fn keep_counts(self: Arc<Self>) {
        let step = |_| self.store.count_some(explorer::steps);
        BACKLOG.work_off(&self.store, &self.wanted, step).await;
    }

    pub async fn explore(
        &self,
        ExplorerRequest { line, source }: ExplorerRequest,
        viewer: Option<UserId>,
    ) -> Result<Explored, Error> {
        let game = line.game;
        let line = line_of(line).await?;
        self.study.require_open(viewer, &line).await?;
        let position = explorer::position_key(&line);
        let counting = !matches!(source, ExplorerSource::Masters) && self.is_counting().await?;
        let shelf = Search { viewer, game: Some(game), ..Search::default() };
        let engines = match source {
            ExplorerSource::Library => self.library.engines_share(&shelf).await?,
            _ => None,
        };
        let (stored, player) = match source {
            ExplorerSource::Masters => (None, None),
            ExplorerSource::Library => {
                let _turn = self.library.searches.acquire().await;
                (Some(self.store.move_counts(position, viewer).await?), None)
            }
            ExplorerSource::Player { name, moves_first } => {
                let name = Some(within(name.trim(), TAG_CHARACTERS)?).filter(|it| !it.is_empty());
                let side = if moves_first { Side::First } else { Side::Second };
                let player = PlayerGames { viewer, game, name: name.map(str::to_owned), side };
                let (counts, found) = self.moves_of(&player, position).await?;
                (Some(counts), Some(found))
            }
        };
        let answer = move || {
            let counts = stored
                .map_or_else(|| explorer::master_counts(&line), |it| add_up(Counts::default(), it));
            Ok(Explored {
                opening: explorer::opening(&line).map(Into::into),
                moves: explorer::continuations(&line, &counts)
                    .into_iter()
                    .map(Into::into)
                    .collect(),
                player,
                engines,
                counting,
                too_deep: line.plies() >= explorer::PLIES,
            })
        };
        compute(answer).await
    }

    /// To be asked first, so that counts which are not said to be behind are whole.
    async fn is_counting(&self) -> Result<bool, Error> {
        let is_counting = self.store.has_uncounted().await?;
        if is_counting {
            self.wanted.notify_one();
        }
        Ok(is_counting)
    }

    pub async fn find_records(
        &self,
        asked: &RecordSearch,
        viewer: Option<UserId>,
    ) -> Result<RecordPage, Error> {
        self.library.find_records(self.query(asked, viewer).await?).await
    }

    pub async fn count_records(
        &self,
        asked: &RecordSearch,
        viewer: Option<UserId>,
    ) -> Result<RecordTotal, Error> {
        self.library.count_records(self.query(asked, viewer).await?).await
    }

    /// A search for something on the board tells what the explorer would, and so is closed to the
    /// same people.
    async fn query(&self, asked: &RecordSearch, viewer: Option<UserId>) -> Result<Query, Error> {
        let query = Query::read(asked, viewer)?;
        match (viewer, &query.sought.position, query.search.game) {
            (_, Some(line), _) => self.study.require_open(viewer, line).await?,
            (Some(user), None, Some(game)) if query.sought.is_on_the_board() => {
                self.study.require_open_to_any_position(user, game).await?;
            }
            _ => {}
        }
        Ok(query)
    }

    /// What the masters played at the end of `line`, together with the games that `viewer` finds.
    pub(crate) async fn all_counts(&self, line: &AnyLine, viewer: UserId) -> Result<Counts, Error> {
        let turn = self.library.searches.acquire().await;
        let stored = self.store.move_counts(explorer::position_key(line), Some(viewer)).await?;
        drop(turn);
        let line = line.clone();
        compute(move || Ok(add_up(explorer::master_counts(&line), stored))).await
    }

    async fn moves_of(
        &self,
        player: &PlayerGames,
        position: u64,
    ) -> Result<(Vec<MoveCount>, PlayerFound), Error> {
        let _turn = self.library.searches.acquire().await;
        let found = self.store.player_counts(position, player).await?;
        let others = match found.games {
            0 => self.store.players_like(player).await?,
            _ => Vec::new(),
        };
        let only_latest = found.games == PlayerGames::MOST;
        Ok((found.counts, PlayerFound { games: found.games, only_latest, others }))
    }
}

fn add_up(mut counts: Counts, stored: Vec<MoveCount>) -> Counts {
    stored.into_iter().for_each(|count| counts.add(count.number, count.result, count.games));
    counts
}
