//! Renju's openings.

use qishe_rules::{GameKind, Illegal, Outcome, Reason, Side, Variant};
use qishe_table::{Opening, Phase, Seat, Table, TableCode, Terms};
use serde_json::json;

use crate::scene::{Scene, timed, win};

/// Ten points of which no two are alike after h8 h9 i9 j8.
const TEN: &str = "a1 a2 a3 a4 a5 a6 a7 a8 a9 a10";

/// The seat that acts, and what it says.
type Turn = (u8, String);

/// Every branch, with the seat that has Black at its end. `?` is a chance to swap.
fn branches() -> Vec<(Opening, Vec<Turn>, u8)> {
    let ten: String = TEN.split(' ').map(|point| format!("b:{point} ")).collect();
    let taraguchi = "b:h8 w:? w:h9 b:? b:i9 w:? w:j8";
    let three = "b:h8 b:h9 b:i9";
    let procedures = [
        (Opening::Taraguchi10, format!("{taraguchi} b:? b:l12 w:? w:a1")),
        (Opening::Taraguchi10, format!("{taraguchi} b:offer_ten {ten} w:a7 w:a1")),
        (Opening::Soosorv8, format!("{three} w:? w:o15 w:3 b:? b:a1 b:a2 b:a3 w:a2 w:a1")),
        (Opening::Soosorv8, format!("{three} w:? w:o15 w:1 b:? b:a2 w:a1")),
        (Opening::Yamaguchi, format!("{three} b:3 w:? w:o15 b:a1 b:a2 b:a3 w:a3 w:a1")),
        (Opening::Yamaguchi, format!("{three} b:1 w:? w:o15 b:a2 w:a1")),
        (Opening::Rif, format!("{three} w:? w:o15 b:a1 b:a2 w:a2 w:a1")),
    ];
    let mut branches = Vec::new();
    for (opening, procedure) in procedures {
        for mut swaps in 0..1 << procedure.matches('?').count() {
            let (mut black, mut turns) = (0, Vec::new());
            for (colour, word) in procedure.split_whitespace().filter_map(|it| it.split_once(':')) {
                let seat = if colour == "b" { black } else { 1 - black };
                let mut word = word;
                if word == "?" {
                    black ^= swaps & 1;
                    swaps >>= 1;
                    word = if seat == black { "black" } else { "white" };
                }
                turns.push((seat, word.to_owned()));
            }
            branches.push((opening, turns, black));
        }
    }
    branches
}

fn after(opening: Opening, words: &str) -> Scene {
    let variant = Variant::new(GameKind::Gomoku, Some("renju"), None).unwrap();
    let mut scene = Scene::new(Terms { variant, opening, ..timed(600, 0, 0) });
    scene.play(words);
    scene
}

#[test]
fn every_branch_asks_the_right_seat_and_charges_its_clock() {
    assert_eq!(branches().len(), 32 + 8 + 4 + 4 + 2 + 2 + 2);
    for (opening, turns, black) in branches() {
        let (mut scene, mut clocks) = (after(opening, ""), [600_000; 2]);
        for (seat, word) in &turns {
            let command = scene.command_for(word);
            assert_eq!(scene.send(1 - seat, command.clone()), Err(TableCode::NotYourTurn));
            scene.wait(1_000);
            scene.send(*seat, command).unwrap();
            clocks[usize::from(*seat)] -= 1_000;
        }
        let (stage, black) = (scene.table.stage(), Seat::try_from(black).unwrap());
        assert_eq!((stage.phase, stage.first, stage.to_act), (Phase::Play, Some(black), black));
        assert_eq!((scene.table.clocks().game_ms.0, scene.table.moves().count()), (clocks, 6));

        scene.play("c14 e2 d14 g2 e14 i2 f14 k2 g14");
        assert_eq!(scene.ending(), win(black, Reason::Five));
        assert_eq!(scene.table.outcome(), Some(Outcome::win(Side::First, Reason::Five)));
        assert_eq!(Table::replay(&scene.log), Some(scene.table));
    }
}

#[test]
fn every_turn_of_every_branch_counts_once_and_can_be_taken_back() {
    for (opening, turns, _) in branches() {
        let mut scene = after(opening, "");
        for (seat, word) in turns {
            let (before, command) =
                ((scene.table.stage(), scene.moves()), scene.command_for(&word));
            scene.send(seat, command.clone()).unwrap();
            let seq = scene.table.seq();
            scene.send(seat, command.clone()).unwrap();
            assert_eq!(scene.table.seq(), seq);

            scene.agree(seat, "takeback");
            assert_eq!((scene.table.stage(), scene.moves()), before);
            assert_eq!(scene.send(seat, command), Err(TableCode::StaleStep));
            scene.play(&word);
        }
    }
}

#[test]
fn the_first_stones_keep_to_their_central_squares() {
    for (opening, before, inside, outside) in [
        (Opening::Taraguchi10, "", "h8", "h9"),
        (Opening::Taraguchi10, "h8 white", "i9", "j8"),
        (Opening::Taraguchi10, "h8 white h9 black", "f6", "e8"),
        (Opening::Taraguchi10, "h8 white h9 black i9 white", "k11", "l8"),
        (Opening::Taraguchi10, "h8 white h9 black i9 white j8 black", "d4", "h3"),
        (Opening::Soosorv8, "h8 h9", "j10", "h11"),
        (Opening::Yamaguchi, "h8", "g7", "f8"),
        (Opening::Rif, "", "h8", "g8"),
    ] {
        let mut scene = after(opening, before);
        assert_eq!(scene.objection(outside), Some(Illegal::OutsideOpening));
        assert_eq!(scene.objection("pass"), Some(Illegal::CannotPass));
        scene.play(inside);
    }
}

#[test]
fn an_offer_is_an_empty_point_unlike_the_others() {
    let mut scene = after(Opening::Rif, "h8 h9 h10 white h7 g9");
    assert_eq!(scene.objection("i9"), Some(Illegal::SymmetricOffer));
    assert_eq!(scene.objection("g9"), Some(Illegal::AlreadyOffered));
    assert_eq!(scene.objection("h7"), Some(Illegal::Occupied));
    assert_eq!(scene.objection("pass"), Some(Illegal::CannotPass));
    scene.play("i8");
    assert_eq!(scene.moves(), "h8 h9 h10 h7");
    assert_eq!(scene.objection("i9"), Some(Illegal::NotOffered));
    assert_eq!(scene.table.stage().phase.moves(scene.table.line().unwrap()), ["g9", "i8"]);
}

#[test]
fn offers_are_alike_about_an_axis_that_misses_the_centre() {
    let scene = after(Opening::Rif, "h8 h9 i8 white i9 g7");
    assert_eq!(scene.objection("j7"), Some(Illegal::SymmetricOffer));
    assert_eq!(scene.objection("i7"), None);
}

#[test]
fn the_number_named_lies_in_the_openings_range() {
    for (opening, before, most) in
        [(Opening::Soosorv8, "h8 h9 i9 white j8", 8), (Opening::Yamaguchi, "h8 h9 i9", 12)]
    {
        let mut scene = after(opening, before);
        assert_eq!(scene.try_play("0"), Err(TableCode::BadCount));
        assert_eq!(scene.try_play(&(most + 1).to_string()), Err(TableCode::BadCount));
        assert_eq!(scene.try_play("a1"), Err(TableCode::WrongPhase));
        assert_eq!(scene.try_play("black"), Err(TableCode::WrongPhase));
        scene.play(&most.to_string());
        assert_eq!(scene.table.stage().fifths, Some(most));
        assert_eq!(scene.try_play("2"), Err(TableCode::WrongPhase));
        assert_eq!(scene.try_play("offer_ten"), Err(TableCode::WrongPhase));
    }
}

#[test]
fn a_game_that_ends_in_its_opening_has_the_colours_of_that_moment() {
    let mut scene = after(Opening::Taraguchi10, "h8 black");
    scene.send(0, json!({"type": "resign"})).unwrap();
    assert_eq!(scene.table.outcome(), Some(Outcome::win(Side::First, Reason::Resignation)));
}

#[test]
fn the_records_tags_keep_every_choice() {
    let scene = after(Opening::Soosorv8, "h8 h9 i9 black j8 2 white a1 a2 a2");
    let swaps = "second player takes black after move 3; second player takes white after move 4";
    let tags = [
        ("OpeningRule", "Soosorv-8"),
        ("Swap", swaps),
        ("FifthCount", "2"),
        ("Alternatives", "a1 a2"),
    ];
    assert_eq!(scene.table.opening_tags(), tags.map(|(name, value)| (name, value.to_owned())));
    assert_eq!(after(Opening::Free, "h8").table.opening_tags(), []);
}
