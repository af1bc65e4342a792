//! The games that a style was learned from, kept so that a later model can be fitted to them.

use std::collections::HashMap;
use std::fmt;
use std::hash::Hash;
use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Crc;
use qishe_rules::{AnyLine, BySide, GameKind, Line, Side, Variant, each_game};
use serde::{Deserialize, Serialize};

use crate::Example;
use crate::bits::{BitReader, BitWriter};
use crate::example::{is_date, is_name};
use crate::packing::Packing;

pub(crate) const MOST_GAMES: usize = 2_000;
/// The length at which a table draws a game. A longer record is kept up to here.
const MOST_PLIES: usize = 1_000;
/// The text of the largest Gomoku board, full of stones, is shorter.
const LONGEST_START: usize = 1_500;

const UNREADABLE: &str = "its games cannot be read";
const BAD_START: &str = "one of its games begins from no position";

/// Each list has every value once, and the games refer to them by place.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Archive {
    count: usize,
    rules: Vec<Variant>,
    /// Null for the game's usual start.
    starts: Vec<Option<String>>,
    dates: Vec<Option<Arc<str>>>,
    opponents: Vec<Option<Arc<str>>>,
    /// In base64, for each game: its rule, start, date and opponent, the player's side, the first
    /// ply that is learned, the number of plies, and the moves.
    packed: String,
    /// Of `packed`, as text.
    crc32: u32,
}

/// Games and names stay out of the log.
impl fmt::Debug for Archive {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} games", self.count)
    }
}

fn crc32(text: &str) -> u32 {
    let mut crc = Crc::new();
    crc.update(text.as_bytes());
    crc.sum()
}

/// Each of `values` once, in the order of their coming, and the place of each value among those.
fn distinct<T: Clone + Eq + Hash>(values: impl Iterator<Item = T>) -> (Vec<T>, Vec<usize>) {
    let (mut list, mut known) = (Vec::new(), HashMap::new());
    let place = |value: T| {
        *known.entry(value.clone()).or_insert_with(|| {
            list.push(value);
            list.len() - 1
        })
    };
    let places = values.map(place).collect();
    (list, places)
}

fn unusual_start<G: Packing>(line: &Line<G>) -> Option<String> {
    (*line.start() != G::default()).then(|| line.start().to_string())
}

fn write_moves<G: Packing>(line: &Line<G>, bits: &mut BitWriter) {
    bits.write(line.moves().len().min(MOST_PLIES), MOST_PLIES + 1);
    line.history().take(MOST_PLIES).for_each(|(position, mv)| position.pack(mv, bits));
}

fn read_moves<G: Packing>(line: &mut Line<G>, bits: &mut BitReader) -> Option<()> {
    for _ in 0..bits.read(MOST_PLIES + 1)? {
        line.play_unchecked(line.position().unpack(bits)?);
    }
    Some(())
}

fn is_legal<G: Packing>(line: &Line<G>) -> bool {
    line.history().all(|(position, mv)| position.check_move(line.rule(), mv).is_ok())
}

impl Archive {
    pub(crate) fn new(examples: &[&Example]) -> Archive {
        let mut rules = Vec::new();
        for example in examples {
            if !rules.contains(&example.variant) {
                rules.push(example.variant);
            }
        }
        let start = |example: &&Example| each_game!(&*example.line, line => unusual_start(line));
        let (starts, start_of) = distinct(examples.iter().map(start));
        let (dates, date_of) = distinct(examples.iter().map(|it| it.date.clone()));
        let (opponents, opponent_of) =
            distinct(examples.iter().map(|it| it.names[!it.side].clone()));

        let mut bits = BitWriter::default();
        for (index, example) in examples.iter().enumerate() {
            bits.write_one_of(&example.variant, &rules);
            bits.write(start_of[index], starts.len());
            bits.write(date_of[index], dates.len());
            bits.write(opponent_of[index], opponents.len());
            bits.write_one_of(&example.side, &Side::ALL);
            bits.write(example.first_ply.min(MOST_PLIES), MOST_PLIES + 1);
            each_game!(&*example.line, line => write_moves(line, &mut bits));
        }
        let packed = BASE64_STANDARD.encode(bits.finish());
        let (count, crc32) = (examples.len(), crc32(&packed));
        Archive { count, rules, starts, dates, opponents, packed, crc32 }
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Archive::default()
    }

    /// What can be seen to be wrong with it without playing a move.
    pub(crate) fn flaw(&self, game: GameKind) -> Option<&'static str> {
        if self.count > MOST_GAMES {
            Some("it holds more games than a style can")
        } else if self.crc32 != crc32(&self.packed) {
            Some("its games do not match their checksum")
        } else if self.rules.iter().any(|rule| rule.game() != game) {
            Some("it holds games of another kind")
        } else if !self.dates.iter().flatten().all(|date| is_date(date)) {
            Some("a date in its games is not a date")
        } else if !self.opponents.iter().flatten().all(|name| is_name(name)) {
            Some("an opponent's name is too long, or is not one line")
        } else {
            None
        }
    }

    /// Plays through every game. Each move takes a bit at least, so the size bounds the time.
    pub(crate) fn check_moves(&self) -> Result<(), &'static str> {
        let is_legal = |it: &Example| each_game!(&*it.line, line => is_legal(line));
        let are_legal = self.examples()?.iter().all(is_legal);
        are_legal.then_some(()).ok_or("one of its games has an illegal move")
    }

    /// The moves are not judged again.
    pub(crate) fn examples(&self) -> Result<Vec<Example>, &'static str> {
        // Many games may share a start, so a long one would be read many times over.
        if self.starts.iter().flatten().any(|start| start.len() > LONGEST_START) {
            return Err(BAD_START);
        }
        let bytes = BASE64_STANDARD.decode(&self.packed).map_err(|_| UNREADABLE)?;
        let mut bits = BitReader::new(&bytes);
        let examples = (0..self.count).map(|_| self.read(&mut bits)).collect::<Result<_, _>>()?;
        bits.is_at_end().then_some(examples).ok_or(UNREADABLE)
    }

    fn read(&self, bits: &mut BitReader) -> Result<Example, &'static str> {
        let variant = bits.read_one_of(&self.rules).ok_or(UNREADABLE)?;
        let start = bits.read_one_of(&self.starts).ok_or(UNREADABLE)?;
        let mut line = AnyLine::new(variant, start.as_deref()).map_err(|_| BAD_START)?;
        let date = bits.read_one_of(&self.dates).ok_or(UNREADABLE)?;
        let opponent = bits.read_one_of(&self.opponents).ok_or(UNREADABLE)?;
        let side = bits.read_one_of(&Side::ALL).ok_or(UNREADABLE)?;
        let first_ply = bits.read(MOST_PLIES + 1).ok_or(UNREADABLE)?;
        each_game!(&mut line, line => read_moves(line, bits)).ok_or(UNREADABLE)?;
        let mut names = BySide([None, None]);
        names[!side] = opponent;
        Ok(Example { line: Arc::new(line), variant, side, first_ply, date, names })
    }
}
