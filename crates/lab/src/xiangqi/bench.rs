//! `qishe-lab xiangqi bench`: a fixed search whose node count shows any change to the engine.

use std::io::{self, Write};
use std::time::Instant;

use clap::Args;
use qishe_engine::xiangqi::perft;
use qishe_engine::{Limits, Resources, Searcher};
use qishe_rules::xiangqi::{Position, Rule};
use qishe_rules::{Game, Line};

use crate::engine::KnowledgeFlags;

/// From the start to the ending.
const POSITIONS: [&str; 8] = [
    "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w",
    "r1bakabr1/9/1cn3nc1/p3p1pRp/2p6/9/P1P1P1P1P/1C2C1N2/9/RNBAKAB2 w",
    "r2akabr1/9/1cn1b1nc1/p1p1p3p/6p2/2P6/P3P1P1P/1CN1C1N2/R8/2BAKABR1 b",
    "2bakab2/9/2n1c1n2/p1p1p3p/3r2p2/2P4R1/P3P1c1P/2N1C1N1C/4A4/2BAK1B2 w",
    "3akab2/9/2n1b4/p3p1N1p/2p6/4P2r1/P1c5P/2N1B3C/4A4/1RB1KA3 b",
    "2b1ka3/4a4/4b4/p2R4p/4n4/2P3P2/P2r4P/4B1N2/4A4/3AK1B2 w",
    "3k1ab2/4a4/4b4/2N5p/4P4/6n2/2c5P/3CB4/4A4/2B1KA3 w",
    "4k4/4a4/3a5/9/2P6/9/9/4B4/4N4/3K5 w",
];

/// Search fixed positions to a fixed depth, and print the nodes and the speed
#[derive(Args)]
pub(super) struct Bench {
    #[arg(long, default_value_t = 15)]
    depth: u8,
    /// With more than one, the count of nodes varies
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,
    /// Count the move sequences of this length instead
    #[arg(long, value_name = "DEPTH", value_parser = clap::value_parser!(u32).range(..=8))]
    perft: Option<u32>,
    #[command(flatten)]
    knowledge: KnowledgeFlags,
}

impl Bench {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let mut searcher = Searcher::new(
            &self.knowledge.read(qishe_rules::GameKind::Xiangqi)?,
            Resources { threads: self.threads.into(), ..Resources::default() },
        );
        let (mut nodes, mut seconds, mut out) = (0, 0.0, io::stdout());
        for text in POSITIONS {
            let line = Line::new(Rule::Wxf, Position::read(text, Rule::Wxf)?);
            searcher.new_game();
            let start = Instant::now();
            let (found, searched) = match self.perft {
                Some(depth) => (String::new(), perft(line.position(), depth)),
                None => {
                    let limits = Limits { depth: self.depth, ..Limits::nodes(u64::MAX) };
                    let report = searcher.search(&line, &line.legal_moves(), limits, &mut |_| ());
                    let best = &report.candidates[0];
                    (format!("{} {:+}", best.mv, best.score), report.nodes)
                }
            };
            (nodes, seconds) = (nodes + searched, seconds + start.elapsed().as_secs_f64());
            writeln!(out, "{searched:>10} {found:<11} {text}")?;
        }
        Ok(writeln!(out, "{nodes} nodes, {:.0} a second", nodes as f64 / seconds)?)
    }
}
