//! Qishe's own engines as programs that a board can load.

mod console;
mod gomoku;
mod othello;
mod player;
mod random;
mod xiangqi;

use std::io::{self, Read, Write};
use std::sync::Arc;

use qishe_bots::Style;
use qishe_engine::{Knowledge, search_thread};
use qishe_rules::GameKind;

/// The name that boards are given.
const NAME: &str = concat!("Qishe ", env!("CARGO_PKG_VERSION"));
const AUTHOR: &str = "the Qishe project";

/// How an engine plays. With neither a level nor a style, it is at full strength.
#[derive(Default)]
pub struct Strength {
    pub level: Option<u8>,
    /// It must be of the game that is played. With no level, it is played at the highest.
    pub style: Option<Arc<Style>>,
    pub knowledge: Knowledge,
}

/// Speaks `game`'s protocol until it is told to quit or `input` ends.
pub fn speak(
    game: GameKind,
    strength: Strength,
    input: impl Read + Send + 'static,
    output: impl Write + Send + 'static,
) -> io::Result<()> {
    let converse = move || match game {
        GameKind::Xiangqi => xiangqi::converse(strength, input, output),
        GameKind::Gomoku => gomoku::converse(strength, input, output),
        GameKind::Othello => othello::converse(strength, input, output),
    };
    search_thread("engine")
        .spawn(converse)?
        .join()
        .map_err(|_| io::Error::other("the engine failed"))?
}
