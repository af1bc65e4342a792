//! The review of a game: each move beside the best one, and what it cost.
//!
//! Every position gets one search, which serves both the move before it and the move after. A move
//! that then seems to cost something is judged again, more carefully.

mod comments;
mod grade;
mod judgement;
mod why;

use std::ops::Range;

use qishe_records::Record;
use qishe_rules::{AnyLine, Colour, GameKind, Line, MoveError, each_game};
use serde::{Deserialize, Serialize};

pub use comments::{Language, annotate};
pub use grade::{Grade, accuracy};
pub use why::{Why, WinKind};

use self::judgement::Judgement;
use crate::best_line::best_line;
use crate::games::Studied;
use crate::variation::{extended, going_on};
use crate::{LineStep, MustStop, Worth};

/// One move, judged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct MoveReview {
    pub side: Colour,
    pub played: LineStep,
    pub grade: Grade,
    /// To the mover, after the move.
    pub worth: Worth,
    /// To the mover, after the best move.
    pub best_worth: Worth,
    /// The mover's, after the move, from 0 to 100.
    pub chances: u8,
    /// How much of those chances the move cost. None for a move that was not a free choice.
    pub loss: Option<u8>,
    /// The best move, and if `played` is marked the play that follows it.
    pub best: Vec<LineStep>,
    /// If `played` is marked, the play that follows it.
    pub answer: Vec<LineStep>,
    pub why: Vec<Why>,
}

impl MoveReview {
    /// Whether `attempt`, made in place of this move, is as good as the best. What this review
    /// said of its own two moves stands, whatever a new search makes of them.
    pub fn is_mended_by(&self, game: GameKind, attempt: &MoveReview) -> bool {
        let is_as_good = attempt.grade.max(Grade::of(game, attempt.worth, self.best_worth).0);
        self.best.first() == Some(&attempt.played)
            || (attempt.played != self.played && is_as_good == Grade::Good)
    }
}

/// The main line of a record, ready to be reviewed in one piece or several.
pub struct Reviewer {
    game: AnyLine,
    /// How many plies an opening rule governs. They aim at balance, and are not judged.
    opening: usize,
}

impl Reviewer {
    /// Rises when a stored review would no longer be read, or would now come out otherwise.
    pub const VERSION: u32 = 1;

    pub fn new(record: &Record) -> Reviewer {
        Reviewer { game: record.main_line(), opening: opening_plies(record) }
    }

    pub fn plies(&self) -> usize {
        self.game.plies()
    }

    /// Tells `hear` of each move in `plies`, in order, until `must_stop` says yes. A move is judged
    /// alike whichever piece it falls in.
    pub fn review(
        &self,
        plies: Range<usize>,
        must_stop: MustStop,
        hear: &mut dyn FnMut(MoveReview),
    ) {
        each_game!(&self.game, game => self.walk(game, plies, must_stop, hear));
    }

    fn walk<G: Studied>(
        &self,
        game: &Line<G>,
        plies: Range<usize>,
        must_stop: MustStop,
        hear: &mut dyn FnMut(MoveReview),
    ) {
        let mut line = Line::new(game.rule(), game.start().clone());
        let mut known = None;
        for (ply, &mv) in game.moves().iter().enumerate().take(plies.end) {
            let mut next = extended(&line, &[mv]);
            if ply + 1 < game.moves().len() {
                next = going_on(next);
            }
            if ply >= plies.start {
                let best =
                    known.take().unwrap_or_else(|| best_line(&line, G::REVIEW_NODES, must_stop));
                let played =
                    known.insert(best_line(&next, G::REVIEW_NODES, must_stop)).preceded_by(mv);
                let judgement = Judgement { line: &line, played, best, must_stop };
                let review = judgement.review(mv, ply >= self.opening);
                if must_stop() {
                    return;
                }
                hear(review);
            }
            line = next;
        }
    }
}

/// Judges a move, in any notation, that is tried at the end of `line`, as a review would have.
pub fn judge_attempt(
    line: &AnyLine,
    text: &str,
    must_stop: MustStop,
) -> Result<MoveReview, MoveError> {
    fn judge<G: Studied>(
        line: &Line<G>,
        text: &str,
        must_stop: MustStop,
    ) -> Result<MoveReview, MoveError> {
        let mut next = line.clone();
        let mv = next.try_play_text(text)?;
        let [best, after] = [line, &next].map(|line| best_line(line, G::REVIEW_NODES, must_stop));
        Ok(Judgement { line, played: after.preceded_by(mv), best, must_stop }.review(mv, true))
    }
    each_game!(line, line => judge(&going_on(line.clone()), text, must_stop))
}

fn opening_plies(record: &Record) -> usize {
    let rule = record.tag("OpeningRule").unwrap_or_default().to_lowercase();
    let adds_two = record.tag("Swap").is_some_and(|choices| choices.contains("adds two"));
    let offers_fifths =
        ["taraguchi", "soos", "yamaguchi", "rif"].iter().any(|it| rule.contains(it));
    match rule.as_str() {
        _ if offers_fifths || adds_two => 5,
        "swap" | "swap2" => 3,
        "centre" => 2,
        _ => 0,
    }
}
