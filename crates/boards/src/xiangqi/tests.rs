//! The board agrees with the rules.

use std::collections::HashSet;

use qishe_rules::Game;
use qishe_rules::xiangqi::{Move, Piece, Position, Rule, Square};

use super::{Board, Man, Point, Slot, Step};
use crate::xiangqi::random_games::positions;

#[test]
fn the_legal_moves_checks_and_keys_are_those_of_the_rules() {
    for position in positions(60) {
        let board = Board::of(&position).unwrap();
        let legal: HashSet<Move> = position.legal_moves(Rule::Wxf).into_iter().collect();
        let listed: HashSet<Move> = board.legal_moves().iter().map(|step| step.to_move()).collect();
        assert_eq!(listed, legal, "{position}");
        assert_eq!(board.count_legal_moves() as usize, legal.len(), "{position}");
        board.for_each_move(!0, |step| {
            assert_eq!(board.is_safe(step), legal.contains(&step.to_move()), "{position}");
        });
        for mv in legal {
            let (mut after, step) = (position.clone(), Step::of(mv));
            after.play_unchecked(mv);
            let (made, fresh) = (board.after(step), Board::of(&after).unwrap());
            assert_eq!([board.gives_check(step), made.in_check()], [after.is_check(); 2]);
            assert_eq!([made.key(), board.key_after(step)], [fresh.key(); 2]);
            assert_eq!(made.counted_plies(), fresh.counted_plies());
        }
    }
}

#[test]
fn the_count_toward_a_draw_is_that_of_the_rules_however_often_either_side_checks() {
    let (mut rng, mut uncounted) = (fastrand::Rng::with_seed(3), 0);
    for mut position in positions(40).step_by(60) {
        let mut board = Board::of(&position).unwrap();
        for _ in 0..200 {
            let steps = board.legal_moves();
            let is_quiet = |step: &Step| !board.is_capture(*step);
            let (quiet, wants_check) = (steps.iter().copied().filter(is_quiet), rng.u8(..4) > 0);
            let mut wanted: Vec<Step> =
                quiet.filter(|&it| board.gives_check(it) == wants_check).collect();
            if wanted.is_empty() {
                wanted.extend(steps.iter().copied().filter(|it| is_quiet(it) || rng.u8(..20) == 0));
            }
            let Some(step) = rng.choice(wanted) else { break };
            let resumed = Board::of(&position).unwrap().after(step);
            position.play_unchecked(step.to_move());
            board = board.after(step);
            let counts = [&board, &resumed].map(|it| u32::from(it.counted_plies()));
            assert_eq!(counts, [position.counted_plies().min(255); 2], "{position}");
            uncounted += usize::from(position.counted_plies() < position.quiet_plies());
        }
    }
    assert!(uncounted > 1_000, "only {uncounted} positions came after an eleventh check");
}

#[test]
fn a_move_from_any_other_position_is_told_from_a_real_one() {
    for position in positions(4).step_by(25) {
        let board = Board::of(&position).unwrap();
        let steps = (0..Step::ROOM as u16).filter_map(Step::unpack);
        let accepted: HashSet<Move> =
            steps.filter(|&step| board.can_make(board.turn(), step)).map(Step::to_move).collect();
        assert_eq!(accepted, position.legal_moves(Rule::Capture).into_iter().collect());
    }
}

#[test]
fn an_exchange_counts_the_screens_and_legs_that_it_clears() {
    let gain = |text: &str, mv: &str| {
        let board = Board::of(&Position::read(text, Rule::Wxf).unwrap()).unwrap();
        let step = Step::of(mv.parse().unwrap());
        (-1_000..1_000).rfind(|&gain| board.gains_at_least(step, gain)).unwrap()
    };
    // The cannon guards the horse over the pawn, but not over the very chariot that takes it.
    assert_eq!(gain("3k5/9/c8/p8/n8/9/R8/9/9/4K4 w", "a3a5"), 400 - 900);
    assert_eq!(gain("3k5/9/9/9/n8/9/R8/c8/9/4K4 w", "a3a5"), 400);
    // The horse guards the cannon unless its leg is blocked, and may itself be taken.
    assert_eq!(gain("5k3/9/9/9/1np6/3c5/9/9/3R5/4K4 w", "d1d4"), 400);
    assert_eq!(gain("5k3/9/9/9/1n7/3c5/9/9/3R5/4K4 w", "d1d4"), 400 - 900);
    assert_eq!(gain("5k3/9/9/9/1n7/3c5/9/9/3R5/3RK4 w", "d1d4"), 400 - 900 + 400);
}

#[test]
fn slots_mirror_and_turn_as_their_squares_do() {
    for (square, piece) in positions(4).flat_map(|position| position.pieces().collect::<Vec<_>>()) {
        let slot = |side, file, rank| {
            let man = Man::of(Piece { side, ..piece });
            Slot::new(man, Point::of(Square::new(file, rank).unwrap()))
        };
        let (file, rank) = (square.file(), square.rank());
        let own = slot(piece.side, file, rank);
        assert_eq!((own.side(), own.role()), (piece.side, piece.role));
        assert_eq!(own.mirrored(), slot(piece.side, 8 - file, rank));
        assert_eq!(own.turned(), slot(!piece.side, file, 9 - rank));
    }
}
