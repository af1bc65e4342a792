//! A round, its boards and their games.

use qishe_pairing::knockout::{Match, Stage};
use qishe_pairing::{Bye, Number};
use qishe_table::TableId;

use crate::{Moves, Note, Score, System, Verdict};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Round {
    pub(crate) boards: Vec<Board>,
    pub(crate) byes: Vec<(Number, Bye)>,
    pub(crate) notes: Vec<(Number, Note)>,
    pub(crate) by_hand: bool,
    pub(crate) published_at: i64,
    pub(crate) last_result_at: i64,
    pub(crate) is_paused: bool,
    /// For a draft: entries or results have changed since it was made.
    pub(crate) is_outdated: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    /// The first of them moves first in odd games, and the other in even ones.
    pub(crate) players: [Number; 2],
    pub(crate) is_online: bool,
    pub(crate) paired_at: i64,
    /// Those that have a result.
    pub(crate) games: Vec<Game>,
    /// That of the game which is due.
    pub(crate) table: Option<TableId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    pub(crate) verdict: Verdict,
    pub(crate) table: Option<TableId>,
    /// What its table gave by itself, whatever an arbiter has said since.
    pub(crate) played_to: Option<Score>,
    pub(crate) moves: Option<Box<Moves>>,
}

impl Round {
    pub(crate) fn as_paired(&self) -> qishe_pairing::Round {
        let boards = self.boards.iter().map(Board::as_paired).collect();
        qishe_pairing::Round { boards, byes: self.byes.clone() }
    }
}

impl Board {
    pub(crate) fn as_paired(&self) -> qishe_pairing::Board {
        let [first, second] = self.players;
        let results = self.games.iter().map(|game| game.verdict.into()).collect();
        qishe_pairing::Board { first, second, results }
    }

    /// The kind of game that is still to be played here, if any is.
    pub(crate) fn due(&self, system: System) -> Option<Stage> {
        let games = system.games();
        let System::Knockout { play_off, .. } = system else {
            return (self.games.len() < games.count()).then_some(Stage::Regular);
        };
        let event = qishe_pairing::Event { games, ..Default::default() };
        match play_off.judge(&event, &self.as_paired()) {
            Match::Playing { stage, .. } => Some(stage),
            Match::Over { .. } => None,
        }
    }

    pub(crate) fn has_been_played(&self) -> bool {
        self.games.iter().any(|game| game.verdict.score.attendance().is_none())
    }
}

/// From the board's order to that of the seats in its game number `game`.
pub(crate) fn in_game<T>([first, second]: [T; 2], game: usize) -> [T; 2] {
    if game % 2 == 1 { [first, second] } else { [second, first] }
}
