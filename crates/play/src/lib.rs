//! Play at a table, for whoever hosts it: the terms of a new game, what the table shows, and what a
//! computer's seat decides. It has no runtime, files, clock or source of chance.
//!
//! Internal to Qishe: this interface may change in any release.

mod computer;
mod error;
mod handicap;
mod judge;
mod new_table;
mod player;
mod scoresheet;
mod snapshot;
mod update;
mod view;

pub use computer::{ComputerTurn, Concession, Pace, Prospects, job_for_engine};
pub use error::BadRequest;
pub use handicap::{FreeMove, HandicapView};
pub use judge::{JudgeRequest, PositionCheck};
pub use new_table::{LevelRequest, LevelWord, NewTable, SeatRequest, SeatWord};
pub use player::{Imitation, Player, RatingView};
pub use scoresheet::{judge_again, reason_in, scoresheet};
pub use snapshot::{
    ClockView, Exhibition, GameResult, PauseView, PeerView, ResultKind, SeatView, Snapshot,
    TableState, TableView, TournamentBoard,
};
pub use update::{Shown, Update};
pub use view::{Attendance, Context};

#[cfg(test)]
mod tests;
