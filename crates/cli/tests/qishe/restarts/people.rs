//! Accounts, chat, sanctions and classes.

use serde_json::json;

use crate::club::{Caller, Club, NOBODY, column, login};

#[test]
fn a_guest_who_registers_keeps_their_games_and_is_renamed_at_them() {
    let mut club = Club::start();
    let guest = club.guest();
    let table = club.open(&guest, json!({"game": "gomoku", "seats": ["me", "open"]}));
    club.post(&guest, "/api/v1/accounts", login("小梅 Mei")).ok();
    assert_eq!(club.look(&NOBODY, &table)["seats"][0]["player"], "小梅 Mei");
    club.crash_and_restart();
    let member = Caller::with(&club.post(&NOBODY, "/api/v1/login", login("小梅 ＭＥＩ")).ok());
    assert_eq!(club.look(&member, &table)["you"], json!([0]));
}

#[test]
fn lines_come_back_as_they_were_said_in_pages_and_after_a_restart() {
    let mut club = Club::start();
    let people = [(); 3].map(|()| club.guest());
    let table = club.open(&people[0], json!({"game": "gomoku", "seats": ["me", "me"]}));
    let chat = format!("/api/v1/tables/{table}/chat");
    let said = ["好棋", "好的", "<script>'); --"];
    for (who, text) in people.iter().zip(said).cycle().take(54) {
        assert_eq!(club.post(who, &chat, json!({"text": text})).ok()["text"], text);
    }
    club.crash_and_restart();
    let latest = club.get(&NOBODY, &chat).ok();
    let earlier = club.get(&NOBODY, &format!("{chat}?before={}", latest[0]["id"])).ok();
    assert_eq!(latest.as_array().unwrap().len(), 50);
    assert_eq!(column(&earlier, "text"), json!([said[0], said[1], said[2], said[0]]));
}

#[test]
fn sanctions_take_effect_at_once_and_outlast_a_restart() {
    let mut club = Club::start();
    let (admin, loud, rude, late) = (club.admin(), club.guest(), club.member("Rude"), club.guest());
    for (who, measure, code) in [(&rude, "ban", "banned"), (&late, "kick", "kicked")] {
        let mut socket = club.connect(who);
        club.take_measure(&admin, who, measure);
        assert_eq!(socket.next("dismissed")["error"]["code"], code);
    }
    club.take_measure(&admin, &loud, "mute");
    club.crash_and_restart();
    let say = |who| club.post(who, "/app/hall/chat", json!({"text": "hello"}));
    assert_eq!(
        [&loud, &rude, &late].map(|who| say(who).refusal()),
        ["403 muted", "403 banned", "403 kicked"]
    );
    assert_eq!(club.post(&NOBODY, "/api/v1/login", login("Rude")).refusal(), "403 banned");
    assert_eq!(club.post(&loud, "/api/v1/accounts", login("Loud")).refusal(), "403 muted");
    let reborn = Caller::with(&club.post(&loud, "/api/v1/guests", json!({})).ok());
    assert_eq!(say(&reborn).refusal(), "403 muted");
    club.take_measure(&admin, &loud, "unmute");
    club.take_measure(&admin, &rude, "readmit");
    assert_eq!([say(&loud).status, say(&rude).status], [200, 200]);
}

#[test]
fn a_closed_club_admits_the_roster_and_nobody_else() {
    let mut club = Club::start();
    let (admin, guest) = (club.admin(), club.guest());
    let mut socket = club.connect(&guest);
    let closed = json!({
        "name": "三年二班", "announcement": "上课", "open_to_guests": false, "open_to_members": false,
        "hall_chat": false, "private_messages": false, "members_organise": false,
    });
    club.post(&admin, "/app/admin/settings", closed.clone()).ok();
    assert_eq!(socket.next("dismissed")["error"]["code"], "closed_to_guests");
    let cards = club.roster(&admin, "", &["甲", "乙", "甲"]).ok()["pupils"].take();
    assert_eq!(cards[2]["error"]["code"], "name_taken");
    club.crash_and_restart();

    assert_eq!(club.get(&admin, "/app/me").ok()["club"], closed);
    assert_eq!(club.get(&NOBODY, "/app/me").ok()["club"]["announcement"], "");
    assert_eq!(club.post(&NOBODY, "/api/v1/guests", json!({})).refusal(), "403 closed_to_guests");
    assert_eq!(club.get(&guest, "/app/hall").refusal(), "403 closed_to_guests");
    assert_eq!(
        club.post(&guest, "/api/v1/accounts", login("丙")).refusal(),
        "403 closed_to_new_members"
    );
    let [one, two] = [0, 1]
        .map(|card| Caller::with(&club.post(&NOBODY, "/api/v1/login", cards[card].clone()).ok()));
    let say = |path: &str| club.post(&one, path, json!({"text": "hello"}));
    assert_eq!(say("/app/hall/chat").refusal(), "403 chat_off");
    assert_eq!(say(&format!("/app/people/{}/chat", club.id_of(&two))).refusal(), "403 chat_off");
    say(&format!("/app/people/{}/chat", club.id_of(&admin))).ok();
}

#[test]
fn a_pupil_talks_and_plays_only_with_classmates_and_admins() {
    let mut club = Club::start();
    let (admin, mei) = (club.admin(), club.member("Mei"));
    let ([ann, bo], [lan]) = (club.class(&admin, ["Ann", "Bo"]), club.class(&admin, ["Lan"]));
    club.crash_and_restart();
    let write = |from, to| club.post(from, &club.chat_with(to), json!({"text": "hello"}));
    assert_eq!(
        [write(&mei, &ann).refusal(), write(&lan, &ann).refusal()],
        ["404 no_such_person"; 2]
    );
    assert_eq!(write(&ann, &mei).refusal(), "403 outside_class");
    assert_eq!(
        [write(&ann, &bo), write(&ann, &admin), write(&admin, &ann)].map(|it| it.status),
        [200; 3]
    );

    let mut socket = club.connect(&ann);
    socket.send(json!({"type": "enter_hall"}));
    socket.next("hall");
    for (who, text) in [(&mei, "from Mei"), (&lan, "from Lan"), (&bo, "from Bo")] {
        club.say(who, "/app/hall/chat", text);
    }
    assert_eq!(socket.next("chat")["line"]["text"], "from Bo");
    assert_eq!(column(&club.get(&ann, "/app/hall/chat").ok(), "text"), json!(["from Bo"]));

    for seats in [["me", "open"], ["open", "open"]] {
        let table = club.open(&mei, json!({"game": "gomoku", "seats": seats}));
        assert_eq!(club.send(&ann, &table, json!({"type": "sit"})).refusal(), "403 outside_class");
    }
    let wish = json!({"game": "othello", "seats": ["me", "open"]});
    let paired =
        [&ann, &mei, &lan, &bo].map(|who| club.post(who, "/app/hall/pairing", wish.clone()).ok());
    assert_eq!(
        column(&json!(paired), "status"),
        json!(["waiting", "waiting", "waiting", "playing"])
    );
    let at_a_hidden_place =
        json!({"game": "othello", "seats": ["me", "me"], "number": paired[0]["number"]});
    club.open(&mei, at_a_hidden_place);
}

#[test]
fn a_roster_that_is_sent_again_gives_cards_to_those_who_have_not_logged_in() {
    let mut club = Club::start();
    let admin = club.admin();
    let lost = club.roster(&admin, "三年二班", &["甲", "乙"]).ok()["pupils"].take();
    club.crash_and_restart();
    let cards = club.roster(&admin, "三年二班", &["甲", "乙"]).ok()["pupils"].take();
    assert_eq!(
        club.post(&NOBODY, "/api/v1/login", lost[0].clone()).refusal(),
        "401 wrong_password"
    );
    club.log_in_with(&cards[0]);

    let id = cards[0]["class"].as_str().unwrap();
    let later = club
        .post(&admin, &format!("/api/v1/classes/{id}/pupils"), json!({"pupils": ["甲", "丙"]}))
        .ok();
    assert_eq!(later[0]["error"]["code"], "name_taken");
    assert_eq!(column(&club.get(&admin, "/api/v1/classes").ok(), "name"), json!(["三年二班"]));
    let pupils = &club.get(&admin, &format!("/app/classes/{id}")).ok()["pupils"];
    assert_eq!(column(pupils, "name"), json!(["甲", "乙", "丙"]));
    assert_eq!(column(pupils, "new"), json!([false, true, true]));
    assert_eq!(
        club.roster(&admin, "三年二班", &["乙"]).ok()["pupils"][0]["error"]["code"],
        "name_taken"
    );
    club.log_in_with(&cards[0]);
    club.log_in_with(&cards[1]);
}
