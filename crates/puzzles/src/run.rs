//! A timed run: ever harder puzzles, until the time is up or three have been missed.

use fastrand::Rng;
use qishe_portable::choice;
use qishe_rules::{GameKind, MoveError};
use serde::{Deserialize, Serialize};

use crate::{Attempt, BadTry, Catalogue, Entry, Ruling, Solver};

/// Each puzzle comes from the next of so many equal parts of the catalogue.
const STEPS: usize = 80;
/// Longer answers are left out.
const MOST_PLIES: usize = 7;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    seed: u64,
    /// The ids of the puzzles that are behind, each with whether it was solved.
    done: Vec<(String, bool)>,
    /// The id of the one on the board.
    current: Option<(String, Attempt)>,
}

impl Run {
    pub const SECONDS: u32 = 180;
    pub const MISSES: usize = 3;

    pub fn new(game: GameKind, seed: u64) -> Run {
        let mut run = Run { seed, done: Vec::new(), current: None };
        run.deal(game);
        run
    }

    fn deal(&mut self, game: GameKind) {
        let is_short = |it: &&Entry| it.puzzle.line.len() <= MOST_PLIES;
        let short: Vec<_> = Catalogue::of(game).mined().iter().filter(is_short).collect();
        let part = short.chunks(short.len().div_ceil(STEPS).max(1)).nth(self.done.len());
        let part = part.filter(|_| self.done.len() - self.score() < Run::MISSES);
        let entry =
            part.and_then(|it| choice(&mut Rng::with_seed(self.seed ^ self.done.len() as u64), it));
        self.current = entry.map(|it| (it.id.clone(), Attempt::new(&it.puzzle)));
    }

    pub fn done(&self) -> &[(String, bool)] {
        &self.done
    }

    pub fn score(&self) -> usize {
        self.done.iter().filter(|(_, is_solved)| *is_solved).count()
    }

    /// `None` at the end. The time is the caller's to keep.
    pub fn current(&self) -> Option<(&'static Entry, &Attempt)> {
        let (id, attempt) = self.current.as_ref()?;
        Some((Catalogue::find(id)?, attempt))
    }

    /// As [`Attempt::try_move`], with the attempt as it then stands. After its last move, or a wrong one,
    /// the next puzzle is dealt.
    pub fn try_move(
        &mut self,
        text: &str,
        solver: Solver,
    ) -> Result<(String, Ruling, Attempt), BadTry> {
        let (entry, attempt) = self.current().ok_or(MoveError::GameOver)?;
        let mut attempt = attempt.clone();
        let (mv, ruling) = attempt.try_move(&entry.puzzle, text, solver)?;
        if attempt.is_over() || matches!(ruling, Ruling::Wrong { .. }) {
            self.done.push((entry.id.clone(), attempt.is_over()));
            self.deal(entry.puzzle.variant.game());
        } else {
            self.current = Some((entry.id.clone(), attempt.clone()));
        }
        Ok((mv, ruling, attempt))
    }
}
