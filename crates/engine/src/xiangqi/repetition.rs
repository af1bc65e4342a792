//! The positions that led to the present one, and what the rules say when one comes round again.

use std::cmp::Ordering;

use qishe_boards::xiangqi::{Board, Step};
use qishe_rules::xiangqi::Position;
use qishe_rules::{Line, Side};

use super::chase::chased;

/// How a cycle is judged, for the side to move at its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ruling {
    Win,
    Draw,
    Loss,
}

/// What one side did all through a cycle, from harmless to worst.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Conduct {
    Harmless,
    Chase,
    Check,
}

#[derive(Clone, Copy)]
struct Visited {
    key: u64,
    /// The move that led here, unless it was a capture or a pass, which no cycle can span.
    step: Option<Step>,
    in_check: bool,
    /// How many plies back a cycle could begin.
    reach: usize,
}

#[derive(Clone)]
pub(super) struct RepetitionStack {
    visited: Vec<Visited>,
    /// How many positions have each low part of a key, which spares most nodes the walk back.
    tally: [u16; RepetitionStack::TALLIES],
}

impl RepetitionStack {
    const TALLIES: usize = 1 << 10;
    /// Only the `capture` rule, or hundreds of checks, can take a game further without a capture.
    const LONGEST_RUN: usize = 1_000;

    /// The positions of `line`, which ends at `board`.
    pub(super) fn of(line: &Line<Position>, board: &Board) -> RepetitionStack {
        let run = (line.position().quiet_plies() as usize).min(RepetitionStack::LONGEST_RUN);
        let steps = line.moves().iter().rev().take(run).map(|&mv| Step::of(mv));
        let (first, later) = rewind(board, steps);
        let mut repetitions = RepetitionStack {
            visited: Vec::with_capacity(256),
            tally: [0; RepetitionStack::TALLIES],
        };
        repetitions.push(&first, None);
        later.iter().for_each(|(step, board)| repetitions.push(board, Some(*step)));
        repetitions
    }

    /// Records `board`, reached by `step` if that was a quiet move.
    #[inline]
    pub(super) fn push(&mut self, board: &Board, step: Option<Step>) {
        let reach = step.and(self.visited.last()).map_or(0, |last| last.reach + 1);
        self.visited.push(Visited { key: board.key(), step, in_check: board.in_check(), reach });
        self.tally[board.key() as usize % RepetitionStack::TALLIES] += 1;
    }

    #[inline]
    pub(super) fn pop(&mut self) {
        if let Some(last) = self.visited.pop() {
            self.tally[last.key as usize % RepetitionStack::TALLIES] -= 1;
        }
    }

    /// Calls `visit` with the board after `step`, which is on the stack meanwhile.
    pub(super) fn peek<T>(
        &mut self,
        board: &Board,
        step: Step,
        visit: impl FnOnce(&mut RepetitionStack, &Board) -> T,
    ) -> T {
        let next = board.after(step);
        self.push(&next, (!board.is_capture(step)).then_some(step));
        let seen = visit(self, &next);
        self.pop();
        seen
    }

    /// Whether any position has stood twice since the last capture, or may have.
    pub(super) fn may_have_repeated(&self) -> bool {
        self.visited.iter().any(|it| self.tally[it.key as usize % RepetitionStack::TALLIES] > 1)
    }

    /// The length of the cycle that ends here, if the position stands for the third time, or for
    /// the second within `recent` plies: what both sides chose to repeat once they will again.
    #[inline]
    pub(super) fn cycle(&self, recent: usize) -> Option<usize> {
        let (now, before) = self.visited.split_last()?;
        if self.tally[now.key as usize % RepetitionStack::TALLIES] < 2 {
            return None;
        }
        let mut earlier =
            (4..=now.reach).step_by(2).filter(|back| before[before.len() - back].key == now.key);
        let latest = earlier.next()?;
        earlier.last().or((latest < recent).then_some(latest))
    }

    /// Judges the last `plies` moves, which end at `board`.
    pub(super) fn judge(&self, board: &Board, plies: usize) -> Ruling {
        let cycle = &self.visited[self.visited.len() - plies..];
        let (first, later) = rewind(board, cycle.iter().rev().filter_map(|it| it.step));
        let conduct = |side: Side| {
            let own = cycle.iter().skip(usize::from(side != board.turn())).step_by(2);
            match own.filter(|it| it.in_check).count() {
                0 if chases_throughout(side, &first, &later) => Conduct::Chase,
                checks if checks == plies / 2 => Conduct::Check,
                _ => Conduct::Harmless,
            }
        };
        match conduct(board.turn()).cmp(&conduct(!board.turn())) {
            Ordering::Less => Ruling::Win,
            Ordering::Equal => Ruling::Draw,
            Ordering::Greater => Ruling::Loss,
        }
    }

    /// The ruling that ends the game at `board`, if it stands for the third time.
    pub(super) fn ruling(&self, board: &Board) -> Option<Ruling> {
        self.cycle(0).map(|plies| self.judge(board, plies))
    }
}

/// Takes back quiet `steps`, latest first. Gives the board before them all, and then each step in
/// the order played with the board that it led to.
fn rewind(board: &Board, steps: impl Iterator<Item = Step>) -> (Board, Vec<(Step, Board)>) {
    let (mut board, mut later) = (board.clone(), Vec::with_capacity(8));
    for step in steps {
        let before = board.before(step);
        later.push((step, std::mem::replace(&mut board, before)));
    }
    later.reverse();
    (board, later)
}

/// Whether every move of `side` chases one same piece.
fn chases_throughout(side: Side, first: &Board, later: &[(Step, Board)]) -> bool {
    let (mut before, mut suspects) = (first, first.army(!side));
    for (step, after) in later {
        if before.turn() == side {
            suspects = chased(before, *step, after, suspects);
        } else if suspects & step.from().bit() != 0 {
            suspects ^= step.from().bit() | step.to().bit();
        }
        if suspects == 0 {
            return false;
        }
        before = after;
    }
    true
}

#[cfg(test)]
mod tests {
    use qishe_rules::xiangqi::Rule;
    use qishe_rules::{Game, Reason};

    use super::*;
    use qishe_boards::xiangqi::random_games::positions;

    /// Two moves by each side, each taken back by the next, twice over.
    fn shuffle(start: &Position, rng: &mut fastrand::Rng) -> Option<Line<Position>> {
        let mut line = Line::new(Rule::Wxf, start.clone());
        for ply in 0..8_usize {
            let position = line.position();
            let mv = match ply.checked_sub(2) {
                Some(earlier) => Step::of(line.moves()[earlier]).reversed().to_move(),
                None => rng.choice(position.legal_moves(Rule::Wxf))?,
            };
            position
                .check_move(Rule::Wxf, mv)
                .ok()
                .filter(|()| position.piece_at(mv.to).is_none())?;
            line.play_unchecked(mv);
        }
        Some(line)
    }

    #[test]
    fn cycles_are_judged_as_the_rules_judge_them() {
        let (mut rng, mut checks, mut chases) = (fastrand::Rng::with_seed(7), 0, 0);
        for start in positions(60).filter(|start| start.quiet_plies() < 100) {
            for line in (0..12).filter_map(|_| shuffle(&start, &mut rng)) {
                let (board, outcome) =
                    (Board::of(line.position()).unwrap(), line.outcome().unwrap());
                let expected = match outcome.winner {
                    Some(winner) if winner == board.turn() => Ruling::Win,
                    Some(_) => Ruling::Loss,
                    None => Ruling::Draw,
                };
                let ruling = RepetitionStack::of(&line, &board).ruling(&board);
                assert_eq!(ruling, Some(expected), "{start} {:?}", line.moves());
                checks += usize::from(outcome.reason == Reason::PerpetualCheck);
                chases += usize::from(outcome.reason == Reason::PerpetualChase);
            }
        }
        assert!(checks > 20 && chases > 100, "{checks} checks and {chases} chases were met");
    }
}
