//! The conversation with a running engine.

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use qishe_protocols::asking::{Asker, Heard, Protocol, Question, SearchOutput, Setup};
use qishe_rules::{AnyLine, Line};

use super::process::{Gone, Process};
use super::stopwatch::{POLL_INTERVAL, Stopwatch};
use super::{Fault, FaultKind, NoMove};

/// The plies that an engine is shown when it finds no move in the whole game. Some declare a draw
/// sooner than our rules do, and then refuse to search.
const SHORTER_HISTORIES: [usize; 2] = [16, 0];

/// A ping that has had no answer for this long is repeated.
const PING_AGAIN_AFTER: Duration = Duration::from_millis(250);

/// How long a preparation is waited for that the engine need not answer.
const SILENCE: Duration = Duration::from_secs(1);

/// How to start an engine and speak to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    pub path: PathBuf,
    pub arguments: Vec<String>,
    /// Where it runs, if not where we do.
    pub folder: Option<PathBuf>,
    pub protocol: Protocol,
    pub setup: Setup,
}

/// How long an engine is waited for.
#[derive(Clone, Copy)]
pub struct Timeouts<'a> {
    /// For each step that is off the clock: starting, loading weights, clearing tables.
    pub to_get_ready: Duration,
    /// When it is told to answer now, in a protocol that can say so.
    pub hurry_after: Option<Duration>,
    pub for_move: Duration,
    /// Polled during every wait.
    pub is_called_off: &'a dyn Fn() -> bool,
}

/// A legal move.
#[derive(Clone, Debug)]
pub struct Played {
    /// In coordinates.
    pub mv: String,
    pub output: SearchOutput,
    /// From the question to the answer.
    pub took: Duration,
}

/// A running engine. Dropping it ends its process, and any that that started.
pub struct Engine {
    program: Program,
    process: Process,
    asker: Box<dyn Asker>,
}

impl Engine {
    /// On Linux the process has the priority of the calling thread.
    pub fn start(program: &Program, timeouts: Timeouts) -> Result<Engine, NoMove> {
        let mut command = Command::new(&program.path);
        command.args(&program.arguments);
        if let Some(folder) = &program.folder {
            command.current_dir(folder);
        }
        let process = Process::start(command).map_err(|cause| {
            FaultKind::Crash.because(format!("cannot run {}: {cause}", program.path.display()))
        })?;
        let asker = program.protocol.asker(program.setup.clone());
        let mut engine = Engine { program: program.clone(), process, asker };
        let greeting = engine.asker.greet();
        engine.get_ready(&greeting, timeouts).map(|()| engine)
    }

    /// Has the engine get ready for `question`, which shows whether it takes its options and the
    /// board. [`Engine::play`] does this too.
    pub fn prepare(&mut self, question: &Question, timeouts: Timeouts) -> Result<(), NoMove> {
        self.process.discard_output();
        if let Some(ping) = self.asker.ping().map(|line| [line.to_owned()]) {
            match self.get_ready(&ping, Timeouts { to_get_ready: PING_AGAIN_AFTER, ..timeouts }) {
                Err(NoMove::Fault(Fault { kind: FaultKind::Timeout, .. })) => {
                    self.get_ready(&ping, timeouts)?;
                }
                answered => answered?,
            }
        }
        match self.asker.clear(question).map(|lines| self.get_ready(&lines, timeouts)) {
            Some(Ok(())) => {}
            Some(Err(NoMove::CalledOff)) => return Err(NoMove::CalledOff),
            Some(Err(NoMove::Fault(_))) | None => {
                self.bid_farewell();
                *self = Engine::start(&self.program, timeouts)?;
            }
        }
        let lines = self.asker.prepare(question).map_err(|why| FaultKind::Refusal.because(why))?;
        if !self.asker.may_stay_silent() {
            return self.get_ready(&lines, timeouts);
        }
        match self.get_ready(&lines, Timeouts { to_get_ready: SILENCE, ..timeouts }) {
            Err(NoMove::Fault(Fault { kind: FaultKind::Timeout, .. })) => Ok(()),
            answered => answered,
        }
    }

    /// The engine's move in a game that is not over.
    pub fn play(&mut self, question: &Question, timeouts: Timeouts) -> Result<Played, NoMove> {
        let (mut output, mut took) = self.think(question, timeouts)?;
        for plies in SHORTER_HISTORIES {
            if let (None, Some(line)) = (&output.mv, last_plies(question.line, plies)) {
                let again = Question { line: &line, is_new_game: false, ..*question };
                (output, took) = self.think(&again, timeouts)?;
            }
        }
        let text = output.mv.as_deref();
        let text = text.ok_or_else(|| FaultKind::IllegalMove.because("it gave no move"))?;
        let mv = question.line.clone().try_play(text).map_err(|why| {
            FaultKind::IllegalMove.because(format!("it played {text:.20}, but {why}"))
        })?;
        Ok(Played { mv, output, took })
    }

    /// Lets the engine end by itself, so that it can save what it has learned.
    pub fn dismiss(mut self) {
        self.bid_farewell();
    }

    fn bid_farewell(&mut self) {
        self.process.send(&[self.asker.quit_command()]);
        self.process.wait_briefly();
    }

    fn get_ready(&mut self, lines: &[String], timeouts: Timeouts) -> Result<(), NoMove> {
        let timeouts = Timeouts { hurry_after: None, for_move: timeouts.to_get_ready, ..timeouts };
        if !lines.is_empty() {
            self.exchange(lines, timeouts, |heard| (heard == Heard::Ready).then_some(()))?;
        }
        Ok(())
    }

    fn think(
        &mut self,
        question: &Question,
        timeouts: Timeouts,
    ) -> Result<(SearchOutput, Duration), NoMove> {
        self.prepare(question, timeouts)?;
        let lines = self.asker.ask(question);
        self.exchange(&lines, timeouts, |heard| match heard {
            Heard::Answer(output) => Some(output),
            _ => None,
        })
    }

    /// Sends `lines`, and listens until `awaited` finds what it is waiting for.
    fn exchange<T>(
        &mut self,
        lines: &[String],
        timeouts: Timeouts,
        awaited: impl Fn(Heard) -> Option<T>,
    ) -> Result<(T, Duration), NoMove> {
        let (mut watch, mut hurry_after) = (Stopwatch::start(), timeouts.hurry_after);
        let mut has_replied = false;
        self.process.send(lines);
        while !(timeouts.is_called_off)() {
            let elapsed = watch.read();
            if elapsed > timeouts.for_move {
                let asked = lines.last().map_or("", String::as_str);
                let ms = elapsed.as_millis();
                return Err(
                    FaultKind::Timeout.because(format!("no answer to {asked:?} in {ms} ms"))
                );
            }
            if hurry_after.take_if(|after| elapsed >= *after).is_some() {
                self.process.send(self.asker.hurry().as_slice());
            }
            let next_deadline = hurry_after.unwrap_or(Duration::MAX).min(timeouts.for_move);
            let line = self.process.listen(POLL_INTERVAL.min(next_deadline - elapsed));
            let line =
                line.map_err(|Gone| FaultKind::Crash.because(self.process.exit_description()))?;
            let heard = line.map_or(Heard::Nothing, |line| self.asker.hear(&line));
            match &heard {
                Heard::Refusal(why) => {
                    return Err(FaultKind::Refusal.because(format!("it refused: {why}")));
                }
                // An engine that only ever asks must not fill the memory with replies.
                Heard::Awaits(reply) if !std::mem::replace(&mut has_replied, true) => {
                    self.process.send(&[reply]);
                }
                _ => {}
            }
            if let Some(found) = awaited(heard) {
                return Ok((found, watch.read()));
            }
        }
        Err(NoMove::CalledOff)
    }
}

/// A game of Xiangqi as if it had begun `plies` ago, if it is longer than that.
fn last_plies(line: &AnyLine, plies: usize) -> Option<AnyLine> {
    let AnyLine::Xiangqi(line) = line else { return None };
    let dropped = line.moves().len().checked_sub(plies).filter(|&dropped| dropped > 0)?;
    let start = line.history().nth(dropped).map_or_else(|| line.position().clone(), |(it, _)| it);
    let mut shorter = Line::new(line.rule(), start);
    line.moves()[dropped..].iter().for_each(|&mv| shorter.play_unchecked(mv));
    Some(AnyLine::Xiangqi(shorter))
}
