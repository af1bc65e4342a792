//! Othello's corners, edges and parity.

use qishe_rules::othello::{Move, Position, Square, mobility};
use qishe_rules::{Game, Line, Side};

use crate::{Theme, Themed, those_that_hold};

const CORNERS: u64 = 1 | 1 << 7 | 1 << 56 | 1 << 63;
const FILE_A: u64 = 0x0101_0101_0101_0101;
const FILE_H: u64 = FILE_A << 7;
const END_ROWS: u64 = 0xFF00_0000_0000_00FF;

/// Parity is a matter of the last squares.
const MOST_EMPTIES_FOR_PARITY: u32 = 12;

impl Themed for Position {
    fn finish(end: &Line<Position>, _: usize) -> Vec<Theme> {
        let is_wiped_out = Side::ALL.iter().any(|&side| end.position().discs(side) == 0);
        those_that_hold([(Theme::WipeOut, is_wiped_out)])
    }

    fn tactics(start: &Line<Position>, moves: &[Move]) -> Vec<Theme> {
        let (position, Some(&Move::Place(key))) = (start.position(), moves.first()) else {
            return Vec::new();
        };
        let (side, mut next) = (position.turn(), position.clone());
        next.play_unchecked(Move::Place(key));
        let corners_of = |it: &Position| mobility(it.discs(!side), it.discs(side)) & CORNERS;
        let mut replies = moves.iter().skip(1).step_by(2).take(3);
        let offered = corners_of(&next) & !corners_of(position);
        let is_taken = |reply: &Move| matches!(reply, Move::Place(it) if it.bit() & offered != 0);
        those_that_hold([
            (Theme::Wedge, is_wedge(key, position.discs(!side))),
            (Theme::CornerSacrifice, replies.clone().any(is_taken)),
            (Theme::Corner, key.bit() & CORNERS != 0),
            (Theme::Parity, is_for_parity(position, key)),
            (Theme::ForcedPass, replies.any(|&reply| reply == Move::Pass)),
        ])
    }
}

/// Whether `key` is on an edge, between two of the `enemy`'s discs.
fn is_wedge(key: Square, enemy: u64) -> bool {
    let bit = key.bit() & !CORNERS;
    let is_flanked = |by: u32| bit << by & enemy != 0 && bit >> by & enemy != 0;
    bit & END_ROWS != 0 && is_flanked(1) || bit & (FILE_A | FILE_H) != 0 && is_flanked(8)
}

/// Whether `key` is in a region with an odd count of empty squares, and every other that could be
/// played in is even.
fn is_for_parity(position: &Position, key: Square) -> bool {
    let (own, enemy) = (position.discs(position.turn()), position.discs(!position.turn()));
    let empty = !(own | enemy);
    let is_odd = |square: Square| region(square, empty).count_ones() % 2 == 1;
    let elsewhere = mobility(own, enemy) & !region(key, empty);
    empty.count_ones() <= MOST_EMPTIES_FOR_PARITY
        && is_odd(key)
        && elsewhere != 0
        && !Square::each_of(elsewhere).any(is_odd)
}

/// The `empty` squares that are joined to `square`, corner to corner included.
fn region(square: Square, empty: u64) -> u64 {
    let mut region = square.bit();
    loop {
        let row = region | (region & !FILE_H) << 1 | (region & !FILE_A) >> 1;
        let grown = (row | row << 8 | row >> 8) & empty;
        if grown == region {
            return region;
        }
        region = grown;
    }
}
