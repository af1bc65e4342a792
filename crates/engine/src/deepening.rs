//! Iterative deepening, as every game's root does it: what is reported, and when it ends.

use crate::limits::{Budget, Stopped};
use crate::score::{DRAW, counts_plies};
use crate::{Candidate, Limits, Progress, Report, Score};

/// A game's root, with its moves in the order of the last iteration.
pub(crate) trait Root {
    type Move: Copy + Eq;
    /// How thorough an iteration is.
    type Level;

    fn budget(&self) -> &Budget<'_>;

    /// Brings `report` up to date as far as it gets, and if it finishes its depth too.
    fn iterate(
        &mut self,
        level: Self::Level,
        report: &mut Report<Self::Move>,
    ) -> Result<(), Stopped>;

    /// How many times the usual time the move deserves. `None` if there is no more to find.
    fn difficulty(&mut self, report: &Report<Self::Move>, trend: Trend) -> Option<f64>;
}

/// What the last iteration changed.
#[derive(Clone, Copy)]
pub(crate) struct Trend {
    /// For how many iterations the best move has lasted.
    pub(crate) stability: usize,
    pub(crate) fall: Score,
}

impl Trend {
    /// The one of `factors` for this stability, or the last.
    pub(crate) fn by_stability(self, factors: &[f64]) -> f64 {
        factors[self.stability.min(factors.len() - 1)]
    }
}

/// Goes through `levels` until a limit ends it. The `likeliest` move stands until one is searched.
pub(crate) fn deepen<R: Root>(
    root: &mut R,
    likeliest: Option<R::Move>,
    levels: impl Iterator<Item = R::Level>,
    progress: Progress<'_, R::Move>,
) -> Report<R::Move> {
    let (mut report, mut stability) = (Report::unsearched(likeliest, DRAW), 0);
    let favourite = |report: &Report<R::Move>| report.candidates.first().map(|best| best.mv);
    for level in levels.take_while(|_| likeliest.is_some()) {
        let (last_best, last_score) = (favourite(&report), report.score());
        if root.iterate(level, &mut report).is_err() {
            break;
        }
        report.nodes = root.budget().spent();
        progress(&report);
        stability = if favourite(&report) == last_best { stability + 1 } else { 0 };
        let difficulty =
            root.difficulty(&report, Trend { stability, fall: last_score - report.score() });
        if !difficulty.is_some_and(|difficulty| root.budget().has_time_to_deepen(difficulty)) {
            break;
        }
    }
    Report { nodes: root.budget().spent(), ..report }
}

/// The moves of one pass over the root that the limits may want, best first.
pub(crate) struct Standings<'a, M> {
    limits: Limits<'a>,
    candidates: Vec<Candidate<M>>,
}

impl<'a, M: Copy + Eq> Standings<'a, M> {
    pub(crate) fn new(limits: Limits<'a>) -> Standings<'a, M> {
        Standings { limits, candidates: Vec::new() }
    }

    pub(crate) fn add(&mut self, candidate: Candidate<M>) {
        let place = self.candidates.partition_point(|better| better.score >= candidate.score);
        self.candidates.insert(place, candidate);
    }

    /// What a move must beat to be wanted, once there are enough. A tie with the best is not worth
    /// finding, but one with the last of several lines, or with the margin's edge, is.
    pub(crate) fn score_to_beat(&self) -> Option<Score> {
        let within_margin = self.candidates.first()?.score.saturating_sub(self.limits.margin);
        let last_line = self.candidates.get(self.limits.lines.saturating_sub(1))?.score;
        Some(within_margin.min(last_line).saturating_sub(Score::from(!self.limits.wants_one())))
    }

    /// A key that sorts the moves as they stand, and those that are not wanted last.
    pub(crate) fn place_of(&self, mv: M) -> usize {
        self.candidates.iter().position(|it| it.mv == mv).unwrap_or(usize::MAX)
    }

    /// A move that beat the last best counts at once, but a part of a list would mislead. So would a
    /// loss, which the moves that were not reached may avoid.
    pub(crate) fn publish(mut self, is_finished: bool, report: &mut Report<M>) {
        let Some(best) = self.candidates.first().map(|best| best.score) else { return };
        let is_lost = best < DRAW && counts_plies(best);
        if is_finished || !is_lost && (self.limits.wants_one() || report.depth == 0) {
            self.limits.keep_wanted(&mut self.candidates);
            report.candidates = self.candidates;
        }
    }
}
