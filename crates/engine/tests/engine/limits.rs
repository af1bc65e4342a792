//! Every search keeps to its limits.

use std::cell::Cell;
use std::time::Duration;

use qishe_engine::{Clock, Engine, Knowledge, Limits, Resources, Searcher, is_decisive};
use qishe_rules::{Line, gomoku, othello, xiangqi};

use crate::{line_of, report};

fn keeps_to_its_limits<G: Engine>() {
    let line = Line::<G>::default();
    assert_eq!(report(&line, Limits::nodes(5_000)).nodes, 5_001);
    assert_eq!(report(&line, Limits { depth: 3, ..Limits::nodes(1_000_000) }).depth, 3);
    assert_eq!(report(&line, Limits::nodes(0)).candidates.len(), 1);

    let polls = Cell::new(0);
    let must_stop = || polls.replace(polls.get() + 1) >= 3;
    let stopped = report(&line, Limits { must_stop: &must_stop, ..Limits::nodes(1_000_000) });
    assert_eq!(polls.get(), 4, "the first yes ends the search");
    assert!(stopped.depth > 0 && stopped.nodes < 2_000);

    let close =
        report(&line, Limits { depth: 3, margin: 40, ..Limits::nodes(1_000_000) }).candidates;
    assert!(close.len() > 1);
    assert!(close.iter().all(|candidate| (0..=40).contains(&(close[0].score - candidate.score))));
}

#[test]
fn searches_keep_to_their_nodes_depth_margin_and_stop_signal() {
    keeps_to_its_limits::<xiangqi::Position>();
    keeps_to_its_limits::<gomoku::Position>();
    keeps_to_its_limits::<othello::Position>();
}

fn gives_several_lines<G: Engine>() {
    let line = Line::<G>::default();
    let lines = report(&line, Limits { depth: 5, lines: 3, ..Limits::nodes(1_000_000) }).candidates;
    assert_eq!(lines.len(), 3);
    assert!(lines.is_sorted_by_key(|candidate| -candidate.score));
    for candidate in lines {
        let mut line = line.clone();
        line.try_play(candidate.mv).unwrap();
        candidate.replies.into_iter().for_each(|reply| line.try_play(reply).unwrap());
    }
}

#[test]
fn several_lines_come_best_first_and_can_be_played() {
    gives_several_lines::<xiangqi::Position>();
    gives_several_lines::<gomoku::Position>();
    gives_several_lines::<othello::Position>();
}

/// The milliseconds that a search takes, on a watch that gains one at each look.
fn millis_taken(clock: Clock) -> u64 {
    let millis = Cell::new(0);
    let elapsed = &|| Duration::from_millis(millis.replace(millis.get() + 1));
    report(
        &Line::<xiangqi::Position>::default(),
        Limits { clock, elapsed, ..Limits::nodes(u64::MAX) },
    );
    millis.get() - 1
}

#[test]
fn a_search_keeps_to_both_clocks() {
    let millis = |count| Some(Duration::from_millis(count));
    assert_eq!(millis_taken(Clock { per_move: millis(80), ..Clock::default() }), 80);
    assert!(
        (20..400).contains(&millis_taken(Clock { remaining: millis(3_200), ..Clock::default() }))
    );
    assert!(
        millis_taken(Clock {
            remaining: millis(600_000),
            per_move: millis(30),
            ..Clock::default()
        }) <= 31
    );
    assert!(millis_taken(Clock { remaining: millis(0), ..Clock::default() }) <= 1);
}

#[test]
fn helper_threads_add_nodes_and_stop_with_the_first() {
    let line = Line::<xiangqi::Position>::default();
    let mut searcher =
        Searcher::new(&Knowledge::default(), Resources { threads: 3, table_bytes: 1 << 20 });
    let (depth, mut reported) = (Cell::new(0), 0);
    let limits = Limits { must_stop: &|| depth.get() >= 9, ..Limits::nodes(u64::MAX) };
    let found = searcher.search(&line, &line.legal_moves(), limits, &mut |report| {
        depth.set(report.depth);
        reported = report.nodes;
    });
    assert!(found.depth >= 9 && found.nodes > reported);
    assert!(line.legal_moves().contains(&found.candidates[0].mv));
}

#[test]
fn a_searcher_remembers_until_a_new_game() {
    let line = Line::<xiangqi::Position>::default();
    let nodes = |searcher: &mut Searcher<_>| {
        let limits = Limits { depth: 9, ..Limits::nodes(u64::MAX) };
        searcher.search(&line, &line.legal_moves(), limits, &mut |_| ()).nodes
    };
    let mut searcher =
        Searcher::new(&Knowledge::default(), Resources { threads: 1, table_bytes: 1 << 20 });
    let first = nodes(&mut searcher);
    assert_ne!(nodes(&mut searcher), first);
    searcher.new_game();
    assert_eq!(nodes(&mut searcher), first);
}

#[test]
fn a_search_that_is_cut_off_never_takes_one_lost_move_for_a_lost_position() {
    let one_defence = "rnba1aCnr/4k4/9/p1p1p3p/3P5/6c2/P3c3P/1C7/9/RNBAKABNR w";
    let line = line_of::<xiangqi::Position>(Default::default(), one_defence, "");
    for nodes in 1..200 {
        assert!(!is_decisive(report(&line, Limits::nodes(nodes)).score()), "{nodes} nodes");
    }
}
