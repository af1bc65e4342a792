//! The updates that the pages take in place of snapshots.

use serde_json::{Value, json};

use crate::club::{Club, NOBODY, column};

/// Lays `message` over `table` as the pages do. Returns whether it was an update.
fn follow(table: &mut Value, mut message: Value) -> bool {
    if message["type"] == "snapshot" {
        *table = message["snapshot"].take();
    }
    let Value::Object(mut update) = message["update"].take() else { return false };
    assert_eq!(update.remove("follows").unwrap(), table["seq"]);
    let state = update.remove("state").unwrap().as_object().cloned().unwrap_or_default();
    let plain = update.remove("plain").unwrap();
    let plain = plain.as_str().unwrap().split_whitespace().map(|mv| json!({"move": mv}));
    update["legal"].as_array_mut().unwrap().extend(plain);
    for (field, value) in state.into_iter().chain(update) {
        match (field.as_str(), value) {
            ("moves" | "plies", Value::Array(more)) => {
                table[field].as_array_mut().unwrap().extend(more)
            }
            (_, value) => table[field] = value,
        }
    }
    true
}

#[test]
fn updates_lead_to_the_same_table_as_snapshots_through_moves_offers_and_takebacks() {
    let (club, mut random) = (Club::start(), fastrand::Rng::with_seed(6));
    let players = [club.guest(), club.guest()];
    for mut terms in [
        json!({"game": "xiangqi", "handicap": "horse"}),
        json!({"game": "gomoku", "rule": "renju", "size": 9, "opening": "centre"}),
        json!({"game": "othello"}),
    ] {
        terms["clock"] = json!({"game_seconds": 600, "increment_seconds": 3});
        let table = club.pair(players.each_ref(), terms);
        let mut views =
            [(&players[0], true), (&players[0], false), (&NOBODY, true)].map(|(who, updates)| {
                let mut socket = club.connect(who);
                socket.send(json!({"type": "watch", "table": table, "updates": updates}));
                let first = socket.next("snapshot")["snapshot"].take();
                (socket, first, 0)
            });
        let mut now = club.look(&NOBODY, &table);
        for turn in 1..=70 {
            let Some(seat) = now["to_act"].as_u64().map(|seat| seat as usize) else { break };
            let (mover, other) = (&players[seat], &players[1 - seat]);
            now = if turn % 20 == 0 {
                club.send(other, &table, json!({"type": "offer", "what": "takeback"})).ok();
                club.send(
                    mover,
                    &table,
                    json!({"type": "accept", "what": "takeback", "step": now["step"]}),
                )
                .ok()
            } else {
                let legal = random.choice(now["legal"].as_array().unwrap()).unwrap();
                club.play(mover, &table, legal["move"].as_str().unwrap()).ok()
            };
            for (socket, view, updates) in &mut views {
                while view["seq"] != now["seq"] {
                    *updates += u32::from(follow(view, socket.until(|_| true)));
                }
            }
            let [mut own, mut whole, watched] = [0, 1, 2].map(|index| views[index].1.clone());
            for view in [&mut own, &mut whole] {
                view["legal"] = column(&view["legal"], "move");
            }
            if own["legal"] == json!([]) && whole["to_act"] != 0 {
                whole["legal"] = json!([]);
            }
            assert_eq!(own, whole);
            assert_eq!(
                (&watched["plies"], &watched["clocks"]),
                (&whole["plies"], &whole["clocks"])
            );
        }
        assert!(views[0].2 > 15 && views[1].2 == 0, "{} and {} updates", views[0].2, views[1].2);
    }
}
