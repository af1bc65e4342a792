//! The seven kinds of piece.

use serde::{Deserialize, Serialize};

use super::Square;
use crate::Side;

/// A kind of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = PieceRole))]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Role {
    General,
    Advisor,
    Elephant,
    Horse,
    Chariot,
    Cannon,
    Pawn,
}

impl Role {
    /// Every kind.
    pub const ALL: [Role; 7] = [
        Role::General,
        Role::Advisor,
        Role::Elephant,
        Role::Horse,
        Role::Chariot,
        Role::Cannon,
        Role::Pawn,
    ];

    /// Reads the letters of FEN and of WXF, in either case.
    pub(super) fn from_letter(letter: char) -> Option<Role> {
        Some(match letter.to_ascii_uppercase() {
            'K' => Role::General,
            'A' => Role::Advisor,
            'B' | 'E' => Role::Elephant,
            'N' | 'H' => Role::Horse,
            'R' => Role::Chariot,
            'C' => Role::Cannon,
            'P' => Role::Pawn,
            _ => return None,
        })
    }

    pub(crate) const fn name(self) -> &'static str {
        ["general", "advisor", "elephant", "horse", "chariot", "cannon", "pawn"][self as usize]
    }

    /// How many each side starts with.
    pub(super) const fn count(self) -> usize {
        match self {
            Role::General => 1,
            Role::Pawn => 5,
            _ => 2,
        }
    }

    pub(super) const fn crosses_river(self) -> bool {
        !matches!(self, Role::General | Role::Advisor | Role::Elephant)
    }
}

/// A piece of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub struct Piece {
    pub side: Side,
    pub role: Role,
}

impl Piece {
    /// Its letter in FEN: upper case for Red.
    pub const fn letter(self) -> char {
        let letter = b"KABNRCP"[self.role as usize] as char;
        match self.side {
            Side::First => letter,
            Side::Second => letter.to_ascii_lowercase(),
        }
    }

    pub(super) fn from_letter(letter: char) -> Option<Piece> {
        let side = if letter.is_ascii_uppercase() { Side::First } else { Side::Second };
        Role::from_letter(letter).map(|role| Piece { side, role })
    }

    /// Whether its way of moving could ever bring it to `square`.
    #[doc(hidden)]
    pub const fn can_stand_on(self, square: Square) -> bool {
        let point = (square.file(), square.rank_for(self.side));
        match self.role {
            Role::General => square.in_palace_of(self.side),
            Role::Advisor => matches!(point, (3 | 5, 0 | 2) | (4, 1)),
            Role::Elephant => matches!(point, (2 | 6, 0 | 4) | (0 | 4 | 8, 2)),
            Role::Pawn => matches!(point, (0 | 2 | 4 | 6 | 8, 3 | 4) | (_, 5..)),
            Role::Horse | Role::Chariot | Role::Cannon => true,
        }
    }
}
