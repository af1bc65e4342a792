//! `qishe tablebase`, and the commands that use what it builds.

use std::fs;

use serde_json::{Value, json};

use crate::club::{complaint, qishe};

/// No table that ships has both a pawn and two elephants against an advisor.
const ENDING: &str = "KPBBvKA";
const GAME: &str = "[FEN \"P3k4/4a4/9/9/9/9/9/4B4/9/2B1K4 w\"]\n\n1. a9b9 *\n";

#[test]
fn a_table_that_is_built_makes_a_review_exact_and_is_not_built_twice() {
    let folder = tempfile::tempdir().unwrap();
    let run = |words: &str| {
        let output = qishe().current_dir(folder.path()).args(words.split(' ')).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap())
    };
    fs::write(folder.path().join("game.pgn"), GAME).unwrap();
    let review = |words| serde_json::from_str::<Value>(&run(words)[0]).unwrap()["moves"][0].take();
    assert_eq!(review("review game.pgn")["exact"], false);

    let build = format!("tablebase endings {ENDING}");
    assert!(run(&format!("{build} --dry-run"))[0].contains(ENDING));
    assert!(run(&build)[1].lines().last().unwrap().starts_with(&format!("100%: built {ENDING}")));
    assert_eq!(run(&build), ["", ""]);
    assert!(run("tablebase endings")[0].contains(ENDING));
    let judged = review("review game.pgn --tablebase endings");
    assert_eq!((&judged["exact"], &judged["odds"]["draw"]), (&json!(true), &json!(100)));

    let table = folder.path().join(format!("endings/{ENDING}.table"));
    fs::write(&table, &fs::read(&table).unwrap()[..100]).unwrap();
    let endings = folder.path().join("endings");
    let refusal = complaint(&["engine", "xiangqi", "--tablebase", endings.to_str().unwrap()]);
    assert!(
        refusal.contains(&format!("{ENDING}.table")) && refusal.contains("cut short"),
        "{refusal}"
    );
}

#[test]
fn an_ending_that_cannot_have_a_table_is_refused_with_the_cause() {
    for (ending, cause) in
        [("KQvK", "letters of a FEN"), ("KRRNNCCvKRR", "more than"), ("KAvK", "draw")]
    {
        let output = qishe().args(["tablebase", "nowhere", ending]).output().unwrap();
        assert!(
            !output.status.success() && String::from_utf8(output.stderr).unwrap().contains(cause)
        );
    }
}
