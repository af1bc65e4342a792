//! Who is ahead, and how each figure was reached.

mod teams;
mod tie_breaks;

use std::cmp::Reverse;

pub use teams::{TeamOrder, TeamPlacing, TeamRules, teams};
pub use tie_breaks::{Basis, Term, TieBreak, Working};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Crosstable, Number, Points, Row, Scoring};

/// How those with equal points are put in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranking {
    pub tie_breaks: Vec<TieBreak>,
    pub no_opponent: NoOpponent,
    /// What Brightwell multiplies the opponents' points by.
    pub brightwell: Points,
}

/// Whom a bye or a missed round is taken to have been against, in Buchholz and Sonneborn-Berger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum NoOpponent {
    /// Someone with no points.
    Zero,
    /// Someone with the player's own points.
    OwnPoints,
}

/// What a game's events use unless they say otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Convention {
    pub scoring: Scoring,
    pub ranking: Ranking,
}

impl Convention {
    pub fn xiangqi() -> Convention {
        use TieBreak::{Buchholz, GamesAsSecond, Wins, WinsAsSecond};
        Convention::new(Scoring::XIANGQI, vec![Buchholz, Wins, WinsAsSecond, GamesAsSecond])
    }

    /// Also renju's.
    pub fn gomoku() -> Convention {
        use TieBreak::{Buchholz, DirectEncounter, MedianBuchholz, Wins};
        Convention::new(Scoring::STANDARD, vec![Buchholz, MedianBuchholz, Wins, DirectEncounter])
    }

    pub fn othello() -> Convention {
        Convention::new(Scoring::STANDARD, vec![TieBreak::Brightwell, TieBreak::Discs])
    }

    /// All have the same opponents in a round robin, so their sum tells nothing.
    pub fn for_round_robin(self) -> Convention {
        use TieBreak::{DirectEncounter, SonnebornBerger, Wins};
        Convention::new(self.scoring, vec![SonnebornBerger, Wins, DirectEncounter])
    }

    fn new(scoring: Scoring, tie_breaks: Vec<TieBreak>) -> Convention {
        let (no_opponent, brightwell) = (NoOpponent::Zero, Points::whole(6));
        Convention { scoring, ranking: Ranking { tie_breaks, no_opponent, brightwell } }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    pub number: Number,
    /// From 1. Those whom nothing separates share one.
    pub rank: usize,
    pub points: Points,
    /// One for each tie-break, in their order.
    pub figures: Vec<Points>,
}

/// Every entrant, best first. A game that has no result yet counts for nothing.
pub fn standings(table: &Crosstable<'_>, ranking: &Ranking) -> Vec<Placing> {
    let placing = |row: &Row<'_>| Placing {
        number: row.number,
        rank: 0,
        points: row.points,
        figures: Vec::new(),
    };
    let mut placings: Vec<Placing> = table.rows().iter().map(placing).collect();
    placings.sort_by_key(|placing| Reverse(placing.points));
    for (column, &tie_break) in ranking.tie_breaks.iter().enumerate() {
        for tied in placings.chunk_by_mut(|a, b| are_tied(a, b, column)) {
            let rows = rows(table, tied.iter());
            let workings = tie_break.workings(table, ranking, &rows);
            for (placing, working) in tied.iter_mut().zip(workings) {
                placing.figures.push(working.figure());
            }
            tied.sort_by_key(|placing| Reverse(placing.figures[column]));
        }
    }
    let ranks = ranks(&placings, |a, b| are_tied(a, b, a.figures.len()));
    placings.into_iter().zip(ranks).map(|(placing, rank)| Placing { rank, ..placing }).collect()
}

/// How one figure in the [`standings`] was reached. `column` counts the tie-breaks from 0.
pub fn explain(
    table: &Crosstable<'_>,
    ranking: &Ranking,
    number: Number,
    column: usize,
) -> Option<Working> {
    let tie_break = ranking.tie_breaks.get(column)?;
    let placings = standings(table, ranking);
    let own = placings.iter().find(|placing| placing.number == number)?;
    let tied = rows(table, placings.iter().filter(|other| are_tied(own, other, column)));
    let place = tied.iter().position(|row| row.number == number)?;
    tie_break.workings(table, ranking, &tied).into_iter().nth(place)
}

/// On points and on the first so many tie-breaks.
fn are_tied(a: &Placing, b: &Placing, columns: usize) -> bool {
    a.points == b.points && a.figures[..columns] == b.figures[..columns]
}

fn rows<'a>(
    table: &'a Crosstable<'_>,
    placings: impl Iterator<Item = &'a Placing>,
) -> Vec<&'a Row<'a>> {
    placings.filter_map(|placing| table.row(placing.number)).collect()
}

/// As 1, 2, 2, 4.
pub(crate) fn ranks<T>(sorted: &[T], are_tied: impl Fn(&T, &T) -> bool) -> Vec<usize> {
    let mut ranks = Vec::with_capacity(sorted.len());
    for tied in sorted.chunk_by(are_tied) {
        ranks.resize(ranks.len() + tied.len(), ranks.len() + 1);
    }
    ranks
}
