//! Records as the rows of a list, each with a glimpse of what is in it.

use std::collections::HashMap;

use qishe_records::{NodeId, Record};
use qishe_rules::{Cells, Game, Line, each_game};
use qishe_study::explorer;
use qishe_table::{RecordId, UserId};

use super::wire::{FoundRecord, Glimpse};
use super::{Library, view};
use crate::Error;
use crate::workers::compute;

/// A larger record is listed without a glimpse.
const MOST_BYTES_GLIMPSED: u32 = 64 * 1024;

/// Comments, marks or variations.
pub(super) fn has_notes(record: &Record) -> bool {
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

fn glimpse(record: &Record, ply: Option<usize>) -> Glimpse {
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

impl Library {
    /// `viewer` must be able to open them all. Each may come with the ply at which it was found.
    pub(super) async fn rows(
        &self,
        found: Vec<(RecordId, Option<usize>)>,
        viewer: Option<UserId>,
    ) -> Result<Vec<FoundRecord>, Error> {
        let ids: Vec<_> = found.iter().map(|it| it.0).collect();
        let mut records = self.store.read_small(&ids, MOST_BYTES_GLIMPSED).await?;
        for filed in &mut records {
            self.hide_pupils(&mut filed.card, viewer).await?;
        }
        let plies: HashMap<_, _> = found.into_iter().collect();
        let row = move |filed: qishe_store::Filed| {
            let ply = plies[&filed.card.label.id];
            let glimpse = filed.record().ok().map(|record| glimpse(&record, ply));
            FoundRecord { card: view::card(filed.card, viewer), ply, glimpse }
        };
        compute(move || Ok(records.into_iter().map(row).collect())).await
    }
}
