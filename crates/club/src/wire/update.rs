//! What has changed at a table, for a client that has the snapshot before it.

use qishe_rules::{Latest, Verdict};
use qishe_table::{Seat, TableId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{ClockView, TableState};

/// Internal. `moves` and `plies` are added to the snapshot's, and the other fields replace its own.
/// Only the one who is to act is told the legal moves.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Update {
    pub id: TableId,
    /// The `seq` of the snapshot that it changes.
    pub follows: u32,
    pub seq: u32,
    pub step: u32,
    pub to_act: Option<Seat>,
    #[schema(min_items = 2, max_items = 2)]
    pub clocks: Option<[ClockView; 2]>,
    pub elapsed_ms: u64,
    pub watchers: u32,
    /// Only if more has changed than the fields beside it.
    pub state: Option<Box<TableState>>,
    pub outcome: Option<Verdict>,
    #[serde(flatten)]
    pub latest: Latest,
}

impl Update {
    pub(crate) fn new(
        before: TableState,
        now: &TableState,
        outcome: Option<Verdict>,
        latest: Latest,
    ) -> Update {
        let TableState { id, seq, step, to_act, clocks, elapsed_ms, watchers, .. } = *now;
        let follows = before.seq;
        let updated = TableState { seq, step, to_act, clocks, elapsed_ms, watchers, ..before };
        let state = (updated != *now).then(|| Box::new(now.clone()));
        Update {
            id,
            follows,
            seq,
            step,
            to_act,
            clocks,
            elapsed_ms,
            watchers,
            state,
            outcome,
            latest,
        }
    }
}
