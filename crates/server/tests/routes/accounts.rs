//! Registering, logging in and out, and the limits on both.

use serde_json::json;

use crate::club::{Caller, Club, NOBODY, PASSWORD, column, login};

#[test]
fn a_bad_name_or_password_is_refused() {
    let club = Club::start();
    club.member("Mei");
    for (name, password, refusal) in [
        ("ｍＥＩ", PASSWORD, "409 name_taken"),
        ("Guest 1234", PASSWORD, "409 name_taken"),
        (" ", PASSWORD, "400 bad_name"),
        ("Lan\0", PASSWORD, "400 bad_name"),
        ("Lan", "short", "400 bad_password"),
    ] {
        let wanted = json!({"name": name, "password": password});
        assert_eq!(club.post(&NOBODY, "/api/v1/accounts", wanted).refusal(), refusal, "{name}");
    }
    assert_eq!(
        club.post(&club.guest(), "/app/me/name", json!({"text": "MEI"})).refusal(),
        "409 name_taken"
    );
}

#[test]
fn a_new_password_logs_out_elsewhere_and_logging_out_everywhere_ends_scripts_and_sockets() {
    let club = Club::start();
    let here = club.member("Mei");
    let is_in = |who: &Caller| !club.get(who, "/app/me").ok()["user"].is_null();
    let elsewhere = Caller::with(&club.post(&NOBODY, "/api/v1/login", login("Mei")).ok());
    let change =
        |old| club.post(&here, "/app/me/password", json!({"old": old, "new": "another one"}));
    assert_eq!(change("a wrong one").refusal(), "401 wrong_password");
    change(PASSWORD).ok();
    assert!(is_in(&here) && !is_in(&elsewhere));

    let script = Caller::with(&club.post(&here, "/app/me/tokens", json!({"text": "bot"})).ok());
    assert_eq!(column(&club.get(&script, "/app/me/tokens").ok(), "label"), json!(["bot"]));
    let mut socket = club.connect(&script);
    club.post(&here, "/api/v1/logout", json!({"everywhere": true})).ok();
    assert_eq!(socket.next("dismissed")["error"]["code"], "unauthorized");
    assert!(!is_in(&here) && !is_in(&script));
}

#[test]
fn deleting_an_account_resigns_its_games_and_frees_its_name() {
    let club = Club::start();
    let (mei, lan) = (club.member("Mei"), club.guest());
    let table = club.pair([&mei, &lan], json!({"game": "gomoku"}));
    club.play(&mei, &table, "h8").ok();
    club.play(&lan, &table, "h9").ok();
    club.post(&mei, "/app/hall/chat", json!({"text": "再见"})).ok();
    assert_eq!(
        club.post(&mei, "/app/me/delete", json!({"text": ""})).refusal(),
        "401 wrong_password"
    );
    club.post(&mei, "/app/me/delete", json!({"text": PASSWORD})).ok();

    let over = club.look(&lan, &table);
    assert_eq!(
        (&over["result"]["seat"], &over["seats"][0]["player"]),
        (&json!(1), &json!("Deleted"))
    );
    assert_eq!(club.get(&lan, "/app/hall/chat").ok(), json!([]));
    assert_eq!(club.post(&NOBODY, "/api/v1/login", login("Mei")).refusal(), "401 wrong_password");
    club.member("Mei");
}

#[test]
fn guessing_locks_one_name_and_not_the_address() {
    let club = Club::start();
    let (admin, mei) = (club.admin(), club.member("Mei"));
    club.member("Lan");
    let log_in = |name, password| {
        club.post(&NOBODY, "/api/v1/login", json!({"name": name, "password": password}))
    };
    (0..10).for_each(|_| assert_eq!(log_in("Mei", "a guess").refusal(), "401 wrong_password"));
    assert_eq!(log_in("Mei", PASSWORD).refusal(), "429 too_many_logins");
    log_in("Lan", PASSWORD).ok();

    let card = club
        .post(&admin, &format!("/app/admin/people/{}/password", club.id_of(&mei)), json!({}))
        .ok();
    log_in("Mei", card["password"].as_str().unwrap()).ok();
    let failures = club.get(&admin, "/app/admin/journal?kind=failed_login").ok();
    assert_eq!(failures.as_array().unwrap().len(), 11);

    let mut guesses = (0..1_000).map(|_| log_in("Nobody", PASSWORD).refusal());
    assert_eq!(guesses.find(|it| it != "401 wrong_password").unwrap(), "429 too_fast");
    log_in("Lan", PASSWORD).ok();
}

#[test]
fn sixty_people_behind_one_address_register_and_play_together() {
    let club = Club::start();
    std::thread::scope(|scope| {
        for pair in 0..30 {
            let club = &club;
            scope.spawn(move || {
                let [black, white] = ["甲", "乙"].map(|name| {
                    let guest = club.guest();
                    Caller::with(
                        &club
                            .post(&guest, "/api/v1/accounts", login(&format!("{name}{pair}")))
                            .ok(),
                    )
                });
                let table = club.pair([&black, &white], json!({"game": "othello", "rated": true}));
                club.play(&black, &table, "f5").ok();
            });
        }
    });
    assert_eq!(club.get(&NOBODY, "/app/hall").ok()["tables"].as_array().unwrap().len(), 30);
}

#[test]
fn a_flood_of_guests_or_socket_messages_meets_a_limit() {
    let club = Club::start();
    let mut socket = club.connect(&NOBODY);
    for _ in 0..2_000 {
        let _ = socket.0.send(json!({"type": "leave_hall"}).to_string().into());
    }
    assert_eq!(socket.next("dismissed")["error"]["code"], "too_fast");
    let mut admissions = (0..5_000).map(|_| club.post(&NOBODY, "/api/v1/guests", json!({})));
    assert_eq!(admissions.find(|reply| reply.status != 200).unwrap().refusal(), "429 too_fast");
}
