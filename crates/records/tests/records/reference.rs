//! The real files in `../shared`, beside the checkout.

use std::collections::BTreeMap;
use std::io::Write;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use qishe_records::{Cause, Imported, Problem, Reader, Record};
use qishe_rules::{AnyLine, Side};

/// Without the folder the test says that it was skipped, except in CI, where it fails.
pub(crate) fn shared(folder: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared").join(folder);
    if !path.exists() {
        assert!(env::var_os("CI").is_none(), "CI needs ../shared/{folder}");
        // Written past the test harness, which hides what a passing test prints.
        let _ = writeln!(std::io::stderr(), "skipped: ../shared/{folder} is absent");
    }
    path.exists().then_some(path)
}

/// Checks each file's count of games, and then has `check` compare its first game with its row.
fn each_expected(game: &str, check: impl Fn(&Record, &dyn Fn(&str, String))) {
    let Some(folder) = shared(&format!("{game}/records")) else { return };
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().map(|line| line.split('\t').collect()).collect();
    assert!(rows.len() > 10);
    for row in &rows[1..] {
        let expect = |column: &str, found: String| {
            let expected = row[rows[0].iter().position(|&name| name == column).unwrap()];
            assert!(
                expected.is_empty() || expected == found,
                "{}: {column} is {found}, not {expected}",
                row[0]
            );
        };
        let games = Reader::new().read_all("", &fs::read(folder.join(row[0])).unwrap());
        expect("games", games.len().to_string());
        let refused: Vec<&Problem> = games.iter().filter_map(|game| game.as_ref().err()).collect();
        match (row[0], &refused[..]) {
            ("ggs-variants.ggf", [Problem { game: Some(1), cause: Cause::Unsupported, .. }]) => {}
            // Two of its records are headings on an empty board.
            (
                "ccbridge-library.cbl",
                [Problem { game: Some(1), .. }, Problem { game: Some(22), .. }],
            ) => {}
            (_, []) => check(&games[0].as_ref().unwrap().record, &expect),
            (file, _) => panic!("{file}: {refused:?}"),
        }
    }
}

#[test]
fn xiangqi_files_give_what_is_expected() {
    let without_counters = |fen: String| fen.split(" - ").next().unwrap().to_owned();
    each_expected("xiangqi", |record, expect| {
        expect("plies", record.moves().len().to_string());
        expect("start_fen", without_counters(record.start()));
        expect("final_fen", without_counters(record.main_line().position()));
        // The table counts four moves of one large tree that begin with an illegal one.
        let cut = if record.move_count() > 100_000 { 4 } else { 0 };
        expect("tree_moves", (record.move_count() + cut).to_string());
    });
}

#[test]
fn gomoku_files_give_what_is_expected() {
    each_expected("gomoku", |record, expect| {
        expect("moves", record.moves().join(" "));
        expect("size", record.start().split(':').next().unwrap().to_owned());
        expect("black", record.player(Side::First).unwrap_or("-").to_owned());
        expect("white", record.player(Side::Second).unwrap_or("-").to_owned());
    });
}

#[test]
fn othello_files_give_what_is_expected() {
    each_expected("othello", |record, expect| {
        let AnyLine::Othello(line) = record.main_line() else { panic!("{record:?}") };
        let [black, white] = Side::ALL.map(|side| line.position().discs(side).count_ones());
        expect("plies", record.moves().iter().filter(|&mv| mv != "pass").count().to_string());
        expect("discs", format!("{black}-{white}"));
        expect("over", if line.outcome().is_some() { "yes" } else { "no" }.to_owned());
    });
}

#[test]
fn the_awkward_inputs_give_what_is_expected() {
    let Some(folder) = shared("inputs") else { return };
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert!(table.lines().count() > 1);
    for row in table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>()) {
        match &Reader::new().read_all(row[0], &fs::read(folder.join(row[0])).unwrap())[..] {
            [Err(problem)] if row[0] == "chapter-text.xqf" => assert!(problem.is_harmless(false)),
            [Ok(game)] => assert_eq!(game.record.moves().join(" "), row[1], "{}", row[0]),
            games => panic!("{}: {games:?}", row[0]),
        }
    }
}

fn files_under(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| files_under(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

/// Unpacks a collection with the system's `tar` or `xz`, and reads at least 99.5% of its games.
fn read_collection(name: &str, games: usize) {
    let Some(archive) = shared(name) else { return };
    let folder = tempfile::tempdir().unwrap();
    let mut unpack = Command::new(if name.contains(".tar.") { "tar" } else { "xz" });
    if name.contains(".tar.") {
        unpack.arg("-xf").arg(archive).current_dir(&folder);
    } else {
        unpack
            .arg("-dc")
            .arg(archive)
            .stdout(fs::File::create(folder.path().join("all.pgn")).unwrap());
    }
    assert!(unpack.status().unwrap().success());

    let (mut read, mut causes) = (0, BTreeMap::<String, usize>::new());
    let mut count = |game: Result<Imported, Problem>| {
        match game {
            Ok(_) => read += 1,
            Err(problem) => *causes.entry(problem.cause.to_string()).or_default() += 1,
        }
        ControlFlow::Continue(())
    };
    for file in files_under(folder.path().to_owned()) {
        let _ = Reader::new().read("", fs::File::open(file).unwrap(), &mut count);
    }
    println!("{name}: {read} of {games} read; the rest: {causes:#?}");
    assert!(read <= games && read * 1000 >= games * 995, "{name}: {read} of {games}");
}

#[test]
fn the_small_collections_are_read() {
    read_collection("xiangqi/games/Hu_Ronghua_1391_UCI_games.pgn.xz", 1391);
    read_collection("xiangqi/games/Liu_Dahua_1125_UCI_games.pgn.xz", 1125);
    read_collection("xiangqi/games/xqf-classics.tar.xz", 3383);
    read_collection("gomoku/games/gomocup2019-renju.tar.xz", 1320);
    read_collection("gomoku/games/gomocup2021-renju.tar.xz", 1584);
    read_collection("gomoku/games/playok-gomoku.tar.xz", 106);
    read_collection("gomoku/games/playok-evacoregen6.tar.xz", 266);
}

#[test]
#[ignore = "unpacks 66,000 files"]
fn the_large_collections_are_read() {
    read_collection("xiangqi/games/ccpd.tar.xz", 58_468);
    read_collection("xiangqi/games/xqf-players.tar.xz", 7353);
    read_collection("othello/games/wthor.tar.gz", 137_548);
}
