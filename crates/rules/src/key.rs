//! One key for a position and all its turned and mirrored forms.
//!
//! Books and other files store these keys, so the arithmetic here must never change.

use std::marker::PhantomData;

use crate::{Game, Side, gomoku, othello, xiangqi};

/// A file and a rank, counted from zero.
type Place = (u8, u8);

/// A position's key, and the numbers of its moves, whichever way round the board is seen.
///
/// Xiangqi positions are alike if they are mirror images, left to right. Gomoku and Othello have
/// all eight symmetries of the square. The side to move counts, and the rule and history do not.
///
/// ```
/// use qishe_rules::{Canonical, Line, xiangqi::Position};
///
/// let (mut right, mut left) = (Line::<Position>::default(), Line::<Position>::default());
/// let start = Canonical::of(right.position());
/// let (from_right, from_left) = (right.try_play_text("h2e2")?, left.try_play_text("b2e2")?);
/// assert_eq!(start.number(from_right), start.number(from_left));
/// assert_eq!(Canonical::of(right.position()).key(), Canonical::of(left.position()).key());
/// # Ok::<(), qishe_rules::MoveError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Canonical<G> {
    key: u64,
    /// A bit for each symmetry that gives the key. A symmetric position has several.
    symmetries: u8,
    dimensions: (u8, u8),
    game: PhantomData<G>,
}

impl<G: Game> Canonical<G> {
    /// The canonical form of `position`.
    pub fn of(position: &G) -> Canonical<G> {
        let dimensions @ (files, ranks) = position.dimensions();
        let blank = mix([files, ranks, position.turn() as u8, G::TAG]);
        let mut keys = [blank; 8];
        let keys = &mut keys[..if files == ranks { 8 } else { 2 }];
        position.for_each_piece(|place, letter| {
            for (symmetry, key) in (0..).zip(keys.iter_mut()) {
                let (file, rank) = image(place, symmetry, dimensions);
                *key ^= mix([file, rank, letter, 0]);
            }
        });
        let key = keys.iter().copied().min().unwrap_or(blank);
        let symmetries =
            keys.iter().rev().fold(0, |bits, &other| bits << 1 | u8::from(other == key));
        Canonical { key, symmetries, dimensions, game: PhantomData }
    }

    /// The same in every release.
    pub fn key(&self) -> u64 {
        self.key
    }

    /// A number for a legal move, which is the same for moves that a symmetry makes alike, here or
    /// in any position with this key, and differs otherwise. It too is the same in every release.
    pub fn number(&self, mv: G::Move) -> u16 {
        let (files, ranks) = (u16::from(self.dimensions.0), u16::from(self.dimensions.1));
        let number = |symmetry| {
            G::places(mv).into_iter().flatten().fold(0_u16, |number, place| {
                let (file, rank) = image(place, symmetry, self.dimensions);
                let point = u16::from(rank) * files + u16::from(file);
                number.wrapping_mul(files * ranks + 1).wrapping_add(point + 1)
            })
        };
        (0..8)
            .filter(|symmetry| self.symmetries >> symmetry & 1 == 1)
            .map(number)
            .min()
            .unwrap_or(0)
    }
}

/// The symmetry's three bits swap left with right, top with bottom, and files with ranks.
fn image((file, rank): Place, symmetry: u8, (files, ranks): (u8, u8)) -> Place {
    let file = if symmetry & 1 == 0 { file } else { (files - 1).wrapping_sub(file) };
    let rank = if symmetry & 2 == 0 { rank } else { (ranks - 1).wrapping_sub(rank) };
    if symmetry & 4 == 0 { (file, rank) } else { (rank, file) }
}

/// MurmurHash3's finaliser.
fn mix(bytes: [u8; 4]) -> u64 {
    let multiply_mix = |bits: u64, by| (bits ^ bits >> 33).wrapping_mul(by);
    let bits = multiply_mix(u64::from(u32::from_le_bytes(bytes)), 0xFF51_AFD7_ED55_8CCD);
    multiply_mix(multiply_mix(bits, 0xC4CE_B9FE_1A85_EC53), 1)
}

/// What a key is made of. No other crate can name this trait.
pub trait Keyed<M> {
    /// Sets the games apart.
    const TAG: u8;

    /// Calls `visit` with each piece's place and letter.
    fn for_each_piece(&self, visit: impl FnMut(Place, u8));

    /// The places that a move names.
    fn places(mv: M) -> [Option<Place>; 2];
}

fn stone(side: Side) -> u8 {
    if side == Side::First { b'X' } else { b'O' }
}

impl Keyed<xiangqi::Move> for xiangqi::Position {
    const TAG: u8 = b'x';

    fn for_each_piece(&self, mut visit: impl FnMut(Place, u8)) {
        for (square, piece) in self.pieces() {
            visit((square.file() as u8, square.rank() as u8), piece.letter() as u8);
        }
    }

    fn places(mv: xiangqi::Move) -> [Option<Place>; 2] {
        [mv.from, mv.to].map(|square| Some((square.file() as u8, square.rank() as u8)))
    }
}

impl Keyed<gomoku::Move> for gomoku::Position {
    const TAG: u8 = b'g';

    fn for_each_piece(&self, mut visit: impl FnMut(Place, u8)) {
        for point in self.points() {
            if let Some(side) = self.stone_at(point) {
                visit((point.file, point.rank), stone(side));
            }
        }
    }

    fn places(mv: gomoku::Move) -> [Option<Place>; 2] {
        let gomoku::Move::Place(point) = mv else { return [None; 2] };
        [Some((point.file, point.rank)), None]
    }
}

fn othello_place(square: othello::Square) -> Place {
    (square.index() as u8 % 8, square.index() as u8 / 8)
}

impl Keyed<othello::Move> for othello::Position {
    const TAG: u8 = b'o';

    fn for_each_piece(&self, mut visit: impl FnMut(Place, u8)) {
        for side in Side::ALL {
            othello::Square::each_of(self.discs(side))
                .for_each(|at| visit(othello_place(at), stone(side)));
        }
    }

    fn places(mv: othello::Move) -> [Option<Place>; 2] {
        let othello::Move::Place(square) = mv else { return [None; 2] };
        [Some(othello_place(square)), None]
    }
}
