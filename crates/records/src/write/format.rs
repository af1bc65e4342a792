//! The formats that can be written, and their names.

use std::fmt;
use std::str::FromStr;

use qishe_rules::{ByGame, GameKind};
use serde::{Deserialize, Serialize};
use thiserror::Error;

/// A format that records can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = RecordFormat))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Format {
    /// One line a game. It holds everything, for every game.
    Json,
    /// PGN: Xiangqi in Chinese notation, and Othello.
    Pgn,
    /// Xiangqi PGN in WXF notation.
    PgnWxf,
    /// Xiangqi PGN in ICCS coordinates.
    PgnIccs,
    /// Xiangqi PGN in algebraic notation, with ranks from 0.
    PgnAlgebraic,
    /// Xiangqi PGN in Vietnamese notation.
    PgnVietnamese,
    /// XQF version 10, for Xiangqi.
    Xqf,
    /// DhtmlXQ, for Xiangqi.
    Dhtmlxq,
    /// SGF, for Gomoku and Othello.
    Sgf,
    /// PSQ, for Gomoku.
    Psq,
    /// GGF, for Othello.
    Ggf,
    /// One line a game: the moves with spaces between them. For every game.
    Moves,
    /// One line a game: Othello moves run together, without passes.
    Transcript,
}

impl Format {
    /// Every format.
    pub const ALL: &[Format] = &[
        Format::Json,
        Format::Pgn,
        Format::PgnWxf,
        Format::PgnIccs,
        Format::PgnAlgebraic,
        Format::PgnVietnamese,
        Format::Xqf,
        Format::Dhtmlxq,
        Format::Sgf,
        Format::Psq,
        Format::Ggf,
        Format::Moves,
        Format::Transcript,
    ];

    /// The name used in commands and routes.
    pub const fn name(self) -> &'static str {
        match self {
            Format::Json => "json",
            Format::Pgn => "pgn",
            Format::PgnWxf => "pgn-wxf",
            Format::PgnIccs => "pgn-iccs",
            Format::PgnAlgebraic => "pgn-algebraic",
            Format::PgnVietnamese => "pgn-vietnamese",
            Format::Xqf => "xqf",
            Format::Dhtmlxq => "dhtmlxq",
            Format::Sgf => "sgf",
            Format::Psq => "psq",
            Format::Ggf => "ggf",
            Format::Moves => "moves",
            Format::Transcript => "transcript",
        }
    }

    /// The usual ending of a file's name, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Format::PgnWxf | Format::PgnIccs | Format::PgnAlgebraic | Format::PgnVietnamese => {
                "pgn"
            }
            Format::Dhtmlxq | Format::Moves | Format::Transcript => "txt",
            _ => self.name(),
        }
    }

    /// Whether it is a format of `game`.
    pub fn serves(self, game: GameKind) -> bool {
        const OWN_FORMATS: ByGame<&[Format]> = ByGame {
            xiangqi: &[
                Format::Pgn,
                Format::PgnWxf,
                Format::PgnIccs,
                Format::PgnAlgebraic,
                Format::PgnVietnamese,
                Format::Xqf,
                Format::Dhtmlxq,
            ],
            gomoku: &[Format::Sgf, Format::Psq],
            othello: &[Format::Pgn, Format::Sgf, Format::Ggf, Format::Transcript],
        };
        matches!(self, Format::Json | Format::Moves) || OWN_FORMATS[game].contains(&self)
    }

    /// Whether it holds a record's `Title`.
    pub const fn holds_titles(self) -> bool {
        !matches!(self, Format::Psq | Format::Ggf | Format::Moves | Format::Transcript)
    }

    /// Whether games written one after another make a file that other programs read.
    pub const fn holds_many(self) -> bool {
        !matches!(self, Format::Xqf | Format::Psq)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A name that is no [`Format`]'s.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("unknown format {0:?}: choose {all}", all = Format::ALL.iter().map(|it| it.name()).collect::<Vec<_>>().join(", "))]
pub struct UnknownFormat(String);

impl FromStr for Format {
    type Err = UnknownFormat;

    /// A notation's name alone, such as `wxf`, means PGN in that notation.
    fn from_str(name: &str) -> Result<Format, UnknownFormat> {
        let lower = name.to_ascii_lowercase();
        let wanted = if matches!(&*lower, "chinese" | "pgn-chinese") { "pgn" } else { &lower };
        let is_it = |format: &&Format| {
            format.name() == wanted || format.name().strip_prefix("pgn-") == Some(wanted)
        };
        Format::ALL.iter().find(is_it).copied().ok_or_else(|| UnknownFormat(name.to_owned()))
    }
}
