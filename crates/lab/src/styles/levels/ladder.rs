//! `qishe-lab styles ladder`.

use std::fmt;
use std::num::NonZero;
use std::ops::RangeInclusive;

use qishe_bots::Ladder;
use qishe_records::{GameResult, Record};
use qishe_rules::{ByGame, BySide, GameKind, Side, Variant};

use crate::matches::{Pairs, Source};
use crate::play::{Bot, play};

/// Play each level against the one below, from level openings with colours swapped
#[derive(clap::Args)]
pub(in crate::styles) struct Climb {
    pub(super) game: GameKind,
    #[arg(long)]
    rule: Option<String>,
    /// The lowest level that plays
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..10))]
    from: u8,
    /// The highest
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u8).range(2..=10))]
    to: u8,
    /// Pairs of games for each two levels
    #[arg(long, default_value = "100")]
    pairs: NonZero<usize>,
    #[arg(long, default_value_t = 1)]
    pub(super) seed: u64,
}

/// How a level did against the one below.
#[derive(Default)]
pub(super) struct Step {
    higher: u8,
    pub(super) pairs: Pairs,
    /// Its losses, draws and wins.
    games: [u32; 3],
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Step { higher, games: [losses, draws, wins], .. }, (low, high)) =
            (self, self.pairs.interval());
        let [score, low, high] = [self.pairs.score(), low, high].map(|share| 100.0 * share);
        write!(
            f,
            "{higher} v {}: {score:.1}% ({low:.0} to {high:.0}), +{wins} ={draws} -{losses}",
            higher - 1
        )
    }
}

impl Climb {
    pub(in crate::styles) fn run(self) -> anyhow::Result<()> {
        let (ladder, openings) = (Ladder::built_in(self.game), self.openings()?);
        for higher in self.higher_levels() {
            println!("{}", Step::play(ladder, higher, &openings, self.seed)?);
        }
        Ok(())
    }

    pub(super) fn higher_levels(&self) -> RangeInclusive<u8> {
        self.from + 1..=self.to
    }

    /// One for each pair of games.
    pub(super) fn openings(&self) -> anyhow::Result<Vec<Record>> {
        let variant = Variant::new(self.game, self.rule.as_deref(), None)?;
        // Gomoku's first mover wins from an empty board. In the others the levels open for themselves.
        let plies = ByGame { xiangqi: Some(0), gomoku: None, othello: Some(0) }[self.game];
        let source = Source::new(variant, None, &[], plies, self.seed)?;
        (1..=self.pairs.get()).map(|number| Ok(source.opening(number)?.0)).collect()
    }
}

impl Step {
    pub(super) fn play(
        ladder: Ladder,
        higher: u8,
        openings: &[Record],
        seed: u64,
    ) -> anyhow::Result<Step> {
        let mut step = Step { higher, ..Step::default() };
        for (number, opening) in openings.iter().enumerate() {
            let mut scored = 0;
            for side in Side::ALL {
                let bot = |it| Bot { level: higher - u8::from(it != side), style: None, ladder };
                let seed = seed << 32 | (number as u64) << 8 | u64::from(higher) << 1 | side as u64;
                let half_points = match play(opening, &BySide(Side::ALL.map(bot)), seed)?.result() {
                    Some(GameResult::Win(winner)) => 2 * usize::from(winner == side),
                    _ => 1,
                };
                step.games[half_points] += 1;
                scored += half_points;
            }
            step.pairs.0[scored] += 1;
        }
        Ok(step)
    }
}
