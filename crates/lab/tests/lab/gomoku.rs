//! Training the Gomoku engine.

use std::fs;
use std::path::Path;
use std::process::Command;

fn trained(folder: &Path, rounds: u64) -> Result<Vec<u8>, String> {
    let arguments = format!(
        "gomoku train --work work --rounds {rounds} --batches 1 --games 2 --nodes 50 -o out"
    );
    let mut lab = Command::new(env!("CARGO_BIN_EXE_qishe-lab"));
    let output = lab.current_dir(folder).args(arguments.split(' ')).output().unwrap();
    match output.status.success() {
        true => Ok(fs::read(folder.join("out")).unwrap()),
        false => Err(String::from_utf8(output.stderr).unwrap()),
    }
}

#[test]
fn a_run_that_is_resumed_ends_as_an_unbroken_one_and_a_damaged_file_is_named() {
    let [whole, broken] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let early = trained(broken.path(), 1).unwrap();
    let late = trained(broken.path(), 2).unwrap();
    assert!(late != early && late == trained(whole.path(), 2).unwrap());

    fs::write(broken.path().join("work/round-2-1.games"), "qishe gomoku games 1\nrenju h8 h8\n")
        .unwrap();
    let refusal = trained(broken.path(), 3).unwrap_err();
    assert!(refusal.ends_with("round-2-1.games: line 2 is damaged\n"), "{refusal}");
}
