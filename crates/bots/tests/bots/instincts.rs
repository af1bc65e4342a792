//! Beginners that take what they see, and open as beginners do.

use qishe_bots::LEVELS;
use qishe_rules::GameKind;

use crate::{TestGame, move_for};

const TRIES: u64 = 40;

/// A game, some moves, and those that then take a free chariot, an open four or a corner.
const PRIZES: [(GameKind, &str, &[&str]); 3] = [
    (GameKind::Xiangqi, "h0g2 h9g7 i0h0 i9i8 h2i2 i8d8 a3a4 d8d1 b0c2 d1a1", &["a0a1", "c2a1"]),
    (GameKind::Gomoku, "h8 h9 i8 g10 j8 k11", &["g8", "k8"]),
    (GameKind::Othello, "d3 c3 b3 b2 c4 a3", &["a1"]),
];

fn after(game: GameKind, moves: &str, seed: u64) -> TestGame {
    let mut table = TestGame::usual(game, None, seed);
    moves.split_whitespace().for_each(|mv| table.play(mv));
    table
}

#[test]
fn even_level_1_mostly_takes_a_prize_and_level_5_always() {
    for (game, moves, prizes) in PRIZES {
        let taken = |level| {
            let takes = |&seed: &u64| {
                prizes.contains(&&*move_for(&after(game, moves, seed).job_for(level), false))
            };
            (0..TRIES).filter(takes).count() as u64
        };
        let counts: Vec<u64> = LEVELS.take(5).map(taken).collect();
        assert!(counts.is_sorted(), "{game}: {counts:?}");
        assert!((TRIES * 6 / 10..TRIES).contains(&counts[0]), "{game}: {counts:?}");
        assert_eq!(counts[4], TRIES, "{game}");
    }
}

#[test]
fn a_beginner_takes_a_guarded_horse_with_a_cannon_and_a_club_player_does_not() {
    let grabs = |level| {
        let opening = |seed| move_for(&after(GameKind::Xiangqi, "", seed).job_for(level), false);
        (0..TRIES).map(opening).filter(|mv| ["b2b9", "h2h9"].contains(&&**mv)).count()
    };
    assert!(grabs(1) > 0);
    assert_eq!(grabs(6), 0);
}

#[test]
fn beginners_do_not_know_the_screen_horses() {
    let knows = |level| {
        let reply = |seed| {
            let mut table = after(GameKind::Xiangqi, "h2e2 h9g7 h0g2 i9h9 i0h0", seed);
            table.play(&move_for(&table.job_for(level), false));
            table.job.moves.pop().unwrap()
        };
        (0..TRIES).map(reply).filter(|mv| ["b9c7", "g6g5"].contains(&&**mv)).count() as u64
    };
    assert!((1..=3).all(|level| knows(level) < TRIES / 2));
    // The masters have three other replies.
    assert!(knows(6) > TRIES / 2);
}
