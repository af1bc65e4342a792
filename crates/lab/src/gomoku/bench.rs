//! `qishe-lab gomoku bench`: a fixed search whose node count shows any change to the engine.

use std::io::{self, Write};
use std::time::Instant;

use clap::Args;
use qishe_engine::{Knowledge, Limits, Resources, Searcher};
use qishe_rules::Line;
use qishe_rules::gomoku::{Goal, Position};

const GAMES: [(Goal, u8, &str); 6] = [
    (Goal::Freestyle, 15, "e8 e7 b4 f6 c9 c4"),
    (Goal::Freestyle, 20, "c3 c4 e7 d7 e2 d4"),
    (Goal::Standard, 15, "h8 h9 h6 i10 i6 i9 g9 g8 j11 i7"),
    (Goal::Renju, 15, "h8 i9 j6 g9 j9 j8 h10 h7"),
    (Goal::Renju, 15, "h8 i9 h7 j8 f8 h9 g9 h10 g11 f10 i10 g10 i8"),
    (Goal::Caro, 19, "j10 k11 l10 k10 k9"),
];

/// Search fixed positions to a fixed depth, and print the nodes and the speed
#[derive(Args)]
pub(super) struct Bench {
    #[arg(long, default_value_t = 16)]
    depth: u8,
    /// With more than one, the count of nodes varies
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,
}

impl Bench {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let resources = Resources { threads: self.threads.into(), ..Resources::default() };
        let limits = Limits { depth: self.depth, ..Limits::nodes(u64::MAX) };
        let (mut nodes, mut seconds) = (0, 0.0);
        for (goal, size, moves) in GAMES {
            let mut line = Line::new(goal.into(), Position::empty(size)?);
            moves.split(' ').try_for_each(|mv| line.try_play_text(mv).map(drop))?;
            let (mut searcher, start) =
                (Searcher::new(&Knowledge::default(), resources), Instant::now());
            let report = searcher.search(&line, &line.legal_moves(), limits, &mut |_| ());
            (nodes, seconds) = (nodes + report.nodes, seconds + start.elapsed().as_secs_f64());
            let (mv, score) = (report.candidates[0].mv.to_string(), report.candidates[0].score);
            writeln!(io::stdout(), "{:>10} {mv:<3} {score:>+6} {goal:?} {moves}", report.nodes)?;
        }
        Ok(writeln!(io::stdout(), "{nodes} nodes, {:.0} a second", nodes as f64 / seconds)?)
    }
}
