//! The turns that stand at a table, and the line of play that they make.

use qishe_rules::{AnyLine, Ply};
use serde::{Deserialize, Serialize};

use crate::{Choice, Clocks, Refusal, Seat, Table, TableCode};

/// A move, or an answer to the opening, that still stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub(crate) seat: Seat,
    pub(crate) act: Act,
    /// The step that it answered.
    pub(crate) step: u32,
    pub(crate) began: Clocks,
}

/// Its JSON is stored, in a [`Prelude`](crate::Prelude).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Act {
    Move(String),
    AutomaticMove(String),
    Choice(Choice),
    /// The number of fifth moves.
    Declaration(u8),
    /// A fifth move that is only offered.
    Fifth(String),
    /// A handicap move that gets no reply. Sides take turns in every line, so that any engine and
    /// any file can hold it: this move is no part of the line, which begins after it, at `start`.
    FreeMove {
        mv: String,
        start: String,
    },
}

impl Act {
    /// What a `move` command said, whether or not it became a move of the line.
    pub(crate) fn coordinates(&self) -> Option<&str> {
        match self {
            Act::Move(mv) | Act::AutomaticMove(mv) | Act::Fifth(mv) | Act::FreeMove { mv, .. } => {
                Some(mv)
            }
            Act::Choice(_) | Act::Declaration(_) => None,
        }
    }
}

impl Turn {
    pub(crate) fn mv(&self) -> Option<&str> {
        match &self.act {
            Act::Move(mv) | Act::AutomaticMove(mv) => Some(mv),
            _ => None,
        }
    }

    pub(crate) fn is_voluntary(&self) -> bool {
        !matches!(self.act, Act::AutomaticMove(_))
    }
}

impl Table {
    /// The position before [`Table::moves`]: that of the terms, after any [`Table::free_moves`].
    pub fn start(&self) -> &str {
        self.start_after(self.turns.len())
    }

    /// The moves that stand, in coordinates.
    pub fn moves(&self) -> impl Iterator<Item = &str> {
        self.turns.iter().filter_map(Turn::mv)
    }

    /// The handicap moves that got no reply, in coordinates and with what they did.
    pub fn free_moves(&self) -> impl Iterator<Item = (&str, Ply)> {
        self.turns.iter().enumerate().map_while(|(index, turn)| {
            let Act::FreeMove { mv, .. } = &turn.act else { return None };
            let mut line = self.line_after(index).ok()?;
            line.play_unchecked(mv).ok()?;
            Some((mv.as_str(), line.view().plies.pop()?))
        })
    }

    /// The moves on a board.
    pub fn line(&self) -> Result<&AnyLine, Refusal> {
        Ok(self.line.as_ref().ok_or(TableCode::DamagedTable)?)
    }

    /// The number of [`Table::moves`].
    pub fn plies(&self) -> usize {
        self.line.as_ref().map_or_else(|| self.moves().count(), AnyLine::plies)
    }

    pub(crate) fn line_after(&self, turns: usize) -> Result<AnyLine, Refusal> {
        let mut line = AnyLine::new(self.terms.variant, Some(self.start_after(turns)))
            .map_err(|_| TableCode::DamagedTable)?;
        for mv in self.turns.iter().take(turns).filter_map(Turn::mv) {
            line.play_unchecked(mv).map_err(|_| TableCode::DamagedTable)?;
        }
        Ok(line)
    }

    fn start_after(&self, turns: usize) -> &str {
        let starts = self.turns.iter().take(turns).map_while(|turn| match &turn.act {
            Act::FreeMove { start, .. } => Some(start),
            _ => None,
        });
        starts.last().unwrap_or(&self.terms.start)
    }
}
