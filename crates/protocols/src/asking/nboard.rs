//! The NBoard protocol for Othello, version 2, from the board's side.

use qishe_records::{Format, Record};
use qishe_rules::{AnyLine, Side, Variant};

use super::{Asker, Heard, Question, SearchOutput, Setup, first_word};

/// The depth for a search that is bounded by the clock alone.
const WHOLE_GAME: u32 = 60;

pub(super) struct NBoard {
    setup: Setup,
    /// The depth that the engine has. Some start afresh whenever they are told one.
    depth: Option<u32>,
    pings: u32,
    output: SearchOutput,
}

impl NBoard {
    pub(super) fn new(setup: Setup) -> NBoard {
        NBoard { setup, depth: None, pings: 0, output: SearchOutput::default() }
    }

    fn ping(&mut self) -> String {
        self.pings += 1;
        format!("ping {}", self.pings)
    }
}

impl Asker for NBoard {
    fn greet(&mut self) -> Vec<String> {
        let mut lines = vec!["nboard 2".to_owned()];
        lines.extend(self.setup.options.iter().map(|(name, value)| format!("set {name} {value}")));
        lines.push(self.ping());
        lines
    }

    fn prepare(&mut self, question: &Question) -> Result<Vec<String>, String> {
        if question.limits.nodes.is_some() {
            return Err("NBoard has no bound on nodes".to_owned());
        }
        let depth = question.limits.depth.unwrap_or(WHOLE_GAME);
        let is_news = self.depth.replace(depth) != Some(depth);
        let mut lines = Vec::from_iter(is_news.then(|| format!("set depth {depth}")));
        let game = game(question).ok_or("the game cannot be written as GGF")?;
        lines.extend([format!("set game {}", game.trim_end()), self.ping()]);
        Ok(lines)
    }

    fn ask(&mut self, _: &Question) -> Vec<String> {
        vec!["go".to_owned()]
    }

    fn hear(&mut self, text: &str) -> Heard {
        match first_word(text) {
            ("pong", number) if number.parse() == Ok(self.pings) => return Heard::Ready,
            ("nodestats", rest) => self.output.nodes = first_word(rest).0.parse().ok(),
            ("===", rest) => {
                let mut fields = rest.split(['/', ' ']);
                let mv = fields.next().filter(|mv| !mv.is_empty()).map(str::to_owned);
                let discs = fields.next().and_then(|discs| discs.parse::<f32>().ok());
                self.output.score = discs.map(|discs| (discs * 100.0).round() as i32);
                return Heard::Answer(self.output.conclude(mv));
            }
            _ => {}
        }
        Heard::Nothing
    }
}

/// The game as GGF, which is also the only way to tell the time. A time for one move becomes a
/// clock with that much for each move still to come.
fn game(question: &Question) -> Option<String> {
    let AnyLine::Othello(line) = question.line else { return None };
    let moves = line.moves().iter().map(ToString::to_string);
    let mut record = Record::new(Variant::Othello, Some(&line.start().to_string()), moves).ok()?;
    let discs = |side| line.position().discs(side);
    let to_come = (discs(Side::First) | discs(Side::Second)).count_zeros().div_ceil(2);
    let by_move = question.limits.move_ms.map(|ms| (ms.saturating_mul(to_come.into()), 0));
    let by_clock = question.limits.clock.map(|clock| (clock.own_ms, clock.increment_ms));
    let clock = by_move.or(by_clock);
    if let Some((left_ms, increment_ms)) = clock {
        record.set_tag("TimeControl", &format!("{}/{}", time(left_ms), time(increment_ms)));
    }
    let ggf = String::from_utf8(record.write(Format::Ggf).ok()?.bytes).ok()?;
    match clock {
        Some((_, increment_ms @ 1..)) => each_move_taking(&ggf, increment_ms),
        _ => Some(ggf),
    }
}

/// The clock that is sent is the present one, so the moves before must not add their increments
/// to it again. Each is said to have taken just that long.
fn each_move_taking(ggf: &str, ms: u64) -> Option<String> {
    let board = ggf.find("BO[")?;
    let (head, moves) = ggf.split_at(board + ggf[board..].find(']')? + 1);
    Some(head.to_owned() + &moves.replace(']', &format!("//{}]", ms as f64 / 1000.0)))
}

fn time(ms: u64) -> String {
    let whole = format!("{}:{:02}", ms / 60_000, ms / 1000 % 60);
    if ms.is_multiple_of(1000) { whole } else { format!("{whole}.{:03}", ms % 1000) }
}
