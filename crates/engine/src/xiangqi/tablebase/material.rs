//! Which pieces the two sides have. Each such ending has a table of its own.

use std::fmt::{self, Display};
use std::str::FromStr;

use qishe_boards::xiangqi::Board;
use qishe_rules::Side;
use qishe_rules::xiangqi::{Piece, Role};
use thiserror::Error;

use super::layout::Layout;

/// From the dearest down, each with how many a side can have.
const ROLES: [(Role, u8); 6] = [
    (Role::Chariot, 2),
    (Role::Cannon, 2),
    (Role::Horse, 2),
    (Role::Pawn, 5),
    (Role::Advisor, 2),
    (Role::Elephant, 2),
];
/// So many of those can cross the river.
const ATTACKERS: usize = 4;

/// Two armies. The one with the dearer pieces is the first, and plays Red.
/// It is written as in `KNPvKAAB`, with the letters of a FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Material([Army; 2]);

/// The counts of [`ROLES`], as the digits of a hexadecimal number, which is quick to compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Army(u32);

impl Army {
    #[inline(always)]
    fn new(count: impl Fn(usize) -> u32) -> Army {
        Army((0..ROLES.len()).fold(0, |digits, nth| digits << 4 | count(nth)))
    }

    fn count(self, nth: usize) -> u32 {
        self.0 >> (4 * (ROLES.len() - 1 - nth)) & 15
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum BadMaterial {
    #[error("write each side's pieces with the letters of a FEN, as in KNPvKAAB")]
    Unreadable,
    #[error("a side has one K, up to five P, and up to two each of R, C, N, A and B")]
    Impossible,
    #[error("with no piece that can cross the river it is always a draw")]
    Drawn,
    #[error("its table would have more than {} positions", Material::MOST_POSITIONS)]
    TooLarge,
}

impl Material {
    pub const MOST_POSITIONS: u64 = 4_000_000_000;

    fn sorted([red, black]: [Army; 2]) -> Material {
        Material([red.max(black), red.min(black)])
    }

    /// That of `board`, and whether its Black is the first army.
    #[inline(always)]
    pub(super) fn of(board: &Board) -> (Material, bool) {
        let army = |side| Army::new(|nth| board.pieces(side, ROLES[nth].0).count_ones());
        let [red, black] = [army(Side::First), army(Side::Second)];
        (Material::sorted([red, black]), black > red)
    }

    /// Each kind of piece that it has, the generals too, with how many.
    pub(super) fn groups(self) -> impl Iterator<Item = (Piece, u8)> {
        let army = move |side: Side| {
            let roles = (0..ROLES.len())
                .map(move |nth| (ROLES[nth].0, self.0[side as usize].count(nth) as u8));
            let roles = [(Role::General, 1)].into_iter().chain(roles).filter(|it| it.1 > 0);
            roles.map(move |(role, count)| (Piece { side, role }, count))
        };
        Side::ALL.into_iter().flat_map(army)
    }

    pub fn pieces(self) -> u32 {
        self.groups().map(|(_, count)| u32::from(count)).sum()
    }

    pub(super) fn attackers(self) -> u32 {
        self.0.iter().flat_map(|army| (0..ATTACKERS).map(|nth| army.count(nth))).sum()
    }

    /// How many numbers its table has. Some are those of no legal position.
    pub fn positions(self) -> u64 {
        Layout::size_of(self)
    }

    /// What one capture can leave, unless that is always a draw.
    pub(super) fn after_captures(self) -> impl Iterator<Item = Material> {
        let without = move |place: usize| {
            let (mut armies, side, taken) = (self.0, place % 2, place / 2);
            self.0[side].count(taken).checked_sub(1)?;
            armies[side] = Army::new(|nth| self.0[side].count(nth) - u32::from(nth == taken));
            Some(Material::sorted(armies)).filter(|left| left.attackers() > 0)
        };
        (0..2 * ROLES.len()).filter_map(without)
    }
}

impl Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.groups().try_for_each(|(Piece { side, role }, count)| {
            let versus = if (side, role) == (Side::Second, Role::General) { "v" } else { "" };
            write!(f, "{versus}{}", letter(role).to_string().repeat(count.into()))
        })
    }
}

fn letter(role: Role) -> char {
    Piece { side: Side::First, role }.letter()
}

impl FromStr for Material {
    type Err = BadMaterial;

    fn from_str(text: &str) -> Result<Material, BadMaterial> {
        let text = text.to_ascii_uppercase();
        let (first, second) = text.split_once('V').ok_or(BadMaterial::Unreadable)?;
        let army = |text: &str| {
            if !text.chars().all(|it| Role::ALL.map(letter).contains(&it)) {
                return Err(BadMaterial::Unreadable);
            }
            let count = |role| text.matches(letter(role)).count();
            let is_possible = count(Role::General) == 1
                && ROLES.iter().all(|&(role, most)| count(role) <= most.into());
            is_possible
                .then(|| Army::new(|nth| count(ROLES[nth].0) as u32))
                .ok_or(BadMaterial::Impossible)
        };
        match Material::sorted([army(first)?, army(second)?]) {
            material if material.attackers() == 0 => Err(BadMaterial::Drawn),
            material if material.positions() > Material::MOST_POSITIONS => {
                Err(BadMaterial::TooLarge)
            }
            material => Ok(material),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ending_has_one_name_however_it_is_written() {
        for text in ["KNPvKAAB", "kpnvkaba", "BAKAvKNP"] {
            assert_eq!(text.parse::<Material>().unwrap().to_string(), "KNPvKAAB");
        }
    }

    #[test]
    fn what_is_no_ending_or_too_large_a_one_is_refused() {
        use BadMaterial::{Drawn, Impossible, TooLarge, Unreadable};
        let all = "KRRCCNNPPPPPAABBvKRRCCNNPPPPPAABB";
        let refusals = ["KN", "KQvK", "KRRRvK", "NvK", "KAvKB", all]
            .map(|text| text.parse::<Material>().unwrap_err());
        assert_eq!(refusals, [Unreadable, Unreadable, Impossible, Impossible, Drawn, TooLarge]);
    }
}
