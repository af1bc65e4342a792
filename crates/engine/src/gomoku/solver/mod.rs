//! Proves wins by fours (VCF) and by threats (VCT).
//!
//! A threat is a move after which the attacker would win by fours if the defender passed. The
//! network only says what to try first: every fair reply is answered, so a proof does not rest on it.

mod failures;
mod fours;
mod threats;

use std::collections::HashMap;

use qishe_boards::gomoku::board::{Board, Threat};
use qishe_boards::gomoku::cell::Cell;
use qishe_boards::gomoku::lane::Lanes;
use qishe_rules::gomoku::{Move, Position, Rule};
use qishe_rules::{BySide, Line};

use self::failures::{Effort, Failures};
use super::fours::Proof;
use super::network::{Perspective, Segments};
use crate::limits::{Budget, Stopped};
use crate::{Knowledge, Limits, Solution};

type Outcome = Result<Option<Proof>, Stopped>;

struct Prover<'a> {
    board: Board,
    segments: Segments,
    budget: Budget<'a>,
    perspectives: BySide<&'a Perspective>,
    failures: Failures,
    /// Wins by threats, with the attacker to move.
    proofs: HashMap<u64, Proof>,
    /// Whether some move has been left untried for want of effort.
    is_cut_short: bool,
}

/// The moves that an attack may be made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    Fours,
    /// Fours among them.
    Threats,
}

/// Looks for a forced win by the side to move until `must_stop` says yes. A win by fours is the
/// shortest of its kind; one by threats need not be.
pub fn solve(
    knowledge: &Knowledge,
    position: &Position,
    rule: Rule,
    must_stop: &dyn Fn() -> bool,
) -> Solution<Move> {
    let limits = Limits { must_stop, ..Limits::nodes(u64::MAX) };
    solve_within(knowledge, &Line::new(rule, position.clone()), Attack::Threats, None, limits)
}

/// The same at the end of `line`, within the nodes of `limits`, and if there is a `first` move, which
/// must be legal, beginning with that.
pub fn solve_within(
    knowledge: &Knowledge,
    line: &Line<Position>,
    attack: Attack,
    first: Option<Move>,
    limits: Limits<'_>,
) -> Solution<Move> {
    if line.outcome().is_some() || first == Some(Move::Pass) {
        return Solution::none(0);
    }
    let (network, goal, first) = (knowledge.gomoku(), line.rule().goal, first.and_then(Cell::of));
    let mut board = Board::new(line.position(), Lanes::new(goal));
    let side = board.turn();
    let five = match first {
        Some(cell) => (board.threat(side, cell) == Threat::Five).then_some(cell),
        None => board.find(side, Threat::Five),
    };
    if let Some(five) = five {
        return Solution::win(vec![five.into()], 0);
    }
    let mut prover = Prover {
        segments: Segments::of(&board),
        board,
        budget: Budget::new(limits),
        perspectives: network.perspectives(goal),
        failures: Failures::new(limits.nodes),
        proofs: HashMap::new(),
        is_cut_short: false,
    };
    let proof = match first {
        Some(cell) => prover.win_after(cell, attack),
        None => prover.win(attack),
    };
    let nodes = prover.budget.spent();
    match proof {
        Ok(Some(proof)) => Solution::win(prover.played_out(proof), nodes),
        Ok(None) => Solution::none(nodes),
        Err(Stopped) => Solution::timeout(nodes),
    }
}

impl Prover<'_> {
    fn win(&mut self, attack: Attack) -> Outcome {
        match self.deepen(1, Prover::by_fours)? {
            None if attack == Attack::Threats => self.deepen(threats::EFFORT_STEP, |it, effort| {
                it.by_threats(effort, [Cell::NOWHERE; 2])
            }),
            proof => Ok(proof),
        }
    }

    /// Where there is a five to make, `cell` is no part of an attack.
    fn win_after(&mut self, cell: Cell, attack: Attack) -> Outcome {
        let side = self.board.turn();
        let is_allowed = self.allowed([cell].into_iter().collect()).contains(cell);
        if !is_allowed || self.board.has(side, Threat::Five) || self.board.is_foul(side, cell) {
            return Ok(None);
        }
        match (self.board.fours(side).contains(cell), attack) {
            (true, _) => self.after(cell, |it| it.despite_blocks(|it, _| it.win(attack))),
            (false, Attack::Fours) => Ok(None),
            (false, Attack::Threats) => self.deepen(threats::EFFORT_STEP, |it, effort| {
                it.after(cell, |it| it.defend(effort, cell))
            }),
        }
    }

    /// Gives `attack` a `step` more effort each time, until it wins or has tried everything.
    fn deepen(&mut self, step: Effort, attack: impl Fn(&mut Self, Effort) -> Outcome) -> Outcome {
        let mut effort = 0;
        loop {
            self.is_cut_short = false;
            match attack(self, effort)? {
                None if self.is_cut_short => effort += step,
                proof => return Ok(proof),
            }
        }
    }

    /// What `go_on` proves after `cell`, with `cell` added.
    #[inline]
    fn after(&mut self, cell: Cell, go_on: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        self.budget.visit()?;
        self.segments.place(self.board.turn(), cell);
        self.board.make(cell);
        let mut proof = go_on(self);
        self.board.unmake();
        self.segments.lift(self.board.turn(), cell);
        if let Ok(Some(proof)) = &mut proof {
            proof.push(cell);
        }
        proof
    }

    /// The longest proof, if `attack` wins after each of the defender's blocks of a four.
    fn despite_blocks(&mut self, mut attack: impl FnMut(&mut Self, Cell) -> Outcome) -> Outcome {
        let mut longest = Proof::new();
        for block in self.board.blocks() {
            let Some(proof) = self.after(block, |prover| attack(prover, block))? else {
                return Ok(None);
            };
            longest = std::cmp::max_by_key(longest, proof, Proof::len);
        }
        Ok(Some(longest))
    }

    /// The moves of `proof` in order, then a last fair reply and the five.
    fn played_out(mut self, proof: Proof) -> Vec<Move> {
        let (attacker, board) = (self.board.turn(), &mut self.board);
        let mut line: Vec<Move> = Vec::new();
        for &cell in proof.iter().rev() {
            board.make(cell);
            line.push(cell.into());
        }
        // Where the block is forbidden, the defender plays as near to it as it may.
        let five = board.find(attacker, Threat::Five).unwrap_or(board.centre());
        let mut vacant: Vec<Cell> = board.vacant_cells().cells().collect();
        vacant.sort_by_key(|it| it.gap(five));
        let reply = vacant.into_iter().find(|&it| !board.is_foul(!attacker, it));
        reply.into_iter().for_each(|reply| board.make(reply));
        line.push(reply.map_or(Move::Pass, Move::from));
        line.extend(board.find(attacker, Threat::Five).map(Move::from));
        line
    }
}
