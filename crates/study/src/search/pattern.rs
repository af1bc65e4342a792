//! A part of the board: some pieces on their points, and some points that are empty.

use qishe_rules::{Game, GameKind};

use super::terms::{Need, TermKind};

const EMPTY: u8 = b'.';
const LETTERS: &[u8] = b"KABNRCPkabnrcpXO";

/// The files are lettered.
const WIDEST: usize = 26;
const TERMS_SOUGHT_IN_ALL: usize = 32;

/// A file and a rank, counted from zero.
type Place = (u8, u8);
type Spots = Vec<(Place, u8)>;

#[derive(Clone, Debug)]
pub struct Pattern {
    dimensions: (u8, u8),
    /// As it was given, and then mirrored and turned.
    forms: Vec<Spots>,
}

fn term((files, ranks): (u8, u8), ((file, rank), letter): (Place, u8)) -> u64 {
    TermKind::Placement.term([files, ranks, file, rank, letter].map(u32::from))
}

/// For each point, a bit for each piece that has stood there.
#[derive(Default)]
pub(super) struct Placements([[u16; WIDEST]; WIDEST]);

impl Placements {
    pub(super) fn add<G: Game>(&mut self, position: &G) {
        position.for_each_piece(|(file, rank), letter| {
            let bit = LETTERS.iter().position(|&it| it == letter).map_or(0, |bit| 1 << bit);
            self.0[usize::from(file)][usize::from(rank)] |= bit;
        });
    }

    pub(super) fn terms(&self, dimensions @ (files, ranks): (u8, u8)) -> impl Iterator<Item = u64> {
        let places = (0..files).flat_map(move |file| (0..ranks).map(move |rank| (file, rank)));
        places.flat_map(move |place @ (file, rank)| {
            let bits = self.0[usize::from(file)][usize::from(rank)];
            let letters = (0..).zip(LETTERS).filter(move |(bit, _)| bits >> bit & 1_u16 == 1);
            letters.map(move |(_, &letter)| term(dimensions, (place, letter)))
        })
    }
}

impl Pattern {
    /// Reads letters with their points, as in `Nc7 ke9 .e8`, where a dot is an empty point.
    pub fn read(text: &str, game: GameKind, dimensions: (u8, u8)) -> Result<Pattern, String> {
        let (files, ranks) = dimensions;
        let (letters, first_rank) = match game {
            GameKind::Xiangqi => (".KABNRCPkabnrcp", 0),
            GameKind::Gomoku | GameKind::Othello => (".XO", 1),
        };
        let spot = |word: &str| {
            let &[letter, file, ..] = word.as_bytes() else { return None };
            let rank = word.get(2..)?.parse::<u8>().ok()?.checked_sub(first_rank)?;
            let file = file.to_ascii_lowercase().checked_sub(b'a')?;
            let is_sound = letters.as_bytes().contains(&letter) && file < files && rank < ranks;
            is_sound.then_some(((file, rank), letter))
        };
        let words = text.split([' ', ',']).filter(|word| !word.is_empty());
        let refuse = |word| format!("{word} is not one of {letters} and then a point");
        let spots = words.map(|word| spot(word).ok_or_else(|| refuse(word)));
        let mut forms = vec![spots.collect::<Result<Spots, _>>()?];

        // Each of these doubles the forms. A board that is not square has only the first.
        let turns: [&dyn Fn(Place) -> Place; 3] = [
            &|(file, rank)| (files - 1 - file, rank),
            &|(file, rank)| (file, ranks - 1 - rank),
            &|(file, rank)| (rank, file),
        ];
        for turn in &turns[..if files == ranks { 3 } else { 1 }] {
            let turned = |form: &Spots| form.iter().map(|&(at, it)| (turn(at), it)).collect();
            let turned: Vec<Spots> = forms.iter().map(turned).collect();
            forms.extend(turned);
        }
        Ok(Pattern { dimensions, forms })
    }

    fn forms(&self, mirrored: bool) -> &[Spots] {
        if mirrored { &self.forms } else { &self.forms[..1] }
    }

    pub(super) fn need(&self, mirrored: bool) -> Need {
        let forms = self.forms(mirrored);
        let terms = |form: &Spots| {
            let pieces = form.iter().filter(|it| it.1 != EMPTY);
            let pieces = pieces.take(TERMS_SOUGHT_IN_ALL / forms.len());
            pieces.map(|&spot| term(self.dimensions, spot)).collect()
        };
        forms.iter().map(terms).collect()
    }

    pub(super) fn is_in<G: Game>(&self, position: &G, mirrored: bool) -> bool {
        let mut board = [[EMPTY; WIDEST]; WIDEST];
        position.for_each_piece(|(file, rank), letter| {
            board[usize::from(file)][usize::from(rank)] = letter;
        });
        let is_there = |&((file, rank), letter): &(Place, u8)| {
            board[usize::from(file)][usize::from(rank)] == letter
        };
        position.dimensions() == self.dimensions
            && self.forms(mirrored).iter().any(|form| form.iter().all(is_there))
    }
}
