//! Chance, so that an engine's games differ.

use std::hash::{BuildHasher, RandomState};

use qishe_engine::{Candidate, Score, is_decisive};

pub(super) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}

/// One of the `candidates`, which are best first, that is within `margin` of the best.
pub(super) fn pick_near_best<M>(
    candidates: &[Candidate<M>],
    margin: Score,
) -> Option<&Candidate<M>> {
    let best = candidates.first()?.score;
    let count = match margin == 0 || is_decisive(best) {
        true => 1,
        false => candidates.partition_point(|other| other.score >= best - margin),
    };
    candidates.get((fresh_seed() % count as u64) as usize)
}
