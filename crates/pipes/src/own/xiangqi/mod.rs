//! The Xiangqi engine, obeying a board that speaks UCCI or UCI.

mod options;
mod thinking;

use std::io::{self, Read, Write};
use std::time::Instant;

use qishe_protocols::answering::xiangqi::{Command, Dialect};
use qishe_rules::xiangqi::{Move, Position, Rule};
use qishe_rules::{Game, Line};

use super::console::Console;
use super::player::Player;
use super::{AUTHOR, NAME};
use options::Options;

struct Session {
    console: Console<Command>,
    dialect: Dialect,
    options: Options,
    player: Player<Position>,
    /// The last `position`, kept as text because a change of rule may change what it means.
    fen: Option<String>,
    moves: Vec<String>,
    banned: Vec<Move>,
}

pub(super) fn converse(
    strength: super::Strength,
    input: impl Read + Send + 'static,
    output: impl Write + 'static,
) -> io::Result<()> {
    let mut session = Session {
        console: Console::open(input, output, Command::read)?,
        dialect: Dialect::Uci,
        options: Options::default(),
        player: Player::new(strength),
        fen: None,
        moves: Vec::new(),
        banned: Vec::new(),
    };
    session.serve();
    session.console.close()
}

impl Session {
    fn serve(&mut self) {
        let mut idle_since = Instant::now();
        while let Some((command, received)) = self.console.next() {
            let is_ucci = self.dialect == Dialect::Ucci;
            match command {
                Command::Hello(dialect) => self.introduce(dialect),
                Command::IsReady => {
                    self.player.get_ready();
                    self.console.say("readyok");
                }
                Command::SetOption { name, value } => {
                    let set = self.options.set(&name, &value, &mut self.player);
                    set.unwrap_or_else(|why| self.remark(&why));
                }
                Command::NewGame => self.player.new_game(),
                Command::Position { fen, moves } => {
                    (self.fen, self.moves, self.banned) = (fen, moves, Vec::new());
                }
                Command::BanMoves(moves) => {
                    self.banned = moves.iter().filter_map(|text| text.parse().ok()).collect();
                }
                Command::Go(go) => {
                    // A script's next search is not charged for the one before.
                    self.think(&go, received.max(idle_since));
                    idle_since = Instant::now();
                }
                // UCCI asks for this, lest a board that has lost track wait for ever.
                Command::Stop if is_ucci => self.console.say(self.dialect.best_move(&[], false)),
                Command::Stop | Command::PonderHit { .. } => {}
                Command::Probe => self.console.say("pophash"),
                Command::Unreadable(why) => self.remark(&why),
                Command::Quit if is_ucci => return self.console.say("bye"),
                Command::Quit => return,
            }
        }
    }

    fn introduce(&mut self, dialect: Dialect) {
        self.dialect = dialect;
        let lines = dialect.introduction(NAME, AUTHOR, &options::offers(self.player.level));
        lines.iter().for_each(|line| self.console.say(line));
    }

    fn remark(&mut self, text: &str) {
        self.console.say(self.dialect.remark(text));
    }

    /// The game to think about. It may go on past a repetition: when it ends is the board's affair.
    fn line(&self) -> Result<Line<Position>, String> {
        let rule = self.options.rule;
        let start = self.fen.as_deref().map(|fen| Position::read(fen, rule)).transpose();
        let mut line = Line::new(rule, start.map_err(|why| why.to_string())?.unwrap_or_default());
        for text in &self.moves {
            let judged = text.parse().and_then(|mv| {
                line.position().check_move(rule, mv)?;
                Ok(mv)
            });
            line.play_unchecked(judged.map_err(|why| format!("cannot play {text:.20}: {why}"))?);
        }
        Ok(line)
    }

    /// The legal moves that are not banned, out of `named` if any are.
    fn choices(&self, line: &Line<Position>, named: &[Move]) -> Vec<Move> {
        let mut moves = match line.rule() {
            Rule::Capture => line.legal_moves(),
            rule => line.position().legal_moves(rule),
        };
        moves.retain(|mv| !self.banned.contains(mv) && (named.is_empty() || named.contains(mv)));
        moves
    }
}
