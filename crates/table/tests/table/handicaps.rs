//! Handicaps.

use qishe_rules::{AnyLine, GameKind, Illegal, Side};
use qishe_table::{BadTerms, Handicap, Phase, Seat, Table, TableCode, Terms};

use crate::scene::{Scene, person, terms};

fn scene(game: GameKind, handicap: Handicap) -> Scene {
    Scene::new(terms(game).with_handicap(handicap).unwrap())
}

#[test]
fn red_gives_pieces_from_the_left_and_moves_first() {
    let usual =
        Scene::new(terms(GameKind::Xiangqi)).table.line().unwrap().view().board.start.to_map();
    for (handicap, gone) in [
        (Handicap::Horse, &["b0"][..]),
        (Handicap::TwoHorses, &["b0", "h0"]),
        (Handicap::Chariot, &["a0"]),
    ] {
        let table = scene(GameKind::Xiangqi, handicap).table;
        let mut left = usual.clone();
        left.retain(|square, _| !gone.contains(&square.as_str()));
        assert_eq!(table.line().unwrap().view().board.start.to_map(), left);
        assert_eq!((handicap.giver(), table.stage().to_act), (Seat::ZERO, Seat::ZERO));
    }
}

#[test]
fn white_gives_corners_and_moves_first() {
    use Handicap::{FourCorners, OneCorner, ThreeCorners, TwoCorners};
    for (count, handicap) in (1..).zip([OneCorner, TwoCorners, ThreeCorners, FourCorners]) {
        let table = scene(GameKind::Othello, handicap).table;
        let discs = table.line().unwrap().view().board.start.to_map();
        assert_eq!(discs.len(), 4 + count);
        assert!(["a1", "h8", "h1", "a8"][..count].iter().all(|&corner| discs[corner] == 'X'));
        assert_eq!(table.side(handicap.giver()), Side::Second);
        assert_eq!(table.stage().to_act, handicap.giver());
    }
}

#[test]
fn red_makes_the_moves_given_and_the_line_still_replays() {
    for (handicap, given) in [
        (Handicap::FirstMove, "h2e2"),
        (Handicap::TwoMoves, "h2e2 h0g2"),
        (Handicap::ThreeMoves, "h2e2 h0g2 i0h0"),
    ] {
        let mut scene = scene(GameKind::Xiangqi, handicap);
        for mv in given.split(' ') {
            let (before, command) = (scene.table.line().unwrap().clone(), scene.command_for(mv));
            assert_eq!(scene.send(1, command.clone()), Err(TableCode::NotYourTurn));
            scene.send(0, command.clone()).unwrap();
            scene.send(0, command).unwrap();
            scene.agree(0, "takeback");
            assert_eq!(scene.table.line().unwrap(), &before);
            scene.play(mv);
        }
        assert_eq!(
            (scene.table.stage().phase, scene.table.stage().to_act),
            (Phase::Play, Seat::ONE)
        );
        scene.play("h9g7 e2e6");

        let table = &scene.table;
        let all: Vec<_> = table.free_moves().map(|(mv, _)| mv).chain(table.moves()).collect();
        assert_eq!(all.join(" "), format!("{given} h9g7 e2e6"));
        let mut judged = AnyLine::new(table.terms().variant, Some(table.start())).unwrap();
        assert!(table.moves().all(|mv| judged.try_play(mv).is_ok()));
        assert_eq!(Ok(&judged), table.line());
        assert_eq!(Table::replay(&scene.log).as_ref(), Some(table));
    }
}

#[test]
fn moves_given_take_nothing_stay_at_home_and_use_different_pieces() {
    let mut scene = scene(GameKind::Xiangqi, Handicap::ThreeMoves);
    for (mv, next) in [("h2h4", "h4e4"), ("c3c4", "h4e4")] {
        scene.play(mv);
        assert_eq!(scene.objection("b2b9"), Some(Illegal::FreeMoveCaptures));
        assert_eq!(scene.objection("b2b5"), Some(Illegal::FreeMoveCrosses));
        assert_eq!(scene.objection(next), Some(Illegal::FreeMoveRepeats));
    }
    let tags = [("Handicap", "black gives three moves"), ("FreeMoves", "h2h4 c3c4")];
    assert_eq!(scene.table.opening_tags(), tags.map(|(name, value)| (name, value.to_owned())));
}

#[test]
fn every_move_that_is_listed_can_be_made() {
    let after = |moves: &str| {
        let mut scene = scene(GameKind::Xiangqi, Handicap::ThreeMoves);
        scene.play(moves);
        scene.table.stage().phase.moves(scene.table.line().unwrap())
    };
    for first in after("") {
        assert!(after(&first).iter().all(|second| !after(&format!("{first} {second}")).is_empty()));
    }
}

#[test]
fn the_giver_gives_again_in_a_rematch_from_the_first_position() {
    let mut scene = scene(GameKind::Xiangqi, Handicap::TwoMoves);
    scene.play("h2e2 h0g2");
    scene.plain(1, "resign").unwrap();
    scene.agree(1, "rematch");
    let next = scene.table.sequel_due().unwrap();
    assert_eq!(next.holders.0, [person(0), person(1)]);
    assert_eq!(next.terms.handicap, Some(Handicap::TwoMoves));
    assert_eq!(next.terms.start, terms(GameKind::Xiangqi).start);
}

#[test]
fn a_handicap_needs_its_own_game_and_the_usual_start() {
    let refusal = terms(GameKind::Gomoku).with_handicap(Handicap::OneCorner).unwrap_err();
    assert_eq!(refusal.to_string(), "that handicap is given in othello");
    let ending = Terms { start: "4k4/9/9/9/9/9/9/9/9/R2K5 w".into(), ..terms(GameKind::Xiangqi) };
    assert!(matches!(ending.with_handicap(Handicap::Horse), Err(BadTerms::HandicapWithPosition)));
}
