//! The root: which moves deserve a search, deepening them, and when to stop.

use std::cmp::Reverse;

use qishe_boards::gomoku::board::Threat;
use qishe_boards::gomoku::cell::{Cell, CellSet};
use qishe_rules::gomoku::Move;

use super::moves::Node;
use super::{Depth, Outcome, PLY, Search};
use crate::gomoku::network::MOST_ESTIMATE;
use crate::gomoku::picker::{MovePicker, Surprisal};
use crate::root::prefer;
use crate::score::{DRAW, INFINITY, Window, win_at};
use crate::{Candidate, Progress, Report, Score, is_decisive};

/// The table counts depth up to about here.
const MOST_ITERATIONS: u8 = 63;
/// From this iteration on, the one best move is first sought this close to the last score.
const ASPIRATION_ITERATION: u8 = 5;
const ASPIRATION_WIDTH: Score = 30;
/// A won or lost game is searched this many times more, for a quicker win or a slower loss.
const ITERATIONS_AFTER_PROOF: u8 = 2;
/// The share of the usual time for a move that has stood so many iterations.
const TIME_BY_STABILITY: [f64; 4] = [1.6, 1.2, 1.0, 0.8];

struct RootMove {
    cell: Cell,
    surprisal: Surprisal,
    /// Its line, if the last search found it good enough to report.
    found: Option<Candidate<Move>>,
}

impl Search<'_> {
    /// Chooses among `moves`, which are legal.
    pub(super) fn choose(
        &mut self,
        moves: Vec<Move>,
        progress: Progress<'_, Move>,
    ) -> Report<Move> {
        let side = self.board.turn();
        let mut cells: Vec<Cell> = moves.iter().copied().filter_map(Cell::of).collect();
        if let Some(&five) = cells.iter().find(|&&it| self.board.threat(side, it) == Threat::Five) {
            return Report::unsearched(Some(five.into()), win_at(1));
        }
        cells.retain(|&cell| !self.board.is_foul(side, cell));
        if cells.is_empty() {
            let fouls_or_passes = moves.iter().max_by_key(|&&mv| mv == Move::Pass);
            let is_lost =
                fouls_or_passes != Some(&Move::Pass) || self.board.has(!side, Threat::Five);
            return Report::unsearched(
                fouls_or_passes.copied(),
                if is_lost { -win_at(2) } else { DRAW },
            );
        }
        self.narrow(&mut cells);
        let (mut picker, activations) = (MovePicker::none(), self.activations());
        self.weigh(&mut picker, &cells.iter().copied().collect(), &activations);
        let tries = picker.map(|(cell, surprisal)| RootMove { cell, surprisal, found: None });
        let mut tries: Vec<RootMove> = tries.collect();
        // Mirrored moves keep the caller's order, so that a shuffle varies the game.
        tries.sort_by_cached_key(|it| {
            (it.surprisal, cells.iter().position(|&cell| cell == it.cell))
        });
        self.deepen(&mut tries, progress)
    }

    fn wants_one(&self) -> bool {
        self.budget.limits.lines <= 1 && self.budget.limits.margin == 0
    }

    /// Leaves out the moves that ignore a threat or lie far from the play, unless all do.
    fn narrow(&mut self, cells: &mut Vec<Cell>) {
        let side = self.board.turn();
        if self.board.has(!side, Threat::Five) {
            let blocks = self.board.blocks();
            let five = self.board.find(!side, Threat::Five);
            prefer(cells, |cell| blocks.contains(&cell));
            prefer(cells, |cell| !blocks.is_empty() || Some(cell) == five);
        } else if self.wants_one()
            && !self.board.has(side, Threat::Five)
            && let Some(danger) = self.board.find(!side, Threat::Unstoppable)
        {
            let defences = self.board.defences(danger);
            prefer(cells, |cell| defences.contains(cell));
        }
        let near: CellSet = match self.board.stones() {
            0 => {
                cells.iter().copied().filter(|cell| cell.gap(self.board.centre()).0 <= 1).collect()
            }
            _ => self.board.neighbourhood(),
        };
        prefer(cells, |cell| near.contains(cell));
    }

    fn deepen(&mut self, tries: &mut [RootMove], progress: Progress<'_, Move>) -> Report<Move> {
        let limits = self.budget.limits;
        let mut report = Report::unsearched(tries.first().map(|first| first.cell.into()), DRAW);
        let is_forced = tries.len() == 1 && limits.clock.allowance().most.is_some();
        let (mut unchanged, mut proofs) = (0, 0);
        for iteration in 1..=limits.depth.min(MOST_ITERATIONS) {
            let favourite = tries[0].cell;
            if self.iterate(tries, iteration, &mut report).is_err() {
                break;
            }
            (report.depth, report.nodes) = (iteration, self.budget.spent());
            progress(&report);
            unchanged = if tries[0].cell == favourite { unchanged + 1 } else { 0 };
            let mut lines = report.candidates.iter().take(limits.lines.max(1));
            proofs += u8::from(lines.all(|line| is_decisive(line.score)));
            if is_forced
                || proofs > ITERATIONS_AFTER_PROOF
                || usize::from(iteration) >= 2 * self.board.vacancies()
                || !self.budget.has_time_to_deepen(
                    TIME_BY_STABILITY[unchanged.min(TIME_BY_STABILITY.len() - 1)],
                )
            {
                break;
            }
        }
        Report { nodes: self.budget.spent(), ..report }
    }

    /// One iteration, in a window that opens further each time the score falls outside it.
    fn iterate(
        &mut self,
        tries: &mut [RootMove],
        iteration: u8,
        report: &mut Report<Move>,
    ) -> Outcome<()> {
        let guess = report.candidates[0].score;
        let can_guess = self.wants_one() && iteration >= ASPIRATION_ITERATION;
        let mut width = if can_guess { ASPIRATION_WIDTH + guess.abs() / 10 } else { 2 * INFINITY };
        let below = |score: Score| if score.abs() < MOST_ESTIMATE { score } else { -INFINITY };
        let mut window = Window { alpha: below(guess - width), beta: -below(-guess - width) };
        loop {
            tries.iter_mut().for_each(|it| it.found = None);
            let searched = self.search_root(tries, Depth::from(iteration) * PLY, window);
            tries.sort_by_key(|it| Reverse(it.found.as_ref().map(|found| found.score)));
            // A better move counts at once, but half a list of lines would mislead.
            if tries[0].found.is_some() && (searched.is_ok() || self.wants_one() || iteration == 1)
            {
                report.candidates = tries.iter().map_while(|it| it.found.clone()).collect();
                self.budget.limits.keep_wanted(&mut report.candidates);
            }
            width *= 2;
            match searched? {
                score if score <= window.alpha => window.alpha = below(score - width),
                score if score >= window.beta => window.beta = -below(-score - width),
                _ => return Ok(()),
            }
        }
    }

    fn search_root(&mut self, tries: &mut [RootMove], depth: Depth, window: Window) -> Outcome {
        let activations = self.activations();
        let mut node = Node { depth, window, entry: None, danger: None, activations };
        let mut scores = Vec::new();
        for RootMove { cell, surprisal, found } in tries {
            let best = scores.first().copied();
            // A move missed at the root is missed for good, so less is passed over here.
            if self.wants_one() && best.is_some_and(|best| node.prunes(*surprisal / 2, best)) {
                continue;
            }
            let must_earn_place = best.is_some() && node.window.alpha > -INFINITY;
            let reduction = must_earn_place.then(|| node.reduction(*surprisal));
            let score = self.try_move(*cell, node.next_depth(), node.window, reduction)?;
            scores.insert(scores.partition_point(|&better| better >= score), score);
            if score > node.window.alpha {
                let replies = self.frames[1].line.iter().rev().map(|&reply| reply.into()).collect();
                *found = Some(Candidate { mv: (*cell).into(), score, replies });
                // A move that has been the best never counts as very unlikely again.
                if Some(score) > best {
                    *surprisal /= 2;
                }
            }
            if score >= window.beta {
                break;
            }
            if let Some(floor) = self.budget.limits.floor(scores.iter().copied()) {
                node.window = node.window.raised_to(floor - Score::from(!self.wants_one()));
            }
        }
        Ok(scores.first().copied().unwrap_or(DRAW))
    }
}
