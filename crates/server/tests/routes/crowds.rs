//! A hall with more in it than one page holds, and a table with a crowd.

use serde_json::{Value, json};

use crate::club::{Club, NOBODY, column};

#[test]
fn someone_in_the_hall_hears_only_of_their_own_page() {
    let club = Club::start();
    let me = club.guest();
    let at =
        |number| club.open(&me, json!({"game": "gomoku", "seats": ["me", "me"], "number": number}));
    let (near, far) = (at(48), at(49));
    let mut socket = club.connect(&NOBODY);
    socket.send(json!({"type": "enter_hall", "page": 1}));
    let whole = socket.next("hall")["hall"].take();
    assert_eq!(column(&whole["tables"], "id"), json!([far]));
    assert_eq!(
        whole["tallies"][1],
        json!({"game": "gomoku", "playing": 2, "waiting": 0, "highest": 49})
    );

    let mut until = |is_done: &dyn Fn(&Value) -> bool| {
        socket.until(|message| {
            assert!(!message.to_string().contains(&near));
            is_done(&message["hall"])
        })
    };
    for mv in ["a1", "a2"] {
        club.play(&me, &near, mv).ok();
        club.play(&me, &far, mv).ok();
    }
    until(&|hall| hall["tables"][0]["plies"] == 2);
    club.play(&me, &far, "a3").ok();
    until(&|hall| hall["plies"] == json!([[far, 3]]));
    club.send(&me, &near, json!({"type": "resign"})).ok();
    until(&|hall| hall["tallies"][1]["playing"] == 1);
}

#[test]
fn of_a_crowd_only_some_are_listed_and_anyone_is_found_by_name() {
    let club = Club::start();
    (0..200).for_each(|_| drop(club.guest()));
    club.member("Latecomer");
    let hall = club.get(&NOBODY, "/app/hall").ok();
    assert_eq!((hall["people"].as_array().unwrap().len(), &hall["online"]), (200, &json!(201)));
    let found = club.get(&NOBODY, "/app/hall/people?name=LATE").ok();
    assert_eq!(column(&found, "name"), json!(["Latecomer"]));
}

#[test]
fn a_crowd_of_watchers_cannot_flood_a_table_or_silence_its_players() {
    let club = Club::start();
    let player = club.guest();
    let table = club.open(&player, json!({"game": "gomoku", "seats": ["me", "me"]}));
    let say =
        |who: &_| club.post(who, &format!("/api/v1/tables/{table}/chat"), json!({"text": "好棋"}));
    // Each keeps within their own limit.
    let mut lines = (0..200).map(|_| club.guest()).flat_map(|who| [(); 15].map(|()| say(&who)));
    assert_eq!(lines.find(|line| line.status != 200).unwrap().refusal(), "429 too_fast");
    (0..10).for_each(|_| drop(say(&player).ok()));
}
