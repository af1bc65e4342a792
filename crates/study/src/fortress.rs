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

/// The part of a lead that leads nowhere. It is negative if the side to move trails. What a deeper
/// search adds to the lead afterwards is progress, and counts in full.
#[derive(Clone, Copy, Default)]
pub(crate) struct Correction(Score);

impl Correction {
    /// For a search of `moves` that took `nodes` and found the `best` to be worth so much.
    pub(crate) fn of<G: Studied>(
        line: &Line<G>,
        moves: &[G::Move],
        best: Worth,
        nodes: u64,
        analyst: Analyst,
    ) -> Correction {
        let Worth::Estimate { score } = best else { return Correction(0) };
        let is_worth_testing = score.abs() > LEAST_LEAD && nodes >= FEWEST_NODES;
        let Some((hurried, share_left)) =
            is_worth_testing.then(|| G::hurried(line, analyst.knowledge)).flatten()
        else {
            return Correction(0);
        };
        let report = Searcher::new(analyst.knowledge, Resources::for_nodes(nodes)).search(
            &hurried,
            moves,
            analyst.limits(nodes),
            &mut |_| (),
        );
        let Some(found) = report.candidates.first() else { return Correction(0) };
        let lasting = (found.score as f32 / share_left) as Score * score.signum();
        Correction((score.abs() - lasting.max(LEAST_LEAD)).max(0) * score.signum())
    }

    /// For a move that is `worth` so much, where the best move is now worth `best`.
    pub(crate) fn applied_to(self, worth: Worth, best: Worth) -> Worth {
        let (Worth::Estimate { score }, Worth::Estimate { score: best }) = (worth, best) else {
            return worth;
        };
        let score = match self.0 {
            1.. if best > LEAST_LEAD => score.min((best - self.0).max(LEAST_LEAD)),
            ..=-1 if best < -LEAST_LEAD => (score - self.0).min(-LEAST_LEAD),
            _ => score,
        };
        Worth::Estimate { score }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn corrected(idle: Score, scores: [Score; 3]) -> [Score; 3] {
        let worths = scores.map(|score| Worth::Estimate { score });
        worths.map(|worth| Correction(idle).applied_to(worth, worths[0]).rank())
    }

    #[test]
    fn a_correction_keeps_the_moves_in_their_order_and_a_blunder_a_blunder() {
        assert_eq!(corrected(250, [400, 120, -500]), [150, 120, -500]);
        assert_eq!(corrected(-250, [-300, -400, -900]), [-100, -150, -650]);
        let best = Worth::Estimate { score: 400 };
        assert_eq!(Correction(250).applied_to(Worth::DRAWN, best), Worth::DRAWN);
    }

    #[test]
    fn what_is_found_after_the_test_counts_in_full() {
        assert_eq!(corrected(250, [1_200, 400, -500]), [950, 400, -500]);
        assert_eq!(corrected(250, [-300, -400, -900]), [-300, -400, -900]);
    }
}
