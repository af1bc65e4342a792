//! The names of finishes that the lessons do not show.

use qishe_themes::{Theme, finish_of};

use crate::line;

fn finish(rule: &str, position: &str, moves: &str) -> Option<Theme> {
    let (_, mut line) = line(rule, position);
    moves.split(' ').for_each(|mv| drop(line.try_play(mv).unwrap()));
    finish_of(&line)
}

#[test]
fn a_mate_has_the_same_name_for_either_colour_and_on_either_wing() {
    let named = [
        ("4k4/9/4N4/9/C8/9/9/9/9/3K5 w", "a5e5"),
        ("4k4/9/4N4/9/8C/9/9/9/9/5K3 w", "i5e5"),
        ("3k5/9/9/9/9/c8/9/4n4/9/4K4 b", "a4e4"),
    ];
    assert_eq!(named.map(|(fen, mv)| finish("xiangqi", fen, mv)), [Some(Theme::HorseCannon); 3]);
}

#[test]
fn a_check_that_is_no_mate_has_no_name() {
    assert_eq!(finish("xiangqi", "4k4/9/9/4N4/C8/9/9/9/9/3K5 w", "a5e5"), None);
}

#[test]
fn a_five_is_named_by_the_stone_that_made_it_unstoppable() {
    let cases = [
        ("gomoku", "15:e8,f8,g8,h9,h10:d8:b", "h8 i8 h11 h12 h7", Theme::FourThree),
        ("gomoku", "15:f8,g8,h9,h10::b", "h8 i8 h11 h12 h7", Theme::DoubleThree),
        ("gomoku", "15:e8,f8,g8,h9,h10,h11:d8,h12:b", "h8 i8 h7", Theme::DoubleFour),
        ("gomoku", "15:e8,f8,g8::b", "h8 i8 d8", Theme::OpenFour),
        ("renju", "15:f8,g8,h6,h7,m13:i9,j10,k11:w", "l12 a1 h8", Theme::ForcedFoul),
    ];
    for (rule, position, moves, theme) in cases {
        assert_eq!(finish(rule, position, moves), Some(theme), "{position}");
    }
}
