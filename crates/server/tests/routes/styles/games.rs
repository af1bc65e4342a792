//! The games that a style keeps: who can have them, in its file or as marks on a game.

use qishe_bots::{Example, Style};
use qishe_harness::styles::id_in;
use qishe_records::{Format, Record};
use qishe_rules::{Side, Variant};
use serde_json::{Value, json};

use super::consent::play_twenty;
use crate::club::{Caller, Club, NOBODY, PASSWORD, column};

/// Twenty games of Othello that Wang opened with f5, against 老对手 from 1981 on.
fn wangs_games() -> Vec<u8> {
    let game = |number: usize| {
        let opening = Record::new(Variant::Othello, None, ["f5", "d6"]).unwrap();
        let (mut line, mut rest) = (opening.main_line(), number);
        let more = (0..6).map(|_| {
            let legal = line.legal_moves();
            let choice = rest % legal.len();
            rest /= legal.len();
            line.try_play(&legal[choice]).unwrap()
        });
        let moves = opening.moves().into_iter().chain(more);
        let mut record = Record::new(Variant::Othello, None, moves).unwrap();
        record.set_player(Side::First, "Wang");
        record.set_player(Side::Second, "老对手");
        record.set_tag("Date", &(1981 + number).to_string());
        record.write(Format::Json).unwrap().bytes
    };
    (0..20).flat_map(game).collect()
}

fn wang(club: &Club, owner: &Caller) -> String {
    id_in(&club.learn_from_file(owner, "othello", "Wang", &wangs_games()))
}

/// A game in which the style opens, and `who` makes a reply that Wang never met, and resigns.
fn short_game(club: &Club, who: &Caller, style: &str) -> String {
    let seats = json!([{"level": 1, "style": style}, "me"]);
    let table = club.open(who, json!({"game": "othello", "seats": seats}));
    let opened = club.look_until(who, &table, |it| it["step"] == 1);
    let reply =
        if ["f5", "e6"].contains(&opened["moves"][0].as_str().unwrap()) { "f6" } else { "c3" };
    club.play(who, &table, reply).ok();
    club.look_until(who, &table, |it| it["step"] == 3);
    assert_eq!(
        club.get(who, &format!("/app/records/{table}/practice")).refusal(),
        "404 no_such_record"
    );
    club.send(who, &table, json!({"type": "resign"})).ok();
    table
}

fn practice(club: &Club, who: &Caller, table: &str) -> Value {
    club.get(who, &format!("/app/records/{table}/practice")).ok()[0].clone()
}

fn downloaded(club: &Club, who: &Caller, style: &str) -> Style {
    let file = club.get(who, &format!("/app/styles/{style}/file")).ok();
    Style::read(file.to_string().as_bytes()).unwrap()
}

fn bring(club: &Club, who: &Caller, style: &Style) -> qishe_harness::Reply {
    let file = String::from_utf8(style.to_bytes()).unwrap();
    club.call("POST", "/app/styles", &[("authorization", &who.0)], file)
}

#[test]
fn a_finished_game_is_marked_with_the_players_own_games_until_the_style_goes() {
    let club = Club::start();
    let me = club.guest();
    let style = wang(&club, &me);
    let table = short_game(&club, &me, &style);
    let found = practice(&club, &me, &table);
    assert_eq!([&found["side"], &found["source"]], ["black", "games"]);
    assert_eq!(column(&found["followed"], "ply"), json!([1]));
    let first = &found["followed"][0]["precedent"];
    assert_eq!([&first["games"], &first["out_of"]], [20, 20]);
    assert_eq!(first["cited"][0], json!({"year": 2000, "opponent": "老对手"}));
    assert_eq!([&found["departure"]["ply"], &found["departure"]["instead"][0]["games"]], [2, 20]);

    let copy = club.post(&me, &format!("/app/records/{table}/copy"), json!({})).ok();
    assert_eq!(practice(&club, &me, copy["id"].as_str().unwrap()), Value::Null);
    club.post(&me, &format!("/app/styles/{style}/delete"), json!({})).ok();
    let gone = practice(&club, &me, &table);
    assert_eq!((&gone["source"], &gone["followed"]), (&json!("gone"), &json!([])));
}

#[test]
fn sharing_a_style_does_not_share_its_games() {
    let club = Club::start();
    let (owner, other) = (club.guest(), club.guest());
    let style = wang(&club, &owner);
    let owners = short_game(&club, &owner, &style);
    assert_eq!(practice(&club, &other, &owners)["source"], "gone");
    club.change_style(&owner, &style, json!({"shared": true})).ok();
    let table = short_game(&club, &other, &style);
    for (who, table) in [(&other, &table), (&other, &owners), (&NOBODY, &table)] {
        let found = practice(&club, who, table);
        let first = &found["followed"][0]["precedent"];
        assert_eq!(found["source"], "withheld");
        assert_eq!((&first["games"], &first["cited"]), (&Value::Null, &json!([])));
        assert_eq!(found["departure"], json!({"ply": 2, "instead": []}));
    }
    let (whole, bare) = (downloaded(&club, &owner, &style), downloaded(&club, &other, &style));
    assert_eq!((whole.examples().len(), &whole.without_games()), (20, &bare));

    for (file, source) in [(&whole, "games"), (&bare, "book")] {
        let brought = bring(&club, &other, file).ok();
        let table = short_game(&club, &other, brought["id"].as_str().unwrap());
        assert_eq!(practice(&club, &other, &table)["source"], source);
    }
    club.change_style(&owner, &style, json!({"shared": false})).ok();
    assert_eq!(practice(&club, &other, &table)["source"], "gone");
}

#[test]
fn the_clubs_own_games_keep_no_name_and_need_consent_however_they_come_back() {
    let club = Club::start();
    let (mei, rival, fan) = (club.member("Mei"), club.member("Zanzibar"), club.guest());
    play_twenty(&club, [&mei, &rival]);
    let export = club.get(&mei, "/api/v1/records/export").ok();
    let export = export.as_str().unwrap();
    let example = |line| Example::new(&serde_json::from_str(line).unwrap(), Side::First);
    let named: Vec<_> = export.lines().map(example).collect();
    assert_eq!(named[0].opponent(), Some("Zanzibar"));

    let own = id_in(&club.learn_from(&mei, "own", "gomoku", ""));
    let outside = downloaded(&club, &mei, &own).with_games(&named);
    let id = |card: Value| card["id"].as_str().unwrap().to_owned();
    assert_eq!(bring(&club, &fan, &outside).refusal(), "403 no_consent");
    let both: Vec<_> = named.iter().flat_map(|game| [game.clone(), game.opposite()]).collect();
    assert_eq!(bring(&club, &rival, &outside.with_games(&both)).refusal(), "400 bad_style");
    club.post(&mei, "/app/me/consent", json!({"given": true})).ok();
    let fans = id(bring(&club, &fan, &outside).ok());
    let from_a_file = id_in(&club.learn_from_file(&mei, "gomoku", "Mei", export.as_bytes()));
    for style in [&own, &fans, &from_a_file, &id(bring(&club, &mei, &outside).ok())] {
        let kept = downloaded(&club, &mei, style).examples();
        assert!(kept.len() == 20 && kept.iter().all(|game| game.opponent().is_none()));
    }
    club.change_style(&mei, &own, json!({"shared": true})).ok();
    for style in [&own, &fans] {
        let download = club.get(&fan, &format!("/app/styles/{style}/file"));
        assert_eq!(download.refusal(), "403 not_your_style");
    }

    let few = id(bring(&club, &fan, &outside.with_games(&named[1..])).ok());
    assert!(!downloaded(&club, &fan, &few).has_games());
    club.post(&mei, "/app/me/delete", json!({"text": PASSWORD})).ok();
    assert!(!club.lists_style(&fan, &fans));
}

#[test]
fn a_masters_game_that_was_replayed_at_one_screen_keeps_its_opponent() {
    let club = Club::start();
    let me = club.guest();
    let style = downloaded(&club, &me, &wang(&club, &me));
    let table = club.open(&me, json!({"game": "othello", "seats": ["me", "me"]}));
    for mv in style.examples()[0].bare_record().unwrap().moves() {
        club.play(&me, &table, &mv).ok();
    }
    club.send(&me, &table, json!({"type": "resign"})).ok();
    let brought = bring(&club, &me, &style).ok();
    assert_eq!(downloaded(&club, &me, brought["id"].as_str().unwrap()), style);
}

#[test]
fn a_row_of_format_1_is_listed_played_compared_and_downloaded() {
    let club = Club::start();
    let me = club.guest();
    let rows: Vec<Value> =
        serde_json::from_str(include_str!("../../../../bots/tests/bots/styles-v1.json")).unwrap();
    let stored = rows.iter().map(|row| &row["style"]).find(|it| it["game"] == "othello").unwrap();
    let style = club.store_style_like(&wang(&club, &me), stored.to_string().into_bytes());
    assert!(club.lists_style(&me, &style));
    assert_eq!(practice(&club, &me, &short_game(&club, &me, &style))["source"], "book");
    let file = club.get(&me, &format!("/app/styles/{style}/file")).ok();
    assert_eq!((&file["qishe_style"], &file["book"]), (&json!(2), &stored["book"]));
    assert_eq!(file["card"]["traits"], stored["card"]["traits"]);
}

#[test]
fn renaming_a_style_leaves_other_peoples_records_as_they_were() {
    let club = Club::start();
    let (owner, other) = (club.member("Mei"), club.guest());
    let style = wang(&club, &owner);
    club.change_style(&owner, &style, json!({"shared": true})).ok();
    let (owners, others) = (short_game(&club, &owner, &style), short_game(&club, &other, &style));
    let [edited, deleted] = [&others, &owners]
        .map(|table| club.post(&other, &format!("/app/records/{table}/copy"), json!({})).ok());
    let [copy, binned] = [&edited, &deleted].map(|it| it["id"].as_str().unwrap().to_owned());
    club.edit(&other, &edited, json!({"type": "tags", "tags": {"Title": "Mine"}})).ok();
    club.delete(&other, &deleted);
    club.change_style(&owner, &style, json!({"name": "Second"})).ok();
    let later = short_game(&club, &other, &style);
    club.change_style(&owner, &style, json!({"name": "Third"})).ok();
    let edited = club.get(&other, &format!("/app/records/{copy}")).ok();
    club.edit(&other, &edited, json!({"type": "undo"})).ok();
    club.post(&other, &format!("/app/records/{binned}/restore"), json!({})).ok();

    let records = [&owners, &others, &copy, &binned, &later];
    let seen = || {
        records.map(|id| {
            club.get(&other, &format!("/app/records/{id}")).ok()["players"][0]["style"].take()
        })
    };
    let called = |name: &str| json!({"id": style, "name": name, "latin": null});
    assert_eq!(seen(), ["Third", "Wang", "Wang", "Wang", "Second"].map(called));
    let found = |name| club.get(&other, &format!("/api/v1/records?kind=played&player={name}")).ok();
    assert_eq!(column(&found("Wang")["records"], "id"), json!([others]));
    let profile = club.get(&other, &format!("/api/v1/people/{}/games", club.id_of(&other))).ok();
    assert_eq!(column(&profile, "opponent_style"), json!(["Second", "Wang"].map(called)));
    assert_eq!(practice(&club, &other, &others)["source"], "withheld");

    club.post(&owner, "/app/me/delete", json!({"text": PASSWORD})).ok();
    assert_eq!(seen(), ["Deleted"; 5].map(called));
    assert_eq!(found("Wang")["records"], json!([]));
}
