//! The exact search for a mate of a given length. It prunes nothing and knows no evaluation.
//!
//! It ignores repetition, since no position comes twice in the quickest mate.

use arrayvec::ArrayVec;
use qishe_boards::xiangqi::{Board, MOST_MOVES, Step, worth};

use crate::limits::{Budget, Stopped};

/// Which of the attacker's moves are tried. The defender's all are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Breadth {
    Checks,
    Everything,
}

/// What is known of a position with the attacker to move.
#[derive(Clone, Copy)]
struct MateBounds {
    key: u64,
    /// There is no mate in this many plies,
    too_few: u8,
    /// and there is one in this many.
    enough: u8,
}

pub(super) struct Prover {
    breadth: Breadth,
    /// The count of quiet plies at which the game is drawn, if there is one.
    draw_at: Option<u8>,
    facts: Vec<MateBounds>,
    /// The last defence that held, by the plies that were left.
    defences: [Option<Step>; 256],
    /// The length that is to be tried next. No shorter mate exists at this breadth.
    plies: u8,
}

impl Prover {
    const MOST_FACTS: u64 = 1 << 19;
    const UNKNOWN: MateBounds = MateBounds { key: 0, too_few: 0, enough: u8::MAX };

    /// For a search of about so many `nodes`.
    pub(super) fn new(breadth: Breadth, draw_at: Option<u8>, nodes: u64) -> Prover {
        let count = (nodes / 2).min(Prover::MOST_FACTS).next_power_of_two();
        let facts = vec![Prover::UNKNOWN; count as usize];
        Prover { breadth, draw_at, facts, defences: [None; 256], plies: 1 }
    }

    /// Goes on looking for the quickest mate of fewer than `plies` plies, and gives it with the
    /// longest defence. After a stop, the next call takes up the same length again.
    pub(super) fn quickest(
        &mut self,
        board: &Board,
        plies: u8,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Vec<Step>>, Stopped> {
        while self.plies < plies {
            if self.mates(board, self.plies, budget)? {
                return self.line(board.clone(), self.plies, budget).map(Some);
            }
            self.plies += 2;
        }
        Ok(None)
    }

    /// The longest defence of the side to move, if it is mated in fewer than `plies` plies.
    pub(super) fn longest_defence(
        &mut self,
        board: &Board,
        plies: u8,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Vec<Step>>, Stopped> {
        for plies in (0..plies).step_by(2) {
            if self.is_mated(board, plies, budget)? {
                return self.line(board.clone(), plies, budget).map(Some);
            }
        }
        Ok(None)
    }

    /// Plays out a mate that takes just so many `plies`.
    fn line(
        &mut self,
        mut board: Board,
        plies: u8,
        budget: &mut Budget<'_>,
    ) -> Result<Vec<Step>, Stopped> {
        let mut line = Vec::new();
        for left in (0..plies).rev() {
            let is_attackers = left % 2 == 0;
            for step in
                if is_attackers { self.attacks(&board, left + 1) } else { board.legal_moves() }
            {
                let next = board.after(step);
                let is_best = match is_attackers {
                    true => self.is_mated(&next, left, budget)?,
                    false => left == 1 || !self.mates(&next, left - 2, budget)?,
                };
                if is_best {
                    line.push(step);
                    board = next;
                    break;
                }
            }
        }
        Ok(line)
    }

    /// Whether the side to move mates within `plies`, which is odd.
    fn mates(
        &mut self,
        board: &Board,
        plies: u8,
        budget: &mut Budget<'_>,
    ) -> Result<bool, Stopped> {
        budget.visit()?;
        if self.is_drawn(board) {
            return Ok(false);
        }
        let may_be_drawn =
            self.draw_at.is_some_and(|at| board.counted_plies().saturating_add(plies) > at);
        let key = board.key() ^ if may_be_drawn { board.counts_key() } else { 0 };
        let place = key as usize & (self.facts.len() - 1);
        let mut fact =
            Some(self.facts[place]).filter(|fact| fact.key == key).unwrap_or(Prover::UNKNOWN);
        if plies <= fact.too_few || plies >= fact.enough {
            return Ok(plies >= fact.enough);
        }
        let mut mates = false;
        for step in self.attacks(board, plies) {
            mates = self.is_mated(&board.after(step), plies - 1, budget)?;
            if mates {
                break;
            }
        }
        *(if mates { &mut fact.enough } else { &mut fact.too_few }) = plies;
        self.facts[place] = MateBounds { key, ..fact };
        Ok(mates)
    }

    /// Whether the side to move is mated within `plies`, which is even.
    fn is_mated(
        &mut self,
        board: &Board,
        plies: u8,
        budget: &mut Budget<'_>,
    ) -> Result<bool, Stopped> {
        budget.visit()?;
        if plies == 0 || self.is_drawn(board) {
            return Ok(board.is_stuck());
        }
        let (mut defences, held) = (board.legal_moves(), self.defences[usize::from(plies)]);
        defences.sort_by_key(|&step| (Some(step) != held, -worth(board.man_at(step.to()))));
        for step in defences {
            if !self.mates(&board.after(step), plies - 1, budget)? {
                self.defences[usize::from(plies)] = Some(step);
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn is_drawn(&self, board: &Board) -> bool {
        self.draw_at.is_some_and(|at| board.counted_plies() >= at || board.attackers() == 0)
    }

    /// The attacker's moves, those that leave the fewest replies first.
    fn attacks(&self, board: &Board, plies: u8) -> ArrayVec<Step, MOST_MOVES> {
        let mut attacks = board.legal_moves();
        if self.breadth == Breadth::Checks {
            attacks.retain(|step| board.gives_check(*step));
        }
        if plies > 1 {
            attacks.sort_by_cached_key(|&step| board.after(step).count_legal_moves());
        }
        attacks
    }
}
