//! An arena: whoever is free is paired at once, and a run of wins scores double.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use crate::matching::{self, Cost};
use crate::standings::{Placing, ranks};
use crate::{Board, Game, GameResult, MOST_ENTRANTS, Number, Outcome, Points, Side};

/// How long two who have just played each other wait for someone else before they play again.
pub const REMATCH_WAIT: Duration = Duration::from_secs(3);

/// The games that have ended. To correct a result, record them all again in a new arena.
#[derive(Clone, Debug, Default)]
pub struct Arena {
    sheets: BTreeMap<Number, Vec<Scored>>,
}

/// A game on a player's score sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scored {
    pub opponent: Number,
    pub game: Game,
    /// It followed two wins.
    pub is_doubled: bool,
    pub points: Points,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waiting {
    pub number: Number,
    pub waited: Duration,
}

impl Arena {
    /// Lists a player in the standings before their first game.
    pub fn enter(&mut self, number: Number) {
        self.sheets.entry(number).or_default();
    }

    pub fn record(&mut self, first: Number, second: Number, result: GameResult) {
        for (own, opponent, seat) in [(first, second, Side::First), (second, first, Side::Second)] {
            let sheet = self.sheets.entry(own).or_default();
            sheet.push(scored(sheet, opponent, result.for_player(seat, 0)));
        }
    }

    pub fn sheet(&self, number: Number) -> &[Scored] {
        self.sheets.get(&number).map_or(&[], Vec::as_slice)
    }

    /// By points, then by wins.
    pub fn standings(&self) -> Vec<Placing> {
        let mut numbers: Vec<Number> = self.sheets.keys().copied().collect();
        numbers.sort_by_cached_key(|&number| Reverse(self.score(number)));
        let scores: Vec<_> = numbers.iter().map(|&number| self.score(number)).collect();
        let placing = |(index, rank): (usize, usize)| {
            let (points, wins) = scores[index];
            Placing { number: numbers[index], rank, points, figures: vec![wins] }
        };
        ranks(&scores, PartialEq::eq).into_iter().enumerate().map(placing).collect()
    }

    /// Boards for those who are free, between neighbours in the standings. Call it every second or
    /// so. It leaves over the latest to come of an odd number, and two who must wait for a rematch.
    pub fn pair(&self, waiting: &[Waiting]) -> Vec<Board> {
        let players = self.free_players(waiting);
        let cost = |a: usize, b: usize| -> Option<Cost> {
            let (a, b) = (a.min(b), a.max(b));
            let Some(other) = players.get(b) else {
                return Some((players.get(a)?.waited.as_millis().min(1 << 20) as Cost) << 48);
            };
            let is_rematch = Cost::from(players[a].has_just_met(other));
            let must_repeat = players[a].repeats.is_some() && players[a].repeats == other.repeats;
            let distance = (b - a) as Cost;
            Some((is_rematch << 72) + distance * distance + THIRD_RUNNING * Cost::from(must_repeat))
        };
        // Every two have an edge, so there is no obstacle.
        let mates = matching::cheapest(players.len().next_multiple_of(2), cost).unwrap_or_default();
        let pairs = mates.into_iter().enumerate().filter(|&(a, b)| a < b && b < players.len());
        pairs
            .map(|(a, b)| (&players[a], &players[b]))
            .filter(|(a, b)| !a.has_just_met(b) || a.waited.max(b.waited) >= REMATCH_WAIT)
            .map(|(a, b)| match a.claim_to_begin() > b.claim_to_begin() {
                true => Board::new(a.number, b.number),
                false => Board::new(b.number, a.number),
            })
            .collect()
    }

    fn score(&self, number: Number) -> (Points, Points) {
        let sheet = self.sheet(number);
        let wins = sheet.iter().filter(|it| it.game.outcome == Outcome::Win).map(|_| Points::ONE);
        (sheet.iter().map(|it| it.points).sum(), wins.sum())
    }

    /// In the order of the standings, and each only once.
    fn free_players(&self, waiting: &[Waiting]) -> Vec<Free> {
        let waits: BTreeMap<Number, Duration> =
            waiting.iter().take(MOST_ENTRANTS).map(|it| (it.number, it.waited)).collect();
        let mut players: Vec<Free> =
            waits.into_iter().map(|(it, waited)| Free::new(it, waited, self.sheet(it))).collect();
        players.sort_by_cached_key(|player| Reverse(self.score(player.number)));
        players
    }
}

/// To spare someone one colour a third time running is worth an opponent six places away.
const THIRD_RUNNING: Cost = 6 * 6;

/// Only the first of several draws running scores, so that agreeing to them gains nothing. Nor does
/// a forfeit start or double a run of wins.
fn scored(sheet: &[Scored], opponent: Number, game: Game) -> Scored {
    let ends_with = |count, outcome| {
        let latest = sheet.iter().rev().take(count);
        latest.filter(|it| it.game.is_played && it.game.outcome == outcome).count() == count
    };
    let is_doubled = game.is_played && ends_with(2, Outcome::Win);
    let points = match game.outcome {
        Outcome::Win => 2,
        Outcome::Draw if !ends_with(1, Outcome::Draw) => 1,
        Outcome::Draw | Outcome::Loss => 0,
    };
    Scored { opponent, game, is_doubled, points: Points::whole(points << u8::from(is_doubled)) }
}

struct Free {
    number: Number,
    waited: Duration,
    last_opponent: Option<Number>,
    last_side: Option<Side>,
    /// The colour of both of the last two games, if it was the same.
    repeats: Option<Side>,
    /// Games as second mover, less games as first.
    seconds_over: isize,
}

impl Free {
    fn new(number: Number, waited: Duration, sheet: &[Scored]) -> Free {
        let sides = || sheet.iter().rev().filter(|it| it.game.is_played).map(|it| it.game.side);
        Free {
            number,
            waited,
            last_opponent: sheet.last().map(|it| it.opponent),
            last_side: sides().next(),
            repeats: sides().next().filter(|&last| sides().nth(1) == Some(last)),
            seconds_over: sides().map(|side| if side == Side::Second { 1 } else { -1 }).sum(),
        }
    }

    fn has_just_met(&self, other: &Free) -> bool {
        self.last_opponent == Some(other.number) && other.last_opponent == Some(self.number)
    }

    fn claim_to_begin(&self) -> (i8, isize, i8) {
        let owed = |side| match side {
            Some(Side::First) => -1,
            None => 0,
            Some(Side::Second) => 1,
        };
        (owed(self.repeats), self.seconds_over, owed(self.last_side))
    }
}
