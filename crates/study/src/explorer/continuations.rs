//! Turns counts, which know moves by number, into the moves of the board as it stands.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use qishe_records::GameResult;
use qishe_rules::{AnyLine, Canonical, Line, Notation, Side, each_game};

use super::names::{Named, OpeningName};

/// How some games ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub first_won: u32,
    pub drawn: u32,
    pub second_won: u32,
    /// Their records give no result.
    pub unknown: u32,
}

impl Results {
    pub fn add(&mut self, result: Option<GameResult>, games: u32) {
        *match result {
            Some(GameResult::Win(Side::First)) => &mut self.first_won,
            Some(GameResult::Draw) => &mut self.drawn,
            Some(GameResult::Win(Side::Second)) => &mut self.second_won,
            None => &mut self.unknown,
        } += games;
    }

    pub fn games(self) -> u32 {
        self.first_won + self.drawn + self.second_won + self.unknown
    }
}

/// The results of each move in one position, by the move's canonical number.
#[derive(Debug, Default)]
pub struct Counts(BTreeMap<u16, Results>);

impl Counts {
    pub fn add(&mut self, number: u16, result: Option<GameResult>, games: u32) {
        self.0.entry(number).or_default().add(result, games);
    }
}

/// A move that was played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Continuation {
    /// In coordinates. Of the moves that a symmetry makes alike, it is the one that books write.
    pub mv: String,
    pub notation: Option<Notation>,
    pub results: Results,
    /// The opening that this very move reaches.
    pub opening: Option<OpeningName>,
}

/// The moves that `counts` has for the end of `line`, the commonest first.
pub fn continuations(line: &AnyLine, counts: &Counts) -> Vec<Continuation> {
    let mut moves = each_game!(line, line => of(line, counts));
    moves.sort_by_cached_key(|it| (Reverse(it.results.games()), it.mv.clone()));
    moves
}

fn of<G: Named>(line: &Line<G>, counts: &Counts) -> Vec<Continuation> {
    let (position, names) = (line.position(), G::names());
    let (canonical, legal) = (Canonical::of(position), position.legal_moves(line.rule()));
    let after = |mv| {
        let mut next = position.clone();
        next.play_unchecked(mv);
        next
    };
    let continuation = |(&number, &results)| {
        let alike = legal.iter().copied().filter(|&mv| canonical.number(mv) == number);
        // Where no name settles it, books favour the right of the board.
        let mv = alike.max_by_key(|&mv| (names.is_as_written(&after(mv)), mv.to_string()))?;
        let (notation, opening) = (position.notation(mv), names.of(&after(mv)));
        Some(Continuation { mv: mv.to_string(), notation, results, opening })
    };
    counts.0.iter().filter_map(continuation).collect()
}
