//! Xiangqi's material, as its books name it: 车马对车士象全, or `RN v RAABB`.

use std::str::FromStr;

use qishe_records::text_key;
use qishe_rules::{ByGame, Game};

use super::terms::TermKind;

/// A kind's letter in a FEN, and then its other names. The four that attack come first.
const KINDS: [&str; 6] = ["r车俥", "nh马傌", "c炮砲包", "p兵卒", "a士仕", "be象相"];
const ATTACKERS: usize = 4;
const AT_THE_START: Counts = [2, 2, 2, 5, 2, 2];

const BETWEEN_SIDES: [&str; 11] =
    ["against", "vs.", "vs", "v", "例胜", "例和", "对", "胜", "和", "-", ":"];
const GUARDS: [(&str, &str); 6] = [
    ("士象全", "aabb"),
    ("仕相全", "aabb"),
    ("单缺士", "abb"),
    ("单缺仕", "abb"),
    ("单缺象", "aab"),
    ("单缺相", "aab"),
];

pub(super) const HAS_MATERIAL: ByGame<bool> =
    ByGame { xiangqi: true, gomoku: false, othello: false };

type Counts = [u8; KINDS.len()];

/// What the two sides have, whichever of them is Red.
#[derive(Clone, Debug)]
pub struct Material([Army; 2]);

#[derive(Clone, Debug)]
struct Army {
    counts: Counts,
    /// A side that names neither its guards nor its general may have any guards.
    has_any_guards: bool,
}

fn kind_of(name: char) -> Option<usize> {
    KINDS.iter().position(|names| names.contains(name))
}

fn counts_in<G: Game>(position: &G) -> [Counts; 2] {
    let mut counts = [Counts::default(); 2];
    position.for_each_piece(|_, letter| {
        let is_kind = |names: &&str| names.as_bytes()[0] == letter.to_ascii_lowercase();
        if let Some(kind) = KINDS.iter().position(is_kind) {
            counts[usize::from(letter.is_ascii_lowercase())][kind] += 1;
        }
    });
    counts
}

fn term(mut sides: [Counts; 2]) -> u64 {
    sides.sort_by(|one, other| one[..ATTACKERS].cmp(&other[..ATTACKERS]));
    TermKind::Material.term(sides.iter().flat_map(|it| &it[..ATTACKERS]).map(|&it| it.into()))
}

pub(super) fn term_of<G: Game>(position: &G) -> u64 {
    term(counts_in(position))
}

impl Army {
    fn read(text: &str) -> Result<Army, String> {
        let text = GUARDS.iter().fold(text.to_owned(), |text, (name, its)| text.replace(name, its));
        let (mut army, mut count) =
            (Army { counts: Counts::default(), has_any_guards: true }, None);
        for name in text.chars() {
            let numbers = ["1一单", "2二两双", "3三", "4四", "5五"];
            if let Some(number) = numbers.iter().position(|it| it.contains(name)) {
                count = Some(number as u8 + 1);
            } else if let Some(kind) = kind_of(name) {
                army.counts[kind] += count.take().unwrap_or(1);
                army.has_any_guards &= kind < ATTACKERS;
                if army.counts[kind] > AT_THE_START[kind] {
                    return Err(format!("a side has {} of {name} at most", AT_THE_START[kind]));
                }
            } else if "k将帅".contains(name) {
                (army.has_any_guards, count) = (false, None);
            } else if !"高低底光孤+、,".contains(name) {
                return Err(format!("{name} is no piece"));
            }
        }
        match count.is_some() || text.is_empty() {
            true => Err("each side needs a piece, and a number goes before its piece".to_owned()),
            false => Ok(army),
        }
    }

    fn is(&self, counts: &Counts) -> bool {
        let kinds = if self.has_any_guards { ATTACKERS } else { KINDS.len() };
        self.counts[..kinds] == counts[..kinds]
    }
}

impl FromStr for Material {
    type Err = String;

    fn from_str(text: &str) -> Result<Material, String> {
        let text = text_key(text);
        let sides = BETWEEN_SIDES.iter().find_map(|word| text.split_once(word));
        let (one, other) =
            sides.ok_or("material has two sides, as in 车马对车士象全 or RN v RAABB")?;
        Ok(Material([Army::read(one)?, Army::read(other)?]))
    }
}

impl Material {
    pub(super) fn term(&self) -> u64 {
        term(self.0.each_ref().map(|army| army.counts))
    }

    pub(super) fn is_in<G: Game>(&self, position: &G) -> bool {
        let ([one, other], [red, black]) = (&self.0, counts_in(position));
        HAS_MATERIAL[G::KIND]
            && ((one.is(&red) && other.is(&black)) || (one.is(&black) && other.is(&red)))
    }
}
