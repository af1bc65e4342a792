//! A move that keeps a forced win is never marked, however much it gives away.

use qishe_records::Record;
use qishe_rules::xiangqi::Role;
use qishe_rules::{GameKind, Variant};
use qishe_study::{Grade, Why, Worth};

use crate::analysis::analysis;
use crate::{record, reference, review};

/// The first problem of 适情雅趣, and the book's solution.
const PROBLEM: &str = "2baka3/3P3N1/bN7/7nc/9/4C1P2/P5n1P/B3R3B/4Apr2/2RAK3c w";
const SOLUTION: &str = "e4a4 g3e2 d8d9 e9d9 c0c9 a7c9 a4a9 c9e7 b7c9 d9d8 h8f9";

#[test]
fn the_key_of_a_problem_is_a_brilliant_sacrifice_and_no_defence_is_blamed() {
    for moves in [SOLUTION, &SOLUTION[..4]] {
        let reviews = review(&record(GameKind::Xiangqi, Some(PROBLEM), moves), 0);
        assert!(reviews.iter().all(|it| it.grade == Grade::Good), "{reviews:?}");
        assert!(reviews.iter().step_by(2).all(|it| it.chances == 100), "{reviews:?}");
        assert_eq!(reviews[0].why, [Why::Sacrifice { piece: Role::Chariot }]);
    }
}

#[test]
fn a_sacrifice_that_fails_is_a_blunder() {
    let reviews = review(&record(GameKind::Xiangqi, None, "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 h0h7"), 6);
    assert!(reviews[0].grade == Grade::Blunder && !reviews[0].is_brilliant());
}

#[test]
fn analysis_begins_with_the_solvers_mate() {
    let line = record(GameKind::Xiangqi, Some(PROBLEM), "").main_line();
    let best = analysis(&line, |_| true).lines.remove(0);
    assert!(matches!(best.worth, Some(Worth::Forced { wins: true, .. })), "{best:?}");
    assert_eq!(best.steps[0].mv, SOLUTION[..4]);
}

#[test]
fn a_first_move_of_a_gomoku_win_is_good() {
    for row in reference::table("gomoku/wins.tsv").iter().step_by(4) {
        let variant = Variant::new(GameKind::Gomoku, Some(&row["rule"]), None).unwrap();
        let start = format!("15:{}:{}:{:.1}", row["black"], row["white"], row["to_move"]);
        let first = row["first_moves"].split(' ').next_back();
        let record = Record::new(variant, Some(&start.replace(' ', ",")), first).unwrap();
        assert_eq!(review(&record, 0)[0].grade, Grade::Good, "{}", row["id"]);
    }
}
