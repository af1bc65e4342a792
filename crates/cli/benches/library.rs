//! Imports every collection in `../shared` into a scratch club while a game is played there, and
//! then times searches and the explorer. Needs tar and xz. Naming games keeps it to their collections.

#![allow(clippy::unwrap_used, dead_code, unused_imports)]

#[path = "../tests/qishe/club.rs"]
mod club;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use club::{Caller, Club};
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

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> =
        paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect();
    files.sort();
    files
}

fn unpacked(archive: &Path) -> Vec<(String, Vec<u8>)> {
    if !archive.to_string_lossy().contains(".tar.") {
        let output = Command::new("xz").arg("-dc").arg(archive).output();
        return vec![("games.pgn".to_owned(), output.unwrap().stdout)];
    }
    let folder = tempfile::tempdir().unwrap();
    let tar = Command::new("tar").arg("-xf").arg(archive).current_dir(&folder).status();
    assert!(tar.unwrap().success());
    let name = |path: &Path| path.strip_prefix(&folder).unwrap().to_string_lossy().replace('"', "");
    files_in(folder.path()).iter().map(|path| (name(path), fs::read(path).unwrap())).collect()
}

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

fn main() {
    let shared = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared");
    let club = Club::start();
    let (admin, player) = (club.admin(), club.guest());
    let began = Instant::now();
    print("moves at rest", play(&club, &player, || began.elapsed().as_secs() >= 5));

    let mut delays = Vec::new();
    let games = ["gomoku", "othello", "xiangqi"];
    let is_named = |game: &str| std::env::args().any(|argument| argument == game);
    for game in games.into_iter().filter(|game| is_named(game) || !games.into_iter().any(is_named))
    {
        for archive in files_in(&shared.join(game).join("games")) {
            let (files, began) = (unpacked(&archive), Instant::now());
            thread::scope(|scope| {
                let sending = scope.spawn(|| club.upload(&admin, "?shared=true", &files).ok());
                let is_done = || sending.is_finished() && club.report(&admin).is_some();
                delays.extend(play(&club, &player, is_done));
            });
            let report = club.report(&admin).unwrap();
            let counts = ["status", "bytes", "stored", "duplicates", "refused"]
                .map(|field| format!("{field} {}", report[field]));
            let name = archive.file_name().unwrap().display();
            println!("{name}: {} in {:.0?}", counts.join(", "), began.elapsed());
        }
    }
    print("moves during imports", delays);
    let began = Instant::now();
    let is_indexed =
        || club.get(&player, "/api/v1/records?words=zzzz").ok().get("indexed").is_none();
    let delays = play(&club, &player, is_indexed);
    println!("the index was whole {:.0?} after the imports", began.elapsed());
    if !delays.is_empty() {
        print("moves during the indexing", delays);
    }
    time_the_explorer(&club, &player);

    for search in SEARCHES {
        let escape = |byte: u8| match byte.is_ascii() {
            true => char::from(byte).to_string(),
            false => format!("%{byte:02X}"),
        };
        let path = format!("/api/v1/records?{}", search.bytes().map(escape).collect::<String>());
        let ask = |who| club.get(who, &path).ok()["records"].as_array().unwrap().len();
        let times = [&admin, &player].repeat(5).into_iter().map(|who| timed(|| _ = ask(who)));
        print(&format!("?{search} ({} on the page)", ask(&player)), times.collect());
    }
}
