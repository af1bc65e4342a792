//! What every search of one job is given.

use qishe_engine::{Candidate, Engine, Knowledge, Limits, WIN, search};
use qishe_rules::Line;

/// Enough for one ply on any board.
pub(crate) const ONE_PLY_NODES: u64 = 1_000;

#[derive(Clone, Copy)]
pub(crate) struct Means<'a> {
    pub(crate) knowledge: &'a Knowledge,
    pub(crate) must_stop: &'a dyn Fn() -> bool,
}

impl<'a> Means<'a> {
    pub(crate) fn limits(self, nodes: u64) -> Limits<'a> {
        Limits { must_stop: self.must_stop, ..Limits::nodes(nodes) }
    }

    pub(crate) fn search<G: Engine>(
        self,
        line: &Line<G>,
        moves: &[G::Move],
        limits: Limits<'_>,
    ) -> Vec<Candidate<G::Move>> {
        search(self.knowledge, line, moves, limits).candidates
    }

    /// Only a win in one if there is one, and never a foul, an unanswered four or a loss by
    /// repetition while there is anything else. The search is too short to need stopping.
    pub(crate) fn playable<G: Engine>(self, line: &Line<G>, moves: &[G::Move]) -> Vec<G::Move> {
        let one_ply =
            Limits { depth: 1, forcing_plies: 0, margin: 2 * WIN, ..Limits::nodes(ONE_PLY_NODES) };
        self.search(line, moves, one_ply).iter().map(|it| it.mv).collect()
    }
}
