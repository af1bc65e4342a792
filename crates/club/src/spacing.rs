//! When a missed puzzle, a mistake or a position of a repertoire comes back.

use qishe_puzzles::days_until_due;
use qishe_store::{Due, now_ms};

const HOUR_MS: i64 = 60 * 60 * 1000;
/// So that what was missed one evening is back the next afternoon.
const EARLY_HOURS: i64 = 6;

/// A repertoire is never learned for good, so the last of these repeats.
const DAYS_BETWEEN_DRILLS: [i64; 7] = [1, 3, 7, 16, 35, 80, 180];

fn in_days(days: i64) -> i64 {
    now_ms() + (24 * days - EARLY_HOURS) * HOUR_MS
}

fn with_streak(streak: u32) -> Due {
    Due { at: days_until_due(streak).map(|days| in_days(days.into())), streak }
}

pub(crate) fn has_come(due: Due) -> bool {
    due.at.is_some_and(|at| at <= now_ms())
}

pub(crate) fn after_a_miss() -> Due {
    with_streak(0)
}

/// A solve before its time shows nothing, and changes nothing.
pub(crate) fn after_a_solve(due: Due) -> Due {
    if has_come(due) { with_streak(due.streak + 1) } else { due }
}

/// The same for a position of a repertoire.
pub(crate) fn after_a_recall(due: Due) -> Due {
    let days = DAYS_BETWEEN_DRILLS[(due.streak as usize).min(DAYS_BETWEEN_DRILLS.len() - 1)];
    if has_come(due) { Due { at: Some(in_days(days)), streak: due.streak + 1 } } else { due }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_solved_on_time_stays_away_ever_longer_and_at_last_for_good() {
        let hours =
            |due: Due| due.at.map(|at| (at - now_ms() + HOUR_MS / 2) / HOUR_MS + EARLY_HOURS);
        let mut due = after_a_miss();
        assert_eq!(after_a_solve(due), due);
        let mut days = Vec::new();
        while let Some(hours) = hours(due) {
            days.push(hours / 24);
            due = after_a_solve(Due { at: Some(0), ..due });
        }
        assert_eq!(days, [1, 3, 7, 16, 35]);
    }
}
