//! `qishe pair`.

use tempfile::NamedTempFile;

use crate::club::{complaint, qishe};

/// A file whose players are all called 王, and have these rounds.
fn trf(players: &[&str], more: &str) -> String {
    let line = |(number, rounds)| format!("001 {number:4}      {:77}{rounds}\r\n", "王");
    (1..).zip(players).map(line).chain([more.to_owned()]).collect()
}

fn saved(bytes: impl AsRef<[u8]>) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    file
}

fn paired(bytes: impl AsRef<[u8]>, flags: &[&str]) -> String {
    let output = qishe().arg("pair").arg(saved(bytes).path()).args(flags).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn refused(bytes: impl AsRef<[u8]>) -> String {
    complaint(&["pair", saved(bytes).path().to_str().unwrap()])
}

#[test]
fn it_prints_the_count_then_the_boards_then_the_bye_in_any_encoding() {
    let text = trf(&["", "", "0000 - H", "", "", ""], "XXR 5");
    let utf16 = [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes);
    let gbk = text.split('王').map(str::as_bytes).collect::<Vec<_>>().join(&b"\xcd\xf5"[..]);
    for bytes in [text.clone().into_bytes(), utf16.collect(), gbk] {
        assert_eq!(paired(bytes, &[]), "3\n1 4\n5 2\n6 0\n");
    }
}

#[test]
fn team_mates_are_kept_apart_when_asked() {
    let text = trf(&[""; 4], &format!("013 {:32}   1    3", "一中"));
    assert_eq!(paired(&text, &[]), "2\n1 3\n4 2\n");
    assert_eq!(paired(&text, &["--teams-apart"]), "2\n1 4\n3 2\n");
}

#[test]
fn where_no_pairing_keeps_the_rules_it_names_a_flag_that_gives_one() {
    let text = trf(&["   2 w 1", "   1 b 0"], "");
    let line = refused(&text);
    assert!(line.contains("player 1 may meet nobody") && line.ends_with("--relax no-rematch\n"));
    assert_eq!(paired(&text, &["--relax", "no-rematch"]), "1\n2 1\n");
}

#[test]
fn a_bad_file_gets_one_line_that_names_the_cause() {
    assert!(refused(trf(&["   2 w 1", "   1 b 1"], "")).contains("line 1: round 1"));
    assert!(refused(trf(&["   2 w 1", "   1 b 0"], "XXR 1")).contains("XXR"));
    assert!(refused(vec![b' '; (8 << 20) + 1]).contains("larger than 8 MiB"));
    assert!(complaint(&["pair", "absent.trf"]).contains("absent.trf"));
}
