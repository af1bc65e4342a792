//! A tournament as a state machine: entries, rounds, results and what its arbiters do.
//!
//! As at a table, [`decide`] turns a command into events and changes nothing, and
//! [`Tournament::apply`] takes events that are stored and never judges again. [`advance`] decides
//! what nobody has to ask for. The caller opens the tables that [`Tournament::open_tables`] lists,
//! and reports their ends. Time and chance come in as [`Circumstances`].
//!
//! Internal to Qishe: this interface may change in any release.

mod apply;
mod command;
mod decide;
mod event;
mod export;
mod form;
mod plan;
mod refusal;
mod results;
mod round;
mod scoring;
pub mod sheet;
mod tables;
mod text;
mod tournament;
mod verdict;
pub mod view;

pub use command::{Command, NewBoard, NewEntrant, NewResult, NewRound, NewTournament, SeenBoard};
pub use decide::{Actor, Circumstances, advance, create, decide, impasse};
pub use event::{Entrant, EntrantId, Entry, Event, GameRef, Identity, Moves, Note};
pub use export::ExportedGame;
pub use form::{Access, PlanForm, SystemKind};
pub use plan::{Plan, System};
pub use refusal::{Refusal, TournamentCode};
pub use results::{GameKey, Rescoring};
pub use sheet::Language;
pub use tournament::{Status, Tournament};
pub use verdict::{Score, Verdict};
