//! A game that goes on from a record: the turns that were made before its table was opened.

use qishe_rules::BySide;
use serde::{Deserialize, Serialize};

use crate::turn::Act;
use crate::{
    Actor, BySeat, Choice, Clocks, Command, Handicap, Holder, Moment, Opened, Opening, Phase, Seat,
    Table, Terms, UserId, decide, open,
};

/// Nobody in particular, who holds both seats while a prelude is played through.
const READER: [u8; 14] = [0; 14];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prelude {
    pub(crate) turns: Vec<(Seat, Act)>,
    /// The seat that has the first side once they have been made.
    pub(crate) first: Seat,
    /// How the clocks stood, unless they begin afresh.
    pub(crate) clocks: Option<Clocks>,
}

/// What a record says of its game besides the moves.
#[derive(Clone, Debug, Default)]
pub struct Annotations {
    pub(crate) opening: Opening,
    pub(crate) choices: Vec<Choice>,
    pub(crate) fifths: Option<u8>,
    pub(crate) offered: Vec<String>,
    pub(crate) handicap: Option<Handicap>,
    pub(crate) free_moves: Vec<String>,
    /// With the first side's time in seat 0.
    pub(crate) clocks: Option<Clocks>,
}

impl Terms {
    /// These terms after `moves`, under the opening or handicap that `notes` tell of or, where the
    /// moves do not follow that, freely. `None` if no table could have played them and gone on.
    pub fn after(&self, moves: &[String], notes: &Annotations) -> Option<Terms> {
        let free = Annotations { clocks: notes.clocks, ..Annotations::default() };
        self.after_exactly(moves, notes).or_else(|| self.after_exactly(moves, &free))
    }

    fn after_exactly(&self, moves: &[String], notes: &Annotations) -> Option<Terms> {
        let start = notes.handicap.is_none().then_some(self.start.as_str());
        let terms = Terms::new(self.variant, start, notes.opening, self.time).ok()?;
        let terms = notes.handicap.into_iter().try_fold(terms, Terms::with_handicap).ok()?;
        let table =
            play_through(terms, moves, notes).filter(|table| table.start() == self.start)?;

        let first = table.stage().first.unwrap_or(Seat::ZERO);
        let clocks =
            notes.clocks.filter(|clocks| clocks.fit(self.time, table.turns.len())).map(|clocks| {
                let by_side = BySide(clocks.game_ms.0);
                Clocks { game_ms: BySeat::from_fn(|seat| by_side[table.side(seat)]), ..clocks }
            });
        let turns = table.turns.into_iter().map(|turn| (turn.seat, turn.act)).collect();
        Some(Terms { prelude: Some(Prelude { turns, first, clocks }.into()), ..table.terms })
    }

    /// The seat that has the first side as the game begins.
    pub fn first_seat(&self) -> Seat {
        self.prelude.as_ref().map_or(Seat::ZERO, |prelude| prelude.first)
    }
}

/// Answers each question from the record, until it has no answer to the next.
fn play_through(terms: Terms, moves: &[String], notes: &Annotations) -> Option<Table> {
    let by = UserId::from_random(READER);
    let holders = BySeat([Some(Holder::Person(by)); 2]);
    let mut table = Table::replay(&open(Opened { by, terms, holders, invited: None }))?;
    let (mut choices, mut offered, mut free_moves) =
        (notes.choices.iter(), notes.offered.iter(), notes.free_moves.iter());
    let mut unplayed = moves.iter().peekable();
    loop {
        // A record may or may not spell out the pass that the table has just made.
        if let Some(Act::AutomaticMove(pass)) = table.turns.last().map(|turn| &turn.act) {
            unplayed.next_if(|mv| mv.eq_ignore_ascii_case(pass));
        }
        let step = table.step();
        let play = |mv: &String| Command::Move { mv: mv.clone(), step };
        let answer = match table.stage().phase {
            Phase::Choose { .. } => choices.next().map(|&choice| Command::Choose { choice, step }),
            Phase::Declare { .. } => notes.fifths.map(|count| Command::Declare { count, step }),
            Phase::OfferFifths { .. } => offered.next().map(play),
            Phase::FreeMoves { left: 2.., .. } => free_moves.next().map(play),
            _ => unplayed.next().map(play),
        };
        let Some(answer) = answer else {
            return (unplayed.next().is_none() && table.ending().is_none()).then_some(table);
        };
        let events = decide(&table, Actor::Person(by), &answer, Moment::default()).ok()?;
        events.iter().for_each(|event| table.apply(event));
    }
}
