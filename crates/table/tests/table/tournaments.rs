//! A tournament's game: its deadline, its arbiters, and what its watchers see.

use qishe_table::{
    BySeat, Directions, Ending, Event, Seat, Status, SystemCommand, TableCode, Terms,
    TournamentGame, TournamentId,
};

use crate::scene::{Scene, timed};

fn called() -> Scene {
    let id = TournamentId::from_random([0; 14]);
    let game = TournamentGame { id, round: 1, board: 1, wait_seconds: 30, is_delayed: false };
    Scene::new(Terms { tournament: Some(game.into()), ..timed(60, 0, 0) })
}

fn begun() -> Scene {
    let mut scene = called();
    (0..2).for_each(|number| scene.plain(number, "ready").unwrap());
    scene
}

fn held(is_held: bool) -> SystemCommand {
    SystemCommand::Directed(Directions { is_held, ..Directions::default() })
}

#[test]
fn at_the_deadline_only_someone_who_is_ready_and_still_there_wins() {
    for (is_gone, winner) in [(false, Some(Seat::ONE)), (true, None)] {
        let mut scene = called();
        scene.plain(1, "ready").unwrap();
        scene.now.is_gone[Seat::ONE] = is_gone;
        for (ms, ending) in [(29_999, None), (1, Some(Ending::Forfeit { winner }))] {
            scene.wait(ms);
            scene.happen(SystemCommand::Deadline);
            assert_eq!(scene.ending(), ending);
        }
    }
}

#[test]
fn a_held_game_neither_begins_nor_is_forfeited_and_begins_once_it_is_released() {
    let mut scene = called();
    scene.happen(held(true));
    (0..2).for_each(|number| scene.plain(number, "ready").unwrap());
    scene.wait(60_000);
    scene.happen(SystemCommand::Deadline);
    assert_eq!(scene.table.status(), Status::Waiting);
    scene.happen(held(false));
    scene.happen(SystemCommand::Deadline);
    assert_eq!(scene.table.status(), Status::Playing);
}

#[test]
fn a_flag_before_both_have_moved_is_a_forfeit() {
    let mut scene = begun();
    scene.wait(61_000);
    scene.happen(SystemCommand::Tick);
    assert_eq!(scene.ending(), Some(Ending::Forfeit { winner: Some(Seat::ONE) }));
}

#[test]
fn directions_that_are_told_again_change_nothing_and_outlast_a_restart() {
    let mut scene = begun();
    let directions = Directions { is_held: true, added_ms: BySeat([5_000, 0]), ending: None };
    for what in [
        SystemCommand::Directed(directions),
        SystemCommand::Restarted,
        SystemCommand::Directed(directions),
    ] {
        scene.happen(what);
    }
    assert_eq!(scene.table.clocks().game_ms, BySeat([65_000, 60_000]));
    assert_eq!(scene.plain(0, "resume"), Err(TableCode::ForTheArbiter));
    scene.plain(0, "ready").unwrap();
    scene.happen(SystemCommand::Deadline);
    assert_eq!(scene.table.status(), Status::Paused);
}

#[test]
fn after_a_restart_the_game_goes_on_without_its_players_once_their_grace_is_over() {
    let mut scene = begun();
    scene.happen(SystemCommand::Restarted);
    for (grace_ms, status) in [(1, Status::Paused), (0, Status::Playing)] {
        scene.now.grace_ms = grace_ms;
        scene.happen(SystemCommand::Deadline);
        assert_eq!(scene.table.status(), status);
    }
}

#[test]
fn the_game_as_of_an_earlier_time_has_only_the_moves_made_by_then() {
    let mut scene = begun();
    for mv in ["h8", "h9", "h10"] {
        scene.wait(1_000);
        scene.play(mv);
    }
    for (elapsed_ms, moves, running_ms) in [(999, "", 999), (1_000, "h8", 0), (2_500, "h8 h9", 500)]
    {
        let (then, running) = scene.table.as_of(elapsed_ms);
        assert_eq!(
            (then.moves().collect::<Vec<_>>().join(" "), running),
            (moves.into(), running_ms)
        );
    }
}

#[test]
fn its_events_are_read_as_they_were_written() {
    for stored in [
        r#"{"type":"held"}"#,
        r#"{"type":"released"}"#,
        r#"{"type":"time_added","seat":1,"ms":5000}"#,
        r#"{"type":"ended","ending":{"kind":"forfeit","winner":null},"clocks":{"game_ms":[1,1],"move_ms":0,"elapsed_ms":0}}"#,
    ] {
        assert_eq!(
            serde_json::to_string(&serde_json::from_str::<Event>(stored).unwrap()).unwrap(),
            stored
        );
    }
    let stored = r#""tournament":{"id":"00000000000000","round":1,"board":1,"wait_seconds":30,"is_delayed":false}"#;
    assert!(serde_json::to_string(&called().log[0]).unwrap().contains(stored));
}
