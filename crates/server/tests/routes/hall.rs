//! Numbered tables, pairing and challenges.

use serde_json::{Value, json};

use crate::club::{Club, NOBODY, column};

#[test]
fn the_hall_hears_of_people_and_public_tables_and_never_of_private_ones() {
    let club = Club::start();
    let mut socket = club.connect(&NOBODY);
    socket.send(json!({"type": "enter_hall"}));
    assert_eq!(socket.next("hall")["hall"]["whole"], true);
    let (mei, lan) = (club.member("Mei"), club.guest());
    socket.until(|message| message["hall"]["people"].to_string().contains("Mei"));

    let secret = club.pair([&mei, &lan], json!({"game": "gomoku", "private": true}));
    club.send(&mei, &secret, json!({"type": "resign"})).ok();
    let table = club.pair([&mei, &lan], json!({"game": "gomoku"}));
    club.play(&mei, &table, "h8").ok();
    socket.until(|message| {
        assert!(!message.to_string().contains(&secret));
        message["hall"]["tables"][0]["plies"] == 1
    });
    club.send(&lan, &table, json!({"type": "resign"})).ok();
    socket.until(|message| message["hall"]["closed"] == json!([table]));
    let games = club.get(&NOBODY, &format!("/api/v1/people/{}/games", club.id_of(&mei))).ok();
    assert_eq!(column(&games, "table"), json!([table]));
}

#[test]
fn quick_pairing_joins_only_those_on_the_same_terms() {
    let club = Club::start();
    let pair = |who, seconds: u32| {
        let wish =
            json!({"game": "othello", "seats": ["me", "open"], "clock": {"game_seconds": seconds}});
        club.post(who, "/app/hall/pairing", wish).ok()
    };
    let [one, two, three] = [(); 3].map(|()| club.guest());
    let waiting = pair(&one, 600);
    assert_eq!(pair(&one, 600)["id"], waiting["id"]);
    assert_eq!(pair(&two, 300)["status"], "waiting");
    let joined = pair(&three, 600);
    assert_eq!((&joined["id"], &joined["status"]), (&waiting["id"], &json!("playing")));
}

#[test]
fn a_challenge_reaches_one_person_until_it_is_answered() {
    let club = Club::start();
    let (mei, lan) = (club.guest(), club.guest());
    let mut socket = club.connect(&lan);
    let challenge = json!({"game": "gomoku", "seats": ["me", {"user": club.id_of(&lan)}]});
    let table = club.open(&mei, challenge.clone());
    assert_eq!(socket.next("stale")["what"], "inbox");
    assert_eq!(club.get(&lan, "/app/inbox").ok()["challenges"][0]["id"], table.as_str());
    assert_eq!(
        club.post(&mei, "/api/v1/tables", challenge.clone()).refusal(),
        "409 already_challenged"
    );
    assert_eq!(
        club.send(&club.guest(), &table, json!({"type": "sit"})).refusal(),
        "403 seat_reserved"
    );

    club.send(&lan, &table, json!({"type": "abort"})).ok();
    assert_eq!(club.get(&lan, "/app/inbox").ok()["challenges"], json!([]));
    club.post(&lan, &format!("/app/people/{}/block", club.id_of(&mei)), json!({"blocked": true}))
        .ok();
    assert_eq!(club.post(&mei, "/api/v1/tables", challenge).refusal(), "403 blocked");
}

#[test]
fn only_the_mover_shows_a_held_piece_and_only_where_the_table_allows_it() {
    let club = Club::start();
    let (red, black) = (club.member("Mei"), club.member("Lan"));
    let open = |rated| {
        club.pair([&red, &black], json!({"game": "xiangqi", "shows_held": true, "rated": rated}))
    };
    let (rated, casual) = (open(true), open(false));
    let mut sockets = [&black, &red].map(|who| club.connect(who));
    for (socket, square) in sockets.iter_mut().zip(["h7", "h2"]) {
        for table in [&rated, &casual] {
            socket.send(json!({"type": "watch", "table": table}));
            socket.send(json!({"type": "hold", "table": table, "square": square}));
            socket.send(
                json!({"type": "command", "id": 1, "table": table, "command": {"type": "ready"}}),
            );
            assert_eq!(socket.next("reply")["error"], Value::Null);
        }
    }
    assert_eq!(
        sockets[0].next("held"),
        json!({"type": "held", "table": casual, "step": 0, "square": "h2"})
    );
}

#[test]
fn the_admin_sees_every_live_table_and_can_close_one() {
    let club = Club::start();
    let (admin, me) = (club.admin(), club.guest());
    let table = club.open(&me, json!({"game": "othello", "seats": ["me", "me"], "private": true}));
    let overview = club.get(&admin, "/app/admin/overview").ok();
    assert_eq!(column(&overview["tables"], "id"), json!([table]));
    assert_eq!(overview["online"].as_array().unwrap().len(), 2);
    club.post(&admin, &format!("/app/admin/tables/{table}/close"), json!({})).ok();
    assert_eq!(club.look(&me, &table)["result"]["kind"], "void");
}
