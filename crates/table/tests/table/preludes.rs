//! Games that are taken up from a record.

use qishe_rules::{GameKind, Reason, Variant};
use qishe_table::{
    Annotations, Ending, Event, Handicap, Opening, Phase, SystemCommand, Table, Terms, TimeControl,
};

use crate::scene::{Scene, terms, timed};

/// The game at `table`, by way of nothing but what its record would hold.
fn taken_up(table: &Table) -> Scene {
    let tags = [table.opening_tags(), table.clock_tags()].concat();
    let tag = |name: &str| tags.iter().find(|(it, _)| *it == name).map(|(_, text)| text.as_str());
    let Terms { variant, time, .. } = *table.terms();
    let bare = Terms::new(variant, Some(table.start()), Opening::Free, time).unwrap();
    let moves: Vec<_> = table.moves().map(str::to_owned).collect();
    let scene = Scene::new(bare.after(&moves, &Annotations::read(tag)).unwrap());
    let stored: Vec<Event> = serde_json::from_value(serde_json::json!(scene.log)).unwrap();
    assert_eq!(Table::replay(&stored).as_ref(), Some(&scene.table));
    scene
}

#[test]
fn a_game_saved_at_any_turn_is_taken_up_at_that_turn_with_its_clocks() {
    let time = TimeControl { game_seconds: 600, move_seconds: 60, increment_seconds: 2 };
    let renju = Variant::new(GameKind::Gomoku, Some("renju"), None).unwrap();
    let opened = |opening| Terms { variant: renju, opening, ..timed(600, 60, 2) };
    let given = |game, handicap| Terms { time, ..terms(game) }.with_handicap(handicap).unwrap();
    let mut all = [Opening::Swap2, Opening::Taraguchi10, Opening::Soosorv8, Opening::Yamaguchi]
        .map(opened)
        .to_vec();
    all.push(given(GameKind::Xiangqi, Handicap::ThreeMoves));
    all.push(given(GameKind::Othello, Handicap::TwoCorners));
    for (seed, terms) in all.iter().cycle().take(18).enumerate() {
        let (mut random, mut scene) =
            (fastrand::Rng::with_seed(seed as u64), Scene::new(terms.clone()));
        let turns = if terms.variant == Variant::Othello { 70 } else { 20 };
        for _ in 0..turns {
            let (was, is) = (&scene.table, taken_up(&scene.table).table);
            assert_eq!((is.stage(), is.clocks()), (was.stage(), was.clocks()));
            assert_eq!((is.line(), is.opening_tags()), (was.line(), was.opening_tags()));
            let answers = match was.stage().phase {
                Phase::Choose { .. } => vec!["black".to_owned(), "white".to_owned()],
                Phase::Declare { .. } => vec!["1".to_owned(), "3".to_owned()],
                phase => phase.moves(was.line().unwrap()),
            };
            scene.wait(random.u64(..5_000));
            scene.play(&random.choice(answers).unwrap());
            if scene.ending().is_some() {
                break;
            }
        }
    }
}

#[test]
fn earlier_moves_count_toward_a_repetition_and_can_be_taken_back() {
    let mut saved = Scene::new(terms(GameKind::Xiangqi));
    saved.play("b0c2 b9c7 c2b0 c7b9 b0c2 b9c7 c2b0");
    let mut repeated = taken_up(&saved.table);
    repeated.play("c7b9");
    assert_eq!(repeated.ending(), Some(Ending::Draw { reason: Reason::Repetition }));

    let mut retracted = taken_up(&saved.table);
    retracted.agree(0, "takeback");
    assert_eq!(retracted.table.plies(), 6);
}

#[test]
fn nobody_has_come_to_a_game_by_its_earlier_moves() {
    let mut saved = Scene::new(timed(10, 0, 0));
    saved.play("h8 h9 h10");
    let mut scene = taken_up(&saved.table);
    scene.wait(20_000);
    scene.happen(SystemCommand::Tick);
    assert_eq!(scene.ending(), Some(Ending::Aborted));
}

#[test]
fn moves_that_leave_their_records_opening_go_on_freely() {
    let notes = Annotations::read(|name| (name == "OpeningRule").then_some("Centre"));
    let after =
        |mv: &str| terms(GameKind::Gomoku).after(&[mv.to_owned()], &notes).map(|it| it.opening);
    assert_eq!(
        [after("h8"), after("a1"), after("z9")],
        [Some(Opening::Centre), Some(Opening::Free), None]
    );
}
