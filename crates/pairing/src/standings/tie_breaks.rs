//! Each tie-break as a sum of terms, so that a figure and its explanation cannot disagree.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{NoOpponent, Ranking};
use crate::{Bye, Cell, Crosstable, Game, Number, Outcome, Points, Row, Side};

/// In each, the larger figure is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TieBreak {
    /// 对手分: the opponents' points.
    Buchholz,
    /// 中间对手分: the same without the highest and the lowest.
    MedianBuchholz,
    /// 小分: the points of those beaten, and half the points of those drawn with.
    SonnebornBerger,
    /// 累进分: one's running totals after each round.
    Progressive,
    /// 胜局: games won, by forfeit too.
    Wins,
    /// 后走胜局: games played and won as second mover.
    WinsAsSecond,
    /// 后走局数: games played as second mover.
    GamesAsSecond,
    /// 直胜: points against those who are tied so far, if every two of them were paired.
    DirectEncounter,
    /// For each game one's discs, and a constant times the opponent's points.
    Brightwell,
    Discs,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Working {
    pub terms: Vec<Term>,
}

impl Working {
    pub fn figure(&self) -> Points {
        self.terms.iter().filter(|term| term.counts).map(|term| term.value).sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    /// From 1.
    pub round: usize,
    pub opponent: Option<Number>,
    pub basis: Basis,
    pub value: Points,
    /// False for what a median leaves out, and for a direct encounter that does not apply.
    pub counts: bool,
}

/// What a term's value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// These points of the opponent's, times a factor.
    Opponent {
        points: Points,
        times: Points,
    },
    /// The same, for an opponent who is supposed in an unplayed round.
    Supposed {
        points: Points,
        times: Points,
    },
    RunningTotal,
    /// 1, for a game of the kind that is counted.
    Game,
    /// The points that the player scored in the round.
    Score,
    Discs,
    /// Discs for a game in which none were counted.
    SupposedDiscs,
}

/// A round that has its result, or a part of it.
#[derive(Clone, Copy)]
struct Past<'a> {
    table: &'a Crosstable<'a>,
    row: &'a Row<'a>,
    round: usize,
    cell: Cell<'a>,
}

impl TieBreak {
    /// For each of some players who are tied so far.
    pub(super) fn workings(
        self,
        table: &Crosstable<'_>,
        ranking: &Ranking,
        tied: &[&Row<'_>],
    ) -> Vec<Working> {
        let numbers: BTreeSet<Number> = tied.iter().map(|row| row.number).collect();
        let working = |row: &&Row<'_>| {
            let rounds =
                (1..).zip(&row.cells).map(|(round, &cell)| Past { table, row, round, cell });
            let begun =
                rounds.filter(|it| !table.is_pending(it.cell) || it.cell.games().count() > 0);
            Working { terms: begun.flat_map(|past| self.terms(past, ranking, &numbers)).collect() }
        };
        let mut workings: Vec<Working> = tied.iter().map(working).collect();
        match self {
            TieBreak::MedianBuchholz => workings.iter_mut().for_each(leave_out_extremes),
            TieBreak::DirectEncounter if !workings.iter().all(|it| met(it) + 1 == tied.len()) => {
                workings.iter_mut().flat_map(|it| &mut it.terms).for_each(|it| it.counts = false);
            }
            _ => {}
        }
        workings
    }

    fn terms(self, past: Past<'_>, ranking: &Ranking, tied: &BTreeSet<Number>) -> Vec<Term> {
        let Past { table, row, round, cell } = past;
        let is_win = |game: &Game| game.outcome == Outcome::Win;
        let as_second = || cell.games().filter(|game| game.is_played && game.side == Side::Second);
        let one = |_| past.term(Basis::Game, Points::ONE);
        match self {
            TieBreak::Buchholz | TieBreak::MedianBuchholz => {
                vec![past.opponents_points(ranking.no_opponent, Points::ONE)]
            }
            TieBreak::SonnebornBerger => {
                vec![past.opponents_points(ranking.no_opponent, past.wins_and_half_draws())]
            }
            TieBreak::Progressive => {
                let total = row.cells[..round].iter().map(|&cell| table.points(cell)).sum();
                vec![past.term(Basis::RunningTotal, total)]
            }
            TieBreak::Wins => cell.games().filter(is_win).map(one).collect(),
            TieBreak::WinsAsSecond => as_second().filter(is_win).map(one).collect(),
            TieBreak::GamesAsSecond => as_second().map(one).collect(),
            TieBreak::DirectEncounter => (cell.opponent().filter(|it| tied.contains(it)).iter())
                .map(|_| past.term(Basis::Score, table.points(cell)))
                .collect(),
            TieBreak::Brightwell => past.brightwell(ranking.brightwell),
            TieBreak::Discs => past.discs(),
        }
    }
}

impl Past<'_> {
    fn term(self, basis: Basis, value: Points) -> Term {
        Term { round: self.round, opponent: self.cell.opponent(), basis, value, counts: true }
    }

    fn opponents_points(self, no_opponent: NoOpponent, times: Points) -> Term {
        match (self.table.opponent(self.cell), no_opponent) {
            (Some(&Row { points, .. }), _) => {
                self.term(Basis::Opponent { points, times }, points.times(times))
            }
            (None, NoOpponent::Zero) => self.supposed(Points::ZERO, times),
            (None, NoOpponent::OwnPoints) => self.supposed(self.row.points, times),
        }
    }

    fn supposed(self, points: Points, times: Points) -> Term {
        self.term(Basis::Supposed { points, times }, points.times(times))
    }

    fn wins_and_half_draws(self) -> Points {
        let share = |outcome| match outcome {
            Outcome::Win => Points::ONE,
            Outcome::Draw => Points::HALF,
            Outcome::Loss => Points::ZERO,
        };
        let outcome = match self.cell {
            Cell::Board { .. } => return self.cell.games().map(|it| share(it.outcome)).sum(),
            Cell::Bye(Bye::Allocated | Bye::Full) => Outcome::Win,
            Cell::Bye(Bye::Half) => Outcome::Draw,
            Cell::Bye(Bye::Zero) | Cell::Absent => Outcome::Loss,
        };
        (0..self.table.event().games.count()).map(|_| share(outcome)).sum()
    }

    /// A bye, a missed round, or a game against one who withdrew, is a draw against oneself.
    fn brightwell(self, constant: Points) -> Vec<Term> {
        if self.table.opponent(self.cell).is_some_and(|row| !row.entrant.is_withdrawn) {
            let opponent = self.opponents_points(NoOpponent::OwnPoints, constant);
            return self.discs().into_iter().flat_map(|discs| [discs, opponent]).collect();
        }
        let own = self.supposed(self.row.points, constant);
        self.drawn_discs().into_iter().flat_map(|discs| [discs, own]).collect()
    }

    /// A game with no count is given the narrowest that fits its result, and a forfeit the widest.
    fn discs(self) -> Vec<Term> {
        let supposed = |discs| self.term(Basis::SupposedDiscs, Points::whole(discs));
        let of_game = |game: Game| match (game.discs, game.is_played, game.outcome) {
            (Some(discs), ..) => self.term(Basis::Discs, Points::whole(discs.into())),
            (None, true, Outcome::Win) => supposed(33),
            (None, _, Outcome::Draw) => supposed(32),
            (None, true, Outcome::Loss) => supposed(31),
            (None, false, Outcome::Win) => supposed(64),
            (None, false, Outcome::Loss) => supposed(0),
        };
        match self.cell {
            Cell::Board { .. } => self.cell.games().map(of_game).collect(),
            Cell::Absent | Cell::Bye(_) => self.drawn_discs(),
        }
    }

    fn drawn_discs(self) -> Vec<Term> {
        let games = match self.cell {
            Cell::Board { results, .. } => results.len(),
            Cell::Absent | Cell::Bye(_) => self.table.event().games.count(),
        };
        vec![self.term(Basis::SupposedDiscs, Points::whole(32)); games]
    }
}

fn leave_out_extremes(working: &mut Working) {
    if let Some(lowest) = working.terms.iter_mut().min_by_key(|term| term.value) {
        lowest.counts = false;
    }
    let others = working.terms.iter_mut().filter(|term| term.counts);
    if let Some(highest) = others.max_by_key(|term| term.value) {
        highest.counts = false;
    }
}

/// How many different opponents a working has.
fn met(working: &Working) -> usize {
    working.terms.iter().map(|term| term.opponent).collect::<BTreeSet<_>>().len()
}
