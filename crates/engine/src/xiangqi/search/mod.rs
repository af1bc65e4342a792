//! The Xiangqi search: what a thread keeps, and how it walks down and up the tree.
//!
//! `root` deepens. `node` is the order of the steps at each position, of which `pruning` may spare
//! the moves altogether and `moves` tries them. `quiescence` settles the leaves.
//! `covered` takes over at a root that the tablebase covers.

mod covered;
mod history;
mod moves;
mod node;
mod picker;
mod pruning;
mod quiescence;
mod root;
mod transposition;
mod tuning;

use std::iter::repeat_with;
use std::sync::Arc;

use qishe_boards::xiangqi::{Board, Slot, Step};
use qishe_rules::xiangqi::{self, Move, Rule};

use self::covered::Covered;
use self::history::{History, Preceding};
pub use self::node::faded;
use self::transposition::{Entry, TranspositionTable};
pub(crate) use self::tuning::Tuning;
use super::evaluation::Evaluator;
use super::evaluation::network::Network;
use super::repetition::{RepetitionStack, Ruling};
use super::tablebase::Tablebase;
use crate::limits::{Budget, Stopped};
use crate::score::DRAW;
use crate::threads::search_together;
use crate::{Knowledge, Limits, Progress, Report, Resources, Score};

/// Reductions are reckoned in parts of a ply.
const PLY: i32 = 1_024;
/// No line is followed further.
const MOST_PLIES: usize = 120;
pub(super) const QUIET_PLIES_TO_DRAW: u8 = xiangqi::QUIET_PLIES_TO_DRAW as u8;
/// Above any evaluation, but short of a proof: it depends on the path, which the table forgets.
const OPPONENTS_FAULT: Score = 10_000;

/// What the Xiangqi engine keeps from move to move.
pub struct Memory {
    network: Arc<Network>,
    tablebase: Arc<Tablebase>,
    tuning: Tuning,
    table: TranspositionTable,
    leader: History,
    helpers: Vec<History>,
}

/// The position to search, and how it came about.
pub(super) struct Start {
    pub(super) rule: Rule,
    pub(super) board: Board,
    pub(super) repetitions: RepetitionStack,
}

impl Memory {
    pub(super) fn new(knowledge: &Knowledge, resources: Resources) -> Memory {
        let helpers = repeat_with(History::new).take(resources.threads.saturating_sub(1)).collect();
        Memory {
            network: knowledge.xiangqi(),
            tablebase: knowledge.tablebase(),
            tuning: knowledge.xiangqi_tuning,
            table: TranspositionTable::new(resources.table_bytes),
            leader: History::new(),
            helpers,
        }
    }

    pub(super) fn clear(&mut self) {
        self.table.clear();
        self.leader = History::new();
        self.helpers.fill_with(History::new);
    }

    /// Chooses among `steps`, which are legal and not empty.
    pub(super) fn search(
        &mut self,
        start: &Start,
        steps: &[Step],
        limits: Limits<'_>,
        progress: Progress<'_, Move>,
    ) -> Report<Move> {
        let tablebase = Arc::clone(&self.tablebase);
        // The tables know only the WXF's rules.
        let tablebase = (start.rule == Rule::Wxf).then_some(&*tablebase);
        match tablebase.and_then(|tablebase| Covered::of(tablebase, start, steps)) {
            Some(covered) => covered.report(limits, progress, |steps, limits, progress| {
                self.search_with(None, (start, steps), limits, progress)
            }),
            None => self.search_with(tablebase, (start, steps), limits, progress),
        }
    }

    fn search_with(
        &mut self,
        tablebase: Option<&Tablebase>,
        (start, steps): (&Start, &[Step]),
        limits: Limits<'_>,
        progress: Progress<'_, Move>,
    ) -> Report<Move> {
        self.table.begin_search();
        let (table, network, tuning) = (&self.table, &*self.network, self.tuning);
        let workers = (&mut self.leader, &mut self.helpers[..]);
        search_together(workers, limits, progress, |history, limits, progress| {
            let mut search = Search {
                rule: start.rule,
                budget: Budget::new(limits),
                table,
                tablebase,
                tuning,
                history,
                evaluator: Evaluator::new(network, &start.board),
                repetitions: start.repetitions.clone(),
                frames: [Frame::default(); MOST_PLIES + 3],
                lines: vec![Vec::new(); MOST_PLIES + 2],
                ply: 0,
                iteration: 0,
            };
            search.deepen(&start.board, steps, progress)
        })
    }
}

/// What is noted at each ply of the line being searched.
#[derive(Clone, Copy, Default)]
struct Frame {
    /// The corrected evaluation, unless in check.
    evaluation: Option<Score>,
    /// The move being searched from here, unless it is a pass.
    made: Option<Made>,
    /// The quiet move that last refuted a sibling.
    killer: Option<Step>,
    /// How many siblings have been refuted.
    cutoffs: u16,
}

#[derive(Clone, Copy)]
struct Made {
    step: Step,
    arrival: Slot,
    is_capture: bool,
}

/// One thread's search, standing at some node.
struct Search<'a> {
    rule: Rule,
    budget: Budget<'a>,
    table: &'a TranspositionTable,
    tablebase: Option<&'a Tablebase>,
    tuning: Tuning,
    history: &'a mut History,
    evaluator: Evaluator<'a>,
    repetitions: RepetitionStack,
    frames: [Frame; MOST_PLIES + 3],
    /// The best line from each ply, last move first.
    lines: Vec<Vec<Step>>,
    ply: usize,
    /// The depth that the root is being searched to.
    iteration: i32,
}

type Outcome<T = Score> = Result<T, Stopped>;

impl Search<'_> {
    /// Makes `step`, runs `search` on the new board, and takes the step back.
    #[inline(always)]
    fn after<T>(
        &mut self,
        board: &Board,
        step: Step,
        search: impl FnOnce(&mut Self, &Board) -> T,
    ) -> T {
        self.table.prefetch(board.key_after(step));
        let (next, is_capture) = (board.after(step), board.is_capture(step));
        self.frames[self.ply].made = Some(Made { step, arrival: board.arrival(step), is_capture });
        self.evaluator.push(board, step);
        let found = self.descend(&next, (!is_capture).then_some(step), search);
        self.evaluator.pop();
        found
    }

    #[inline(always)]
    fn after_pass<T>(&mut self, board: &Board, search: impl FnOnce(&mut Self, &Board) -> T) -> T {
        self.frames[self.ply].made = None;
        self.descend(&board.after_pass(), None, search)
    }

    #[inline(always)]
    fn descend<T>(
        &mut self,
        next: &Board,
        quiet_step: Option<Step>,
        search: impl FnOnce(&mut Self, &Board) -> T,
    ) -> T {
        self.repetitions.push(next, quiet_step);
        self.ply += 1;
        let found = search(self, next);
        self.ply -= 1;
        self.repetitions.pop();
        found
    }

    /// The frame `plies` before this node's, unless that is before the root.
    #[inline]
    fn frame_before(&self, plies: usize) -> Option<&Frame> {
        self.frames.get(self.ply.wrapping_sub(plies))
    }

    /// What precedes the node that lies `back` plies before this one.
    #[inline]
    fn preceding(&self, back: usize) -> Preceding {
        [1, 2, 4].map(|plies| Some(self.frame_before(back + plies)?.made?.arrival))
    }

    /// Makes `step`, followed by the best line of the ply below, the best line of this one.
    fn extend_line(&mut self, step: Step) {
        self.lines.swap(self.ply, self.ply + 1);
        self.lines[self.ply].push(step);
        self.lines[self.ply + 1].clear();
    }

    /// The score of a position that need not be searched, because the game ends there or may as well.
    #[inline(always)]
    fn ending(&self, board: &Board) -> Option<Score> {
        if self.ply >= MOST_PLIES {
            return Some(DRAW);
        }
        if self.rule == Rule::Capture {
            // Nothing ends this game, so a cycle only shows that the search is getting nowhere.
            return self.repetitions.cycle(self.ply + 1).filter(|_| self.ply > 2).map(|_| DRAW);
        }
        if let Some(plies) = self.repetitions.cycle(self.ply) {
            return Some(match self.repetitions.judge(board, plies) {
                Ruling::Win => OPPONENTS_FAULT,
                Ruling::Draw => DRAW,
                Ruling::Loss => -OPPONENTS_FAULT,
            });
        }
        let is_spent = board.counted_plies() >= QUIET_PLIES_TO_DRAW || board.attackers() == 0;
        if is_spent {
            return (!board.is_stuck()).then_some(DRAW);
        }
        // The root is not covered, so only a capture can lead into a table.
        let verdict = self.tablebase.filter(|_| board.counted_plies() == 0)?.probe_surely(board)?;
        Some(verdict.score(board, self.ply))
    }
}
