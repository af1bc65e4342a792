//! The review of a game: each move beside the best one, and what it cost.
//!
//! It goes from the last move to the first. A move is worth what the review has found of the position
//! after it, so proofs carry backwards, and only the other moves are searched.

mod comments;
mod grade;
mod judgement;
mod sentences;
mod verdict;
mod why;

use std::collections::VecDeque;

use qishe_records::Record;
use qishe_rules::{AnyLine, Colour, Line, MoveError, each_game};
use serde::{Deserialize, Serialize};

pub use comments::{Language, annotate};
pub use grade::{Grade, accuracy};
pub use why::{Threat, Why, WinKind};

use self::judgement::Judgement;
use crate::best_line::{ScoredLine, best_line};
use crate::games::Studied;
use crate::variation::{extended, going_on};
use crate::{Analyst, Curve, LineStep, Odds, Worth};

/// What the solver may spend on a defence before a move is marked,
const SOLVER_NODES: u64 = 100_000;
/// and in a position that was set up, where it is likely to be a problem.
const PROBLEM_NODES: u64 = 4_000_000;
/// For a move that is tried in place of a mistake.
const ATTEMPT_NODES: u64 = 500_000;

/// The moves of an ending that was set up share the nodes of this many moves of a game.
const STUDY_EFFORT: u64 = 40;

/// Of a line that is not forced, so many plies are carried to the move before.
const MOST_GUESSES: usize = 16;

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
    /// The same as win, draw and loss. A mistake that an earlier release kept has none.
    pub odds: Option<Odds>,
    /// How much of those chances the move cost. None for a move that was not a free choice.
    pub loss: Option<u8>,
    /// The best move, and if there is a `why` the play that follows it.
    pub best: Vec<LineStep>,
    /// If there is a `why`, the play that follows `played`.
    pub answer: Vec<LineStep>,
    pub why: Vec<Why>,
}

impl MoveReview {
    /// Whether it is a sound sacrifice or an only move.
    pub fn is_brilliant(&self) -> bool {
        self.why.iter().any(|why| matches!(why, Why::Sacrifice { .. } | Why::OnlyMove))
    }

    /// Whether `attempt`, made in place of this move after `line`, is as good as the best. What this review
    /// said of its own two moves stands, whatever a new search makes of them, short of a proof.
    pub fn is_mended_by(&self, line: &AnyLine, attempt: &MoveReview) -> bool {
        let curve = each_game!(line, line => Curve::of(line.position()));
        let is_as_good = attempt.grade.max(Grade::of(curve, attempt.worth, self.best_worth).0);
        let is_new = attempt.played != self.played
            || attempt.worth.wins_in().is_some() && self.worth.wins_in().is_none();
        self.best.first() == Some(&attempt.played) || (is_new && is_as_good == Grade::Good)
    }
}

/// A review as far as it has come.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// The last moves of the game, in their order.
    pub moves: VecDeque<MoveReview>,
    /// Of the position before those.
    pub hindsight: Option<Hindsight>,
}

/// The best play from a position, in the light of the moves that followed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hindsight {
    worth: Worth,
    moves: Vec<String>,
}

/// The main line of a record, ready to be reviewed in one piece or several.
pub struct Reviewer {
    game: AnyLine,
    /// How many plies an opening rule governs. They aim at balance, and are not judged.
    opening: usize,
}

impl Reviewer {
    /// Rises when a stored review would no longer be read, or would now come out otherwise.
    pub const VERSION: u32 = 3;

    pub fn new(record: &Record) -> Reviewer {
        Reviewer { game: record.main_line(), opening: opening_plies(record) }
    }

    /// The whole review.
    pub fn finish(&self, analyst: Analyst) -> Vec<MoveReview> {
        let mut review = Review::default();
        self.go_on(&mut review, analyst, &mut |_| ());
        review.moves.into()
    }

    /// Adds earlier and earlier moves to `review`, and tells `hear` after each, until the `analyst`
    /// must stop. A move is judged alike whichever piece it falls in.
    pub fn go_on(&self, review: &mut Review, analyst: Analyst, hear: &mut dyn FnMut(&Review)) {
        each_game!(&self.game, game => self.walk(game, review, analyst, hear));
    }

    fn walk<G: Studied>(
        &self,
        game: &Line<G>,
        review: &mut Review,
        analyst: Analyst,
        hear: &mut dyn FnMut(&Review),
    ) {
        let is_set_up = game.start().is_set_up();
        let is_study = is_set_up && game.start().is_ending();
        let effort = if is_study { STUDY_EFFORT / game.moves().len().max(1) as u64 } else { 1 };
        let analyst = analyst.trying_harder(effort);
        let left = game.moves().len().saturating_sub(review.moves.len());
        for (ply, (line, mv)) in lines_of(game, left).into_iter().enumerate().rev() {
            let after = match &review.hindsight {
                Some(Hindsight { worth, moves }) => {
                    let moves = moves.iter().map_while(|mv| mv.parse().ok()).collect();
                    ScoredLine { worth: *worth, moves }
                }
                None => best_line(&extended(&line, &[mv]), G::REVIEW_NODES, analyst),
            };
            let (is_free, solver_nodes) =
                (ply >= self.opening, solver_nodes(is_set_up, ply, review));
            let is_key = is_set_up && ply == 0;
            let judgement =
                Judgement { line: &line, mv, after, is_free, is_key, solver_nodes, analyst };
            let (judged, ScoredLine { worth, moves }) = judgement.verdict().review(mv);
            if analyst.must_stop() {
                return;
            }
            let is_sure = worth == Worth::WIPE_OUT || G::is_exact(&line, analyst.knowledge);
            let worth = if is_sure { worth } else { worth.roughly() };
            let moves =
                moves.iter().take(if worth.is_estimate() { MOST_GUESSES } else { usize::MAX });
            // A stone that aims at balance says nothing of the best play before it.
            review.hindsight = is_free
                .then(|| Hindsight { worth, moves: moves.map(|it| it.to_string()).collect() });
            review.moves.push_front(judged);
            hear(review);
        }
    }
}

/// The solver's nodes were spent in vain on each `later` move that is marked, so each halves them,
/// except for a problem's key.
fn solver_nodes(is_set_up: bool, ply: usize, later: &Review) -> u64 {
    let marks = later.moves.iter().filter(|it| ply > 0 && it.grade > Grade::Good);
    let most = if is_set_up { PROBLEM_NODES } else { SOLVER_NODES };
    marks.fold(most, |nodes, _| nodes / 2).max(SOLVER_NODES)
}

/// The first `plies` moves of `game`, each with the line that leads to it.
fn lines_of<G: Studied>(game: &Line<G>, plies: usize) -> Vec<(Line<G>, G::Move)> {
    let mut line = Line::new(game.rule(), game.start().clone());
    let step = |&mv| {
        let next = going_on(extended(&line, &[mv]));
        (std::mem::replace(&mut line, next), mv)
    };
    game.moves()[..plies].iter().map(step).collect()
}

/// Judges a move, in any notation, that is tried at the end of `line`, as a review would have.
pub fn judge_attempt(
    line: &AnyLine,
    text: &str,
    analyst: Analyst,
) -> Result<MoveReview, MoveError> {
    fn judge<G: Studied>(
        line: &Line<G>,
        text: &str,
        analyst: Analyst,
    ) -> Result<MoveReview, MoveError> {
        let mut next = line.clone();
        let mv = next.try_play_text(text)?;
        let after = best_line(&next, G::REVIEW_NODES, analyst);
        let (is_free, is_key, solver_nodes) = (true, false, ATTEMPT_NODES);
        Ok(Judgement { line, mv, after, is_free, is_key, solver_nodes, analyst }
            .verdict()
            .review(mv)
            .0)
    }
    each_game!(line, line => judge(&going_on(line.clone()), text, analyst))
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
