//! Entering, withdrawing and sitting out.

use qishe_tournament::TournamentCode as Code;
use serde_json::json;

use crate::scene::{Scene, higher_seed_wins, names};

#[test]
fn starting_numbers_follow_ratings_and_a_late_entry_comes_last_with_no_points() {
    let entrants = json!([{"name": "Low", "rating": 1200}, {"name": "None"}, {"name": "High", "rating": 2000}, {"name": "Mid", "rating": 1500}]);
    let mut scene = Scene::new(json!({"entrants": entrants}));
    assert_eq!(scene.standings("name"), json!(["High", "Mid", "Low", "None"]));
    scene.pair();
    scene.arbiter(json!({"type": "enter", "entrants": [{"name": "Late", "rating": 2500}]}));
    scene.finish_round(|_| "1/2-1/2");
    let late = &scene.view()["standings"][4];
    assert_eq!(json!([late["name"], late["number"], late["points"]]), json!(["Late", 5, 0.0]));
}

#[test]
fn a_roster_with_one_bad_line_enters_nobody() {
    let mut scene = Scene::new(json!({"entrants": [{"name": "王 芳", "team": "一小"}]}));
    for (bad, code) in [
        (json!({"name": " 王\u{3000}芳 ", "team": "一小 "}), Code::EnteredTwice),
        (json!({"name": "good"}), Code::EnteredTwice),
        (json!({"name": " "}), Code::BadLabel),
        (json!({"name": "x".repeat(41)}), Code::BadLabel),
        (json!({"name": "a\u{0}"}), Code::BadLabel),
        (json!({"name": "A", "rating": 10000}), Code::BadEntrant),
        (json!({"name": "A", "level": 3}), Code::BadEntrant),
        (json!({"level": 11}), Code::BadEntrant),
    ] {
        assert_eq!(
            scene.refused(json!({"type": "enter", "entrants": [{"name": "Good"}, bad]})),
            code
        );
    }
    scene.arbiter(json!({"type": "enter", "entrants": [{"name": "王 芳", "team": "二小"}]}));
    assert_eq!(scene.standings("team"), json!(["一小", "二小"]));
}

#[test]
fn joining_takes_the_code_and_whoever_an_arbiter_withdrew_stays_out() {
    let mut scene = Scene::new(json!({"access": "code"}));
    assert_eq!(scene.send(1, json!({"type": "join", "code": "guess"})), Err(Code::WrongCode));
    for _ in 0..2 {
        scene.send(1, json!({"type": "join", "code": " SECRET "})).unwrap();
    }
    assert_eq!(scene.standings("name"), json!(["1"]));
    assert_eq!(scene.send(2, json!({"type": "withdraw", "entrant": 0})), Err(Code::NotAnArbiter));
    scene.arbiter(json!({"type": "withdraw", "entrant": 0}));
    scene.send(1, json!({"type": "withdraw", "entrant": 0})).unwrap();
    assert_eq!(scene.send(1, json!({"type": "join", "code": "secret"})), Err(Code::Barred));
    assert_eq!(scene.standings("name"), json!([]));
}

#[test]
fn whoever_left_and_is_brought_back_by_an_arbiter_has_to_confirm_again() {
    let mut scene = Scene::online(json!({}), 1);
    scene.send(1, json!({"type": "withdraw", "entrant": 0})).unwrap();
    scene.arbiter(json!({"type": "reinstate", "entrant": 0}));
    assert_eq!(scene.standings("confirmed"), json!([false]));
}

#[test]
fn a_player_may_sit_out_for_nothing_and_only_an_arbiter_gives_points_for_it() {
    let mut scene = Scene::online(json!({}), 4);
    let bye = |entrant, bye| json!({"type": "bye", "entrant": entrant, "round": 1, "bye": bye});
    assert_eq!(scene.send(1, bye(0, "full")), Err(Code::NotAnArbiter));
    scene.send(1, bye(0, "zero")).unwrap();
    scene.arbiter(bye(1, "half"));
    scene.pair();
    assert_eq!(scene.pairs(), json!([[3, 4], [1, null], [2, null]]));
    assert_eq!(scene.standings("points"), json!([0.5, 0.0, 0.0, 0.0]));
    assert_eq!(scene.refused(bye(2, "zero")), Code::BadBye);
}

#[test]
fn someone_who_leaves_a_round_robin_keeps_the_game_in_hand_and_forfeits_the_rest() {
    let mut scene = Scene::new(json!({"system": "round_robin", "entrants": names(4)}));
    scene.pair();
    scene.arbiter(json!({"type": "withdraw", "entrant": 0}));
    assert_eq!(scene.boards()[0]["due"], "regular");
    for _ in 0..2 {
        scene.finish_round(higher_seed_wins);
        scene.pair();
    }
    scene.finish_round(higher_seed_wins);
    assert_eq!(scene.view()["status"], "over");
    assert_eq!(scene.standings("number"), json!([2, 3, 1, 4]));
    assert_eq!(scene.standings("points"), json!([3.0, 2.0, 1.0, 0.0]));
}

#[test]
fn a_draw_that_is_made_takes_a_late_entry_only_in_the_odd_players_place() {
    let late = json!({"type": "enter", "entrants": [{"name": "Late"}]});
    for (system, count, answer) in [
        ("round_robin", 3, Ok(())),
        ("round_robin", 4, Err(Code::EntriesClosed)),
        ("knockout", 3, Err(Code::EntriesClosed)),
    ] {
        let mut scene = Scene::new(json!({"system": system, "entrants": names(count)}));
        scene.pair();
        assert_eq!(scene.send(0, late.clone()), answer, "{system} of {count}");
    }
}
