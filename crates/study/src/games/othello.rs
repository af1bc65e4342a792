//! Othello's exact endgames, and the corners and moves that explain a mark.

use qishe_engine::Score;
use qishe_engine::othello::{Board, lead_in_discs};
use qishe_rules::othello::{Move, Position};
use qishe_rules::{AnyLine, Game, Line, Outcome, Side};

use super::Studied;
use crate::best_line::ScoredLine;
use crate::variation::after;
use crate::{Why, Worth};

/// From here on every move is judged by perfect play.
const SOLVED_EMPTIES: u32 = 20;

const CORNERS: u64 = 1 | 1 << 7 | 1 << 56 | 1 << 63;

/// A corner that is there for the taking may be left for a move or two.
const PLIES_TO_TAKE_A_CORNER: usize = 5;

/// Each corner with the square on its diagonal.
const X_SQUARES: [(u64, u64); 4] =
    [(1, 1 << 9), (1 << 7, 1 << 14), (1 << 56, 1 << 49), (1 << 63, 1 << 54)];

/// Leaving the opponent this many more moves than the best move would is worth a word.
const MORE_MOVES: usize = 2;

fn empties(position: &Position) -> u32 {
    (position.discs(Side::First) | position.discs(Side::Second)).count_zeros()
}

fn is_corner(mv: &Move) -> bool {
    matches!(mv, Move::Place(square) if square.bit() & CORNERS != 0)
}

/// How many moves the opponent needs in `scored` to take the mover's last disc.
fn wipe_out(position: &Position, scored: &ScoredLine<Move>) -> Option<u32> {
    let is_wiped_out = |end: Position| end.discs(position.turn()) == 0;
    let next = after(position, scored.moves.get(..1)?);
    if next.legal_moves(()).into_iter().any(|reply| is_wiped_out(after(&next, &[reply]))) {
        return Some(1);
    }
    is_wiped_out(after(position, &scored.moves)).then_some(scored.moves.len() as u32 / 2)
}

/// What tells against `played` where no corner is won or lost yet.
fn weaknesses(position: &Position, played: Move, best: Move) -> Vec<Why> {
    let taken = position.discs(Side::First) | position.discs(Side::Second);
    let is_beside_a_corner = |mv| {
        let Move::Place(square) = mv else { return false };
        X_SQUARES.iter().any(|&(corner, beside)| square.bit() == beside && taken & corner == 0)
    };
    let [moves, fewest] = [played, best].map(|mv| {
        let replies = after(position, &[mv]).legal_moves(());
        replies.iter().filter(|it| matches!(it, Move::Place(_))).count()
    });
    let beside = is_beside_a_corner(played) && !is_beside_a_corner(best);
    let opens = Why::GivesMoves { moves: moves as u32, instead_of: fewest as u32 };
    let found = [(beside, Why::BesideCorner), (moves >= fewest + MORE_MOVES, opens)];
    found.into_iter().filter_map(|(holds, why)| holds.then_some(why)).collect()
}

impl Studied for Position {
    const REVIEW_NODES: u64 = 300_000;
    const ANALYSIS_NODES: u64 = 100_000_000;
    const ANALYSES_EVERY_MOVE: bool = true;

    fn any(line: Line<Position>) -> AnyLine {
        AnyLine::Othello(line)
    }

    fn stage(&self) -> f32 {
        1.0 - empties(self) as f32 / 60.0_f32.max(empties(self) as f32)
    }

    fn worth(score: Score, is_exact: bool) -> Worth {
        match is_exact {
            true => Worth::Discs { lead: lead_in_discs(score) as i32 },
            false => Worth::Estimate { score },
        }
    }

    fn final_worth(&self, _: Outcome) -> Worth {
        Worth::Discs { lead: Board::from(self).final_lead() }
    }

    fn is_quickly_solved(&self) -> bool {
        empties(self) <= SOLVED_EMPTIES
    }

    fn is_wiped_out(&self, scored: &ScoredLine<Move>) -> bool {
        wipe_out(self, scored).is_some()
    }

    fn faults(line: &Line<Self>, played: &ScoredLine<Move>, best: &ScoredLine<Move>) -> Vec<Why> {
        let position = line.position();
        let offers = |scored: &ScoredLine<Move>, corner: Move| {
            after(position, scored.first().as_slice()).check_move((), corner).is_ok()
        };
        let replies = played.moves.iter().skip(1).take(PLIES_TO_TAKE_A_CORNER).step_by(2);
        let mut taken = replies.copied().filter(is_corner);
        let given = taken.find(|&corner| offers(played, corner) && !offers(best, corner));
        let mut own = played.moves.iter().take(PLIES_TO_TAKE_A_CORNER).step_by(2);
        let missed = best.first().filter(|best| is_corner(best) && !own.any(|mv| mv == best));

        let mut faults = Vec::new();
        faults.extend(wipe_out(position, played).map(|moves| Why::AllowsWipeOut { moves }));
        let wipes_out =
            |it: &ScoredLine<Move>| after(position, &it.moves).discs(!position.turn()) == 0;
        if wipes_out(best) && !wipes_out(played) {
            faults.push(Why::MissesWipeOut { moves: best.moves.len().div_ceil(2) as u32 });
        }
        faults.extend(given.map(|corner| Why::GivesCorner { square: corner.to_string() }));
        faults.extend(missed.map(|corner| Why::MissesCorner { square: corner.to_string() }));
        if let (Worth::Discs { lead: from }, Worth::Discs { lead: to }) = (best.worth, played.worth)
        {
            faults.push(Why::LosesDiscs { from, to });
        }
        match (played.first(), best.first()) {
            (Some(played), Some(best)) if faults.is_empty() => weaknesses(position, played, best),
            _ => faults,
        }
    }

    fn passed(&self) -> Option<Position> {
        Some(after(self, &[Move::Pass]))
    }
}
