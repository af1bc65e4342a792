//! From two searches to a verdict on one move.

use qishe_rules::Line;

use super::{Grade, MoveReview, Why, WinKind};
use crate::best_line::{ScoredLine, best_line, play_out};
use crate::games::Studied;
use crate::variation::{extended, steps};
use crate::{LineStep, MustStop, Worth};

/// The second search of a position is so many times as long as the first.
const SECOND_SEARCH_FACTOR: u64 = 2;

/// Later moves of a line are little more than guesses, unless it is forced.
const MOST_PLIES_SHOWN: usize = 10;

pub(super) struct Judgement<'a, G: Studied> {
    /// The game before the move.
    pub(super) line: &'a Line<G>,
    pub(super) played: ScoredLine<G::Move>,
    pub(super) best: ScoredLine<G::Move>,
    pub(super) must_stop: MustStop<'a>,
}

impl<G: Studied> Judgement<'_, G> {
    /// `is_free` says that the mover was trying to win, and not to keep an opening level.
    pub(super) fn review(mut self, mv: G::Move, is_free: bool) -> MoveReview {
        if self.best.first() == Some(mv) && self.best.worth.wins_in().is_some() {
            self.played = self.best.clone();
        }
        let is_choice = is_free && self.line.legal_moves().len() > 1;
        if is_choice && self.grade().0 > Grade::Good && !self.line.position().is_quickly_solved() {
            self.search_again();
        }
        let is_outdone = self.best.worth.chances(G::KIND) < self.played.worth.chances(G::KIND);
        if !is_choice || is_outdone || self.best.first() == Some(mv) {
            self.best = self.played.clone();
        }
        let (grade, loss) = self.grade();
        let why = if grade > Grade::Good { self.reasons() } else { Vec::new() };
        let shown = |scored: &ScoredLine<G::Move>| {
            let mut steps = steps(self.line, &scored.moves);
            steps.truncate(match scored.worth {
                _ if grade == Grade::Good => 1,
                Worth::Estimate { .. } => MOST_PLIES_SHOWN,
                _ => usize::MAX,
            });
            steps
        };
        let played = LineStep::new(self.line.position(), mv);
        let best = Some(shown(&self.best)).filter(|best| !best.is_empty());
        MoveReview {
            side: G::KIND.colour(self.line.position().turn()),
            grade,
            worth: self.played.worth,
            best_worth: self.best.worth,
            chances: self.played.worth.chances(G::KIND).round() as u8,
            loss: is_choice.then_some(loss.round() as u8),
            best: best.unwrap_or_else(|| vec![played.clone()]),
            answer: shown(&self.played).into_iter().skip(1).collect(),
            played,
            why,
        }
    }

    fn grade(&self) -> (Grade, f32) {
        Grade::of(G::KIND, self.played.worth, self.best.worth)
    }

    /// Seeks the best move with more care, and then weighs it as the played one was weighed, from
    /// the position after it. Otherwise a move would be blamed for what it merely brought in sight.
    fn search_again(&mut self) {
        if self.best.worth.wins_in().is_some() {
            return self.search_for_another_win();
        }
        self.best = best_line(self.line, SECOND_SEARCH_FACTOR * G::REVIEW_NODES, self.must_stop);
        let Some(best) = self.best.first() else { return };
        if Some(best) != self.played.first() && matches!(self.best.worth, Worth::Estimate { .. }) {
            let after = best_line(&extended(self.line, &[best]), G::REVIEW_NODES, self.must_stop);
            self.best = after.preceded_by(best);
        }
    }

    /// A move that leaves the win in hand after the best defence has not missed it.
    fn search_for_another_win(&mut self) {
        let (Worth::Estimate { .. }, &[mv, defence, ..]) =
            (self.played.worth, &self.played.moves[..])
        else {
            return;
        };
        let later = extended(self.line, &[mv, defence]);
        let later = best_line(&later, SECOND_SEARCH_FACTOR * G::REVIEW_NODES, self.must_stop);
        if later.worth.wins_in().is_some() {
            self.played = later.preceded_by(defence).preceded_by(mv);
        }
    }

    /// Forced lines are played out on the way, so that they show what is claimed.
    fn reasons(&mut self) -> Vec<Why> {
        let Judgement { line, played, best, must_stop } = self;
        let win_of = |scored: &mut ScoredLine<G::Move>, plies: u32| match play_out(
            line, scored, must_stop,
        ) {
            Some(end) => {
                let winners_plies =
                    scored.moves.len() - usize::from(scored.worth.wins_in().is_none());
                let by = G::kind_of_win(&end, winners_plies);
                (by, if by == WinKind::Fours { winners_plies as u32 } else { plies }.div_ceil(2))
            }
            None => (WinKind::Force, plies.div_ceil(2)),
        };
        let mut reasons = Vec::new();
        match played.worth.loses_in() {
            Some(1) => reasons.push(Why::LosesAtOnce),
            Some(plies) => {
                let (by, moves) = win_of(played, plies - 1);
                reasons.push(Why::AllowsWin { by, moves });
            }
            None => {}
        }
        if let Some(plies) = best.worth.wins_in() {
            let (by, moves) = win_of(best, plies);
            reasons.push(Why::MissesWin { by, moves });
        }
        reasons.extend(line.position().faults(played, best));
        reasons
    }
}
