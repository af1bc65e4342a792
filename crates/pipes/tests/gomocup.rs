//! `qishe engine gomoku`, as a Gomocup manager hears it.

#![allow(clippy::unwrap_used)]

use std::io::{Cursor, Read, pipe};

use qishe_pipes::own::Strength;
use qishe_rules::GameKind;

/// All that is said to `commands`, which are parted by `;`.
fn said_at(level: Option<u8>, commands: &str) -> String {
    let (mut heard, output) = pipe().unwrap();
    let input = Cursor::new(format!("INFO max_node 3000;{commands};").replace(';', "\r\n"));
    qishe_pipes::own::speak(
        GameKind::Gomoku,
        Strength { level, ..Strength::default() },
        input,
        output,
    )
    .unwrap();
    let mut text = String::new();
    heard.read_to_string(&mut text).unwrap();
    text
}

/// The same, without the engine's remarks.
fn replies_at(level: Option<u8>, commands: &str) -> Vec<String> {
    let text = said_at(level, commands);
    text.lines().filter(|line| !line.starts_with("MESSAGE ")).map(str::to_owned).collect()
}

fn replies(commands: &str) -> Vec<String> {
    replies_at(None, commands)
}

/// A `BOARD` with the engine's stones and then its opponent's.
fn board(own: &str, others: &str) -> String {
    let rows = |points: &str, owner| {
        points.split(' ').map(|it| format!("{it},{owner};")).collect::<String>()
    };
    format!("BOARD;{}{}DONE", rows(own, 1), rows(others, 2))
}

#[test]
fn it_names_itself_and_takes_every_square_board_that_it_knows() {
    let said =
        replies("ABOUT;START 9;start 20;RECTSTART 12,12;RESTART;START 8;START 21;RECTSTART 15,20");
    assert!(said[0].starts_with(r#"name="Qishe", version=""#));
    assert_eq!(said[1..5], ["OK"; 4]);
    assert_eq!(said[5..], ["ERROR the board must be square, with 9 to 20 lines"; 3]);
}

#[test]
fn it_blocks_a_four_at_every_level_whatever_the_order_of_the_stones() {
    let commands = format!("START 20;{}", board("2,1 9,9 12,15", "3,1 4,1 5,1 6,1"));
    for level in [None, Some(1), Some(10)] {
        assert_eq!(replies_at(level, &commands), ["OK", "7,1"]);
    }
}

#[test]
fn the_rule_decides_whether_six_wins_and_who_has_fouls() {
    let six = board("2,7 3,7 4,7 6,7 7,7", "0,0 2,0 4,0 6,0 8,0");
    let two_threes = |others| board("5,7 6,7 7,8 7,9", others);
    let (as_black, as_white) =
        (two_threes("0,0 0,14 14,0 14,14"), two_threes("0,0 0,14 14,0 14,14 0,3"));
    for (rule, stones, point, plays_it) in [
        (0, &six, "5,7", true),
        (1, &six, "5,7", false),
        (9, &six, "5,7", false),
        (4, &as_black, "7,7", false),
        (4, &as_white, "7,7", true),
    ] {
        let said = replies(&format!("START 15;INFO rule {rule};{stones}"));
        assert_eq!(said[1] == point, plays_it, "rule {rule}: {said:?}");
    }
}

#[test]
fn in_renju_the_order_of_play_shows_the_colours_after_a_pass() {
    // The engine's 7,7 would make two threes. In both games Black has passed once.
    let as_white = "0,0,2;5,7,1;0,14,2;6,7,1;14,0,2;7,8,1;14,14,2;7,9,1";
    let as_black = "5,7,1;0,0,2;6,7,1;0,14,2;7,8,1;14,0,2;7,9,1;14,14,2;0,3,2";
    let said = [as_white, as_black].map(|stones| {
        said_at(None, &format!("START 15;INFO rule 4;INFO multipv 400;BOARD;{stones};DONE"))
    });
    assert_eq!(said.map(|said| said.contains(" pv 7,7")), [true, false]);
}

#[test]
fn it_follows_turns_and_takebacks() {
    let start = board("2,1 9,9 12,12", "3,1 4,1 5,1 6,1");
    let said = replies(&format!(
        "START 15;{start};TAKEBACK 7,1;TAKEBACK 6,1;TURN 6,1;TURN 7,1;TAKEBACK 0,0"
    ));
    assert_eq!(
        said,
        ["OK", "7,1", "OK", "OK", "7,1", "ERROR 7,1 is taken", "ERROR 0,0 has no stone"]
    );
}

#[test]
fn a_bad_order_gets_one_line_and_changes_nothing() {
    let said = replies(
        "BEGIN;START 15;DANCE now;INFO colour blue;INFO timeout_turn soon;TURN 15,0;TURN a;\
         BOARD;1,1,1;1,1,2;DONE;BOARD;1,1,7;DONE;SWAP2BOARD;7,7;DONE;TURN 1,1",
    );
    let expected = [
        "ERROR START must come first",
        "OK",
        "UNKNOWN DANCE",
        "ERROR 15,0 is off the board",
        "ERROR cannot read \"TURN a\"",
        "ERROR 1,1 is taken",
        "ERROR cannot read \"1,1,7\"",
        "ERROR Swap2 has a choice after 0, 3 or 5 stones, not 1",
    ];
    assert_eq!(said[..8], expected);
    assert!(said.len() == 9 && !said[8].starts_with("ERROR"));
}

#[test]
fn in_swap2_it_sets_three_stones_or_takes_the_better_side() {
    for level in [None, Some(3)] {
        let choice = |stones| {
            replies_at(level, &format!("START 15;INFO rule 1;SWAP2BOARD;{stones}DONE")).remove(1)
        };
        assert_eq!(choice("").split(' ').count(), 3);
        assert_eq!(choice("7,7;0,0;8,8;"), "SWAP");
        assert_eq!(choice("7,7;0,0;8,8;0,14;8,7;"), "SWAP");
        assert_eq!(choice("0,0;7,7;14,14;").split(',').count(), 2);
        assert_eq!(choice("0,0;7,7;14,14;8,8;0,14;").split(',').count(), 2);
    }
}

#[test]
fn it_moves_when_told_to_or_out_of_time_however_long_it_was_given() {
    let endless = "START 15;INFO max_node 0;INFO thread_num 2;INFO timeout_turn 1000000000;INFO hash_size 1024";
    for end in ["BEGIN;YXSTOP", "BEGIN;END", "INFO timeout_turn 0;BEGIN", "INFO time_left -5;BEGIN"]
    {
        let said = replies(&format!("{endless};{end}"));
        assert!(said[1].split(',').all(|line| (6..=8).contains(&line.parse().unwrap())), "{end}");
    }
}

#[test]
fn its_first_moves_vary() {
    let said = replies(&format!("START 15{}", ";TURN 7,7;RESTART".repeat(24)));
    assert!(said.iter().skip(1).step_by(2).any(|reply| *reply != said[1]));
}

#[test]
fn it_reports_as_many_lines_as_are_asked_for_and_plays_the_first() {
    for (setting, count) in [("", 1), ("INFO multipv 0;", 1), ("INFO multipv 3;", 3)] {
        let said = said_at(None, &format!("START 15;{setting}{}", board("7,7 9,8", "8,8 6,9")));
        let lines = said.lines().filter_map(|line| line.split_once(" pv "));
        let mut firsts: Vec<_> = lines.map(|(_, pv)| pv.split(' ').next().unwrap()).collect();
        assert_eq!(firsts.first().copied(), said.lines().last(), "{said}");
        firsts.sort_unstable();
        firsts.dedup();
        assert_eq!(firsts.len(), count, "{said}");
    }
}
