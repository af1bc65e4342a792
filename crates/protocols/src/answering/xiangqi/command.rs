//! The lines that a board sends.

use super::{Dialect, Go};

/// One line from the board. Positions and moves are still text, since the rule decides what is legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Hello(Dialect),
    IsReady,
    /// The name is in lower case, without spaces or underscores.
    SetOption {
        name: String,
        value: String,
    },
    NewGame,
    /// No `fen` means the usual start.
    Position {
        fen: Option<String>,
        moves: Vec<String>,
    },
    /// Moves that may not be played in the last position sent.
    BanMoves(Vec<String>),
    Go(Go),
    PonderHit {
        offers_draw: bool,
    },
    Stop,
    /// UCCI's look into the engine's table.
    Probe,
    Quit,
    /// It is no command, for this reason.
    Unreadable(String),
}

impl Command {
    /// `None` for a line that needs no attention.
    pub fn read(text: &str) -> Option<Command> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let (&first, rest) = words.split_first()?;
        Some(match first.to_ascii_lowercase().as_str() {
            "ucci" => Command::Hello(Dialect::Ucci),
            "uci" => Command::Hello(Dialect::Uci),
            "isready" => Command::IsReady,
            "setoption" => set_option(rest),
            "ucinewgame" | "uccinewgame" => Command::NewGame,
            "position" => position(rest),
            // Some Chinese boards leave out the first word.
            "fen" => position(&words),
            "banmoves" => Command::BanMoves(owned(rest)),
            "go" => Command::Go(Go::read(rest)),
            "ponderhit" => Command::PonderHit { offers_draw: rest.contains(&"draw") },
            "stop" => Command::Stop,
            "probe" => Command::Probe,
            "quit" => Command::Quit,
            "debug" | "register" => return None,
            _ => Command::Unreadable(format!(
                "unknown command \"{:.40}\"",
                first.escape_debug().to_string()
            )),
        })
    }
}

fn owned(words: &[&str]) -> Vec<String> {
    words.iter().map(|&word| word.to_owned()).collect()
}

/// The words before `mark`, and those after it.
fn split_at<'a>(words: &'a [&'a str], mark: &str) -> (&'a [&'a str], &'a [&'a str]) {
    let at = words.iter().position(|word| word.eq_ignore_ascii_case(mark));
    at.map_or((words, &[]), |at| (&words[..at], &words[at + 1..]))
}

fn set_option(words: &[&str]) -> Command {
    let (name, value) = match words {
        ["name", rest @ ..] => split_at(rest, "value"),
        [] => return Command::Unreadable("setoption names no option".to_owned()),
        _ => words.split_at(1),
    };
    match name.concat().replace('_', "").to_ascii_lowercase() {
        name if name == "newgame" || name == "clearhash" => Command::NewGame,
        name => Command::SetOption { name, value: value.join(" ") },
    }
}

/// Anything but `startpos` is taken for a FEN, so that a garbled line leaves no position standing.
fn position(words: &[&str]) -> Command {
    let (start, moves) = split_at(words, "moves");
    let fen = match start {
        ["startpos"] => None,
        ["fen", fields @ ..] | fields => Some(fields.join(" ")),
    };
    Command::Position { fen, moves: owned(moves) }
}
