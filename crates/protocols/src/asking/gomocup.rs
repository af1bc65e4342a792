//! The Gomocup protocol, from the manager's side.

use qishe_rules::gomoku::{Goal, Move, Point, Position};
use qishe_rules::{AnyLine, Game, Line, Side};

use super::{Asker, Heard, Limits, Question, SearchOutput, Setup, first_word};

/// The protocol's `time_left` in a game with no limit, whose `timeout_match` is 0.
const UNLIMITED_MS: u64 = i32::MAX as u64;

pub(super) struct Gomocup {
    setup: Setup,
    /// The size and rule that it was started with.
    started: Option<(u8, Goal)>,
    /// The game as the engine has it, its own last move included.
    known: Option<Line<Position>>,
    awaited: Awaited,
}

#[derive(Clone, Copy)]
enum Awaited {
    Started,
    /// An `ABOUT` follows `RESTART`, so that an engine which ignores that still says something.
    Restarted,
    /// `INFO` has no answer, so the answer to `ABOUT` shows that it has been taken in.
    About,
    Move,
}

impl Gomocup {
    pub(super) fn new(setup: Setup) -> Gomocup {
        Gomocup { setup, started: None, known: None, awaited: Awaited::Started }
    }

    /// The one stone by which `line` is ahead of the engine's board.
    fn news(&self, line: &Line<Position>) -> Option<Point> {
        let known = self.known.as_ref()?;
        let (&Move::Place(point), before) = line.moves().split_last()? else { return None };
        let is_same_game = (known.rule(), known.start()) == (line.rule(), line.start());
        (is_same_game && known.moves() == before).then_some(point)
    }

    fn goes_on(&self, question: &Question, line: &Line<Position>) -> bool {
        !question.is_new_game && self.news(line).is_some()
    }

    fn answer(&mut self, text: &str) -> Option<SearchOutput> {
        let known = self.known.as_mut()?;
        let (x, y) = text.split_once(',')?;
        let (x, y): (i32, i32) = (x.trim().parse().ok()?, first_word(y).0.parse().ok()?);
        let lines = 0..i32::from(known.position().size());
        let mv = match (x, y) {
            (-1, -1) => Move::Pass,
            _ if lines.contains(&x) && lines.contains(&y) => {
                Move::Place(Point { file: x as u8, rank: (lines.end - 1 - y) as u8 })
            }
            _ => return Some(SearchOutput::default().conclude(Some(format!("{x},{y}")))),
        };
        known.play_unchecked(mv);
        Some(SearchOutput::default().conclude(Some(mv.to_string())))
    }
}

impl Asker for Gomocup {
    /// There is nothing to say until the board's size is known.
    fn greet(&mut self) -> Vec<String> {
        Vec::new()
    }

    /// Some engines drop what they are sent while thinking, and for an instant after their move.
    fn ping(&mut self) -> Option<&'static str> {
        let has_moved = matches!(self.awaited, Awaited::Move);
        self.awaited = Awaited::About;
        has_moved.then_some("ABOUT")
    }

    /// A second `START` would leave the stones of an engine that is built on Piskvork's skeleton.
    fn clear(&mut self, question: &Question) -> Option<Vec<String>> {
        let AnyLine::Gomoku(line) = question.line else { return Some(Vec::new()) };
        if self.started.is_some_and(|terms| terms != (line.position().size(), line.rule().goal)) {
            return None;
        }
        if self.known.is_none() || self.goes_on(question, line) {
            return Some(Vec::new());
        }
        (self.known, self.awaited) = (None, Awaited::Restarted);
        Some(vec!["RESTART".to_owned(), "ABOUT".to_owned()])
    }

    fn prepare(&mut self, question: &Question) -> Result<Vec<String>, String> {
        let AnyLine::Gomoku(line) = question.line else { return Ok(Vec::new()) };
        if self.goes_on(question, line) {
            return Ok(Vec::new());
        }
        let (size, goal, mut lines) = (line.position().size(), line.rule().goal, Vec::new());
        self.awaited = Awaited::About;
        if self.started.replace((size, goal)).is_none() {
            self.awaited = Awaited::Started;
            lines.push(format!("START {size}"));
        }
        let rule = match goal {
            Goal::Freestyle => 0,
            Goal::Standard => 1,
            Goal::Renju => 4,
            Goal::Caro => 9,
        };
        let match_ms = question.limits.clock.map_or(0, |clock| clock.own_ms.max(1));
        lines.extend([format!("INFO rule {rule}"), format!("INFO timeout_match {match_ms}")]);
        lines.extend(self.setup.options.iter().map(|(key, value)| format!("INFO {key} {value}")));
        lines.push("ABOUT".to_owned());
        Ok(lines)
    }

    fn ask(&mut self, question: &Question) -> Vec<String> {
        let AnyLine::Gomoku(line) = question.line else { return Vec::new() };
        let (mut lines, size) = (bounds(question.limits), line.position().size());
        let write = |point: Point| format!("{},{}", point.file, size - 1 - point.rank);
        match (self.news(line), stones(line)) {
            (Some(point), _) => lines.push(format!("TURN {}", write(point))),
            (None, stones) if stones.is_empty() => lines.push("BEGIN".to_owned()),
            (None, stones) => {
                lines.push("BOARD".to_owned());
                lines.extend(stones.iter().map(|&(at, owner)| format!("{},{owner}", write(at))));
                lines.push("DONE".to_owned());
            }
        }
        (self.known, self.awaited) = (Some(line.clone()), Awaited::Move);
        lines
    }

    fn hear(&mut self, text: &str) -> Heard {
        let (word, rest) = first_word(text);
        match (word.to_ascii_uppercase().as_str(), self.awaited) {
            ("" | "MESSAGE" | "DEBUG", _) => Heard::Nothing,
            ("ERROR", _) => Heard::Refusal(rest.to_owned()),
            ("OK", Awaited::Started | Awaited::Restarted) => {
                self.awaited = Awaited::About;
                Heard::Nothing
            }
            (_, Awaited::Started) => Heard::Nothing,
            (_, Awaited::Restarted) => Heard::Refusal("it has no RESTART".to_owned()),
            (_, Awaited::About) => Heard::Ready,
            ("SUGGEST", Awaited::Move) => Heard::Awaits(format!("PLAY {rest}")),
            (_, Awaited::Move) => self.answer(text).map_or(Heard::Nothing, Heard::Answer),
        }
    }

    fn quit_command(&self) -> &'static str {
        "END"
    }
}

/// `max_node` and `max_depth` are Yixin's additions, which other engines know or ignore.
fn bounds(limits: Limits) -> Vec<String> {
    let left_ms = limits.clock.map_or(UNLIMITED_MS, |clock| clock.own_ms);
    let bounds = [
        ("timeout_turn", Some(limits.move_ms.unwrap_or(left_ms))),
        ("time_left", Some(left_ms)),
        ("max_node", limits.nodes),
        ("max_depth", limits.depth.map(u64::from)),
    ];
    bounds.iter().filter_map(|(key, value)| Some(format!("INFO {key} {}", (*value)?))).collect()
}

/// Each stone with 1 for the engine's and 2 for its opponent's.
fn stones(line: &Line<Position>) -> Vec<(Point, u8)> {
    let (start, turn) = (line.start(), line.position().turn());
    let set_up = start.points().filter_map(|point| Some((start.stone_at(point)?, point)));
    let played = line.history().filter_map(|(before, mv)| match mv {
        Move::Place(point) => Some((before.turn(), point)),
        Move::Pass => None,
    });
    let stones = if line.rule().goal == Goal::Renju {
        // The protocol has no pass and no colours. It has the order of play, in which Black's stone
        // comes first.
        let mut stones = by_turns(set_up.collect(), Side::First);
        stones.extend(played);
        if let Some(at) = stones.iter().position(|&(side, _)| side == Side::First) {
            stones[..=at].rotate_right(1);
        }
        stones
    } else {
        // Some engines replay them as moves, so they end with the opponent's.
        let latest_first = set_up.chain(played).collect::<Vec<_>>().into_iter().rev();
        by_turns(latest_first.collect(), !turn).into_iter().rev().collect()
    };
    stones.into_iter().map(|(side, point)| (point, if side == turn { 1 } else { 2 })).collect()
}

/// Has the two sides' stones alternate as far as they can, beginning with one of `first`'s.
fn by_turns(stones: Vec<(Side, Point)>, first: Side) -> Vec<(Side, Point)> {
    let (firsts, seconds): (Vec<_>, Vec<_>) = stones.into_iter().partition(|it| it.0 == first);
    let pairs =
        (0..firsts.len().max(seconds.len())).flat_map(|at| [firsts.get(at), seconds.get(at)]);
    pairs.flatten().copied().collect()
}
