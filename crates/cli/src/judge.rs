//! `qishe judge`.

use std::io::{self, Write};

use clap::Args;
use qishe_play::JudgeRequest;
use qishe_rules::GameKind;
use qishe_rules::gomoku::Fouls;

/// Print, as JSON, the position, legal moves and outcome after some moves
#[derive(Args)]
pub(crate) struct Judge {
    /// The game
    #[arg(value_parser = crate::names::game())]
    game: GameKind,
    /// Xiangqi: wxf (default) or capture. Gomoku: freestyle (default), standard, renju or caro
    #[arg(long)]
    rule: Option<String>,
    /// What a renju foul does [default: refuse]
    #[arg(long, value_parser = crate::names::fouls())]
    fouls: Option<Fouls>,
    /// The start, if not the usual one: a FEN, SIZE:BLACK:WHITE:SIDE, or 64 of XO- and the side
    #[arg(long, allow_hyphen_values = true)]
    position: Option<String>,
    /// Moves in any notation of the game, such as h2e2, C2=5 or 炮二平五
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
}

impl Judge {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let Judge { game, rule, fouls, position, moves } = self;
        let moves =
            moves.iter().flat_map(|moves| moves.split_whitespace()).map(Into::into).collect();
        let view = JudgeRequest { game, rule, fouls, position, moves }.judge()?;
        Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&view)?)?)
    }
}
