//! The root: which moves deserve a search, deepening them, and when to stop.

use qishe_boards::gomoku::board::Threat;
use qishe_boards::gomoku::cell::{Cell, CellSet};
use qishe_rules::gomoku::Move;

use super::moves::Node;
use super::{Depth, Outcome, PLY, Search};
use crate::deepening::{Root, Standings, Trend, deepen};
use crate::gomoku::network::MOST_ESTIMATE;
use crate::gomoku::picker::{MovePicker, Surprisal};
use crate::limits::Budget;
use crate::root::prefer;
use crate::score::{DRAW, INFINITY, Window, win_at};
use crate::{Candidate, Progress, Report, Score, is_decisive};

/// The table counts depth up to about here.
const MOST_ITERATIONS: u8 = 63;
/// From this iteration on, the one best move is first sought close to the last score.
const ASPIRATION_ITERATION: u8 = 5;
/// A won or lost game is searched this many times more, for a quicker win or a slower loss.
const ITERATIONS_AFTER_PROOF: u8 = 2;
/// The share of the usual time for a move that has stood so many iterations.
const TIME_BY_STABILITY: [f64; 4] = [1.6, 1.2, 1.0, 0.8];

struct RootMove {
    cell: Cell,
    surprisal: Surprisal,
}

struct RootSearch<'s, 'a> {
    search: &'s mut Search<'a>,
    /// Likeliest first.
    tries: Vec<RootMove>,
    /// How many iterations have found the game decided.
    proofs: u8,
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
        let tries = picker.map(|(cell, surprisal)| RootMove { cell, surprisal });
        let mut tries: Vec<RootMove> = tries.collect();
        // Mirrored moves keep the caller's order, so that a shuffle varies the game.
        tries.sort_by_cached_key(|it| {
            (it.surprisal, cells.iter().position(|&cell| cell == it.cell))
        });
        let iterations = 1..=self.budget.limits.depth.min(MOST_ITERATIONS);
        let likeliest = tries.first().map(|first| first.cell.into());
        deepen(&mut RootSearch { search: self, tries, proofs: 0 }, likeliest, iterations, progress)
    }

    /// Leaves out the moves that ignore a threat or lie far from the play, unless all do.
    fn narrow(&mut self, cells: &mut Vec<Cell>) {
        let side = self.board.turn();
        if self.board.has(!side, Threat::Five) {
            let blocks = self.board.blocks();
            let five = self.board.find(!side, Threat::Five);
            prefer(cells, |cell| blocks.contains(&cell));
            prefer(cells, |cell| !blocks.is_empty() || Some(cell) == five);
        } else if self.budget.limits.wants_one()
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
}

impl Root for RootSearch<'_, '_> {
    type Move = Move;
    type Level = u8;

    fn budget(&self) -> &Budget<'_> {
        &self.search.budget
    }

    fn difficulty(&mut self, report: &Report<Move>, trend: Trend) -> Option<f64> {
        let limits = self.search.budget.limits;
        self.proofs += u8::from(report.all_lines(limits.lines, is_decisive));
        let is_forced = self.tries.len() == 1 && limits.clock.allowance().most.is_some();
        let is_full = usize::from(report.depth) >= 2 * self.search.board.vacancies();
        let is_over = is_forced || is_full || self.proofs > ITERATIONS_AFTER_PROOF;
        (!is_over).then(|| trend.by_stability(&TIME_BY_STABILITY))
    }

    /// In a window that opens further each time the score falls outside it.
    fn iterate(&mut self, iteration: u8, report: &mut Report<Move>) -> Outcome<()> {
        let (guess, limits) = (report.score(), self.search.budget.limits);
        let can_guess = limits.wants_one() && iteration >= ASPIRATION_ITERATION;
        let mut width = if can_guess {
            self.search.tuning.aspiration_width.max(1) + guess.abs() / 10
        } else {
            2 * INFINITY
        };
        let below = |score: Score| if score.abs() < MOST_ESTIMATE { score } else { -INFINITY };
        let mut window = Window { alpha: below(guess - width), beta: -below(-guess - width) };
        loop {
            let mut standings = Standings::new(limits);
            let searched = self.try_moves(Depth::from(iteration) * PLY, window, &mut standings);
            self.tries.sort_by_cached_key(|it| standings.place_of(it.cell.into()));
            standings.publish(searched.is_ok(), report);
            width *= 2;
            match searched? {
                score if score <= window.alpha => window.alpha = below(score - width),
                score if score >= window.beta => window.beta = -below(-score - width),
                _ => break,
            }
        }
        report.depth = iteration;
        Ok(())
    }
}

impl RootSearch<'_, '_> {
    fn try_moves(
        &mut self,
        depth: Depth,
        window: Window,
        standings: &mut Standings<'_, Move>,
    ) -> Outcome {
        let (search, mut best) = (&mut *self.search, None);
        let (activations, tuning) = (search.activations(), search.tuning);
        // No estimate counts for or against a move here.
        let hope = MOST_ESTIMATE;
        let mut node = Node { depth, window, entry: None, danger: None, activations, hope, tuning };
        for RootMove { cell, surprisal } in &mut self.tries {
            // A move missed at the root is missed for good, so less is passed over here.
            if search.budget.limits.wants_one()
                && best.is_some_and(|best| node.prunes(*surprisal / 2, best))
            {
                continue;
            }
            let must_earn_place = best.is_some() && node.window.alpha > -INFINITY;
            let reduction = must_earn_place.then(|| node.reduction(*surprisal, 0));
            let score = search.try_move(*cell, depth - PLY, node.window, reduction)?;
            if score > node.window.alpha {
                let replies =
                    search.frames[1].line.iter().rev().map(|&reply| reply.into()).collect();
                standings.add(Candidate { mv: (*cell).into(), score, replies });
                // A move that has been the best never counts as very unlikely again.
                if Some(score) > best {
                    *surprisal /= 2;
                }
            }
            best = best.max(Some(score));
            if score >= window.beta {
                break;
            }
            node.window = node.window.raised_to(standings.score_to_beat().unwrap_or(-INFINITY));
        }
        Ok(best.unwrap_or(DRAW))
    }
}
