//! Which of an imitation's moves its player really made.

use std::ops::ControlFlow;

use qishe_bots::{Citation, Example, Practice, Precedent, Style, learn};
use qishe_records::Record;
use qishe_rules::{GameKind, Side, Variant};

const MAIN: &str = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7";

fn record(moves: &str) -> Record {
    let variant = Variant::new(GameKind::Xiangqi, None, None).unwrap();
    Record::new(variant, None, moves.split(' ')).unwrap()
}

/// Red plays [`MAIN`] 17 times, and the other `games` in the three years after.
fn style(games: [&str; 3]) -> Style {
    let example = |(moves, year): (&str, u16)| {
        let mut record = record(moves);
        record.set_tag("Date", &year.to_string());
        record.set_player(Side::Second, if year == 1996 { "?" } else { "吕钦" });
        Example::new(&record, Side::First)
    };
    let examples: Vec<_> = [MAIN; 17].into_iter().chain(games).zip(1980..).map(example).collect();
    learn("甲", "a test", &examples, &mut |_| ControlFlow::Continue(())).unwrap()
}

fn usual() -> Style {
    style(["c3c4 g6g5 b0c2 h9g7 a0a1 a9a8", "c3c4 g6g5", "h2e2 h7e7 b0c2"])
}

fn practice(style: &Style, moves: &str) -> Practice {
    style.practice(&record(moves).main_line(), Side::First)
}

fn plies(practice: &Practice) -> Vec<usize> {
    practice.followed.iter().map(|(ply, _)| *ply).collect()
}

fn departure(practice: &Practice) -> Option<(usize, Vec<&str>)> {
    let it = practice.departure.as_ref()?;
    Some((it.ply, it.instead.iter().map(|precedent| &*precedent.mv).collect()))
}

#[test]
fn a_move_is_marked_in_a_mirror_with_how_often_when_and_against_whom() {
    let found = practice(&usual(), "b2e2 b9c7 b0c2 a9b9 g3g4 h9g7");
    let cite = |year, opponent: Option<&str>| Citation {
        year: Some(year),
        opponent: opponent.map(Into::into),
    };
    let cited = vec![cite(1999, Some("吕钦")), cite(1996, None), cite(1995, Some("吕钦"))];
    assert_eq!(found.followed[0].1, Precedent { mv: "b2e2".into(), games: Some((18, 20)), cited });
    assert_eq!((plies(&found), departure(&found)), (vec![0, 2], Some((4, vec!["a0b0"]))));
}

#[test]
fn a_game_can_come_back_into_the_practice_by_another_order_of_moves() {
    let found = practice(&usual(), "b0c2 g6g5 c3c4 h9g7 a0a1 i9h9 a1d1");
    assert_eq!((plies(&found), departure(&found)), (vec![4], Some((5, vec!["a9a8"]))));
}

#[test]
fn a_move_is_marked_at_any_ply_and_a_game_that_repeats_it_counts_once() {
    let long = format!("{}e3e4 e6e5", "a0a1 a9a8 a1a0 a8a9 ".repeat(8));
    let found = practice(&style([&long, MAIN, MAIN]), &long);
    assert_eq!(found.followed.last().map(|(ply, it)| (*ply, it.games.unwrap().0)), Some((32, 1)));
    assert_eq!((found.followed[0].1.games.unwrap().0, found.departure), (1, None));
}

#[test]
fn nothing_is_marked_with_the_other_side_or_in_another_game() {
    let othello = Record::new(Variant::Othello, None, ["f5"]).unwrap().main_line();
    assert_eq!(usual().practice(&record(MAIN).main_line(), Side::Second), Practice::default());
    assert_eq!(usual().practice(&othello, Side::First), Practice::default());
}

#[test]
fn a_style_without_games_marks_from_its_book() {
    let style = usual().without_games();
    let found = practice(&style, "b2e2 b9c7 b0c2 a9b9 g3g4");
    assert_eq!((plies(&found), departure(&found)), (vec![0, 2], Some((4, vec!["a0b0"]))));
    assert!(found.followed.iter().all(|(_, it)| it.games.is_none() && it.cited.is_empty()));
    assert_eq!(departure(&practice(&style, "h2e2 a6a5 h0g2")), Some((1, vec![])));
    assert_eq!(departure(&practice(&style, "b2e2 b9c7")), None);
}
