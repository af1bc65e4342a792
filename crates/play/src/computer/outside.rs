//! An outside engine as a player. Its protocol asks only for moves, so the club's own computer
//! does the rest for it: opening choices, handicap moves, draw offers and claims.

use qishe_bots::Job;
use qishe_rules::xiangqi::Rule;
use qishe_rules::{AnyLine, Variant};
use qishe_table::{Phase, Table};

/// `job` as an outside engine can be given it, if the table wants an ordinary move.
pub fn job_for_engine(table: &Table, job: &Job) -> Option<Job> {
    let line = table.line().ok()?;
    let is_ordinary = table.stage().phase == Phase::Play
        && line.claimable_foul().is_none()
        && line.automatic_move().is_none();
    if !is_ordinary {
        return None;
    }
    if job.variant != (Variant::Xiangqi { rule: Rule::Capture }) {
        return Some(job.clone());
    }
    // Engines know only the full rules. While no general can be taken, or must be left to be, a
    // move under those is as good here.
    let (variant, position) = (Variant::Xiangqi { rule: Rule::Wxf }, line.position());
    let start = position.split(" - ").next()?.to_owned();
    let is_playable = AnyLine::new(variant, Some(&start)).ok()?.outcome().is_none();
    is_playable.then(|| Job { variant, start, moves: Vec::new(), ..job.clone() })
}
