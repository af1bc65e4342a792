//! Arenas.

use std::time::Duration;

use fastrand::Rng;
use qishe_pairing::arena::{Arena, REMATCH_WAIT, Waiting};
use qishe_pairing::{Board, GameResult, Number, Points, Side};

use crate::events::round;

fn arena(games: &str) -> Arena {
    let mut arena = Arena::default();
    for Board { first, second, results } in round(games).boards {
        arena.record(first, second, results[0]);
    }
    arena
}

fn waiting(players: &[(u16, u64)]) -> Vec<Waiting> {
    let waiting =
        |&(it, seconds)| Waiting { number: Number(it), waited: Duration::from_secs(seconds) };
    players.iter().map(waiting).collect()
}

#[test]
fn games_after_two_wins_score_double_and_a_run_of_draws_scores_once() {
    let points =
        |games| arena(games).sheet(Number(1)).iter().map(|it| it.points).collect::<Vec<_>>();
    assert_eq!(points("1>2 3<1 1>4 1=2 1>3"), [2, 2, 4, 2, 2].map(Points::whole));
    assert_eq!(points("1=2 1=3 1<4 1=2"), [1, 0, 0, 1].map(Points::whole));
    assert_eq!(points("1+2 1+3 1>4 1>2 1+3"), [2; 5].map(Points::whole));
}

#[test]
fn standings_go_by_points_and_then_by_wins() {
    let mut arena = arena("1=2 1<4 1=3");
    arena.enter(Number(5));
    let order: Vec<_> = arena.standings().iter().map(|it| (it.rank, it.number.0)).collect();
    assert_eq!(order, [(1, 4), (2, 1), (3, 2), (3, 3), (5, 5)]);
}

#[test]
fn neighbours_meet_and_the_latest_to_come_waits() {
    let boards = arena("1>3 4<2").pair(&waiting(&[(1, 1), (2, 1), (3, 1), (4, 1), (5, 0)]));
    assert_eq!(boards, round("2?1 3?4").boards);
}

#[test]
fn two_who_have_just_played_wait_a_little_for_someone_else() {
    let arena = arena("1>2");
    assert_eq!(arena.pair(&waiting(&[(1, 1), (2, 1)])), []);
    assert_eq!(arena.pair(&waiting(&[(1, 2), (2, 1), (3, 0)])), round("3?1").boards);
    let long = REMATCH_WAIT.as_secs();
    assert_eq!(arena.pair(&waiting(&[(1, long), (2, long), (2, long)])), round("2?1").boards);
}

#[test]
fn in_a_busy_arena_nobody_waits_five_seconds_and_colours_stay_near_even() {
    let (mut rng, mut arena) = (Rng::with_seed(1), Arena::default());
    let mut free_from = [0; 101];
    for now in 0..300 {
        let free = (1..).zip(free_from).filter(|&(_, from)| from <= now);
        let free: Vec<(u16, u64)> = free.map(|(number, from)| (number, now - from)).collect();
        assert!(free.iter().all(|&(_, waited)| waited < 5), "{free:?}");
        for Board { first, second, .. } in arena.pair(&waiting(&free)) {
            let end = now + rng.u64(2..12);
            for Number(player) in [first, second] {
                assert!(std::mem::replace(&mut free_from[usize::from(player) - 1], end) <= now);
            }
            arena.record(first, second, GameResult::by_discs(rng.u8(..4), rng.u8(..4)));
        }
    }
    for sheet in (1..=101).map(|number| arena.sheet(Number(number))) {
        let firsts = sheet.iter().filter(|it| it.game.side == Side::First).count();
        assert!(sheet.len() > 30 && (2 * firsts).abs_diff(sheet.len()) <= 5);
    }
}
