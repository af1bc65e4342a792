//! Whether a side is lost by force, asked of the solver one defence at a time.

use qishe_rules::Line;

use crate::Analyst;
use crate::best_line::{ScoredLine, best_among};
use crate::games::Studied;
use crate::variation::extended;

/// The best of `defences` that the solver cannot refute in `nodes`, or if it refutes them all, the
/// one that lasts longest. `best` is what a search chose among them.
pub(crate) fn best_defence<G: Studied>(
    line: &Line<G>,
    mut defences: Vec<G::Move>,
    mut best: ScoredLine<G::Move>,
    nodes: u64,
    analyst: Analyst,
) -> ScoredLine<G::Move> {
    let refute = |mv, nodes| {
        let next = extended(line, &[mv]);
        let proof = next.outcome().is_none().then(|| G::forced_win(&next, nodes, analyst))?;
        proof.map(|proof| proof.preceded_by(mv))
    };
    let mut refuted = Vec::new();
    while let Some(mv) = best.first().filter(|_| best.worth.is_estimate() && !analyst.must_stop()) {
        let Some(proof) = refute(mv, nodes) else { break };
        defences.retain(|&it| it != mv);
        // Most of the others fail as quickly, and are not worth a search each.
        if refuted.is_empty() {
            let quickly = |mv| refute(mv, G::REVIEW_NODES / 2);
            defences.retain(|&mv| quickly(mv).map(|proof| refuted.push(proof)).is_none());
        }
        refuted.push(proof.clone());
        best = match defences.is_empty() {
            true => proof,
            false => best_among(line, &defences, G::REVIEW_NODES, analyst.brief()),
        };
    }
    refuted.into_iter().for_each(|proof| best.raise_to(proof));
    best
}
