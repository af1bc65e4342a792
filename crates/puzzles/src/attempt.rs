//! One person's way through one puzzle.

use qishe_rules::{AnyLine, Line, MoveError, each_game};
use qishe_themes::Theme;
use serde::{Deserialize, Serialize};

use crate::games::Posed;
use crate::judge::judge;
use crate::{BadTry, LONGEST_LINE, Puzzle, Ruling, Solver};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// The right moves so far, with the replies.
    played: Vec<String>,
    /// One way on from there. Empty at the end.
    expected: Vec<String>,
    /// Each wrong move, after the moves before it.
    misses: Vec<Vec<String>>,
    /// How many hints have been asked for since the last right move.
    hints: usize,
    /// The worst that has happened so far.
    mark: Mark,
}

/// How well a puzzle was solved, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = PuzzleMark))]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Clean,
    Hinted,
    /// After a wrong move.
    Missed,
    /// A move of the answer was shown, so it was not solved.
    Shown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = PuzzleHint))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Hint {
    Theme {
        theme: Theme,
    },
    /// The piece to move, or a few points of which one is right.
    Squares {
        squares: Vec<String>,
    },
    Move {
        #[serde(rename = "move")]
        mv: String,
    },
}

impl Attempt {
    /// Later ones are not kept.
    pub const MOST_MISSES: usize = 20;

    pub fn new(puzzle: &Puzzle) -> Attempt {
        let expected = puzzle.line.clone();
        Attempt { played: Vec::new(), expected, misses: Vec::new(), hints: 0, mark: Mark::Clean }
    }

    pub fn played(&self) -> &[String] {
        &self.played
    }

    pub fn misses(&self) -> &[Vec<String>] {
        &self.misses
    }

    pub(crate) fn next_move(&self) -> Option<&String> {
        self.expected.first()
    }

    pub fn mark(&self) -> Mark {
        self.mark
    }

    pub fn is_over(&self) -> bool {
        self.expected.is_empty()
    }

    /// The game as it stands.
    pub fn line(&self, puzzle: &Puzzle) -> Result<AnyLine, BadTry> {
        let mut line = puzzle.start()?;
        self.played.iter().try_for_each(|mv| line.play_unchecked(mv))?;
        Ok(line)
    }

    /// Tries a move in any notation, and returns it in coordinates. A right one is played, with the
    /// reply. Any other leaves the board as it was.
    pub fn try_move(
        &mut self,
        puzzle: &Puzzle,
        text: &str,
        solver: Solver,
    ) -> Result<(String, Ruling), BadTry> {
        if self.is_over() {
            return Err(MoveError::GameOver.into());
        }
        each_game!(&self.line(puzzle)?, line => self.try_on(puzzle, line, text, solver))
    }

    fn try_on<G: Posed>(
        &mut self,
        puzzle: &Puzzle,
        line: &Line<G>,
        text: &str,
        solver: Solver,
    ) -> Result<(String, Ruling), BadTry> {
        let mv = line.clone().try_play_text(text)?;
        let (ruling, way_on) = match self.expected.first() == Some(&mv.to_string()) {
            true => (Ruling::Right, self.expected.clone()),
            false => judge(puzzle, line, mv, solver),
        };
        match ruling {
            Ruling::Right if self.played.len() + way_on.len() > 2 * LONGEST_LINE => {
                return Ok((mv.to_string(), Ruling::Succeeds));
            }
            Ruling::Right => self.go_on(line.clone(), way_on)?,
            Ruling::Wrong { .. } => self.note_miss(mv.to_string()),
            Ruling::Succeeds | Ruling::Unclear => {}
        }
        Ok((mv.to_string(), ruling))
    }

    /// Plays `way_on` until the solver has a choice again.
    fn go_on<G: Posed>(
        &mut self,
        mut line: Line<G>,
        mut way_on: Vec<String>,
    ) -> Result<(), BadTry> {
        let (solver, mut count) = (line.position().turn(), 0);
        for mv in &way_on {
            let position = line.position();
            if count > 0 && position.turn() == solver && position.automatic_move().is_none() {
                break;
            }
            line.play_unchecked(mv.parse()?);
            count += 1;
        }
        self.played.extend(way_on.drain(..count));
        (self.expected, self.hints) = (way_on, 0);
        Ok(())
    }

    fn note_miss(&mut self, mv: String) {
        let miss = [&self.played[..], &[mv]].concat();
        if self.misses.len() < Attempt::MOST_MISSES && !self.misses.contains(&miss) {
            self.misses.push(miss);
        }
        self.mark = self.mark.max(Mark::Missed);
    }

    /// Every hint for the next move, in order. The last is the move.
    fn all_hints(&self, puzzle: &Puzzle) -> Result<Vec<Hint>, BadTry> {
        let Some(mv) = self.expected.first() else { return Ok(Vec::new()) };
        // The last theme is only the kind of puzzle, which the goal has told.
        let theme =
            puzzle.themes.first().filter(|_| puzzle.themes.len() > 1 && self.played.is_empty());
        let squares = each_game!(&self.line(puzzle)?, line => Posed::pointers(line, mv.parse()?));
        let hints = [
            theme.map(|&theme| Hint::Theme { theme }),
            (!squares.is_empty()).then_some(Hint::Squares { squares }),
            Some(Hint::Move { mv: mv.clone() }),
        ];
        Ok(hints.into_iter().flatten().collect())
    }

    /// The hints that have been given for the next move, and how many more there are.
    pub fn hints(&self, puzzle: &Puzzle) -> Result<(Vec<Hint>, usize), BadTry> {
        let mut hints = self.all_hints(puzzle)?;
        let more = hints.split_off(self.hints.min(hints.len())).len();
        Ok((hints, more))
    }

    /// Gives the first `count` hints, so that asking twice gives no more than asking once.
    pub fn give_hints(&mut self, puzzle: &Puzzle, count: usize) -> Result<(), BadTry> {
        let all = self.all_hints(puzzle)?.len();
        self.hints = self.hints.max(count.min(all));
        if self.hints > 0 {
            self.mark = self.mark.max(if self.hints == all { Mark::Shown } else { Mark::Hinted });
        }
        Ok(())
    }

    /// Plays the rest of the answer.
    pub fn give_up(&mut self) {
        if !self.is_over() {
            self.played.append(&mut self.expected);
            (self.mark, self.hints) = (Mark::Shown, 0);
        }
    }
}
