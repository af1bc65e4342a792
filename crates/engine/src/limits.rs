//! What bounds a search.

use std::time::Duration;

use crate::tree::Depth;
use crate::{Candidate, Clock, Score};

/// How far a search may go. It ends at whichever bound comes first.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    /// The last iteration's depth, in plies.
    pub depth: u8,
    /// How many plies past `depth` captures and fours are followed. At 0 the leaves are only
    /// evaluated.
    pub forcing_plies: u8,
    pub nodes: u64,
    /// Moves this close to the best get exact scores and are reported too.
    pub margin: Score,
    /// So do this many of the best moves, however far apart they are.
    pub lines: usize,
    pub clock: Clock,
    /// The time since `clock` was read.
    pub elapsed: &'a dyn Fn() -> Duration,
    /// Polled during the search, on the caller's thread alone, as `elapsed` is.
    pub must_stop: &'a dyn Fn() -> bool,
}

impl Limits<'_> {
    /// A search for the one best move, bounded by nodes alone and so repeatable.
    pub fn nodes(nodes: u64) -> Limits<'static> {
        Limits {
            depth: 64,
            forcing_plies: 16,
            nodes,
            margin: 0,
            lines: 1,
            clock: Clock::default(),
            elapsed: &|| Duration::ZERO,
            must_stop: &|| false,
        }
    }

    /// Drops from `candidates`, which are best first, those that were not asked for.
    pub(crate) fn keep_wanted<M>(&self, candidates: &mut Vec<Candidate<M>>) {
        let Some(best) = candidates.first().map(|best| best.score) else { return };
        let close = candidates.partition_point(|other| best - other.score <= self.margin);
        let wants_only_lines = self.lines > 1 && self.margin == 0;
        candidates.truncate(if wants_only_lines { self.lines } else { close.max(self.lines) });
    }

    /// Whether only the best move is asked for.
    pub(crate) fn wants_one(&self) -> bool {
        self.lines <= 1 && self.margin == 0
    }
}

/// The search ran into its limits, and the unfinished iteration has no score.
#[derive(Debug)]
pub(crate) struct Stopped;

/// Counts a search's nodes against its limits.
pub(crate) struct Budget<'a> {
    pub(crate) limits: Limits<'a>,
    deadline: Option<Duration>,
    spent: u64,
}

impl<'a> Budget<'a> {
    pub(crate) const NODES_BETWEEN_POLLS: u64 = 256;

    pub(crate) fn new(limits: Limits<'a>) -> Budget<'a> {
        Budget { limits, deadline: limits.clock.allowance().most, spent: 0 }
    }

    /// Called on entering each node.
    #[inline]
    pub(crate) fn visit(&mut self) -> Result<(), Stopped> {
        self.spent += 1;
        let poll = self.spent.is_multiple_of(Self::NODES_BETWEEN_POLLS);
        if self.spent > self.limits.nodes || (poll && self.is_called_off()) {
            return Err(Stopped);
        }
        Ok(())
    }

    /// [`Budget::visit`] for `nodes` that were not counted one by one.
    #[inline]
    pub(crate) fn visit_many(&mut self, nodes: u64) -> Result<(), Stopped> {
        let poll = self.spent % Self::NODES_BETWEEN_POLLS + nodes >= Self::NODES_BETWEEN_POLLS;
        self.spent = (self.spent + nodes).min(self.limits.nodes.saturating_add(1));
        if self.spent > self.limits.nodes || (poll && self.is_called_off()) {
            return Err(Stopped);
        }
        Ok(())
    }

    fn is_called_off(&self) -> bool {
        (self.limits.must_stop)() || self.deadline.is_some_and(|end| (self.limits.elapsed)() >= end)
    }

    /// Whether another iteration may begin. `difficulty` stretches the usual time for a move.
    pub(crate) fn has_time_to_deepen(&self, difficulty: f64) -> bool {
        let usual = self.limits.clock.allowance().usual;
        let is_early = |usual| (self.limits.elapsed)().div_duration_f64(usual) < difficulty;
        usual.is_none_or(is_early) && !self.is_called_off()
    }

    /// Whether a node with `depth` plies left lies where even forcing moves are not followed.
    pub(crate) fn is_out_of_sight(&self, depth: Depth) -> bool {
        depth <= -Depth::from(self.limits.forcing_plies)
    }

    pub(crate) fn spent(&self) -> u64 {
        self.spent
    }
}
