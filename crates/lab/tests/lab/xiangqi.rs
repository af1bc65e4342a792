//! Training the Xiangqi engine, making its book, and its bench.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use qishe_engine::{Book, Knowledge};
use qishe_rules::Line;
use qishe_rules::xiangqi::Position;

fn lab(folder: &Path, arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_qishe-lab"));
    command.current_dir(folder).arg("xiangqi").args(arguments.split(' ')).output().unwrap()
}

/// A folder with `masters.pgn`: five games that open with the central cannon and go on at random.
fn folder_with_games() -> tempfile::TempDir {
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(3));
    let game = |result| {
        let mut line = Line::<Position>::default();
        line.try_play_text("h2e2").unwrap();
        for _ in 0..24 {
            line.try_play(rng.choice(line.legal_moves()).unwrap()).unwrap();
        }
        let moves: Vec<String> = line.moves().iter().map(ToString::to_string).collect();
        format!(
            "[Game \"Chinese Chess\"]\n[Result \"{result}\"]\n\n{} {result}\n\n",
            moves.join(" ")
        )
    };
    let games = ["1-0", "1-0", "0-1", "1/2-1/2", "1-0"].map(game).concat();
    fs::write(folder.path().join("masters.pgn"), games).unwrap();
    folder
}

#[test]
fn training_gives_the_same_weights_when_interrupted_or_on_more_threads() {
    let folder = folder_with_games();
    let train = |arguments: &str| {
        let small = "train masters.pgn --batches 2 --games 2 --nodes 50 --epochs 3 3 --rate 0.05 --endings 0 -o out";
        let output = lab(folder.path(), &format!("{small} {arguments}"));
        assert!(output.status.success(), "{output:?}");
        fs::read(folder.path().join("out")).unwrap()
    };
    let whole = train("--work a --rounds 3");
    assert!(Knowledge::default().with_network(&whole).is_ok());
    assert_ne!(train("--work b --rounds 2 --threads 2"), whole);
    for lost in ["b/round-2.network", "b/round-2-1.games"] {
        fs::remove_file(folder.path().join(lost)).unwrap();
    }
    assert_eq!(train("--work b --rounds 3"), whole);
}

#[test]
fn the_book_counts_each_game_once() {
    let folder = folder_with_games();
    assert!(lab(folder.path(), "book masters.pgn masters.pgn -o out").status.success());
    let book = Book::read(&fs::read(folder.path().join("out")).unwrap()).unwrap();
    let (_, tally) = book.moves(&Line::<Position>::default())[0];
    assert_eq!((tally.wins, tally.draws, tally.losses), (3, 1, 1));
}

#[test]
fn records_without_a_game_are_refused_in_one_line() {
    let folder = tempfile::tempdir().unwrap();
    let complaint = String::from_utf8(lab(folder.path(), "book . -o out").stderr).unwrap();
    assert!(complaint.contains("no finished Xiangqi game") && complaint.lines().count() == 1);
}

#[test]
fn the_bench_counts_the_same_nodes_every_time() {
    let nodes = || {
        let printed = String::from_utf8(lab(Path::new("."), "bench --depth 6").stdout).unwrap();
        printed.lines().last().unwrap().split(' ').next().unwrap().parse::<u64>().unwrap()
    };
    let first = nodes();
    assert!(first > 0 && first == nodes(), "{first}");
}
