//! The best lines of one position, reported as the search deepens, and a hint.

use qishe_engine::{Limits, Report, Resources, Searcher};
use qishe_rules::{AnyLine, Line, each_game};
use serde::{Deserialize, Serialize};

use crate::best_line::{LARGE_TABLE, ScoredLine, best_line, play_out};
use crate::fortress::Correction;
use crate::games::Studied;
use crate::variation::going_on;
use crate::{Analyst, LineStep, Variation};

/// The first iterations pass in no time, and would only flicker.
const FEWEST_NODES_TO_REPORT: u64 = 5_000;

/// A hint, and a glance, take as long as this many of a review's searches.
const HINT_NODES_FACTOR: u64 = 5;
const GLANCE_NODES_FACTOR: u64 = 3;

/// Once the search has taken this many of a review's searches, the solver gets as many nodes.
const SOLVER_NODES_FACTOR: u64 = 50;

/// After this many an ending is tested for a fortress, and again each time the nodes have grown so much.
const FORTRESS_NODES_FACTOR: u64 = 20;
const FORTRESS_GROWTH: u64 = 4;

/// What is wanted of an analysis.
#[derive(Clone, Copy, Debug)]
pub struct Inquiry {
    /// How many of the best moves. In Othello every move is analysed.
    pub lines: usize,
    /// Whether it deepens until it is stopped.
    pub is_endless: bool,
}

impl Inquiry {
    pub const USUAL: Inquiry = Inquiry { lines: 3, is_endless: false };
    pub const MOST_LINES: usize = 5;
}

/// What is known of a position so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Analysis {
    /// In plies.
    pub depth: Option<u32>,
    /// The positions that the club's own search has seen.
    pub nodes: Option<u64>,
    /// Best first. None once the game is over.
    pub lines: Vec<Variation>,
}

/// Analyses the end of `line`, and tells `hear` of each deeper result.
pub fn analyse(line: &AnyLine, inquiry: Inquiry, analyst: Analyst, hear: &mut dyn FnMut(Analysis)) {
    each_game!(line, line => deepen(&going_on(line.clone()), inquiry, analyst, hear));
}

/// The end of `line` with the other side to move, whose best move there is the threat. `None` if
/// the game is over, or the side to move is in check.
pub fn after_pass(line: &AnyLine) -> Option<AnyLine> {
    fn passed<G: Studied>(line: &Line<G>) -> Option<AnyLine> {
        let position = line.position().passed().filter(|_| line.outcome().is_none())?;
        Some(G::any(Line::new(line.rule(), position)))
    }
    each_game!(line, line => passed(line))
}

/// How the end of `line` stands, by one short search that is blind to how it was reached. The line
/// has no steps if the game is over.
pub fn glance(line: &AnyLine, analyst: Analyst) -> Variation {
    fn best<G: Studied>(line: &Line<G>, analyst: Analyst) -> Variation {
        let line = Line::new(line.rule(), line.position().clone());
        let best = best_line(&line, GLANCE_NODES_FACTOR * G::REVIEW_NODES, analyst);
        Variation::new(&line, Some(best.worth), best.first().as_slice())
    }
    each_game!(line, line => best(line, analyst))
}

/// How far the game has come at the end of `line`, from 0 to 1.
pub fn stage(line: &AnyLine) -> f32 {
    each_game!(line, line => line.position().stage())
}

/// A strong move for the side to move.
pub fn hint(line: &AnyLine, analyst: Analyst) -> Option<LineStep> {
    fn best<G: Studied>(line: &Line<G>, analyst: Analyst) -> Option<LineStep> {
        let mv = best_line(line, HINT_NODES_FACTOR * G::REVIEW_NODES, analyst).first()?;
        Some(LineStep::new(line.position(), mv))
    }
    each_game!(line, line => best(line, analyst))
}

fn deepen<G: Studied>(
    line: &Line<G>,
    inquiry: Inquiry,
    analyst: Analyst,
    hear: &mut dyn FnMut(Analysis),
) {
    let moves = line.legal_moves();
    if moves.is_empty() {
        return hear(Analysis::default());
    }
    let lines = if G::ANALYSES_EVERY_MOVE { moves.len() } else { inquiry.lines };
    let proof = G::forced_win(line, HINT_NODES_FACTOR * G::REVIEW_NODES, analyst);
    let mut findings = Findings { proof, correction: Correction::default() };
    let mut solver_nodes = Some(SOLVER_NODES_FACTOR * G::REVIEW_NODES);
    let mut next_test = FORTRESS_NODES_FACTOR * G::REVIEW_NODES;
    let mut tell = |report: &Report<G::Move>| {
        if report.nodes >= next_test
            && let Some(best) = report.candidates.first()
        {
            let (worth, nodes) = (G::worth(best.score, report.is_exact), next_test);
            findings.correction = Correction::of(line, &moves, worth, nodes, analyst);
            if analyst.must_stop() {
                return;
            }
            next_test = FORTRESS_GROWTH * report.nodes;
        }
        hear(analysis(line, lines, report, &findings, analyst));
        if findings.proof.is_none()
            && let Some(nodes) = solver_nodes.take_if(|nodes| report.nodes >= *nodes)
            && let Some(found) = G::forced_win(line, nodes, analyst)
        {
            findings.proof = Some(found);
            hear(analysis(line, lines, report, &findings, analyst));
        }
    };
    let (nodes, resources) = match inquiry.is_endless {
        true => (u64::MAX, Resources::default()),
        false => (G::ANALYSIS_NODES, LARGE_TABLE),
    };
    let limits = Limits { lines, ..analyst.limits(nodes) };
    let last =
        Searcher::new(analyst.knowledge, resources).search(line, &moves, limits, &mut |report| {
            if report.nodes >= FEWEST_NODES_TO_REPORT {
                tell(report);
            }
        });
    if !analyst.must_stop() {
        tell(&last);
    }
}

/// What is known besides the search's report.
struct Findings<M> {
    proof: Option<ScoredLine<M>>,
    correction: Correction,
}

fn analysis<G: Studied>(
    line: &Line<G>,
    lines: usize,
    report: &Report<G::Move>,
    Findings { proof, correction }: &Findings<G::Move>,
    analyst: Analyst,
) -> Analysis {
    let best = G::worth(report.score(), report.is_exact);
    let worth = |score| correction.applied_to(G::worth(score, report.is_exact), best);
    let found = report.candidates.iter().map(|it| ScoredLine::of_candidate(worth(it.score), it));
    let mut found = with_proof(found.collect(), proof.as_ref());
    found.truncate(lines);
    if let Some(best) = found.first_mut() {
        play_out(line, best, analyst);
    }
    Analysis {
        depth: (report.depth > 0).then_some(report.depth.into()),
        nodes: Some(report.nodes),
        lines: found.iter().map(|it| Variation::new(line, Some(it.worth), &it.moves)).collect(),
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
