//! Directing a game between two computers.

use qishe_rules::GameKind;
use qishe_table::{PauseCause, State, Status, SystemCommand, TableCode};
use serde_json::json;

use crate::scene::{COMPUTER, Scene, person, terms};

fn is_halted(scene: &Scene) -> bool {
    matches!(scene.table.state(), State::Paused { cause: PauseCause::Halted, .. })
}

fn step(scene: &mut Scene) -> Result<(), TableCode> {
    scene.send(0, json!({"type": "step", "step": scene.table.step()}))
}

#[test]
fn a_step_is_one_turn_however_often_it_is_asked_for() {
    let mut scene = Scene::seated(terms(GameKind::Gomoku), [COMPUTER; 2]);
    (0..2).for_each(|_| step(&mut scene).unwrap());
    scene.play("h8");
    assert!(is_halted(&scene));
    assert_eq!(scene.try_play("h9"), Err(TableCode::Paused));

    step(&mut scene).unwrap();
    scene.plain(0, "resume").unwrap();
    scene.play("a1 h9 a2 h10 a3 h11 a4");
    step(&mut scene).unwrap();
    scene.play("h12");
    assert_eq!(scene.table.status(), Status::Over);
}

#[test]
fn only_the_director_ends_a_halt() {
    for interruption in [SystemCommand::Restarted, SystemCommand::Unwatched] {
        let mut scene = Scene::seated(terms(GameKind::Gomoku), [COMPUTER; 2]);
        step(&mut scene).unwrap();
        scene.happen(interruption);
        scene.happen(SystemCommand::Watched);
        assert_eq!(scene.plain(1, "resume"), Err(TableCode::NotYourSeat));
        assert!(is_halted(&scene));
    }
}

#[test]
fn a_game_with_a_person_in_it_has_no_director() {
    let mut scene = Scene::seated(terms(GameKind::Gomoku), [person(0), COMPUTER]);
    assert_eq!(step(&mut scene), Err(TableCode::NotTheDirector));
}
