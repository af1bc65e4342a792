//! Training a model of human moves, and the ladder of levels.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use qishe_human::Model;
use qishe_rules::{AnyLine, Variant};

fn styles(folder: &Path, arguments: &str) -> Output {
    let mut lab = Command::new(env!("CARGO_BIN_EXE_qishe-lab"));
    lab.current_dir(folder).arg("styles").args(arguments.split(' ')).output().unwrap()
}

/// Eight random plies, and then always the first legal move.
fn predictable_game(seed: u64) -> String {
    let mut line = AnyLine::new(Variant::Othello, None).unwrap();
    let (mut rng, mut moves) = (fastrand::Rng::with_seed(seed), String::new());
    while line.outcome().is_none() && line.plies() < 24 {
        let legal = line.legal_moves();
        let mv = &legal[if line.plies() < 8 { rng.usize(..legal.len()) } else { 0 }];
        moves += &line.try_play(mv).unwrap().replace("pass", "");
    }
    moves + "\n"
}

#[test]
fn training_lowers_the_loss_and_repeats_itself() {
    let folder = tempfile::tempdir().unwrap();
    let unpacked = folder.path().join("work/wthor.tar.gz");
    fs::create_dir_all(&unpacked).unwrap();
    fs::write(unpacked.join("games.txt"), (0..120).map(predictable_game).collect::<String>())
        .unwrap();
    let train = || {
        let output =
            styles(folder.path(), "train othello --work work --epochs 3 --batch 16 -o out");
        assert!(output.status.success(), "{output:?}");
        (fs::read(folder.path().join("out")).unwrap(), String::from_utf8(output.stderr).unwrap())
    };
    let (model, said) = train();
    let loss = |line: &str| line.split_once("loss ")?.1.split_once(';')?.0.parse::<f64>().ok();
    let losses: Vec<f64> = said.lines().filter_map(loss).collect();
    let falls = |epochs: &[f64]| epochs[2] < 0.9 * epochs[0];
    assert!(losses.len() == 6 && losses.chunks(3).all(falls), "trial and final: {said}");
    assert!(Model::read(&model).is_some() && train().0 == model);
}

#[test]
fn a_missing_archive_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let output = styles(folder.path(), "measure othello --shared nowhere");
    assert!(!output.status.success());
    assert!(String::from_utf8(output.stderr).unwrap().contains("wthor.tar.gz"));
}

#[test]
fn the_ladder_counts_each_game_for_the_higher_level() {
    let output = styles(Path::new("."), "ladder xiangqi --to 2 --pairs 20");
    let said = String::from_utf8(output.stdout).unwrap();
    let count = |sign| {
        let after = said.split_once(sign).unwrap().1;
        after.split_whitespace().next().unwrap().parse::<u32>().unwrap()
    };
    let [wins, draws, losses] = ['+', '=', '-'].map(count);
    assert!(said.starts_with("2 v 1") && wins + draws + losses == 40 && wins > losses, "{said}");
}

#[test]
fn calibrating_moves_only_the_levels_between_the_ends() {
    let folder = tempfile::tempdir().unwrap();
    // Level 2 is no better than level 1 here.
    fs::write(folder.path().join("ladder"), "[0,0,3,3,1,2,3,4,5,6]").unwrap();
    let output = styles(folder.path(), "calibrate xiangqi --to 3 --pairs 10 --rounds 1 -o ladder");
    assert!(output.status.success(), "{output:?}");
    let file = fs::read(folder.path().join("ladder")).unwrap();
    let mut skills: Vec<f32> = serde_json::from_slice(&file).unwrap();
    assert!(skills.remove(1) > 0.0);
    assert_eq!(skills, [0.0, 3.0, 3.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0]);
}
