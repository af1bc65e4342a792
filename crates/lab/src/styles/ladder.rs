//! `qishe-lab styles ladder`.

use std::num::NonZero;
use std::time::Instant;

use qishe_records::GameResult;
use qishe_rules::{ByGame, BySide, GameKind, Side, Variant};

use super::play::{Bot, play};
use crate::matches::{Pairs, Source};

/// Play each level against the one below, from level openings with colours swapped
#[derive(clap::Args)]
pub(super) struct Ladder {
    game: GameKind,
    #[arg(long)]
    rule: Option<String>,
    /// The lowest level that plays
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..10))]
    from: u8,
    /// The highest
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u8).range(2..=10))]
    to: u8,
    /// Pairs of games for each two levels
    #[arg(long, default_value = "50")]
    pairs: NonZero<usize>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Ladder {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let variant = Variant::new(self.game, self.rule.as_deref(), None)?;
        // Gomoku's first mover wins from an empty board. In the others the levels open for themselves.
        let plies = ByGame { xiangqi: Some(0), gomoku: None, othello: Some(0) }[self.game];
        let source = Source::new(variant, None, &[], plies, self.seed)?;
        let openings = (1..=self.pairs.get()).map(|number| Ok(source.opening(number)?.0));
        let openings = openings.collect::<anyhow::Result<Vec<_>>>()?;
        for higher in self.from + 1..=self.to {
            let (began, mut pairs, mut halves) = (Instant::now(), Pairs::default(), [0; 3]);
            for (number, opening) in (0..).zip(&openings) {
                let mut scored = 0;
                for side in Side::ALL {
                    let bot = |it| Bot { level: higher - u8::from(it != side), style: None };
                    let seed = self.seed << 32 | number << 8 | u64::from(higher) << 1 | side as u64;
                    let half_points =
                        match play(opening, &BySide(Side::ALL.map(bot)), seed)?.result() {
                            Some(GameResult::Win(winner)) => 2 * usize::from(winner == side),
                            _ => 1,
                        };
                    halves[half_points] += 1;
                    scored += half_points;
                }
                pairs.0[scored] += 1;
            }
            let ([losses, draws, wins], (low, high)) = (halves, pairs.interval());
            let [score, low, high] = [pairs.score(), low, high].map(|share| 100.0 * share);
            println!(
                "{higher} v {}: {score:.1}% ({low:.0} to {high:.0}), +{wins} ={draws} -{losses}, {:.0?}",
                higher - 1,
                began.elapsed()
            );
        }
        Ok(())
    }
}
