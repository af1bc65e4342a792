//! `qishe-lab othello openings`: random openings, sifted for those that leave the game level.

use std::collections::HashSet;
use std::io::{self, Write};

use clap::Args;
use fastrand::Rng;
use qishe_engine::othello::{Board, BoardSearcher, lead_in_discs};
use qishe_engine::{Knowledge, Limits, Resources};
use qishe_rules::othello::{Move, Position};

const PLIES: usize = 8;
/// Each depth, and the lead in discs that it lets through. The shallow one saves time.
const FILTERS: [(u8, f32); 2] = [(4, 2.0), (10, 1.0)];

/// Print balanced openings of eight plies, one a line
#[derive(Args)]
pub(super) struct Openings {
    #[arg(long, default_value_t = 1_000, value_parser = clap::value_parser!(u16).range(..=3_000))]
    count: u16,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Openings {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let mut searcher = BoardSearcher::new(&Knowledge::default(), Resources::default());
        let (mut rng, mut seen) = (Rng::with_seed(self.seed), HashSet::new());
        let random = std::iter::repeat_with(|| random_opening(&mut rng)).flatten();
        let level = random
            .filter(|&(_, board)| seen.insert(board.canonical()) && is_level(&mut searcher, board));
        for (moves, _) in level.take(self.count.into()) {
            writeln!(io::stdout(), "{}", moves.join(" "))?;
        }
        Ok(())
    }
}

/// `None` if somebody had to pass.
fn random_opening(rng: &mut Rng) -> Option<(Vec<String>, Board)> {
    let (mut moves, mut board) = (Vec::new(), Board::from(&Position::default()));
    for _ in 0..PLIES {
        let mv = rng.choice(board.legal_moves()).filter(|&mv| mv != Move::Pass)?;
        moves.push(mv.to_string());
        board = board.after(mv);
    }
    Some((moves, board))
}

fn is_level(searcher: &mut BoardSearcher, board: Board) -> bool {
    FILTERS.into_iter().all(|(depth, most)| {
        let limits = Limits { depth, ..Limits::nodes(u64::MAX) };
        let report = searcher.search(board, &board.legal_moves(), limits, &mut |_| ());
        report.candidates.first().is_some_and(|best| lead_in_discs(best.score).abs() <= most)
    })
}
