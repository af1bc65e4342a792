//! `qishe-lab othello bench`: a fixed search whose node count shows any change to the engine.

use std::io::{self, Write};
use std::time::Instant;

use clap::Args;
use qishe_engine::othello::{Board, BoardSearcher, lead_in_discs};
use qishe_engine::{Knowledge, Limits, Resources};
use qishe_rules::othello::Position;

const GAME: &str = "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6 d8 c5 c6 c7 c8 b4 b3 b5 a4 a3 \
                    e3 d2 e2 c2 b6 d1 f1 e1 a2 f8 g5 h6 e8 b8 h5 h4 g7 g4 h7 f7 c1 a5";
/// The game is searched at every so many empties.
const STRIDE: u8 = 4;
/// The searches from here on are to the end of the game.
const SOLVED_EMPTIES: u8 = 20;

/// Search the positions of one game to a fixed depth, and print the nodes and the speed
#[derive(Args)]
pub(super) struct Bench {
    #[arg(long, default_value_t = 16, value_parser = clap::value_parser!(u8).range(1..))]
    depth: u8,
    /// With more than one, the count of nodes varies
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,
}

impl Bench {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let resources = Resources { threads: self.threads.into(), ..Resources::default() };
        let mut searcher = BoardSearcher::new(&Knowledge::default(), resources);
        let (mut board, mut nodes, mut seconds) = (Board::from(&Position::default()), 0, 0.0);
        for mv in GAME.split_whitespace() {
            board = board.after(mv.parse()?);
            let empties = board.empties();
            if !empties.is_multiple_of(STRIDE) {
                continue;
            }
            let depth = if empties <= SOLVED_EMPTIES { empties } else { self.depth };
            let (limits, start) = (Limits { depth, ..Limits::nodes(u64::MAX) }, Instant::now());
            let report = searcher.search(board, &board.legal_moves(), limits, &mut |_| ());
            (nodes, seconds) = (nodes + report.nodes, seconds + start.elapsed().as_secs_f64());
            let (mv, lead) = (report.candidates[0].mv, lead_in_discs(report.candidates[0].score));
            writeln!(io::stdout(), "{:>10} {mv} {lead:+6.2} at {empties} empties", report.nodes)?;
        }
        Ok(writeln!(
            io::stdout(),
            "{nodes} nodes in {seconds:.2} s, {:.0} a second",
            nodes as f64 / seconds
        )?)
    }
}
