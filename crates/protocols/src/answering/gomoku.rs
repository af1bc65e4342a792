//! The Gomocup protocol, from the engine's side.

use std::fmt;

use qishe_rules::gomoku::{Goal, Move, Point};

/// No board has more points, so a longer list is not kept.
const MOST_STONES: usize = 1_000;

/// A move as the protocol writes it: `x,y` from the top left, or `-1,-1` for renju's pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place(i32, i32);

impl Place {
    const PASS: Place = Place(-1, -1);

    pub fn of(mv: Move, size: u8) -> Place {
        match mv {
            Move::Place(Point { file, rank }) => {
                Place(file.into(), i32::from(size) - 1 - i32::from(rank))
            }
            Move::Pass => Place::PASS,
        }
    }

    /// The move, unless it is off a board of this `size`.
    pub fn on(self, size: u8) -> Option<Move> {
        let line = |number| u8::try_from(number).ok().filter(|&line| line < size);
        match self {
            Place::PASS => Some(Move::Pass),
            Place(x, y) => Some(Move::Place(Point { file: line(x)?, rank: size - 1 - line(y)? })),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.0, self.1)
    }
}

/// Whose a stone is. The protocol never names a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Engine,
    Opponent,
}

/// What `INFO` sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    TurnMs(u64),
    MatchMs(u64),
    LeftMs(u64),
    MemoryBytes(u64),
    Goal(Goal),
    // These are Yixin's additions.
    TableKib(u64),
    Threads(u64),
    Nodes(u64),
    Depth(u64),
    /// How many of the best lines to report.
    Lines(u64),
}

/// What a manager sends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Start {
        width: i32,
        height: i32,
    },
    Restart,
    Begin,
    Turn(Place),
    Board(Vec<(Place, Owner)>),
    /// The stones so far in a Swap2 opening, Black's first.
    Swap2(Vec<Place>),
    TakeBack(Place),
    Info(Setting),
    About,
    /// Yixin's command to move at once.
    Stop,
    End,
    Unknown(String),
    Unreadable(String),
}

/// Reads commands, some of which take many lines.
#[derive(Default)]
pub struct Reader {
    /// Whether the list being read is for Swap2, and its lines so far.
    list: Option<(bool, Vec<String>)>,
}

impl Reader {
    /// The command that `line` completes, if any.
    pub fn read(&mut self, line: &str) -> Option<Command> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let word = word.to_ascii_uppercase();
        let command = match (word.as_str(), &mut self.list) {
            ("", _) => return None,
            ("END", _) => Some(Command::End),
            ("DONE", Some(_)) => {
                return self.list.take().map(|(is_swap2, rows)| listed(is_swap2, &rows));
            }
            (_, Some((_, rows))) => {
                rows.extend((rows.len() < MOST_STONES).then(|| format!("{line:.40}")));
                return None;
            }
            ("BOARD" | "SWAP2BOARD", None) => {
                self.list = Some((word != "BOARD", Vec::new()));
                return None;
            }
            ("INFO", None) => return setting(rest).map(Command::Info),
            ("START", None) => {
                numbers(rest).map(|[size]| Command::Start { width: size, height: size })
            }
            ("RECTSTART", None) => {
                numbers(rest).map(|[width, height]| Command::Start { width, height })
            }
            ("TURN", None) => place(rest).map(Command::Turn),
            ("TAKEBACK", None) => place(rest).map(Command::TakeBack),
            ("RESTART", None) => Some(Command::Restart),
            ("BEGIN", None) => Some(Command::Begin),
            ("ABOUT", None) => Some(Command::About),
            ("YXSTOP" | "STOP", None) => Some(Command::Stop),
            _ => Some(Command::Unknown(format!("{word:.40}"))),
        };
        Some(command.unwrap_or_else(|| unreadable(line)))
    }
}

fn unreadable(line: &str) -> Command {
    Command::Unreadable(format!("cannot read {:?}", format!("{line:.40}")))
}

fn listed(is_swap2: bool, rows: &[String]) -> Command {
    let owned = |row: &str| match numbers(row)? {
        [x, y, 1] => Some((Place(x, y), Owner::Engine)),
        [x, y, 2] => Some((Place(x, y), Owner::Opponent)),
        _ => None,
    };
    let read = if is_swap2 {
        // Some managers write an owner here too.
        let stone = |row| place(row).or(owned(row).map(|(place, _)| place));
        rows.iter().map(|row| stone(row).ok_or(row)).collect::<Result<_, _>>().map(Command::Swap2)
    } else {
        rows.iter().map(|row| owned(row).ok_or(row)).collect::<Result<_, _>>().map(Command::Board)
    };
    read.unwrap_or_else(|row| unreadable(row))
}

fn numbers<const N: usize>(text: &str) -> Option<[i32; N]> {
    let numbers: Option<Vec<i32>> = text.split(',').map(|it| it.trim().parse().ok()).collect();
    numbers?.try_into().ok()
}

fn place(text: &str) -> Option<Place> {
    numbers(text).map(|[x, y]| Place(x, y))
}

/// `INFO` is never answered, so a key or a value that is not understood is passed over.
fn setting(text: &str) -> Option<Setting> {
    let mut words = text.split_whitespace();
    let key = words.next()?.to_ascii_lowercase();
    // A clock that has run out may be below zero.
    let value = words.next()?.parse::<i128>().ok()?.clamp(0, u64::MAX.into()) as u64;
    Some(match key.as_str() {
        "timeout_turn" => Setting::TurnMs(value),
        "timeout_match" => Setting::MatchMs(value),
        "time_left" => Setting::LeftMs(value),
        "max_memory" => Setting::MemoryBytes(value),
        "rule" => Setting::Goal(goal(value)),
        "hash_size" => Setting::TableKib(value),
        "thread_num" => Setting::Threads(value),
        "max_node" => Setting::Nodes(value),
        "max_depth" => Setting::Depth(value),
        "multipv" => Setting::Lines(value),
        _ => return None,
    })
}

/// A sum of 1 for exactly five, 4 for renju and 8 for caro. Yixin-Board writes renju as 2.
fn goal(rule: u64) -> Goal {
    match rule {
        _ if rule & 4 != 0 || rule == 2 => Goal::Renju,
        _ if rule & 8 != 0 => Goal::Caro,
        _ if rule & 1 != 0 => Goal::Standard,
        _ => Goal::Freestyle,
    }
}
