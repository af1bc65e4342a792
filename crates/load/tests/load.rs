//! Each kind of run, small, against the `qishe` that the workspace's tests have built.

#![allow(clippy::unwrap_used)]

use std::process::Command;

fn load(arguments: &str) -> String {
    let run = Command::new(env!("CARGO_BIN_EXE_load")).args(arguments.split(' ')).output().unwrap();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    String::from_utf8(run.stdout).unwrap()
}

#[test]
fn a_club_that_is_killed_under_load_loses_and_doubles_nothing() {
    assert!(load("faults --kills 6 --games 8").contains("nothing was lost or doubled"));
}

#[cfg(unix)]
#[test]
fn nodes_lose_and_double_nothing_whatever_is_killed_and_their_cost_is_measured() {
    if qishe_load::are_services_installed() {
        assert!(
            load("faults --nodes 3 --kills 5 --games 6").contains("nothing was lost or doubled")
        );
        measure("nodes --games 6 --seconds 1", &["three nodes: 6 games,"]);
    }
}

/// Runs a measurement, whose report must have a figure above zero after each of `labels`.
#[track_caller]
fn measure(arguments: &str, labels: &[&str]) -> String {
    let report = load(arguments);
    // That is a percentile of no moves, or a share of none.
    assert!(!report.contains("NaN") && !report.contains("inf"), "{report}");
    for label in labels {
        let word = report.split_once(label).and_then(|(_, rest)| rest.split_whitespace().next());
        let digits = word.map(|word| word.trim_end_matches(|it: char| !it.is_ascii_digit()));
        assert!(digits.and_then(|it| it.parse().ok()) > Some(0.0), "{label} {report}");
    }
    report
}

#[test]
fn steady_games_make_moves_and_their_players_hear_the_hall() {
    measure("games --games 6 --seconds 2 --in-hall", &["club: 6 games,", ", most", "hall:"]);
}

#[test]
fn the_peak_has_moves_in_the_club_and_through_the_relay() {
    let report =
        measure("peak --games 6 --seconds 1 --snapshots", &["club: 6 games,", "relay: 6 games,"]);
    assert!(report.contains("of the relay's moves"), "{report}");
}

#[test]
fn watchers_are_timed_until_they_have_the_move() {
    measure("watchers --watchers 20 --moves 1", &["20 watchers,", "until all have it: median"]);
}

#[test]
fn moves_are_timed_with_and_without_reviews() {
    let labels = ["idle: median", "alone: xiangqi,", "alone: gomoku,", "the idle delay: median"];
    measure("reviews --reviews 2 --games 3 --seconds 1", &labels);
}

#[test]
fn a_killed_club_is_timed_until_every_game_has_moved() {
    measure("start --games 6 --records 20", &["6 running games,", "until every game has moved:"]);
}

#[test]
fn under_each_crowd_members_play_and_find_room() {
    let report = load("crowds --games 2 --guests 3 --seconds 1");
    assert_eq!(report.matches("moves, none lost").count(), 9, "{report}");
    assert!(!report.contains(" 0 moves"), "{report}");
}

#[test]
fn a_tournament_is_timed_as_it_pairs_opens_and_keeps_an_arena_going() {
    let labels = ["paired and published: median", "call: median", "paired and opened in"];
    measure("tournament --players 8 --rounds 2 --seconds 2", &labels);
}

#[test]
fn classes_are_timed_as_they_follow_and_answer() {
    let labels = ["2 classes of 3,", "a move is shown: median", "an answer is stored: median"];
    measure("classes --classes 2 --pupils 3 --questions 2", &labels);
}
