//! Which games are learned from and which are kept back.

use std::collections::HashSet;

use qishe_bots::Example;
use qishe_rules::GameKind;

use super::collection::{Collection, Played};

/// The general model is tested on the latest so many games. In Gomoku those are 2021's engines'.
const GENERAL_TEST_GAMES: usize = 1_000;
const PLAYERS: usize = 20;
/// A player is tested on their latest fifth, up to this many games.
const PLAYERS_TEST_GAMES: usize = 120;
/// Gomoku's validation games are one in so many of those learned from.
const VALIDATED_EVERY: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Purpose {
    /// For choosing constants: the same split again, of what the test's leaves to learn from
    Validation,
    /// For the figures that are published
    Test,
}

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
    pub(super) fn of(game: GameKind, collection: &Collection, purpose: Purpose) -> Split {
        let mut split =
            Split { learned: collection.games.clone(), tested: Vec::new(), players: Vec::new() };
        match game {
            GameKind::Xiangqi | GameKind::Othello => {
                split.players = busiest(game, collection);
                split.keep_back_latest();
                if purpose == Purpose::Validation {
                    split.keep_back_latest();
                }
            }
            GameKind::Gomoku => {
                split.keep_back(|_, it| it.is_between_engines && it.example.date() == Some("2021"));
                if purpose == Purpose::Validation {
                    split.keep_back(|index, _| index % VALIDATED_EVERY == 0);
                }
            }
        }
        split
    }

    fn keep_back(&mut self, is_tested: impl Fn(usize, &Played) -> bool) {
        let games = std::mem::take(&mut self.learned).into_iter().enumerate();
        let (tested, learned): (Vec<_>, Vec<_>) =
            games.partition(|(index, game)| is_tested(*index, game));
        self.tested = tested.into_iter().map(|it| it.1.example).collect();
        self.learned = learned.into_iter().map(|it| it.1).collect();
    }

    fn keep_back_latest(&mut self) {
        let count = self.learned.len();
        let first_tested = count - GENERAL_TEST_GAMES.min(count / 5);
        self.keep_back(|index, _| index >= first_tested);
        for Player { earlier, later, .. } in &mut self.players {
            *later = earlier.split_off(earlier.len() - PLAYERS_TEST_GAMES.min(earlier.len() / 5));
        }
        let kept: HashSet<u64> =
            self.players.iter().flat_map(|it| &it.later).map(Example::identity).collect();
        self.learned.retain(|played| !kept.contains(&played.example.identity()));
    }
}

/// Each with all their dated games as the earlier ones.
fn busiest(game: GameKind, Collection { roster, .. }: &Collection) -> Vec<Player> {
    let dated = |name: String| {
        let mut earlier = roster.examples(&name, Some(game));
        earlier.retain(|example| example.date().is_some());
        earlier.sort_by(|a, b| a.date().cmp(&b.date()));
        Player { name, earlier, later: Vec::new() }
    };
    let mut players: Vec<Player> =
        roster.names().into_iter().take(2 * PLAYERS).map(|(name, ..)| dated(name)).collect();
    players.sort_by_key(|player| std::cmp::Reverse(player.earlier.len()));
    players.truncate(PLAYERS);
    players
}

/// Both sides of `game`.
pub(super) fn sides(game: &Example) -> [Example; 2] {
    [game.clone(), game.opposite()]
}
