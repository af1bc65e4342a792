//! Reviews, mistakes, hints and analysis in a running club, and who may have them.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread::sleep;
use std::time::Duration;

use qishe_harness::study::{GAME, analyse, explore, finished_game, news, play, review};
use qishe_rules::{AnyLine, GameKind, Variant};
use serde_json::{Value, json};

use crate::club::{Caller, Club, Reply};

const WON_IN_ONE: &str = "15:e8,f8,g8,h8:a1,a3,a5,a7:b";

fn hint(club: &Club, who: &Caller, table: &str) -> Reply {
    club.post(who, &format!("/app/study/tables/{table}/hint"), json!({}))
}

fn save(club: &Club, who: &Caller, mut source: Value) -> String {
    source["name"] = "".into();
    club.post(who, "/app/records", source).ok()["id"].as_str().unwrap().to_owned()
}

#[test]
fn an_edit_has_the_review_made_afresh_from_the_end_and_the_record_can_still_be_deleted() {
    let club = Club::start();
    let me = club.guest();
    let id = save(&club, &me, json!({"line": {"game": "gomoku", "moves": GAME[..3]}}));
    news(review(&club, &me, &id));
    let edit = |edit| club.post(&me, &format!("/app/records/{id}/edit"), edit).ok();
    edit(json!({"revision": 1, "type": "remove", "node": 3}));
    edit(json!({"revision": 2, "type": "add", "node": 2, "moves": ["g9"]}));
    let again = news(review(&club, &me, &id));
    assert_eq!((&again[0]["moves"], again.len()), (&json!([]), 4));
    assert_eq!(again[1]["moves"][0]["played"]["move"], "g9");
    club.post(&me, &format!("/app/records/{id}/delete"), json!({})).ok();
    assert_eq!(review(&club, &me, &id).refusal(), "404 no_such_record");
}

#[test]
fn players_of_a_running_game_get_no_analysis_of_it_by_any_way_round() {
    let club = Club::start();
    let (me, rival, watcher) = (club.guest(), club.guest(), club.guest());
    let earlier = finished_game(&club, [&me, &rival]);
    news(review(&club, &me, &earlier));
    let table = club.pair([&me, &rival], json!({"game": "gomoku"}));

    // The earlier game, seen in a mirror, went through this position.
    play(&club, [&me, &rival], &table, &["h8", "h9", "g8", "g9"]);
    assert_eq!(review(&club, &me, &earlier).refusal(), "403 still_playing");
    let export = club.get(&me, &format!("/app/study/records/{earlier}/export"));
    assert_eq!(export.refusal(), "403 still_playing");
    play(&club, [&me, &rival], &table, &["c3", "c4"]);
    news(review(&club, &me, &earlier));

    let position = club.look(&me, &table)["position"].take();
    let line = |position: &Value| json!({"game": "gomoku", "position": position});
    let from_here = |seats| json!({"game": "gomoku", "position": position, "seats": seats});
    let computer = club.open(&me, from_here(json!(["me", {"level": 1}])));
    let staged = club.open(&me, from_here(json!(["me", "me"])));
    play(&club, [&me, &me], &staged, &["m13", "m12"]);
    club.send(&me, &staged, json!({"type": "resign", "seat": 0})).ok();
    let copy = save(&club, &me, json!({"table": table}));
    news(review(&club, &watcher, &copy));
    explore(&club, &watcher, line(&position)).ok();
    let ways = || {
        [
            analyse(&club, &me, line(&position)),
            analyse(&club, &rival, line(&json!("15:i9,h9,d4,o1:i10,h10,d5,o3:b"))),
            review(&club, &me, &copy),
            review(&club, &me, &staged),
            hint(&club, &me, &computer),
            explore(&club, &rival, line(&position)),
        ]
    };
    assert!(ways().iter().all(|reply| reply.refusal() == "403 still_playing"));
    club.send(&me, &table, json!({"type": "offer", "what": "pause"})).ok();
    let step = club.look(&me, &table)["step"].take();
    club.send(&rival, &table, json!({"type": "accept", "what": "pause", "step": step})).ok();
    assert!(ways().iter().all(|reply| reply.refusal() == "403 still_playing"));
    assert_eq!(hint(&club, &me, &table).refusal(), "403 no_hint");

    news(analyse(&club, &me, json!({"game": "xiangqi", "position": "3k5/9/9/9/9/9/9/9/9/4K4 w"})));
    club.send(&me, &table, json!({"type": "resign"})).ok();
    news(analyse(&club, &me, line(&json!(WON_IN_ONE))));
}

#[test]
fn a_hint_is_for_the_player_to_move_against_the_computer() {
    let club = Club::start();
    let (me, other) = (club.guest(), club.guest());
    let terms = |seats| json!({"game": "gomoku", "position": WON_IN_ONE, "seats": seats});
    let table = club.open(&me, terms(json!(["me", {"level": 1}])));
    assert_eq!(hint(&club, &other, &table).refusal(), "403 no_hint");
    let hinted = news(hint(&club, &me, &table)).remove(0);
    let after = club.play(&me, &table, hinted["step"]["move"].as_str().unwrap()).ok();
    assert_eq!(after["outcome"]["winner"], "black");
    assert_eq!(hint(&club, &me, &table).refusal(), "403 no_hint");
    let one_screen = club.open(&me, terms(json!(["me", "me"])));
    assert_eq!(hint(&club, &me, &one_screen).refusal(), "403 no_hint");
}

#[test]
fn an_analysis_has_the_lines_that_are_asked_for_up_to_five() {
    let club = Club::start();
    let (me, line) =
        (club.guest(), json!({"game": "xiangqi", "position": "4k4/9/9/9/9/9/9/9/R8/1R1K5 w"}));
    let ask = |lines| club.post(&me, "/app/study/analysis", json!({"line": line, "lines": lines}));
    let last = news(ask(2)).pop().unwrap();
    assert_eq!(last["analysis"]["lines"].as_array().unwrap().len(), 2);
    assert!([0, 6].iter().all(|&lines| ask(lines).refusal() == "400 bad_request"));
}

/// Six searches, which is all that one person may ask for. Each lasts as long as its connection.
fn begin_six(club: &Club, who: &Caller, path: &str, body: Value) -> [TcpStream; 6] {
    let body = body.to_string();
    let head =
        format!("POST {path} HTTP/1.1\r\nHost: {}\r\nAuthorization: {}", club.address, who.0);
    let request = format!("{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len());
    [(); 6].map(|()| {
        let (mut stream, mut status) = (TcpStream::connect(&club.address).unwrap(), [0; 12]);
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_exact(&mut status).unwrap();
        assert_eq!(&status, b"HTTP/1.1 200");
        stream
    })
}

fn quick(club: &Club, who: &Caller) -> Reply {
    analyse(club, who, json!({"game": "gomoku", "position": WON_IN_ONE}))
}

#[test]
fn while_one_person_searches_all_that_they_may_others_and_the_computer_are_served() {
    let club = Club::start();
    let (greedy, other) = (club.guest(), club.guest());
    let line = json!({"line": {"game": "xiangqi"}});
    let _pages = begin_six(&club, &greedy, "/app/study/analysis", line);
    news(quick(&club, &other));
    let table = club.open(&greedy, json!({"game": "othello", "seats": [{"level": 5}, "me"]}));
    club.look_until(&greedy, &table, |it| it["to_act"] == 1);
}

/// They are long reviews, since an analysis ends by itself after a second when others wait.
#[test]
fn a_seventh_search_is_refused_until_the_others_end_with_their_connections() {
    let club = Club::start();
    let greedy = club.guest();
    let mut line =
        AnyLine::new(Variant::new(GameKind::Xiangqi, None, None).unwrap(), None).unwrap();
    let mut random = fastrand::Rng::with_seed(1);
    let moves =
        [(); 100].map(|()| line.try_play(&random.choice(line.legal_moves()).unwrap()).unwrap());
    let record = save(&club, &greedy, json!({"line": {"game": "xiangqi", "moves": moves[..]}}));
    let pages =
        begin_six(&club, &greedy, &format!("/app/study/records/{record}/review"), json!({}));
    assert_eq!(quick(&club, &greedy).refusal(), "429 too_fast");

    drop(pages);
    let tries = (0..500).map(|_| quick(&club, &greedy));
    news(tries.inspect(|_| sleep(Duration::from_millis(10))).find(|it| it.status == 200).unwrap());
    let export = club.get(&greedy, &format!("/app/study/records/{record}/export"));
    assert_eq!(export.refusal(), "404 not_reviewed");
}

#[test]
fn a_deep_review_is_kept_beside_the_quick_one_and_shown_once_it_is_whole() {
    let club = Club::start();
    let me = club.guest();
    let id = save(
        &club,
        &me,
        json!({"line": {"game": "gomoku", "position": WON_IN_ONE, "moves": ["i8"]}}),
    );
    let asked =
        |query: &str| club.post(&me, &format!("/app/study/records/{id}/review?{query}"), json!({}));
    let quick = news(asked("")).remove(0)["method"].take();
    assert_eq!((&quick["deep"], quick["network"].as_str().unwrap().len()), (&json!(false), 12));
    assert_eq!(news(asked("deep=true")).len(), 2, "nothing stored, and then the one move");
    for query in ["", "deep=true"] {
        let [stored] = &news(asked(query))[..] else { panic!("it was made again") };
        assert_eq!(stored["method"]["deep"], true);
        assert_eq!(stored["moves"][0]["odds"], json!({"win": 100, "draw": 0, "loss": 0}));
    }
    assert_eq!(asked("engine=Ours").refusal(), "400 bad_request");
    assert_eq!(asked("deep=true&engine=Nobody").refusal(), "400 bad_request");
}

#[test]
fn a_glance_tells_the_odds_to_a_watcher_and_not_to_someone_who_is_playing() {
    let club = Club::start();
    let (me, rival, watcher) = (club.guest(), club.guest(), club.guest());
    let glance = |who| {
        club.post(who, "/app/study/glance", json!({"game": "gomoku", "position": WON_IN_ONE}))
    };
    let seen = news(glance(&watcher)).remove(0);
    assert_eq!((&seen["turn"], &seen["best"]["odds"]["win"]), (&json!("black"), &json!(100)));
    assert_eq!(news(glance(&me)), [seen]);
    let table = club.pair([&me, &rival], json!({"game": "gomoku"}));
    play(&club, [&me, &rival], &table, &["h8"]);
    assert_eq!(glance(&me).refusal(), "403 still_playing");
}

#[test]
fn full_strength_has_its_seconds_and_no_style_and_moves_when_the_clock_says() {
    let club = Club::start();
    let me = club.guest();
    let terms =
        |seat| json!({"game": "othello", "seats": [seat, "me"], "clock": {"move_seconds": 1}});
    for bad in [
        json!({"level": 11}),
        json!({"level": 5, "seconds": 3}),
        json!({"level": "full", "seconds": 0}),
        json!({"level": "full", "seconds": 31}),
        json!({"level": "full", "style": "any"}),
    ] {
        assert_eq!(club.post(&me, "/api/v1/tables", terms(bad)).refusal(), "400 bad_terms");
    }
    let table = club.open(&me, terms(json!({"level": "full", "seconds": 30})));
    let moved = club.look_until(&me, &table, |it| it["moves"] != json!([]));
    assert_eq!(
        (&moved["seats"][0]["level"], &moved["seats"][0]["seconds"]),
        (&json!(11), &json!(30))
    );
}
