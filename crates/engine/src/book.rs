//! An opening book: for common positions, how often each move was played and how the games ended.
//!
//! The file is a header, then the positions in the order of their keys. Each is its canonical key
//! in eight bytes, the count of its moves, and each move's number, wins, draws and losses.

use std::collections::{BTreeMap, HashSet};

use integer_encoding::{VarInt, VarIntReader};
use qishe_boards::splitmix64;
use qishe_rules::{Canonical, Game, Line, Side};

use crate::Engine;

const MAGIC: &[u8] = b"qishe book 1\n";

/// A move is played from the book only if it has one in so many of the position's games,
const RAREST: u32 = 40;
/// and scored this many percent for its player, after so many draws are added to steady the figure.
const LEAST_PERCENT: u32 = 36;
const PRIOR_DRAWS: u32 = 6;

/// How the games with one move ended, for the side that made it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Tally {
    pub fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// Its games to the power of three quarters, so that the main lines crowd out the others less.
    fn weight(self) -> u32 {
        let games = u64::from(self.games());
        (games * games.isqrt()).isqrt() as u32
    }

    fn is_sound(self) -> bool {
        let halves = 2 * self.wins + self.draws + PRIOR_DRAWS;
        50 * halves >= LEAST_PERCENT * (self.games() + PRIOR_DRAWS)
    }
}

/// Tallies by a position's canonical key and a move's number in it.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Book(BTreeMap<(u64, u16), Tally>);

impl Book {
    /// Counts the first `plies` moves of a game, or those before a position comes round again.
    pub fn add<G: Game>(&mut self, line: &Line<G>, winner: Option<Side>, plies: usize) {
        let mut seen = HashSet::new();
        for (position, mv) in line.history().take(plies) {
            let canonical = Canonical::of(&position);
            if !seen.insert(canonical.key()) {
                break;
            }
            let tally = self.0.entry((canonical.key(), canonical.number(mv))).or_default();
            match winner {
                Some(winner) if winner == position.turn() => tally.wins += 1,
                Some(_) => tally.losses += 1,
                None => tally.draws += 1,
            }
        }
    }

    /// Drops the moves that have fewer than `games` games.
    pub fn trim(&mut self, games: u32) {
        self.0.retain(|_, tally| tally.games() >= games);
    }

    /// How many moves it holds.
    pub fn size(&self) -> usize {
        self.0.len()
    }

    /// The book's moves at the end of `line`. Those that a symmetry makes alike share a tally, and
    /// are given together.
    pub fn moves<G: Game>(&self, line: &Line<G>) -> Vec<(Vec<G::Move>, Tally)> {
        let (canonical, legal) = (Canonical::of(line.position()), line.legal_moves());
        let known = self.0.range((canonical.key(), 0)..=(canonical.key(), u16::MAX));
        let alike = |number| {
            legal.iter().copied().filter(|&mv| canonical.number(mv) == number).collect::<Vec<_>>()
        };
        known
            .map(|(&(_, number), &tally)| (alike(number), tally))
            .filter(|(moves, _)| !moves.is_empty())
            .collect()
    }

    /// `None` unless `bytes` are a whole book of this version.
    pub fn read(bytes: &[u8]) -> Option<Book> {
        let (mut rest, mut tallies) = (bytes.strip_prefix(MAGIC)?, Vec::new());
        while !rest.is_empty() {
            let key = u64::from_le_bytes(rest.split_off(..8)?.try_into().ok()?);
            let mut next = || rest.read_varint::<u32>().ok();
            for _ in 0..next()? {
                let number = u16::try_from(next()?).ok()?;
                tallies.push((
                    (key, number),
                    Tally { wins: next()?, draws: next()?, losses: next()? },
                ));
            }
        }
        Some(Book(tallies.into_iter().collect()))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let (mut bytes, tallies) = (MAGIC.to_vec(), Vec::from_iter(&self.0));
        for position in tallies.chunk_by(|a, b| a.0.0 == b.0.0) {
            bytes.extend(position[0].0.0.to_le_bytes());
            bytes.extend(position.len().encode_var_vec());
            for &(&(_, number), tally) in position {
                for count in [u32::from(number), tally.wins, tally.draws, tally.losses] {
                    bytes.extend(count.encode_var_vec());
                }
            }
        }
        bytes
    }
}

/// A sound move from the game's opening book, the likelier the more it was played. Once a position
/// has come round again there is none, since the book knows nothing of repetition.
pub fn book_move<G: Engine>(line: &Line<G>, seed: u64) -> Option<G::Move> {
    let mut moves = G::book()?.moves(line);
    let all_games: u32 = moves.iter().map(|(_, tally)| tally.games()).sum();
    moves.retain(|(_, tally)| tally.games() * RAREST >= all_games && tally.is_sound());
    let weight: u32 = moves.iter().map(|(_, tally)| tally.weight()).sum();
    let random = splitmix64(splitmix64(seed) ^ line.moves().len() as u64);
    let (drawn, mut passed) = ((random as u32).checked_rem(weight)?, 0);
    let (alike, _) = moves.iter().find(|(_, tally)| {
        passed += tally.weight();
        passed > drawn
    })?;
    let positions = line.history().map(|(position, _)| position).chain([line.position().clone()]);
    let distinct: HashSet<u64> = positions.map(|position| Canonical::of(&position).key()).collect();
    (distinct.len() > line.moves().len()).then(|| alike[(random >> 32) as usize % alike.len()])
}
