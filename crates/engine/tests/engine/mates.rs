//! The Xiangqi solver: its mates are real and quickest, and it says `none` only when it knows.

use std::cell::Cell;

use qishe_engine::xiangqi::solve;
use qishe_engine::{Knowledge, Solution, Status};
use qishe_rules::xiangqi::{Move, Position, Rule};
use qishe_rules::{Game, Line};

/// Solves within about `kilonodes`, and checks that a line wins.
fn solved(start: &str, rule: Rule, kilonodes: u32) -> Solution<Move> {
    let (position, polls) = (Position::read(start, rule).unwrap(), Cell::new(0));
    let solution = solve(&Knowledge::default(), &position, rule, &|| {
        polls.replace(polls.get() + 1) >= 4 * kilonodes
    });
    if solution.status == Status::Proved {
        let mut line = Line::new(rule, position.clone());
        solution.line.iter().for_each(|&mv| line.try_play(mv).unwrap());
        assert_eq!(line.outcome().unwrap().winner, Some(position.turn()));
        assert_eq!(solution.score, Some(solution.line.len() as i32));
    }
    solution
}

/// Whether the side to move mates within `plies`, by the rules alone.
fn mates(position: &Position, plies: i32) -> bool {
    let children = |position: &Position| {
        let after = |mv| {
            let mut next = position.clone();
            next.play_unchecked(mv);
            next
        };
        position.legal_moves(Rule::Wxf).into_iter().map(after).collect::<Vec<_>>()
    };
    let is_mated = |next: &Position| children(next).iter().all(|last| mates(last, plies - 2));
    plies > 0 && children(position).iter().any(is_mated)
}

#[test]
fn a_mate_is_as_quick_as_trying_every_line_shows() {
    for start in [
        "4k4/9/9/R8/8R/p8/9/9/9/3K5 w",
        "3k5/9/9/2P6/9/9/9/9/9/4K4 w",
        "3ak4/9/9/9/9/9/9/9/3K5/R8 w",
        "3k5/9/9/9/9/9/9/r8/8r/4K4 b",
    ] {
        let plies = solved(start, Rule::Wxf, 2_000).score.expect(start);
        let position = Position::read(start, Rule::Wxf).unwrap();
        assert!(mates(&position, plies) && !mates(&position, plies - 2), "{start}");
    }
}

#[test]
fn a_horse_beats_a_lone_advisor_by_quiet_moves() {
    assert!(solved("3k5/4a4/9/9/9/9/9/9/9/N3K4 w", Rule::Wxf, 20_000).score > Some(11));
}

#[test]
fn there_is_none_for_a_side_that_is_mated_first_or_has_too_little() {
    for start in [
        "4k4/9/9/9/9/9/9/9/r8/r2K5 w",
        "4k4/9/9/9/P8/9/9/7r1/8r/3K5 w",
        "4k4/9/9/9/9/9/9/4B4/4A4/3K5 w",
        "P3k4/9/9/9/9/9/9/9/9/3K5 w",
    ] {
        assert_eq!(solved(start, Rule::Wxf, 5_000).status, Status::None, "{start}");
    }
}

#[test]
fn not_finding_a_mate_is_not_knowing_that_there_is_none() {
    let start = Position::default().to_string();
    for kilonodes in [0, 300] {
        let solution = solved(&start, Rule::Wxf, kilonodes);
        assert_eq!((solution.status, solution.score), (Status::Timeout, None));
    }
}

#[test]
fn a_mate_must_come_before_the_quiet_plies_run_out() {
    let after = |plies| format!("4k4/9/9/R8/8R/9/9/9/9/3K5 w - - {plies} 90");
    assert_eq!(solved(&after(117), Rule::Wxf, 500).score, Some(3));
    assert_eq!(solved(&after(118), Rule::Wxf, 500).score, None);
}

#[test]
fn under_the_capture_rule_the_line_goes_on_until_the_general_is_taken() {
    assert_eq!(solved("4k4/9/9/R8/8R/p8/9/9/9/3K5 w", Rule::Capture, 500).score, Some(5));
    assert_eq!(solved("4k4/9/9/9/9/9/9/r8/9/4K4 w", Rule::Capture, 0).score, Some(1));
}
