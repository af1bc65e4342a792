//! The numbers under which an index files a record. They are stored, so a change to any of them is
//! a migration that notes every record again.

use qishe_records::Record;
use qishe_rules::{Canonical, Game, Line, each_game};

use super::{material, pattern, words};

/// A record meets it by having all the terms of any one list.
pub type Need = Vec<Vec<u64>>;

/// A position's term is its canonical key, and the others are hashes.
#[derive(Clone, Copy)]
pub(super) enum TermKind {
    Material = 1,
    Placement = 2,
    Letters = 3,
}

impl TermKind {
    pub(super) fn term(self, parts: impl IntoIterator<Item = u32>) -> u64 {
        let stir = |bits: u64| {
            let product = bits.wrapping_mul(0x9E37_79B9_7F4A_7C15);
            product ^ product >> 32
        };
        parts.into_iter().fold(stir(self as u64), |hash, part| stir(stir(hash ^ u64::from(part))))
    }
}

/// From the start to the end.
pub(super) fn positions<G: Game>(line: &Line<G>) -> impl Iterator<Item = G> {
    line.history().map(|(position, _)| position).chain([line.position().clone()])
}

/// Those of the main line and of all the text, each once.
pub fn terms(record: &Record) -> Vec<u64> {
    fn of<G: Game>(line: &Line<G>) -> Vec<u64> {
        let (mut terms, mut placements) = (Vec::new(), pattern::Placements::default());
        for position in positions(line) {
            terms.push(Canonical::of(&position).key());
            if material::HAS_MATERIAL[G::KIND] {
                terms.push(material::term_of(&position));
            }
            placements.add(&position);
        }
        terms.extend(placements.terms(line.start().dimensions()));
        terms
    }
    let mut terms = each_game!(record.main_line(), line => of(&line));
    terms.extend(words::terms_of(record));
    terms.sort_unstable();
    terms.dedup();
    terms
}
