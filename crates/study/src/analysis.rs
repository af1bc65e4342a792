//! The best lines of one position, reported as the search deepens, and a hint.

use qishe_engine::{Limits, Report, Searcher};
use qishe_rules::{AnyLine, Line, each_game};
use serde::{Deserialize, Serialize};

use crate::best_line::{LARGE_TABLE, ScoredLine, best_line, play_out};
use crate::games::Studied;
use crate::variation::going_on;
use crate::{LineStep, MustStop, Variation};

/// The first iterations pass in no time, and would only flicker.
const FEWEST_NODES_TO_REPORT: u64 = 5_000;

/// A hint takes as long as this many of a review's searches.
const HINT_NODES_FACTOR: u64 = 5;

/// What is known of a position so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Analysis {
    /// In plies.
    pub depth: Option<u32>,
    /// Best first: three, or in Othello one for every legal move. None once the game is over.
    pub lines: Vec<Variation>,
}

/// Analyses the end of `line`, and tells `hear` of each deeper result.
pub fn analyse(line: &AnyLine, must_stop: MustStop, hear: &mut dyn FnMut(Analysis)) {
    each_game!(line, line => deepen(&going_on(line.clone()), must_stop, hear));
}

/// A strong move for the side to move.
pub fn hint(line: &AnyLine, must_stop: MustStop) -> Option<LineStep> {
    fn best<G: Studied>(line: &Line<G>, must_stop: MustStop) -> Option<LineStep> {
        let mv = best_line(line, HINT_NODES_FACTOR * G::REVIEW_NODES, must_stop).first()?;
        Some(LineStep::new(line.position(), mv))
    }
    each_game!(line, line => best(line, must_stop))
}

fn deepen<G: Studied>(line: &Line<G>, must_stop: MustStop, hear: &mut dyn FnMut(Analysis)) {
    let moves = line.legal_moves();
    if moves.is_empty() {
        return hear(Analysis { depth: None, lines: Vec::new() });
    }
    let proof = G::forced_win(line, HINT_NODES_FACTOR * G::REVIEW_NODES, must_stop);
    let analysis = |report: &Report<G::Move>| {
        let worth = |score| line.position().worth(score, report.depth);
        let found =
            report.candidates.iter().map(|it| ScoredLine::of_candidate(worth(it.score), it));
        let mut found = with_proof(found.collect(), proof.as_ref());
        found.truncate(G::LINES);
        if let Some(best) = found.first_mut() {
            play_out(line, best, must_stop);
        }
        let lines = found.iter().map(|it| Variation::new(line, Some(it.worth), &it.moves));
        Analysis {
            depth: (report.depth > 0).then_some(report.depth.into()),
            lines: lines.collect(),
        }
    };
    let limits = Limits { must_stop, lines: G::LINES, ..Limits::nodes(G::ANALYSIS_NODES) };
    let last = Searcher::new(LARGE_TABLE).search(line, &moves, limits, &mut |report| {
        if report.nodes >= FEWEST_NODES_TO_REPORT {
            hear(analysis(report));
        }
    });
    if !must_stop() {
        hear(analysis(&last));
    }
}

/// Puts the solver's win first, unless the search has found a quicker one.
fn with_proof<M: Copy + Eq>(
    mut found: Vec<ScoredLine<M>>,
    proof: Option<&ScoredLine<M>>,
) -> Vec<ScoredLine<M>> {
    let quickest = found.first().and_then(|best| best.worth.wins_in()).unwrap_or(u32::MAX);
    if let Some(proof) = proof.filter(|proof| proof.worth.wins_in() <= Some(quickest)) {
        found.retain(|other| other.first() != proof.first());
        found.insert(0, proof.clone());
    }
    found
}
