//! The opening explorer: the masters, the library, one player, and the names of openings.

use std::collections::BTreeSet;

use qishe_harness::library::{line, player, rows};
use serde_json::{Value, json};

use crate::club::{Club, NOBODY, PASSWORD, column};

fn pgn(red: &str, moves: &str) -> String {
    format!("[Red \"{red}\"]\n[Black \"柳大华\"]\n\n{moves}\n\n")
}

impl Club {
    fn masters(&self, game: &str, moves: &str) -> Value {
        self.explore(&NOBODY, &line(game, moves), json!({"type": "masters"}))
    }
}

#[test]
fn the_masters_counts_are_the_same_in_any_mirror_and_order() {
    let club = Club::start();
    for (game, first, one_way, another, name) in [
        ("xiangqi", "h2e2", "h2e2 h9g7 h0g2 b9c7", "b2e2 h9g7 b0c2 b9c7", "中炮对屏风马"),
        ("gomoku", "h8", "h8 h9 j10", "f6 g8 h8", "疏星"),
        ("othello", "f5", "f5 d6 c3 d3 c4", "d3 c5 f6 f5 e6", "虎定式"),
    ] {
        assert_eq!(club.masters(game, "")["moves"][0]["move"], first);
        let [one, other] = [one_way, another].map(|moves| club.masters(game, moves));
        assert_eq!([&one["opening"]["zh"], &other["opening"]["zh"]], [name; 2]);
        let tallies = |answer: &Value| -> BTreeSet<String> {
            rows(answer).iter().map(|row| row.split_once(' ').unwrap().1.to_owned()).collect()
        };
        assert!(!tallies(&one).is_empty() && tallies(&one) == tallies(&other), "{game}");
    }

    // Results go by colour, whoever is to move: the replies to a move add up to nearly its own.
    let cannon = &club.masters("xiangqi", "")["moves"][0];
    assert_eq!(
        (&cannon["notation"]["wxf"], &cannon["opening"]["en"]),
        (&json!("C2=5"), &json!("Central Cannon"))
    );
    let replies = column(&club.masters("xiangqi", "炮二平五")["moves"], "tallies");
    for result in ["first", "draws", "second"] {
        let sum: u64 =
            replies.as_array().unwrap().iter().map(|it| it[result].as_u64().unwrap()).sum();
        let whole = cannon["tallies"][result].as_u64().unwrap();
        assert!(sum <= whole && sum + 30 > whole, "{result}: {sum} of {whole}");
    }
}

#[test]
fn every_start_that_renju_allows_is_one_of_26_openings_and_keeps_its_name() {
    let club = Club::start();
    let mut names = BTreeSet::new();
    for second in ["g8", "g7"] {
        for third in ('f'..='j').flat_map(|file| (6..=10).map(move |rank| format!("{file}{rank}")))
        {
            if third != "h8" && third != second {
                let opening =
                    &club.masters("gomoku", &format!("h8 {second} {third} a1"))["opening"];
                assert!(
                    opening["zh"].as_str().unwrap().ends_with(['星', '月']),
                    "{second} {third}"
                );
                names.insert(opening["en"].to_string());
            }
        }
    }
    assert_eq!(names.len(), 26);
    assert_eq!(club.masters("gomoku", "g7 g8 h8")["opening"]["zh"], "花月");
    assert_eq!(club.masters("gomoku", "a1 a2 b2")["opening"], Value::Null);
}

#[test]
fn the_library_counts_what_the_asker_can_find_and_follows_its_changes() {
    let club = Club::start();
    let (owner, other) = (club.member("Owner"), club.guest());
    let listed = pgn("上海胡榮華", "1. 炮二平五 马8进7 2. 兵三进一 车9平8 1-0")
        + &pgn("HU RongHua", "1. 兵七进一 马2进3 2. 炮八平五 车1平2 0-1")
        + &pgn("胡荣", "1. 炮八平五 炮2平5 *");
    club.import(&owner, "?shared=true", &[("listed.pgn", &listed)]);
    let own = pgn("胡荣华", "1. 相三进五 马8进7 1/2-1/2");
    let own = club.import(&owner, "", &[("own.pgn", &own)])["first"].take();
    let start = line("xiangqi", "");
    let public = ["h2e2 +1 =0 -0 ?1", "c3c4 +0 =0 -1 ?0"];
    assert_eq!(club.library(&other, &start), public);
    assert_eq!(club.library(&owner, &start), [public[0], public[1], "g0e2 +0 =1 -0 ?0"]);
    let mirrored = line("xiangqi", "b2e2 b9c7 c3c4");
    assert_eq!(club.library(&NOBODY, &mirrored), ["a9b9 +1 =0 -1 ?0"]);

    for (who, name, games) in
        [(&other, "胡荣华", 2), (&other, "hu ronghua", 2), (&owner, "胡榮華", 3)]
    {
        let answer = club.explore(who, &mirrored, player(name, true));
        assert_eq!(
            (rows(&answer), &answer["player"]["games"]),
            (vec!["a9b9 +1 =0 -1 ?0".into()], &json!(games))
        );
    }
    assert!(rows(&club.explore(&owner, &start, player("胡荣华", false))).is_empty());
    let others =
        |who, part| club.explore(who, &start, player(part, true))["player"]["others"].take();
    assert_eq!(others(&owner, "荣华"), json!(["胡荣华"]));
    assert_eq!(others(&other, "荣华"), json!(["上海胡榮華"]));
    assert_eq!(others(&other, "%\0_"), json!([]));

    let path = format!("/app/records/{}", own.as_str().unwrap());
    let mut record = club.get(&owner, &path).ok();
    for change in [
        json!({"type": "share", "shared": true}),
        json!({"type": "tags", "tags": {"Result": "1-0"}}),
        json!({"type": "add", "node": 0, "moves": ["h0g2"]}),
        json!({"type": "promote", "node": 3}),
    ] {
        record = club.edit(&owner, &record, change).ok()["record"].take();
    }
    // Neither a copy nor a line that was only saved is another game.
    club.post(&other, &format!("{path}/copy"), json!({})).ok();
    club.save(&other, "An idea", line("xiangqi", "h2e2"));
    assert_eq!(club.library(&other, &start), [public[0], public[1], "h0g2 +1 =0 -0 ?0"]);
    club.post(&owner, &format!("{path}/delete"), json!({})).ok();
    assert_eq!(club.library(&other, &start), public);
    club.post(&owner, "/app/me/delete", json!({"text": PASSWORD})).ok();
    assert!(club.library(&other, &start).is_empty());
}

#[test]
fn a_bad_question_is_refused_with_its_cause() {
    let club = Club::start();
    for (line, source, refusal) in [
        (line("othello", "f5 f5"), json!({"type": "library"}), "illegal_move"),
        (json!({"game": "xiangqi", "position": "9/9"}), json!({"type": "masters"}), "bad_position"),
        (line("othello", ""), json!({"type": "everyone"}), "bad_request"),
        (line("othello", ""), player(&"名".repeat(201), true), "too_long"),
    ] {
        let reply = club.post(&NOBODY, "/app/explorer", json!({"line": line, "source": source}));
        assert!(reply.status < 500 && reply.refusal().ends_with(refusal), "{}", reply.json);
    }
}
