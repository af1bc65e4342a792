//! Training and measuring the Othello engine.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use qishe_engine::{BUILT_IN_NETWORKS, Knowledge};

fn othello(folder: &Path, arguments: &str) -> Output {
    let mut lab = Command::new(env!("CARGO_BIN_EXE_qishe-lab"));
    lab.current_dir(folder).arg("othello").args(arguments.split(' ')).output().unwrap()
}

#[test]
fn training_that_is_cut_short_carries_on_to_the_same_weights() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::write(path("games.txt"), "e6f4e3f6g5d6e7f5c5").unwrap();
    let train = || {
        let arguments =
            "train games.txt --work work --rounds 1 --batches 2 --games 1 --rate 0.05 -o out";
        let output = othello(folder.path(), arguments);
        assert!(output.status.success(), "{output:?}");
        (fs::read(path("out")).unwrap(), String::from_utf8(output.stderr).unwrap())
    };
    let (weights, _) = train();
    assert!(
        weights != BUILT_IN_NETWORKS.othello.bytes()
            && Knowledge::default().with_network(&weights).is_ok()
    );
    for name in ["work/round-1.network", "work/round-1-2.games", "out"] {
        fs::remove_file(path(name)).unwrap();
    }
    let (again, said) = train();
    assert!(again == weights);
    assert_eq!(said.matches("played batch").count(), 1, "{said}");
}

#[test]
fn tuning_moves_the_constants_and_prints_them_as_they_can_be_set() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("games.txt"), "f5d6c3d3c4f4f6f3e6e7d7g6d8c5c6c7c8b4b3b5").unwrap();
    let tuned = |more: &str| {
        let output = othello(folder.path(), &format!("tune games.txt --nodes 300 {more}"));
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    let moved = tuned("--pairs 40");
    assert_ne!(moved, tuned("--pairs 0"));
    assert_eq!(moved, tuned(&format!("--pairs 0 --set {}", moved.trim())));
}

#[test]
fn the_bench_counts_the_same_nodes_each_time() {
    let nodes = || {
        let said = String::from_utf8(othello(Path::new("."), "bench --depth 6").stdout).unwrap();
        said.lines().last().unwrap().split(' ').next().unwrap().parse::<u64>().unwrap()
    };
    let first = nodes();
    assert!(first > 0 && first == nodes(), "{first}");
}

#[test]
fn a_wrong_answer_to_an_endgame_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    let board = format!("{:-<64}\tX\t62", "XO");
    fs::write(folder.path().join("problems"), format!("\n1\t{board}\t64\tc1\n2\t{board}\t62\tc1"))
        .unwrap();
    assert!(othello(folder.path(), "endgames problems 1 1").status.success());
    let wrong = othello(folder.path(), "endgames problems 1 2");
    assert_eq!(wrong.stderr, b"error: the answer to problem 2 is c1, 62\n");
}
