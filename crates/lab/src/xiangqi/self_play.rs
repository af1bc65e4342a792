//! Short games of the engine against itself.

use std::cell::Cell;

use fastrand::Rng;
use qishe_engine::{Knowledge, Limits, Report, Resources, Score, Searcher, is_tablebase_win};
use qishe_rules::xiangqi::{Move, Position, Rule};
use qishe_rules::{Game, Line, Side};

use super::games::Played;
use super::starts::Start;

const TABLE_BYTES: usize = 1 << 18;
/// The iteration that passes the nodes for a move is finished, unless it takes this many times more.
const OVERRUN: u64 = 8;

/// Each is as likely as the others.
const STARTS: [Start; 6] =
    [Start::Branch, Start::Branch, Start::Branch, Start::Gambit, Start::Ending, Start::Ending];
/// Only one start in so many is played out of those that are this lopsided.
const LOPSIDED: Score = 600;
const ONE_LOPSIDED_IN: u32 = 4;

/// Long games teach the same ending over and over, so they are cut short.
const MOST_PLIES: usize = 90;
const QUIET_PLIES_TO_DRAW: u32 = 60;
const LEVEL: Score = 20;
const LEVEL_PLIES_TO_DRAW: usize = 10;
const DECIDED: Score = 900;
const DECIDED_PLIES_TO_STOP: usize = 4;
/// One game in so many is played on however great the lead, to learn which leads really win.
const ONE_PLAYED_OUT_IN: u32 = 4;

pub(super) struct SelfPlay {
    searcher: Searcher<Position>,
    nodes: u64,
}

impl SelfPlay {
    pub(super) fn new(knowledge: &Knowledge, nodes: u64) -> SelfPlay {
        let resources = Resources { threads: 1, table_bytes: TABLE_BYTES };
        SelfPlay { searcher: Searcher::new(knowledge, resources), nodes }
    }

    pub(super) fn play(&mut self, masters: &[Played], rng: &mut Rng) -> Played {
        let kind = STARTS[rng.usize(..STARTS.len())];
        loop {
            let Some(start) = kind.position(&masters[rng.usize(..masters.len())], rng) else {
                continue;
            };
            let most_lead = if rng.u32(..ONE_LOPSIDED_IN) == 0 { Score::MAX } else { LOPSIDED };
            let game = self.play_from(start, most_lead, rng.u32(..ONE_PLAYED_OUT_IN) == 0);
            if !game.moves.is_empty() {
                return game;
            }
        }
    }

    /// It has no moves if the first search finds a lead above `most_lead`.
    fn play_from(&mut self, start: Position, most_lead: Score, plays_out: bool) -> Played {
        let mut line = Line::new(Rule::Wxf, start.clone());
        let (mut moves, mut level, mut decided) = (Vec::new(), 0, 0);
        let share = |winner: Option<Side>| winner.map_or(0.5, |it| f32::from(it == Side::First));
        let result = loop {
            let (turn, quiet_plies) = (line.position().turn(), line.position().quiet_plies());
            if let Some(outcome) = line.outcome() {
                break Some(share(outcome.winner));
            }
            if quiet_plies >= QUIET_PLIES_TO_DRAW
                || level.min(quiet_plies as usize) >= LEVEL_PLIES_TO_DRAW
            {
                break Some(share(None));
            }
            if moves.len() >= MOST_PLIES || decided >= DECIDED_PLIES_TO_STOP && !plays_out {
                break None;
            }
            let Some((mv, score, is_exact)) = self.think(&line) else { break None };
            if is_exact || is_tablebase_win(score) || moves.is_empty() && score.abs() > most_lead {
                break Some(share((score != 0).then_some(if score > 0 { turn } else { !turn })));
            }
            level = if score.abs() <= LEVEL { level + 1 } else { 0 };
            decided = if score.abs() >= DECIDED { decided + 1 } else { 0 };
            moves.push((mv, Some(score)));
            line.play_unchecked(mv);
        };
        Played { start, result, moves }
    }

    fn think(&mut self, line: &Line<Position>) -> Option<(Move, Score, bool)> {
        let (nodes, has_had_enough) = (self.nodes, Cell::new(false));
        let must_stop = &|| has_had_enough.get();
        let limits = Limits { must_stop, ..Limits::nodes(nodes.saturating_mul(OVERRUN)) };
        let moves = line.position().legal_moves(line.rule());
        let note = &mut |report: &Report<_>| has_had_enough.set(report.nodes >= nodes);
        let report = self.searcher.search(line, &moves, limits, note);
        report.candidates.first().map(|best| (best.mv, best.score, report.is_exact))
    }
}
