//! A table as a state machine: seats, openings, clocks, offers and results.
//!
//! [`decide`] turns a command into events or a refusal, and changes nothing. [`Table::apply`]
//! takes events that are already stored, cannot fail, and never judges again, so that a later fix
//! to a rule cannot alter a stored game. Time comes in as a [`Moment`].
//!
//! Internal to Qishe: this interface may change in any release.

mod apply;
mod clock;
mod command;
mod computer;
mod decide;
mod ending;
mod engine;
mod event;
mod handicap;
mod id;
mod moment;
mod offer;
mod opening;
mod peer;
mod pool;
mod prelude;
mod rating;
mod refusal;
mod seat;
mod table;
mod tags;
mod terms;
mod tournament;
mod turn;

pub use clock::{Clocks, TimeControl};
pub use command::{Actor, Claim, Command, SystemCommand};
pub use computer::{ADAPTIVE_LEVELS, BadStyleId, StyleId, imitation_of};
pub use decide::{MOST_EVENTS, MOST_PLIES, decide, notice, open};
pub use ending::Ending;
pub use engine::{BadEngineName, EngineFault, EngineName};
pub use event::{Event, Opened};
pub use handicap::Handicap;
pub use id::{
    BadId, ClassId, CollectionId, HomeworkId, PageId, PuzzleId, PuzzleSetId, RecordId, TableId,
    TournamentId, UserId,
};
pub use moment::{MAX_LAG_REFUND_MS, Moment, RESTART_GRACE_MS};
pub use offer::{Offer, OfferKind};
pub use opening::{Choice, Opening, Phase, Stage};
pub use pool::Pool;
pub use prelude::{Annotations, Prelude};
pub use rating::Rating;
pub use refusal::{Refusal, TableCode};
pub use seat::{BySeat, Holder, Seat};
pub use table::{PauseCause, Sequel, State, Status, Table};
pub use terms::{BadTerms, ClassGame, SLOWEST_PACE_MS, Terms};
pub use tournament::{Directions, TournamentGame};
