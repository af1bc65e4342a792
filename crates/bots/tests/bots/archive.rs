//! The games that a style keeps.

use std::ops::ControlFlow;
use std::sync::Arc;

use fastrand::Rng;
use flate2::Crc;
use qishe_bots::{BadStyle, CannotLearn, Example, Job, Kind, Style, gallery, learn};
use qishe_records::{NodeId, Record};
use qishe_rules::{AnyLine, GameKind, Side, Variant};
use serde_json::{Value, json};

use crate::TestGame;

fn variant(game: GameKind, rule: Option<&str>) -> Variant {
    Variant::new(game, rule, None).unwrap()
}

fn random_game(variant: Variant, start: Option<&str>, plies: usize, seed: u64) -> Record {
    let (mut line, mut rng) = (AnyLine::new(variant, start).unwrap(), Rng::with_seed(seed));
    let moves = std::iter::from_fn(|| line.try_play(&rng.choice(line.legal_moves())?).ok());
    let mut record = Record::new(variant, start, moves.take(plies)).unwrap();
    record.set_tag("Date", &format!("{}-05-01", 1950 + seed));
    Side::ALL.into_iter().for_each(|side| record.set_player(side, &format!("棋手{}", seed % 7)));
    record
}

fn random_games(game: GameKind, plies: usize) -> Vec<Example> {
    let record = |seed| random_game(variant(game, None), None, plies, seed);
    (0..24).map(|seed| Example::new(&record(seed), Side::ALL[seed as usize % 2])).collect()
}

fn learned(examples: &[Example]) -> Style {
    learn("甲", "a test", examples, &mut |_| ControlFlow::Continue(())).unwrap()
}

/// Some style of the examples' game, holding them, without the work of fitting it.
fn holding(examples: &[Example]) -> Style {
    let (_, style) = gallery().iter().find(|(_, it)| it.game() == examples[0].game()).unwrap();
    style.with_games(examples)
}

fn through_a_file(style: &Style) -> Vec<Example> {
    Style::read(&style.to_bytes()).unwrap().examples()
}

fn file_of(style: &Style) -> Value {
    serde_json::from_slice(&style.to_bytes()).unwrap()
}

#[test]
fn a_style_gives_back_what_it_was_learned_from_and_is_fitted_again_to_the_same() {
    for game in GameKind::ALL {
        let examples = random_games(game, 10);
        let mut style = learned(&examples);
        assert_eq!(through_a_file(&style), examples);
        assert_eq!(style.examples()[3].opponent(), Some("棋手3"));

        style.introduce(Some("Jia"), Kind::Engine);
        let refit = |style: &Style| style.refit(&mut |_| ControlFlow::Continue(()));
        assert_eq!(refit(&style).as_ref(), Ok(&style));
        assert_eq!(refit(&style.without_games()), Err(CannotLearn::TooFew { found: 0 }));
    }
}

#[test]
fn every_rule_start_pass_and_variation_is_kept() {
    let kinds: [(_, &[_]); 3] = [
        (
            GameKind::Xiangqi,
            &[("wxf", None), ("capture", None), ("capture", Some("3k5/9/9/9/9/9/9/9/9/4K4 b"))],
        ),
        (
            GameKind::Gomoku,
            &[("renju", Some("9:e5::w")), ("caro", Some("20:::b")), ("renju", None)],
        ),
        (GameKind::Othello, &[("standard", None)]),
    ];
    for (game, setups) in kinds {
        let mut examples = Vec::new();
        for seed in 0..60 {
            let (rule, start) = setups[seed as usize % setups.len()];
            let record = random_game(variant(game, Some(rule)), start, 150, seed);
            examples.push(Example::new(&record, Side::Second).starting_at(seed as usize % 3));
        }
        examples[0] = examples[0].clone().without_names();
        assert_eq!(through_a_file(&holding(&examples)), examples, "{game}");
    }

    let mut manual =
        Record::new(variant(GameKind::Gomoku, None), None, ["h8", "a1", "h9"]).unwrap();
    manual.set_tag("Result", "1-0");
    let first = manual.next_moves(NodeId::START).unwrap()[0].0;
    manual.add_moves(first, ["a2", "i9"]).unwrap();
    let taught = qishe_bots::taught_by(&manual);
    assert_eq!((through_a_file(&holding(&taught)), taught.len()), (taught, 2));
}

#[test]
fn a_move_takes_about_a_byte() {
    for (game, most) in
        [(GameKind::Xiangqi, 1.0), (GameKind::Gomoku, 1.1), (GameKind::Othello, 0.75)]
    {
        let examples = random_games(game, 80);
        let plies: usize = examples.iter().map(Example::plies).sum();
        let text = file_of(&holding(&examples))["games"]["packed"].as_str().unwrap().len();
        let bytes = 0.75 * text as f32 / plies as f32;
        assert!(bytes < most, "{game}: {bytes}");
    }
}

#[test]
fn the_largest_style_that_can_be_learned_can_be_read() {
    let (renju, mut rng) = (variant(GameKind::Gomoku, Some("renju")), Rng::with_seed(1));
    let largest = |index: u32| {
        // A board with no five on it, and a few stones missing so that each start is its own.
        let mut stones = [Vec::new(), Vec::new()];
        for (file, rank) in (0..400_u16).map(|point| (point % 20, point / 20)) {
            if rng.u8(..100) > 0 {
                let name = format!("{}{}", char::from(b'a' + file as u8), rank + 1);
                stones[usize::from((file / 2 + rank) % 2)].push(name);
            }
        }
        let start = format!("20:{}:{}:b", stones[0].join(","), stones[1].join(","));
        let mut record = Record::new(renju, Some(&start), ["pass"; 1_001]).unwrap();
        record.set_player(
            Side::Second,
            &char::from_u32(0x2_0000 + index).unwrap().to_string().repeat(70),
        );
        record.set_tag("Date", &format!("{}-12-28", 1000 + index / 2));
        Example::new(&record, Side::First)
    };
    let style = holding(&(0..2_001).map(largest).collect::<Vec<_>>());
    let (bytes, kept) = (style.to_bytes().len(), through_a_file(&style));
    assert_eq!((kept.len(), kept[0].plies()), (2_000, 1_000));
    assert!(bytes > 6 << 20 && bytes + (512 << 10) < Style::MOST_BYTES, "{bytes}");
}

#[test]
fn damaged_games_are_refused_with_their_cause() {
    let file = file_of(&holding(&random_games(GameKind::Xiangqi, 40)));
    let packed = file["games"]["packed"].as_str().unwrap();
    let refusal = |changes: &[(&str, Value)]| {
        let mut file = file.clone();
        changes.iter().for_each(|(path, value)| *file.pointer_mut(path).unwrap() = value.clone());
        match Style::read(file.to_string().as_bytes()) {
            Err(BadStyle::NotAStyle(cause)) => cause,
            other => panic!("{changes:?}: {other:?}"),
        }
    };
    let blocked = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b";
    for (path, value, cause) in [
        ("/qishe_style", json!(0), "format is unknown"),
        ("/qishe_style", json!(1), "out of range"),
        ("/games/packed", json!(packed[4..]), "checksum"),
        ("/games/count", json!(2_001), "more games"),
        ("/games/count", json!(25), "cannot be read"),
        ("/games/count", json!(23), "cannot be read"),
        ("/games/rules", json!([]), "cannot be read"),
        ("/games/rules/0", json!({"game": "othello"}), "another kind"),
        ("/games/starts/0", json!("9/9"), "no position"),
        ("/games/starts/0", json!(format!("{blocked}{}", " -".repeat(9_999))), "no position"),
        ("/games/dates/0", json!("<b>"), "not a date"),
        ("/games/opponents/0", json!("two\nlines"), "not one line"),
    ] {
        let found = refusal(&[(path, value)]);
        assert!(found.contains(cause), "{path}: {found}");
    }
    for text in ["not base64!", &packed[..packed.len() / 8 * 4], &"A".repeat(packed.len())] {
        let mut crc = Crc::new();
        crc.update(text.as_bytes());
        let found = refusal(&[("/games/packed", json!(text)), ("/games/crc32", json!(crc.sum()))]);
        assert!(found.contains("cannot be read"), "{found}");
    }
}

#[test]
fn only_its_games_may_make_a_style_large() {
    let mut file = file_of(&gallery()[0].1);
    file["book"]["moves"] = (0..30_000).map(|key| json!([key, 1, 1.0])).collect();
    let refusal = Style::read(file.to_string().as_bytes()).unwrap_err();
    assert!(refusal.to_string().contains("too large"), "{refusal}");
}

#[test]
fn an_illegal_move_is_refused_unless_the_file_is_trusted() {
    let record = Record::new(variant(GameKind::Gomoku, None), None, ["h8", "h9"]).unwrap();
    let mut file = file_of(&holding(&[Example::new(&record, Side::First)]));
    file["games"]["starts"][0] = json!("15:h9::b");
    let bytes = file.to_string().into_bytes();
    assert!(Style::read(&bytes).unwrap_err().to_string().contains("illegal move"));
    assert!(Style::read_trusted(&bytes).is_ok());
}

#[test]
fn kept_games_of_format_2_are_still_the_same_games() {
    let kept: Vec<Value> = serde_json::from_str(include_str!("games-v2.json")).unwrap();
    assert_eq!(kept.len(), GameKind::ALL.len());
    for kept in kept {
        let record: Record = serde_json::from_value(kept["record"].clone()).unwrap();
        let example = [Example::new(&record, Side::Second)];
        let mut file = file_of(&holding(&example));
        file["games"] = kept["games"].clone();
        assert_eq!(Style::read(file.to_string().as_bytes()).unwrap().examples(), example);
    }
}

#[test]
fn a_job_carries_no_games_to_another_node_or_into_the_log() {
    let style = Arc::new(holding(&random_games(GameKind::Othello, 10)));
    let job = TestGame::usual(GameKind::Othello, None, 0).job_for(3);
    let job = Job { style: Some(style.clone()), ..job };
    let sent = serde_json::to_string(&job).unwrap();
    assert!(file_of(&style).to_string().contains("棋手"));
    assert!(!sent.contains("棋手") && !format!("{job:?}").contains("棋手"));
    let arrived: Job = serde_json::from_str(&sent).unwrap();
    assert_eq!(arrived.style.as_deref(), Some(&style.without_games()));
}
