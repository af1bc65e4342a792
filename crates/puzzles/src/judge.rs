//! The verdict on one try. What the composer found stands, and a short search adds the rest.

use qishe_rules::{BadPosition, Line, MoveError};
use serde::Serialize;
use thiserror::Error;

use crate::games::Posed;
use crate::solver::{Best, DECIDED, Finding, extended, texts};
use crate::{Goal, Puzzle, Solver, Standing};

/// Of a refutation that is only an estimate, the rest is guesswork.
const PLIES_OF_AN_ESTIMATE: usize = 3;
const MOST_PLIES_SHOWN: usize = 11;
const EFFORT_ON_A_DEFENCE: u64 = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = TryRuling))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Ruling {
    Right,
    /// It wins too, or holds, but not as was asked. It is taken back, and costs nothing.
    Succeeds,
    /// It was shown neither to succeed nor to fail. It is taken back, and costs nothing.
    Unclear,
    Wrong {
        consequence: Consequence,
        /// The play that follows the move.
        refutation: Vec<String>,
    },
}

/// What a wrong move leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Consequence {
    Loss,
    Draw,
    /// The game goes on, and the chance has gone.
    Escape,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum BadTry {
    #[error(transparent)]
    Move(#[from] MoveError),
    /// Of a puzzle that is damaged.
    #[error(transparent)]
    Position(#[from] BadPosition),
}

/// The ruling on the legal move `mv` at the end of `line`, which began at the puzzle's position. With a
/// right move comes the line that it begins.
pub(crate) fn judge<G: Posed>(
    puzzle: &Puzzle,
    line: &Line<G>,
    mv: G::Move,
    solver: Solver,
) -> (Ruling, Vec<String>) {
    let (ply, text) = (line.moves().len(), mv.to_string());
    if let Some(end) = extended(line, &[mv]).outcome() {
        let consequence = match end.winner {
            Some(winner) if winner == line.position().turn() => return (Ruling::Right, vec![text]),
            None if puzzle.goal.is_to_hold() => return (Ruling::Right, vec![text]),
            Some(_) => Consequence::Loss,
            None => Consequence::Draw,
        };
        return (Ruling::Wrong { consequence, refutation: Vec::new() }, Vec::new());
    }
    let is_on_line = puzzle.line.starts_with(&texts(line.moves())) && !puzzle.goal.is_exact();
    let mut others = puzzle.others.iter().filter(|_| is_on_line);
    if let Some(other) = others.find(|it| it.ply == ply && it.line.first() == Some(&text)) {
        return (other.standing.into(), other.line.clone());
    }
    let is_settled = is_on_line && !puzzle.unsettled.contains(&ply);
    let Some(found) = solver.best(line, &[mv]) else { return (Ruling::Unclear, Vec::new()) };
    if is_settled && found.score < DECIDED {
        // The composer has seen a failed defence lose, which the refutation is to show.
        let longer = (puzzle.goal.is_to_hold() && !found.is_sure())
            .then(|| solver.with_effort(EFFORT_ON_A_DEFENCE).best(line, &[mv]));
        return (wrong(line, &longer.flatten().unwrap_or(found), puzzle.goal), Vec::new());
    }
    match solver.weigh(line, found, puzzle.goal, puzzle.plies_left(ply)) {
        Finding::Stands(standing, moves) => (standing.into(), texts(&moves)),
        Finding::Fails(found) if found.is_sure() => (wrong(line, &found, puzzle.goal), Vec::new()),
        Finding::Fails(_) => (Ruling::Unclear, Vec::new()),
    }
}

fn wrong<G: Posed>(line: &Line<G>, found: &Best<G::Move>, goal: Goal) -> Ruling {
    let consequence = match found.score {
        score if score <= -DECIDED || goal.is_to_hold() => Consequence::Loss,
        0 if found.is_exact => Consequence::Draw,
        _ => Consequence::Escape,
    };
    let plies = if found.is_sure() { MOST_PLIES_SHOWN } else { PLIES_OF_AN_ESTIMATE };
    let mut end = line.clone();
    let legal = found.line.iter().take_while(|&&mv| end.try_play(mv).is_ok());
    let refutation = legal.skip(1).take(plies).map(ToString::to_string).collect();
    Ruling::Wrong { consequence, refutation }
}

impl From<Standing> for Ruling {
    fn from(standing: Standing) -> Ruling {
        match standing {
            Standing::Meets => Ruling::Right,
            Standing::Succeeds => Ruling::Succeeds,
            Standing::Unclear => Ruling::Unclear,
        }
    }
}
