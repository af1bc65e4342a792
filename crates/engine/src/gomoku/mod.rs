//! The Gomoku and Renju engine.

mod fours;
mod network;
mod picker;
mod search;
mod solver;

use qishe_rules::Line;
use qishe_rules::gomoku::{Move, Position};

pub use self::network::{Features, Network, PointFeatures, layout};
use self::search::Memory;
pub(crate) use self::search::Tuning;
pub use self::solver::{Attack, solve, solve_within};
use crate::{Engine, Knowledge, Limits, Progress, Report, Resources};

impl Engine for Position {
    type Memory = Memory;

    fn blank_memory(knowledge: &Knowledge, resources: Resources) -> Memory {
        Memory::new(resources, knowledge)
    }

    fn forget(memory: &mut Memory) {
        memory.clear();
    }

    fn search_tree(
        memory: &mut Memory,
        line: &Line<Position>,
        moves: Vec<Move>,
        limits: Limits<'_>,
        progress: Progress<'_, Move>,
    ) -> Report<Move> {
        memory.search(line, &moves, limits, progress)
    }
}
