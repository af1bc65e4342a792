//! The ten levels: how much each notices, how far it searches, and what loss it accepts.

use std::ops::RangeInclusive;

use qishe_engine::Score;
use qishe_rules::{ByGame, GameKind};

/// The levels, weakest first.
pub const LEVELS: RangeInclusive<u8> = 1..=10;

/// One level's way of playing one game.
#[derive(Clone, Copy)]
pub(crate) struct Level {
    /// The share of moves that get less than its usual care. A level that searches plays them
    /// without a search, and one that never searches ignores the reply to them.
    pub(crate) hasty_percent: u8,
    /// The softmax temperature of the human model. Above 100, unlikely moves are played more often.
    pub(crate) temperature_percent: u16,
    /// What a search may spend. With none it plays from the human model alone.
    pub(crate) nodes: u64,
    /// A move that the search finds this much worse is chosen 2.7 times less often.
    pub(crate) tolerance: Score,
    /// Whether it knows the masters' openings.
    pub(crate) knows_book: bool,
    /// Whether it also searches moves that no person would think of.
    pub(crate) searches_every_move: bool,
}

/// What levels 1 to 4 have in common.
const NO_SEARCH: Level = Level {
    hasty_percent: 0,
    temperature_percent: 100,
    nodes: 0,
    tolerance: 0,
    knows_book: false,
    searches_every_move: false,
};
/// Levels 5 to 8.
const SEARCH: Level = Level { knows_book: true, ..NO_SEARCH };
/// Levels 9 and 10.
const FULL_WIDTH: Level = Level { searches_every_move: true, ..SEARCH };

const LADDERS: ByGame<[Level; 10]> = ByGame {
    xiangqi: [
        Level { hasty_percent: 80, temperature_percent: 150, ..NO_SEARCH },
        Level { hasty_percent: 50, temperature_percent: 125, ..NO_SEARCH },
        Level { hasty_percent: 23, temperature_percent: 108, ..NO_SEARCH },
        Level { hasty_percent: 0, temperature_percent: 100, ..NO_SEARCH },
        Level { hasty_percent: 40, nodes: 2_200, tolerance: 39, ..SEARCH },
        Level { hasty_percent: 19, nodes: 5_800, tolerance: 21, ..SEARCH },
        Level { hasty_percent: 10, nodes: 13_500, tolerance: 12, ..SEARCH },
        Level { hasty_percent: 5, nodes: 25_000, tolerance: 8, ..SEARCH },
        Level { hasty_percent: 2, nodes: 50_000, tolerance: 3, ..FULL_WIDTH },
        Level { hasty_percent: 0, nodes: 70_000, tolerance: 0, ..FULL_WIDTH },
    ],
    gomoku: [
        Level { hasty_percent: 65, temperature_percent: 140, ..NO_SEARCH },
        Level { hasty_percent: 32, temperature_percent: 122, ..NO_SEARCH },
        Level { hasty_percent: 12, temperature_percent: 105, ..NO_SEARCH },
        Level { hasty_percent: 0, temperature_percent: 100, ..NO_SEARCH },
        Level { hasty_percent: 42, nodes: 500, tolerance: 80, ..SEARCH },
        Level { hasty_percent: 20, nodes: 1_200, tolerance: 45, ..SEARCH },
        Level { hasty_percent: 10, nodes: 3_500, tolerance: 25, ..SEARCH },
        Level { hasty_percent: 3, nodes: 12_000, tolerance: 12, ..SEARCH },
        Level { hasty_percent: 1, nodes: 38_000, tolerance: 6, ..FULL_WIDTH },
        Level { hasty_percent: 0, nodes: 200_000, tolerance: 0, ..FULL_WIDTH },
    ],
    othello: [
        Level { hasty_percent: 100, temperature_percent: 220, ..NO_SEARCH },
        Level { hasty_percent: 74, temperature_percent: 162, ..NO_SEARCH },
        Level { hasty_percent: 48, temperature_percent: 134, ..NO_SEARCH },
        Level { hasty_percent: 19, temperature_percent: 111, ..NO_SEARCH },
        Level { hasty_percent: 80, nodes: 2_000, tolerance: 80, ..SEARCH },
        Level { hasty_percent: 46, nodes: 4_000, tolerance: 50, ..SEARCH },
        Level { hasty_percent: 26, nodes: 12_000, tolerance: 30, ..SEARCH },
        Level { hasty_percent: 13, nodes: 40_000, tolerance: 18, ..SEARCH },
        Level { hasty_percent: 5, nodes: 130_000, tolerance: 8, ..FULL_WIDTH },
        Level { hasty_percent: 0, nodes: 700_000, tolerance: 0, ..FULL_WIDTH },
    ],
};

impl Level {
    pub(crate) fn new(game: GameKind, level: u8) -> Option<Level> {
        LADDERS[game].get(usize::from(level).checked_sub(1)?).copied()
    }
}
