//! Clocks and flags.

use qishe_rules::Reason;
use qishe_table::{BySeat, MAX_LAG_REFUND_MS, Seat, SystemCommand, TableCode};

use crate::scene::{Scene, timed, win};

#[test]
fn a_move_costs_its_time_and_earns_the_increment() {
    let mut scene = Scene::new(timed(60, 20, 2));
    scene.wait(5_000);
    scene.play("h8");
    let clocks = scene.table.clocks();
    assert_eq!((clocks.game_ms, clocks.move_ms), (BySeat([57_000, 60_000]), 20_000));
    assert_eq!(clocks.elapsed_ms, 5_000);
}

#[test]
fn running_out_of_either_clock_loses() {
    for terms in [timed(5, 0, 5), timed(0, 10, 0), timed(600, 10, 0), timed(10, 60, 0)] {
        let mut scene = Scene::new(terms);
        scene.play("h8 h9");
        scene.wait(10_000 + MAX_LAG_REFUND_MS - 1);
        scene.happen(SystemCommand::Tick);
        assert_eq!(scene.ending(), None);
        scene.wait(1);
        scene.happen(SystemCommand::Tick);
        assert_eq!(scene.ending(), win(Seat::ONE, Reason::Timeout));
    }
}

#[test]
fn with_no_limits_no_flag_falls() {
    let mut scene = Scene::new(timed(0, 0, 5));
    scene.wait(1 << 40);
    scene.play("h8");
    assert_eq!(scene.ending(), None);
}

#[test]
fn measured_lag_is_refunded_up_to_the_cap() {
    for (lag_ms, charged_ms) in [(0, 1_000), (100, 900), (60_000, 1_000 - MAX_LAG_REFUND_MS)] {
        let mut scene = Scene::new(timed(10, 0, 0));
        scene.wait(1_000);
        scene.now.lag_ms = lag_ms;
        scene.play("h8");
        assert_eq!(scene.table.clocks().game_ms[Seat::ZERO], 10_000 - charged_ms);
    }
}

#[test]
fn a_late_move_loses_but_the_opponent_cannot_hurry_the_flag() {
    let mut scene = Scene::new(timed(10, 0, 0));
    scene.play("a1 a2");
    scene.wait(10_100);
    scene.about(1, "offer", "draw").unwrap();
    assert_eq!(scene.try_play("h8"), Err(TableCode::GameOver));
    assert_eq!(scene.ending(), win(Seat::ONE, Reason::Timeout));
}

#[test]
fn a_takeback_restores_both_clocks() {
    let mut scene = Scene::new(timed(60, 20, 2));
    for mv in ["h8", "h9", "h10", "h11"] {
        scene.wait(3_000);
        scene.play(mv);
    }
    scene.agree(0, "takeback");
    let clocks = scene.table.clocks();
    assert_eq!((clocks.game_ms, clocks.move_ms), (BySeat([59_000, 59_000]), 20_000));
    assert_eq!(clocks.elapsed_ms, 12_000);
}
