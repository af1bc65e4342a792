//! The Gomoku search: what a thread keeps, and how it walks down and up the tree.
//!
//! `root` deepens, `node` settles what it can without moves, and `moves` tries them. Threats say
//! which moves there are, and the network's surprisal at each says how deep it is searched.

mod estimates;
mod history;
mod moves;
mod node;
mod root;
mod transposition;
mod tuning;

use std::sync::Arc;

use qishe_boards::gomoku::board::Board;
use qishe_boards::gomoku::cell::Cell;
use qishe_boards::gomoku::lane::Lanes;
use qishe_rules::gomoku::{Move, Position};
use qishe_rules::{BySide, Line, Side};

use self::estimates::Estimates;
use self::history::History;
use self::transposition::TranspositionTable;
pub(crate) use self::tuning::Tuning;
use super::network::{Activations, Network, Perspective, Pool, Recent, Segments};
use crate::limits::{Budget, Stopped};
use crate::threads::search_together;
use crate::{Knowledge, Limits, Progress, Report, Resources, Score};

/// What is left to search, in fractions of a [`PLY`].
type Depth = i32;
const PLY: Depth = 4;

/// The nearest depth to so many hundredths of a ply.
fn hundredths(count: i32) -> Depth {
    (count * PLY + 50) / 100
}

/// No line is followed further.
const MOST_PLIES: usize = 160;

type Outcome<T = Score> = Result<T, Stopped>;

/// What the Gomoku engine keeps from move to move.
pub struct Memory {
    network: Arc<Network>,
    tuning: Tuning,
    table: TranspositionTable,
    /// One for each thread.
    workers: Vec<Worker>,
}

struct Worker {
    history: History,
    estimates: Estimates,
    /// Those of the last search, which the next will mostly meet again.
    lanes: Option<Lanes>,
}

impl Memory {
    pub(super) fn new(resources: Resources, knowledge: &Knowledge) -> Memory {
        let worker = |_| Worker {
            history: History::new(),
            estimates: Estimates::new(resources.table_bytes),
            lanes: None,
        };
        let workers = (0..resources.threads.max(1)).map(worker).collect();
        Memory {
            network: knowledge.gomoku(),
            tuning: knowledge.gomoku_tuning,
            table: TranspositionTable::new(resources.table_bytes),
            workers,
        }
    }

    pub(super) fn clear(&mut self) {
        self.table.clear();
        for worker in &mut self.workers {
            worker.history = History::new();
            worker.estimates.clear();
        }
    }

    pub(super) fn search(
        &mut self,
        line: &Line<Position>,
        moves: &[Move],
        limits: Limits<'_>,
        progress: Progress<'_, Move>,
    ) -> Report<Move> {
        self.table.begin_search();
        let (goal, tuning) = (line.rule().goal, &self.tuning);
        let (table, perspectives) = (&self.table, self.network.perspectives(goal));
        let mut played = line.moves().iter().rev().map(|&mv| Cell::of(mv));
        let recent = [(); 2].map(|()| played.next().flatten().unwrap_or(Cell::NOWHERE));
        let (leader, helpers) = self.workers.split_at_mut(1);
        search_together((&mut leader[0], helpers), limits, progress, |worker, limits, progress| {
            let lanes = worker.lanes.take().filter(|lanes| lanes.goal() == goal);
            let board = Board::new(line.position(), lanes.unwrap_or_else(|| Lanes::new(goal)));
            let segments = Segments::of(&board);
            let pools = BySide(Side::ALL.map(|side| perspectives[side].pool(&board, &segments)));
            let root = Frame { pools, is_pooled: BySide([true; 2]), recent, line: Vec::new() };
            let (budget, Worker { history, estimates, .. }) = (Budget::new(limits), &mut *worker);
            let frames = vec![root; MOST_PLIES + 2];
            let mut search = Search {
                board,
                segments,
                tuning,
                budget,
                table,
                history,
                estimates,
                perspectives,
                frames,
                ply: 0,
            };
            let report = search.choose(moves.to_vec(), progress);
            worker.lanes = Some(search.board.into_lanes());
            report
        })
    }
}

/// What is noted at each ply of the line being searched.
#[derive(Clone)]
struct Frame {
    /// Each is worked out from the ply before when it is first wanted: a leaf wants only its mover's.
    pools: BySide<Pool>,
    is_pooled: BySide<bool>,
    recent: Recent,
    /// The best line from here, last move first.
    line: Vec<Cell>,
}

/// One thread's search, standing at some node.
struct Search<'a> {
    board: Board,
    segments: Segments,
    tuning: &'a Tuning,
    budget: Budget<'a>,
    table: &'a TranspositionTable,
    history: &'a mut History,
    estimates: &'a mut Estimates,
    perspectives: BySide<&'a Perspective>,
    frames: Vec<Frame>,
    ply: usize,
}

impl Search<'_> {
    /// Plays `cell`, or passes if that is [`Cell::NOWHERE`], runs `search`, and takes it back.
    #[inline(always)]
    fn after<T>(&mut self, cell: Cell, search: impl FnOnce(&mut Self) -> T) -> T {
        let is_pass = cell == Cell::NOWHERE;
        let key = self.board.key_after(cell);
        self.table.prefetch(key);
        self.estimates.prefetch(key);
        Side::ALL.into_iter().for_each(|side| self.update_pool(side));
        let [here, next, ..] = &mut self.frames[self.ply..] else { unreachable!("MOST_PLIES") };
        (next.recent, next.is_pooled) = ([cell, here.recent[0]], BySide([is_pass; 2]));
        next.line.clear();
        if is_pass {
            next.pools = here.pools;
        } else {
            self.segments.place(self.board.turn(), cell);
            self.board.place(self.board.turn(), cell);
        }
        self.board.pass();
        self.ply += 1;
        let found = search(self);
        self.ply -= 1;
        self.board.pass();
        if !is_pass {
            self.board.lift();
            self.segments.lift(self.board.turn(), cell);
        }
        found
    }

    #[inline]
    fn update_pool(&mut self, side: Side) {
        if !self.frames[self.ply].is_pooled[side] {
            let [before, here, ..] = &mut self.frames[self.ply - 1..] else { return };
            here.pools[side] = self.perspectives[side].pool_after(
                &before.pools[side],
                &self.board,
                &self.segments,
            );
            here.is_pooled[side] = true;
        }
    }

    /// What the side to move makes of the position.
    fn activations(&mut self) -> Activations {
        let side = self.board.turn();
        self.update_pool(side);
        self.perspectives[side].activations(&self.frames[self.ply].pools[side])
    }

    fn perspective(&self) -> &Perspective {
        self.perspectives[self.board.turn()]
    }

    /// Makes `cell`, followed by the best line of the ply below, the best line of this one.
    fn extend_line(&mut self, cell: Cell) {
        if let [here, next, ..] = &mut self.frames[self.ply..] {
            std::mem::swap(&mut here.line, &mut next.line);
            here.line.push(cell);
        }
    }
}
