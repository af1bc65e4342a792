//! Othello's exact endgames and its corners.

use qishe_engine::Score;
use qishe_engine::othello::{lead_in_discs, solve};
use qishe_rules::othello::{Move, Position};
use qishe_rules::{Game, Outcome, Side};

use super::Studied;
use crate::best_line::ScoredLine;
use crate::{Why, Worth};

/// From here on every move is judged by perfect play.
const SOLVED_EMPTIES: u32 = 20;

const CORNERS: u64 = 1 | 1 << 7 | 1 << 56 | 1 << 63;

/// A corner that is there for the taking may be left for a move or two.
const PLIES_TO_TAKE_A_CORNER: usize = 5;

fn empties(position: &Position) -> u32 {
    (position.discs(Side::First) | position.discs(Side::Second)).count_zeros()
}

fn is_corner(mv: &Move) -> bool {
    matches!(mv, Move::Place(square) if square.bit() & CORNERS != 0)
}

impl Studied for Position {
    const REVIEW_NODES: u64 = 500_000;
    const ANALYSIS_NODES: u64 = 120_000_000;
    const LINES: usize = 64;

    fn worth(&self, score: Score, depth: u8) -> Worth {
        match u32::from(depth) >= empties(self) {
            true => Worth::Discs { lead: lead_in_discs(score) as i32 },
            false => Worth::Estimate { score },
        }
    }

    fn final_worth(&self, _: Outcome) -> Worth {
        Worth::Discs { lead: solve(self, &|| false).score.unwrap_or(0) }
    }

    fn is_quickly_solved(&self) -> bool {
        empties(self) <= SOLVED_EMPTIES
    }

    fn faults(&self, played: &ScoredLine<Move>, best: &ScoredLine<Move>) -> Vec<Why> {
        let offers = |scored: &ScoredLine<Move>, corner: Move| {
            let mut after = self.clone();
            scored.first().into_iter().for_each(|mv| after.play_unchecked(mv));
            after.check_move((), corner).is_ok()
        };
        let replies = played.moves.iter().skip(1).take(PLIES_TO_TAKE_A_CORNER).step_by(2);
        let mut taken = replies.copied().filter(is_corner);
        let given = taken.find(|&corner| offers(played, corner) && !offers(best, corner));
        let mut own = played.moves.iter().take(PLIES_TO_TAKE_A_CORNER).step_by(2);
        let missed = best.first().filter(|best| is_corner(best) && !own.any(|mv| mv == best));

        let mut faults = Vec::new();
        faults.extend(given.map(|corner| Why::GivesCorner { square: corner.to_string() }));
        faults.extend(missed.map(|corner| Why::MissesCorner { square: corner.to_string() }));
        if let (Worth::Discs { lead: from }, Worth::Discs { lead: to }) = (best.worth, played.worth)
        {
            faults.push(Why::LosesDiscs { from, to });
        }
        faults
    }
}
