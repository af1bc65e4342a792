//! Offers and their answers.

use qishe_rules::{GameKind, Reason};
use qishe_table::{BySeat, Ending, Seat, Status, SystemCommand, TableCode, TableId};
use serde_json::json;

use crate::scene::{COMPUTER, Scene, person, terms};

#[test]
fn a_takeback_returns_to_the_askers_previous_turn() {
    for (asker, left) in [(0, "h8 h9"), (1, "h8")] {
        let mut scene = Scene::gomoku("h8 h9 h10");
        scene.agree(asker, "takeback");
        assert_eq!((scene.moves().as_str(), scene.table.step()), (left, 4));
        assert_eq!(scene.table.stage().to_act.number(), asker);
    }
    assert_eq!(
        Scene::gomoku("h8").about(1, "offer", "takeback"),
        Err(TableCode::NothingToTakeBack)
    );
}

#[test]
fn takeback_offer_lapses_when_the_opponent_moves() {
    let mut scene = Scene::gomoku("h8");
    scene.about(0, "offer", "takeback").unwrap();
    scene.play("h9");
    let late = json!({"type": "accept", "what": "takeback", "step": 1});
    assert_eq!(scene.send(1, late), Err(TableCode::StaleStep));
    assert_eq!(scene.about(1, "accept", "takeback"), Err(TableCode::NoOffer));
}

#[test]
fn only_the_other_seat_answers_and_only_the_offer_that_stands() {
    let mut scene = Scene::gomoku("h8");
    scene.about(0, "offer", "draw").unwrap();
    assert_eq!(scene.about(0, "accept", "draw"), Err(TableCode::NoOffer));
    assert_eq!(scene.about(1, "accept", "void"), Err(TableCode::NoOffer));
    assert_eq!(scene.about(1, "offer", "void"), Err(TableCode::OfferPending));
    scene.about(1, "offer", "draw").unwrap();
    assert_eq!(scene.ending(), Some(Ending::Draw { reason: Reason::Agreement }));
}

#[test]
fn offers_cannot_pester() {
    let mut scene = Scene::gomoku("");
    for mv in ["h8", "h9", "h10"] {
        scene.about(0, "offer", "draw").unwrap();
        scene.about(1, "decline", "draw").unwrap();
        assert_eq!(scene.about(0, "offer", "draw"), Err(TableCode::TooManyOffers));
        scene.play(mv);
    }
    assert_eq!(scene.about(0, "offer", "draw"), Err(TableCode::TooManyOffers));
    scene.agree(1, "void");
    assert_eq!(scene.ending(), Some(Ending::Void));
}

#[test]
fn the_computer_grants_everything_but_a_draw() {
    let mut scene = Scene::seated(terms(GameKind::Gomoku), [person(0), COMPUTER]);
    scene.play("h8 h9");
    scene.about(0, "offer", "draw").unwrap();
    assert_eq!(scene.ending(), None);
    scene.about(0, "offer", "takeback").unwrap();
    scene.about(0, "offer", "pause").unwrap();
    assert_eq!((scene.moves().as_str(), scene.table.status()), ("", Status::Paused));
}

#[test]
fn at_one_screen_the_other_seat_answers_in_place() {
    let mut scene = Scene::seated(terms(GameKind::Gomoku), [person(0), person(0)]);
    scene.play("h8 h9");
    for answer in ["decline", "accept"] {
        scene.about(0, "offer", "takeback").unwrap();
        assert_eq!(scene.table.offer().unwrap().seat, Seat::ONE);
        scene.about(0, answer, "takeback").unwrap();
    }
    assert_eq!(scene.moves(), "h8");
}

#[test]
fn a_rematch_changes_seats_and_a_restart_keeps_them() {
    let mut scene = Scene::gomoku("h8");
    assert_eq!(scene.about(0, "offer", "rematch"), Err(TableCode::NotOver));
    scene.plain(0, "resign").unwrap();
    scene.agree(0, "rematch");
    assert_eq!(scene.table.sequel_due().unwrap().holders, BySeat([person(1), person(0)]));
    scene.happen(SystemCommand::SequelOpened(TableId::from_random([7; 14])));
    assert_eq!(scene.table.sequel_due(), None);
    assert_eq!(scene.about(1, "offer", "rematch"), Err(TableCode::AlreadyStarted));

    let mut scene = Scene::gomoku("h8");
    scene.agree(1, "restart");
    assert_eq!(scene.ending(), Some(Ending::Void));
    assert_eq!(scene.table.sequel_due().unwrap().holders, BySeat([person(0), person(1)]));
}

#[test]
fn asking_for_a_takeback_never_grants_the_opponents() {
    let mut scene = Scene::gomoku("h8 h9");
    scene.about(0, "offer", "takeback").unwrap();
    assert_eq!(scene.about(1, "offer", "takeback"), Err(TableCode::OfferPending));
}

#[test]
fn a_rematch_can_be_asked_for_again_and_lapses_when_its_asker_has_gone() {
    let mut scene = Scene::gomoku("h8");
    scene.plain(0, "resign").unwrap();
    scene.about(0, "offer", "rematch").unwrap();
    scene.about(1, "decline", "rematch").unwrap();
    scene.about(0, "offer", "rematch").unwrap();
    scene.now.is_gone[Seat::ZERO] = true;
    assert_eq!(scene.about(1, "accept", "rematch"), Err(TableCode::NoOffer));
}
