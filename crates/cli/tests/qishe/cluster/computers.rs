//! Styles, the adaptive opponent and games between computers, asked about on another node than
//! the one that runs them.

use qishe_harness::study::news;
use serde_json::{Value, json};

use super::Services;
use crate::club::{Caller, Club};

#[test]
fn computers_of_every_kind_play_across_nodes_and_through_a_hand_over() {
    let Some(services) = Services::start() else { return };
    let [mut a, b] = services.nodes();
    let me = a.guest();
    play_a_style(&a, &b, &me);
    beat_the_adaptive_opponent(&a, &b, &me);

    let seats = json!([{"level": 1}, {"level": 1}]);
    let table = a.open(&me, json!({"game": "othello", "seats": seats, "pace_ms": 60_000}));
    let is_halted = |table: &Value| table["pause"]["cause"] == "halted";
    for command in [
        json!({"type": "offer", "what": "pause"}),
        json!({"type": "pace", "ms": 0}),
        json!({"type": "step", "step": 0}),
    ] {
        b.send(&me, &table, command).ok();
    }
    let before = b.look_until(&me, &table, is_halted);
    a.stop();
    let after = b.look(&me, &table);
    assert!(is_halted(&after) && after["step"] == 1 && after["exhibition"]["pace_ms"] == 0);
    assert_eq!((&after["seq"], &after["exhibition"]), (&before["seq"], &before["exhibition"]));
    b.send(&me, &table, json!({"type": "resume"})).ok();
    b.look_until(&me, &table, |it| it["step"].as_u64() > Some(4));

    for node in [a, b] {
        assert!(!node.log().contains("cannot be read"), "{}", node.log());
    }
}

/// Until the node that has never read the style has searched in it.
fn play_a_style(a: &Club, b: &Club, me: &Caller) {
    let (admin, style) = (a.admin(), a.learn_a_style(me));
    let has_helped = (0..40).any(|_| {
        let table = a.seat_style(me, "xiangqi", &style).ok();
        let table = table["id"].as_str().unwrap();
        b.play(me, table, "h2e2").ok();
        assert_eq!(b.look_until(me, table, |it| it["step"] == 2)["seats"][1]["style"]["id"], style);
        b.send(me, table, json!({"type": "resign"})).ok();
        b.metric(&admin, "qishe_searches_taken_total") > 0.0
    });
    assert!(has_helped);
}

#[test]
fn a_style_that_is_renamed_on_one_node_keeps_its_name_and_its_marks_in_a_record_on_another() {
    let Some(services) = Services::start() else { return };
    let [a, b] = services.nodes();
    let (owner, other) = (a.guest(), b.guest());
    let style = a.learn_a_style(&owner);
    a.change_style(&owner, &style, json!({"shared": true})).ok();
    let table = b.seat_style(&other, "xiangqi", &style).ok();
    let table = table["id"].as_str().unwrap();
    b.send(&other, table, json!({"type": "resign"})).ok();
    a.change_style(&owner, &style, json!({"name": "老王"})).ok();
    for (who, source) in [(&owner, "games"), (&other, "withheld")] {
        let found = &b.get(who, &format!("/app/records/{table}/practice")).ok()[0];
        assert_eq!([&found["style"]["name"], &found["source"]], ["王老师", source]);
    }
}

fn beat_the_adaptive_opponent(a: &Club, b: &Club, me: &Caller) {
    let (position, seats) = ("15:d8,e8,f8,g8:c8,a3,o1,o3:b", json!(["me", {"level": "adaptive"}]));
    let terms = json!({"game": "gomoku", "position": position, "seats": seats});
    let table = a.open(me, terms.clone());
    let hint = news(b.post(me, &format!("/app/study/tables/{table}/hint"), json!({})));
    assert_eq!(hint[0]["step"]["move"], "h8");
    assert_eq!(b.play(me, &table, "h8").ok()["seats"][1]["next_level"], 2);
    assert_eq!(a.look(me, &b.open(me, terms))["seats"][1]["level"], 2);
}
