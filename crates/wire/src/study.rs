//! Analysis, reviews and mistakes, as pages ask for them and hear of them.

use qishe_play::{JudgeRequest, TableView};
use qishe_records::{Format, Record};
use qishe_rules::{Board, Colour, GameKind, Side};
use qishe_study::{
    Analysis, Grade, Inquiry, Language, LineStep, MoveReview, Review, Variation, accuracy,
};
use qishe_table::{Phase, RecordId, Status, UserId};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{ClubCode, Error};

const MOST_PLIES_REVIEWED: usize = 1_000;

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct AnalysisRequest {
    pub line: JudgeRequest,
    /// An outside engine, in place of the club's own.
    pub engine: Option<String>,
    /// From 1 to 5, and otherwise 3.
    pub lines: Option<usize>,
    /// The club's own engine goes on until the connection ends, or someone else is waiting.
    #[serde(default)]
    pub endless: bool,
    /// For the other side, as if the side to move had passed. In check there are no lines.
    #[serde(default)]
    pub threat: bool,
}

#[derive(Clone, Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ReviewRequest {
    /// Without this, a deep review is given only if one has been finished.
    #[serde(default)]
    pub deep: bool,
    /// An outside engine, for a deep review.
    pub engine: Option<String>,
}

/// How a review was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct ReviewMethod {
    /// The start of the hash of the club's own network.
    pub network: String,
    pub deep: bool,
    pub engine: Option<String>,
}

/// One line of the answer to a request that takes a search. It ends with `done` or `failed`.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum StudyNews {
    /// Replaces the last.
    Analysis {
        analysis: Analysis,
    },
    /// The moves of a review that come just before those sent so far, and each side's accuracy
    /// so far, first mover first.
    Reviewed {
        moves: Vec<MoveReview>,
        #[schema(min_items = 2, max_items = 2)]
        accuracy: [Option<u8>; 2],
        method: ReviewMethod,
    },
    /// How a position stands for its side to move.
    Glance {
        turn: Colour,
        best: Variation,
    },
    Hint {
        step: LineStep,
    },
    Attempted {
        solved: bool,
        review: Box<MoveReview>,
    },
    Guessed {
        /// Whether it is the game's move.
        same: bool,
        /// Out of 3.
        points: u8,
        guessed: Box<MoveReview>,
        /// The game's move, judged in the same way.
        played: Box<MoveReview>,
    },
    /// After five quiet seconds.
    Heartbeat,
    Done,
    Failed {
        error: Error,
    },
}

#[derive(Clone, Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ReviewedExport {
    pub format: Option<Format>,
    #[serde(default)]
    pub language: Language,
}

/// A position to try again. It does not give the answer away.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct MistakeCard {
    pub id: String,
    pub solved: bool,
    /// Microseconds since 1970.
    pub added: i64,
    /// It may have been changed or deleted since.
    pub record: RecordId,
    /// The game before the move.
    pub line: JudgeRequest,
    /// With the position before the move as its `start`.
    pub board: Board,
    pub side: Colour,
    pub played: LineStep,
    pub grade: Grade,
}

#[derive(Clone, Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct MistakeQuery {
    /// Just this one.
    pub id: Option<String>,
    #[serde(default)]
    pub solved: bool,
    /// The `added` of the last one on the page before.
    pub before: Option<i64>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct MistakePage {
    pub mistakes: Vec<MistakeCard>,
    /// The ids of those on this page that are damaged. They can only be dropped.
    pub unreadable: Vec<String>,
    /// How many of each the whole list has.
    pub open: u32,
    pub solved: u32,
}

/// A marked move of a record that has been reviewed.
#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct NewMistake {
    pub record: RecordId,
    /// Counted from 1.
    pub ply: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct MistakeName {
    pub id: String,
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct Attempt {
    pub id: String,
    /// In any notation.
    #[serde(rename = "move")]
    pub mv: String,
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct Guess {
    pub record: RecordId,
    /// How many moves of its main line have been made.
    pub plies: usize,
    #[serde(rename = "move")]
    pub mv: String,
}

impl From<Result<(), Error>> for StudyNews {
    fn from(outcome: Result<(), Error>) -> StudyNews {
        outcome.map_or_else(|error| StudyNews::Failed { error }, |()| StudyNews::Done)
    }
}

impl StudyNews {
    /// Tells of the `count` earliest moves that `review` has come to.
    pub fn reviewed(
        game: GameKind,
        review: &Review,
        count: usize,
        method: &ReviewMethod,
    ) -> StudyNews {
        let accuracy = Side::ALL.map(|side| accuracy(&review.moves, game.colour(side)));
        let moves = review.moves.iter().take(count).cloned().collect();
        StudyNews::Reviewed { moves, accuracy, method: method.clone() }
    }
}

impl AnalysisRequest {
    pub fn inquiry(&self) -> Result<Inquiry, Error> {
        let lines = self.lines.unwrap_or(Inquiry::USUAL.lines);
        if !(1..=Inquiry::MOST_LINES).contains(&lines) {
            let why = format!("an analysis has from 1 to {} lines", Inquiry::MOST_LINES);
            return Err(ClubCode::BadRequest.because(why));
        }
        Ok(Inquiry { lines, is_endless: self.endless })
    }
}

/// The game at a table, if `user` is to move there against the computer.
pub fn line_to_hint_at(view: &TableView, user: UserId) -> Result<JudgeRequest, Error> {
    let (state, board) = (&view.state, &view.board);
    let has_computer = state.seats.iter().any(|it| it.level.is_some() || it.engine.is_some());
    let is_to_move = state.mover() == Some(user) && state.phase == Phase::Play;
    if !(has_computer && is_to_move && state.status == Status::Playing) {
        return Err(ClubCode::NoHint.into());
    }
    Ok(JudgeRequest {
        game: state.game,
        rule: Some(state.rule.clone()),
        fouls: state.fouls,
        position: Some(board.start.clone()),
        moves: board.moves.clone(),
    })
}

/// As much of a record as is reviewed: its main line, and the tags that tell its opening.
pub fn to_review(whole: &Record) -> Result<Record, Error> {
    if whole.moves().len() > MOST_PLIES_REVIEWED {
        let why = format!("a game of more than {MOST_PLIES_REVIEWED} moves is not reviewed");
        return Err(ClubCode::TooLong.because(why));
    }
    let mut line = Record::new(whole.variant(), Some(&whole.start()), whole.moves())?;
    for name in ["OpeningRule", "Swap"] {
        line.set_tag(name, whole.tag(name).unwrap_or_default());
    }
    Ok(line)
}
