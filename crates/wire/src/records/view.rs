//! A record in the forms that pages draw.

use qishe_records::{GameResult, NodeId, Record};
use qishe_rules::{Cells, Game, Line, Side, each_game};
use qishe_study::explorer;

use super::{Glimpse, RecordCard, RecordResult, RecordView, tree};

/// Comments, marks or variations.
pub fn has_notes(record: &Record) -> bool {
    let is_noted = |node| record.comment(node).is_some() || !record.marks(node).is_empty();
    (0..=record.move_count()).map(NodeId).any(is_noted)
        || record.move_count() > record.moves().len()
}

/// Without a `ply`, a game shows its end, and a problem its start.
fn cells<G: Game>(line: &Line<G>, ply: Option<usize>) -> Cells {
    let is_a_problem = *line.start() != G::default() && line.start().cells() != Cells::default();
    let ply = ply.or(is_a_problem.then_some(0));
    let earlier = ply.and_then(|ply| line.history().nth(ply));
    earlier.map_or_else(|| line.position().cells(), |(position, _)| position.cells())
}

impl Glimpse {
    pub fn of(record: &Record, ply: Option<usize>) -> Glimpse {
        let line = record.main_line();
        let (files, ranks) = line.dimensions();
        Glimpse {
            files,
            ranks,
            cells: each_game!(&line, line => cells(line, ply)),
            opening: explorer::opening(&line).map(Into::into),
            notes: has_notes(record),
        }
    }
}

impl From<GameResult> for RecordResult {
    fn from(result: GameResult) -> RecordResult {
        match result {
            GameResult::Win(Side::First) => RecordResult::FirstWon,
            GameResult::Win(Side::Second) => RecordResult::SecondWon,
            GameResult::Draw => RecordResult::Draw,
        }
    }
}

impl RecordView {
    /// With no copy, and nothing to undo.
    pub fn new(record: &Record, card: RecordCard, revision: u32) -> RecordView {
        let start = record.line_to(NodeId::START).expect("every record has a start");
        RecordView {
            card,
            revision,
            rule: record.variant().rule_name().to_owned(),
            fouls: record.variant().fouls(),
            tags: record.tags().map(|(name, value)| (name.to_owned(), value.to_owned())).collect(),
            start: record.start(),
            board: start.view().board,
            copy: None,
            can_undo: false,
            can_redo: false,
            tree: tree::of(record, &start),
        }
    }
}
