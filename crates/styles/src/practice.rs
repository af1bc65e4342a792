//! A game against an imitation, laid beside the games that its player really played.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use qishe_human::OPENING_PLIES;
use qishe_rules::{AnyLine, Canonical, Game, Line, Side, each_game};

use crate::{Book, Example, Style};

const GAMES_CITED: usize = 3;
const ALTERNATIVES_LISTED: usize = 4;
/// Only the latest games are looked through past this. The most that a style keeps of a person's
/// games with one side come to about half of it.
const MOST_PLIES: usize = 200_000;

/// How far a game kept to a player's practice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Practice {
    /// The imitation's moves that the player made in the same position, each with its ply from 0.
    pub followed: Vec<(usize, Precedent)>,
    /// `None` if the game never was in their practice, or never left it.
    pub departure: Option<Departure>,
}

/// A move that was made in some position of a player's games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Precedent {
    /// In coordinates, the way round that the compared game is.
    pub mv: String,
    /// In how many games, and how many reached the position. A book does not know.
    pub games: Option<(u32, u32)>,
    /// The latest of those that have a year or an opponent.
    pub cited: Vec<Citation>,
}

/// One of a player's games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Citation {
    pub year: Option<u16>,
    pub opponent: Option<String>,
}

/// The move, by either side, after which no position is one of the player's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Departure {
    pub ply: usize,
    /// What the player or their opponents played there, commonest first.
    pub instead: Vec<Precedent>,
}

/// For a position's key, the number of each move that was made there, with the games that have it.
type Sightings<'a> = HashMap<u64, BTreeMap<u16, Vec<&'a Example>>>;

impl Style {
    /// Compares `line`, in which the imitation had `side`, with the player's games on that side, in
    /// any mirror and any order of moves. A style that keeps no games answers from its book.
    pub fn practice(&self, line: &AnyLine, side: Side) -> Practice {
        if line.game() != self.game() {
            return Practice::default();
        }
        let mut examples = self.examples();
        examples.retain(|example| example.side == side);
        let mut plies: usize = examples.iter().map(Example::plies).sum();
        examples.retain(|example| {
            plies -= example.plies();
            plies < MOST_PLIES
        });
        // A book tells whether the other side's move stayed in it only by the reply.
        let horizon = OPENING_PLIES.min(line.plies()).saturating_sub(1);
        each_game!(line, line => match self.has_games() {
            true => compare(line, side, from_games(line, &examples), usize::MAX),
            false => compare(line, side, from_book(line, side, self.book()), horizon),
        })
    }
}

/// `known` has each ply's precedents. Nothing can be known from the ply `horizon` on.
fn compare<G: Game>(
    line: &Line<G>,
    side: Side,
    mut known: Vec<Vec<Precedent>>,
    horizon: usize,
) -> Practice {
    let played = |ply: usize| {
        let mv = line.moves()[ply].to_string();
        known[ply].iter().find(|precedent| precedent.mv == mv).cloned()
    };
    let is_a_choice = |position: &G| position.turn() == side && position.automatic_move().is_none();
    let own = line.history().enumerate().filter(|(_, (position, _))| is_a_choice(position));
    let followed = own.filter_map(|(ply, _)| Some((ply, played(ply)?))).collect();

    let last_known = known.iter().rposition(|precedents| !precedents.is_empty());
    let ply = last_known.map(|ply| ply + usize::from(played(ply).is_some()));
    let departure = ply.filter(|&ply| ply < known.len()).and_then(|ply| {
        let mut instead = std::mem::take(&mut known[ply]);
        instead.truncate(ALTERNATIVES_LISTED);
        (ply < horizon || !instead.is_empty()).then_some(Departure { ply, instead })
    });
    Practice { followed, departure }
}

/// The legal move with a canonical `number`: the one `played`, if that has it.
fn numbered<G: Game>(position: &G, rule: G::Rule, played: G::Move, number: u16) -> Option<String> {
    let canonical = Canonical::of(position);
    let mut moves = [played].into_iter().chain(position.legal_moves(rule));
    moves.find(|&mv| canonical.number(mv) == number).map(|mv| mv.to_string())
}

/// A book holds only the player's own moves.
fn from_book<G: Game>(line: &Line<G>, side: Side, book: &Book) -> Vec<Vec<Precedent>> {
    let precedents = |(position, played): (G, G::Move)| {
        let mut numbers = book.moves_at(Canonical::of(&position).key() as u32);
        numbers.retain(|_| position.turn() == side);
        let moves =
            numbers.into_iter().filter_map(|it| numbered(&position, line.rule(), played, it));
        moves.map(|mv| Precedent { mv, games: None, cited: Vec::new() }).collect()
    };
    line.history().map(precedents).collect()
}

fn from_games<G: Game>(line: &Line<G>, examples: &[Example]) -> Vec<Vec<Precedent>> {
    let key = |position: &G| Canonical::of(position).key();
    let mut seen: Sightings = line.history().map(|(it, _)| (key(&it), BTreeMap::new())).collect();
    for example in examples {
        each_game!(&*example.line, whole => look_through(whole, example, &mut seen));
    }
    let precedents = |(position, played): (G, G::Move)| {
        let mut moves: Vec<_> = seen[&key(&position)].iter().collect();
        moves.sort_by_key(|(_, games)| Reverse(games.len()));
        let reached: usize = moves.iter().map(|(_, games)| games.len()).sum();
        let precedent = |(&number, games): (&u16, &Vec<&Example>)| {
            Some(Precedent {
                mv: numbered(&position, line.rule(), played, number)?,
                games: Some((games.len() as u32, reached as u32)),
                cited: cite(games),
            })
        };
        moves.into_iter().filter_map(precedent).collect()
    };
    line.history().map(precedents).collect()
}

/// A game that repeats a move in a position counts once for it.
fn look_through<'a, G: Game>(whole: &Line<G>, example: &'a Example, seen: &mut Sightings<'a>) {
    let mut counted = HashSet::new();
    for (position, mv) in whole.history().skip(example.first_ply) {
        let canonical = Canonical::of(&position);
        if let Some(moves) = seen.get_mut(&canonical.key())
            && counted.insert((canonical.key(), canonical.number(mv)))
        {
            moves.entry(canonical.number(mv)).or_default().push(example);
        }
    }
}

/// `games` are oldest first.
fn cite(games: &[&Example]) -> Vec<Citation> {
    let mut cited = Vec::new();
    for game in games.iter().rev() {
        let citation = Citation { year: game.year(), opponent: game.opponent().map(str::to_owned) };
        let says_something = citation.year.is_some() || citation.opponent.is_some();
        if says_something && cited.len() < GAMES_CITED && !cited.contains(&citation) {
            cited.push(citation);
        }
    }
    cited
}
