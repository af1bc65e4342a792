//! A table's game as a record, and the judging of such a record that comes from elsewhere.

use qishe_records::{EditError, GameResult, Record};
use qishe_rules::{BySide, Outcome, Reason};
use qishe_table::{Holder, Seat, Table};

use crate::{BadRequest, JudgeRequest};

/// The game as far as it has gone, and who has each side. The players are not named.
pub fn scoresheet(
    table: &Table,
    date: &str,
) -> Result<(Record, BySide<Option<Holder>>), EditError> {
    let mut record = Record::new(table.terms().variant, Some(table.start()), table.moves())?;
    for (name, value) in [table.opening_tags(), table.clock_tags()].concat() {
        record.set_tag(name, &value);
    }
    if let plies @ 1.. = table.earlier_plies() {
        record.set_tag(Table::EARLIER_PLIES_TAG, &plies.to_string());
    }
    record.set_tag("Date", date);
    if let Some(outcome) = table.outcome() {
        let result = outcome.winner.map_or(GameResult::Draw, GameResult::Win);
        record.set_tag("Result", result.as_str());
        let reason = serde_json::json!(outcome.reason);
        record.set_tag("Termination", reason.as_str().unwrap_or_default());
        if let Some(BySide([first, second])) = record.main_line().score(outcome) {
            record.set_tag("Score", &format!("{first}-{second}"));
        }
    }
    let mut holders = BySide([None; 2]);
    for seat in Seat::BOTH {
        holders[table.side(seat)] = table.holder(seat);
    }
    Ok((record, holders))
}

/// The reason that a [`scoresheet`] gives for its result.
pub fn reason_in(record: &Record) -> Option<Reason> {
    serde_json::from_value(record.tag("Termination")?.into()).ok()
}

/// Refuses a record unless a table would have taken every move, and could have ended as it says.
pub fn judge_again(record: &Record) -> Result<(), BadRequest> {
    let line = JudgeRequest::of(record).played()?;
    let winner = |result| if let GameResult::Win(side) = result { Some(side) } else { None };
    let claimed = record.result().zip(reason_in(record));
    let claimed = claimed.map(|(result, reason)| Outcome { winner: winner(result), reason });
    let is_sound = |claimed: Outcome| match (line.outcome(), claimed.reason) {
        (Some(outcome), _) => outcome == claimed,
        (None, Reason::Resignation | Reason::Timeout | Reason::Agreement | Reason::MoveLimit) => {
            true
        }
        (None, _) => line.claimable_foul() == Some(claimed),
    };
    let why = || BadRequest::Fields("the moves do not lead to that result".to_owned());
    claimed.is_some_and(is_sound).then_some(()).ok_or_else(why)
}
