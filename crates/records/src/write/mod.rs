//! Writing: each format says what of a record it cannot hold.

mod dhtmlxq;
mod format;
mod ggf;
mod lists;
mod loss;
mod pgn;
mod sgf;
mod xqf;

use qishe_rules::GameKind;
use serde::{Deserialize, Serialize};
use thiserror::Error;

pub use self::format::{Format, UnknownFormat};
pub use self::loss::Loss;
use self::loss::Losses;
use self::pgn::Notation;
use crate::json::JsonRecord;
use crate::{Record, pgn_marks};

/// Why a record cannot be written in a format at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[serde(tag = "code", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says it")]
pub enum WriteError {
    #[error("{format} is not a format for {game}")]
    OtherGame { format: Format, game: GameKind },
    #[error("{format} cannot hold this start position")]
    Start { format: Format },
}

/// A record in some format.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exported {
    /// The file. Every format but XQF is UTF-8 text that ends in a line end.
    pub bytes: Vec<u8>,
    /// What the format could not hold.
    pub losses: Vec<Loss>,
}

impl Record {
    /// Writes the record in `format`.
    pub fn write(&self, format: Format) -> Result<Exported, WriteError> {
        if !format.serves(self.game()) {
            return Err(WriteError::OtherGame { format, game: self.game() });
        }
        let mut losses = Losses { record: self, found: Vec::new() };
        let bytes = match format {
            Format::Json => json(self),
            Format::Xqf => xqf::write(self, &mut losses),
            Format::Pgn => pgn::write(self, Notation::Chinese, &mut losses).into(),
            Format::PgnWxf => pgn::write(self, Notation::Wxf, &mut losses).into(),
            Format::PgnIccs => pgn::write(self, Notation::Iccs, &mut losses).into(),
            Format::PgnAlgebraic => pgn::write(self, Notation::Algebraic, &mut losses).into(),
            Format::PgnVietnamese => pgn::write(self, Notation::Vietnamese, &mut losses).into(),
            Format::Dhtmlxq => dhtmlxq::write(self, &mut losses).into(),
            Format::Sgf => sgf::write(self).into(),
            Format::Ggf => ggf::write(self, &mut losses).into(),
            Format::Psq => {
                lists::psq(self, &mut losses).ok_or(WriteError::Start { format })?.into()
            }
            Format::Moves => lists::moves(self, false, &mut losses).into(),
            Format::Transcript => lists::moves(self, true, &mut losses).into(),
        };
        let is_held = |mark| match format.extension() {
            "json" | "sgf" => true,
            "pgn" => pgn_marks::holds(mark),
            _ => false,
        };
        losses.add_if(!self.tree.all_marks().all(|(_, mark)| is_held(mark)), Loss::Marks);
        losses.found.sort();
        Ok(Exported { bytes, losses: losses.found })
    }
}

fn json(record: &Record) -> Vec<u8> {
    let mut line = Vec::with_capacity(1024);
    serde_json::to_writer(&mut line, &JsonRecord::of(record))
        .expect("the form has only text for keys");
    line.push(b'\n');
    line
}
