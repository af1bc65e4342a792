//! The time that an engine has taken, less any during which we were not running ourselves.

use std::time::{Duration, Instant};

/// The longest that the watch may go unread.
pub(super) const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// A gap this long between readings means that the program or the machine was suspended.
const SUSPENSION: Duration = Duration::from_millis(500);

pub(super) struct Stopwatch {
    last_read: Instant,
    elapsed: Duration,
}

impl Stopwatch {
    pub(super) fn start() -> Stopwatch {
        Stopwatch { last_read: Instant::now(), elapsed: Duration::ZERO }
    }

    pub(super) fn read(&mut self) -> Duration {
        let now = Instant::now();
        let gap = now - std::mem::replace(&mut self.last_read, now);
        if gap < SUSPENSION {
            self.elapsed += gap;
        }
        self.elapsed
    }
}
