//! Learning from the games that people have played at the club.

use qishe_harness::styles::id_in;
use qishe_harness::uploads::has_ended;
use serde_json::{Value, json};

use crate::club::{Caller, Club, PASSWORD, login};

/// Plays twenty short games of Gomoku, all different.
pub(crate) fn play_twenty(club: &Club, players: [&Caller; 2]) {
    for game in 0..20 {
        let table = club.pair(players, json!({"game": "gomoku"}));
        let last = format!("{}{}", ["c", "d"][game % 2], 1 + game / 2);
        for (step, mv) in ["h8", "h9", "i9", &last].into_iter().enumerate() {
            club.send(players[step % 2], &table, json!({"type": "move", "move": mv, "step": step}))
                .ok();
        }
        club.send(players[1], &table, json!({"type": "resign"})).ok();
    }
}

#[test]
fn others_learn_from_a_members_games_only_while_they_consent() {
    let club = Club::start();
    let (mei, rival, fan) = (club.member("李小梅"), club.guest(), club.guest());
    play_twenty(&club, [&mei, &rival]);
    let consent = |given: bool| club.post(&mei, "/app/me/consent", json!({"given": given})).ok();
    let learn = |name| club.learn_from(&fan, "library", "gomoku", name);
    let file = club.get(&rival, "/api/v1/records/export").ok();
    let file = file.as_str().unwrap();
    club.upload(&fan, "", &[("hers.json", file)]).ok();
    club.get_until(&fan, "/app/records/imports", |it| has_ended(&it["latest"]));

    assert_eq!(club.get(&mei, "/app/me/consent").ok()["given"], false);
    let from_a_file = club.learn_from_file(&fan, "gomoku", "李小梅", file.as_bytes());
    for refused in [learn("李小梅"), learn("Li Xiaomei"), from_a_file] {
        assert_eq!(refused["error"]["code"], "no_consent", "{refused}");
    }
    let withheld = json!({"name": "李小梅", "game": "gomoku", "games": 20, "withheld": true});
    assert_eq!(learn("小梅")["names"][0], withheld);
    let own = id_in(&club.learn_from(&mei, "own", "gomoku", ""));

    consent(true);
    let theirs = id_in(&learn("李小梅"));
    let download = |who| club.get(who, &format!("/app/styles/{theirs}/file"));
    assert_eq!(
        (download(&fan).refusal().as_str(), download(&mei).status),
        ("403 not_your_style", 200)
    );
    let table = club.seat_style(&fan, "gomoku", &theirs).ok();
    let table = table["id"].as_str().unwrap();
    club.send(&fan, table, json!({"type": "resign"})).ok();

    consent(false);
    assert!(!club.lists_style(&fan, &theirs) && club.lists_style(&mei, &own));
    assert_eq!(learn("李小梅")["error"]["code"], "no_consent");

    club.change_style(&mei, &own, json!({"shared": true})).ok();
    club.post(&mei, "/app/me/delete", json!({"text": PASSWORD})).ok();
    assert!(!club.lists_style(&fan, &own));
    let record = club.get(&fan, &format!("/app/records/{table}")).ok();
    assert!(!record.to_string().contains("李小梅"), "{record}");
    assert_eq!(record["players"][1]["name"], "Imitation of Deleted");

    let likeness =
        |who, game: &str| club.get(who, &format!("/app/styles/likeness?game={game}")).ok();
    assert_eq!(likeness(&rival, "xiangqi"), json!({"games": 0, "shares": []}));
    let ranked = likeness(&rival, "gomoku");
    let share = |it: &Value| it[1].as_f64().unwrap();
    let shares: Vec<_> = ranked["shares"].as_array().unwrap().iter().map(share).collect();
    assert_eq!(ranked["games"], 20);
    assert!(shares.is_sorted_by(|a, b| a >= b) && (shares.iter().sum::<f64>() - 1.0).abs() < 0.01);
}

#[test]
fn a_game_stays_its_players_under_any_names_and_is_imported_once() {
    let club = Club::start();
    let (mei, rival) = (club.guest(), club.guest());
    let as_a_guest = club.get(&mei, "/app/me").ok()["user"]["name"].take();
    play_twenty(&club, [&mei, &rival]);
    club.post(&mei, "/api/v1/accounts", login("Mei")).ok();
    let export = || club.get(&rival, "/api/v1/records/export").ok().as_str().unwrap().to_owned();
    let halfway = export();
    club.post(&mei, "/app/me/name", json!({"text": "李小梅"})).ok();
    club.post(&rival, "/app/me/name", json!({"text": "Lan"})).ok();
    let (latest, edited) = (export(), export().replace("李小梅", "Someone"));

    let learn = |name, file: &str| club.learn_from_file(&rival, "gomoku", name, file.as_bytes());
    let as_a_guest = as_a_guest.as_str().unwrap();
    let first = halfway.replace("Mei", as_a_guest);
    for (name, file) in
        [(as_a_guest, &first), ("Mei", &halfway), ("李小梅", &latest), ("Someone", &edited)]
    {
        assert_eq!(learn(name, file)["error"]["code"], "no_consent", "{name}");
    }
    let consent = |given: bool| club.post(&mei, "/app/me/consent", json!({"given": given})).ok();
    consent(true);
    let style = id_in(&learn("Mei", &halfway));
    consent(false);
    assert!(!club.lists_style(&rival, &style));

    for (file, stored) in [(&first, 0), (&halfway, 0), (&latest, 0), (&edited, 20)] {
        club.upload(&rival, "", &[("games.json", file)]).ok();
        let imports = club.get_until(&rival, "/app/records/imports", |it| has_ended(&it["latest"]));
        assert_eq!(
            [&imports["latest"]["stored"], &imports["latest"]["duplicates"]],
            [stored, 20 - stored]
        );
    }
}
