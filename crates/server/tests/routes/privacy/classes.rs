//! Rosters, whom pupils meet, and chat that is switched off.

use serde_json::json;

use crate::club::{Club, NOBODY, column, login};

#[test]
fn a_table_goes_out_of_a_strangers_sight_when_a_pupil_sits_down() {
    let club = Club::start();
    let admin = club.admin();
    let [ann] = club.class(&admin, ["Ann Zanzibar"]);
    let table = club.open(&admin, json!({"game": "gomoku", "seats": ["me", "open"]}));
    let [mut watcher, mut in_hall] = [(); 2].map(|()| club.connect(&NOBODY));
    watcher.send(json!({"type": "watch", "table": table}));
    watcher.next("snapshot");
    in_hall.send(json!({"type": "enter_hall"}));
    in_hall.transcript_to(&table);
    club.send(&ann, &table, json!({"type": "sit"})).ok();
    assert!(!watcher.transcript_to("no_such_table").contains("Zanzibar"));
    assert!(!in_hall.transcript_to(&format!(r#""closed":["{table}"]"#)).contains("Zanzibar"));
}

#[test]
fn someone_whose_opponent_becomes_a_pupil_keeps_their_games_without_the_name() {
    let club = Club::start();
    let (admin, mei, ann) = (club.admin(), club.member("Mei"), club.member("Ann Zanzibar"));
    let (finished, running) = (club.finished_game([&mei, &ann]), club.running_game([&mei, &ann]));
    club.say(&ann, &club.chat_with(&mei), "from Zanzibar");
    let class = club.class_of(&admin, ["Bo"]).0;
    let path = format!("/app/admin/people/{}/class", club.id_of(&ann));
    club.post(&admin, &path, json!({"class": class})).ok();

    let snapshot = club.play(&mei, &running, "i9").ok();
    assert_eq!(snapshot["seats"][1]["player"], "A pupil");
    assert_eq!(
        club.get(&NOBODY, &format!("/api/v1/tables/{running}")).refusal(),
        "404 no_such_table"
    );
    let record = format!("/app/records/{finished}");
    for path in [&record, "/api/v1/records", "/api/v1/records/export", "/api/v1/me/games"] {
        let answer = club.get(&mei, path).ok().to_string();
        assert!(answer.contains("A pupil") && !answer.contains("Zanzibar"), "{path}: {answer}");
    }
    assert_eq!(club.get(&mei, "/api/v1/records?player=zanz").ok()["records"], json!([]));
    assert_eq!(club.get(&mei, "/app/inbox").ok()["conversations"], json!([]));
    assert_eq!(club.get(&mei, &club.chat_with(&ann)).ok(), json!([]));

    club.post(&admin, &path, json!({"class": null})).ok();
    assert_eq!(club.get(&NOBODY, &record).ok()["players"][1]["name"], "Ann Zanzibar");
    assert_eq!(club.look(&NOBODY, &running)["seats"][1]["player"], "Ann Zanzibar");
}

#[test]
fn the_projector_has_the_unlisted_games_that_pupils_play_alone() {
    let club = Club::start();
    let (admin, guest) = (club.admin(), club.guest());
    let [ann, bo] = club.class(&admin, ["Ann", "Bo"]);
    let alone = json!({"game": "gomoku", "seats": ["me", {"level": 1}], "private": true});
    club.open(&guest, alone.clone());
    club.pair([&ann, &bo], json!({"game": "gomoku", "private": true}));
    let (table, mut socket) = (club.open(&ann, alone), club.connect(&ann));
    socket.send(json!({"type": "watch", "table": table}));
    club.get_until(&admin, "/app/admin/projector", |it| {
        column(&it["tables"], "id") == json!([table])
    });
}

#[test]
fn chat_that_is_switched_off_is_not_readable() {
    let club = Club::start();
    let (admin, mei, lan) = (club.admin(), club.guest(), club.guest());
    for room in ["/app/hall/chat", &club.chat_with(&lan), &club.chat_with(&admin)] {
        club.say(&mei, room, "hello");
    }
    let switch = |is_on: bool| {
        let settings = json!({"hall_chat": is_on, "private_messages": is_on});
        club.post(&admin, "/app/admin/settings", settings).ok()
    };
    let count = |who, room: &str| club.get(who, room).ok().as_array().unwrap().len();
    let to_mei = club.chat_with(&mei);
    let counts = || {
        [
            (&NOBODY, "/app/hall/chat"),
            (&lan, &to_mei),
            (&admin, "/app/hall/chat"),
            (&admin, &to_mei),
        ]
        .map(|(who, room)| count(who, room))
    };
    switch(false);
    assert_eq!(counts(), [0, 0, 1, 1]);
    assert_eq!(club.get(&lan, "/app/inbox").ok()["conversations"], json!([]));
    switch(true);
    assert_eq!(counts(), [1; 4]);
}

#[test]
fn nobody_gets_a_name_that_looks_like_another_by_any_way() {
    let club = Club::start();
    let (admin, teacher, guest) = (club.admin(), club.member("Teacher"), club.guest());
    let by_admin = format!("/app/admin/people/{}/name", club.id_of(&guest));
    for name in ["Te\u{430}cher", "Imitation of Teacher"] {
        let refusals = [
            club.post(&NOBODY, "/api/v1/accounts", login(name)),
            club.post(&guest, "/api/v1/accounts", login(name)),
            club.post(&guest, "/app/me/name", json!({"text": name})),
            club.post(&admin, &by_admin, json!({"text": name})),
        ];
        assert_eq!(refusals.map(|it| it.refusal()), ["409 name_taken"; 4], "{name}");
        let cards = club.roster(&admin, "", &[name]).ok()["pupils"].take();
        assert_eq!(cards[0]["error"]["code"], "name_taken");
    }
    club.post(&teacher, "/app/me/name", json!({"text": "Coach"})).ok();
    club.post(&admin, &by_admin, json!({"text": "Te\u{430}cher"})).ok();
    assert_eq!(club.get(&guest, "/app/me").ok()["user"]["name"], "Te\u{430}cher");
}
