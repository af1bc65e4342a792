//! Someone's latest try at a puzzle. Clubs and devices store its JSON.

use qishe_puzzles::{Attempt, Mark, Puzzle, Solver};
use serde::{Deserialize, Serialize};

use super::{PuzzleAction, Tried};
use crate::{Error, derived};

const DIGEST_BYTES: usize = 4;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct StoredTry {
    /// How often it has been begun again.
    pub round: u32,
    /// A digest of the position and the answer that it is a try at.
    of: String,
    pub attempt: Attempt,
}

impl StoredTry {
    pub fn new(puzzle: &Puzzle, round: u32, attempt: Attempt) -> StoredTry {
        let digest: [u8; DIGEST_BYTES] = derived(&(&puzzle.position, &puzzle.line));
        StoredTry { round, of: hex::encode(digest), attempt }
    }

    pub fn fresh(puzzle: &Puzzle, round: u32) -> StoredTry {
        StoredTry::new(puzzle, round, Attempt::new(puzzle))
    }

    /// It begins afresh if a release has mirrored the puzzle or mended its answer.
    pub fn resumed(stored: Option<StoredTry>, puzzle: &Puzzle) -> StoredTry {
        let fresh = StoredTry::fresh(puzzle, stored.as_ref().map_or(0, |it| it.round + 1));
        stored.filter(|it| it.of == fresh.of).unwrap_or(fresh)
    }

    /// Returns the ruling, if that was a move.
    pub fn act(
        &mut self,
        puzzle: &Puzzle,
        action: &PuzzleAction,
        solver: Solver,
    ) -> Result<Option<Tried>, Error> {
        match action {
            PuzzleAction::Move { mv } => {
                let (mv, ruling) = self.attempt.try_move(puzzle, mv, solver)?;
                return Tried::new(puzzle, &self.attempt, &mv, ruling).map(Some);
            }
            &PuzzleAction::Hints { count } => self.attempt.give_hints(puzzle, count)?,
            PuzzleAction::GiveUp => self.attempt.give_up(),
            // Beginning again must not wipe out a hint that nothing has recorded yet.
            PuzzleAction::Again
                if !self.attempt.is_over() && self.attempt.mark() < Mark::Missed => {}
            PuzzleAction::Again => *self = StoredTry::fresh(puzzle, self.round + 1),
        }
        Ok(None)
    }
}
