//! `qishe style`, and `qishe engine --style`.

use std::fs;
use std::path::Path;

use qishe_harness::styles::{games_of, wthor_game};
use qishe_rules::{AnyLine, GameKind, Side, Variant};
use serde_json::Value;

use crate::club::{complaint, qishe};
use crate::engine::Board;

fn printed(arguments: &[&str]) -> String {
    let output = qishe().arg("style").args(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn written(folder: &Path, name: &str, bytes: &[u8]) -> String {
    fs::write(folder.join(name), bytes).unwrap();
    folder.join(name).to_str().unwrap().to_owned()
}

#[test]
fn a_learned_style_foretells_its_player_and_plays_as_an_engine() {
    let folder = tempfile::tempdir().unwrap();
    let games = written(folder.path(), "games.pgn", &games_of("王老师", 20));
    let style = written(folder.path(), "wang.qstyle", b"");
    assert_eq!(printed(&["learn", &games, "--player", "王老师", "-o", &style]), "");

    let test = |more: &[&str]| {
        let text = printed(&[&["test", &games, "--player", "王老師"], more].concat());
        let figures: Value = serde_json::from_str(&text).unwrap();
        ["positions", "top1", "log_loss"].map(|name| figures[name].as_f64().unwrap())
    };
    let (general, own) = (test(&[]), test(&["--style", &style]));
    assert_eq!((general[0], own[0]), (80.0, 80.0));
    assert!(own[1] > general[1] && own[2] < general[2], "{own:?} {general:?}");

    let mut board = Board::load_game("xiangqi", &["--style", &style, "--level", "2"]);
    board.last("uci", "uciok");
    // Two moves mate and one stalemates, and a level draws lots among them.
    let start = "4k4/RR7/9/9/9/9/9/9/9/3K5 w";
    let answer = board.last(&format!("position fen {start}\ngo movetime 5000"), "bestmove");
    let variant = Variant::new(GameKind::Xiangqi, None, None).unwrap();
    let mut line = AnyLine::new(variant, Some(start)).unwrap();
    line.try_play(answer.trim_start_matches("bestmove ")).unwrap();
    assert_eq!(line.outcome().and_then(|end| end.winner), Some(Side::First), "{answer}");
}

#[test]
fn too_few_games_or_an_unknown_name_lists_the_names_found_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let games = written(folder.path(), "games.pgn", &games_of("王老师", 19));
    let style = written(folder.path(), "kept.qstyle", b"kept");
    let refusal = |player| complaint(&["style", "learn", &games, "--player", player, "-o", &style]);
    let (few, unknown) = (refusal("王老师"), refusal("李老师"));
    assert!(few.contains("needs 20 games") && few.contains("\"王老师\" (19)"), "{few}");
    assert!(unknown.contains("李老师") && unknown.contains("\"甲乙\" (7)"), "{unknown}");
    assert_eq!(fs::read(&style).unwrap(), b"kept");
    let onto_itself = complaint(&["style", "learn", &games, "--player", "王老师", "-o", &games]);
    assert!(onto_itself.contains("both an input and the output"));
}

#[test]
fn a_style_must_exist_be_sound_and_play_the_game() {
    assert!(printed(&["list"]).contains("hu-ronghua\txiangqi\t胡荣华\n"));
    let refusal = |game, style| complaint(&["engine", game, "--style", style]);
    assert!(refusal("othello", "hu-ronghua").contains("plays xiangqi"));
    assert!(refusal("xiangqi", "nobody").contains("qishe style list"));
    let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
    assert!(refusal("xiangqi", manifest).contains("not a style file"));
}

#[test]
fn a_style_is_fitted_again_from_its_own_games_if_it_has_any() {
    let folder = tempfile::tempdir().unwrap();
    let games = written(folder.path(), "games.pgn", &games_of("王老师", 20));
    let style = written(folder.path(), "wang.qstyle", b"");
    printed(&["learn", &games, "--player", "王老师", "--source", "夜校", "-o", &style]);
    let learned = fs::read(&style).unwrap();
    let mut file: Value = serde_json::from_slice(&learned).unwrap();
    file["book"]["moves"] = Value::Array(Vec::new());
    fs::write(&style, file.to_string()).unwrap();
    printed(&["refit", &style, "-o", &style]);
    assert!(fs::read(&style).unwrap() == learned);

    file.as_object_mut().unwrap().remove("games");
    fs::write(&style, file.to_string()).unwrap();
    assert!(complaint(&["style", "refit", &style, "-o", &style]).contains("keeps no games"));
}

#[test]
fn wthor_games_without_their_file_of_names_say_what_is_missing() {
    let folder = tempfile::tempdir().unwrap();
    let games = written(folder.path(), "WTH_2000.wtb", &wthor_game());
    let output = qishe().args(["style", "test", &games, "--player", "Tastet"]).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("WTHOR.JOU"), "{output:?}");
}
