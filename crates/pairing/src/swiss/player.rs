//! What the pairing needs to know of one player's past rounds.

use std::cmp::Ordering;

use super::Options;
use super::colours::{Claim, Colours};
use crate::{Bye, Cell, Crosstable, Games, Number, Outcome, Points, Row, Side};

/// To meet someone with fewer points, or with more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Float {
    Down,
    Up,
}

#[derive(Debug)]
pub(super) struct Player {
    pub(super) number: Number,
    pub(super) points: Points,
    pub(super) colours: Colours,
    /// The colour to have where neither player has played yet.
    pub(super) starting_side: Side,
    /// Has had a whole round's points without playing.
    pub(super) has_had_bye: bool,
    pub(super) unplayed_rounds: usize,
    pub(super) last_float: Option<Float>,
}

impl Player {
    /// `seed` counts from 0, among those being paired.
    pub(super) fn new(
        table: &Crosstable<'_>,
        options: &Options,
        row: &Row<'_>,
        seed: usize,
    ) -> Player {
        let played = row.cells.iter().filter(|cell| cell.is_played());
        let history: Vec<Side> =
            played.filter_map(|cell| cell.games().next()).map(|game| game.side).collect();
        Player {
            number: row.number,
            points: row.points,
            unplayed_rounds: row.cells.len() - history.len(),
            colours: Colours::new(history, strongest_claim(table, options, row)),
            starting_side: options.top_seed.after_changes(seed),
            has_had_bye: row.cells.iter().any(|&cell| is_free_win(cell)),
            last_float: last_float(table, row),
        }
    }
}

fn strongest_claim(table: &Crosstable<'_>, options: &Options, row: &Row<'_>) -> Claim {
    let event = table.event();
    let is_last_round = options.rounds == Some(row.cells.len() + 1);
    let possible: Points = row.cells.iter().map(|_| event.scoring.win).sum();
    match event.games {
        // Each has both colours in every round, so all that alternates is who begins.
        Games::Two => Claim::Strong,
        Games::One if is_last_round && row.points + row.points > possible => Claim::Waivable,
        Games::One => Claim::Absolute,
    }
}

fn is_free_win(cell: Cell<'_>) -> bool {
    matches!(cell, Cell::Bye(Bye::Allocated | Bye::Full))
        || (!cell.is_played() && cell.games().any(|game| game.outcome == Outcome::Win))
}

/// To score without playing counts as floating down.
fn last_float(table: &Crosstable<'_>, row: &Row<'_>) -> Option<Float> {
    let last = *row.cells.last()?;
    let Some(opponent) = table.opponent(last).filter(|_| last.is_played()) else {
        return (table.points(last) > Points::ZERO).then_some(Float::Down);
    };
    let before = |row: &Row<'_>| -> Points {
        row.cells.iter().rev().skip(1).map(|&cell| table.points(cell)).sum()
    };
    match before(row).cmp(&before(opponent)) {
        Ordering::Greater => Some(Float::Down),
        Ordering::Equal => None,
        Ordering::Less => Some(Float::Up),
    }
}
