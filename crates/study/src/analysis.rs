//! The best lines of one position, reported as the search deepens, and a hint.

use qishe_engine::{Limits, Report, Resources, Searcher};
use qishe_rules::{AnyLine, Line, each_game};
use serde::{Deserialize, Serialize};

use crate::best_line::{LARGE_TABLE, ScoredLine, best_line, play_out};
use crate::fortress::Correction;
use crate::games::Studied;
use crate::proof::best_defence;
use crate::variation::going_on;
use crate::{Analyst, LineStep, Variation};

/// The first iterations pass in no time, and would only flicker.
const FEWEST_NODES_TO_REPORT: u64 = 5_000;

/// A hint, and a glance, take as long as this many of a review's searches.
const HINT_NODES_FACTOR: u64 = 5;
const GLANCE_NODES_FACTOR: u64 = 3;

/// Once the search has taken this many of a review's searches, the solver gets as many nodes,
/// and so again each time they have grown so much.
const SOLVER_NODES_FACTOR: u64 = 50;
const SOLVER_GROWTH: u64 = 10;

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

/// How the end of `line` stands, by one short search that is blind to how it was reached. If the
/// game is over, it is the result, which may depend on that, and the line has no steps.
pub fn glance(line: &AnyLine, analyst: Analyst) -> Variation {
    fn best<G: Studied>(line: &Line<G>, analyst: Analyst) -> Variation {
        let line = match line.outcome() {
            Some(_) => line.clone(),
            None => Line::new(line.rule(), line.position().clone()),
        };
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
    let mut next_solving = SOLVER_NODES_FACTOR * G::REVIEW_NODES;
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
        if findings.proof.is_none() && report.nodes >= next_solving {
            findings.proof = proof_of(line, report, next_solving, analyst);
            next_solving *= SOLVER_GROWTH;
            if findings.proof.is_some() && !analyst.must_stop() {
                hear(analysis(line, lines, report, &findings, analyst));
            }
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

/// The solver's win for the side to move, or if that side is in check and lost, its longest defence.
fn proof_of<G: Studied>(
    line: &Line<G>,
    report: &Report<G::Move>,
    nodes: u64,
    analyst: Analyst,
) -> Option<ScoredLine<G::Move>> {
    G::forced_win(line, nodes, analyst).or_else(|| {
        let best = report.candidates.first().filter(|_| line.position().passed().is_none())?;
        let worth = Some(G::worth(best.score, report.is_exact)).filter(|it| it.is_estimate())?;
        let best = ScoredLine::of_candidate(worth, best);
        let defence = best_defence(line, line.legal_moves(), best, nodes, analyst);
        defence.worth.loses_in().map(|_| defence)
    })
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

/// Puts the solver's win first, unless the search has found a quicker one. Where it has proved a
/// loss, the search's lines that say otherwise are wrong.
fn with_proof<M: Copy + Eq>(
    mut found: Vec<ScoredLine<M>>,
    proof: Option<&ScoredLine<M>>,
) -> Vec<ScoredLine<M>> {
    let Some(proof) = proof else { return found };
    if proof.worth.loses_in().is_some() {
        found.retain(|it| it.worth.loses_in().is_some());
    }
    if found.first().is_none_or(|best| best.worth.rank() <= proof.worth.rank()) {
        found.retain(|other| other.first() != proof.first());
        found.insert(0, proof.clone());
    }
    found
}
