//! Game records of Xiangqi, Gomoku/Renju and Othello, and the file formats that players use.
//!
//! A [`Record`] is one game with its variations and comments. A [`Reader`] finds a file's game,
//! format and encoding from its content, and [`Record::write`] writes any [`Format`]. The crate
//! takes and gives bytes: it opens no files and reads no clock.
//!
//! What is documented here stays supported. Hidden items and the `schema` feature are internal to
//! Qishe.
//!
//! ```
//! use qishe_records::{Format, NodeId, Reader};
//!
//! let mut games = Reader::new().read_all("pasted", "1. 炮二平五 马８进７".as_bytes());
//! let mut record = games.remove(0)?.record;
//! assert_eq!(record.moves(), ["h2e2", "h9g7"]);
//!
//! let variation = record.add_moves(NodeId(1), ["炮8平5"])?;
//! record.set_comment(variation, "顺炮")?;
//! let pgn = String::from_utf8(record.write(Format::PgnWxf)?.bytes)?;
//! assert!(pgn.contains("1. C2=5 H8+7 ( 1... C8=5 {顺炮} ) *"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod board;
mod characters;
mod conventions;
mod date;
mod json;
mod layout;
mod mark;
mod pgn_marks;
mod player;
mod problem;
mod read;
mod record;
mod size;
mod tags;
mod tree;
mod vietnamese;
mod write;

pub use mark::{Mark, MarkShape};
#[doc(hidden)]
pub use player::text_key;
pub use player::{player_key, romanised_key};
pub use problem::{Cause, Problem};
pub use read::{Imported, Limits, Reader};
pub use record::{EditError, NodeId, Record};
pub use size::{MOST_MOVES, MOST_PLIES, MOST_TAGS};
pub use tags::GameResult;
pub use write::{Exported, Format, Loss, UnknownFormat, WriteError};
