//! Gathers the master games out of folders of records.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::ensure;
use qishe_records::{GameResult, Record};
use qishe_rules::xiangqi::Position;
use qishe_rules::{AnyLine, GameKind, Side};

use super::games::Played;
use crate::collection::each_record;

/// A shorter record is an opening study or a courtesy draw.
const FEWEST_PLIES: usize = 20;

/// Each finished game from the usual start, once, in an order that does not depend on the files.
pub(super) fn gather(sources: &[PathBuf]) -> anyhow::Result<Vec<Played>> {
    let mut games = BTreeMap::new();
    each_record(sources, GameKind::Xiangqi, &mut |record| {
        if let Some(game) = played(&record) {
            games.entry(record.moves().concat()).or_insert(game);
        }
    })?;
    ensure!(!games.is_empty(), "the records hold no finished Xiangqi game from the usual start");
    Ok(games.into_values().collect())
}

fn played(record: &Record) -> Option<Played> {
    let AnyLine::Xiangqi(line) = record.main_line() else { return None };
    let result = match record.result()? {
        GameResult::Win(Side::First) => 1.0,
        GameResult::Draw => 0.5,
        GameResult::Win(Side::Second) => 0.0,
    };
    let moves = line.moves().iter().map(|&mv| (mv, None)).collect();
    let is_whole = *line.start() == Position::default() && line.moves().len() >= FEWEST_PLIES;
    is_whole.then_some(Played { start: Position::default(), result: Some(result), moves })
}
