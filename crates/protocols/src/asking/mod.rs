//! Asking an engine for its moves, in UCCI, UCI, Gomocup or NBoard.
//!
//! An [`Asker`] gives the lines to send and makes sense of those that come back. Whoever runs the
//! engine greets it once, and then for each move clears its board if need be, prepares it and asks.

mod gomocup;
mod nboard;
mod protocol;
mod search_output;
mod ucci;
mod uci;

use qishe_rules::AnyLine;

pub use protocol::{Protocol, UnknownProtocol};
pub use search_output::{PrincipalVariation, SearchOutput};

/// The board's side of a conversation with one engine.
pub trait Asker: Send {
    /// The first lines, which are answered with [`Heard::Ready`].
    fn greet(&mut self) -> Vec<String>;

    /// A line that shows whether the engine is listening again after its last answer, in a protocol
    /// whose engines may not be. It is answered with [`Heard::Ready`], and may be sent twice.
    fn ping(&mut self) -> Option<&'static str> {
        None
    }

    /// The lines, if any are needed, that clear a board which `question` does not go on from. They
    /// are answered with [`Heard::Ready`]. After any other outcome, or `None`, only a fresh process
    /// will do.
    fn clear(&mut self, _question: &Question) -> Option<Vec<String>> {
        Some(Vec::new())
    }

    /// What comes before a question and is not on the engine's clock. Unless there is nothing, it
    /// is answered with [`Heard::Ready`]. An error says why the engine cannot be asked.
    fn prepare(&mut self, question: &Question) -> Result<Vec<String>, String>;

    /// Whether the engine is within its rights to leave the last preparation unanswered.
    fn may_stay_silent(&self) -> bool {
        false
    }

    /// Sets the engine thinking, which ends in [`Heard::Answer`].
    fn ask(&mut self, question: &Question) -> Vec<String>;

    /// Reads one line of the engine's.
    fn hear(&mut self, text: &str) -> Heard;

    /// The line that has the engine answer now, if the protocol has one.
    fn hurry(&self) -> Option<&'static str> {
        None
    }

    /// The last line.
    fn quit_command(&self) -> &'static str {
        "quit"
    }
}

/// How an engine is to be set up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// Names and values, as the engine knows them.
    pub options: Vec<(String, String)>,
    /// Turns the engine's opening book off, if it has the protocol's usual option for that.
    pub without_book: bool,
}

/// A request for the next move of `line`.
#[derive(Clone, Copy, Debug)]
pub struct Question<'a> {
    pub line: &'a AnyLine,
    /// Whether the engine is to forget the games that it was asked about before.
    pub is_new_game: bool,
    pub limits: Limits,
}

/// What bounds a search. With no bound it goes on until it is hurried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    pub move_ms: Option<u64>,
    pub clock: Option<Clock>,
    pub nodes: Option<u64>,
    pub depth: Option<u32>,
    /// How many of the best moves to report, for an engine that can be told.
    pub lines: Option<u32>,
}

/// The time for the rest of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub own_ms: u64,
    pub opponent_ms: u64,
    pub increment_ms: u64,
}

/// What a line of the engine's means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heard {
    Nothing,
    Ready,
    Answer(SearchOutput),
    /// The engine waits for this line before it answers.
    Awaits(String),
    /// The engine will not do as it was told, for this reason.
    Refusal(String),
}

/// A line's first word, and the rest.
fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}
