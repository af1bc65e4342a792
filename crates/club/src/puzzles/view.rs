//! Puts a puzzle, and a try at one of its moves, into the words of the pages.

use qishe_puzzles::{Attempt, BadTry, Puzzle, Ruling};
use qishe_store::Rating;

use super::stored::StoredTry;
use super::wire::{PuzzleView, SolverRating, Tried};
use super::{Found, Origin};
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

/// All that needs no store.
pub(super) fn puzzle(
    Found { id, puzzle, origin }: &Found,
    StoredTry { round, attempt, .. }: &StoredTry,
) -> Result<PuzzleView, Error> {
    let (hints, hints_left) = attempt.hints(puzzle)?;
    let view = PuzzleView {
        id: id.clone(),
        round: *round,
        hints,
        hints_left,
        ..nameless(puzzle, attempt)?
    };
    Ok(match origin {
        Origin::Shipped(it) => {
            PuzzleView { rating: Some(it.rating.into()), source: it.source.clone(), ..view }
        }
        Origin::Own(it) => PuzzleView {
            title: Some(it.title.clone()).filter(|it| !it.is_empty()),
            set: it.set,
            ..view
        },
    })
}

/// With no hints, and nothing by which it could be looked up.
pub(crate) fn nameless(puzzle: &Puzzle, attempt: &Attempt) -> Result<PuzzleView, Error> {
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

/// `attempt` is as it stands after `mv` was tried.
pub(super) fn tried(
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
