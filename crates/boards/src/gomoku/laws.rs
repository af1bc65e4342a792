//! The board, held to the rules on random positions.

use qishe_rules::gomoku::{Goal, Move, Position};
use qishe_rules::{Game, Line, Side};

use super::board::Threat;
use super::random_games::after_random_moves;

fn wins(line: &Line<Position>, mv: Move) -> bool {
    let (mut line, mover) =
        (Line::new(line.rule(), line.position().clone()), line.position().turn());
    line.play_unchecked(mv);
    line.outcome().is_some_and(|outcome| outcome.winner == Some(mover))
}

#[test]
fn fives_and_fouls_are_those_of_the_rules() {
    let (mut fives, mut fouls) = (0, 0);
    after_random_moves(40, |line, board| {
        for point in line.position().points().filter(|&it| line.position().stone_at(it).is_none()) {
            let is_five = board.threat(board.turn(), point.into()) == Threat::Five;
            assert_eq!(is_five, wins(line, Move::Place(point)), "{point} in {}", line.position());
            let is_foul = board.is_foul(Side::First, point.into());
            let by_rule = board.goal() == Goal::Renju && line.position().foul(point).is_some();
            assert_eq!(is_foul, by_rule, "{point} in {}", line.position());
            (fives, fouls) = (fives + u32::from(is_five), fouls + u32::from(is_foul));
        }
    });
    assert!(fives > 100 && fouls > 100, "{fives} fives, {fouls} fouls");
}

#[test]
fn a_move_that_is_no_block_or_defence_leaves_the_threat() {
    let mut threats = 0;
    after_random_moves(40, |line, board| {
        let side = board.turn();
        let (threat, answers) = match board.find(!side, Threat::Unstoppable) {
            _ if board.has(side, Threat::Five) => return,
            _ if board.has(!side, Threat::Five) => {
                (Threat::Five, board.blocks().into_iter().collect())
            }
            Some(danger) => (Threat::Unstoppable, board.defences(danger)),
            None => return,
        };
        threats += 1;
        for cell in board.vacant_cells().cells() {
            if board.is_foul(side, cell) {
                continue;
            }
            board.make(cell);
            let left = board.find(!side, threat);
            if threat == Threat::Five || !answers.contains(cell) {
                assert_eq!(
                    left.is_none(),
                    answers.contains(cell),
                    "{cell:?} in {}",
                    line.position()
                );
            }
            board.unmake();
        }
    });
    assert!(threats > 500, "{threats} threats");
}

#[test]
fn a_four_leaves_a_five_and_an_unstoppable_one_no_block() {
    after_random_moves(40, |line, board| {
        let side = board.turn();
        if board.has(side, Threat::Five) {
            return;
        }
        for cell in board.vacant_cells().cells() {
            let threat = board.threat(side, cell);
            if !board.is_foul(side, cell) {
                board.make(cell);
                assert_eq!(
                    board.has(side, Threat::Five),
                    threat != Threat::None,
                    "{}",
                    line.position()
                );
                assert!(
                    threat != Threat::Unstoppable || board.blocks().is_empty(),
                    "{}",
                    line.position()
                );
                board.unmake();
            }
        }
    });
}
