//! Imports every collection in `../shared` into a scratch club while a game is played there, and
//! then times searches and the explorer. Needs tar and xz.
//!
//! Naming games keeps it to their collections. A number has it go on to so many games, and time the
//! searches again. `QISHE_DATABASE` may name a PostgreSQL database, which is only searched if an
//! earlier run has filled it.

#![allow(clippy::unwrap_used, dead_code, unused_imports)]

#[path = "../../tests/qishe/club.rs"]
mod club;
mod games;

use std::env;
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use club::{Caller, Club};
use games::Files;
use qishe_harness::{database, escaped, shared};
use serde_json::{Value, json};

const SEARCHES: &[&str] = &[
    "",
    "order=date",
    "scope=mine",
    "player=胡榮華",
    "player=huronghua&order=date&result=0-1",
    "player=tamenori&from=2000&to=2010",
    "player=王&order=date",
    "player=a&order=date",
    "player=nobodyatall",
    "event=个人赛",
    "event=world&game=othello&order=date",
    "game=gomoku&order=date",
    "from=1985-03&to=1985-06&result=1/2-1/2",
    // These match nothing, and no index tells so: the whole library is walked.
    "kind=saved",
    "player=a&event=赛&game=othello",
    "player=王&event=open&order=date",
    // These go through the index.
    "position=rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR+w&order=notable",
    "position=rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR+w&mirrored=true&order=notable",
    "position=15:h8:h9:b&mirrored=true&order=notable",
    "position=3k5/9/9/9/9/9/9/9/9/RNC1K4+w",
    "material=车马对车士象全",
    "game=xiangqi&pieces=Nc8+Ce7+ke9&mirrored=true",
    "game=gomoku&pieces=Xa1+Ob2&mirrored=true",
    "game=othello&pieces=Xa1+Xh8+Oa8+Oh1+.d1",
    "opening=顺炮&player=胡荣华&side=second",
    "player=胡荣华&opponent=杨官璘",
    "words=弃车",
    "words=world+championship&order=date",
];

/// A game, an opening, and a player with many games.
const EXPLORED: [(&str, &str, &str); 3] = [
    ("xiangqi", "h2e2 h9g7 h0g2 i9h9", "胡荣华"),
    ("gomoku", "h8 h9 j10", "evacoregen6"),
    ("othello", "f5 d6 c3 d3 c4", "Tastet Marc"),
];

fn timed(work: impl FnOnce()) -> Duration {
    let began = Instant::now();
    work();
    began.elapsed()
}

/// The delay of each move of games at one screen, ten moves a second until `is_done`.
fn play(club: &Club, player: &Caller, mut is_done: impl FnMut() -> bool) -> Vec<Duration> {
    let mut delays = Vec::new();
    while !is_done() {
        let table = club.open(player, json!({"game": "gomoku", "seats": ["me", "me"]}));
        for (step, mv) in "a1 a2 b1 b2 c1 c2 d1 d2 e1".split(' ').enumerate() {
            let command = json!({"type": "move", "move": mv, "step": step});
            delays.push(timed(|| drop(club.send(player, &table, command).ok())));
            sleep(Duration::from_millis(100));
        }
    }
    delays
}

fn print(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, p99, most] = [50, 99, 100].map(|rank| times[(times.len() - 1) * rank / 100]);
    println!("{what}: {} times, median {median:.1?}, p99 {p99:.1?}, most {most:.1?}", times.len());
}

/// Waits for the counts, playing meanwhile, and then asks about some positions of each game.
fn time_the_explorer(club: &Club, player: &Caller) {
    let ask = |game: &str, moves: &str, source: &Value| {
        let line = json!({"game": game, "moves": moves.split_whitespace().collect::<Vec<_>>()});
        club.post(player, "/app/explorer", json!({"line": line, "source": source})).ok()
    };
    let (library, began) = (json!({"type": "library"}), Instant::now());
    // Each game that is played here leaves the counts behind for a moment.
    let is_counted = || {
        sleep(Duration::from_millis(100));
        ask("othello", "", &library);
        sleep(Duration::from_millis(400));
        ask("othello", "", &library)["counting"] == false
    };
    let delays = play(club, player, is_counted);
    println!("the counts were whole {:.0?} after the imports", began.elapsed());
    if !delays.is_empty() {
        print("moves during the counting", delays);
    }
    for (game, moves, name) in EXPLORED {
        let one_player = json!({"type": "player", "name": name, "moves_first": true});
        for source in [&json!({"type": "masters"}), &library, &one_player] {
            for moves in ["", moves] {
                let found = ask(game, moves, source)["moves"].as_array().unwrap().len();
                let times = (0..10).map(|_| timed(|| _ = ask(game, moves, source))).collect();
                print(&format!("{game} [{moves}] {source} ({found} moves)"), times);
            }
        }
    }
}

/// Returns the report, and adds to `delays` those of the moves that were made meanwhile.
fn import(
    club: &Club,
    [admin, player]: [&Caller; 2],
    files: &Files,
    delays: &mut Vec<Duration>,
) -> Value {
    thread::scope(|scope| {
        let sending = scope.spawn(|| club.upload(admin, "?shared=true", files).ok());
        delays.extend(play(club, player, || sending.is_finished() && club.report(admin).is_some()));
    });
    club.report(admin).unwrap()
}

/// Waits until the index is whole, or has come to so many `percent`.
fn index(club: &Club, player: &Caller, percent: u64) -> Vec<Duration> {
    let indexed = || {
        club.get(player, "/api/v1/records?position=15:a1:o15:b&from=2999").ok()["indexed"].as_u64()
    };
    play(club, player, || indexed().is_none_or(|it| it >= percent))
}

/// As after an upgrade from a release that had no index, with a kill half way.
fn time_a_first_index(club: &mut Club, player: &Caller, url: &str) {
    club.crash();
    for sql in [
        "DELETE FROM index_pages",
        "DELETE FROM index_volumes",
        "DELETE FROM unindexed",
        "INSERT INTO unindexed SELECT added, id, revision FROM records",
    ] {
        database::run(url, sql);
    }
    club.restart();
    let began = Instant::now();
    let mut delays = index(club, player, 50);
    club.crash_and_restart();
    delays.extend(index(club, player, 101));
    print(&format!("moves during a first index, which took {:.0?}", began.elapsed()), delays);
}

fn print_sizes(url: &str) {
    let [index, records] = match url.starts_with("sqlite") {
        true => [
            "SELECT SUM(pgsize) FROM dbstat WHERE name LIKE '%index!_pages%' ESCAPE '!'",
            "SELECT SUM(pgsize) FROM dbstat WHERE name = 'records'",
        ],
        false => {
            ["SELECT pg_total_relation_size('index_pages')", "SELECT pg_table_size('records')"]
        }
    }
    .map(|sql| database::run(url, sql).unwrap() / 1_000_000);
    let text =
        database::run(url, "SELECT CAST(SUM(bytes) AS BIGINT) FROM records").unwrap() / 1_000_000;
    println!(
        "on disk the index has {index} MB and the records {records} MB, of which {text} MB are their text"
    );
}

fn time_searches(club: &Club, [admin, player]: [&Caller; 2]) {
    for search in SEARCHES {
        let path = escaped(&format!("/api/v1/records?{search}"));
        let ask = |who| club.get(who, &path).ok()["records"].as_array().unwrap().len();
        let times = [admin, player].repeat(5).into_iter().map(|who| timed(|| _ = ask(who)));
        print(&format!("?{search} ({} on the page)", ask(player)), times.collect());
    }
}

fn main() {
    let postgres = env::var("QISHE_DATABASE").ok();
    let setting = postgres.as_ref().map(|url| format!("database = {url:?}"));
    let mut club = Club::configured(&setting.unwrap_or_default());
    let url =
        postgres.unwrap_or(format!("sqlite://{}", club.folder.path().join("club.db").display()));
    let (admin, player) = (club.admin(), club.guest());
    let (people, began) = ([&admin, &player], Instant::now());
    if database::run(&url, "SELECT COUNT(*) FROM records") != Some(0) {
        print_sizes(&url);
        return time_searches(&club, people);
    }
    print("moves at rest", play(&club, &player, || began.elapsed().as_secs() >= 5));

    let mut games = vec!["gomoku", "othello", "xiangqi"];
    let is_named = |game: &&str| env::args().any(|argument| argument == *game);
    if games.iter().any(is_named) {
        games.retain(is_named);
    }
    let folders = games.iter().map(|game| shared(&format!("{game}/games")).unwrap());
    let archives = Vec::from_iter(folders.flat_map(|folder| games::files_in(&folder)));
    let (mut delays, mut stored) = (Vec::new(), 0);
    for archive in &archives {
        let (files, began) = (games::unpacked(archive), Instant::now());
        let report = import(&club, people, &files, &mut delays);
        stored += report["stored"].as_u64().unwrap() as usize;
        let counts = ["status", "bytes", "stored", "duplicates", "refused"]
            .map(|field| format!("{field} {}", report[field]));
        let name = archive.file_name().unwrap().display();
        println!("{name}: {} in {:.0?}", counts.join(", "), began.elapsed());
    }
    print("moves during imports", delays);
    index(&club, &player, 101);
    print_sizes(&url);
    time_the_explorer(&club, &player);
    time_searches(&club, people);
    time_a_first_index(&mut club, &player, &url);

    let Some(wanted) = env::args().find_map(|it| it.parse::<usize>().ok()) else { return };
    let models = Vec::from_iter(archives.iter().flat_map(|it| games::models(games::unpacked(it))));
    let (mut make_up, mut delays, mut importing) =
        (games::made_up(&models), Vec::new(), Duration::ZERO);
    while stored < wanted {
        let (files, began) = (make_up(wanted - stored), Instant::now());
        let report = import(&club, people, &files, &mut delays);
        importing += began.elapsed();
        assert!(report["stored"] != 0, "{report}");
        stored += report["stored"].as_u64().unwrap() as usize;
        println!("{stored} games, after {importing:.0?} more of imports");
    }
    print("moves during imports", delays);
    index(&club, &player, 101);
    print_sizes(&url);
    time_searches(&club, people);
}
