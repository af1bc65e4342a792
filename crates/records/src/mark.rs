//! Labels and marks that a record draws on its board.

use serde::{Deserialize, Serialize};

use crate::board::{Board, Move};
use crate::characters::tidy_line;

/// What a [`Mark`] looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's name says it")]
pub enum MarkShape {
    Label,
    Triangle,
    Square,
    Circle,
    Cross,
    Arrow,
    Line,
}

/// A label or a mark on the board, shown with one position.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = RecordMark))]
#[non_exhaustive]
pub struct Mark {
    /// What it looks like.
    pub shape: MarkShape,
    /// Its point, such as `h8`.
    pub at: String,
    /// Where an arrow or a line ends.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schema(nullable = false))]
    pub to: Option<String>,
    /// What a label says.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schema(nullable = false))]
    pub text: Option<String>,
}

impl Mark {
    pub(crate) fn new(shape: MarkShape, at: impl ToString) -> Mark {
        Mark { shape, at: at.to_string(), to: None, text: None }
    }

    pub(crate) fn label(at: Move, text: &str) -> Mark {
        Mark { text: Some(text.to_owned()), ..Mark::new(MarkShape::Label, at) }
    }

    /// The mark in its one spelling, if it lies on `board` and has what its shape needs.
    pub(crate) fn checked(&self, board: &Board) -> Option<Mark> {
        let mut mark = Mark::new(self.shape, board.point_name(&self.at)?);
        match self.shape {
            MarkShape::Label => {
                mark.text = Some(tidy_line(self.text.as_ref()?));
                mark.text.as_ref().filter(|text| !text.is_empty())?;
            }
            MarkShape::Arrow | MarkShape::Line => {
                mark.to = Some(board.point_name(self.to.as_ref()?)?);
                mark.to.as_ref().filter(|&to| *to != mark.at)?;
            }
            _ => {}
        }
        Some(mark)
    }
}
