//! Which games are learned from and which are kept for the tests.

use std::collections::HashSet;

use qishe_bots::Example;
use qishe_rules::GameKind;

use super::collection::{Collection, Played};

/// The general model is tested on the latest so many games. In Gomoku those are 2021's engines'.
const GENERAL_TEST_GAMES: usize = 1_000;
const PLAYERS: usize = 20;
/// A player is tested on their latest fifth, up to this many games.
const PLAYERS_TEST_GAMES: usize = 120;

pub(super) struct Split {
    /// Oldest first.
    pub(super) learned: Vec<Played>,
    pub(super) tested: Vec<Example>,
    /// Those with the most dated games. There are none in Gomoku.
    pub(super) players: Vec<Player>,
}

pub(super) struct Player {
    pub(super) name: String,
    pub(super) earlier: Vec<Example>,
    pub(super) later: Vec<Example>,
}

impl Split {
    pub(super) fn of(game: GameKind, collection: Collection) -> Split {
        match game {
            GameKind::Xiangqi | GameKind::Othello => Split::by_date(game, collection),
            GameKind::Gomoku => Split::by_tournament(collection.games),
        }
    }

    fn by_tournament(games: Vec<Played>) -> Split {
        let is_late = |it: &Played| it.is_between_engines && it.example.date() == Some("2021");
        let (tested, learned): (Vec<_>, _) = games.into_iter().partition(is_late);
        let tested = tested.into_iter().map(|played| played.example).collect();
        Split { learned, tested, players: Vec::new() }
    }

    fn by_date(game: GameKind, Collection { mut games, roster }: Collection) -> Split {
        let dated = |name: String| {
            let mut games = roster.examples(&name, Some(game));
            games.retain(|example| example.date().is_some());
            games.sort_by(|a, b| a.date().cmp(&b.date()));
            let later = games.split_off(games.len() - PLAYERS_TEST_GAMES.min(games.len() / 5));
            Player { name, earlier: games, later }
        };
        let busiest = roster.names().into_iter().take(2 * PLAYERS).map(|(name, ..)| dated(name));
        let mut players: Vec<Player> = busiest.collect();
        players.sort_by_key(|player| std::cmp::Reverse(player.earlier.len()));
        players.truncate(PLAYERS);

        let tested = games.split_off(games.len().saturating_sub(GENERAL_TEST_GAMES));
        let kept: HashSet<u64> =
            players.iter().flat_map(|player| &player.later).map(Example::identity).collect();
        games.retain(|played| !kept.contains(&played.example.identity()));
        Split { learned: games, tested: tested.into_iter().map(|it| it.example).collect(), players }
    }
}

/// Both sides of `game`.
pub(super) fn sides(game: &Example) -> [Example; 2] {
    [game.clone(), game.opposite()]
}
