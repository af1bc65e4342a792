//! Commands that have reached the club and are on their way to their table. A command is timed from
//! its arrival, and no flag falls while one that came in time is still on its way.

use std::sync::Arc;

use foldhash::HashMap;
use parking_lot::Mutex;
use qishe_table::TableId;
use smallvec::SmallVec;
use tokio::time::Instant;

use crate::tables::Tables;

#[derive(Default)]
pub(crate) struct Arrivals(Mutex<HashMap<TableId, SmallVec<[Instant; 1]>>>);

/// To be made as soon as a command has been read, and kept until it has been answered.
pub struct Arrival {
    tables: Arc<Tables>,
    pub(super) table: TableId,
    pub(super) at: Instant,
}

impl Arrivals {
    pub(super) fn earliest(&self, table: TableId) -> Option<Instant> {
        self.0.lock().get(&table)?.iter().min().copied()
    }
}

impl Tables {
    pub fn note_arrival(self: &Arc<Self>, table: TableId) -> Arrival {
        let at = Instant::now();
        self.arrivals.0.lock().entry(table).or_default().push(at);
        Arrival { tables: self.clone(), table, at }
    }
}

impl Drop for Arrival {
    fn drop(&mut self) {
        let mut arrivals = self.tables.arrivals.0.lock();
        let Some(times) = arrivals.get_mut(&self.table) else { return };
        if let Some(own) = times.iter().position(|&at| at == self.at) {
            times.swap_remove(own);
        }
        if times.is_empty() {
            arrivals.remove(&self.table);
        }
    }
}
