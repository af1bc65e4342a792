//! One club on several nodes, with a PostgreSQL and a NATS of the test's own.

mod cable;
mod classes;
mod computers;
mod faults;
mod postgres;
mod scripts;
mod study;
mod together;

use std::thread::sleep;
use std::time::{Duration, Instant};

use qishe_load::{Nats, Postgres, are_services_installed, signal};
use serde_json::{Value, json};

use crate::club::{Caller, Club, Reply};

struct Services {
    nats: Nats,
    postgres: Postgres,
}

impl Services {
    /// `None` if the test is to be skipped.
    fn start() -> Option<Services> {
        are_services_installed().then(|| Services {
            nats: Nats::start().unwrap(),
            postgres: Postgres::start(&std::env::temp_dir(), false).unwrap(),
        })
    }

    fn node(&self) -> Club {
        self.node_on(&self.postgres.url())
    }

    fn node_on(&self, database: &str) -> Club {
        let nats = self.nats.url();
        Club::configured(&format!("database = '{database}'\nnats = '{nats}'\nlog.level = 'debug'"))
    }

    /// All at once, as a deployment would start them.
    fn nodes<const N: usize>(&self) -> [Club; N] {
        std::thread::scope(|scope| {
            [(); N].map(|()| scope.spawn(|| self.node())).map(|node| node.join().unwrap())
        })
    }

    fn assert_no_password_in(&self, text: &str) {
        let is_there = |password: &&String| text.contains(*password);
        assert_eq!(
            [&self.nats.password, &self.postgres.password].iter().copied().find(is_there),
            None
        );
    }
}

/// Asks again for as long as the club says that it is unavailable.
#[track_caller]
fn insist(ask: impl Fn() -> Reply) -> Value {
    let began = Instant::now();
    loop {
        match ask() {
            reply if reply.status == 503 && began.elapsed() < Duration::from_secs(90) => {}
            reply => return reply.ok(),
        }
        sleep(Duration::from_millis(50));
    }
}

impl Club {
    fn insist_on_move(&self, who: &Caller, table: &str, mv: &str, step: u32) -> Value {
        insist(|| self.send(who, table, json!({"type": "move", "move": mv, "step": step})))
    }

    /// As a service manager would, and waits until it has gone.
    fn stop(&mut self) {
        signal(&self.process, "TERM").unwrap();
        assert!(self.process.wait().unwrap().success());
    }

    /// A counter that has not yet counted is not listed.
    fn metric(&self, admin: &Caller, name: &str) -> f64 {
        let metrics = insist(|| self.get(admin, "/api/v1/metrics"));
        let mut lines = metrics.as_str().unwrap().lines();
        let value = lines.find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
        value.map_or(0.0, |value| value.parse().unwrap())
    }
}
