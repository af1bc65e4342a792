//! Passes, exact endgames, and the lines and time that a search is asked for.

use std::cell::Cell;
use std::time::Duration;

use qishe_engine::othello::{Board, lead_in_discs};
use qishe_engine::{Clock, Knowledge, Limits, Resources, Score, Searcher};
use qishe_rules::othello::Position;
use qishe_rules::{Game, Line, Side};

use crate::{best, line_of, report};

/// A solved game scores 4,000 for the win and 50 a disc.
fn solved(lead: Score) -> Score {
    lead.signum() * 4_000 + lead * 50
}

#[test]
fn a_side_with_no_move_passes_and_the_score_keeps_its_sign() {
    let game =
        "f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4b3g6a5a2a1f2g5f7b2c2b5e1b1g1c1h4g3b6d1h2h1g2h3";
    let moves: Vec<&str> = (0..game.len()).step_by(2).map(|at| &game[at..at + 2]).collect();
    let mut line = line_of::<Position>((), "", &moves.join(" "));
    let (mv, whites_score) = best(&line, 100_000);
    assert_eq!(mv, "pass");
    line.try_play_text("pass").unwrap();
    assert!(whites_score < -600 && best(&line, 100_000).1 > 600);
}

#[test]
fn the_solver_finds_the_last_disc_of_a_win() {
    let start = "--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX X";
    assert_eq!(best(&line_of::<Position>((), start, ""), 7_000_000), ("g7".to_owned(), solved(32)));
}

/// The final lead of the side to move, by trying everything.
fn minimax(position: &Position) -> Score {
    let after = |mv| {
        let mut next = position.clone();
        next.play_unchecked(mv);
        -minimax(&next)
    };
    position.legal_moves(()).into_iter().map(after).max().unwrap_or_else(|| {
        let discs = |side: Side| position.discs(side).count_ones() as Score;
        let (own, enemy) = (discs(position.turn()), discs(!position.turn()));
        own - enemy + (own - enemy).signum() * (64 - own - enemy)
    })
}

#[test]
fn solved_scores_equal_plain_minimax_before_and_after_passes() {
    let (mut rng, mut passes) = (fastrand::Rng::with_seed(3), 0);
    for _ in 0..40 {
        let mut line = Line::<Position>::default();
        while let Some(mv) = rng.choice(line.legal_moves()) {
            let discs: u32 =
                Side::ALL.iter().map(|&side| line.position().discs(side).count_ones()).sum();
            if discs >= 56 {
                let (exact, score) = (solved(minimax(line.position())), best(&line, 100_000).1);
                assert_eq!(score, exact, "{}", line.position());
                passes += u32::from(line.position().automatic_move().is_some());
            }
            line.play_unchecked(mv);
        }
    }
    assert!(passes > 0);
}

/// A seeded random game, up to `empties` or its end.
fn random_line(seed: u64, empties: u8) -> Line<Position> {
    let (mut rng, mut line) = (fastrand::Rng::with_seed(seed), Line::<Position>::default());
    while Board::from(line.position()).empties() > empties && line.outcome().is_none() {
        line.play_unchecked(rng.choice(line.legal_moves()).unwrap());
    }
    line
}

#[test]
fn every_solved_line_plays_out_to_its_score_on_one_thread_or_three() {
    let mut searchers = [1, 3].map(|threads| {
        Searcher::new(&Knowledge::default(), Resources { threads, table_bytes: 1 << 18 })
    });
    for line in (0..24).map(|seed| random_line(seed, 14 + seed as u8 % 4)) {
        let (moves, limits) = (line.legal_moves(), Limits { lines: 64, ..Limits::nodes(u64::MAX) });
        let scores = searchers.each_mut().map(|searcher| {
            let candidates = searcher.search(&line, &moves, limits, &mut |_| ()).candidates;
            assert_eq!(candidates.len(), moves.len());
            for candidate in &candidates {
                let mut end = line.clone();
                [candidate.mv]
                    .iter()
                    .chain(&candidate.replies)
                    .for_each(|&mv| end.try_play(mv).unwrap());
                assert!(end.outcome().is_some(), "{candidate:?}");
                let sign = if end.position().turn() == line.position().turn() { 1 } else { -1 };
                assert_eq!(
                    candidate.score,
                    solved(sign * Board::from(end.position()).final_lead())
                );
            }
            candidates.iter().map(|candidate| candidate.score).collect::<Vec<_>>()
        });
        assert_eq!(scores[0], scores[1]);
        let alone = report(&line, Limits::nodes(u64::MAX)).candidates;
        assert_eq!(alone.first().map(|best| best.score), scores[0].first().copied());
    }
}

#[test]
fn every_move_of_an_ffo_problem_gets_its_published_score() {
    let start = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X";
    let every = report(
        &line_of::<Position>((), start, ""),
        Limits { lines: 64, ..Limits::nodes(u64::MAX) },
    );
    let mut scores: Vec<_> = every
        .candidates
        .iter()
        .map(|it| format!("{}:{}", it.mv, lead_in_discs(it.score)))
        .collect();
    scores.sort();
    assert_eq!(scores.join(" "), "a2:6 a3:4 a4:-22 b1:-4 g2:-24 g8:18 h1:12 h7:6");
    assert_eq!(every.depth, 14, "a depth equal to the empties says that they are exact");
}

#[test]
fn the_evaluation_foretells_solved_results_far_better_than_the_disc_count() {
    let (mut by_search, mut by_count) = (0.0, 0.0);
    for line in (100..140).map(|seed| random_line(seed, 14)).filter(|line| line.outcome().is_none())
    {
        let lead = |depth| {
            lead_in_discs(
                report(&line, Limits { depth, ..Limits::nodes(u64::MAX) }).candidates[0].score,
            )
        };
        let (board, exact) = (Board::from(line.position()), lead(64));
        by_search += (lead(1) - exact).abs();
        by_count += (board.own.count_ones() as f32 - board.enemy.count_ones() as f32 - exact).abs();
    }
    assert!(by_search * 2.0 < by_count, "{by_search} {by_count}");
}

#[test]
fn a_whole_game_fits_its_clock_and_uses_most_of_it() {
    let (mut line, mut searcher) =
        (Line::<Position>::default(), Searcher::new(&Knowledge::default(), Resources::default()));
    let (whole, overhead) = (Duration::from_millis(1_500), Duration::from_millis(5));
    let mut left = [whole; 2];
    while line.outcome().is_none() {
        // Time passes as the search looks at the clock, however busy the machine is.
        let taken = Cell::new(Duration::ZERO);
        let elapsed = &|| taken.replace(taken.get() + Duration::from_micros(200));
        let left = &mut left[line.moves().len() % 2];
        let clock = Clock { remaining: Some(*left), overhead, ..Clock::default() };
        let limits = Limits { clock, elapsed, ..Limits::nodes(u64::MAX) };
        let report = searcher.search(&line, &line.legal_moves(), limits, &mut |_| ());
        *left = left.checked_sub(taken.get() + overhead).expect("the flag stays up");
        line.try_play(report.candidates[0].mv).unwrap();
    }
    assert!(left.iter().all(|&left| left < whole / 2), "{left:?}");
}
