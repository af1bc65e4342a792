//! Stored styles keep their meaning, whatever becomes of the engines.

use std::collections::{BTreeMap, BTreeSet};

use qishe_bots::{Example, Fit, Style};
use qishe_records::Record;
use qishe_rules::{GameKind, Side, Variant};
use serde_json::Value;

fn rows(fixture: &str) -> Vec<(Style, Value)> {
    let rows: Vec<Value> = serde_json::from_str(fixture).unwrap();
    assert!(rows.len() >= GameKind::ALL.len());
    let read = |row: Value| (Style::read(row["style"].to_string().as_bytes()).unwrap(), row);
    rows.into_iter().map(read).collect()
}

/// Over the first mover's share of `moves`.
fn fit(game: GameKind, moves: &Value, style: Option<&Style>) -> Fit {
    let variant = Variant::new(game, None, None).unwrap();
    let record = Record::new(variant, None, moves.as_str().unwrap().split(' ')).unwrap();
    Fit::over(&Example::new(&record, Side::First), style)
}

/// Everything that a crate is built from, its tests' libraries included.
fn built_from(name: &str) -> BTreeSet<&str> {
    let packages = include_str!("../../../../Cargo.lock").split("[[package]]").skip(1);
    let mut needs = BTreeMap::<&str, Vec<&str>>::new();
    for package in packages {
        let listed =
            package.lines().filter_map(|line| line.strip_prefix(" \"")?.split(['"', ' ']).next());
        needs.entry(package.split('"').nth(1).unwrap()).or_default().extend(listed);
    }
    let (mut found, mut waiting) = (BTreeSet::new(), vec![name]);
    while let Some(name) = waiting.pop() {
        waiting.extend(needs[name].iter().filter(|&&it| found.insert(it)));
    }
    found
}

#[test]
fn no_engine_has_a_part_in_a_styles_forecast() {
    assert!(built_from("qishe-bots").contains("qishe-engine"));
    let ours = built_from("qishe-styles").into_iter().filter(|it| it.starts_with("qishe"));
    assert!(ours.eq([
        "qishe-boards",
        "qishe-human",
        "qishe-portable",
        "qishe-records",
        "qishe-rules"
    ]));
}

/// This fails if the human model or its features change: see "Changing the model" in docs/styles.md.
#[test]
fn styles_of_format_2_still_mean_what_they_meant() {
    for (style, row) in rows(include_str!("styles-v2.json")) {
        let loss = fit(style.game(), &row["moves"], Some(&style)).log_loss();
        assert!(
            (loss - row["log_loss"].as_f64().unwrap()).abs() < 1e-4,
            "{}: {loss}",
            style.game()
        );
        assert!(style.has_games());
    }
}

#[test]
fn a_style_of_format_1_opens_with_its_card_book_and_habits_whole() {
    let figures = |it: &Value| serde_json::from_value::<Vec<f32>>(it.clone()).unwrap();
    for (style, row) in rows(include_str!("styles-v1.json")) {
        let (was, is) =
            (&row["style"], serde_json::from_slice::<Value>(&style.to_bytes()).unwrap());
        for part in ["/game", "/card", "/book", "/tastes/0/habits", "/tastes/1/habits"] {
            assert_eq!(is.pointer(part), was.pointer(part), "{part}");
        }
        for stage in 0..2 {
            let [was, is] = [was, &is].map(|it| figures(&it["tastes"][stage]["weights"]));
            assert!(is.len() > was.len() && is.iter().any(|&weight| weight != 0.0));
        }
        assert_eq!(is["qishe_style"], 2);
        assert_eq!(Style::read(&style.to_bytes()).as_ref(), Ok(&style));
    }
}

/// The fixture has styles that release 0.1.0 learned from bots with a quirk, unseen games of those
/// bots, and the nats that the style then gained on each over its general model.
#[test]
fn a_style_of_format_1_keeps_four_fifths_of_its_gain() {
    for (style, row) in rows(include_str!("gains-v1.json")) {
        let (mut was, mut is) = (0.0, 0.0);
        for game in row["games"].as_array().unwrap() {
            let [general, own] =
                [None, Some(&style)].map(|it| fit(style.game(), &game["moves"], it).surprise);
            (was, is) = (was + game["gain"].as_f64().unwrap(), is + general - own);
        }
        assert!(was > 0.0 && is >= 0.8 * was, "{}: {is} of {was}", style.game());
    }
}
