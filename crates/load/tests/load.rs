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
        assert!(load("nodes --games 6 --seconds 1").contains("three nodes: 6 games"));
    }
}

#[test]
fn every_measurement_plays_legal_games_to_its_report() {
    for (arguments, report) in [
        ("games --games 6 --seconds 1 --in-hall", "bytes a second to each person"),
        ("peak --games 6 --seconds 1 --snapshots", "of the relay's moves"),
        ("watchers --watchers 20 --moves 1", "until all have it"),
        ("reviews --reviews 2 --games 3 --seconds 1", "times the idle delay"),
        ("start --games 6 --records 20", "until every game has moved"),
    ] {
        assert!(load(arguments).contains(report), "{arguments}");
    }
}

#[test]
fn under_each_crowd_members_play_and_find_room() {
    let report = load("crowds --games 2 --guests 3 --seconds 1");
    assert_eq!(report.matches("moves, none lost").count(), 9, "{report}");
    assert!(!report.contains(" 0 moves"), "{report}");
}
