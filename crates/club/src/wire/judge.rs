//! Judging a line of play that belongs to no table.

use qishe_rules::gomoku::Fouls;
use qishe_rules::{AnyLine, BadPosition, GameKind, Variant, View};
use qishe_table::Refusal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{ClubCode, Error};

const MOST_MOVES: usize = 2_000;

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
    pub(crate) fn variant(&self) -> Result<Variant, Error> {
        Ok(Variant::new(self.game, self.rule.as_deref(), self.fouls)?)
    }

    pub(crate) fn require_short_enough(&self) -> Result<(), Error> {
        match self.moves.len() {
            ..=MOST_MOVES => Ok(()),
            _ => Err(ClubCode::TooLong.because(format!("a line has at most {MOST_MOVES} plies"))),
        }
    }

    /// Judges the start alone.
    pub fn check_position(&self) -> Result<PositionCheck, Error> {
        let line = AnyLine::new(self.variant()?, self.position.as_deref());
        Ok(PositionCheck { view: line.as_ref().ok().map(AnyLine::view), flaw: line.err() })
    }

    /// The view after the moves, or the first move that cannot be made.
    pub fn judge(&self) -> Result<View, Error> {
        self.require_short_enough()?;
        let mut line = AnyLine::new(self.variant()?, self.position.as_deref())?;
        for (number, text) in (1..).zip(&self.moves) {
            line.try_play(text).map_err(|cause| Error {
                message: format!("move {number}, {text:?}: {cause}"),
                ..Refusal::from(cause).into()
            })?;
        }
        Ok(line.view())
    }
}
