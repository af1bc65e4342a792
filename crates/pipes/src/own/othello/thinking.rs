//! The answers to `go` and `hint`.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use qishe_engine::othello::{Board, DISC, lead_in_discs};
use qishe_engine::{Clock, Limits, Report, Score};
use qishe_protocols::answering::othello::{Command, Reply, TimedGame};
use qishe_rules::othello::{Move, Position};
use qishe_rules::{Canonical, Variant};

use super::Session;
use crate::own::console::Console;
use crate::own::player::Choice;
use crate::own::random::{fresh_seed, pick_near_best};

/// The depth when nothing else bounds a search.
const USUAL_DEPTH: u8 = 16;
/// A search is let run to the end of the game from this many plies beyond its depth.
const SOLVING_BEYOND: u8 = 6;
/// Kept back from the clock for each move's way to the board.
const OVERHEAD: Duration = Duration::from_millis(10);
/// So that games differ, the first plies are drawn from the moves this close to the best.
const OPENING_MARGIN: Score = DISC / 2;
const OPENING_EMPTIES: u8 = 55;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    Move,
    Hints(usize),
}

impl Session {
    pub(super) fn think(&mut self, aim: Aim, began: Instant) {
        // A game that is not understood gets no move, not one for the position before.
        let game = match self.game.clone() {
            Ok(game) if game.line().outcome().is_none() => game,
            Ok(_) => return self.say(Reply::Status("the game is over")),
            Err(why) => return self.say(Reply::Status(&why)),
        };
        let (line, limits) = (game.line(), self.limits(aim, &game));
        let (among, empties) = (line.legal_moves(), Board::from(line.position()).empties());
        let console = RefCell::new(&mut self.console);
        let limits = Limits {
            elapsed: &|| began.elapsed(),
            must_stop: &|| is_called_off(&mut console.borrow_mut()),
            ..limits
        };
        let mut last = None;
        let mut progress = |report: &Report<Move>| {
            tell(&mut console.borrow_mut(), report, empties, began);
            last = Some(report.clone());
        };
        if aim != Aim::Move {
            self.player.get_ready().search(line, &among, limits, &mut progress);
            return self.say(Reply::Status(""));
        }
        let (mv, lead) =
            match self.player.choose((Variant::Othello, line), &among, limits, &mut progress) {
                Some(Choice::Picked(mv)) => (mv, None),
                _ => last.and_then(|last| pick(&last, limits.margin)).unwrap_or((among[0], None)),
            };
        let mv = any_mirror_image(line.position(), mv, &among);
        self.say(Reply::Move { mv, lead, taken: began.elapsed() });
    }

    fn limits(&self, aim: Aim, game: &TimedGame) -> Limits<'static> {
        let empties = Board::from(game.line().position()).empties();
        let mut limits = Limits::nodes(self.nodes.unwrap_or(u64::MAX));
        match aim {
            Aim::Hints(lines) => limits.lines = lines,
            Aim::Move => {
                if let Some((left, increment)) = game.clock() {
                    let remaining = Some(left);
                    limits.clock =
                        Clock { remaining, increment, overhead: OVERHEAD, ..Clock::default() };
                }
                limits.margin = if empties >= OPENING_EMPTIES { OPENING_MARGIN } else { 0 };
            }
        }
        let is_unbounded = self.nodes.is_none() && limits.clock.remaining.is_none();
        let depth = self.depth.or(is_unbounded.then_some(USUAL_DEPTH));
        limits.depth =
            depth.filter(|depth| depth + SOLVING_BEYOND < empties).unwrap_or(limits.depth);
        limits
    }
}

/// A selective search may score mirror images of one move far apart, and so always pick the same.
fn any_mirror_image(position: &Position, mv: Move, legal: &[Move]) -> Move {
    let canonical = Canonical::of(position);
    let images = legal.iter().filter(|&&other| canonical.number(other) == canonical.number(mv));
    images.min_by_key(|_| fresh_seed()).copied().unwrap_or(mv)
}

fn is_called_off(console: &mut Console<Command>) -> bool {
    console.collect();
    let interrupts =
        |(command, _): &(Command, Instant)| matches!(command, Command::Ping(_) | Command::Quit);
    console.waiting.iter().any(interrupts) || console.is_unheard()
}

fn tell(console: &mut Console<Command>, report: &Report<Move>, empties: u8, began: Instant) {
    let depth = Some(report.depth).filter(|&depth| depth < empties);
    for candidate in report.candidates.iter().filter(|_| report.depth > 0) {
        let moves = &[&[candidate.mv], &candidate.replies[..]].concat();
        console
            .say(Reply::Search { moves, lead: lead_in_discs(candidate.score), depth }.to_string());
    }
    console.say(Reply::Nodes(report.nodes, began.elapsed()).to_string());
}

/// The move to play, with its lead if it has been searched.
fn pick(report: &Report<Move>, margin: Score) -> Option<(Move, Option<f32>)> {
    let drawn = pick_near_best(&report.candidates, margin)?;
    Some((drawn.mv, (report.depth > 0).then(|| lead_in_discs(drawn.score))))
}
