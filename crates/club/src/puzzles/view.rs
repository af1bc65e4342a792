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
    found: &Found,
    StoredTry { round, attempt, .. }: &StoredTry,
) -> Result<PuzzleView, Error> {
    let Found { id, puzzle, origin } = found;
    let (game, (hints, hints_left)) = (puzzle.variant.game(), attempt.hints(puzzle)?);
    let (entry, own) = match origin {
        Origin::Shipped(entry) => (Some(entry), None),
        Origin::Own(own) => (None, Some(own)),
    };
    Ok(PuzzleView {
        id: id.clone(),
        game,
        rule: puzzle.variant.rule_name().to_owned(),
        side: game.colour(puzzle.start()?.turn()),
        goal: puzzle.goal,
        most_moves: puzzle.most_moves(),
        last: puzzle.last.clone(),
        view: attempt.line(puzzle)?.view(),
        round: *round,
        mark: attempt.mark(),
        is_over: attempt.is_over(),
        hints,
        hints_left,
        themes: if attempt.is_over() { puzzle.themes.clone() } else { Vec::new() },
        rating: entry.map(|it| it.rating.into()),
        solver_rating: None,
        rating_change: None,
        is_due: false,
        source: entry.and_then(|it| it.source.clone()),
        title: own.map(|it| it.title.clone()).filter(|it| !it.is_empty()),
        set: own.and_then(|it| it.set),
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
