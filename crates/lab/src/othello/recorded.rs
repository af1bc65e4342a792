//! Recorded games, and the labels that their course gives their boards.

use qishe_engine::othello::{Board, DISC, Weights, score_of};
use qishe_rules::othello::{Move, Position};

use super::sample::Sample;

/// Earlier boards recur in thousands of games, and later ones are solved.
const LEARNED_EMPTIES: std::ops::RangeInclusive<u8> = 6..=44;
/// How much of a label is the next board's label, rather than that board's evaluation: TD(λ). The
/// result alone carries every later mistake of both players.
const TD_LAMBDA: f32 = 0.85;

/// The boards of a game, the last included.
pub(super) fn boards_of(game: &[Move]) -> impl Iterator<Item = Board> {
    let start = Board::from(&Position::default());
    let later = game.iter().scan(start, |board, &mv| {
        *board = board.after(mv);
        Some(*board)
    });
    std::iter::once(start).chain(later)
}

/// The boards of a finished `game`, labelled by what `weights` make of those that followed, or
/// with no weights by the result.
pub(super) fn with_hindsight(game: &[Move], weights: Option<&Weights>) -> Vec<Sample> {
    let (mut boards, mut samples): (Vec<Board>, _) = (boards_of(game).collect(), Vec::new());
    let Some(end) = boards.pop().filter(|end| end.legal_moves().is_empty()) else { return samples };
    let mut label = -(end.final_lead() * DISC) as f32;
    for board in boards.into_iter().rev().take_while(|it| it.empties() <= *LEARNED_EMPTIES.end()) {
        if LEARNED_EMPTIES.contains(&board.empties()) {
            samples.push(Sample { board, score: label.round() as i16 });
            let static_eval = weights.map_or(label, |weights| score_of(board, weights) as f32);
            label += (1.0 - TD_LAMBDA) * (static_eval - label);
        }
        label = -label;
    }
    samples
}
