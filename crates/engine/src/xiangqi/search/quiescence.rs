//! Past the last ply only captures and answers to check are played, until the position is quiet.

use qishe_boards::accelerated;
use qishe_boards::xiangqi::{Board, Step, worth};

use super::node::StaticEval;
use super::picker::MovePicker;
use super::{Entry, Outcome, Search};
use crate::score::{Window, win_at};
use crate::transposition::Bound;
use crate::tree::{Best, Depth};
use crate::xiangqi::evaluation::MOST_LEAD;

/// After this many, only checks and recaptures are tried.
const MOST_CAPTURES: usize = 2;

impl Search<'_> {
    /// `depth` counts down from zero.
    #[inline(always)]
    pub(super) fn quiesce(&mut self, board: &Board, depth: Depth, window: Window) -> Outcome {
        accelerated(
            #[inline(always)]
            || self.visit_leaf(board, depth, window),
        )
    }

    #[inline(always)]
    fn visit_leaf(&mut self, board: &Board, depth: Depth, window: Window) -> Outcome {
        self.budget.visit()?;
        self.lines[self.ply].clear();
        if let Some(score) = self.ending(board) {
            return Ok(score);
        }
        if self.budget.is_out_of_sight(depth) {
            // The last mover sees its own threats, and none against it.
            return Ok(-self.evaluator.evaluate(&board.after_pass()));
        }
        let entry = self.table.probe(board.key(), self.ply);
        if let Some(entry) =
            entry.filter(|entry| !window.is_open() && self.settles(board, entry, 0, window))
        {
            return Ok(entry.score);
        }
        let eval = self.static_eval(board, entry);
        if let Some(StaticEval { estimate, .. }) = eval.filter(|eval| eval.estimate >= window.beta)
        {
            return Ok(estimate);
        }

        let best =
            self.try_captures(board, depth, window, entry.and_then(|entry| entry.step), eval)?;
        let entry = Entry {
            step: best.mv,
            score: best.score,
            bound: Some(if best.score >= window.beta { Bound::Lower } else { Bound::Upper }),
            evaluation: eval.map_or(0, |eval| eval.raw),
            depth: 0,
            was_principal: entry.is_some_and(|entry| entry.was_principal),
        };
        self.table.store(board.key(), self.ply, entry);
        Ok(best.score)
    }

    #[inline(always)]
    fn try_captures(
        &mut self,
        board: &Board,
        depth: Depth,
        window: Window,
        remembered: Option<Step>,
        eval: Option<StaticEval>,
    ) -> Outcome<Best<Step>> {
        let (mut picker, score) = match eval {
            Some(eval) => {
                (MovePicker::captures(remembered, -self.tuning.quiescence_loss), eval.estimate)
            }
            None => (MovePicker::all(remembered, None), -win_at(self.ply)),
        };
        let (mut best, mut window) = (Best { mv: None, score }, window.raised_to(score));
        let last_arrival = self.frame_before(1).and_then(|parent| Some(parent.made?.step.to()));
        let (preceding, mut count) = (self.preceding(0), 0);
        while let Some(step) = picker.next(board, (self.history, &self.tuning), &preceding) {
            if !board.is_safe(step) {
                continue;
            }
            count += 1;
            if let Some(StaticEval { corrected, .. }) = eval {
                let hope =
                    corrected + worth(board.man_at(step.to())) + self.tuning.quiescence_margin;
                let is_idle = hope <= window.alpha || count > MOST_CAPTURES;
                if is_idle && Some(step.to()) != last_arrival && !board.gives_check(step) {
                    best.score = best.score.max(hope.min(window.alpha));
                    continue;
                }
            }
            let score = -self.after(
                board,
                step,
                #[inline(always)]
                |search, next| search.quiesce(next, depth - 1, -window),
            )?;
            best.score = best.score.max(score);
            if score > window.alpha {
                (best.mv, window.alpha) = (Some(step), score);
                if score >= window.beta {
                    break;
                }
                self.extend_line(step);
            }
            if best.score >= -MOST_LEAD {
                picker.skip_quiets();
            }
        }
        Ok(best)
    }
}
