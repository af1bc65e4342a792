//! One search of one position, bounded by nodes and so the same on every machine.

use qishe_engine::{Candidate, Resources, Searcher, Solution, Status};
use qishe_rules::Line;

use crate::fortress::Correction;
use crate::games::Studied;
use crate::variation::extended;
use crate::{Analyst, Variation, Worth};

/// A forced line that a search left short is finished by searches of this size.
const FINISHING_NODES: u64 = 20_000;
const MOST_FINISHING_SEARCHES: usize = 12;

/// The table of a search that no count of nodes bounds.
pub(crate) const LARGE_TABLE: Resources = Resources { threads: 1, table_bytes: 4 << 20 };

/// What a move, or the best move, is worth to the side that makes it.
#[derive(Clone, Debug)]
pub(crate) struct ScoredLine<M> {
    pub(crate) worth: Worth,
    /// The move and the play that follows it. Empty once the game is over.
    pub(crate) moves: Vec<M>,
}

impl<M: Copy> ScoredLine<M> {
    /// Where there was no move to choose from.
    const NONE: ScoredLine<M> = ScoredLine { worth: Worth::LEVEL, moves: Vec::new() };

    pub(crate) fn of_candidate(worth: Worth, candidate: &Candidate<M>) -> ScoredLine<M> {
        ScoredLine { worth, moves: [&[candidate.mv], &candidate.replies[..]].concat() }
    }

    /// The win that a solver has proved.
    pub(crate) fn of_solution(solution: Solution<M>) -> Option<ScoredLine<M>> {
        let worth = Worth::Forced { wins: true, plies: solution.line.len() as u32 };
        (solution.status == Status::Proved).then_some(ScoredLine { worth, moves: solution.line })
    }

    pub(crate) fn first(&self) -> Option<M> {
        self.moves.first().copied()
    }

    /// The line that begins with `mv`, given this one from the position after it.
    pub(crate) fn preceded_by(&self, mv: M) -> ScoredLine<M> {
        ScoredLine { worth: self.worth.a_ply_earlier(), moves: [&[mv], &self.moves[..]].concat() }
    }

    /// Becomes `other`, if that is worth more.
    pub(crate) fn raise_to(&mut self, other: ScoredLine<M>) {
        if other.worth.rank() > self.worth.rank() {
            *self = other;
        }
    }
}

/// The best play at the end of `line`. Nothing that it finds after a stop can be relied on.
pub(crate) fn best_line<G: Studied>(
    line: &Line<G>,
    nodes: u64,
    analyst: Analyst,
) -> ScoredLine<G::Move> {
    if let Some(outcome) = line.outcome() {
        return ScoredLine { worth: line.position().final_worth(outcome), moves: Vec::new() };
    }
    let found = best_among(line, &line.legal_moves(), nodes, analyst);
    let Some(mut best) = G::forced_win(line, nodes / 2, analyst) else { return found };
    best.raise_to(found);
    best
}

/// What the search alone, or the adviser, makes of the best of `moves`.
pub(crate) fn best_among<G: Studied>(
    line: &Line<G>,
    moves: &[G::Move],
    nodes: u64,
    analyst: Analyst,
) -> ScoredLine<G::Move> {
    let adviser = analyst.adviser.filter(|_| !G::is_exact(line, analyst.knowledge));
    let advice = adviser.map(|ask| ask(&G::any(line.clone()))).unwrap_or_default();
    let read =
        |it: &Variation| it.steps.iter().map_while(|it| it.mv.parse().ok()).collect::<Vec<_>>();
    let is_among = |it: &&Variation| read(it).first().is_some_and(|mv| moves.contains(mv));
    let is_scored = advice.first().is_some_and(|best| best.worth.is_some());
    match advice.iter().find(is_among) {
        Some(it @ &Variation { worth: Some(worth), .. }) => ScoredLine { worth, moves: read(it) },
        Some(it) => searched(line, &read(it)[..1], nodes, analyst),
        // The adviser has weighed only its own choice, so it is asked about the position after ours.
        None if is_scored => match searched(line, moves, nodes, analyst.brief()).first() {
            Some(mv) => best_line(&extended(line, &[mv]), nodes, analyst).preceded_by(mv),
            None => ScoredLine::NONE,
        },
        None => searched(line, moves, nodes, analyst),
    }
}

fn searched<G: Studied>(
    line: &Line<G>,
    moves: &[G::Move],
    nodes: u64,
    analyst: Analyst,
) -> ScoredLine<G::Move> {
    let nodes = if G::is_exact(line, analyst.knowledge) { nodes } else { nodes * analyst.effort };
    let (nodes, resources) = match line.position().is_quickly_solved() {
        true => (u64::MAX, LARGE_TABLE),
        false => (nodes, Resources::for_nodes(nodes)),
    };
    let mut searcher = Searcher::new(analyst.knowledge, resources);
    let report = searcher.search(line, moves, analyst.limits(nodes), &mut |_| ());
    let Some(best) = report.candidates.first() else { return ScoredLine::NONE };
    let worth = G::worth(best.score, report.is_exact);
    ScoredLine::of_candidate(
        Correction::of(line, moves, worth, nodes, analyst).applied_to(worth, worth),
        best,
    )
}

/// Plays a forced line out to the end of the game, if short searches can. Returns that end.
pub(crate) fn play_out<G: Studied>(
    line: &Line<G>,
    forced: &mut ScoredLine<G::Move>,
    analyst: Analyst,
) -> Option<Line<G>> {
    let Worth::Forced { wins, .. } = forced.worth else { return None };
    let turn = line.position().turn();
    let (mut end, mut more) = (line.clone(), forced.moves.clone());
    for _ in 0..MOST_FINISHING_SEARCHES {
        let _ = more.iter().try_for_each(|&mv| end.try_play(mv));
        if let Some(outcome) = end.outcome() {
            (outcome.winner == Some(if wins { turn } else { !turn })).then_some(())?;
            forced.moves = end.moves()[line.moves().len()..].to_vec();
            return Some(end);
        }
        let next = best_line(&end, FINISHING_NODES, analyst.brief());
        matches!(next.worth, Worth::Forced { .. }).then_some(())?;
        more = next.moves;
    }
    None
}
