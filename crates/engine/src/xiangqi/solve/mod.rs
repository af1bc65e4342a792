//! Finds forced mates, stalemates among them. Four methods take turns, with more nodes each time:
//! exact searches by checks alone and by all moves, the engine's own, and retrograde analysis of a
//! small ending.

mod prover;
mod retrograde;

use qishe_boards::xiangqi::{Board, Step};
use qishe_rules::xiangqi::{Move, Position, Rule};
use qishe_rules::{Game, Line};

use self::prover::{Breadth, Prover};
use super::search::QUIET_PLIES_TO_DRAW;
use super::tablebase::Tablebase;
use crate::limits::Budget;
use crate::root::{extended, win_at_once};
use crate::{Knowledge, Limits, Resources, Searcher, Solution, is_decisive};

const FIRST_NODES: u64 = 30_000;
/// Once there is a mate, a quicker one is looked for until each method has had a turn this long.
const NODES_TO_SHORTEN: u64 = 900_000;
/// Retrograde analysis holds all its positions in memory, so it is given up past this many moves.
const MOST_RETROGRADE_NODES: u64 = 16_000_000;
/// Longer than any mate that the exact searches look for.
const TOO_MANY_PLIES: u8 = 200;

/// Looks for a mate by the side to move until `must_stop` says yes. A win that comes only from the
/// rules on repetition is no mate.
pub fn solve(
    knowledge: &Knowledge,
    position: &Position,
    rule: Rule,
    must_stop: &dyn Fn() -> bool,
) -> Solution<Move> {
    solve_within(knowledge, &Line::new(rule, position.clone()), u64::MAX, must_stop)
}

/// The same at the end of `line`, in about so many `nodes`. With a bound, the first mate will do,
/// and a small bound is spent on checks alone.
pub fn solve_within(
    knowledge: &Knowledge,
    line: &Line<Position>,
    nodes: u64,
    must_stop: &dyn Fn() -> bool,
) -> Solution<Move> {
    let (position, rule, moves) = (line.position(), line.rule(), line.legal_moves());
    if let Some(win) = win_at_once(line, &moves) {
        return Solution::win(vec![win], 0);
    }
    let can_mate = |board: &Board| board.attackers() & board.army(board.turn()) != 0;
    let Some(board) = Board::of(position).filter(|board| !moves.is_empty() && can_mate(board))
    else {
        return Solution::none(0);
    };
    let draw_at = (rule == Rule::Wxf).then_some(QUIET_PLIES_TO_DRAW);
    let [mut by_checks, mut by_all] =
        [Breadth::Checks, Breadth::Everything].map(|breadth| Prover::new(breadth, draw_at, nodes));
    let mut searcher = None;
    let mut quickest = BestMate { line, mate: None, nodes: 0 };
    let mut limits = Limits { must_stop, depth: u8::MAX, ..Limits::nodes(FIRST_NODES.min(nodes)) };
    let is_over =
        |found: &BestMate| found.nodes >= nodes || nodes < u64::MAX && found.mate.is_some();
    loop {
        let plies = quickest.plies_to_beat();
        quickest.take_turn(limits, |budget| by_checks.quickest(&board, plies, budget).ok());
        if nodes <= FIRST_NODES || is_over(&quickest) {
            break;
        }
        let plies = quickest.plies_to_beat();
        let is_exhausted = quickest
            .take_turn(limits, |budget| by_all.quickest(&board, plies, budget).ok())
            .is_some();
        if is_exhausted && quickest.mate.is_some() {
            break;
        }

        if board.occupancy().points().count_ones() <= retrograde::MOST_PIECES
            && limits.nodes <= MOST_RETROGRADE_NODES
        {
            match quickest.take_turn(limits, |budget| retrograde::quickest(&board, budget).ok()) {
                Some(false) => return Solution::none(quickest.nodes),
                Some(true) if quickest.mate.is_some() => break,
                _ => {}
            }
        }

        // A line that ends in a table would hide its mate.
        let searcher = searcher.get_or_insert_with(|| {
            let knowledge = knowledge.clone().with_tablebase(Tablebase::default());
            Searcher::new(&knowledge, Resources::for_nodes(nodes))
        });
        let report = searcher.search(line, &moves, limits, &mut |_| ());
        quickest.nodes += report.nodes;
        match report.candidates.into_iter().next().filter(|best| is_decisive(best.score)) {
            Some(best) if best.score < 0 && (report.depth > 0 || board.is_stuck()) => {
                return Solution::none(quickest.nodes);
            }
            Some(best) => quickest.offer([vec![best.mv], best.replies].concat()),
            None => {}
        }
        let is_short_enough = quickest.mate.is_some() && limits.nodes >= NODES_TO_SHORTEN;
        if must_stop() || is_short_enough || is_over(&quickest) {
            break;
        }
        // The three methods that can use up their turn share what is left.
        let share = ((nodes - quickest.nodes) / 3).max(FIRST_NODES);
        limits.nodes = limits.nodes.saturating_mul(2).min(share);
    }
    match quickest.mate {
        Some(mate) => Solution::win(mate, quickest.nodes),
        None => Solution::timeout(quickest.nodes),
    }
}

/// A mate that begins with the legal move `mv` and takes `plies` at most, with the longest defence.
/// Half of the nodes of `limits` go to mates that then need only checks.
pub fn mate_by(
    line: &Line<Position>,
    mv: Move,
    plies: usize,
    limits: Limits<'_>,
) -> Option<Vec<Move>> {
    let (step, mut found) = (Step::of(mv), BestMate { line, mate: None, nodes: 0 });
    let board = Board::of(line.position()).filter(|board| board.is_safe(step))?.after(step);
    let draw_at = (line.rule() == Rule::Wxf).then_some(QUIET_PLIES_TO_DRAW);
    let plies = plies.min(TOO_MANY_PLIES.into()) as u8;
    let limits = Limits { nodes: limits.nodes / 2, ..limits };
    for breadth in [Breadth::Checks, Breadth::Everything] {
        let mut prover = Prover::new(breadth, draw_at, limits.nodes);
        found.take_turn(limits, |budget| {
            let defence = prover.longest_defence(&board, plies, budget).ok()?;
            Some(defence.map(|defence| [vec![step], defence].concat()))
        });
        if found.mate.is_some() {
            break;
        }
    }
    found.mate
}

/// The quickest mate found so far.
struct BestMate<'a> {
    line: &'a Line<Position>,
    mate: Option<Vec<Move>>,
    nodes: u64,
}

impl BestMate<'_> {
    fn plies_to_beat(&self) -> u8 {
        self.mate
            .as_ref()
            .and_then(|mate| u8::try_from(mate.len()).ok())
            .unwrap_or(TOO_MANY_PLIES)
            .min(TOO_MANY_PLIES)
    }

    /// Whether `method` found a mate, unless it was stopped.
    fn take_turn(
        &mut self,
        limits: Limits<'_>,
        method: impl FnOnce(&mut Budget<'_>) -> Option<Option<Vec<Step>>>,
    ) -> Option<bool> {
        let mut budget = Budget::new(limits);
        let found = method(&mut budget);
        self.nodes += budget.spent();
        let Some(steps) = found? else { return Some(false) };
        self.offer(steps.into_iter().map(Step::to_move).collect());
        Some(true)
    }

    /// Keeps `moves` if they are the quickest yet, and the rules agree that they win.
    fn offer(&mut self, mut moves: Vec<Move>) {
        if self.line.rule() == Rule::Capture {
            // Under this rule the mated side still moves, and then its general is taken.
            let mated = extended(self.line, moves.iter().copied());
            moves.extend(mated.legal_moves().first());
            let exposed = extended(self.line, moves.iter().copied());
            moves.extend(win_at_once(&exposed, &exposed.legal_moves()));
        }
        let mut end = self.line.clone();
        let wins = moves.iter().all(|&mv| end.try_play(mv).is_ok())
            && end
                .outcome()
                .is_some_and(|outcome| outcome.winner == Some(self.line.position().turn()));
        if wins && self.mate.as_ref().is_none_or(|mate| moves.len() < mate.len()) {
            self.mate = Some(moves);
        }
    }
}
