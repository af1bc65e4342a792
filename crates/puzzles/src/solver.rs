//! Weighs one move against a goal. The composer and the judge differ only in the nodes that they give.

use qishe_engine::{Knowledge, Limits, Resources, Score, Searcher, search};
use qishe_rules::{Game, Line};

use crate::games::Posed;
use crate::{Goal, Standing};

/// Beyond this, a score of any game is a result and not an estimate.
pub(crate) const DECIDED: Score = 3_500;

/// For a search to the end of the game.
const EXACT_TABLE: Resources = Resources { threads: 1, table_bytes: 256 << 10 };

#[derive(Clone, Copy)]
pub struct Solver<'a> {
    pub(crate) knowledge: &'a Knowledge,
    must_stop: &'a dyn Fn() -> bool,
    /// A search gets so many times the nodes that judge a try.
    effort: u64,
}

/// The best of some moves.
pub(crate) struct Best<M> {
    pub(crate) score: Score,
    pub(crate) is_exact: bool,
    /// The move, and the play that follows it.
    pub(crate) line: Vec<M>,
}

pub(crate) enum Finding<M> {
    /// With the line that meets the goal, or else the move alone.
    Stands(Standing, Vec<M>),
    Fails(Best<M>),
}

impl<'a> Solver<'a> {
    /// Nothing that it finds once `must_stop` has said yes can be relied on.
    pub fn new(knowledge: &'a Knowledge, must_stop: &'a dyn Fn() -> bool) -> Solver<'a> {
        Solver { knowledge, must_stop, effort: 1 }
    }

    pub(crate) fn with_effort(self, effort: u64) -> Solver<'a> {
        Solver { effort, ..self }
    }

    pub(crate) fn limits<G: Posed>(self) -> Limits<'a> {
        Limits { must_stop: self.must_stop, ..Limits::nodes(self.effort * G::TRY_NODES) }
    }

    /// `None` if there are no `moves`.
    pub(crate) fn best<G: Posed>(self, line: &Line<G>, moves: &[G::Move]) -> Option<Best<G::Move>> {
        let report = match line.position().is_quickly_solved() {
            true => {
                let mut searcher = Searcher::new(self.knowledge, EXACT_TABLE);
                let limits = Limits { nodes: u64::MAX, ..self.limits::<G>() };
                searcher.search(line, moves, limits, &mut |_| ())
            }
            false => search(self.knowledge, line, moves, self.limits::<G>()),
        };
        let best = report.candidates.into_iter().next().filter(|_| !moves.is_empty())?;
        let line = [vec![best.mv], best.replies].concat();
        Some(Best { score: best.score, is_exact: report.is_exact, line })
    }

    /// What the move that a search has `found` does for `goal`, for which so many `plies` are left.
    pub(crate) fn weigh<G: Posed>(
        self,
        line: &Line<G>,
        found: Best<G::Move>,
        goal: Goal,
        plies: usize,
    ) -> Finding<G::Move> {
        let Some(&mv) = found.line.first() else { return Finding::Fails(found) };
        let succeeds = found.succeeds::<G>(goal);
        let answer = match goal {
            _ if found.score <= -DECIDED => None,
            Goal::Win | Goal::Draw => succeeds.then(|| found.line.clone()),
            Goal::Gain => gain_along(line, &found.line, plies).filter(|_| succeeds),
            Goal::Defend => (succeeds && !G::only_delays(line, mv)).then(|| vec![mv]),
            _ => G::prove(line, mv, goal, plies, self)
                .or_else(|| G::vouch(line, &found.line, goal).filter(|it| it.len() <= plies)),
        };
        match answer {
            Some(answer) => Finding::Stands(Standing::Meets, answer),
            None if succeeds => Finding::Stands(Standing::Succeeds, vec![mv]),
            None if found.fails::<G>(goal) => Finding::Fails(found),
            None => Finding::Stands(Standing::Unclear, vec![mv]),
        }
    }
}

impl<M> Best<M> {
    pub(crate) fn succeeds<G: Posed>(&self, goal: Goal) -> bool {
        if goal.is_to_hold() { self.score > -G::WINNING } else { self.score >= G::WINNING }
    }

    pub(crate) fn fails<G: Posed>(&self, goal: Goal) -> bool {
        self.score <= if goal.is_to_hold() { -DECIDED } else { G::NOT_WINNING }
    }

    /// Whether no deeper search could change its result.
    pub(crate) fn is_sure(&self) -> bool {
        self.is_exact || self.score.abs() >= DECIDED
    }
}

/// `moves` as far as the solver's move that wins the prize, if that is among the first `plies`.
pub(crate) fn gain_along<G: Posed>(
    line: &Line<G>,
    moves: &[G::Move],
    plies: usize,
) -> Option<Vec<G::Move>> {
    let has_gained = |&length: &usize| {
        let played = [line.moves(), &moves[..length]].concat();
        line.start().has_gained(&played, moves.get(length).copied())
    };
    (1..=moves.len().min(plies)).step_by(2).find(has_gained).map(|length| moves[..length].to_vec())
}

/// `line` with legal `moves` played on.
pub(crate) fn extended<G: Game>(line: &Line<G>, moves: &[G::Move]) -> Line<G> {
    let mut line = line.clone();
    moves.iter().for_each(|&mv| line.play_unchecked(mv));
    line
}

pub(crate) fn texts<M: ToString>(moves: &[M]) -> Vec<String> {
    moves.iter().map(M::to_string).collect()
}
