//! A lead in an ending counts only as far as it leads to something.
//!
//! The evaluation often takes a fortress for a win. So a long search is made again, as if the draw by
//! quiet plies were near. A lead that wins a piece by then stays, and one that only waits fades.

use qishe_engine::{Resources, Score, Searcher};
use qishe_rules::Line;

use crate::games::Studied;
use crate::{Analyst, Worth};

/// A shorter search does not see far enough to tell.
const FEWEST_NODES: u64 = 300_000;
/// No lead is cut below this, since the defender may yet go wrong.
const LEAST_LEAD: Score = 100;
/// So near to the draw the engine halves every lead, which this makes up for.
const FADING: Score = 2;

/// How a search's estimates are to be corrected.
#[derive(Clone, Copy)]
pub(crate) enum Correction {
    None,
    /// The side to move leads, but by no more than this.
    AtMost(Score),
    /// It trails, but by this much less.
    Raised(Score),
}

impl Correction {
    /// For a search of `moves` that took `nodes` and found the `best` to be worth so much.
    pub(crate) fn of<G: Studied>(
        line: &Line<G>,
        moves: &[G::Move],
        best: Worth,
        nodes: u64,
        analyst: Analyst,
    ) -> Correction {
        let Worth::Estimate { score } = best else { return Correction::None };
        let is_worth_testing = score.abs() > LEAST_LEAD && nodes >= FEWEST_NODES;
        let Some(hurried) = G::hurried(line).filter(|_| is_worth_testing) else {
            return Correction::None;
        };
        let report = Searcher::new(analyst.knowledge, Resources::for_nodes(nodes)).search(
            &hurried,
            moves,
            analyst.limits(nodes),
            &mut |_| (),
        );
        let Some(found) = report.candidates.first() else { return Correction::None };
        let most = (FADING * found.score * score.signum()).max(LEAST_LEAD);
        if score > 0 {
            Correction::AtMost(most)
        } else {
            Correction::Raised((-score - most).max(0))
        }
    }

    pub(crate) fn applied_to(self, worth: Worth) -> Worth {
        match (self, worth) {
            (Correction::AtMost(most), Worth::Estimate { score }) => {
                Worth::Estimate { score: score.min(most) }
            }
            (Correction::Raised(by), Worth::Estimate { score }) if score < -LEAST_LEAD => {
                Worth::Estimate { score: (score + by).min(-LEAST_LEAD) }
            }
            _ => worth,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_correction_keeps_the_moves_in_their_order_and_a_blunder_a_blunder() {
        let corrected = |correction: Correction, scores: [Score; 3]| {
            scores.map(|score| correction.applied_to(Worth::Estimate { score }).rank())
        };
        assert_eq!(corrected(Correction::AtMost(150), [400, 120, -500]), [150, 120, -500]);
        assert_eq!(corrected(Correction::Raised(250), [-300, -400, -900]), [-100, -150, -650]);
        assert_eq!(Correction::AtMost(150).applied_to(Worth::DRAWN), Worth::DRAWN);
    }
}
