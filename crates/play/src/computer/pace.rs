//! How long a computer leaves the last move on show before it makes its own.

use std::time::Duration;

use qishe_table::Table;

const FACING_A_PERSON: Duration = Duration::from_millis(450);

/// Between two computers, until their director says otherwise.
pub(crate) const USUAL_PACE_MS: u32 = 1_000;

/// Unless a pace has been set, there is no wait when nobody is there to see the move.
pub fn pace(table: &Table, is_watched: bool) -> Duration {
    match table.terms().pace_ms {
        _ if table.is_stepping() => Duration::ZERO,
        Some(ms) => Duration::from_millis(ms.into()),
        None if !is_watched => Duration::ZERO,
        None if table.is_between_computers() => Duration::from_millis(USUAL_PACE_MS.into()),
        None => FACING_A_PERSON,
    }
}
