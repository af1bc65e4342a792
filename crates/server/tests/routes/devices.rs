//! What a device brings back to the club, and what the club tells it.

use qishe_harness::classes::Class;
use qishe_harness::device::Phone;
use qishe_puzzles::Catalogue;
use qishe_rules::GameKind;
use serde_json::{Value, json};

use crate::club::{Caller, Club, NOBODY, column};

const DELIVERIES: &str = "/app/device/deliveries";

/// Each delivery is sent twice, as if its answer had been lost.
fn sync(club: &Club, who: &Caller, phone: &mut Phone) {
    for delivery in phone.outbox() {
        for _ in 0..2 {
            club.post(who, DELIVERIES, delivery.clone()).ok();
        }
        phone.post("/device/outbox/delivered", delivery);
    }
    phone.post("/device/standings", club.get(who, "/app/device/standings").ok());
}

#[test]
fn a_game_comes_to_its_player_once_privately_and_unrated() {
    let (club, mut phone) = (Club::start(), Phone::default());
    let (lan, master) =
        (club.member("Lan"), qishe_bots::gallery_of(GameKind::Gomoku).next().unwrap().0);
    let seats = json!(["me", {"level": 9, "style": master}]);
    let table = phone.open(
        json!({"game": "gomoku", "position": "15:a1,b1,c1,d1:a3,b3,c3,o15:b", "seats": seats}),
    );
    phone.play(&table, "e1");
    sync(&club, &lan, &mut phone);
    let found = club.found(&lan, "scope=mine");
    assert_eq!(
        (column(&found, "result"), column(&found, "shared")),
        (json!(["1-0"]), json!([false]))
    );
    let [own, other] = [0, 1].map(|side| &found[0]["players"][side]);
    assert_eq!([&own["name"], &own["user"]], ["Lan", &club.id_of(&lan)]);
    assert_eq!((&other["level"], &other["style"]["id"]), (&json!(9), &json!(master)));
    assert_eq!((club.found(&NOBODY, ""), phone.outbox()), (json!([]), Vec::new()));
    assert_eq!(club.get(&lan, "/app/device/standings").ok()[1]["has_won"], false);
}

#[test]
fn a_game_that_the_rules_do_not_bear_out_is_refused() {
    let (club, mut phone) = (Club::start(), Phone::default());
    let lan = club.member("Lan");
    phone.finished_game();
    let sound = phone.outbox().remove(0);
    let forged = |part: &str, value: Value| {
        let mut delivery = sound.clone();
        *delivery.pointer_mut(part).unwrap() = value;
        club.post(&lan, DELIVERIES, delivery).status
    };
    let refusals = [
        forged("/record/tags/Result", json!("0-1")),
        forged("/record/moves/8", json!("o15")),
        forged("/record/moves/8", json!("a1")),
        forged("/holders/0", Value::Null),
    ];
    assert_eq!((refusals, club.found(&lan, "")), ([400; 4], json!([])));
}

#[test]
fn puzzles_are_judged_again_and_rated_once_and_reach_another_device() {
    let (club, [mut phone, mut tablet]) = (Club::start(), <[Phone; 2]>::default());
    let (lan, catalogue) = (club.member("Lan"), Catalogue::of(GameKind::Xiangqi));
    for entry in [1, 2].map(|stage| catalogue.stage(stage).unwrap()) {
        phone.solve(&entry.id, &entry.puzzle.line);
    }
    let third = catalogue.stage(3).unwrap();
    let claim =
        json!({"type": "try", "puzzle": third.id, "actions": [{"kind": "move", "move": "a0a0"}]});
    assert_ne!(club.post(&lan, DELIVERIES, claim).status, 200);
    let offline = phone.get("/app/puzzles?game=xiangqi");
    sync(&club, &lan, &mut phone);
    sync(&club, &lan, &mut tablet);
    let online = club.get(&lan, "/app/puzzles?game=xiangqi").ok();
    assert_eq!([&online["stage"], &online["solved"], &online["rating"]["tries"]], [2; 3]);
    assert_eq!([&offline, &tablet.get("/app/puzzles?game=xiangqi")], [&online; 2]);
}

#[test]
fn a_game_that_goes_on_on_a_device_keeps_its_sides_and_clocks_and_ends_at_the_club_too() {
    let (club, mut phone) = (Club::start(), Phone::default());
    let lan = club.member("Lan");
    let terms =
        json!({"game": "xiangqi", "seats": [{"level": 1}, "me"], "clock": {"game_seconds": 600}});
    let table = club.open(&lan, terms);
    let mut left = club.look_until(&lan, &table, |it| it["step"] == 1);
    left["clocks"][1]["game_ms"] = 90_000.into();
    let [own, again] = [(); 2].map(|()| phone.post("/device/tables/take-over", left.clone()));
    assert_eq!(
        [&own["id"], &own["moves"], &own["you"]],
        [&again["id"], &left["moves"], &json!([1])]
    );
    assert_eq!([&own["to_act"], &own["clocks"][1]["game_ms"]], [1, 90_000]);
    phone.send(own["id"].as_str().unwrap(), json!({"type": "resign"})).unwrap();
    assert_eq!(phone.get("/device/tables/taken-over"), json!([table]));

    club.post(&club.member("Ning"), DELIVERIES, phone.outbox().remove(0)).ok();
    assert_eq!(club.look(&lan, &table)["status"], "playing");
    sync(&club, &lan, &mut phone);
    assert_eq!(club.look(&lan, &table)["result"]["kind"], "void");
}

#[test]
fn the_clubs_table_is_closed_after_its_computers_reply_but_not_after_its_players_move() {
    let club = Club::start();
    let lan = club.member("Lan");
    for (plays_on, status) in [(false, "over"), (true, "playing")] {
        let table = club.open(&lan, json!({"game": "xiangqi", "seats": ["me", {"level": 1}]}));
        club.play(&lan, &table, "h2e2").ok();
        let (mut phone, mut left) =
            (Phone::default(), club.look_until(&lan, &table, |it| it["step"] == 2));
        left["moves"] = json!(["h2e2"]);
        let own = phone.post("/device/tables/take-over", left);
        phone.send(own["id"].as_str().unwrap(), json!({"type": "resign"})).unwrap();
        if plays_on {
            club.play(&lan, &table, "a3a4").ok();
        }
        sync(&club, &lan, &mut phone);
        assert_eq!(club.look(&lan, &table)["status"], status);
    }
}

#[test]
fn a_device_gives_no_help_with_a_running_game_or_with_homework() {
    let (club, mut phone) = (Club::start(), Phone::default());
    let teacher = club.teacher(&club.admin(), "Wu");
    let (id, [ann, bo]) = club.class_of(&teacher, ["Ann", "Bo"]);
    let entry = Catalogue::of(GameKind::Xiangqi).stage(1).unwrap();
    Class { club: &club, teacher: &teacher, id: &id }.set(json!({"puzzles": [entry.id]}));
    for who in [&ann, &club.guest()] {
        let standings = club.get(who, "/app/device/standings").ok();
        assert_eq!(standings[0]["homework"], json!([entry.puzzle.position]));
        assert!(!standings.to_string().contains(&entry.id));
    }
    club.running_game([&ann, &bo]);
    assert_eq!(
        club.post(&ann, "/app/study/permit", json!({"game": "gomoku"})).refusal(),
        "403 still_playing"
    );
    sync(&club, &ann, &mut phone);
    let glances = |phone: &mut Phone| {
        ["xiangqi", "othello", "gomoku"]
            .map(|game| phone.ask("POST", "/app/study/glance", json!({"game": game})).err())
    };
    assert_eq!(
        glances(&mut phone),
        [Some("homework_first".into()), None, Some("still_playing".into())]
    );
    assert_eq!(
        phone.ask("GET", &format!("/app/puzzles/{}", entry.id), Value::Null),
        Err("homework_first".into())
    );
    phone.now += 86_400_000;
    assert_eq!(glances(&mut phone), [Some("homework_first".into()), None, None]);
}
