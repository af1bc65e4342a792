//! Training and measuring the Othello engine.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use qishe_engine::Knowledge;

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
        let output = othello(folder.path(), "train games.txt --work work --round 1 -o out");
        assert!(output.status.success(), "{output:?}");
        (fs::read(path("out")).unwrap(), String::from_utf8(output.stderr).unwrap())
    };
    let (weights, _) = train();
    assert!(Knowledge::default().with_network(&weights).is_ok());
    for name in ["work/1-1-4.weights", "work/1-1-4-2.samples", "out"] {
        fs::remove_file(path(name)).unwrap();
    }
    let (again, said) = train();
    assert!(again == weights);
    assert_eq!(said.lines().count(), 2, "one round and one fit: {said}");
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
