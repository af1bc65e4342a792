//! Reviews and mistakes as they are stored. What pages are sent may change, and this may not.

use qishe_play::JudgeRequest;
use qishe_rules::gomoku::Fouls;
use qishe_rules::{Colour, GameKind};
use qishe_study::{Grade, Hindsight, LineStep, MoveReview, Odds, Review, Why, Worth};
use qishe_table::RecordId;
use serde::de::Error as _;
use serde::{Deserialize, Serialize};

use crate::study::wire::ReviewMethod;
use crate::text::json;

/// A position in which someone went wrong.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredMistake {
    pub(super) record: RecordId,
    /// The game before the move.
    pub(super) line: StoredLine,
    pub(super) position: String,
    pub(super) review: StoredMove,
    /// See [`settled_at`](super::fair_play::settled_at).
    pub(super) settled_at: Option<i64>,
}

/// A mistake's id is a hash of this, so not even the order of its fields may change.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct StoredLine {
    pub(super) game: GameKind,
    pub(super) rule: Option<String>,
    pub(super) fouls: Option<Fouls>,
    pub(super) position: Option<String>,
    pub(super) moves: Vec<String>,
}

/// The fields are those of a [`MoveReview`].
#[derive(Serialize, Deserialize)]
pub(super) struct StoredMove {
    side: Colour,
    played: LineStep,
    grade: Grade,
    worth: Worth,
    best_worth: Worth,
    chances: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    odds: Option<Odds>,
    loss: Option<u8>,
    best: Vec<LineStep>,
    answer: Vec<LineStep>,
    why: Vec<Why>,
}

impl StoredMistake {
    pub(super) const VERSION: u32 = 1;

    pub(super) fn read(version: u32, body: &str) -> serde_json::Result<StoredMistake> {
        match version {
            1 => serde_json::from_str(body),
            _ => Err(serde_json::Error::custom(format!("its version, {version}, is unknown"))),
        }
    }
}

/// The reviews of the main line `of`. Any move may change the verdict on those before it.
#[derive(Serialize, Deserialize)]
struct StoredReviews {
    of: Vec<String>,
    reviews: Vec<StoredReview>,
}

#[derive(Serialize, Deserialize)]
struct StoredReview {
    network: String,
    deep: bool,
    engine: Option<String>,
    moves: Vec<StoredMove>,
    hindsight: Option<Hindsight>,
}

/// One for each method, the latest last.
pub(super) type Reviews = Vec<(ReviewMethod, Review)>;

/// None, if they are of another line than `of`.
pub(super) fn read_reviews(body: &str, of: &[String]) -> serde_json::Result<Reviews> {
    let StoredReviews { of: line, reviews } = serde_json::from_str(body)?;
    let read = |StoredReview { network, deep, engine, moves, hindsight }| {
        let moves = moves.into_iter().map(Into::into).collect();
        (ReviewMethod { network, deep, engine }, Review { moves, hindsight })
    };
    Ok(reviews.into_iter().filter(|_| line == of).map(read).collect())
}

pub(super) fn write_reviews(reviews: Reviews, of: Vec<String>) -> String {
    let stored = |(ReviewMethod { network, deep, engine }, Review { moves, hindsight })| {
        let moves = moves.into_iter().map(Into::into).collect();
        StoredReview { network, deep, engine, moves, hindsight }
    };
    json(&StoredReviews { of, reviews: reviews.into_iter().map(stored).collect() })
}

impl From<StoredLine> for JudgeRequest {
    fn from(StoredLine { game, rule, fouls, position, moves }: StoredLine) -> JudgeRequest {
        JudgeRequest { game, rule, fouls, position, moves }
    }
}

impl From<MoveReview> for StoredMove {
    fn from(review: MoveReview) -> StoredMove {
        let MoveReview {
            side,
            played,
            grade,
            worth,
            best_worth,
            chances,
            odds,
            loss,
            best,
            answer,
            why,
        } = review;
        StoredMove {
            side,
            played,
            grade,
            worth,
            best_worth,
            chances,
            odds,
            loss,
            best,
            answer,
            why,
        }
    }
}

impl From<StoredMove> for MoveReview {
    fn from(stored: StoredMove) -> MoveReview {
        let StoredMove {
            side,
            played,
            grade,
            worth,
            best_worth,
            chances,
            odds,
            loss,
            best,
            answer,
            why,
        } = stored;
        MoveReview {
            side,
            played,
            grade,
            worth,
            best_worth,
            chances,
            odds,
            loss,
            best,
            answer,
            why,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{StoredMistake, json};

    const VERSION_1: &str = concat!(
        r#"{"record":"3hvm5ar1rbqwn3","line":{"game":"gomoku","rule":"freestyle","fouls":null,"#,
        r#""position":null,"moves":["h8"]},"position":"","review":{"side":"white","played":"#,
        r#"{"move":"a1","notation":null},"grade":"blunder","worth":{"kind":"forced","wins":false,"#,
        r#""plies":4},"best_worth":{"kind":"estimate","score":-40},"chances":0,"loss":45,"best":"#,
        r#"[],"answer":[],"why":[{"kind":"allows_win","by":"fours","moves":2}]},"settled_at":0}"#,
    );

    #[test]
    fn a_mistake_stored_in_version_1_loses_nothing_and_another_version_is_not_taken_for_it() {
        assert_eq!(json(&StoredMistake::read(1, VERSION_1).unwrap()), VERSION_1);
        assert!(StoredMistake::read(2, VERSION_1).is_err());
    }
}
