//! What a search tells its caller.

use crate::Score;
use crate::score::DRAW;

/// Is handed the findings so far, after each iteration.
pub type Progress<'a, M> = &'a mut dyn FnMut(&Report<M>);

/// What a search found.
#[derive(Clone, Debug)]
pub struct Report<M> {
    /// The best move first, then the others that the limits ask for.
    pub candidates: Vec<Candidate<M>>,
    /// The depth of the last finished iteration.
    pub depth: u8,
    pub nodes: u64,
    /// Whether every score is that of perfect play.
    pub is_exact: bool,
}

/// A root move with its score for the side that makes it.
#[derive(Clone, Debug)]
pub struct Candidate<M> {
    pub mv: M,
    pub score: Score,
    /// The play that is expected after it, as far as the search kept it.
    pub replies: Vec<M>,
}

impl<M> Report<M> {
    /// That of the best move.
    pub fn score(&self) -> Score {
        self.candidates.first().map_or(DRAW, |best| best.score)
    }

    /// Whether `holds` of the score of each of the first `lines`.
    pub(crate) fn all_lines(&self, lines: usize, holds: impl Fn(Score) -> bool) -> bool {
        self.candidates.iter().take(lines.max(1)).all(|line| holds(line.score))
    }

    /// The report of a choice that needed no search.
    pub(crate) fn unsearched(mv: Option<M>, score: Score) -> Report<M> {
        Report {
            candidates: Vec::from_iter(mv.map(|mv| Candidate { mv, score, replies: Vec::new() })),
            depth: 0,
            nodes: 0,
            is_exact: false,
        }
    }
}
