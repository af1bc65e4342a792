//! The ten levels: how much each notices, how far it searches, and what loss it accepts.
//!
//! A game's ways of playing lie along one path, from a beginner's to the engine's. A level is a place
//! on it, its skill, which `qishe-lab styles calibrate` chooses, and a few things that it knows.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use qishe_engine::Score;
use qishe_rules::{ByGame, GameKind};

/// The levels, weakest first.
pub const LEVELS: RangeInclusive<u8> = 1..=10;

/// Up to this level it opens as a beginner does.
const LAST_NAIVE: u8 = 3;
/// From this level it knows the masters' openings, and searches.
const FIRST_SEARCHING: u8 = 5;
/// From this level it also searches moves that no person would think of.
const FIRST_FULL_WIDTH: u8 = 9;
/// The share of prizes that each level overlooks. The levels after these overlook none.
const PRIZES_OVERLOOKED: [f32; 4] = [0.22, 0.13, 0.05, 0.03];
/// How strongly each level feels a beginner's urges. The levels after these feel none.
const URGES: [f32; 4] = [1.0, 0.8, 0.55, 0.15];

/// One place on the path.
#[derive(Clone, Copy)]
struct Rung {
    /// The share of moves that get less than its usual care. A level that searches plays them
    /// without a search, and one that never searches ignores the reply to them.
    hasty: f32,
    /// The softmax temperature of the human model. Above 1, unlikely moves are played more often.
    temperature: f32,
    nodes: f32,
    /// A move that the search finds this much worse is chosen 2.7 times less often.
    tolerance: f32,
}

const fn glancing(hasty: f32, temperature: f32) -> Rung {
    Rung { hasty, temperature, nodes: 0.0, tolerance: 0.0 }
}

const fn searching(hasty: f32, nodes: f32, tolerance: f32) -> Rung {
    Rung { hasty, temperature: 1.0, nodes, tolerance }
}

/// The places whose skill is a whole number, for the levels that never search: 0 to 3.
const GLANCING: ByGame<[Rung; 4]> = ByGame {
    xiangqi: [glancing(0.9, 1.5), glancing(0.5, 1.25), glancing(0.15, 1.05), glancing(0.0, 0.7)],
    gomoku: [glancing(1.0, 1.7), glancing(0.3, 1.2), glancing(0.08, 1.0), glancing(0.0, 0.6)],
    othello: [glancing(1.0, 3.0), glancing(0.65, 1.5), glancing(0.3, 1.15), glancing(0.0, 0.8)],
};

/// The same for those that do: 0 to 6.
const SEARCHING: ByGame<[Rung; 7]> = ByGame {
    xiangqi: [
        searching(0.9, 1_000.0, 60.0),
        searching(0.4, 2_200.0, 39.0),
        searching(0.19, 5_800.0, 21.0),
        searching(0.1, 13_500.0, 12.0),
        searching(0.05, 25_000.0, 8.0),
        searching(0.02, 50_000.0, 3.0),
        searching(0.0, 70_000.0, 0.0),
    ],
    gomoku: [
        searching(0.9, 300.0, 120.0),
        searching(0.42, 500.0, 80.0),
        searching(0.2, 1_200.0, 45.0),
        searching(0.1, 3_500.0, 25.0),
        searching(0.03, 12_000.0, 12.0),
        searching(0.01, 38_000.0, 6.0),
        searching(0.0, 200_000.0, 0.0),
    ],
    othello: [
        searching(1.0, 1_000.0, 120.0),
        searching(0.8, 2_000.0, 80.0),
        searching(0.46, 4_000.0, 50.0),
        searching(0.26, 12_000.0, 30.0),
        searching(0.13, 40_000.0, 18.0),
        searching(0.05, 130_000.0, 8.0),
        searching(0.0, 700_000.0, 0.0),
    ],
};

impl Rung {
    fn at(path: &[Rung], skill: f32) -> Rung {
        let below = (skill as usize).min(path.len() - 2);
        let (low, high, share) =
            (path[below], path[below + 1], (skill - below as f32).clamp(0.0, 1.0));
        let between = |of: fn(Rung) -> f32| of(low) + share * (of(high) - of(low));
        Rung {
            hasty: between(|it| it.hasty),
            temperature: between(|it| it.temperature),
            nodes: low.nodes.powf(1.0 - share) * high.nodes.powf(share),
            tolerance: between(|it| it.tolerance),
        }
    }
}

/// The skill of each of a game's levels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ladder(pub [f32; 10]);

impl Ladder {
    pub fn built_in(game: GameKind) -> Ladder {
        static LADDERS: LazyLock<ByGame<Ladder>> = LazyLock::new(|| {
            let read =
                |file| Ladder(serde_json::from_str(file).expect("the ladders that ship are whole"));
            ByGame {
                xiangqi: read(include_str!("../data/ladders/xiangqi.json")),
                gomoku: read(include_str!("../data/ladders/gomoku.json")),
                othello: read(include_str!("../data/ladders/othello.json")),
            }
        });
        LADDERS[game]
    }

    /// The end of the path on which `level` lies.
    pub fn most_skill(level: u8) -> f32 {
        let rungs =
            if level < FIRST_SEARCHING { GLANCING.xiangqi.len() } else { SEARCHING.xiangqi.len() };
        (rungs - 1) as f32
    }

    pub(crate) fn level(&self, game: GameKind, level: u8) -> Option<Level> {
        let index = usize::from(level).checked_sub(1)?;
        let searches = level >= FIRST_SEARCHING;
        let rung = Rung::at(
            if searches { &SEARCHING[game] } else { &GLANCING[game] },
            *self.0.get(index)?,
        );
        Some(Level {
            hasty: rung.hasty,
            temperature: rung.temperature,
            nodes: searches.then_some(rung.nodes.round() as u64),
            tolerance: rung.tolerance.round() as Score,
            overlooks_prizes: PRIZES_OVERLOOKED.get(index).copied().unwrap_or(0.0),
            urges: URGES.get(index).copied().unwrap_or(0.0),
            is_naive: level <= LAST_NAIVE,
            searches_every_move: level >= FIRST_FULL_WIDTH,
        })
    }
}

/// One level's way of playing one game: see [`Rung`] and the constants above.
#[derive(Clone, Copy)]
pub(crate) struct Level {
    pub(crate) hasty: f32,
    pub(crate) temperature: f32,
    /// What a search may spend. Without one it plays from the human model alone.
    pub(crate) nodes: Option<u64>,
    pub(crate) tolerance: Score,
    pub(crate) overlooks_prizes: f32,
    pub(crate) urges: f32,
    pub(crate) is_naive: bool,
    pub(crate) searches_every_move: bool,
}
