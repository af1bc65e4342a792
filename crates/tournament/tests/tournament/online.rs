//! Games at tables, and what happens by itself.

use qishe_rules::Reason;
use qishe_table::{BySeat, Ending, Seat};
use qishe_tournament::GameKey;
use serde_json::json;

use crate::scene::{Scene, user};

const SEAT_ZERO_WINS: Ending = Ending::Win { seat: Seat::ZERO, reason: Reason::Five };

#[test]
fn the_second_game_changes_colours_and_its_result_stays_in_the_boards_order() {
    let mut scene = Scene::online(json!({"double": true}), 2);
    scene.pair();
    scene.end_game(1, SEAT_ZERO_WINS);
    assert_eq!(scene.tables[&scene.table_at(1)].person(Seat::ZERO), Some(user(2)));
    scene.end_game(1, SEAT_ZERO_WINS);
    let games = &scene.boards()[0]["games"];
    assert_eq!([&games[0]["result"], &games[1]["result"]], ["1-0", "0-1"]);
    assert_eq!(scene.rescorings, [], "a table rates its own game");
}

#[test]
fn rounds_begin_by_themselves_until_one_cannot_be_paired() {
    let mut scene = Scene::online(json!({"starts_at": 1000, "break_seconds": 5}), 4);
    let rounds = |scene: &Scene| scene.view()["rounds"].as_array().unwrap().len();
    scene.pass(999);
    assert_eq!(rounds(&scene), 0);
    for round in 1..=3 {
        scene.pass(1);
        assert_eq!(rounds(&scene), round);
        (1..=2).for_each(|board| scene.end_game(board, SEAT_ZERO_WINS));
        scene.pass(4999);
        assert_eq!(rounds(&scene), round);
    }
    scene.pass(1);
    assert_eq!(
        (rounds(&scene), &scene.view()["halted"], scene.it.due_at()),
        (3, &json!(true), None)
    );
}

#[test]
fn a_round_that_was_taken_back_stops_its_games_and_waits_for_the_arbiter() {
    let mut scene = Scene::online(json!({"starts_at": 0, "break_seconds": 0}), 2);
    let table = scene.table_at(1);
    scene.arbiter(json!({"type": "take_back", "round": 1}));
    assert_eq!(scene.tables[&table].ending(), Some(Ending::Void));
    assert_eq!(scene.view()["rounds"], json!([]));
}

#[test]
fn a_game_that_came_to_nothing_waits_for_a_typed_result() {
    let mut scene = Scene::online(json!({}), 2);
    scene.pair();
    scene.end_game(1, Ending::Void);
    let board = &scene.boards()[0];
    assert_eq!(
        json!([board["online"], board["due"], board["table"]]),
        json!([false, "regular", null])
    );
}

#[test]
fn a_ruling_that_crosses_the_games_own_end_has_the_last_word_in_the_ratings() {
    let mut scene = Scene::online(json!({"rated": true}), 2);
    scene.pair();
    let table = scene.table_at(1);
    scene.report(table, qishe_table::SystemCommand::Concluded(SEAT_ZERO_WINS));
    scene.arbiter(json!({"type": "result", "round": 1, "board": 1, "result": "0-1"}));
    assert_eq!(scene.boards()[0]["result"], "0-1");
    let [rescoring] = scene.rescorings[..] else { panic!("{:?}", scene.rescorings) };
    assert_eq!(
        (rescoring.game, rescoring.half_points),
        (GameKey::Table(table), Some(BySeat([0, 2])))
    );
}

#[test]
fn withdrawing_does_not_take_a_player_from_their_real_board() {
    let mut scene = Scene::online(json!({}), 2);
    scene.pair();
    scene.arbiter(json!({"type": "venue", "round": 1, "board": 1, "online": false}));
    scene.send(1, json!({"type": "withdraw", "entrant": 0})).unwrap();
    assert!(scene.it.participants()[&user(1)] > 0);
}

#[test]
fn an_arena_pairs_whoever_is_here_and_free_until_its_time_is_up() {
    let mut scene = Scene::online(json!({"system": "arena", "minutes": 1}), 4);
    scene.now.away.insert(user(4));
    scene.pair();
    assert_eq!(scene.boards().len(), 1);
    let [came, absent] = ["first", "second"].map(|it| scene.boards()[0][it].clone());
    scene.end_game(1, Ending::Forfeit { winner: Some(Seat::ZERO) });
    let second = scene.pairs()[1].as_array().unwrap().clone();
    assert!(second.contains(&came) && !second.contains(&absent) && !second.contains(&json!(4)));

    scene.pass(60_000);
    assert_eq!(scene.view()["status"], "running");
    scene.end_game(2, SEAT_ZERO_WINS);
    assert_eq!((scene.boards().len(), &scene.view()["status"]), (2, &json!("over")));
}

#[test]
fn computers_in_an_arena_play_only_people() {
    let computers = json!([{"level": 1}, {"level": 2}, {"level": 3}]);
    let mut scene = Scene::online(json!({"system": "arena", "entrants": computers}), 0);
    scene.pair();
    scene.pass(10_000);
    assert_eq!(scene.pairs(), json!([]));
    scene.send(1, json!({"type": "join"})).unwrap();
    assert!(
        matches!(&scene.pairs().as_array().unwrap()[..], [pair] if pair.as_array().unwrap().contains(&json!(4)))
    );
}
