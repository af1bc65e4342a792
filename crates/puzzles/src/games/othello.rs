//! Othello's exact endings, and its corners.

use qishe_engine::Score;
use qishe_engine::othello::{Board, DISC};
use qishe_rules::othello::{Move, Position};
use qishe_rules::{Canonical, Game, Line};
use qishe_themes::Theme;

use super::{Posed, among_decoys};
use crate::Goal;

/// With so few empty squares a try is judged by perfect play.
const SOLVED_EMPTIES: u8 = 18;
const CORNERS: u64 = 1 | 1 << 7 | 1 << 56 | 1 << 63;
const MOST_DECOYS: usize = 2;

impl Posed for Position {
    const TRY_NODES: u64 = 30_000;
    const WINNING: Score = 6 * DISC;
    const NOT_WINNING: Score = 0;
    const PRIZE: Theme = Theme::Corner;

    fn goals(&self) -> &'static [Goal] {
        if self.is_quickly_solved() { &[Goal::Win, Goal::Draw] } else { &[Goal::Gain] }
    }

    fn is_quickly_solved(&self) -> bool {
        Board::from(self).empties() <= SOLVED_EMPTIES
    }

    fn has_gained(&self, moves: &[Move], _: Option<Move>) -> bool {
        matches!(moves.last(), Some(Move::Place(square)) if square.bit() & CORNERS != 0)
    }

    /// At least half of the moves are ruled out.
    fn pointers(line: &Line<Position>, mv: Move) -> Vec<String> {
        let mut decoys = line.legal_moves();
        let count = (decoys.len() / 2).saturating_sub(1).min(MOST_DECOYS);
        decoys.retain(|&other| other != mv);
        among_decoys(mv, decoys, count, Canonical::of(line.position()).key())
    }

    fn passed(&self) -> Option<Position> {
        let mut passed = self.clone();
        passed.play_unchecked(Move::Pass);
        Some(passed)
    }
}
