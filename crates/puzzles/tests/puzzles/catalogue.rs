//! Laws of the puzzles that ship.

use std::collections::HashSet;

use qishe_engine::{Knowledge, Limits, is_decisive, search};
use qishe_puzzles::{Attempt, BOOKS, Catalogue, Entry, Goal, Ruling, Run};
use qishe_rules::{GameKind, each_game};

use crate::{try_move, with_solver};

fn all() -> impl Iterator<Item = &'static Entry> {
    GameKind::ALL.into_iter().flat_map(|game| Catalogue::of(game).all())
}

#[test]
fn thousands_ship_in_little_room() {
    let [xiangqi, gomoku, othello] = GameKind::ALL.map(Catalogue::of);
    assert!(xiangqi.all().len() >= 5_000);
    assert!(gomoku.all().len() >= 3_000 && othello.all().len() >= 3_000);
    assert!(xiangqi.of_book("shiqingyaqu").count() >= 300);
    assert!(BOOKS.iter().all(|book| xiangqi.of_book(book.id).next().is_some()));

    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/data")).unwrap();
    assert!(files.map(|it| it.unwrap().metadata().unwrap().len()).sum::<u64>() < 1_500_000);
}

#[test]
fn every_answer_can_be_played_and_wins_if_it_is_to() {
    for Entry { id, puzzle, .. } in all() {
        let mut line = puzzle.start().unwrap();
        assert!(puzzle.line.iter().all(|mv| line.try_play(mv).is_ok()), "{id}");
        let must_win = matches!(puzzle.goal, Goal::Mate | Goal::Fours | Goal::Threats | Goal::Win);
        assert!(!must_win || puzzle.ends_in_a_win(), "{id}");
    }
}

/// An id is made of the key that a position shares with its mirror images.
#[test]
fn no_position_comes_twice_in_any_mirror() {
    let mut ids = HashSet::new();
    assert!(all().all(|it| ids.insert(&it.id) && Catalogue::find(&it.id) == Some(it)));
}

#[test]
fn no_first_move_that_a_longer_search_finds_to_win_is_called_wrong() {
    let knowledge = Knowledge::default();
    for game in GameKind::ALL {
        let mined = Catalogue::of(game).mined();
        for Entry { id, puzzle, .. } in mined.iter().step_by(mined.len().div_ceil(12)) {
            let (mv, score) = each_game!(puzzle.start().unwrap(), line => {
                let mut others = line.legal_moves();
                others.retain(|mv| mv.to_string() != puzzle.line[0]);
                let best = &search(&knowledge, &line, &others, Limits::nodes(150_000)).candidates[0];
                (best.mv.to_string(), best.score)
            });
            let is_wrong =
                matches!(try_move(&mut Attempt::new(puzzle), puzzle, &mv), Ruling::Wrong { .. });
            assert!(!(is_wrong && score > 0 && is_decisive(score)), "{id} {mv}");
        }
    }
}

#[test]
fn a_ladder_never_gets_easier_and_the_days_puzzle_changes_daily() {
    for catalogue in GameKind::ALL.map(Catalogue::of) {
        let stages: Vec<_> = (1..).map_while(|stage| catalogue.stage(stage)).collect();
        assert!(stages.is_sorted_by(|one, next| one.rating <= next.rating && one.id != next.id));
        assert_ne!(catalogue.daily(20_000).unwrap(), catalogue.daily(20_001).unwrap());
    }
}

#[test]
fn a_run_gets_harder_and_ends_at_its_third_miss() {
    let (mut run, mut ratings) = (Run::new(GameKind::Othello, 7), Vec::new());
    while let Some((entry, attempt)) = run.current() {
        let puzzle = &entry.puzzle;
        let is_wrong = |mv: &String| {
            matches!(try_move(&mut attempt.clone(), puzzle, mv), Ruling::Wrong { .. })
        };
        let mv = match run.done().len() % 2 {
            0 => puzzle.line[attempt.played().len()].clone(),
            _ => attempt.line(puzzle).unwrap().legal_moves().into_iter().find(is_wrong).unwrap(),
        };
        ratings.push(entry.rating);
        with_solver(|solver| run.try_move(&mv, solver).unwrap());
    }
    assert_eq!((run.score(), run.done().len()), (3, 6));
    assert!(ratings.is_sorted());
}
