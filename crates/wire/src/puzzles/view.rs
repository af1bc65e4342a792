//! Puts a puzzle, a try at one of its moves, and a run into the words of the pages.

use qishe_puzzles::{Attempt, BadTry, Entry, Puzzle, Ruling, Run};
use qishe_table::Rating;

use super::{PuzzleView, RunItem, RunView, SolverRating, Tried};
use crate::Error;

impl From<Rating> for SolverRating {
    fn from(it: Rating) -> SolverRating {
        SolverRating {
            rating: it.rating.round() as i32,
            provisional: it.is_provisional(),
            tries: it.games,
        }
    }
}

impl PuzzleView {
    pub fn new(
        id: &str,
        puzzle: &Puzzle,
        round: u32,
        attempt: &Attempt,
    ) -> Result<PuzzleView, Error> {
        let ((hints, hints_left), id) = (attempt.hints(puzzle)?, id.to_owned());
        Ok(PuzzleView { id, round, hints, hints_left, ..PuzzleView::nameless(puzzle, attempt)? })
    }

    pub fn shipped(entry: &Entry, round: u32, attempt: &Attempt) -> Result<PuzzleView, Error> {
        let view = PuzzleView::new(&entry.id, &entry.puzzle, round, attempt)?;
        Ok(PuzzleView { rating: Some(entry.rating.into()), source: entry.source.clone(), ..view })
    }

    /// With no hints, and nothing by which it could be looked up.
    pub fn nameless(puzzle: &Puzzle, attempt: &Attempt) -> Result<PuzzleView, Error> {
        let game = puzzle.variant.game();
        Ok(PuzzleView {
            id: String::new(),
            game,
            rule: puzzle.variant.rule_name().to_owned(),
            side: game.colour(puzzle.start()?.turn()),
            goal: puzzle.goal,
            most_moves: puzzle.most_moves(),
            last: puzzle.last.clone(),
            view: attempt.line(puzzle)?.view(),
            round: 0,
            mark: attempt.mark(),
            is_over: attempt.is_over(),
            hints: Vec::new(),
            hints_left: 0,
            themes: if attempt.is_over() { puzzle.themes.clone() } else { Vec::new() },
            rating: None,
            solver_rating: None,
            rating_change: None,
            is_due: false,
            source: None,
            title: None,
            set: None,
            is_mine: false,
        })
    }
}

impl Tried {
    /// `attempt` is as it stands after `mv` was tried.
    pub fn new(
        puzzle: &Puzzle,
        attempt: &Attempt,
        mv: &str,
        ruling: Ruling,
    ) -> Result<Tried, Error> {
        let mut line = attempt.line(puzzle)?;
        let shown = match &ruling {
            Ruling::Right => Vec::new(),
            Ruling::Succeeds | Ruling::Unclear => vec![mv],
            Ruling::Wrong { refutation, .. } => {
                [mv].into_iter().chain(refutation.iter().map(String::as_str)).collect()
            }
        };
        shown.into_iter().try_for_each(|mv| line.play_unchecked(mv)).map_err(BadTry::from)?;
        Ok(Tried { view: line.view(), ruling })
    }
}

impl RunView {
    pub fn new(run: Option<&Run>, began_at: i64, best: u32, now: i64) -> Result<RunView, Error> {
        let left_ms = RunView::left_ms(began_at, now);
        let current = run.and_then(Run::current).filter(|_| left_ms > 0);
        let item = |(id, solved): &(String, bool)| RunItem { id: id.clone(), solved: *solved };
        Ok(RunView {
            began_at,
            seconds: Run::SECONDS,
            left_ms: current.map_or(0, |_| left_ms as u64),
            most_misses: Run::MISSES,
            done: run.into_iter().flat_map(Run::done).map(item).collect(),
            best,
            puzzle: current
                .map(|(entry, attempt)| PuzzleView::shipped(entry, 0, attempt))
                .transpose()?,
        })
    }

    /// This run included.
    pub fn best_so_far(&self) -> u32 {
        self.best.max(self.done.iter().filter(|it| it.solved).count() as u32)
    }

    /// Below zero once the time is up.
    pub fn left_ms(began_at: i64, now: i64) -> i64 {
        began_at + i64::from(Run::SECONDS) * 1000 - now
    }
}
