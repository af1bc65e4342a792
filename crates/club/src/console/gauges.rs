//! The metrics that are read when they are asked for, and so cost nothing in between.

use metrics::gauge;
use qishe_table::Status;

use crate::console::Console;

const STATUSES: [(Status, &str); 4] = [
    (Status::Waiting, "waiting"),
    (Status::Playing, "playing"),
    (Status::Paused, "paused"),
    (Status::Over, "over"),
];

impl Console {
    pub fn read_gauges(&self) {
        let loaded: Vec<_> = self.tables.index.lock().cards().map(|card| card.status).collect();
        for (status, label) in STATUSES {
            let count = loaded.iter().filter(|&&it| it == status).count();
            gauge!("qishe_tables_loaded", "status" => label).set(count as f64);
        }
        gauge!("qishe_people_online").set(self.accounts.online.lock().people().count() as f64);
        gauge!("qishe_searches_waiting").set(self.workers.searches.backlog() as f64);
        if self.cluster.node.is_some() {
            gauge!("qishe_nodes").set(self.cluster.nodes() as f64);
            gauge!("qishe_tables_held").set(self.tables.own_tables().len() as f64);
        }
        gauge!("qishe_uptime_seconds").set(self.started.elapsed());
        if let Some(memory) = memory_stats::memory_stats() {
            gauge!("process_resident_memory_bytes").set(memory.physical_mem as f64);
        }
    }
}
