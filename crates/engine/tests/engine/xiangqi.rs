//! Mates, the endings that the history decides, and the `capture` rule.

use qishe_engine::{Knowledge, Limits, WIN, is_decisive, search};
use qishe_rules::xiangqi::{Position, Rule};
use qishe_rules::{Game, Line, Reason};

use crate::{best, conceivable, line_of};

fn wxf(start: &str, moves: &str) -> Line<Position> {
    line_of(Rule::Wxf, start, moves)
}

fn casual(start: &str) -> Line<Position> {
    line_of(Rule::Capture, start, "")
}

#[test]
fn a_check_that_an_advisor_can_answer_is_no_mate() {
    let start = "c3k2C1/4a4/6R2/9/9/9/9/9/9/3K5 w";
    let check = search(
        &Knowledge::default(),
        &wxf(start, ""),
        &["g7g9".parse().unwrap()],
        Limits { depth: 2, ..Limits::nodes(10_000) },
    );
    assert!(!is_decisive(check.candidates[0].score));
    assert!(conceivable(&wxf(start, "g7g9")).contains(&"e8f9".to_owned()));
}

#[test]
fn two_chariots_mate_in_two() {
    assert_eq!(best(&wxf("4k4/9/9/R8/8R/p8/9/9/9/3K5 w", ""), 50_000).1, WIN - 3);
}

#[test]
fn stalemate_is_seen_as_a_win() {
    // No check is ever possible, and two steps of the pawn leave the general no move.
    let line = wxf("3k5/9/9/2P6/9/9/9/9/9/4K4 w", "");
    assert!(best(&line, 50_000).1 >= WIN - 5);
    let (mv, score) = best(&wxf("3k5/9/2P6/9/9/9/9/9/9/4K4 w", ""), 1_000);
    assert_eq!(score, WIN - 1);
    let end = wxf("3k5/9/2P6/9/9/9/9/9/9/4K4 w", &mv).outcome().unwrap();
    assert_eq!(end.reason, Reason::Stalemate);
}

#[test]
fn an_extra_chariot_is_worth_nothing_when_the_quiet_plies_run_out() {
    let after = |plies| format!("3akab2/9/9/9/9/9/9/4B4/4A4/R3K4 w - - {plies} 90");
    assert!(best(&wxf(&after(0), ""), 5_000).1 > 300);
    assert_eq!(best(&wxf(&after(119), ""), 5_000).1, 0);
    assert!(best(&casual(&after(119)), 5_000).1 > 300);
}

#[test]
fn checks_past_the_tenth_leave_a_lost_game_lost() {
    let checks = "h1d1 d9e9 d1e1 e9d9 e1d1 d9e9 d1e1 e9d9 e1e9 d9d8 e9d9 d8e8 d9e9 \
        e8d8 e9d9 d8e8 d9d8 e8e7 d8e8 e7d7 e8d8 d7e7 d8e8 e7d7 e8e7 d7d8";
    let line = wxf("3k5/9/9/r8/r8/9/9/9/7R1/5K3 w - - 99 80", checks);
    assert_eq!((line.outcome(), line.position().counted_plies()), (None, 119));
    let limits = Limits { depth: 1, ..Limits::nodes(10_000) };
    let score = |mv: &str| {
        search(&Knowledge::default(), &line, &[mv.parse().unwrap()], limits).candidates[0].score
    };
    assert_eq!(score("f0f1"), 0);
    assert!(score("e7d7") < 0);
}

#[test]
fn a_lone_chariot_is_not_expected_to_beat_all_four_guards() {
    assert!(best(&wxf("2b1ka3/4a4/4b4/9/9/9/9/4B4/4A4/R3K4 w", ""), 5_000).1 < 200);
}

#[test]
fn mate_comes_before_the_draw() {
    assert_eq!(best(&wxf("4k4/9/9/R8/8R/p8/9/9/9/3K5 w - - 117 90", ""), 50_000).1, WIN - 3);
}

/// Asserts that `moves` lose for whoever makes the one at `fatal`, and that no search would.
fn avoids(start: &str, moves: &str, fatal: usize, reason: Reason) {
    let moves: Vec<&str> = moves.split(' ').collect();
    let before = wxf(start, &moves[..fatal].join(" "));
    let end = wxf(start, &moves.join(" ")).outcome().unwrap();
    assert_eq!((end.reason, end.winner), (reason, Some(!before.position().turn())));
    assert!(!conceivable(&before).contains(&moves[fatal].to_owned()));

    let fatal_first = [moves[fatal].parse().unwrap(), before.legal_moves()[0]];
    assert_eq!(
        search(&Knowledge::default(), &before, &fatal_first, Limits::nodes(0)).candidates[0].mv,
        fatal_first[1]
    );
}

#[test]
fn a_perpetual_check_is_broken_off_whoever_would_complete_it() {
    let cycle = "a8a9 e9e8 a9a8 e8e9 a8a9 e9e8 a9a8 e8e9";
    avoids("4k4/R8/9/9/9/9/9/7rr/9/3K5 w", cycle, 6, Reason::PerpetualCheck);
    let cycle = "e9e8 a9a8 e8e9 a8a9 e9e8 a9a8 e8e9 a8a9";
    avoids("R3k4/9/9/9/9/9/9/7rr/9/3K5 b", cycle, 7, Reason::PerpetualCheck);
}

#[test]
fn a_perpetual_chase_is_broken_off_whoever_would_complete_it() {
    let cycle = "a4b4 b7a7 b4a4 a7b7 a4b4 b7a7 b4a4 a7b7";
    avoids("4k4/9/1c7/9/9/R8/9/9/9/3K5 w", cycle, 6, Reason::PerpetualChase);
    let cycle = "b7a7 b4a4 a7b7 a4b4 b7a7 b4a4 a7b7 a4b4";
    avoids("4k4/9/1c7/9/9/1R7/9/9/9/3K5 b", cycle, 7, Reason::PerpetualChase);
}

#[test]
fn perpetual_check_is_not_mistaken_for_a_draw() {
    assert!(best(&wxf("4k4/R8/9/9/9/9/9/7rr/9/3K5 w", ""), 100_000).1 < -600);
}

#[test]
fn under_the_capture_rule_the_general_is_taken_even_by_the_other() {
    assert_eq!(best(&casual("4k4/9/9/9/9/9/9/r8/9/4K4 w"), 0), ("e0e9".to_owned(), WIN - 1));
    assert_eq!(best(&casual("4k3R/9/9/9/9/9/9/9/9/r2K5 w"), 0), ("i9e9".to_owned(), WIN - 1));
}

#[test]
fn under_the_capture_rule_the_general_is_never_left_hanging() {
    // Taking the horse ignores the check, and d0e0 faces the other general.
    assert_eq!(conceivable(&casual("4k4/9/9/9/9/9/7nR/9/9/r2K5 w")), ["d0d1"]);
}

#[test]
fn under_the_capture_rule_a_mated_side_still_moves() {
    let line = casual("4k4/9/9/9/9/9/9/9/r8/r2K5 w");
    let (mv, score) = best(&line, 1_000);
    assert!(line.legal_moves().contains(&mv.parse().unwrap()));
    assert_eq!(score, 2 - WIN);
}
