//! A knockout's bracket, worked out afresh from the event's results.

mod play_off;

pub use play_off::{Decider, Match, PlayOff, Stage};

use crate::{Board, Bye, Cell, Crosstable, GameResult, Number, Round, Row, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub play_off: PlayOff,
    /// Whether the losers of the semi-finals play for third place, beside the final.
    pub third_place: bool,
}

/// A line of the bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Player(Number),
    /// Whoever is drawn against it goes through without playing.
    Empty,
    /// An earlier match has yet to fill it.
    Undecided,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bracket {
    /// The slots in each round, where the first meets the second, the third the fourth and so on.
    /// After the final comes the winner's slot alone.
    pub columns: Vec<Vec<Slot>>,
    /// The round to add to the event, when all before it are decided and it is not over.
    pub next: Option<Round>,
    /// The places so far, best first. Those who went out in one round share a place.
    pub places: Vec<(usize, Number)>,
}

/// After a result was corrected, a later round has the wrong players and must be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("round {round} does not follow from the rounds before it")]
pub struct Mismatch {
    pub round: usize,
}

/// Seeds by starting number, so that the top two can meet only in the final, the top four only in
/// the semi-finals, and so on. The top seeds have the byes. One who withdraws forfeits.
pub fn bracket(table: &Crosstable<'_>, options: Options) -> Result<Bracket, Mismatch> {
    let stored = &table.event().rounds;
    let mut bracket = Bracket { columns: vec![], next: None, places: vec![] };
    let (mut slots, mut losers) = (seeded(table), Vec::new());
    while slots.len() > 1 {
        let index = bracket.columns.len();
        let play_off = options.play_off;
        let mut draw = Draw { table, play_off, stored: stored.get(index), due: Round::default() };
        let mut beaten = Vec::new();
        let winners: Vec<Slot> =
            slots.chunks(2).map(|pair| draw.play(pair[0], pair[1], &mut beaten)).collect();
        if let ([a, b], 2, true) = (&losers[..], slots.len(), options.third_place) {
            let mut fourth = Vec::new();
            draw.play(Slot::Player(*a), Slot::Player(*b), &mut fourth);
            for (place, _) in bracket.places.iter_mut().filter(|it| fourth.contains(&it.1)) {
                *place = 4;
            }
        }
        let is_ready = index <= stored.len() && !slots.contains(&Slot::Undecided);
        match draw.stored {
            Some(round) if !is_ready || pairs(round) != pairs(&draw.due) => {
                return Err(Mismatch { round: index + 1 });
            }
            None if is_ready => bracket.next = Some(draw.due),
            _ => {}
        }
        bracket.places.extend(beaten.iter().map(|&number| (winners.len() + 1, number)));
        bracket.columns.push(std::mem::replace(&mut slots, winners));
        losers = beaten;
    }
    if stored.len() > bracket.columns.len() {
        return Err(Mismatch { round: bracket.columns.len() + 1 });
    }
    if let [Slot::Player(champion)] = slots[..] {
        bracket.places.push((1, champion));
    }
    bracket.places.sort_unstable();
    bracket.columns.push(slots);
    Ok(bracket)
}

/// Once the first round is paired its players are the field, whoever enters or withdraws later.
fn seeded(table: &Crosstable<'_>) -> Vec<Slot> {
    let takes_part = |row: &&Row<'_>| match row.cells.first() {
        Some(&cell) => cell != Cell::Absent,
        None => !row.entrant.is_withdrawn,
    };
    let seeds: Vec<Number> = table.rows().iter().filter(takes_part).map(|row| row.number).collect();
    let mut order = vec![0];
    while order.len() < seeds.len() {
        let last = 2 * order.len() - 1;
        order = order.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    order.iter().map(|&seed| seeds.get(seed).map_or(Slot::Empty, |&it| Slot::Player(it))).collect()
}

/// Who meets whom, whatever their colours and boards.
fn pairs(round: &Round) -> Vec<(Number, Number)> {
    let mut pairs: Vec<_> = round.boards.iter().map(pair).collect();
    pairs.sort_unstable();
    pairs
}

fn pair(board: &Board) -> (Number, Number) {
    (board.first.min(board.second), board.first.max(board.second))
}

/// One round of the bracket.
struct Draw<'a> {
    table: &'a Crosstable<'a>,
    play_off: PlayOff,
    /// As the event has it.
    stored: Option<&'a Round>,
    /// As the earlier rounds make it.
    due: Round,
}

impl Draw<'_> {
    /// Who goes through. Those who go out are added to `beaten`.
    fn play(&mut self, a: Slot, b: Slot, beaten: &mut Vec<Number>) -> Slot {
        let (a, b) = match (a, b) {
            (Slot::Player(a), Slot::Player(b)) => (a.min(b), a.max(b)),
            (Slot::Player(alone), Slot::Empty) | (Slot::Empty, Slot::Player(alone)) => {
                self.due.byes.push((alone, Bye::Allocated));
                return Slot::Player(alone);
            }
            (Slot::Empty, Slot::Empty) => return Slot::Empty,
            (Slot::Undecided, _) | (_, Slot::Undecided) => return Slot::Undecided,
        };
        self.due.boards.push(self.board(a, b));
        let stored = self.stored.and_then(|it| it.boards.iter().find(|it| pair(it) == (a, b)));
        match stored.map(|board| self.play_off.judge(self.table.event(), board)) {
            Some(Match::Over { winner }) => {
                beaten.extend([a, b].into_iter().filter(|&it| Some(it) != winner));
                winner.map_or(Slot::Empty, Slot::Player)
            }
            Some(Match::Playing { .. }) | None => Slot::Undecided,
        }
    }

    /// Whoever has begun fewer matches begins this one, or else the higher seed.
    fn board(&self, higher: Number, lower: Number) -> Board {
        let begun = |number| {
            let cells = self.table.row(number).into_iter().flat_map(|row| &row.cells);
            cells.filter(|cell| matches!(cell, Cell::Board { seat: Side::First, .. })).count()
        };
        let mut board = match begun(lower) < begun(higher) {
            true => Board::new(lower, higher),
            false => Board::new(higher, lower),
        };
        let has_left = |number| self.table.row(number).is_some_and(|row| row.entrant.is_withdrawn);
        let winner = match (has_left(board.first), has_left(board.second)) {
            (false, false) => return board,
            (false, true) => Some(Side::First),
            (true, false) => Some(Side::Second),
            (true, true) => None,
        };
        board.results = vec![GameResult::Forfeit { winner }; self.table.event().games.count()];
        board
    }
}
