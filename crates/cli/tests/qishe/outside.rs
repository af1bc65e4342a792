//! Outside engines at a club's tables: our own as a good one, and scripts as bad ones.

#![cfg(unix)]

use std::fs;

use qishe_harness::study::news;
use serde_json::{Value, json};

use crate::club::{Caller, Club, NOBODY, complaint};

fn entry(name: &str, protocol: &str, command: Value) -> String {
    format!(
        "[[engines]]\nname = '{name}'\nprotocol = '{protocol}'\ncommand = {command}\nseconds = 0.02\n"
    )
}

fn ours(name: &str, protocol: &str) -> String {
    entry(name, protocol, json!([env!("CARGO_BIN_EXE_qishe"), "engine", "xiangqi"]))
}

/// A shell that answers each line by its first word. It runs in the club's folder.
fn script(name: &str, protocol: &str, cases: &str) -> String {
    let script = format!("while read -r word rest; do case $word in {cases};; esac; done");
    entry(name, protocol, json!(["sh", "-c", script]))
}

fn uci(name: &str, on_go: &str) -> String {
    script(name, "uci", &format!("uci) echo uciok;; isready) echo readyok;; go) {on_go}"))
}

/// A table at which the engine is to move first.
fn open(club: &Club, me: &Caller, engine: &str, mut terms: Value) -> String {
    terms["seats"] = json!([{"engine": engine}, "me"]);
    club.open(me, terms)
}

fn xiangqi() -> Value {
    json!({"game": "xiangqi", "clock": {"game_seconds": 60}})
}

/// The snapshot once the engine has moved or failed.
fn answered(club: &Club, me: &Caller, table: &str) -> Value {
    club.look_until(me, table, |it| it["to_act"] != 0 || it["status"] != "playing")
}

#[test]
fn engines_are_listed_by_name_and_game_and_nothing_else() {
    let club =
        Club::configured(&(ours("皮卡鱼", "uci") + &entry("Five", "gomocup", json!("five"))));
    let listed = json!([{"name": "皮卡鱼", "game": "xiangqi"}, {"name": "Five", "game": "gomoku"}]);
    assert_eq!(club.get(&NOBODY, "/api/v1/engines").ok(), listed);
    assert_eq!(club.get(&NOBODY, "/app/me").ok()["engines"], listed);

    let me = club.member("Ming");
    for table in [
        json!({"game": "xiangqi", "seats": ["me", {"engine": "Five"}]}),
        json!({"game": "xiangqi", "seats": ["me", {"engine": "/bin/sh"}]}),
        json!({"game": "xiangqi", "seats": ["me", {"engine": ""}]}),
        json!({"game": "xiangqi", "seats": ["open", {"engine": "皮卡鱼"}], "rated": true}),
    ] {
        assert!(club.post(&me, "/api/v1/tables", table).refusal().ends_with("bad_terms"));
    }
}

#[test]
fn an_engine_plays_grants_a_takeback_and_is_named_in_the_record() {
    let club = Club::configured(&(ours("One", "uci") + &ours("Other", "ucci")));
    let me = club.member("Ming");
    for name in ["One", "Other"] {
        let table = open(&club, &me, name, xiangqi());
        let seat = &answered(&club, &me, &table)["seats"][0];
        assert_eq!(
            [&seat["player"], &seat["engine"], &seat["level"]],
            [&json!(name), &json!(name), &Value::Null]
        );
        club.play(&me, &table, "d9e8").ok();
        assert_eq!(answered(&club, &me, &table)["step"], 3);
        let taken_back = club.send(&me, &table, json!({"type": "offer", "what": "takeback"})).ok();
        assert_eq!(taken_back["moves"].as_array().unwrap().len(), 1);
        club.play(&me, &table, "f9e8").ok();
        club.send(&me, &table, json!({"type": "resign"})).ok();

        let record = club.get(&me, &format!("/app/records/{table}")).ok();
        assert_eq!(record["tags"]["Red"], name);
        let games = club.get(&me, &format!("/api/v1/people/{}/games", club.id_of(&me))).ok();
        assert_eq!(games[0]["opponent"], name);
    }
}

#[test]
fn gomoku_and_othello_engines_play_and_the_club_makes_their_opening_choices() {
    let five = "START) echo OK;; ABOUT) echo name=five;; BEGIN|TURN|DONE) echo 0,0";
    let discs = "ping) echo pong $rest;; go) echo === F5/0.5/0";
    let club =
        Club::configured(&(script("Five", "gomocup", five) + &script("Discs", "nboard", discs)));
    let me = club.guest();
    for (name, game, mv) in [("Five", "gomoku", "a15"), ("Discs", "othello", "f5")] {
        let table = open(&club, &me, name, json!({"game": game}));
        assert_eq!(answered(&club, &me, &table)["moves"], json!([mv]));
    }
    let table = open(&club, &me, "Five", json!({"game": "gomoku", "opening": "swap2"}));
    assert_eq!(answered(&club, &me, &table)["phase"]["kind"], "choose");
}

/// Keeps its stones as Piskvork's skeleton does, ends its lines with a bare CR, and only suggests.
fn skeleton(name: &str, on_restart: &str) -> String {
    let cases = format!(
        r"START) echo >> {name}; printf 'OK\r';; RESTART) {on_restart};; ABOUT) printf 'five\r';;
        INFO) echo $rest >> told;; BEGIN|TURN|DONE) printf 'SUGGEST %s,0\r' $((n+0));;
        *,1|PLAY) n=$((n+1)); printf '%s\r' $rest"
    );
    script(name, "gomocup", &cases) + "processes = 1\n"
}

#[test]
fn a_gomocup_engine_begins_each_game_on_an_empty_board() {
    let engines = [("Able", "n=0; echo OK", 2), ("Unable", "echo UNKNOWN", 4), ("Deaf", ":", 4)];
    let club = Club::configured(&engines.map(|(name, does, _)| skeleton(name, does)).concat());
    let me = club.guest();
    let read = |file| fs::read_to_string(club.folder.path().join(file)).unwrap();
    for (name, _, processes) in engines {
        let table = open(&club, &me, name, json!({"game": "gomoku"}));
        answered(&club, &me, &table);
        club.play(&me, &table, "h8").ok();
        assert_eq!(answered(&club, &me, &table)["moves"], json!(["a15", "h8", "b15"]));
        club.send(&me, &table, json!({"type": "offer", "what": "takeback"})).ok();
        club.play(&me, &table, "h9").ok();
        assert_eq!(answered(&club, &me, &table)["moves"], json!(["a15", "h9", "b15"]), "{name}");
        for (size, corner) in [(15, "a15"), (19, "a19")] {
            let table = open(&club, &me, name, json!({"game": "gomoku", "size": size}));
            assert_eq!(answered(&club, &me, &table)["moves"], json!([corner]), "{name}");
        }
        assert_eq!(read(name).lines().count(), processes, "{name}");
    }
    assert!(read("told").contains("timeout_match 0\n"));
}

#[test]
fn a_ucci_engine_needs_only_the_required_orders() {
    let go = "position) :;; go) case $rest in time*increment*) echo bestmove h2e2;; esac";
    let bare = script("Bare", "ucci", &format!("ucci) echo ucciok;; {go};; *) exit"));
    let greeting = "ucci) echo option usemillisec type check; echo ucciok";
    let club = Club::configured(&(bare + &script("Exact", "ucci", &format!("{greeting};; {go}"))));
    let me = club.guest();
    for name in ["Bare", "Bare", "Exact", "Exact"] {
        let table = open(&club, &me, name, xiangqi());
        assert_eq!(answered(&club, &me, &table)["moves"], json!(["h2e2"]), "{name}");
    }
}

#[test]
fn a_copy_named_as_piskvork_wants_is_the_gomoku_engine() {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("pbrain-Qishe.exe");
    std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_qishe"), &copy).unwrap();
    let club = Club::configured(&entry("Copy", "gomocup", json!(copy)));
    let me = club.guest();
    let table = open(&club, &me, "Copy", json!({"game": "gomoku"}));
    assert_eq!(answered(&club, &me, &table)["step"], 1);
}

#[test]
fn under_the_capture_rule_an_engine_moves_and_a_general_left_in_check_is_taken() {
    let club = Club::configured(&uci("Plain", "echo bestmove a0a9"));
    let me = club.guest();
    let terms =
        json!({"game": "xiangqi", "rule": "capture", "position": "4k4/9/9/9/9/9/9/9/9/R2K5 w"});
    let table = open(&club, &me, "Plain", terms);
    assert_eq!(answered(&club, &me, &table)["moves"], json!(["a0a9"]));
    club.play(&me, &table, "e9f9").ok();
    assert_eq!(answered(&club, &me, &table)["outcome"]["reason"], "general_captured");
}

#[test]
fn a_failure_pauses_the_game_at_no_cost_and_is_shown_to_the_admin() {
    let failures = [
        ("engine_crashed", uci("0", "exit 3")),
        ("engine_crashed", entry("1", "uci", json!("./secret/program"))),
        ("engine_illegal_move", uci("2", "echo bestmove a0a9")),
        ("engine_illegal_move", uci("3", "echo bestmove '(none)'")),
        ("engine_refused", uci("4", ":") + "options = {Secret = 1}\n"),
        ("engine_hung", uci("5", "sleep 600")),
    ];
    let club =
        Club::configured(&failures.iter().map(|(_, text)| text.as_str()).collect::<String>());
    let (me, admin) = (club.guest(), club.admin());
    for (index, (cause, _)) in failures.iter().enumerate() {
        let table = open(&club, &me, &index.to_string(), xiangqi());
        let paused = answered(&club, &me, &table);
        assert_eq!((&paused["pause"]["cause"], &paused["result"]), (&json!(cause), &Value::Null));
        assert_eq!(paused["clocks"][0]["game_ms"], 60_000);
        let overview = club.get(&admin, "/app/admin/overview").ok();
        assert_eq!(overview["engines"][index]["last_fault"]["kind"], *cause);
        assert!(!format!("{paused}{overview}").to_lowercase().contains("secret"));
        let void = club.send(&me, &table, json!({"type": "offer", "what": "void"})).ok();
        assert_eq!(void["result"]["kind"], "void");
    }
}

#[test]
fn resuming_tries_a_fresh_process_and_one_that_died_idle_is_replaced_unnoticed() {
    let on_go = "echo >> asked; case $(wc -l < asked) in *1) exit;; *2) echo bestmove h2e2; exit;; \
        *) echo bestmove h0g2;; esac";
    let club = Club::configured(&uci("Frail", on_go));
    let me = club.guest();
    let table = open(&club, &me, "Frail", xiangqi());
    assert_eq!(answered(&club, &me, &table)["status"], "paused");
    club.send(&me, &table, json!({"type": "resume"})).ok();
    assert_eq!(answered(&club, &me, &table)["moves"], json!(["h2e2"]));
    club.play(&me, &table, "h9g7").ok();
    assert_eq!(answered(&club, &me, &table)["moves"], json!(["h2e2", "h9g7", "h0g2"]));
}

#[test]
fn a_game_outlasts_its_engines_removal_from_the_file() {
    let mut club = Club::configured(&ours("Ours", "uci"));
    let (me, file) = (club.guest(), club.folder.path().join("qishe.toml"));
    let table = open(&club, &me, "Ours", xiangqi());
    answered(&club, &me, &table);
    fs::write(&file, "").unwrap();
    club.crash_and_restart();
    club.send(&me, &table, json!({"type": "ready"})).ok();
    club.play(&me, &table, "d9e8").ok();
    assert_eq!(answered(&club, &me, &table)["pause"]["cause"], "engine_removed");

    fs::write(&file, ours("Ours", "ucci")).unwrap();
    club.crash_and_restart();
    club.send(&me, &table, json!({"type": "ready"})).ok();
    assert_eq!(answered(&club, &me, &table)["step"], 3);
}

#[test]
fn many_tables_share_a_few_processes() {
    let counted = "uci) echo >> started; echo uciok;; isready) echo readyok;; go) sleep 0.05; echo bestmove h2e2";
    let club = Club::configured(&(script("Busy", "uci", counted) + "processes = 2"));
    let me = club.guest();
    let tables = [(); 8].map(|()| open(&club, &me, "Busy", xiangqi()));
    tables.iter().for_each(|table| assert_eq!(answered(&club, &me, table)["step"], 1));
    let started = fs::read_to_string(club.folder.path().join("started")).unwrap();
    assert!((1..=2).contains(&started.lines().count()));
}

#[cfg(target_os = "linux")]
#[test]
fn an_engine_runs_at_low_priority_and_its_children_end_when_the_club_is_killed() {
    let stubborn = "trap '' TERM HUP; sleep 600 & echo $$ $! > ids; echo bestmove h2e2; wait";
    let mut club = Club::configured(&uci("Stubborn", stubborn));
    let me = club.guest();
    answered(&club, &me, &open(&club, &me, "Stubborn", xiangqi()));
    let ids = fs::read_to_string(club.folder.path().join("ids")).unwrap();
    let niceness = |id: &str| {
        let status = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
        let fields: Vec<_> = status.rsplit_once(") ")?.1.split(' ').collect();
        (fields[0] != "Z").then(|| fields[16].parse::<i32>().unwrap())
    };
    assert_eq!(ids.split_whitespace().filter(|id| niceness(id) > Some(0)).count(), 2);

    club.crash_and_restart();
    club.get_until(&me, "/app/me", |_| ids.split_whitespace().all(|id| niceness(id).is_none()));
}

#[test]
fn a_bad_entry_is_refused_with_its_line() {
    let folder = tempfile::tempdir().unwrap();
    let (data, good) = (folder.path().to_str().unwrap(), entry("A", "uci", json!("a")));
    for (text, fault) in [
        (entry(&"长".repeat(25), "uci", json!("a")), "line 2: an engine's name has 1 to 24"),
        (entry("A", "xboard", json!("a")), "line 3: unknown protocol"),
        (entry("A", "uci", json!([])), "line 4: expected a program"),
        (good.replace("0.02", "0"), "line 5: expected a number from 0.01"),
        (good.clone() + "processes = 0", "line 6: expected a whole number"),
        (good.clone() + "options = {Hash = \"1\\nquit\"}", "line 6: expected a number, true"),
        (good.clone() + &entry("A", "ucci", json!("b")), "line 7: another engine for xiangqi"),
        ("\n[[engines]]\nname = 'A'".to_owned(), "line 2: missing field `protocol`"),
    ] {
        fs::write(folder.path().join("qishe.toml"), text).unwrap();
        let line = complaint(&["serve", "--no-open", "--listen", "0", "--data", data]);
        assert!(line.contains(fault), "{line}");
    }
}

#[test]
fn an_outside_engine_stands_in_with_its_own_lines_or_fails_by_name() {
    let entry = |name: &str, command: Value| {
        format!(
            "[[engines]]\nname = '{name}'\nprotocol = 'uci'\ncommand = {command}\nseconds = 0.05\n"
        )
    };
    let ours = entry("Ours", json!([env!("CARGO_BIN_EXE_qishe"), "engine", "xiangqi"]));
    let club = Club::configured(&(ours + &entry("Gone", json!(["no-such-program"]))));
    let me = club.guest();
    let line = json!({"game": "xiangqi", "position": "4k4/R8/9/9/9/8r/8r/9/4A4/1R1K1A3 w"});
    let ask =
        |engine| club.post(&me, "/app/study/analysis", json!({"line": line, "engine": engine}));
    let lines = news(ask("Ours")).pop().unwrap()["analysis"]["lines"].take();
    assert_eq!(lines.as_array().unwrap().len(), 3);
    assert_eq!(lines[0]["worth"], json!({"kind": "forced", "wins": true, "plies": 1}));
    assert_eq!(lines[0]["steps"][0]["notation"]["chinese"], "车八进九");
    assert_eq!(ask("Gone").ok()["error"]["code"], "engine_failed");
    assert_eq!(ask("Nobody").refusal(), "400 bad_request");
}

#[test]
fn a_deep_review_goes_through_the_chosen_engine_and_keeps_nothing_of_one_that_fails() {
    let gone = entry("Gone", "uci", json!(["no-such-program"]));
    let club = Club::configured(&(ours("Ours", "uci") + &gone));
    let (me, line) = (club.guest(), json!({"game": "xiangqi", "moves": ["h2e2"]}));
    let saved = club.post(&me, "/app/records", json!({"name": "", "line": line})).ok();
    let route = format!("/app/study/records/{}/review", saved["id"].as_str().unwrap());
    let review = |query: &str| club.post(&me, &format!("{route}?{query}"), json!({}));
    assert!(review("deep=true&engine=Gone").ok().as_str().unwrap().contains("engine_failed"));
    assert_eq!(news(review("")).remove(0)["method"]["deep"], false);

    let made = news(review("deep=true&engine=Ours")).pop().unwrap();
    assert_eq!(
        (&made["method"]["engine"], &made["moves"][0]["played"]["move"]),
        (&json!("Ours"), &json!("h2e2"))
    );
    assert_eq!(news(review("")), [made]);
}
