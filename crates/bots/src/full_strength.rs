//! The opponent above the levels: the engine's best move, in whatever time it is given.

use fastrand::Rng;
use qishe_engine::{Engine, Resources, Searcher, book_move};
use qishe_portable::shuffle;
use qishe_rules::Line;

use crate::means::Means;

/// What stands in a level's place for it.
pub const FULL_STRENGTH: u8 = 11;

/// Far more than any time for a move allows. They only keep a job that is never stopped from never ending.
const MOST_NODES: u64 = 4_000_000_000;
const RESOURCES: Resources = Resources { threads: 1, table_bytes: 32 << 20 };

/// The book varies its games, and so does the order in which it meets equal moves.
pub(crate) fn choose<G: Engine>(
    line: &Line<G>,
    mut moves: Vec<G::Move>,
    mut rng: Rng,
    means: Means<'_>,
) -> Option<G::Move> {
    if let Some(mv) = book_move(line, rng.u64(..)).filter(|mv| moves.contains(mv)) {
        return Some(mv);
    }
    shuffle(&mut rng, &mut moves);
    if let [only] = means.playable(line, &moves)[..] {
        return Some(only);
    }
    let mut searcher = Searcher::new(means.knowledge, RESOURCES);
    let report = searcher.search(line, &moves, means.limits(MOST_NODES), &mut |_| ());
    report.candidates.first().map(|best| best.mv)
}
