//! Rounds that bbpPairings made, from `../shared` beside the checkout.

use std::io::Write;
use std::path::Path;
use std::process::Command;

use qishe_pairing::{Crosstable, Number, swiss, trf};
use serde_json::Value;

use crate::judge::{Judge, Pair, pairs};

const ROUNDS: &str = "tournaments/swiss.jsonl.xz";

fn rows() -> Option<Vec<Value>> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared").join(ROUNDS);
    if !path.exists() {
        assert!(std::env::var_os("CI").is_none(), "CI needs ../shared/{ROUNDS}");
        // Written past the test harness, which hides what a passing test prints.
        let _ = writeln!(std::io::stderr(), "skipped: ../shared/{ROUNDS} is absent");
        return None;
    }
    let unpacked = Command::new("xz").arg("-dc").arg(path).output().unwrap().stdout;
    Some(serde_json::Deserializer::from_slice(&unpacked).into_iter().map(Result::unwrap).collect())
}

/// With `--nocapture` it prints the figures that the manual gives.
#[test]
fn every_round_is_legal_with_scores_as_close_as_the_references_and_then_colours_as_good() {
    let Some(rows) = rows() else { return };
    assert!(!rows.is_empty());
    let (mut closer, mut worse_colours, mut same) = (0, 0, 0);
    let (mut wrong_colours, mut boards, mut same_boards) = ([0, 0], 0, 0);
    for (line, row) in (1..).zip(&rows) {
        let report = trf::read(row["trf"].as_str().unwrap()).unwrap();
        let table = Crosstable::new(&report.event).unwrap();
        let judge = Judge::new(&table, &report.options, &report.next);
        let own = pairs(&swiss::pair(&table, &report.options, &report.next).unwrap());
        let theirs: Vec<[u16; 2]> = serde_json::from_value(row["pairs"].clone()).unwrap();
        let theirs: Vec<Pair> =
            theirs.iter().map(|&[a, b]| (Number(a), (b > 0).then_some(Number(b)))).collect();

        let (ours, reference) = (judge.quality(&own).unwrap(), judge.quality(&theirs).unwrap());
        assert!(ours.squared_gaps <= reference.squared_gaps && ours <= reference, "line {line}");
        closer += usize::from(ours.squared_gaps < reference.squared_gaps);
        worse_colours += usize::from(ours.wrong_colours > reference.wrong_colours);
        same += usize::from(own == theirs);
        wrong_colours[0] += ours.wrong_colours;
        wrong_colours[1] += reference.wrong_colours;
        boards += own.len();
        same_boards += own.iter().filter(|pair| theirs.contains(pair)).count();
    }
    println!("{} rounds: {same} the same, {closer} with closer scores", rows.len());
    println!("{worse_colours} with more wrong colours; in all, ours and theirs: {wrong_colours:?}");
    println!("{same_boards} of {boards} boards the same");
}
