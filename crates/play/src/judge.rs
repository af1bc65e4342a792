//! Judging a line of play that belongs to no table.

use qishe_records::Record;
use qishe_rules::gomoku::Fouls;
use qishe_rules::{AnyLine, BadPosition, GameKind, Variant, View};
use qishe_table::Refusal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::BadRequest;

pub(crate) const MOST_MOVES: usize = 2_000;

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct JudgeRequest {
    pub game: GameKind,
    /// Xiangqi: `wxf` or `capture`. Gomoku: `freestyle`, `standard`, `renju` or `caro`.
    pub rule: Option<String>,
    pub fouls: Option<Fouls>,
    /// The start, if it is not the usual one.
    pub position: Option<String>,
    /// In any of the game's notations.
    #[serde(default)]
    #[schema(default = json!([]))]
    pub moves: Vec<String>,
}

/// What the board editor is told: what is wrong with a position, or else its view.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct PositionCheck {
    pub flaw: Option<BadPosition>,
    pub view: Option<View>,
}

impl JudgeRequest {
    /// The main line of `record`.
    pub fn of(record: &Record) -> JudgeRequest {
        JudgeRequest {
            game: record.game(),
            rule: Some(record.variant().rule_name().to_owned()),
            fouls: record.variant().fouls(),
            position: Some(record.start()),
            moves: record.moves(),
        }
    }

    pub fn variant(&self) -> Result<Variant, BadRequest> {
        Ok(Variant::new(self.game, self.rule.as_deref(), self.fouls)?)
    }

    fn require_short_enough(&self) -> Result<(), BadRequest> {
        if self.moves.len() <= MOST_MOVES { Ok(()) } else { Err(BadRequest::TooLong) }
    }

    /// The line as a record, which may go on where a game at a table would have ended.
    pub fn record(&self) -> Result<Record, BadRequest> {
        self.require_short_enough()?;
        Ok(Record::new(self.variant()?, self.position.as_deref(), &self.moves)?)
    }

    /// Judges the start alone.
    pub fn check_position(&self) -> Result<PositionCheck, BadRequest> {
        let line = AnyLine::new(self.variant()?, self.position.as_deref());
        Ok(PositionCheck { view: line.as_ref().ok().map(AnyLine::view), flaw: line.err() })
    }

    /// The view after the moves, or the first move that cannot be made.
    pub fn judge(&self) -> Result<View, BadRequest> {
        Ok(self.played()?.view())
    }

    pub(crate) fn played(&self) -> Result<AnyLine, BadRequest> {
        self.require_short_enough()?;
        let mut line = AnyLine::new(self.variant()?, self.position.as_deref())?;
        for (number, text) in (1..).zip(&self.moves) {
            line.try_play(text).map_err(|cause| BadRequest::Refused {
                message: format!("move {number}, {text:?}: {cause}"),
                refusal: Refusal::from(cause),
            })?;
        }
        Ok(line)
    }
}
