//! The ways in which a game ends.

use qishe_rules::gomoku::Fouls;
use qishe_rules::{GameKind, Reason, Variant};
use qishe_table::{Ending, MOST_EVENTS, MOST_PLIES, Seat, SystemCommand, Table, TableCode, Terms};

use crate::scene::{COMPUTER, Scene, terms, timed, win};

#[test]
fn a_game_can_be_aborted_until_both_have_moved() {
    let mut scene = Scene::gomoku("h8");
    scene.plain(0, "abort").unwrap();
    assert_eq!(scene.ending(), Some(Ending::Aborted));
    assert_eq!(scene.plain(0, "abort"), Err(TableCode::GameOver));
    assert_eq!(Scene::gomoku("h8 h9").plain(0, "abort"), Err(TableCode::TooLateToAbort));
}

#[test]
fn only_its_opener_stops_a_game_between_computers() {
    let mut scene = Scene::seated(terms(GameKind::Gomoku), [COMPUTER, COMPUTER]);
    scene.play("h8 h9");
    assert_eq!(scene.plain(1, "abort"), Err(TableCode::NotYourSeat));
    assert_eq!(scene.plain(0, "abort"), Ok(()));
}

#[test]
fn under_the_capture_rule_only_two_computers_draw_for_want_of_a_capture() {
    let variant = Variant::new(GameKind::Xiangqi, Some("capture"), None).unwrap();
    let terms = Terms { variant, ..terms(GameKind::Xiangqi) };
    let mut people = Scene::new(terms.clone());
    let mut computers = Scene::seated(terms, [COMPUTER, COMPUTER]);
    for _ in 0..30 {
        assert_eq!(computers.ending(), None);
        people.play("b0c2 b9c7 c2b0 c7b9");
        computers.play("b0c2 b9c7 c2b0 c7b9");
    }
    assert_eq!(people.ending(), None);
    assert_eq!(computers.ending(), Some(Ending::Draw { reason: Reason::NoCapture }));
}

#[test]
fn absence_is_claimed_after_two_minutes_never_in_a_pause_or_under_shelter() {
    let mut scene = Scene::gomoku("h8 h9");
    scene.now.away_ms[Seat::ONE] = Some(119_999);
    assert_eq!(scene.about(0, "claim", "absence"), Err(TableCode::TooEarly));
    scene.now.away_ms[Seat::ONE] = Some(120_000);
    scene.agree(0, "pause");
    assert_eq!(scene.about(0, "claim", "absence"), Err(TableCode::Paused));
    scene.plain(0, "resume").unwrap();
    scene.now.grace_ms = 1;
    assert_eq!(scene.about(0, "claim", "absence"), Err(TableCode::TooEarly));
    scene.now.grace_ms = 0;
    scene.about(0, "claim", "absence").unwrap();
    assert_eq!(scene.ending(), win(Seat::ZERO, Reason::Abandonment));
}

#[test]
fn a_foul_must_be_claimed_before_playing_on() {
    let after = |moves| {
        let variant = Variant::new(GameKind::Gomoku, Some("renju"), Some(Fouls::Claim)).unwrap();
        let mut scene = Scene::new(Terms { variant, ..terms(GameKind::Gomoku) });
        scene.play("f8 a1 g8 a2 h6 a3 h7 o1 h8");
        scene.play(moves);
        scene
    };
    let mut scene = after("");
    assert_eq!(scene.about(0, "claim", "foul"), Err(TableCode::NotYourTurn));
    scene.about(1, "claim", "foul").unwrap();
    assert_eq!(scene.ending(), win(Seat::ONE, Reason::DoubleThree));
    assert_eq!(after("o3 m13").about(1, "claim", "foul"), Err(TableCode::NoFoul));
}

#[test]
fn a_rated_game_has_no_takebacks_and_counts_only_if_both_came_to_it() {
    for (moves, counts) in [("h8", false), ("h8 h9", true)] {
        let mut scene = Scene::new(Terms { rated: true, ..timed(10, 0, 0) });
        scene.play(moves);
        assert_eq!(scene.about(0, "offer", "takeback"), Err(TableCode::NoTakebacks));
        scene.wait(20_000);
        scene.happen(SystemCommand::Tick);
        assert_eq!((scene.ending().is_some(), scene.table.moves_ratings()), (true, counts));
    }
}

#[test]
fn closing_a_table_voids_a_running_game_and_leaves_a_result_alone() {
    for (moves, ending) in
        [("h8", Some(Ending::Void)), ("a1 b1 a2 b2 a3 b3 a4 b4 a5", win(Seat::ZERO, Reason::Five))]
    {
        let mut scene = Scene::gomoku(moves);
        scene.happen(SystemCommand::Closed);
        assert_eq!(scene.ending(), ending);
    }
}

#[test]
fn a_game_in_which_someone_never_moved_is_aborted_by_a_flag_a_claim_or_a_no_show() {
    for moves in ["", "h8"] {
        let mut scenes = [(); 3].map(|()| Scene::new(timed(10, 0, 0)));
        scenes.iter_mut().for_each(|scene| scene.play(moves));
        let [flagged, claimed, unseen] = &mut scenes;
        flagged.wait(20_000);
        flagged.happen(SystemCommand::Tick);
        claimed.now.away_ms[Seat::ONE] = Some(120_000);
        claimed.about(0, "claim", "absence").unwrap();
        unseen.happen(SystemCommand::NoShow);
        assert_eq!(scenes.map(|scene| scene.ending()), [Some(Ending::Aborted); 3]);
    }
    let mut begun = Scene::gomoku("h8 h9");
    begun.happen(SystemCommand::NoShow);
    assert_eq!(begun.ending(), None);
}

#[test]
fn a_game_that_no_rule_ends_is_drawn_at_the_limit() {
    let variant = Variant::new(GameKind::Xiangqi, Some("capture"), None).unwrap();
    let mut scene = Scene::new(Terms { variant, ..terms(GameKind::Xiangqi) });
    (0..MOST_PLIES / 4).for_each(|_| scene.play("b0c2 b9c7 c2b0 c7b9"));
    assert_eq!(scene.ending(), Some(Ending::Draw { reason: Reason::MoveLimit }));
}

#[test]
fn endless_takebacks_void_the_game() {
    let mut scene = Scene::gomoku("");
    while scene.try_play("h8").is_ok() && scene.about(0, "offer", "takeback").is_ok() {
        let _ = scene.about(1, "accept", "takeback");
        assert!(scene.table.seq() <= MOST_EVENTS + 5);
    }
    assert_eq!(scene.ending(), Some(Ending::Void));
    assert_eq!(Table::replay(&scene.log), Some(scene.table));
}
