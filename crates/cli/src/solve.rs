//! `qishe solve`.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use clap::Args;
use qishe_engine::{Knowledge, Solution, Status, gomoku, othello, xiangqi};
use qishe_rules::{AnyLine, GameKind, Variant};
use serde::Serialize;

/// Look for a forced win, or Othello's exact result, and print it as JSON
#[derive(Args)]
pub(crate) struct Solve {
    /// The game
    #[arg(value_parser = crate::names::game())]
    game: GameKind,
    /// A FEN; for Gomoku SIZE:BLACK:WHITE:SIDE; for Othello 64 of XO-, a space, and X or O
    #[arg(long, allow_hyphen_values = true)]
    position: String,
    /// Xiangqi: wxf (default) or capture. Gomoku: freestyle (default), standard, renju or caro
    #[arg(long)]
    rule: Option<String>,
    /// Give up after this many seconds
    #[arg(long, default_value = "10", value_parser = seconds, allow_negative_numbers = true)]
    seconds: Duration,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("give a number of seconds, zero or more")
}

#[derive(Serialize)]
struct Answer {
    status: &'static str,
    best: Option<String>,
    score: Option<i32>,
    line: Vec<String>,
    nodes: u64,
}

impl<M: Display> From<Solution<M>> for Answer {
    fn from(Solution { status, score, line, nodes }: Solution<M>) -> Answer {
        let status = match status {
            Status::Proved => "proved",
            Status::None => "none",
            Status::Timeout => "timeout",
        };
        let line: Vec<String> = line.iter().map(M::to_string).collect();
        Answer { status, best: line.first().cloned(), score, line, nodes }
    }
}

impl Solve {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let variant = Variant::new(self.game, self.rule.as_deref(), None)?;
        let knowledge = &Knowledge::default();
        let start = Instant::now();
        let must_stop = &|| start.elapsed() >= self.seconds;
        let answer: Answer = match AnyLine::new(variant, Some(&self.position))? {
            AnyLine::Xiangqi(line) => {
                xiangqi::solve(knowledge, line.position(), line.rule(), must_stop).into()
            }
            AnyLine::Gomoku(line) => {
                gomoku::solve(knowledge, line.position(), line.rule(), must_stop).into()
            }
            AnyLine::Othello(line) => othello::solve(knowledge, line.position(), must_stop).into(),
        };
        Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&answer)?)?)
    }
}
