//! UCI as Xiangqi engines speak it, from the board's side.

use qishe_rules::xiangqi::{Move, Square};
use qishe_rules::{AnyLine, Side};

use super::{Asker, Heard, Limits, Question, SearchOutput, Setup, first_word};

/// An engine with this option plays many games, and counts ranks from 1 as chess does.
const VARIANT: &str = "UCI_Variant";
const BOOK: &str = "OwnBook";
const LINES: &str = "MultiPV";

pub(super) struct Uci {
    /// Until it has been sent.
    setup: Option<Setup>,
    offered: Vec<String>,
    output: SearchOutput,
}

impl Uci {
    /// No engine has more options, and one that never stops listing them must not fill the memory.
    const MOST_OPTIONS: usize = 4096;

    pub(super) fn new(setup: Setup) -> Uci {
        Uci { setup: Some(setup), offered: Vec::new(), output: SearchOutput::default() }
    }

    fn offers(&self, option: &str) -> bool {
        self.offered.iter().any(|name| name.eq_ignore_ascii_case(option))
    }

    fn first_rank(&self) -> i8 {
        self.offers(VARIANT).into()
    }

    fn settings(&self, setup: Setup) -> Result<Vec<String>, String> {
        let set = |name: &str, value: &str| match value {
            "" => format!("setoption name {name}"),
            _ => format!("setoption name {name} value {value}"),
        };
        let mut lines = Vec::from_iter(self.offers(VARIANT).then(|| set(VARIANT, "xiangqi")));
        lines.extend((setup.without_book && self.offers(BOOK)).then(|| set(BOOK, "false")));
        for (name, value) in &setup.options {
            if !self.offers(name) {
                return Err(format!("it has no option {name:?}"));
            }
            lines.push(set(name, value));
        }
        Ok(lines)
    }

    fn write_move(&self, mv: Move) -> String {
        let write = |square: Square| {
            let file = char::from(b'a' + square.file().unsigned_abs());
            format!("{file}{}", square.rank() + self.first_rank())
        };
        write(mv.from) + &write(mv.to)
    }

    fn read_move(&self, text: &str) -> Option<Move> {
        let read = |name: &str| {
            let file = name.bytes().next()?.checked_sub(b'a')?.try_into().ok()?;
            let rank = name.get(1..)?.parse::<i8>().ok()?.checked_sub(self.first_rank())?;
            Square::new(file, rank)
        };
        let (from, to) = text.split_at_checked(text.rfind(|it: char| it.is_ascii_lowercase())?)?;
        Some(Move { from: read(from)?, to: read(to)? })
    }

    fn answer(&mut self, text: &str) -> Heard {
        // Quoted, a move off this engine's board cannot pass for one on ours.
        let read = || self.read_move(text).map_or_else(|| format!("'{text}'"), |mv| mv.to_string());
        let mv = (!matches!(text, "" | "(none)" | "0000" | "none")).then(read);
        Heard::Answer(self.output.conclude(mv))
    }
}

impl Asker for Uci {
    fn greet(&mut self) -> Vec<String> {
        vec!["uci".to_owned()]
    }

    fn prepare(&mut self, question: &Question) -> Result<Vec<String>, String> {
        let mut lines = self.setup.take().map_or(Ok(Vec::new()), |setup| self.settings(setup))?;
        let wanted = question.limits.lines.filter(|_| self.offers(LINES));
        lines.extend(wanted.map(|count| format!("setoption name {LINES} value {count}")));
        lines.extend(question.is_new_game.then(|| "ucinewgame".to_owned()));
        lines.push("isready".to_owned());
        Ok(lines)
    }

    fn ask(&mut self, question: &Question) -> Vec<String> {
        let AnyLine::Xiangqi(line) = question.line else { return Vec::new() };
        let mut words = vec![format!("position fen {}", line.start())];
        words.extend(line.moves().first().map(|_| "moves".to_owned()));
        words.extend(line.moves().iter().map(|&mv| self.write_move(mv)));
        vec![words.join(" "), go(question.limits, question.line.turn())]
    }

    fn hear(&mut self, text: &str) -> Heard {
        match first_word(text) {
            ("uciok" | "readyok", _) => return Heard::Ready,
            ("bestmove", rest) => return self.answer(first_word(rest).0),
            ("option", rest) if self.offered.len() < Uci::MOST_OPTIONS => {
                let name = first_word(rest).1.split(" type ").next().unwrap_or_default();
                self.offered.push(name.trim().chars().take(100).collect());
            }
            ("info", rest) => {
                let mut output = std::mem::take(&mut self.output);
                output.note(rest, |text| self.read_move(text));
                self.output = output;
            }
            _ => {}
        }
        Heard::Nothing
    }

    fn hurry(&self) -> Option<&'static str> {
        Some("stop")
    }
}

fn go(limits: Limits, turn: Side) -> String {
    let clock = limits.clock.map(|clock| {
        let (red, black) = match turn {
            Side::First => (clock.own_ms, clock.opponent_ms),
            Side::Second => (clock.opponent_ms, clock.own_ms),
        };
        format!("wtime {} btime {} winc {2} binc {2}", red.max(1), black.max(1), clock.increment_ms)
    });
    let bounds = [
        clock,
        limits.move_ms.map(|ms| format!("movetime {}", ms.max(1))),
        limits.nodes.map(|nodes| format!("nodes {nodes}")),
        limits.depth.map(|depth| format!("depth {depth}")),
    ];
    let bounds: Vec<_> = bounds.into_iter().flatten().collect();
    if bounds.is_empty() { "go infinite".to_owned() } else { format!("go {}", bounds.join(" ")) }
}
