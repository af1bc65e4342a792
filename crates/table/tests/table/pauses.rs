//! Pauses, agreed or not.

use qishe_rules::GameKind;
use qishe_table::{EngineFault, Holder, Seat, Status, SystemCommand, TableCode};

use crate::scene::{COMPUTER, Scene, person, terms, timed};

#[test]
fn a_pause_stops_the_clocks_and_either_player_ends_it() {
    for (who, command) in [(0, "resume"), (1, "resume"), (1, "ready")] {
        let mut scene = Scene::new(timed(60, 20, 0));
        scene.wait(5_000);
        scene.agree(1, "pause");
        scene.wait(3_600_000);
        assert_eq!(scene.try_play("h8"), Err(TableCode::Paused));
        scene.plain(who, command).unwrap();
        assert_eq!(scene.table.allowance_ms(), Some(15_000));
    }
}

#[test]
fn after_a_restart_the_clocks_are_as_of_the_last_move_until_both_are_back() {
    let mut scene = Scene::new(timed(60, 0, 0));
    scene.play("h8");
    scene.wait(50_000);
    scene.happen(SystemCommand::Restarted);
    scene.plain(0, "ready").unwrap();
    scene.happen(SystemCommand::Restarted);
    scene.plain(1, "ready").unwrap();
    assert_eq!(scene.table.status(), Status::Paused);
    scene.plain(0, "ready").unwrap();
    assert_eq!(scene.table.status(), Status::Playing);
    assert_eq!(scene.table.clocks().game_ms[Seat::ONE], 60_000);
}

#[test]
fn nobody_resumes_alone_until_the_shelter_after_a_restart_has_passed() {
    let mut scene = Scene::gomoku("h8");
    scene.happen(SystemCommand::Restarted);
    scene.now.grace_ms = 1;
    assert_eq!(scene.plain(0, "resume"), Err(TableCode::TooEarly));
    scene.now.grace_ms = 0;
    assert_eq!(scene.plain(0, "resume"), Ok(()));
}

#[test]
fn only_a_game_between_computers_pauses_when_unwatched() {
    let mut people = Scene::gomoku("h8");
    people.happen(SystemCommand::Unwatched);
    assert_eq!(people.table.status(), Status::Playing);

    let mut computers = Scene::seated(terms(GameKind::Gomoku), [COMPUTER, COMPUTER]);
    computers.happen(SystemCommand::Unwatched);
    assert_eq!(computers.table.status(), Status::Paused);
    computers.happen(SystemCommand::Watched);
    assert_eq!(computers.table.status(), Status::Playing);
}

#[test]
fn after_a_restart_no_kind_of_pause_ends_on_someone_who_is_not_there() {
    for agreed in [true, false] {
        let mut scene = Scene::new(timed(60, 0, 0));
        if agreed {
            scene.agree(0, "pause");
        }
        scene.happen(SystemCommand::Restarted);
        (scene.now.grace_ms, scene.now.is_gone.0) = (1, [false, true]);
        scene.plain(0, "ready").unwrap();
        scene.now.is_gone.0 = [true, false];
        scene.plain(1, "ready").unwrap();
        assert_eq!(scene.plain(1, "resume"), Err(TableCode::TooEarly));
        scene.now.is_gone.0 = [false, false];
        scene.plain(0, "ready").unwrap();
        assert_eq!(scene.table.status(), Status::Playing);
    }
}

#[test]
fn an_engines_failure_stops_the_game_at_no_cost_until_it_is_tried_again() {
    let engine = Some(Holder::Engine { name: "Rapfi".to_owned().try_into().unwrap() });
    for (opponent, word) in [(person(0), "resume"), (person(0), "ready"), (COMPUTER, "resume")] {
        let mut scene = Scene::seated(timed(60, 0, 0), [opponent, engine]);
        scene.happen(SystemCommand::EngineFailed(EngineFault::Hung));
        scene.play("h8");
        scene.wait(90_000);
        for reported in [SystemCommand::EngineFailed(EngineFault::Hung), SystemCommand::Watched] {
            scene.happen(reported);
            assert_eq!(scene.table.status(), Status::Paused);
        }
        assert_eq!(scene.plain(1, word), Err(TableCode::NotYourSeat));
        scene.plain(0, word).unwrap();
        assert_eq!(scene.table.allowance_ms(), Some(60_000));
    }
}

#[test]
fn no_game_goes_on_without_a_player_who_is_kept_out() {
    for was_paused in [false, true] {
        let mut scene = Scene::new(timed(60, 0, 0));
        scene.play("h8 h9");
        if was_paused {
            scene.agree(0, "pause");
        }
        scene.happen(SystemCommand::KeptOut);
        scene.happen(SystemCommand::Restarted);
        scene.wait(3_600_000);
        scene.plain(1, "ready").unwrap();
        assert_eq!(scene.plain(1, "resume"), Err(TableCode::TooEarly));
        assert_eq!(scene.about(1, "claim", "absence"), Err(TableCode::Paused));
        scene.plain(0, "ready").unwrap();
        assert_eq!(scene.table.allowance_ms(), Some(60_000));
    }
}

#[test]
fn the_opponent_of_someone_who_is_kept_out_need_not_wait() {
    let mut scene = Scene::gomoku("h8 h9");
    scene.happen(SystemCommand::KeptOut);
    scene.plain(1, "abort").unwrap();
    assert_eq!(scene.table.outcome(), None);
}
