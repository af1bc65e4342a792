//! From `go` to `bestmove`. The search runs on the session's own thread, and attends to the board
//! each time that it asks whether to stop.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use qishe_engine::{Candidate, Clock, Limits, Report, Score, WIN, is_decisive};
use qishe_protocols::answering::xiangqi::{Command, Dialect, Finding, Go, Verdict};
use qishe_rules::xiangqi::Move;
use qishe_rules::{Game, Side, Variant};

use super::Session;
use super::options::Options;
use crate::own::console::Console;
use crate::own::player::Choice;

/// A pruning search sees a mate some plies later than its length.
const PLIES_PAST_MATE: u64 = 8;
/// A shorter `movetime` keeps back that much less of the overhead, which would otherwise eat it up.
const BRIEF_MOVE: Duration = Duration::from_millis(500);

impl Session {
    pub(super) fn think(&mut self, go: &Go, began: Instant) {
        // A position that is not understood gets no move, not one for the position before.
        let line = self.line().inspect_err(|why| self.remark(why)).ok();
        let among = line.iter().flat_map(|line| self.choices(line, &go.among)).collect::<Vec<_>>();
        let line = line.unwrap_or_default();

        let Session { console, options, player, dialect, .. } = self;
        let search = RefCell::new(Search::new(console, *dialect, go, began, options));
        let limits = Limits {
            elapsed: &|| search.borrow().on_the_clock(),
            must_stop: &|| search.borrow_mut().must_stop(),
            ..limits(go, options, line.position().turn())
        };
        let is_in_play = limits.clock != Clock::default() && !go.is_infinite() && limits.lines == 1;
        let from_book = player.look_up(&line, &among).filter(|_| options.uses_book && is_in_play);
        let choice = from_book.or_else(|| {
            let game = (Variant::Xiangqi { rule: line.rule() }, &line);
            player.choose(game, &among, limits, &mut |report| search.borrow_mut().tell(report))
        });
        search.into_inner().conclude(choice);
    }
}

fn limits(go: &Go, options: &Options, turn: Side) -> Limits<'static> {
    let unbounded = Limits { lines: options.lines, ..Limits::nodes(u64::MAX) };
    if go.is_infinite() {
        return unbounded;
    }
    let mut clock = Clock { per_move: go.move_ms.map(Duration::from_millis), ..Clock::default() };
    if let Some((left_ms, increment_ms)) = go.clock_ms(turn, options.unit_ms) {
        clock.remaining = Some(Duration::from_millis(left_ms));
        clock.increment = Duration::from_millis(increment_ms);
        clock.moves_to_go = go.moves_to_go.and_then(|moves| moves.try_into().ok());
    }
    clock.overhead = match (clock.remaining, clock.per_move) {
        (Some(_), _) => options.overhead,
        (None, Some(time)) => options.overhead.mul_f64(time.div_duration_f64(BRIEF_MOVE).min(1.0)),
        (None, None) => Duration::ZERO,
    };
    let for_mate = go.mate.map(|moves| moves.saturating_mul(2).saturating_add(PLIES_PAST_MATE));
    let depth = go.depth.into_iter().chain(for_mate).fold(unbounded.depth.into(), u64::min);
    Limits { depth: depth.max(1) as u8, nodes: go.nodes.unwrap_or(u64::MAX), clock, ..unbounded }
}

/// A search as the board sees it.
struct Search<'a> {
    console: &'a mut Console<Command>,
    dialect: Dialect,
    go: &'a Go,
    began: Instant,
    /// `None` while it ponders.
    clock_started: Option<Instant>,
    lines: usize,
    /// Of the last finished iteration. At 0 a score means nothing.
    depth: u8,
    is_batch: bool,
    is_stopped: bool,
    is_draw_offered: bool,
}

impl<'a> Search<'a> {
    fn new(
        console: &'a mut Console<Command>,
        dialect: Dialect,
        go: &'a Go,
        began: Instant,
        options: &Options,
    ) -> Search<'a> {
        let mut search = Search {
            console,
            dialect,
            go,
            began,
            clock_started: (!go.ponder).then_some(began),
            lines: options.lines,
            depth: 0,
            is_batch: options.is_batch && !go.ponder && !go.is_infinite(),
            is_stopped: false,
            is_draw_offered: go.offers_draw,
        };
        search.attend();
        search
    }

    fn on_the_clock(&self) -> Duration {
        self.clock_started.map_or(Duration::ZERO, |started| started.elapsed())
    }

    /// Whether it takes a command to end the search.
    fn is_open_ended(&self) -> bool {
        self.go.is_infinite() || self.clock_started.is_none()
    }

    fn must_stop(&mut self) -> bool {
        if self.console.collect() {
            self.attend();
        }
        self.is_stopped || self.console.is_unheard()
    }

    /// Obeys the commands that concern this search. The rest wait, as does all after another `go`.
    fn attend(&mut self) {
        if self.is_batch {
            return;
        }
        let mut has_successor = false;
        for (command, received) in std::mem::take(&mut self.console.waiting) {
            let is_mine = !has_successor && !self.is_stopped;
            has_successor |= matches!(command, Command::Go(_));
            self.is_stopped |= matches!(command, Command::Stop | Command::Quit);
            match command {
                Command::Stop if is_mine => {}
                Command::IsReady if is_mine => self.console.say("readyok"),
                Command::Probe if is_mine => self.console.say("pophash"),
                Command::PonderHit { offers_draw } if is_mine => {
                    self.clock_started.get_or_insert(received);
                    self.is_draw_offered |= offers_draw;
                }
                later => self.console.waiting.push_back((later, received)),
            }
        }
        self.is_stopped |=
            self.is_open_ended() && (has_successor || self.console.is_input_closed());
    }

    fn tell(&mut self, report: &Report<Move>) {
        let (depth, nodes, ms) = (report.depth, report.nodes, self.began.elapsed().as_millis());
        self.depth = depth;
        for (candidate, rank) in report.candidates.iter().zip(1..=self.lines) {
            let (verdict, moves) = (verdict(candidate.score), moves(candidate));
            let finding = Finding { rank, depth, verdict, nodes, ms: ms as u64, moves };
            self.dialect.finding(&finding).iter().for_each(|line| self.console.say(line));
            if let (Verdict::WinsIn { plies }, Some(moves)) = (verdict, self.go.mate) {
                self.is_stopped |= u64::from(plies.unsigned_abs()).div_ceil(2) <= moves;
            }
        }
    }

    /// An open-ended search that has finished by itself still waits for its command, except that in
    /// UCCI a mate ends an infinite one.
    fn conclude(mut self, choice: Option<Choice<Move>>) {
        let (line, score) = match choice {
            Some(Choice::Searched(best)) => (moves(&best), Some(best.score)),
            Some(Choice::Picked(mv)) => (vec![mv], None),
            None => (Vec::new(), None),
        };
        let is_settled = line.is_empty() || score.is_some_and(is_decisive);
        let ends_itself = is_settled && self.dialect == Dialect::Ucci && !self.go.ponder;
        while !ends_itself && !self.must_stop() && self.is_open_ended() {
            self.console.await_news();
            self.attend();
        }
        let stands_no_better = self.depth > 0 && score.is_some_and(|score| score <= 0);
        let accepts_draw = self.is_draw_offered && stands_no_better;
        self.console.say(self.dialect.best_move(&line, accepts_draw));
    }
}

fn moves(candidate: &Candidate<Move>) -> Vec<Move> {
    [&[candidate.mv], &candidate.replies[..]].concat()
}

fn verdict(score: Score) -> Verdict {
    match (is_decisive(score), WIN - score.abs()) {
        (false, _) => Verdict::Estimate(score),
        (true, plies) if score > 0 => Verdict::WinsIn { plies },
        (true, plies) => Verdict::LosesIn { plies },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_overhead_takes_only_a_part_of_a_brief_move() {
        let kept_back = |move_ms| {
            let mut go = Go::default();
            go.move_ms = Some(move_ms);
            limits(&go, &Options::default(), Side::First).clock.overhead.as_micros()
        };
        assert_eq!([10, 100, 500, 5_000].map(kept_back), [400, 4_000, 20_000, 20_000]);
    }
}
