//! The Gomoku and Renju engine.

mod fours;
mod network;
mod picker;
mod search;
mod solver;

use std::sync::Arc;

use qishe_rules::Line;
use qishe_rules::gomoku::{Move, Position};

pub use self::network::{Features, Network, PointFeatures, layout};
use self::search::Memory;
pub use self::solver::solve;
use crate::{Engine, Limits, Progress, Report, Resources, Searcher};

impl Engine for Position {
    type Memory = Memory;

    fn blank_memory(resources: Resources) -> Memory {
        Memory::new(resources, Network::built_in())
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

/// A searcher that judges with other weights than those that ship.
pub fn searcher_with(network: Arc<Network>, resources: Resources) -> Searcher<Position> {
    Searcher { memory: Memory::new(resources, network) }
}
