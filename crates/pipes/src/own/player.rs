//! Whoever chooses the moves behind a protocol: the book, a level, or the engine at full strength.

use std::sync::Arc;
use std::time::Duration;

use qishe_bots::{Answer, Job, LEVELS, Style, Task};
use qishe_engine::{
    Candidate, Clock, Engine, Knowledge, Limits, Progress, Resources, Searcher, book_move,
};
use qishe_rules::{Line, Variant};

use super::Strength;
use super::random::fresh_seed;

/// A level seldom needs the time that it has. When it does, it spends this part of what is left.
const LEVELS_SHARE: u32 = 25;

pub(super) struct Player<G: Engine> {
    pub(super) level: Option<u8>,
    style: Option<Arc<Style>>,
    pub(super) knowledge: Knowledge,
    resources: Resources,
    /// Made when it is first needed, so that the program starts at once.
    searcher: Option<Searcher<G>>,
    seed: u64,
}

/// What a [`Player`] came up with.
pub(super) enum Choice<M> {
    Searched(Candidate<M>),
    /// From the book or a level, which give no score.
    Picked(M),
}

impl<G: Engine> Player<G> {
    pub(super) fn new(Strength { level, style, knowledge }: Strength) -> Player<G> {
        Player {
            level,
            style,
            knowledge,
            resources: Resources::default(),
            searcher: None,
            seed: fresh_seed(),
        }
    }

    pub(super) fn change_resources(&mut self, change: impl FnOnce(&mut Resources)) {
        let before = self.resources;
        change(&mut self.resources);
        self.searcher.take_if(|_| self.resources != before);
    }

    pub(super) fn new_game(&mut self) {
        self.searcher.iter_mut().for_each(Searcher::new_game);
        self.seed = fresh_seed();
    }

    /// Does now what would otherwise be done on the clock.
    pub(super) fn get_ready(&mut self) -> &mut Searcher<G> {
        self.searcher.get_or_insert_with(|| Searcher::new(&self.knowledge, self.resources))
    }

    fn level_in_force(&self) -> Option<u8> {
        self.level.or(self.style.as_ref().map(|_| *LEVELS.end()))
    }

    pub(super) fn look_up(&self, line: &Line<G>, among: &[G::Move]) -> Option<Choice<G::Move>> {
        let mv = book_move(line, self.seed).filter(|_| self.level_in_force().is_none());
        mv.filter(|mv| among.contains(mv)).map(Choice::Picked)
    }

    /// One of `among`, unless there are none.
    pub(super) fn choose(
        &mut self,
        (variant, line): (Variant, &Line<G>),
        among: &[G::Move],
        limits: Limits<'_>,
        progress: Progress<'_, G::Move>,
    ) -> Option<Choice<G::Move>> {
        let &first = among.first()?;
        let Some(level) = self.level_in_force() else {
            let report = self.get_ready().search(line, among, limits, progress);
            // Its last word has the whole node count, and may be of an unfinished iteration.
            progress(&report);
            return report.candidates.into_iter().next().map(Choice::Searched);
        };
        let texts = |moves: &[G::Move]| moves.iter().map(ToString::to_string).collect();
        let (start, task) = (line.start().to_string(), Task::Move { among: texts(among) });
        let (moves, style) = (texts(line.moves()), self.style.clone());
        let job = Job { variant, start, moves, level, style, seed: self.seed, task };
        let deadline = levels_time(limits.clock);
        let must_stop = || (limits.must_stop)() || (limits.elapsed)() >= deadline;
        let chosen = match qishe_bots::think(&self.knowledge, &job, &must_stop) {
            Ok(Answer::Move(text)) => text.parse().ok(),
            _ => None,
        };
        Some(Choice::Picked(chosen.unwrap_or(first)))
    }
}

fn levels_time(clock: Clock) -> Duration {
    let share = clock.remaining.map(|left| left.saturating_sub(clock.overhead) / LEVELS_SHARE);
    let per_move = clock.per_move.map(|limit| limit.saturating_sub(clock.overhead));
    share.into_iter().chain(per_move).min().unwrap_or(Duration::MAX)
}
