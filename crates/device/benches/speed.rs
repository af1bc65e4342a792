//! Times the same searches in this program and in the built modules, in Chromium, which `CHROMIUM`
//! names. The pages' packages must be installed.

#![allow(clippy::unwrap_used)]

use std::time::Instant;

use qishe_device::Call;
use qishe_harness::device::{Phone, run_in_module, said_to};
use serde_json::json;

const TURNS: usize = 24;

/// Level 10's turns in a game against itself, and a search of each of its later positions.
fn calls(game: &str) -> [Vec<Call>; 2] {
    let mut phone = Phone::default();
    let table = phone.open(json!({"game": game, "seats": [{"level": 10}, {"level": 10}]}));
    let view = phone.let_think(&table, TURNS);
    let moves = view["moves"].as_array().unwrap();
    for plies in moves.len() / 2..moves.len() {
        phone.post("/app/study/glance", json!({"game": game, "moves": moves[..plies]}));
    }
    ["/think", "/glance"]
        .map(|end| phone.calls.iter().filter(|it| it.address.ends_with(end)).cloned().collect())
}

fn in_chromium(module: &str, slowdown: &str, calls: &[Call]) -> Vec<f64> {
    let runs = run_in_module(&["in-chromium.js", slowdown], module, calls);
    runs.as_array().unwrap().iter().map(|it| it["ms"].as_f64().unwrap()).collect()
}

fn main() {
    for game in ["xiangqi", "gomoku", "othello"] {
        let [turns, searches] = calls(game);
        let began = Instant::now();
        searches.iter().for_each(|call| drop(said_to(call)));
        let native_ms = began.elapsed().as_secs_f64() * 1000.0;
        for module in ["simd", "plain"] {
            // Here too they have been run once before, which has Chromium optimise them.
            let twice = in_chromium(module, "1", &[&searches[..], &searches].concat());
            let [first, second] =
                [0, searches.len()].map(|from| twice[from..][..searches.len()].iter().sum::<f64>());
            let [first, second] = [first, second].map(|ms| 100.0 * native_ms / ms);
            println!(
                "{game}, {module}: {second:.0}% of the native speed ({native_ms:.0} ms), and {first:.0}% from cold"
            );
        }
        let slowed = in_chromium("simd", "4", &turns);
        let (first, longest) = (slowed[0], slowed.iter().copied().fold(0.0, f64::max));
        println!(
            "{game}, slowed four times: level 10's first turn {first:.0} ms, its longest {longest:.0}"
        );
    }
}
