//! Weighing the fifth moves that Black could offer in a renju opening.

use qishe_engine::Score;
use qishe_rules::gomoku::{Move, Position};
use qishe_rules::{Game, Line, Side};

use crate::means::Means;
use crate::opponent::Opponent;

/// No opening has more than twelve offers, and the fewer moves are weighed, the deeper each is.
const WEIGHED: usize = 12;

/// Black's scores after its best fifth moves, best first, counting symmetric moves once. If the
/// fourth move is still to come, White is taken to play its best.
pub(crate) fn weigh(line: &Line<Position>, means: Means<'_>) -> Vec<Score> {
    let mut line = line.clone();
    if line.position().turn() == Side::Second {
        let fourths = Opponent::new(&line, 0, means).weigh(&line.legal_moves(), 1);
        line.play_unchecked(fourths.first().map_or(Move::Pass, |best| best.mv));
    }
    let is_first_of_its_kind = |mv: &Move| match *mv {
        Move::Place(point) => line.position().twins(point).iter().all(|&twin| point < twin),
        Move::Pass => false,
    };
    let distinct: Vec<Move> = line.legal_moves().into_iter().filter(is_first_of_its_kind).collect();
    let fifths = Opponent::new(&line, 0, means).weigh(&distinct, WEIGHED);
    fifths.iter().map(|fifth| fifth.score).collect()
}
