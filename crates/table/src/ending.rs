//! How a table's game ended, by seat.

use qishe_rules::Reason;
use serde::{Deserialize, Serialize};

use crate::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Ending {
    Win {
        seat: Seat,
        reason: Reason,
    },
    Draw {
        reason: Reason,
    },
    /// It does not count, by agreement or on the admin's word.
    Void,
    /// Called off before both had moved, or while one was kept out.
    Aborted,
    /// A tournament's game to which one player never came, or neither did.
    Forfeit {
        winner: Option<Seat>,
    },
}
