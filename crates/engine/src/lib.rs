//! The best move: a search and an evaluation for each game, under shared limits.
//!
//! Internal to Qishe: this interface may change in any release.

mod book;
mod clock;
mod deepening;
pub mod gomoku;
mod knowledge;
mod limits;
mod network_file;
pub mod othello;
mod report;
mod root;
mod score;
#[cfg(target_feature = "simd128")]
mod simd128;
mod solution;
mod threads;
mod transposition;
mod tree;
mod tuning;
mod vector;
pub mod xiangqi;

pub use book::{Book, Tally, book_move};
pub use clock::Clock;
pub use knowledge::{BUILT_IN_BOOK, BUILT_IN_NETWORKS, BUILT_IN_TABLEBASE, Knowledge};
pub use limits::Limits;
pub use network_file::{BadNetwork, NetworkFile};
pub use report::{Candidate, Progress, Report};
pub use root::{Engine, Resources, Searcher, search};
pub use score::{Score, WIN, is_decisive, is_tablebase_win};
pub use solution::{Solution, Status};
pub use threads::search_thread;
pub use tuning::Constant;
