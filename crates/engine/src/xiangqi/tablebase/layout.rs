//! Numbers the positions of one ending.
//!
//! An index has a digit for each group of like pieces, which says where they stand, and a last one
//! for the turn. The first group is kept to one half of the board: a position that has it on the
//! other is found under its mirror image.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use qishe_boards::xiangqi::{Board, MOST_MOVES, Man, Occupancy, Point, Points, Step, each};
use qishe_rules::Side;
use qishe_rules::xiangqi::{Piece, Role, Square};

use super::Material;

const MOST_GROUPS: usize = 14;

/// How many ways there are to choose up to five of up to 90.
static CHOOSE: [[u32; 6]; 91] = {
    let mut choose = [[1, 0, 0, 0, 0, 0]; 91];
    let mut case = 0;
    while case < 90 * 5 {
        let (all, chosen) = (case / 5, case % 5);
        choose[all + 1][chosen + 1] = choose[all][chosen] + choose[all][chosen + 1];
        case += 1;
    }
    choose
};

fn domain(piece: Piece) -> Points {
    Square::all().filter(|&it| piece.can_stand_on(it)).map(|it| Point::of(it).bit()).sum()
}

#[inline(always)]
fn moved(points: Points, to: fn(Point) -> Point) -> Points {
    each(points).map(|point| to(point).bit()).sum()
}

/// Every set of `count` of the points of `domain`.
fn subsets(domain: Points, count: u8) -> Vec<Points> {
    let with_highest = |highest: Point| {
        let lower = subsets(domain & (highest.bit() - 1), count - 1);
        lower.into_iter().map(move |lower| lower | highest.bit())
    };
    if count == 0 { vec![0] } else { each(domain).flat_map(with_highest).collect() }
}

/// The groups of `material`. The quickest pieces come first, since a result often holds wherever
/// they are, and runs pack well.
fn ordered(material: Material) -> Vec<(Piece, u8)> {
    use Role::{Advisor, Cannon, Chariot, Elephant, General, Horse, Pawn};
    const ORDER: [Role; 7] = [Chariot, Cannon, Horse, Pawn, General, Elephant, Advisor];
    let mut groups: Vec<_> = material.groups().collect();
    groups.sort_by_key(|(piece, _)| ORDER.iter().position(|&role| role == piece.role));
    groups
}

/// Like pieces of one side.
struct Group {
    piece: Piece,
    /// Where they can stand.
    domain: Points,
    /// Each such point's place among them.
    ranks: [u8; Point::ROOM],
    /// By digit. Those that are kept when the board is halved come first.
    placements: Vec<Points>,
    /// The digit of each placement, by its place among the [`subsets`].
    digits: Vec<u32>,
    /// The digit of each digit's mirror image.
    mirrors: Vec<u32>,
    /// How many of the digits are used,
    radix: u32,
    /// and what each step of them adds to an index.
    stride: u32,
}

impl Group {
    fn new((piece, count): (Piece, u8), is_halved: bool, stride: u32) -> Group {
        let (domain, mut ranks) = (domain(piece), [0; Point::ROOM]);
        each(domain).zip(0..).for_each(|(point, rank)| ranks[point.index()] = rank);
        let mut placements = subsets(domain, count);
        let is_kept = |&points: &Points| !is_halved || points <= moved(points, Point::mirrored);
        placements.sort_by_cached_key(|points| Reverse(is_kept(points)));
        let radix = placements.partition_point(is_kept) as u32;
        let (digits, mirrors) = (vec![0; placements.len()], Vec::new());
        let mut group = Group { piece, domain, ranks, placements, digits, mirrors, radix, stride };
        for digit in 0..group.placements.len() {
            let place = group.place(group.placements[digit]);
            group.digits[place] = digit as u32;
        }
        let mirror = |&points: &Points| group.digit(moved(points, Point::mirrored));
        Group { mirrors: group.placements.iter().map(mirror).collect(), ..group }
    }

    #[inline(always)]
    fn place(&self, points: Points) -> usize {
        let ranks = each(points).map(|point| usize::from(self.ranks[point.index()]));
        ranks.zip(1..).map(|(rank, nth)| CHOOSE[rank][nth] as usize).sum()
    }

    #[inline(always)]
    fn digit(&self, points: Points) -> u32 {
        self.digits[self.place(points)]
    }

    #[inline(always)]
    fn mirror(&self, digit: u32) -> u32 {
        self.mirrors[digit as usize]
    }
}

type Digits = ArrayVec<u32, MOST_GROUPS>;

pub(super) struct Layout {
    groups: Vec<Group>,
    /// How many indices each side's turn has.
    per_turn: u32,
}

impl Layout {
    /// What [`Layout::size`] would give, found without laying anything out.
    pub(super) fn size_of(material: Material) -> u64 {
        let radix = |(nth, (piece, count)): (usize, (Piece, u8))| {
            let (domain, count) = (domain(piece), usize::from(count));
            let all = CHOOSE[domain.count_ones() as usize][count];
            let middle = each(domain).filter(|&point| point == point.mirrored()).count();
            let pairs = (domain.count_ones() as usize - middle) / 2;
            let with_pairs = |some: usize| CHOOSE[pairs][some] * CHOOSE[middle][count - 2 * some];
            let symmetric: u32 = (0..=count / 2).map(with_pairs).sum();
            u64::from(if nth == 0 { (all + symmetric) / 2 } else { all })
        };
        ordered(material).into_iter().enumerate().map(radix).fold(2, u64::saturating_mul)
    }

    pub(super) fn new(material: Material) -> Layout {
        let mut layout = Layout { groups: Vec::new(), per_turn: 1 };
        for pieces in ordered(material) {
            let group = Group::new(pieces, layout.groups.is_empty(), layout.per_turn);
            layout.per_turn *= group.radix;
            layout.groups.push(group);
        }
        layout
    }

    pub(super) fn size(&self) -> usize {
        2 * self.per_turn as usize
    }

    /// `is_turned` if the board's Black has the pieces that are Red here.
    #[inline(always)]
    pub(super) fn index(&self, board: &Board, is_turned: bool) -> u32 {
        let turn = if is_turned { !board.turn() } else { board.turn() };
        self.index_of(&self.digits(board, is_turned), turn)
    }

    /// Each quiet move on `board`, which is not turned, with the index that it leads to.
    #[inline(always)]
    pub(super) fn successors(&self, board: &Board) -> ArrayVec<(Step, u32), MOST_MOVES> {
        let (mut digits, mut successors) = (self.digits(board, false), ArrayVec::new());
        for step in board.legal_moves() {
            let man = board.man_at(step.from());
            let nth = self.groups.iter().position(|group| Man::of(group.piece) == man);
            let Some(nth) = nth.filter(|_| !board.is_capture(step)) else { continue };
            let (group, digit) = (&self.groups[nth], digits[nth]);
            let points = group.placements[digit as usize] ^ step.from().bit() ^ step.to().bit();
            digits[nth] = group.digit(points);
            successors.push((step, self.index_of(&digits, !board.turn())));
            digits[nth] = digit;
        }
        successors
    }

    #[inline(always)]
    fn digits(&self, board: &Board, is_turned: bool) -> Digits {
        let mut digits = Digits::new();
        for group in &self.groups {
            let Piece { side, role } = group.piece;
            digits.push(group.digit(match is_turned {
                true => moved(board.pieces(!side, role), Point::turned),
                false => board.pieces(side, role),
            }));
        }
        digits
    }

    #[inline(always)]
    fn index_of(&self, digits: &[u32], turn: Side) -> u32 {
        self.join(digits, digits[0] >= self.groups[0].radix, turn)
    }

    #[inline(always)]
    fn join(&self, digits: &[u32], is_mirrored: bool, turn: Side) -> u32 {
        let part = |(group, &digit): (&Group, &u32)| {
            group.stride * if is_mirrored { group.mirror(digit) } else { digit }
        };
        self.groups.iter().zip(digits).map(part).sum::<u32>() + turn as u32 * self.per_turn
    }

    #[inline(always)]
    fn split(&self, mut index: u32) -> (Digits, Side) {
        let mut digits = Digits::new();
        for group in &self.groups {
            digits.push(index % group.radix);
            index /= group.radix;
        }
        (digits, if index == 0 { Side::First } else { Side::Second })
    }

    /// `None` if `index` is that of no legal position.
    #[inline(always)]
    pub(super) fn board(&self, index: u32) -> Option<Board> {
        let ((digits, turn), mut men) = (self.split(index), ArrayVec::<_, 32>::new());
        for (group, &digit) in self.groups.iter().zip(&digits) {
            for point in each(group.placements[digit as usize]) {
                men.push((Man::of(group.piece), point));
            }
        }
        let board = Board::of_men(men.iter().copied(), turn)?;
        if board.is_exposed(!turn) { None } else { Some(board) }
    }

    /// Calls `visit` once for each quiet move that leads to `index`, with the index that it is made
    /// from. That may be of a position that is not legal.
    #[inline(always)]
    pub(super) fn for_each_predecessor(&self, index: u32, mut visit: impl FnMut(u32)) {
        let ((digits, turn), mut occupancy) = (self.split(index), Occupancy::default());
        for (group, &digit) in self.groups.iter().zip(&digits) {
            for point in each(group.placements[digit as usize]) {
                occupancy = occupancy.with(point);
            }
        }
        let (plain, mirrored) = (self.join(&digits, false, !turn), self.join(&digits, true, !turn));
        for (nth, (group, &digit)) in self.groups.iter().zip(&digits).enumerate() {
            let (Piece { side, role }, points) = (group.piece, group.placements[digit as usize]);
            // Unless the first group is its own image, the index stands for its mirror image too.
            let stands_for_two = nth == 0 && group.mirror(digit) != digit;
            for to in each(if side == turn { 0 } else { points }) {
                for from in each(occupancy.origins(side, role, to) & group.domain) {
                    let earlier = group.digit(points ^ to.bit() ^ from.bit());
                    if earlier < group.radix {
                        visit(plain - digit * group.stride + earlier * group.stride);
                    }
                    if stands_for_two && group.mirror(earlier) < group.radix {
                        visit(mirrored - group.mirror(digit) + group.mirror(earlier));
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ENDINGS: [&str; 4] = ["KPvKB", "KPPvK", "KNvKA", "KCvKP"];

    #[test]
    fn a_position_has_the_index_that_it_was_made_from() {
        for material in ENDINGS.map(|name| name.parse().unwrap()) {
            let layout = Layout::new(material);
            assert_eq!(layout.size() as u64, Layout::size_of(material));
            for index in 0..layout.size() as u32 {
                assert!(layout.board(index).is_none_or(|it| layout.index(&it, false) == index));
            }
        }
    }

    #[test]
    fn moves_taken_back_are_the_moves_that_can_be_made() {
        for layout in ENDINGS.map(|name| Layout::new(name.parse().unwrap())) {
            let (mut forwards, mut backwards) = (Vec::new(), Vec::new());
            for index in 0..layout.size() as u32 {
                let Some(board) = layout.board(index) else { continue };
                for (step, next) in layout.successors(&board) {
                    assert_eq!(next, layout.index(&board.after(step), false));
                    forwards.push((index, next));
                }
                layout.for_each_predecessor(index, |earlier| {
                    backwards.extend(layout.board(earlier).map(|_| (earlier, index)));
                });
            }
            forwards.sort();
            backwards.sort();
            assert!(forwards == backwards);
        }
    }
}
