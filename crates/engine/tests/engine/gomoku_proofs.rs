//! The Gomoku solver's proofs, checked by the rules alone.

use std::cell::Cell;

use qishe_engine::{Knowledge, Solution, Status, gomoku};
use qishe_rules::gomoku::{Goal, Move, Position};
use qishe_rules::{Game, Line, Side};

use crate::{line_of, reference};

/// Each poll is 256 nodes.
fn solve_within(polls: u32, line: &Line<Position>) -> Solution<Move> {
    let polled = Cell::new(0);
    gomoku::solve(&Knowledge::default(), line.position(), line.rule(), &|| {
        polled.replace(polled.get() + 1) >= polls
    })
}

fn solve(line: &Line<Position>) -> Solution<Move> {
    solve_within(20_000, line)
}

fn after(line: &Line<Position>, moves: &[Move]) -> Line<Position> {
    let mut line = line.clone();
    moves.iter().for_each(|&mv| line.try_play(mv).unwrap());
    line
}

fn is_won_by(side: Side, line: &Line<Position>) -> bool {
    line.outcome().is_some_and(|outcome| outcome.winner == Some(side))
}

/// Every reply but the one in `moves` allows a five, or in caro another win by fours.
fn check_fours(start: &Line<Position>, moves: &[Move]) {
    let attacker = start.position().turn();
    assert!(is_won_by(attacker, &after(start, moves)));
    for made in (1..moves.len()).step_by(2) {
        let line = after(start, &moves[..made]);
        let is_last = made + 2 == moves.len();
        for reply in line.legal_moves().into_iter().filter(|&it| is_last || it != moves[made]) {
            let line = after(&line, &[reply]);
            let makes_five = |&mv: &Move| {
                let mut line = line.clone();
                line.try_play(mv).is_ok() && is_won_by(attacker, &line)
            };
            if !moves[made..].iter().any(makes_five) && !line.legal_moves().iter().any(makes_five) {
                assert_eq!(start.rule().goal, Goal::Caro, "{reply} in {}", line.position());
                check_fours(&line, &solve(&line).line);
            }
        }
    }
}

fn shared_wins(kind: &str) -> impl Iterator<Item = (reference::Row, Line<Position>)> {
    let rows = reference::table("gomoku/wins.tsv").into_iter();
    rows.filter(move |row| row["type"] == kind).map(|row| {
        let goal = match row["rule"].as_str() {
            "renju" => Goal::Renju,
            "standard" => Goal::Standard,
            _ => Goal::Freestyle,
        };
        let start = format!("15:{}:{}:{:.1}", row["black"], row["white"], row["to_move"]);
        (row, line_of(goal.into(), &start, ""))
    })
}

#[test]
fn every_shared_win_by_fours_is_found_at_its_shortest() {
    for (row, line) in shared_wins("VCF") {
        let solution = solve(&line);
        assert_eq!(solution.score, row["plies"].parse().ok(), "{}", row["id"]);
        assert!(row["first_moves"].split(' ').any(|mv| mv == solution.line[0].to_string()));
        check_fours(&line, &solution.line);
    }
}

#[test]
fn every_shared_win_by_threats_is_proved_and_its_line_ends_in_five() {
    for (row, line) in shared_wins("VCT") {
        let solution = solve(&line);
        assert_eq!(solution.status, Status::Proved, "{}", row["id"]);
        assert!(is_won_by(line.position().turn(), &after(&line, &solution.line)), "{}", row["id"]);
    }
}

#[test]
fn a_win_by_threats_stands_against_every_reply_under_each_goal() {
    for goal in [Goal::Freestyle, Goal::Standard, Goal::Renju, Goal::Caro] {
        let start = line_of(goal.into(), "9:a1,a9,i1:c5,d5,e3,e4,g7:w", "");
        let first = solve(&start).line[0];
        let line = after(&start, &[first]);
        for reply in line.legal_moves() {
            let line = after(&line, &[reply]);
            let solution = solve(&line);
            assert!(
                is_won_by(Side::Second, &after(&line, &solution.line)),
                "{goal:?} {first} {reply}"
            );
        }
    }
}

#[test]
fn wins_in_random_games_hold_against_the_engines_defence() {
    let mut proved = 0;
    for (seed, goal) in
        (0..40).zip([Goal::Freestyle, Goal::Standard, Goal::Renju, Goal::Caro].iter().cycle())
    {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut line: Line<Position> = line_of((*goal).into(), "9:::b", "");
        while line.outcome().is_none() && solve_within(8, &line).status != Status::Proved {
            line.try_play(rng.choice(line.legal_moves()).unwrap()).unwrap();
        }
        let attacker = line.position().turn();
        proved += u32::from(line.outcome().is_none());
        while line.outcome().is_none() {
            let mv = match line.position().turn() == attacker {
                true => solve(&line).line[0].to_string(),
                false => crate::best(&line, 3_000).0,
            };
            line.try_play_text(&mv).unwrap();
            assert!(line.outcome().is_none() || is_won_by(attacker, &line), "{}", line.position());
        }
    }
    assert!(proved >= 35);
}

#[test]
fn a_four_aimed_at_a_foul_wins_only_in_renju() {
    let start = "15:h8,f6,f7,h7,g8,g2:g6,g5,g4,a1,o1:w";
    let renju = line_of(Goal::Renju.into(), start, "");
    assert_eq!(solve(&renju).score, Some(3));
    check_fours(&renju, &solve(&renju).line);
    assert_eq!(solve(&line_of(Goal::Freestyle.into(), start, "")).status, Status::None);
}

#[test]
fn in_caro_a_four_that_can_be_shut_in_is_no_win() {
    let start = "15:e8,f8,g8:c8,i8:b";
    assert_eq!(solve(&line_of(Goal::Caro.into(), start, "")).status, Status::None);
    let open = line_of(Goal::Caro.into(), "15:e8,f8,g8:a1,o1:b", "");
    check_fours(&open, &solve(&open).line);
}

#[test]
fn there_is_none_without_threats_or_after_the_end_and_a_stop_is_a_timeout() {
    for start in
        ["15:::b", "15:h8:h9:b", "15:a1,a2,a3,a4,a5:h8,h9,h10,h11:w", "15:h8,h9,h10:b1,c1,d1,e1:b"]
    {
        assert_eq!(
            solve(&line_of(Goal::Freestyle.into(), start, "")).status,
            Status::None,
            "{start}"
        );
    }
    let open = line_of(Goal::Freestyle.into(), "", "h8 h9 h6 i10 i6 i9 g9 g8 j11 i7");
    let stopped = solve_within(0, &open);
    assert_eq!((stopped.status, stopped.score, stopped.nodes), (Status::Timeout, None, 256));
    assert_eq!(solve(&line_of(Goal::Freestyle.into(), "15:a1,a2,a3,a4:h8:b", "")).score, Some(1));
}
