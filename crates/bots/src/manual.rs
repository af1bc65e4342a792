//! Which of a manual's moves are worth learning.

use qishe_engine::Knowledge;
use qishe_records::Record;
use qishe_rules::each_game;

use crate::Example;
use crate::means::Means;
use crate::opponent::Opponent;

/// The lines that [`Example::winning`] finds, with the engine as their judge.
pub fn taught_by(record: &Record) -> Vec<Example> {
    let means = Means { knowledge: &Knowledge::default(), must_stop: &|| false };
    Example::winning(
        record,
        |line| each_game!(line, line => Opponent::new(line, 0, means).assess()),
    )
}
