//! One game between two engines, judged by our rules and timed by our watch.

use std::time::Duration;

use qishe_pipes::outside::{Engine, Fault, FaultKind, NoMove, Played, Timeouts};
use qishe_protocols::asking::{Clock, Limits, Question};
use qishe_records::{NodeId, Record};
use qishe_rules::{AnyLine, BySide, Side};

use super::contender::{Bounds, Contender};
use super::game::{Effort, Game};

/// Xiangqi's `capture` rule has no draws, so a game this long is called one.
const MOST_PLIES: usize = 1000;

#[derive(Clone, Copy, Debug)]
pub(super) struct Referee {
    /// By how much an engine may overstep its time.
    pub(super) margin: Duration,
    /// How long it may take over anything that has no time of its own.
    pub(super) patience: Duration,
}

/// A contender at one board. Its process lasts from game to game, unless it fails.
pub(super) struct Player<'a> {
    pub(super) contender: &'a Contender,
    pub(super) engine: Option<Engine>,
}

/// A game under way.
struct Board {
    line: AnyLine,
    /// What each side has left, if it has a clock.
    clocks: BySide<Option<Duration>>,
    efforts: BySide<Effort>,
    /// Each move since the opening, with a comment on its search.
    moves: Vec<(String, String)>,
}

impl Referee {
    /// Starts the player's engine if it is not running, and has it get ready for a new game.
    pub(super) fn seat(
        self,
        player: &mut Player,
        line: &AnyLine,
        is_called_off: &dyn Fn() -> bool,
    ) -> Result<(), NoMove> {
        let clock = player.contender.bounds.clock.map(|(game, _)| game);
        let limits = limits(player.contender.bounds, clock, clock);
        let timeouts = self.timeouts(player.contender.bounds, clock, is_called_off);
        let running = player.engine.take().map(Ok);
        let mut engine =
            running.unwrap_or_else(|| Engine::start(&player.contender.program, timeouts))?;
        engine.prepare(&Question { line, is_new_game: true, limits }, timeouts)?;
        player.engine = Some(engine);
        Ok(())
    }

    /// Plays on from an opening. `None` if the game was called off.
    pub(super) fn play(
        self,
        (mut record, line): (Record, AnyLine),
        mut players: BySide<&mut Player>,
        is_called_off: &dyn Fn() -> bool,
    ) -> anyhow::Result<Option<(Game, Record)>> {
        let clocks =
            BySide(players.0.each_ref().map(|it| it.contender.bounds.clock.map(|it| it.0)));
        let mut board = Board { line, clocks, efforts: BySide::default(), moves: Vec::new() };
        let failure = match self.play_out(&mut board, &mut players, is_called_off) {
            Ok(()) => None,
            Err((_, NoMove::CalledOff)) => return Ok(None),
            Err((side, NoMove::Fault(fault))) => Some((side, fault)),
        };
        let opening = record.move_count();
        record.add_moves(NodeId(opening), board.moves.iter().map(|(mv, _)| mv))?;
        for ((_, comment), ply) in board.moves.iter().zip(opening + 1..) {
            record.set_comment(NodeId(ply), comment)?;
        }
        Side::ALL.iter().for_each(|&side| record.set_player(side, &players[side].contender.name));
        let outcome = board.line.outcome();
        let mut game =
            Game { winner: outcome.and_then(|it| it.winner), fault: None, efforts: board.efforts };
        if let Some((side, Fault { kind, detail })) = failure {
            eprintln!("warning: {} forfeits a game: {detail}", players[side].contender.name);
            record.set_comment(NodeId::START, &format!("Forfeited: {detail}"))?;
            (game.winner, game.fault) = (Some(!side), Some(kind));
        } else if let Some(outcome) = outcome {
            let reason = serde_json::to_value(outcome.reason)?;
            record.set_tag("Termination", &reason.as_str().unwrap_or_default().replace('_', " "));
        }
        Ok(Some((game, record)))
    }

    fn play_out(
        self,
        board: &mut Board,
        players: &mut BySide<&mut Player>,
        is_called_off: &dyn Fn() -> bool,
    ) -> Result<(), (Side, NoMove)> {
        for side in Side::ALL {
            self.seat(players[side], &board.line, is_called_off).map_err(|why| (side, why))?;
        }
        while board.line.outcome().is_none() && board.moves.len() < MOST_PLIES {
            let side = board.line.turn();
            let (mv, comment) = match board.line.automatic_move() {
                Some(pass) => (pass, String::new()),
                None => self.ask(board, players[side], is_called_off).map_err(|why| (side, why))?,
            };
            let _ = board.line.play_unchecked(&mv);
            board.moves.push((mv, comment));
        }
        Ok(())
    }

    /// The player's move and a comment on it, with its clock and effort brought up to date.
    fn ask(
        self,
        board: &mut Board,
        player: &mut Player,
        is_called_off: &dyn Fn() -> bool,
    ) -> Result<(String, String), NoMove> {
        let (side, bounds) = (board.line.turn(), player.contender.bounds);
        let limits = limits(bounds, board.clocks[side], board.clocks[!side]);
        let timeouts = self.timeouts(bounds, board.clocks[side], is_called_off);
        let mut engine = player.engine.take().ok_or(NoMove::CalledOff)?;
        let question = Question { line: &board.line, is_new_game: false, limits };
        let Played { mv, output, took } = engine.play(&question, timeouts)?;
        player.engine = Some(engine);
        if took > timeouts.for_move {
            let detail = format!("it took {} ms", took.as_millis());
            return Err(Fault { kind: FaultKind::Timeout, detail }.into());
        }
        let increment = bounds.clock.map_or(Duration::ZERO, |(_, increment)| increment);
        board.clocks[side] = board.clocks[side].map(|left| left.saturating_sub(took) + increment);
        let (microseconds, depth) = (took.as_micros() as u64, output.depth.unwrap_or(0));
        board.efforts[side] += Effort {
            moves: 1,
            microseconds,
            nodes: output.nodes.unwrap_or(0),
            plies_deep: depth.into(),
            longest_microseconds: microseconds,
        };
        let score = output.score.map(|score| format!("{score:+}/{depth} ")).unwrap_or_default();
        Ok((mv, format!("{score}{} ms", took.as_millis())))
    }

    fn timeouts(
        self,
        bounds: Bounds,
        left: Option<Duration>,
        is_called_off: &dyn Fn() -> bool,
    ) -> Timeouts<'_> {
        let time = bounds.time.into_iter().chain(left).min();
        Timeouts {
            to_get_ready: self.patience,
            hurry_after: time.filter(|_| bounds.is_stopped),
            for_move: time.map_or(self.patience, |time| time + self.margin),
            is_called_off,
        }
    }
}

fn limits(bounds: Bounds, own: Option<Duration>, opponents: Option<Duration>) -> Limits {
    let ms = |time: Duration| time.as_millis() as u64;
    let clock = own.zip(bounds.clock).map(|(own, (_, increment))| Clock {
        own_ms: ms(own),
        opponent_ms: ms(opponents.unwrap_or(own)),
        increment_ms: ms(increment),
    });
    let move_ms = bounds.time.filter(|_| !bounds.is_stopped).map(ms);
    Limits { move_ms, clock, nodes: bounds.nodes, depth: bounds.depth, lines: None }
}
