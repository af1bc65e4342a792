//! Squares and moves in coordinates, without the formatting machinery: every legal move is named
//! after every move.

use arrayvec::ArrayString;

/// As in `h2`, `h2e2`, `h10` or `pass`.
pub(crate) type Name = ArrayString<4>;

/// A square or a move, whose `Display` writes the same.
pub trait Named: Copy {
    fn name(self) -> Name;

    #[inline]
    fn text(self) -> String {
        self.name().as_str().to_owned()
    }
}

/// As many of the ASCII `letters` as fit.
#[inline]
pub(crate) fn spell<const N: usize>(letters: [u8; N]) -> Name {
    let mut name = Name::new();
    for letter in letters {
        let _ = name.try_push(char::from(letter & 0x7f));
    }
    name
}
