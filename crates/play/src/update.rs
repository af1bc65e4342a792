//! What has changed at a table, for a client that has the snapshot before it.

use qishe_rules::{AnyLine, Latest, Verdict};
use qishe_table::{Phase, Seat, Table, TableId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::view::{hide_marks, verdict};
use crate::{ClockView, TableState};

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

/// A table as it was shown to everyone at it.
pub struct Shown {
    pub state: TableState,
    pub plies: usize,
}

impl Shown {
    /// All that has changed by the time of `now`, unless that takes a whole snapshot.
    pub fn update_to(self, now: &Shown, table: &Table, line: &AnyLine) -> Option<Update> {
        let steps = now.state.step.checked_sub(self.state.step)?;
        let people = |it: &Shown| it.state.seats.each_ref().map(|seat| seat.user);
        let has_only_grown = self.plies + steps as usize == now.plies;
        if !has_only_grown || people(&self) != people(now) || now.state.phase != Phase::Play {
            return None;
        }
        let mut latest = line.latest(self.plies, now.state.to_act.is_some());
        hide_marks(&now.state, &mut latest.marks);
        let TableState { id, seq, step, to_act, clocks, elapsed_ms, watchers, .. } = now.state;
        let follows = self.state.seq;
        let updated = TableState { seq, step, to_act, clocks, elapsed_ms, watchers, ..self.state };
        let state = (updated != now.state).then(|| Box::new(now.state.clone()));
        let outcome = verdict(table);
        Some(Update {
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
        })
    }
}

impl Update {
    /// They are most of it, and only the one who is to act needs them.
    pub fn drop_legal_moves(&mut self) {
        (self.latest.plain, self.latest.legal) = Default::default();
    }
}
