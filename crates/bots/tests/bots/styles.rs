//! Learning a style, playing in it, and its file.

use std::ops::ControlFlow;
use std::sync::Arc;

use qishe_bots::{
    BadJob, BadStyle, CannotLearn, Example, FEWEST_GAMES, Fit, Job, Kind, LEVELS, Roster, Style,
    Trait, gallery, learn, likeness, think,
};
use qishe_engine::Knowledge;
use qishe_records::Record;
use qishe_rules::{GameKind, Side};
use serde_json::{Value, json};

use crate::{TestGame, move_for};

/// The first `plies` of a game at level 4, in which `first` may choose the first mover's moves.
fn game(
    kind: GameKind,
    seed: u64,
    plies: usize,
    first: impl Fn(&TestGame) -> Option<String>,
) -> Record {
    let mut table = TestGame::usual(kind, None, seed);
    while table.line.outcome().is_none() && table.line.plies() < plies {
        let chosen = (table.line.turn() == Side::First).then(|| first(&table)).flatten();
        table.play(&chosen.unwrap_or_else(|| move_for(&table.job_for(4), false)));
    }
    Record::new(table.job.variant, None, &table.job.moves).unwrap()
}

fn examples(seeds: std::ops::Range<u64>, play: impl Fn(u64) -> Record) -> Vec<Example> {
    seeds.map(|seed| Example::new(&play(seed), Side::First)).collect()
}

fn style_of(examples: &[Example]) -> Result<Style, CannotLearn> {
    learn("甲", "a test", examples, &mut |_| ControlFlow::Continue(()))
}

fn edge_soldier(seed: u64) -> Record {
    game(GameKind::Xiangqi, seed, 12, |table| (table.line.plies() == 0).then(|| "i3i4".to_owned()))
}

fn styled(table: &TestGame, level: u8, style: &Arc<Style>) -> Job {
    Job { style: Some(style.clone()), ..table.job_for(level) }
}

#[test]
fn a_style_plays_its_players_odd_opening_at_any_level() {
    let style = Arc::new(style_of(&examples(0..20, edge_soldier)).unwrap());
    let openings = &style.card().openings;
    assert!(!openings.is_empty() && openings.iter().all(|opening| opening.moves[0] == "i3i4"));
    for level in [1, 4, 7] {
        let times = |style: Option<&Arc<Style>>| {
            let job = |seed| Job {
                style: style.cloned(),
                ..TestGame::usual(GameKind::Xiangqi, None, seed).job_for(level)
            };
            (0..10).filter(|&seed| move_for(&job(seed), false) == "i3i4").count()
        };
        assert!(times(Some(&style)) >= 8 && times(None) <= 2, "level {level}");
    }
}

#[test]
fn a_taste_for_the_edges_is_measured_and_foretells_unseen_games() {
    let edge_lover = |seed| {
        game(GameKind::Othello, seed, 50, |table| {
            table.line.legal_moves().into_iter().find(|mv| mv.contains(['h', '1', '8']))
        })
    };
    let style = style_of(&examples(0..24, edge_lover)).unwrap();
    let edges = style.card().traits.iter().find(|it| it.name == Trait::Edges).unwrap();
    assert!(edges.own > edges.average + 0.1, "{edges:?}");

    let loss = |examples: &[Example], style| {
        let late = examples.iter().map(|example| example.starting_at(20));
        late.map(|example| Fit::over(&example, style).surprise).sum::<f64>()
    };
    let unseen = examples(100..110, edge_lover);
    assert!(loss(&unseen, Some(&style)) < loss(&unseen, None));
}

#[test]
fn learning_needs_twenty_games_reports_its_progress_and_can_be_stopped() {
    let examples = examples(0..FEWEST_GAMES as u64, edge_soldier);
    assert_eq!(style_of(&examples[1..]), Err(CannotLearn::TooFew { found: 19 }));
    assert_eq!(style_of(&[]), Err(CannotLearn::TooFew { found: 0 }));
    assert_eq!(
        learn("", "", &examples, &mut |_| ControlFlow::Break(())),
        Err(CannotLearn::Stopped)
    );

    let mut shares = Vec::new();
    let style = learn("甲", "a test", &examples, &mut |share| {
        shares.push(share);
        ControlFlow::Continue(())
    });
    assert!(shares.is_sorted() && shares.len() > 10 && shares.last() == Some(&1.0));
    assert_eq!(style, style_of(&examples));
}

#[test]
fn a_players_spellings_meet_and_a_game_that_comes_twice_counts_once() {
    let mut roster = Roster::default();
    for (seed, name) in
        [(0, "许银川"), (0, "许银川"), (1, "許銀川"), (2, "Xu Yinchuan"), (3, "吕钦")]
    {
        let mut record = edge_soldier(seed);
        record.set_player(Side::First, name);
        roster.add(&record);
    }
    let xiangqi = |name: &str, games| (name.to_owned(), GameKind::Xiangqi, games);
    assert_eq!(roster.names(), [xiangqi("许银川", 3), xiangqi("吕钦", 1)]);
    assert_eq!(roster.examples("xu yinchuan", None).len(), 3);
    assert!(roster.examples("许银川", Some(GameKind::Othello)).is_empty());
    assert!(roster.examples("胡荣华", None).is_empty());
}

#[test]
fn the_gallery_keeps_its_ids_and_credits_its_sources() {
    let ids: Vec<_> = gallery().iter().map(|(id, _)| *id).collect();
    for id in include_str!("gallery-ids.txt").lines() {
        assert_eq!(ids.iter().filter(|it| **it == id).count(), 1, "{id}");
    }
    for (id, style) in gallery() {
        let card = style.card();
        assert!(card.games as usize >= FEWEST_GAMES && !card.source.is_empty(), "{id}");
        assert!(
            !card.traits.is_empty() && card.openings.is_empty() == (card.kind == Kind::Engine),
            "{id}"
        );
        assert_eq!(Style::read(&style.to_bytes()).as_ref(), Ok(&**style));
    }
}

#[test]
fn every_style_plays_legal_moves_at_every_level_and_only_its_own_game() {
    for (seed, (_, style)) in (0..).zip(gallery()) {
        let mut table = TestGame::usual(style.game(), None, seed);
        for level in LEVELS {
            table.play(&move_for(&styled(&table, level, style), level > 5));
        }
        let other = GameKind::ALL.into_iter().find(|&game| game != style.game()).unwrap();
        let job = styled(&TestGame::usual(other, None, 0), 1, style);
        assert_eq!(think(&Knowledge::default(), &job, &|| false), Err(BadJob::Style(style.game())));
    }
}

#[test]
fn a_masters_own_bot_is_most_like_that_master() {
    for id in ["hu-ronghua", "tastet"] {
        let (_, style) = gallery().iter().find(|(other, _)| *other == id).unwrap();
        let bot = |table: &TestGame| Some(move_for(&styled(table, 4, style), false));
        let ranked = likeness(&examples(0..30, |seed| game(style.game(), seed, 20, bot)));
        assert_eq!(ranked[0].0, id, "{ranked:?}");
        assert!((ranked.iter().map(|it| it.1).sum::<f32>() - 1.0).abs() < 1e-3);
    }
    assert!(likeness(&[]).is_empty());
}

#[test]
fn a_damaged_or_newer_file_is_refused_with_its_cause() {
    let bytes = gallery()[0].1.to_bytes();
    let changed = |path: &str, value: Value| {
        let mut file: Value = serde_json::from_slice(&bytes).unwrap();
        *file.pointer_mut(path).unwrap() = value;
        Style::read(file.to_string().as_bytes())
    };
    assert_eq!(changed("/qishe_style", json!(3)), Err(BadStyle::Newer(3)));
    for (path, value) in [
        ("/qishe_style", json!(0)),
        ("/game", json!("othello")),
        ("/card/name", json!("two\nlines")),
        ("/card/openings/0/moves/0", json!("a0a9")),
        ("/card/traits/0/own", json!(7)),
        ("/tastes/0/weights", json!([1])),
        ("/tastes/1/weights/0", json!(1e30)),
        ("/book/doubt", json!(0)),
        ("/book/moves/0/2", json!(-1)),
    ] {
        assert!(matches!(changed(path, value), Err(BadStyle::NotAStyle(_))), "{path}");
    }
    for bytes in [&bytes[..bytes.len() / 2], b"", b"[]", &vec![b' '; Style::MOST_BYTES + 1]] {
        assert!(matches!(Style::read(bytes), Err(BadStyle::NotAStyle(_))));
    }
}
