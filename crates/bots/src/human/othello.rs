//! Othello's features. The board is turned so that the game began on f5, and each move is also seen
//! from its own nearest corner.

use qishe_engine::othello::{Board, DISC, Weights, lead_in_discs, score_of};
use qishe_engine::{Limits, Resources, Score, Searcher, WIN};
use qishe_rules::othello::{Move, Position, Square, flips, mobility};
use qishe_rules::{Game, Line, Side};

use super::Encodable;
use super::buckets::{Ranking, lead, yes};
use super::input::{Category, InputBuilder};

/// About what a good player reads out: a few plies, and the last squares to the end.
const PLIES_READ: u8 = 4;
const SQUARES_READ: u8 = 9;

const FILE_A: u64 = 0x0101_0101_0101_0101;
const CORNERS: u64 = 0x8100_0000_0000_0081;
const F5: usize = 37;
const WAYS: [(i8, i8); 8] = [(1, 0), (0, 1), (1, 1), (-1, 1), (-1, 0), (0, -1), (-1, -1), (1, -1)];

pub(crate) struct Extractor(Searcher<Position>);

impl Default for Extractor {
    fn default() -> Extractor {
        Extractor(Searcher::new(Resources { threads: 1, table_bytes: 8 << 10 }))
    }
}

impl Extractor {
    fn read_out(&mut self, line: &Line<Position>, moves: &[Move]) -> Vec<Score> {
        let empties = Board::from(line.position()).empties();
        let depth = if empties <= SQUARES_READ { SQUARES_READ } else { PLIES_READ };
        let limits = Limits { depth, margin: WIN, lines: 64, ..Limits::nodes(u64::MAX) };
        self.0.new_game();
        let found = self.0.search(line, moves, limits, &mut |_| ()).candidates;
        let score = |mv| found.iter().find(|it| it.mv == mv).map_or(0, |it| it.score);
        moves.iter().map(|&mv| (lead_in_discs(score(mv)) * DISC as f32) as Score).collect()
    }
}

/// One of the board's eight symmetries.
#[derive(Clone, Copy)]
struct Symmetry(u8);

impl Symmetry {
    fn all() -> impl Iterator<Item = Symmetry> {
        (0..8).map(Symmetry)
    }

    fn of(self, mut squares: u64) -> u64 {
        if self.0 & 4 != 0 {
            for (mask, by) in
                [(0x0F0F_0F0F << 32, 28), (0x3333_0000_3333 << 16, 14), (0x5500_5500_5500_5500, 7)]
            {
                let swapped = mask & (squares ^ squares << by);
                squares ^= swapped ^ swapped >> by;
            }
        }
        let squares = if self.0 & 2 != 0 { squares.swap_bytes() } else { squares };
        if self.0 & 1 != 0 { squares.reverse_bits().swap_bytes() } else { squares }
    }

    fn square(self, bit: u64) -> usize {
        self.of(bit).trailing_zeros() as usize
    }
}

fn bit(mv: Move) -> u64 {
    if let Move::Place(square) = mv { square.bit() } else { 0 }
}

/// `squares`, and those that touch them.
fn around(squares: u64) -> u64 {
    let row = squares | (squares & !FILE_A) >> 1 | (squares & !(FILE_A << 7)) << 1;
    row | row << 8 | row >> 8
}

fn count(squares: u64, most: usize) -> Category {
    (squares.count_ones() as usize, most + 1)
}

impl Encodable for Position {
    type Extractor = Extractor;

    fn ply(line: &Line<Position>) -> usize {
        60_usize.saturating_sub(Board::from(line.position()).empties().into())
    }

    fn is_pass(mv: Move) -> bool {
        mv == Move::Pass
    }

    fn encode(
        extractor: &mut Extractor,
        line: &Line<Position>,
        moves: &[Move],
        builder: &mut InputBuilder,
    ) {
        let (board, ply) = (Board::from(line.position()), Position::ply(line));
        let first = line.moves().first().copied().map_or(0, bit);
        let symmetry =
            Symmetry::all().find(|symmetry| symmetry.square(first) == F5).unwrap_or(Symmetry(0));
        let mut played = line.moves().iter().rev().copied().map(bit);
        let recent = [(); 2].map(|()| symmetry.square(played.next().unwrap_or(0)));
        for discs in [board.own, board.enemy] {
            builder.contexts(Square::each_of(symmetry.of(discs)).map(Square::index), 64);
        }
        recent.into_iter().for_each(|square| builder.context([(square, 65)]));
        builder.context([(ply, 60)]);
        builder.context([yes(line.position().turn() == Side::First), (moves.len(), 18)]);

        let (weights, read) = (Weights::built_in(), extractor.read_out(line, moves));
        let afters: Vec<Board> = moves.iter().map(|&mv| board.after(mv)).collect();
        let static_score: Vec<Score> = afters.iter().map(|&it| -score_of(it, &weights)).collect();
        let fields = [&read, &static_score].map(|scores| Ranking::new(scores.iter().copied()));
        let replies = |after: &Board| mobility(after.own, after.enemy);
        let fewest_replies = afters.iter().map(|after| replies(after).count_ones()).min();
        let most_discs = afters.iter().map(|after| after.enemy.count_ones()).max();

        for (index, (&mv, after)) in moves.iter().zip(&afters).enumerate() {
            let (spot, square) = (Spot::new(board, bit(mv)), symmetry.square(bit(mv)));
            let squeeze = replies(after).count_ones() - fewest_replies.unwrap_or(0);
            let is_greedy = Some(after.enemy.count_ones()) == most_discs;
            let traits = [spot.rank == 0, spot.frontier() == 0, is_greedy, squeeze == 0];
            let [edge, quiet, greedy, squeezes] = traits;
            let x_square = (spot.file, spot.rank) == (1, 1) && spot.empty() & 1 != 0;
            builder.choice(ply / 10 * 64 + square, [edge, quiet, greedy, squeezes, x_square]);
            builder.feature([(square, 64), (ply / 3, 20)]);
            for from in recent {
                let apart = [(from % 8).abs_diff(square % 8), (from / 8).abs_diff(square / 8)];
                builder.feature([(apart[0].max(apart[1]), 8), (apart[0].min(apart[1]), 8)]);
            }
            spot.encode(ply, builder);

            builder.look_ahead();
            let (again, stage) = (mobility(after.enemy, after.own), (ply / 10, 6));
            builder.feature([count(replies(after), 17), count(again, 17)]);
            builder.feature([(squeeze as usize, 8), stage]);
            builder.feature([count(replies(after) & CORNERS, 2), count(again & CORNERS, 2), stage]);
            let opened = replies(after) & !mobility(board.enemy, board.own);
            let closed = mobility(board.enemy, board.own) & !replies(after);
            builder.feature([count(opened, 6), count(closed, 4)]);
            for (field, score) in fields.iter().zip([read[index], static_score[index]]) {
                builder.feature([field.behind(score), stage]);
                builder.feature([field.place(score), field.clarity()]);
            }
            builder.feature([lead(read[index] / 3), lead(fields[0].best() / 3)]);
        }
    }
}

/// A move with the board turned so that it lies between a1, d1 and d4.
struct Spot {
    board: Board,
    file: i8,
    rank: i8,
    flips: u64,
}

impl Spot {
    fn new(board: Board, bit: u64) -> Spot {
        let seen = |symmetry: Symmetry| {
            (symmetry.of(bit), symmetry.of(board.own), symmetry.of(board.enemy))
        };
        let (bit, own, enemy) = Symmetry::all().map(seen).min().unwrap_or_default();
        let square = bit.trailing_zeros() as i8;
        let flips = flips(own, enemy, bit);
        Spot { board: Board { own, enemy }, file: square % 8, rank: square / 8, flips }
    }

    fn bit_at(&self, (across, up): (i8, i8)) -> u64 {
        Square::new((self.file + across) as u8, (self.rank + up) as u8).map_or(0, Square::bit)
    }

    /// After the move.
    fn empty(&self) -> u64 {
        !(self.board.own | self.board.enemy | self.bit_at((0, 0)))
    }

    fn frontier(&self) -> u64 {
        self.flips & around(self.empty())
    }

    fn pattern(&self, bits: [u64; 8]) -> Category {
        let disc = |bit| {
            usize::from(self.board.own & bit != 0) + 2 * usize::from(self.board.enemy & bit != 0)
        };
        (bits.into_iter().fold(0, |pattern, bit| 3 * pattern + disc(bit)), 6561)
    }

    fn encode(&self, ply: usize, builder: &mut InputBuilder) {
        let (rank, here) = (self.rank as usize, self.bit_at((0, 0)));
        let kind = (self.file as usize + [0, 3, 5, 6][rank], 10);
        builder.feature([kind, (ply / 4, 15)]);
        builder.feature([self.pattern(WAYS.map(|way| self.bit_at(way)))]);
        let edge = if rank < 2 { std::array::from_fn(|file| 1 << file) } else { [0; 8] };
        builder.feature([self.pattern(edge)]);
        let turned = WAYS.map(|(across, up)| {
            let run = (1..4).take_while(|by| self.flips & self.bit_at((across * by, up * by)) != 0);
            (run.count(), 4)
        });
        builder.feature([turned[0], turned[1], turned[2], turned[3]]);
        builder.feature([turned[4], turned[5], turned[6], turned[7]]);
        builder.feature([count(self.frontier(), 7), count(self.flips & !self.frontier(), 7)]);
        builder.feature([count(around(self.flips) & self.empty(), 11), (ply / 10, 6)]);
        let mut region = here;
        for _ in 0..8 {
            region |= around(region) & self.empty();
        }
        builder.feature([kind, count(region, 9)]);
        let corner = [0, 1, 8, 9].map(|square| {
            let [own, enemy] = [self.board.own, self.board.enemy].map(|it| it >> square & 1);
            ((own + 2 * enemy) as usize, 3)
        });
        builder.feature([kind, corner[0], corner[1], corner[2], corner[3]]);
    }
}
