//! The Xiangqi engine.
//!
//! Below the root both rules are searched alike: a move that the WXF rules forbid only loses the
//! general under the `capture` rule, so it is never worth trying.

mod chase;
mod evaluation;
mod perft;
mod repetition;
mod search;
mod solve;
pub mod tablebase;

use std::cmp::Reverse;
use std::sync::LazyLock;

use qishe_boards::xiangqi::{Board, Step, worth};
use qishe_rules::Line;
use qishe_rules::xiangqi::{Move, Position, Role, Rule};

pub use self::evaluation::{Features, evaluate, network, phase};
pub use self::perft::perft;
use self::repetition::{RepetitionStack, Ruling};
pub(crate) use self::search::Tuning;
pub use self::search::faded;
use self::search::{Memory, Start};
pub use self::solve::{mate_by, solve, solve_within};
use crate::root::prefer;
use crate::score::win_at;
use crate::{Book, Engine, Knowledge, Limits, Progress, Report, Resources};
pub use qishe_boards::xiangqi::{SLOTS, Slot};

impl Engine for Position {
    type Memory = Memory;

    fn blank_memory(knowledge: &Knowledge, resources: Resources) -> Memory {
        Memory::new(knowledge, resources)
    }

    fn forget(memory: &mut Memory) {
        memory.clear();
    }

    fn book() -> Option<&'static Book> {
        static BOOK: LazyLock<Option<Book>> =
            LazyLock::new(|| Book::read(crate::BUILT_IN_BOOK.bytes()));
        BOOK.as_ref()
    }

    fn search_tree(
        memory: &mut Memory,
        line: &Line<Position>,
        moves: Vec<Move>,
        limits: Limits<'_>,
        progress: Progress<'_, Move>,
    ) -> Report<Move> {
        let lost = Report::unsearched(moves.first().copied(), -win_at(2));
        let Some(board) = Board::of(line.position()) else { return lost };
        let mut start =
            Start { rule: line.rule(), repetitions: RepetitionStack::of(line, &board), board };
        let mut steps: Vec<Step> = moves.into_iter().map(Step::of).collect();
        let takes_general =
            |step: &&Step| start.board.man_at(step.to()).role() == Some(Role::General);
        if let Some(win) = steps.iter().find(takes_general) {
            return Report::unsearched(Some(win.to_move()), win_at(1));
        }
        steps.retain(|&step| start.board.is_safe(step));
        if steps.is_empty() {
            return lost;
        }
        if limits.lines <= 1
            && let Some(win) = steps.iter().find(|&&step| start.wins_at_once(step))
        {
            return Report::unsearched(Some(win.to_move()), win_at(1));
        }
        if start.rule == Rule::Wxf && start.repetitions.may_have_repeated() {
            prefer(&mut steps, |step| !start.walks_into_loss(step));
        }
        steps.sort_by_key(|step| Reverse(worth(start.board.man_at(step.to()))));
        memory.search(&start, &steps, limits, progress)
    }
}

impl Start {
    fn wins_at_once(&mut self, step: Step) -> bool {
        self.repetitions.peek(&self.board, step, |repetitions, next| {
            next.is_stuck()
                || self.rule == Rule::Wxf && repetitions.ruling(next) == Some(Ruling::Loss)
        })
    }

    /// Whether `step` loses by repetition, at once or through a reply that completes the cycle.
    fn walks_into_loss(&mut self, step: Step) -> bool {
        self.repetitions.peek(&self.board, step, |repetitions, next| {
            match repetitions.ruling(next) {
                Some(ruling) => ruling == Ruling::Win,
                None => next.legal_moves().into_iter().any(|reply| {
                    repetitions.peek(next, reply, |repetitions, last| {
                        repetitions.ruling(last) == Some(Ruling::Loss)
                    })
                }),
            }
        })
    }
}
