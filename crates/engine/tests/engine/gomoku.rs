//! Fours, fouls, each goal's quirks, and boards that are empty or nearly full.

use std::time::Duration;

use qishe_engine::{Clock, Knowledge, Limits, Resources, Searcher, WIN, is_decisive};
use qishe_rules::gomoku::{Fouls, Goal, Move, Position, Rule};
use qishe_rules::{Line, Side};

use crate::{best, conceivable, line_of, report};

const TREATMENTS: [Fouls; 3] = [Fouls::Refuse, Fouls::Lose, Fouls::Claim];

fn gomoku(goal: Goal, start: &str, moves: &str) -> Line<Position> {
    line_of(goal.into(), start, moves)
}

fn renju(fouls: Fouls, start: &str, moves: &str) -> Line<Position> {
    line_of(Rule { goal: Goal::Renju, fouls }, start, moves)
}

#[test]
fn a_four_is_blocked_even_with_no_time_to_think() {
    let moves = "h8 h7 i7 g9 h6 g5 g7 i6 g8 f8 f6 e5 f5 j10 i10 i11 k9 h10 j12 l10";
    for goal in [Goal::Freestyle, Goal::Standard, Goal::Renju] {
        assert_eq!(conceivable(&gomoku(goal, "", moves)), ["e7"]);
        assert_eq!(best(&gomoku(goal, "", moves), 0).0, "e7");
    }
}

#[test]
fn black_moves_at_once_and_fairly_when_its_only_block_is_a_foul() {
    for fouls in TREATMENTS {
        let line = renju(fouls, "", "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1");
        let report = report(&line, Limits::nodes(1_000_000));
        let Move::Place(point) = report.candidates[0].mv else { panic!("Black passed") };
        assert_eq!(line.position().foul(point), None);
        assert_eq!(report.candidates[0].score, 2 - WIN);
        assert!(report.nodes < 1_000);
    }
}

#[test]
fn white_aims_a_four_at_a_point_that_black_may_not_play() {
    let start = "15:h8,f6,f7,h7,g8,g2:g6,g5,g4,a1,o1:w";
    assert_eq!(best(&renju(Fouls::Claim, start, ""), 10_000), ("g3".to_owned(), WIN - 3));
    assert!(best(&gomoku(Goal::Freestyle, start, ""), 10_000).1 < 0);
}

#[test]
fn black_makes_a_double_three_only_where_it_is_no_foul() {
    let start = "15:f8,g8,h6,h7:a1,a3,o1,o15:b";
    assert!(conceivable(&gomoku(Goal::Freestyle, start, "")).contains(&"h8".to_owned()));
    for fouls in TREATMENTS {
        assert!(!conceivable(&renju(fouls, start, "")).contains(&"h8".to_owned()));
    }
}

#[test]
fn six_in_a_row_wins_only_where_the_goal_says_so() {
    let start = "15:c8,d8,e8,g8,h8:a1,c1,e1,g1,i1:b";
    assert_eq!(best(&gomoku(Goal::Freestyle, start, ""), 0), ("f8".to_owned(), WIN - 1));
    for goal in [Goal::Standard, Goal::Renju, Goal::Caro] {
        assert!(best(&gomoku(goal, start, ""), 2_000).1 < WIN - 3);
    }
}

#[test]
fn in_caro_a_four_with_two_ways_to_five_can_be_shut_in() {
    let start = "15:e8,f8,g8,h8:c8,a1,o1:w";
    assert_eq!(conceivable(&gomoku(Goal::Caro, start, "")), ["i8"]);
    assert_eq!(best(&gomoku(Goal::Standard, start, ""), 1_000).1, 2 - WIN);
}

#[test]
fn an_open_three_is_answered() {
    let (mv, score) = best(&gomoku(Goal::Freestyle, "15:g8,h8,i8:h9,h7:w", ""), 5_000);
    assert!(["f8", "j8"].contains(&mv.as_str()), "{mv}");
    assert!(!is_decisive(score));
}

#[test]
fn a_chain_of_fours_is_seen_from_the_first_ply() {
    // f3 makes a four along the row, and then f7 makes two at once.
    let start = "15:c3,d3,e3,f4,f5,g7,h7,i7:b3,f2,j7,a15,c15,e15,o1,o3:b";
    let one_ply = Limits { depth: 1, ..Limits::nodes(10_000) };
    assert_eq!(report(&gomoku(Goal::Standard, start, ""), one_ply).candidates[0].score, WIN - 5);
}

#[test]
fn the_first_stone_goes_near_the_centre_of_any_board() {
    for size in Position::SIZES {
        let line = Line::new(Rule::default(), Position::empty(size).unwrap());
        for mv in conceivable(&line) {
            assert!(line.position().centre().distance(mv.parse().unwrap()) <= 1);
        }
    }
}

/// Nine lines with no row longer than two, except for the given black stones and the empty e5.
fn one_point_left(black: &[&str]) -> String {
    let stones = |side| {
        let points = Position::empty(9).unwrap().points().filter(|point| {
            let is_black =
                (point.file / 2 + point.rank) % 2 == 0 || black.contains(&&*point.to_string());
            point.to_string() != "e5" && is_black == (side == Side::First)
        });
        points.map(|point| point.to_string()).collect::<Vec<_>>().join(",")
    };
    format!("9:{}:{}:b", stones(Side::First), stones(Side::Second))
}

#[test]
fn the_last_point_is_filled_for_a_draw() {
    assert_eq!(
        best(&gomoku(Goal::Freestyle, &one_point_left(&[]), ""), 1_000),
        ("e5".to_owned(), 0)
    );
}

#[test]
fn black_passes_rather_than_foul_on_the_last_point() {
    for fouls in TREATMENTS {
        assert_eq!(conceivable(&renju(fouls, &one_point_left(&["c5", "d5"]), "")), ["pass"]);
    }
}

#[test]
fn the_search_sees_a_win_by_threats_and_its_line_can_be_played() {
    let mut line = gomoku(Goal::Freestyle, "15:f8,g8,h6,h7:a1,a3,o1,o15:b", "");
    let best = report(&line, Limits::nodes(50_000)).candidates.remove(0);
    assert_eq!((best.mv.to_string(), best.score), ("h8".to_owned(), WIN - 5));
    line.try_play(best.mv).unwrap();
    assert_eq!(best.replies.len(), 2);
    best.replies.into_iter().for_each(|reply| line.try_play(reply).unwrap());
}

#[test]
fn the_first_move_is_judged_an_advantage_on_every_board_under_every_goal() {
    for goal in [Goal::Freestyle, Goal::Standard, Goal::Renju, Goal::Caro] {
        for size in [13, 15, 20] {
            assert!(best(&gomoku(goal, &format!("{size}:g7:a1:b"), ""), 3_000).1 > 100, "{goal:?}");
            assert!(
                best(&gomoku(goal, &format!("{size}:g7,h8:a1:w"), ""), 3_000).1 < -100,
                "{goal:?}"
            );
        }
    }
}

#[test]
fn several_threads_share_a_search_and_one_searcher_serves_any_goal_and_size() {
    let mut searcher =
        Searcher::new(&Knowledge::default(), Resources { threads: 3, table_bytes: 1 << 20 });
    for (goal, size) in [(Goal::Renju, 15), (Goal::Freestyle, 15), (Goal::Renju, 20)] {
        let line = gomoku(goal, &format!("{size}:h8,f6,f7,h7,g8,g2:g6,g5,g4,a1,o1:w"), "");
        let report =
            searcher.search(&line, &line.legal_moves(), Limits::nodes(30_000), &mut |_| ());
        let best = &report.candidates[0];
        assert_eq!(best.score == WIN - 3, goal == Goal::Renju);
        assert!(goal != Goal::Renju || best.mv.to_string() == "g3");
    }
}

#[test]
fn a_forced_block_takes_no_time_off_the_clock() {
    let line = gomoku(Goal::Freestyle, "15:e8,f8,g8,h8:d8,h9,h7:w", "");
    let clock = Clock { per_move: Some(Duration::from_secs(60)), ..Clock::default() };
    let report = report(&line, Limits { clock, ..Limits::nodes(100_000) });
    assert_eq!((report.candidates[0].mv.to_string(), report.depth), ("i8".to_owned(), 1));
}
