//! Multi-ProbCut: a shallow search that lands far enough outside the window stands in for the deep one.

use super::evaluation::{DISC, WIPE_OUT};
use super::kernel::Kernel;
use super::search::{Node, Search};
use crate::Score;
use crate::limits::Stopped;
use crate::score::Window;

/// How many standard errors count as far enough, at each confidence of a search to the end.
const STANDARD_ERRORS: [f32; 4] = [1.1, 1.6, 2.2, 2.9];
/// The confidence at which nothing is cut.
pub(super) const CERTAIN: u8 = STANDARD_ERRORS.len() as u8;
/// From this depth a shallow search is tried.
pub(super) const PROBING_DEPTH: u8 = 3;
/// Up to this depth the evaluation alone is tried first.
const STATIC_CUT_DEPTH: u8 = 6;

impl<K: Kernel> Search<'_, K> {
    /// How far outside the window a search of `shallow` plies must land: further late in the
    /// game, and further when it is a small part of the depth.
    #[inline(always)]
    fn margin(&self, node: Node, shallow: u8) -> Option<Score> {
        let errors = STANDARD_ERRORS.get(usize::from(self.level(node).confidence))?;
        let (tuning, depth, shallow) = (self.tuning, f32::from(node.depth), f32::from(shallow));
        if node.is_solving() {
            return Some((errors * (6.8 - 0.36 * shallow).max(2.7) * DISC as f32) as Score);
        }
        let lateness = Score::from(40_u8.saturating_sub(node.board.empties()));
        let usual = tuning.margin + tuning.margin_growth * lateness / 10;
        let unseen = 3.2 * (depth - shallow) / (depth + 2.0 * shallow + 6.0);
        Some((usual as f32 * (tuning.least_margin as f32 / 100.0 + unseen).sqrt()) as Score)
    }

    /// The end of the null `window` that the evaluation alone puts `node` beyond.
    #[inline(always)]
    pub(super) fn cut_by_static_eval(&self, node: &mut Node, window: Window) -> Option<Score> {
        let tuning = self.tuning;
        // The evaluation's errors have longer tails than a search's.
        let caution = if node.depth < PROBING_DEPTH {
            tuning.static_margin
        } else {
            tuning.deep_static_margin
        };
        let margin = self.margin(*node, 0)? * caution / 100;
        let static_eval = self.static_eval(node) + Score::from(node.depth % 2) * tuning.tempo;
        if static_eval - margin >= window.beta {
            Some(window.beta)
        } else {
            (static_eval + margin <= window.alpha).then_some(window.alpha)
        }
    }

    /// The end of the null `window` that a shallow search puts `node` beyond.
    #[inline(always)]
    pub(super) fn probcut(
        &mut self,
        node: &mut Node,
        window: Window,
    ) -> Result<Option<Score>, Stopped> {
        // Both searches end on the same side's move, since the last move flatters its maker.
        let shallow = node.depth / if node.is_solving() { 6 } else { 4 } * 2 + node.depth % 2;
        let Some(margin) = self.margin(*node, shallow).filter(|_| node.depth >= PROBING_DEPTH)
        else {
            return Ok(None);
        };
        if node.depth <= STATIC_CUT_DEPTH
            && let Some(score) = self.cut_by_static_eval(node, window)
        {
            return Ok(Some(score));
        }
        let (static_eval, probe) = (self.static_eval(node), Node { depth: shallow, ..*node });
        let (high, low) = (window.beta + margin, window.alpha - margin);
        if static_eval >= window.beta
            && high < WIPE_OUT
            && self.negamax(probe, Window::above(high - 1))? >= high
        {
            return Ok(Some(window.beta));
        }
        if static_eval <= window.alpha
            && low > -WIPE_OUT
            && self.negamax(probe, Window::above(low))? <= low
        {
            return Ok(Some(window.alpha));
        }
        Ok(None)
    }
}
