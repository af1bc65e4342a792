//! UCCI, the Xiangqi protocol of 象棋巫师, from the board's side.
//!
//! An engine need know only `ucci`, `position`, `banmoves`, `go time … increment …` and `quit`. One
//! that lists no options is sent no more for a timed move, unless it is late.

use qishe_rules::xiangqi::Position;
use qishe_rules::{AnyLine, Game, Line};

use super::{Asker, Heard, Limits, Question, SearchOutput, Setup, first_word};

pub(super) struct Ucci {
    /// Until it has been sent.
    setup: Option<Setup>,
    /// Times are in seconds, unless the engine offers `usemillisec`.
    counts_milliseconds: bool,
    has_options: bool,
    readiness: Readiness,
    output: SearchOutput,
}

/// Whether the engine knows `isready`. One that does is taken to know `movestogo` too.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Readiness {
    Unasked,
    Unanswered,
    Answered,
}

impl Ucci {
    pub(super) fn new(setup: Setup) -> Ucci {
        Ucci {
            has_options: !setup.options.is_empty(),
            setup: Some(setup),
            counts_milliseconds: false,
            readiness: Readiness::Unasked,
            output: SearchOutput::default(),
        }
    }

    /// The protocol takes one kind of bound. Time comes first, since only time can lose a game.
    fn go(&self, limits: Limits) -> String {
        let unit = if self.counts_milliseconds { 1 } else { 1000 };
        match limits {
            Limits { move_ms: Some(ms), .. } => {
                let time = (ms / unit).max(1);
                match self.readiness {
                    Readiness::Answered => format!("go time {time} movestogo 1"),
                    _ => format!("go time {time} increment {time}"),
                }
            }
            Limits { clock: Some(clock), .. } => {
                let [own, other] = [clock.own_ms, clock.opponent_ms].map(|ms| (ms / unit).max(1));
                let gain = clock.increment_ms / unit;
                format!("go time {own} increment {gain} opptime {other} oppincrement {gain}")
            }
            Limits { nodes: Some(nodes), .. } => format!("go nodes {nodes}"),
            Limits { depth: Some(depth), .. } => format!("go depth {depth}"),
            _ => "go infinite".to_owned(),
        }
    }
}

impl Asker for Ucci {
    fn greet(&mut self) -> Vec<String> {
        vec!["ucci".to_owned()]
    }

    fn prepare(&mut self, question: &Question) -> Result<Vec<String>, String> {
        if !self.has_options {
            return Ok(Vec::new());
        }
        let mut settings = Vec::new();
        if let Some(Setup { options, without_book }) = self.setup.take() {
            settings.extend(self.counts_milliseconds.then(|| "usemillisec true".to_owned()));
            settings.extend(without_book.then(|| "usebook false".to_owned()));
            settings.extend(options.iter().map(|(name, value)| format!("{name} {value}")));
        }
        settings.extend(question.is_new_game.then(|| "newgame".to_owned()));
        let lines = settings.iter().map(|setting| format!("setoption {}", setting.trim_end()));
        // A `stop` that crossed the last answer gets one of its own, which this leaves behind.
        let ping = (self.readiness != Readiness::Unanswered).then(|| "isready".to_owned());
        if self.readiness == Readiness::Unasked {
            self.readiness = Readiness::Unanswered;
        }
        Ok(lines.chain(ping).collect())
    }

    fn may_stay_silent(&self) -> bool {
        self.readiness != Readiness::Answered
    }

    fn ask(&mut self, question: &Question) -> Vec<String> {
        let AnyLine::Xiangqi(line) = question.line else { return Vec::new() };
        vec![position(line), self.go(question.limits)]
    }

    fn hear(&mut self, text: &str) -> Heard {
        match first_word(text) {
            ("ucciok", _) => return Heard::Ready,
            ("readyok", _) => {
                self.readiness = Readiness::Answered;
                return Heard::Ready;
            }
            ("nobestmove", _) => return Heard::Answer(self.output.conclude(None)),
            ("bestmove", rest) => {
                let mv = Some(first_word(rest).0).filter(|mv| !matches!(*mv, "" | "(none)"));
                return Heard::Answer(self.output.conclude(mv.map(str::to_owned)));
            }
            ("option", rest) => {
                self.has_options = true;
                self.counts_milliseconds |= first_word(rest).0 == "usemillisec";
            }
            ("info", rest) => self.output.note(rest, |text| text.parse().ok()),
            _ => {}
        }
        Heard::Nothing
    }

    fn hurry(&self) -> Option<&'static str> {
        Some("stop")
    }
}

/// The position after the last capture and the moves since, which is all that UCCI engines have
/// room for.
fn position(line: &Line<Position>) -> String {
    let (mut base, mut since) = (line.start().clone(), String::new());
    for (mut before, mv) in line.history() {
        since += &format!(" {mv}");
        if before.piece_at(mv.to).is_some() {
            before.play_unchecked(mv);
            (base, since) = (before, String::new());
        }
    }
    let moves = if since.is_empty() { "" } else { " moves" };
    format!("position fen {base}{moves}{since}")
}
