//! The opening explorer: what was played in a position by the masters, in the library, or by one
//! player.

mod counting;
pub mod wire;

use std::sync::Arc;

use qishe_rules::Side;
use qishe_store::{MoveCount, PlayerGames, Search, Store};
use qishe_study::Sought;
use qishe_study::explorer::{self, Counts};
use qishe_table::UserId;
use tokio::sync::Notify;

use crate::Error;
use crate::explorer::wire::{Explored, ExplorerRequest, ExplorerSource, PlayerFound};
use crate::library::wire::{RecordPage, RecordSearch};
use crate::library::{Library, TAG_CHARACTERS, filled, read_position, read_search};
use crate::services::Services;
use crate::study::{Study, line_of};
use crate::text::within;
use crate::workers::compute;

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

    pub async fn explore(
        &self,
        ExplorerRequest { line, source }: ExplorerRequest,
        viewer: Option<UserId>,
    ) -> Result<Explored, Error> {
        let game = line.game;
        let line = line_of(line).await?;
        if let Some(user) = viewer {
            self.study.require_not_playing(user, &line, None).await?;
        }
        let position = explorer::position_key(&line);
        // Asked first, so that counts which are not said to be behind are whole.
        let counting =
            !matches!(source, ExplorerSource::Masters) && self.store.has_uncounted().await?;
        if counting {
            self.wanted.notify_one();
        }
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
            let counts = stored.map_or_else(|| explorer::master_counts(&line), add_up);
            Ok(Explored {
                opening: explorer::opening(&line).map(Into::into),
                moves: explorer::continuations(&line, &counts)
                    .into_iter()
                    .map(Into::into)
                    .collect(),
                player,
                counting,
                too_deep: line.plies() >= explorer::PLIES,
            })
        };
        compute(answer).await
    }

    /// A search of the library. One for a position tells what the explorer would, and so is closed
    /// to the same people.
    pub async fn find_records(
        &self,
        asked: &RecordSearch,
        viewer: Option<UserId>,
    ) -> Result<RecordPage, Error> {
        let search = read_search(asked, viewer)?;
        let Some(position) = filled(&asked.position) else {
            return self.library.find_records(&search).await;
        };
        let line = read_position(position, asked.game)?;
        if let Some(user) = viewer {
            self.study.require_not_playing(user, &line, None).await?;
        }
        let sought = Sought { position: line.position(), mirrored: asked.mirrored == Some(true) };
        self.library.find_position(Search { game: Some(line.game()), ..search }, sought).await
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

fn add_up(stored: Vec<MoveCount>) -> Counts {
    let mut counts = Counts::default();
    stored.into_iter().for_each(|count| counts.add(count.number, count.result, count.games));
    counts
}
