//! Taking seats and starting.

use qishe_rules::GameKind;
use qishe_table::{BySeat, Ending, Opened, Seat, Status, SystemCommand, TableCode};
use serde_json::json;

use crate::scene::{COMPUTER, Scene, person, terms, timed, user};

#[test]
fn a_table_with_an_open_seat_starts_when_both_are_ready() {
    let mut scene = Scene::seated(terms(GameKind::Xiangqi), [None, person(0)]);
    scene.plain(0, "ready").unwrap();
    assert_eq!(scene.plain(0, "sit"), Err(TableCode::AlreadySeated));
    assert_eq!(scene.send(1, json!({"type": "sit", "seat": 1})), Err(TableCode::SeatTaken));
    scene.plain(1, "sit").unwrap();
    assert_eq!(scene.table.person(Seat::ZERO), Some(user(1)));
    assert_eq!(scene.try_play("h2e2"), Err(TableCode::NotStarted));
    assert_eq!(scene.plain(2, "sit"), Err(TableCode::SeatTaken));
    scene.plain(1, "ready").unwrap();
    assert_eq!(scene.table.status(), Status::Playing);
    assert_eq!(scene.plain(1, "stand"), Err(TableCode::AlreadyStarted));
}

#[test]
fn readiness_leaves_with_the_person() {
    let mut scene = Scene::seated(terms(GameKind::Othello), [person(0), None]);
    for command in ["sit", "ready", "stand"] {
        scene.plain(1, command).unwrap();
    }
    scene.plain(2, "sit").unwrap();
    scene.plain(0, "ready").unwrap();
    assert_eq!(scene.table.status(), Status::Waiting);
}

#[test]
fn a_computer_is_always_ready() {
    let mut scene = Scene::seated(terms(GameKind::Othello), [None, COMPUTER]);
    scene.plain(1, "sit").unwrap();
    scene.plain(1, "ready").unwrap();
    assert_eq!(scene.table.status(), Status::Playing);
}

#[test]
fn a_watcher_can_do_nothing() {
    let mut scene = Scene::gomoku("h8");
    scene.about(0, "offer", "draw").unwrap();
    let before = scene.table.clone();
    for kind in [
        "stand", "ready", "move", "choose", "resign", "abort", "offer", "accept", "decline",
        "resume",
    ] {
        let command =
            json!({"type": kind, "move": "h9", "choice": "black", "what": "draw", "step": 1});
        assert_eq!(scene.send(2, command), Err(TableCode::NotYourSeat), "{kind}");
    }
    assert_eq!(scene.about(2, "claim", "absence"), Err(TableCode::NotYourSeat));
    assert_eq!(scene.send(0, json!({"type": "resign", "seat": 1})), Err(TableCode::NotYourSeat));
    assert_eq!(scene.table, before);
}

#[test]
fn a_challenge_is_taken_up_or_declined_only_by_the_one_invited() {
    let challenge = || {
        let (terms, holders) = (terms(GameKind::Othello), BySeat([person(0), None]));
        Scene::opened(Opened { by: user(0), terms, holders, invited: Some(user(1)) })
    };
    assert_eq!(challenge().plain(2, "sit"), Err(TableCode::SeatReserved));
    assert_eq!(challenge().plain(2, "abort"), Err(TableCode::NotYourSeat));
    assert_eq!(challenge().plain(1, "sit"), Ok(()));
    assert_eq!(challenge().plain(1, "abort"), Ok(()));
}

#[test]
fn a_deserted_seat_is_freed_unless_it_is_the_openers_and_the_last_to_leave_closes_the_table() {
    let mut scene = Scene::seated(terms(GameKind::Othello), [person(0), None]);
    scene.plain(1, "sit").unwrap();
    Seat::BOTH.into_iter().for_each(|seat| scene.happen(SystemCommand::Deserted(seat)));
    assert_eq!(scene.table.persons().collect::<Vec<_>>(), [user(0)]);
    scene.plain(0, "stand").unwrap();
    assert_eq!(scene.ending(), Some(Ending::Aborted));
}

#[test]
fn a_clock_never_starts_on_the_word_of_someone_who_has_since_gone() {
    let mut scene = Scene::seated(timed(60, 0, 0), [person(0), None]);
    scene.plain(0, "ready").unwrap();
    scene.now.is_gone[Seat::ZERO] = true;
    ["sit", "ready"].iter().for_each(|command| scene.plain(1, command).unwrap());
    scene.happen(SystemCommand::Watched);
    assert_eq!(scene.table.status(), Status::Waiting);
    scene.now.is_gone[Seat::ZERO] = false;
    scene.happen(SystemCommand::Watched);
    assert_eq!(scene.table.status(), Status::Playing);
}

#[test]
fn a_table_opened_for_others_stays_open_when_they_leave() {
    let mut scene = Scene::seated(terms(GameKind::Othello), [None, None]);
    ["sit", "stand"].iter().for_each(|command| scene.plain(1, command).unwrap());
    assert_eq!(scene.table.status(), Status::Waiting);
}

#[test]
fn a_block_parts_two_people_before_a_game_and_after_it_but_never_during_it() {
    for (blocker, blocked) in [(0, 1), (1, 0)] {
        let block = SystemCommand::Blocked(user(blocker), user(blocked));
        let mut waiting = Scene::seated(terms(GameKind::Gomoku), [person(0), None]);
        waiting.plain(1, "sit").unwrap();
        waiting.happen(SystemCommand::Blocked(user(blocker), user(2)));
        assert_eq!(waiting.table.persons().count(), 2);
        waiting.happen(block);
        assert_eq!(waiting.table.persons().collect::<Vec<_>>(), [user(0)]);

        let (terms, holders) = (terms(GameKind::Gomoku), BySeat([person(0), None]));
        let mut challenge =
            Scene::opened(Opened { by: user(0), terms, holders, invited: Some(user(1)) });
        challenge.happen(block);
        assert_eq!(challenge.ending(), Some(Ending::Aborted));

        let mut game = Scene::gomoku("h8 h9");
        game.happen(block);
        game.plain(0, "resign").unwrap();
        game.about(1, "offer", "rematch").unwrap();
        game.happen(block);
        assert_eq!(game.table.offer(), None);
    }
}

#[test]
fn no_amount_of_sitting_down_and_standing_up_shortens_the_game() {
    let mut scene = Scene::seated(terms(GameKind::Gomoku), [person(0), None]);
    for _ in 0..qishe_table::MOST_EVENTS {
        ["sit", "stand"].iter().for_each(|command| scene.plain(2, command).unwrap());
    }
    [(1, "sit"), (1, "ready"), (0, "ready")]
        .iter()
        .for_each(|&(who, it)| scene.plain(who, it).unwrap());
    scene.play("h8 h9");
    assert_eq!(scene.table.status(), Status::Playing);
}
