//! `qishe convert`.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

/// The exit status, standard output and standard error.
fn convert(folder: &Path, arguments: &str, input: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_qishe"));
    command.current_dir(folder).arg("convert").args(arguments.split(' '));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    (output.status.code().unwrap(), text(&output.stdout), text(&output.stderr))
}

#[test]
fn a_bad_game_is_reported_and_the_others_come_out() {
    let input = "1. h2e2 h9g7 1-0\n1. h2e2 a9a1 2. h0g2 *\n1. c3c4 *\n";
    let (status, games, report) = convert(Path::new("."), "- --to moves", input);
    assert_eq!((status, &*games), (1, "h2e2 h9g7\nc3c4\n"));
    assert!(report.starts_with("error: -: game 2: ply 2: \"a9a1\": illegal move"), "{report}");
}

#[test]
fn a_loss_and_a_stray_file_are_only_warnings() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("README"), "Games of the club.").unwrap();
    fs::write(folder.path().join("a.sgf"), "(;GM[4];B[hh]C[centre])").unwrap();
    let (status, games, report) = convert(folder.path(), ". --to moves", "");
    assert_eq!((status, &*games), (0, "h8\n"));
    assert!(report.contains("README") && report.contains("cannot hold comments"), "{report}");
    assert!(convert(folder.path(), ". --to sgf", "").1.contains("GN[a]"));
    assert_eq!(convert(folder.path(), "README --to moves", "").0, 1);
}

#[test]
fn a_format_of_one_game_a_file_needs_a_folder_for_several() {
    let folder = tempfile::tempdir().unwrap();
    let input = "1. h2e2 *\n1. c3c4 *\n";
    let (status, _, report) = convert(folder.path(), "- --to xqf", input);
    assert!(status == 1 && report.contains("-o FOLDER/"), "{report}");
    assert_eq!(convert(folder.path(), "- --to xqf -o out/", input).0, 0);
    assert_eq!(
        convert(folder.path(), "out/game.xqf out/game-2.xqf --to moves", "").1,
        "h2e2\nc3c4\n"
    );
}

#[test]
fn an_input_is_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.txt"), "h8 i9").unwrap();
    assert_eq!(convert(folder.path(), "a.txt --to sgf -o ./a.txt", "").0, 1);
    assert_eq!(fs::read_to_string(folder.path().join("a.txt")).unwrap(), "h8 i9");
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("many.pgn");
    fs::write(&file, "1. h2e2 h9g7 *\n".repeat(5000)).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_qishe"));
    command.arg("convert").arg(file).args(["--to", "json"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}
