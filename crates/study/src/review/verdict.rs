//! What is said of a move once it has been weighed: its grade, the reasons and the lines.

use qishe_engine::{Limits, search};
use qishe_rules::Line;
use qishe_themes::{Theme, finish_of};

use super::judgement::{SECOND_SEARCH_FACTOR, grade};
use super::{Grade, MoveReview, Threat, Why, WinKind};
use crate::PerfectResult::{Draw, Loss, Win};
use crate::best_line::{ScoredLine, best_among, best_line, play_out};
use crate::games::Studied;
use crate::variation::{extended, steps};
use crate::{Analyst, Curve, LineStep, Worth};

/// Later moves of a line are little more than guesses, unless it is forced.
const MOST_PLIES_SHOWN: usize = 10;

/// A move, the reply, and the move that cashes in.
const PLIES_OF_A_TACTIC: usize = 3;

/// A brilliant move leaves at least these chances.
const LEAST_BRILLIANT_CHANCES: f32 = 45.0;
/// An only move keeps so many more points of chances than any other.
const LEAD_OF_AN_ONLY_MOVE: f32 = 25.0;
/// A move that a search of this depth finds is too plain to praise.
const PLAIN_PLIES: u8 = 3;
/// With other moves this good, a sacrifice must be proved to win.
const WINNING_ANYWAY: f32 = 90.0;

pub(super) struct Verdict<'a, G: Studied> {
    /// The game before the move.
    pub(super) line: &'a Line<G>,
    pub(super) played: ScoredLine<G::Move>,
    /// The best of the other moves. `None` if the move was not a free choice.
    pub(super) other: Option<ScoredLine<G::Move>>,
    pub(super) analyst: Analyst<'a>,
}

impl<G: Studied> Verdict<'_, G> {
    /// The review of `mv`, and the best play from the position before it.
    pub(super) fn review(mut self, mv: G::Move) -> (MoveReview, ScoredLine<G::Move>) {
        let (line, mut best) = (self.line, self.played.clone());
        self.other.clone().into_iter().for_each(|other| best.raise_to(other));
        let (grade, loss) = grade(line, &self.played, &best);
        let why = match grade {
            Grade::Good => self.remark().into_iter().collect(),
            _ => self.reasons(&mut best),
        };
        let shown = |scored: &ScoredLine<G::Move>| {
            let plies = match scored.worth {
                _ if grade == Grade::Good && why.is_empty() => 1,
                Worth::Estimate { .. } | Worth::Exact { .. } => MOST_PLIES_SHOWN,
                _ => usize::MAX,
            };
            steps(line, &scored.moves[..plies.min(scored.moves.len())])
        };
        let played = LineStep::new(line.position(), mv);
        let review = MoveReview {
            side: G::KIND.colour(line.position().turn()),
            grade,
            worth: self.played.worth,
            best_worth: best.worth,
            chances: self.chances(&self.played).round() as u8,
            odds: Some(self.played.worth.odds(Curve::of(line.position()))),
            loss: self.other.is_some().then_some(loss.round() as u8),
            best: Some(shown(&best)).filter(|it| !it.is_empty()).unwrap_or(vec![played.clone()]),
            answer: shown(&self.played).into_iter().skip(1).collect(),
            played,
            why,
        };
        (review, best)
    }

    fn chances(&self, scored: &ScoredLine<G::Move>) -> f32 {
        scored.worth.chances(Curve::of(self.line.position()))
    }

    /// What there is to say of a good move.
    fn remark(&self) -> Option<Why> {
        let (played, other) = (&self.played, self.other.as_ref()?);
        let end = extended(self.line, played.first().as_slice());
        let has_won =
            end.outcome().is_some_and(|it| it.winner == Some(self.line.position().turn()));
        if let Some(theme) = has_won.then(|| finish_of(&G::any(end))).flatten() {
            return Some(Why::WinsBy { theme });
        }
        let ignored = G::ignored_threat(self.line, played, other).or_else(|| self.ignored_win());
        ignored.map(|threat| Why::IgnoresThreat { threat }).or_else(|| self.brilliance(other))
    }

    fn brilliance(&self, other: &ScoredLine<G::Move>) -> Option<Why> {
        let (line, played) = (self.line, &self.played);
        let is_best = played.worth.rank() > other.worth.rank();
        if !is_best || self.chances(played) < LEAST_BRILLIANT_CHANCES {
            return None;
        }
        let is_needed = played.worth.wins_in().is_some() || self.chances(other) < WINNING_ANYWAY;
        if let Some(piece) = line.position().sacrifice(played).filter(|_| is_needed) {
            return Some(Why::Sacrifice { piece });
        }
        let is_far_behind =
            |other: &_| self.chances(played) - self.chances(other) >= LEAD_OF_AN_ONLY_MOVE;
        let (mut moves, analyst) = (line.legal_moves(), self.analyst);
        let glance = Limits { depth: PLAIN_PLIES, ..analyst.limits(G::REVIEW_NODES) };
        if !is_far_behind(other)
            || search(analyst.knowledge, line, &moves, glance).candidates.first().map(|it| it.mv)
                == played.first()
        {
            return None;
        }
        moves.retain(|&mv| Some(mv) != played.first());
        let other = best_among(line, &moves, SECOND_SEARCH_FACTOR * G::REVIEW_NODES, analyst);
        is_far_behind(&other).then_some(Why::OnlyMove)
    }

    /// Never empty. Forced lines are played out on the way, so that they show what is claimed.
    fn reasons(&mut self, best: &mut ScoredLine<G::Move>) -> Vec<Why> {
        let (line, analyst) = (self.line, self.analyst);
        let threat = G::ignored_threat(line, &self.played, best).or_else(|| self.ignored_win());
        let mut reasons = Vec::from_iter(threat.map(|threat| Why::IgnoresThreat { threat }));
        match self.played.worth.loses_in() {
            Some(1) => reasons.push(Why::LosesAtOnce),
            Some(plies) => {
                let (by, moves, theme) = win_of(line, &mut self.played, plies - 1, analyst);
                reasons.push(Why::AllowsWin { by, moves });
                reasons.extend(theme.map(|theme| Why::AllowsTheme { theme }));
            }
            None => {}
        }
        if let Some(plies) = best.worth.wins_in() {
            let (by, moves, theme) = win_of(line, best, plies, analyst);
            reasons.push(Why::MissesWin { by, moves });
            reasons.extend(theme.map(|theme| Why::MissesTheme { theme }));
        }
        let faults = G::faults(line, &self.played, best);
        let tactic = missed_tactic(line, best, &faults);
        reasons.extend(faults.into_iter().chain(tactic.map(|theme| Why::MissesTheme { theme })));
        if let Worth::Exact { result: result @ (Win | Draw) } = best.worth {
            reasons.push(Why::MissesResult { result });
        }
        if let Worth::Exact { result: result @ (Draw | Loss) } = self.played.worth {
            reasons.push(Why::SettlesResult { result });
        }
        if reasons.is_empty() {
            let [from, to] = [&*best, &self.played].map(|it| self.chances(it).round() as u8);
            let reply = steps(line, &self.played.moves).into_iter().nth(1);
            reasons.push(Why::ChancesFall { from, to, reply });
        }
        reasons
    }

    /// The win that the opponent would have had after a pass, if the move does not even delay it.
    fn ignored_win(&self) -> Option<Threat> {
        let lost_in = self.played.worth.loses_in()?;
        let passed = Line::new(self.line.rule(), self.line.position().passed()?);
        let mut threat = best_line(&passed, G::REVIEW_NODES, self.analyst.brief());
        let plies = threat.worth.wins_in().filter(|plies| lost_in <= plies + 1 && lost_in > 1)?;
        (threat.first().as_ref() == self.played.moves.get(1)).then(|| {
            let (by, moves, _) = win_of(&passed, &mut threat, plies, self.analyst);
            Threat::Win { by, moves }
        })
    }
}

/// How `best` would have won the piece, or kept the result, that `faults` say was missed.
fn missed_tactic<G: Studied>(
    line: &Line<G>,
    best: &ScoredLine<G::Move>,
    faults: &[Why],
) -> Option<Theme> {
    let is_missed = |why: &Why| match *why {
        Why::LosesDiscs { from, to } => from.signum() != to.signum(),
        _ => matches!(why, Why::MissesPiece { .. }) && best.worth.is_estimate(),
    };
    let moves = best.moves.get(..PLIES_OF_A_TACTIC).filter(|_| faults.iter().any(is_missed))?;
    // The others say no more than the faults do.
    let is_telling =
        |it: &Theme| !matches!(it, Theme::QuietMove | Theme::Sacrifice | Theme::Corner);
    G::tactics(line, moves).into_iter().find(is_telling)
}

/// How the `forced` line is won, in `plies` from the winner's turn; in how many of their moves; and by
/// what name.
fn win_of<G: Studied>(
    line: &Line<G>,
    forced: &mut ScoredLine<G::Move>,
    plies: u32,
    analyst: Analyst,
) -> (WinKind, u32, Option<Theme>) {
    let Some(end) = play_out(line, forced, analyst) else {
        return (WinKind::Force, plies.div_ceil(2), None);
    };
    let winners_plies = forced.moves.len() - usize::from(forced.worth.wins_in().is_none());
    let by = G::kind_of_win(&end, winners_plies);
    let moves = if by == WinKind::Fours { winners_plies as u32 } else { plies }.div_ceil(2);
    (by, moves, G::finish(&end, winners_plies).first().copied())
}
