//! Importing, searching and exporting records.

use serde_json::{Value, json};

use crate::club::{Caller, Club, NOBODY, Reply, column};

fn import(club: &Club, who: &Caller, query: &str, file: &str) -> Reply {
    club.call("POST", &format!("/api/v1/records?{query}"), &[("authorization", &who.0)], file)
}

/// A record in its JSON form, on a line.
fn game(game: &str, event: &str, moves: &str) -> String {
    let moves: Vec<_> = moves.split(' ').collect();
    let tags = json!({"Event": event, "Black": event});
    format!("{}\n", json!({"game": game, "tags": tags, "moves": moves}))
}

/// The query for the position after `moves`.
fn after(club: &Club, game: &str, moves: &str) -> String {
    let line = json!({"game": game, "moves": moves.split_whitespace().collect::<Vec<_>>()});
    let position = club.post(&NOBODY, "/api/v1/judge", line).ok()["position"].take();
    format!("position={}", position.as_str().unwrap().replace(' ', "+"))
}

/// Each record that is found, as `EVENT PLY`.
fn plies(club: &Club, who: &Caller, query: &str) -> Vec<String> {
    let row = |it: &Value| format!("{} {}", it["event"].as_str().unwrap(), it["ply"]);
    club.found(who, query).as_array().unwrap().iter().map(row).collect()
}

#[test]
fn an_import_is_stored_when_it_is_answered_and_private_unless_listed() {
    let club = Club::start();
    let mei = club.member("Mei");
    let file = game("gomoku", "one", "h8 h9") + &game("gomoku", "flawed", "h8 h8");
    let counts = |query| {
        let report = import(&club, &mei, query, &file).ok();
        assert!(report["problems"][0].as_str().unwrap().contains("game 2"), "{report}");
        json!([report["added"], report["duplicates"], report["refused"]])
    };
    assert_eq!(counts(""), json!([1, 0, 1]));
    assert_eq!(club.found(&NOBODY, ""), json!([]));
    let found = club.found(&mei, "game=gomoku&player=one");
    assert_eq!(found[0].get("ply"), None);
    let path = format!("/api/v1/records/{}", found[0]["id"].as_str().unwrap());
    let record = club.get(&mei, &path).ok();
    assert_eq!([&record["version"], &record["moves"]], [&json!(1), &json!(["h8", "h9"])]);
    assert_eq!(import(&club, &mei, "", &record.to_string()).ok()["duplicates"], 1);

    assert_eq!(counts("listed=true"), json!([0, 1, 1]));
    assert_eq!(column(&club.found(&NOBODY, ""), "id"), column(&found, "id"));
    let sgf = club.get(&NOBODY, &format!("{path}/export?format=sgf")).ok();
    assert!(sgf.as_str().unwrap().contains(";B[hh]"), "{sgf}");
}

#[test]
fn a_file_with_no_game_is_refused_and_the_next_is_taken() {
    let club = Club::start();
    let mei = club.member("Mei");
    for file in ["", "Dear diary", &game("gomoku", "flawed", "h8 h8")] {
        assert_eq!(import(&club, &mei, "", file).refusal(), "400 no_games", "{file}");
    }
    assert_eq!(import(&club, &NOBODY, "", "h8 h9").refusal(), "401 unauthorized");
    assert_eq!(import(&club, &mei, "listed=maybe", "h8 h9").refusal(), "400 bad_request");
    assert_eq!(import(&club, &mei, "game=othello", "f5 d6").ok()["added"], 1);
}

#[test]
fn a_large_import_under_one_key_is_answered_once() {
    let club = Club::start();
    let mei = club.member("Mei");
    let file = game("gomoku", "one", "h8 h9") + &"\n".repeat(100_000);
    let headers = [("authorization", mei.0.as_str()), ("idempotency-key", "k")];
    for _twice in 0..2 {
        assert_eq!(club.call("POST", "/api/v1/records", &headers, &file).ok()["added"], 1);
    }
    for (path, file) in [
        ("/api/v1/records?listed=true", file.clone()),
        ("/api/v1/records", file.replace("h9", "h7")),
    ] {
        assert_eq!(club.call("POST", path, &headers, file).refusal(), "422 key_reused");
    }
}

#[test]
fn a_position_is_found_at_any_ply_by_any_order_of_moves() {
    let club = Club::start();
    let mei = club.member("Mei");
    let shuffle = "b0c2 b9c7 c2b0 c7b9 ".repeat(10);
    let file = [
        game("xiangqi", "direct", "h2e2 h9g7 b0c2 i9h9"),
        game("xiangqi", "transposed", "b0c2 h9g7 h2e2"),
        game("xiangqi", "late", &format!("{shuffle}h2e2 h9g7 b0c2")),
        game("xiangqi", "mirrored", "b2e2 b9c7 h0g2"),
        game("gomoku", "won", "h8 a1 i8 a3 j8 a5 k8 a7 l8"),
        game("othello", "tiger", "f5 d6 c3 d3 c4"),
    ];
    assert_eq!(import(&club, &mei, "", &file.concat()).ok()["added"], 6);
    let found = |query: &str| plies(&club, &mei, query);
    let opening = after(&club, "xiangqi", "h2e2 h9g7 b0c2");
    assert_eq!(found(&opening), ["late 43", "transposed 3", "direct 3"]);
    assert_eq!(found(&format!("{opening}&game=xiangqi&player=dir")), ["direct 3"]);
    assert_eq!(found(&format!("{opening}&mirrored=true"))[..2], ["mirrored 3", "late 43"]);
    assert_eq!(found(&after(&club, "xiangqi", ""))[1], "late 0");
    assert_eq!(found(&after(&club, "gomoku", "h8 a1 i8 a3 j8 a5 k8 a7 l8")), ["won 9"]);
    assert_eq!(found(&after(&club, "othello", "f5 d6")), ["tiger 2"]);
    assert!(found(&after(&club, "othello", "f5 f6")).is_empty());
    for bad in ["position=nonsense".to_owned(), format!("{opening}&game=othello")] {
        let refusal = club.get(&mei, &format!("/api/v1/records?{bad}")).refusal();
        assert_eq!(refusal, "400 bad_position");
    }
}

#[test]
fn a_position_is_paged_and_finds_nothing_that_the_caller_may_not_see() {
    let club = Club::start();
    let ([mei, lan], admin) = (["Mei", "Lan"].map(|name| club.member(name)), club.admin());
    let [ann, bo] = club.class(&admin, ["Ann", "Bo"]);
    let games = |count, moves| (0..count).map(move |n| game("gomoku", &format!("n{n}"), moves));
    let file: String = games(31, "h8 h9 a1").chain(games(520, "h8 i9")).collect();
    import(&club, &mei, "", &file).ok();
    import(&club, &ann, "listed=true", &game("gomoku", "pupil", "h8 h9")).ok();
    let query = after(&club, "gomoku", "h8 h9");
    let page =
        |who, after: &str| club.get(who, &format!("/api/v1/records?{query}&after={after}")).ok();
    for stranger in [&NOBODY, &lan] {
        let found = page(stranger, "");
        assert_eq!([&found["records"], &found["next"]], [&json!([]), &Value::Null]);
    }
    assert_eq!(plies(&club, &bo, &query), ["pupil 2"]);

    let first = page(&mei, "");
    assert_eq!(first["records"].as_array().unwrap().len(), 30);
    let last = page(&mei, first["next"].as_str().unwrap());
    assert_eq!([&column(&last["records"], "event"), &last["next"]], [&json!(["n0"]), &json!(null)]);

    club.running_game([&mei, &lan]);
    let refusal = club.get(&mei, &format!("/api/v1/records?{query}")).refusal();
    assert_eq!(refusal, "403 still_playing");
}
