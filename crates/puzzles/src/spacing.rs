//! When what was missed comes back.

/// After a miss, and after each clean solve in a row that follows it.
const DAYS: [u32; 5] = [1, 3, 7, 16, 35];

/// `None` once it has been solved cleanly so often that it need not come back.
pub fn days_until_due(streak: u32) -> Option<u32> {
    DAYS.get(streak as usize).copied()
}
