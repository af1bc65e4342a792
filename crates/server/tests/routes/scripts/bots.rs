//! Bot accounts.

use serde_json::{Value, json};

use crate::club::{Caller, Club, NOBODY, login};

const FISH: &str = "BOT Fish";

#[test]
fn only_a_member_who_has_never_played_becomes_a_bot() {
    let club = Club::start();
    let become_bot = |who: &Caller| club.post(who, "/api/v1/me/bot", json!({}));
    let admin = club.admin();
    club.post(&admin, "/api/v1/accounts", login("Teacher")).ok();
    let [pupil] = club.class(&admin, ["Ann"]);
    let [mei, lan, bo, fish] = ["Mei", "Lan", "Bo", "Fish"].map(|name| club.member(name));
    club.finished_game([&mei, &lan]);
    club.open(&bo, json!({"game": "gomoku", "seats": ["me", "open"]}));
    for who in [&admin, &pupil, &mei, &lan, &bo] {
        assert_eq!(become_bot(who).refusal(), "409 cannot_be_bot");
    }
    assert_eq!(become_bot(&club.guest()).refusal(), "403 members_only");
    for _twice in 0..2 {
        let me = become_bot(&fish).ok();
        assert_eq!([&me["name"], &me["bot"]], [&json!(FISH), &json!(true)]);
    }
    for name in ["fish", FISH] {
        assert_eq!(club.post(&NOBODY, "/api/v1/login", login(name)).ok()["name"], FISH);
    }
}

#[test]
fn no_name_hides_a_bot_or_passes_for_one() {
    let club = Club::start();
    let (fish, mei, admin) = (club.bot("Fish"), club.member("Mei"), club.admin());
    let name = || club.get(&fish, "/api/v1/me").ok()["name"].take();
    club.post(&fish, "/app/me/name", json!({"text": "Human"})).ok();
    assert_eq!(name(), "BOT Human");
    let rename = format!("/app/admin/people/{}/name", club.id_of(&fish));
    club.post(&admin, &rename, json!({"text": "BOT Carp"})).ok();
    assert_eq!(name(), "BOT Carp");
    for taken in ["Carp", "bot carp", "BOT Mei", "B0T Mei", "机器人 Mei"] {
        let refusal = club.post(&mei, "/app/me/name", json!({"text": taken})).refusal();
        assert_eq!(refusal, "409 name_taken", "{taken}");
    }
    for free in ["Botvinnik", "bot 7", "机器人迷"] {
        club.post(&mei, "/app/me/name", json!({"text": free})).ok();
    }
}

#[test]
fn a_bot_is_called_one_wherever_it_appears() {
    let club = Club::start();
    let (fish, mei, admin) = (club.bot("Fish"), club.member("Mei"), club.admin());
    let (id, hers) = (club.id_of(&fish), club.id_of(&mei));
    let table = club.challenge([&fish, &mei], json!({"game": "gomoku", "rated": true}));
    let names_it = |who, path: &str| {
        let text = club.get(who, path).ok().to_string();
        let named = text.matches("Fish").count();
        assert!(named > 0 && text.matches(FISH).count() == named, "{path}: {text}");
    };
    names_it(&mei, "/api/v1/challenges");
    assert_eq!(club.answer(&mei, &table, "accept").ok()["seats"][0]["bot"], true);
    club.play(&fish, &table, "h8").ok();
    club.play(&mei, &table, "h9").ok();
    names_it(&NOBODY, "/app/hall");
    club.send(&mei, &table, json!({"type": "resign"})).ok();
    club.say(&fish, &format!("/api/v1/tables/{table}/chat"), "好棋");
    club.say(&fish, &club.chat_with(&mei), "好棋");
    for path in [
        "/app/inbox",
        "/api/v1/leaderboard?pool=gomoku",
        "/api/v1/people?name=fish",
        "/api/v1/records?player=fish",
        "/api/v1/records/export",
        &format!("/api/v1/people/{id}"),
        &format!("/api/v1/people/{hers}/games"),
        &format!("/api/v1/tables/{table}"),
        &format!("/api/v1/tables/{table}/chat"),
        &format!("/api/v1/records/{table}"),
        &format!("/api/v1/records/{table}/export?format=sgf"),
        &format!("/api/v1/records/{table}/export?format=psq"),
    ] {
        names_it(&mei, path);
    }
    names_it(&admin, "/app/admin/people?search=fish");
    names_it(&admin, "/app/admin/overview");
    assert_eq!(club.get(&NOBODY, "/api/v1/leaderboard?pool=gomoku").ok()[0]["bot"], true);
}

#[test]
fn nobody_is_seated_opposite_a_bot_without_asking() {
    let club = Club::start();
    let (fish, carp, mei) = (club.bot("Fish"), club.bot("Carp"), club.member("Mei"));
    let terms = json!({"game": "gomoku", "seats": ["me", "open"]});
    let sit = |who, table: &str| club.send(who, table, json!({"type": "sit"}));
    assert_eq!(club.post(&fish, "/app/hall/pairing", terms.clone()).refusal(), "403 not_for_bots");

    let its_own = club.open(&fish, terms.clone());
    club.send(&fish, &its_own, json!({"type": "ready"})).ok();
    let hers = club.post(&mei, "/app/hall/pairing", terms).ok()["id"].take();
    assert_ne!(hers, its_own);
    assert_eq!(sit(&fish, hers.as_str().unwrap()).refusal(), "403 not_for_bots");

    sit(&carp, &its_own).ok();
    let by_link = json!({"game": "gomoku", "seats": ["me", "open"], "private": true});
    sit(&fish, &club.open(&mei, by_link)).ok();
}

#[test]
fn a_bot_is_present_between_its_moves_and_anyone_while_they_hold_the_stream() {
    let club = Club::start();
    let (fish, [mei, lan, bo]) = (club.bot("Fish"), ["Mei", "Lan", "Bo"].map(|it| club.member(it)));
    let _stream = club.stream(&lan);
    let tables = [&fish, &lan, &bo].map(|other| {
        let table = club.challenge([&mei, other], json!({"game": "gomoku"}));
        club.answer(other, &table, "accept").ok();
        table
    });
    // Bo was the last to be heard from, and is the first to be missed.
    let is_present = |table: &Value| table["seats"][1]["present"] == true;
    club.look_until(&mei, &tables[2], |it| !is_present(it));
    for table in &tables[..2] {
        let table = club.look(&mei, table);
        assert!(is_present(&table) && table["claim_in_ms"].is_null(), "{table}");
    }
}
