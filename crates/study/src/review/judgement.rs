//! Weighs one move against the best of the others.

use qishe_rules::Line;

use super::verdict::Verdict;
use super::{Grade, Threat};
use crate::best_line::{ScoredLine, best_among, best_line};
use crate::games::Studied;
use crate::proof::best_defence;
use crate::variation::{extended, going_on};
use crate::{Analyst, Curve, Worth};

/// The second search of a position is so many times as long as the first.
pub(super) const SECOND_SEARCH_FACTOR: u64 = 2;
/// So many other moves are weighed at most, while each turns out to lose.
const MOST_WEIGHINGS: usize = 3;

pub(super) struct Judgement<'a, G: Studied> {
    /// The game before the move.
    pub(super) line: &'a Line<G>,
    pub(super) mv: G::Move,
    /// The best play after it, as the review of the later moves has it.
    pub(super) after: ScoredLine<G::Move>,
    /// Whether the mover was trying to win, and not to keep an opening level.
    pub(super) is_free: bool,
    /// Whether it is the first move of a position that was set up.
    pub(super) is_key: bool,
    /// What the solver may spend on each defence.
    pub(super) solver_nodes: u64,
    pub(super) analyst: Analyst<'a>,
}

impl<'a, G: Studied> Judgement<'a, G> {
    pub(super) fn verdict(self) -> Verdict<'a, G> {
        let Judgement { line, mv, analyst, .. } = self;
        let mut played = self.after.preceded_by(mv);
        let mut others = line.legal_moves();
        others.retain(|&other| other != mv);
        if others.is_empty() || !self.is_free {
            return Verdict { line, played, other: None, analyst };
        }
        let mut other = best_among(line, &others, G::REVIEW_NODES, analyst);
        if let Some(proof) = G::forced_win(line, G::REVIEW_NODES / 2, analyst) {
            (if proof.first() == Some(mv) { &mut played } else { &mut other }).raise_to(proof);
        }
        if played.worth.is_estimate() {
            other.worth = other.worth.roughly();
        }
        let is_exact_alone = matches!(played.worth, Worth::Discs { .. });
        if other.worth.is_estimate() && (is_exact_alone || is_marked(line, &played, &other)) {
            other = self.searched_again(&others, played.worth);
        }
        // The solver is asked before a move is marked: for a loss that nothing would have avoided,
        // and for a win that the search cannot see. A problem's key may be the best of moves that all
        // seem to lose, and so be unmarked.
        let is_doubted =
            || self.is_key && played.worth.rank() <= 0 || is_marked(line, &played, &other);
        if played.worth.loses_in().is_some() {
            other = best_defence(line, others, other, self.solver_nodes, analyst);
        } else if played.worth.is_estimate() && is_doubted() {
            played = self.proved().unwrap_or(played);
        }
        Verdict { line, played, other: Some(other), analyst }
    }

    /// Seeks the best of `others` with more care, and then weighs it as the played one was weighed,
    /// from the position after it. Otherwise a move would be blamed for what it merely brought in sight.
    fn searched_again(&self, others: &[G::Move], played: Worth) -> ScoredLine<G::Move> {
        let nodes = SECOND_SEARCH_FACTOR * G::REVIEW_NODES;
        let mut open = others.to_vec();
        let mut best = best_among(self.line, &open, nodes, self.analyst);
        for _ in 0..MOST_WEIGHINGS {
            let Some(mv) = best.first().filter(|_| best.worth.is_estimate()) else { break };
            let after = best_line(&extended(self.line, &[mv]), G::REVIEW_NODES, self.analyst);
            open.retain(|&other| other != mv);
            best = after.preceded_by(mv);
            // That this move loses by force says nothing yet of the rest.
            if best.worth.loses_in().is_none() || open.is_empty() {
                break;
            }
            best.raise_to(best_among(self.line, &open, G::REVIEW_NODES, self.analyst));
        }
        if played.is_estimate() {
            best.worth = best.worth.roughly();
        }
        best
    }

    /// The move's line, if it wins by force.
    fn proved(&self) -> Option<ScoredLine<G::Move>> {
        let next = going_on(extended(self.line, &[self.mv]));
        let nodes = self.solver_nodes;
        let best = best_defence(&next, next.legal_moves(), self.after.clone(), nodes, self.analyst);
        best.worth.loses_in().map(|_| best.preceded_by(self.mv))
    }
}

/// The grade of `played` beside the best `other` move, and its loss. A plain threat must be met
/// even in a game that is won or lost anyway, if meeting it would gain so much as a move.
pub(super) fn grade<G: Studied>(
    line: &Line<G>,
    played: &ScoredLine<G::Move>,
    other: &ScoredLine<G::Move>,
) -> (Grade, f32) {
    if other.worth.rank() <= played.worth.rank() {
        return (Grade::Good, 0.0);
    }
    let is_wiped_out = |scored| line.position().is_wiped_out(scored);
    let least = match G::ignored_threat(line, played, other) {
        Some(Threat::Four | Threat::OpenThree | Threat::Mate) => Grade::Mistake,
        Some(Threat::Win { .. } | Threat::Piece { .. }) => Grade::Inaccuracy,
        None if is_wiped_out(played) && !is_wiped_out(other) => Grade::Mistake,
        None => Grade::Good,
    };
    Grade::at_least(Grade::of(Curve::of(line.position()), played.worth, other.worth), least)
}

fn is_marked<G: Studied>(
    line: &Line<G>,
    played: &ScoredLine<G::Move>,
    other: &ScoredLine<G::Move>,
) -> bool {
    grade(line, played, other).0 > Grade::Good
}
