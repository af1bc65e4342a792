//! The wall clock, as the database keeps it, and the club's calendar.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{SystemTime, UNIX_EPOCH};

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

pub(crate) const DAY_MS: i64 = 24 * 60 * 60 * 1000;

static ZONE: OnceLock<TimeZone> = OnceLock::new();
static LAST: AtomicI64 = AtomicI64::new(0);

fn now_micros() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_micros() as i64)
}

/// Milliseconds since 1970.
pub fn now_ms() -> i64 {
    now_micros() / 1000
}

/// Puts `zone` in place of the machine's, for this whole process. Only the first call counts.
pub fn set_time_zone(zone: TimeZone) {
    ZONE.get_or_init(|| zone);
}

/// `YYYY-MM-DD`, in the club's time zone.
pub fn today() -> String {
    date_at(now_ms())
}

/// The same for a time in milliseconds since 1970.
pub fn date_at(ms: i64) -> String {
    date(ms).to_string()
}

/// Today, counted in days from 1970.
pub fn day_number() -> u64 {
    date(now_ms()).duration_since(Date::constant(1970, 1, 1)).as_hours().unsigned_abs() / 24
}

fn date(ms: i64) -> Date {
    let zone = ZONE.get().cloned().unwrap_or_else(TimeZone::system);
    zone.to_datetime(Timestamp::from_millisecond(ms).unwrap_or_default()).date()
}

/// Makes every later [`unique_micros`] more than `id`, which is from a node whose clock may be ahead.
pub fn come_after(id: i64) {
    LAST.fetch_max(id.saturating_add(1), Ordering::Relaxed);
}

/// Microseconds since 1970, and more than the last time: an id that is also a time and an order.
pub fn unique_micros() -> i64 {
    LAST.fetch_max(now_micros(), Ordering::Relaxed);
    LAST.fetch_add(1, Ordering::Relaxed)
}
