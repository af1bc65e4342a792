//! When what was missed comes back.

use serde::{Deserialize, Serialize};

const HOUR_MS: i64 = 60 * 60 * 1000;
/// So that what was missed one evening is back the next afternoon.
const EARLY_HOURS: i64 = 6;

/// After a miss, and after each clean solve in a row that follows it.
const DAYS: [u32; 5] = [1, 3, 7, 16, 35];

/// `None` once it has been solved cleanly so often that it need not come back.
pub fn days_until_due(streak: u32) -> Option<u32> {
    DAYS.get(streak as usize).copied()
}

/// When something comes back. All times are milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Due {
    pub at: Option<i64>,
    /// How often in a row it has been solved on coming back.
    pub streak: u32,
}

impl Due {
    pub fn in_days(days: Option<i64>, streak: u32, now: i64) -> Due {
        Due { at: days.map(|days| now + (24 * days - EARLY_HOURS) * HOUR_MS), streak }
    }

    fn with_streak(streak: u32, now: i64) -> Due {
        Due::in_days(days_until_due(streak).map(i64::from), streak, now)
    }

    pub fn has_come(self, now: i64) -> bool {
        self.at.is_some_and(|at| at <= now)
    }

    pub fn after_a_miss(now: i64) -> Due {
        Due::with_streak(0, now)
    }

    /// A solve before its time shows nothing, and changes nothing.
    pub fn after_a_solve(self, now: i64) -> Due {
        if self.has_come(now) { Due::with_streak(self.streak + 1, now) } else { self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_solved_on_time_stays_away_ever_longer_and_at_last_for_good() {
        let mut due = Due::after_a_miss(0);
        assert_eq!(due.after_a_solve(0), due);
        let mut days = Vec::new();
        while let Some(at) = due.at {
            days.push((at / HOUR_MS + EARLY_HOURS) / 24);
            due = Due { at: Some(0), ..due }.after_a_solve(0);
        }
        assert_eq!(days, [1, 3, 7, 16, 35]);
    }
}
