//! When a missed puzzle, a mistake or a position of a repertoire comes back, by the club's clock.

use qishe_store::{Due, now_ms};

/// A repertoire is never learned for good, so the last of these repeats.
const DAYS_BETWEEN_DRILLS: [i64; 7] = [1, 3, 7, 16, 35, 80, 180];

pub(crate) fn has_come(due: Due) -> bool {
    due.has_come(now_ms())
}

pub(crate) fn after_a_miss() -> Due {
    Due::after_a_miss(now_ms())
}

pub(crate) fn after_a_solve(due: Due) -> Due {
    due.after_a_solve(now_ms())
}

/// The same for a position of a repertoire.
pub(crate) fn after_a_recall(due: Due) -> Due {
    let days = DAYS_BETWEEN_DRILLS[(due.streak as usize).min(DAYS_BETWEEN_DRILLS.len() - 1)];
    if has_come(due) { Due::in_days(Some(days), due.streak + 1, now_ms()) } else { due }
}
