//! Searching inside the records, the rows of a list, and a player's dossier.

use qishe_harness::escaped;
use serde_json::{Value, json};

use crate::club::{Caller, Club, NOBODY, column};

/// A record in its JSON form, on a line.
pub(crate) fn game(game: &str, tags: Value, moves: &str) -> String {
    let moves: Vec<_> = moves.split_whitespace().collect();
    format!("{}\n", json!({"game": game, "tags": tags, "moves": moves}))
}

fn import(club: &Club, who: &Caller, query: &str, games: &[String]) {
    let path = format!("/api/v1/records?{query}");
    let report = club.call("POST", &path, &[("authorization", &who.0)], games.concat()).ok();
    assert_eq!(report["added"], games.len(), "{report}");
}

/// Each record that is found, as `TITLE` or `TITLE@PLY`.
fn titles(club: &Club, who: &Caller, query: &str) -> String {
    let row = |it: &Value| {
        let ply = it.get("ply").map(|ply| format!("@{ply}"));
        format!("{}{}", it["name"].as_str().unwrap(), ply.unwrap_or_default())
    };
    let found = club.found(who, &escaped(query));
    found.as_array().unwrap().iter().map(row).collect::<Vec<_>>().join(" ")
}

#[test]
fn material_pieces_openings_and_words_are_found_before_and_after_indexing() {
    let club = Club::start();
    let mei = club.member("Mei");
    let titled = |kind, title, moves| game(kind, json!({"Title": title}), moves);
    let ending = |title: &str, fen: &str, moves: &str| {
        format!("[Title \"{title}\"]\n[FEN \"{fen}\"]\n\n{moves} *\n\n")
    };
    let games = [
        titled("xiangqi", "central", "h2e2 h9g7 h0g2 b9c7"),
        titled("xiangqi", "left", "b2e2 b9c7"),
        titled("gomoku", "stones", "h8 a2 j9"),
        titled("othello", "tiger", "f5 d6 c3 d3 c4"),
    ];
    import(&club, &mei, "", &games);
    let endings = [
        ending("full", "2bakab2/9/8r/9/9/9/9/9/4A4/RN2K4 w", "1. a0a1 {車馬冷著 Zugzwang}"),
        ending("bare", "3k5/9/8r/9/9/9/9/9/9/RN2K4 w", "1. a0a1"),
        ending("black", "rn1k5/9/9/9/9/9/9/8R/4p4/4K4 w", "1. e0e1 a9a7"),
    ];
    import(&club, &mei, "", &endings);

    let check = || {
        for (query, found) in [
            ("material=车马对车士象全", "full@0"),
            ("material=單車士象全 和 馬車", "full@0"),
            ("material=RN v R", "black@1 bare@0 full@0"),
            ("material=车马 against 车将", "black@1 bare@0"),
            ("material=双车对车", ""),
            ("game=xiangqi&pieces=Ce2 ng7", "central@2"),
            ("game=xiangqi&pieces=Ce2 ng7&mirrored=true", "left@2 central@2"),
            ("game=xiangqi&pieces=Ce2 .b9", "left@2 central@4"),
            ("game=gomoku&pieces=Oa2", "stones@2"),
            ("game=gomoku&pieces=On15&mirrored=true", "stones@2"),
            ("game=gomoku&pieces=Oa2&size=19", ""),
            ("game=othello&pieces=Xc3 Od3", "tiger@4"),
            ("opening=中炮对屏风马", "central"),
            ("opening=central cannon", "left central"),
            ("opening=虎", "tiger"),
            ("opening=no such thing", ""),
            ("words=冷着 ZUGZWANG", "full"),
            ("words=冷", "full"),
            ("words=马车", ""),
            ("words=ton", "stones"),
        ] {
            assert_eq!(titles(&club, &mei, query), found, "{query}");
            assert_eq!(titles(&club, &NOBODY, query), "", "{query}");
            let total = |who| club.get(who, &escaped(&format!("/app/records/total?{query}"))).ok();
            assert_eq!(
                total(&mei),
                json!({"records": found.split_whitespace().count(), "at_least": false})
            );
            assert_eq!(total(&NOBODY)["records"], 0);
        }
    };
    check();
    let many: Vec<_> = (0..300)
        .map(|n| game("gomoku", json!({"Title": "n", "Black": format!("b{n}")}), "a1"))
        .collect();
    import(&club, &mei, "", &many);
    club.get_until(&mei, "/api/v1/records?words=none", |page| page.get("indexed").is_none());
    check();

    for (query, refusal) in [
        ("material=车马", "400 bad_material"),
        ("material=三车对车", "400 bad_material"),
        ("material=Q v R", "400 bad_material"),
        ("pieces=Ce2", "400 bad_request"),
        ("game=othello&pieces=Xi9", "400 bad_position"),
        ("game=xiangqi&pieces=炮e2", "400 bad_position"),
        ("game=gomoku&pieces=Xa1&size=99", "400 bad_position"),
    ] {
        assert_eq!(
            club.get(&mei, &escaped(&format!("/api/v1/records?{query}"))).refusal(),
            refusal,
            "{query}"
        );
    }
    let row = &club.found(&mei, "words=full")[0]["glimpse"];
    assert_eq!([&row["notes"], &row["cells"]["a0"]], [&json!(true), &json!("R")]);
    let row = &club.found(&mei, "words=tiger")[0]["glimpse"];
    assert_eq!([&row["notes"], &row["opening"]["en"]], [&json!(false), &json!("Tiger")]);

    club.running_game([&mei, &club.member("Lan")]);
    assert_eq!(club.get(&mei, "/api/v1/records?game=gomoku&pieces=Xh8").status, 403);
}

#[test]
fn players_are_found_by_side_and_opponent_and_the_most_notable_come_first() {
    let club = Club::start();
    let mei = club.member("Mei");
    let between = |title, first, second, result, moves| {
        game(
            "xiangqi",
            json!({"Title": title, "Red": first, "Black": second, "Result": result}),
            moves,
        )
    };
    let games = [
        between("masters", "胡荣华", "柳大华", "1-0", "h2e2 h9g7"),
        between("back", "Smith John", "胡荣华", "1/2-1/2", "h2e2 h7e7 h0g2"),
        between("engine", "胡荣华", "Cyclone (4 cores)", "0-1", "g0e2 h7e7"),
        between("amateurs", "Smith John", "Jones", "1-0", "h2e2 b9c7"),
    ];
    import(&club, &mei, "listed=true", &games);
    for (query, found) in [
        ("order=notable", "masters back amateurs engine"),
        ("player=John Smith", "amateurs back"),
        ("player=Ronghua Hu&side=second", "back"),
        ("player=胡荣华&opponent=smith", "back"),
        ("player=smith&opponent=john", ""),
        ("opponent=胡荣华&side=second", "engine masters"),
    ] {
        assert_eq!(titles(&club, &NOBODY, query), found, "{query}");
    }
    let start = json!({"game": "xiangqi"});
    assert_eq!(club.explore(&NOBODY, &start, json!({"type": "library"}))["engines"], 25);

    let dossier = |name: &str| {
        let path = escaped(&format!("/app/explorer/dossier?game=xiangqi&name={name}"));
        club.get_until(&NOBODY, &path, |it| it["counting"] == false)
    };
    let sides = dossier("Hu Ronghua")["sides"].take();
    let names = |side: usize| column(&column(&sides[side], "opening"), "zh");
    assert_eq!([names(0), names(1)], [json!(["中炮", "飞相局"]), json!(["顺炮"])]);
    assert_eq!(sides[0][1]["tallies"], json!({"first": 0, "draws": 0, "second": 1, "unknown": 0}));
    assert_eq!(dossier("smith")["others"], json!(["Smith John"]));
}
