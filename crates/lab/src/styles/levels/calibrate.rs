//! `qishe-lab styles calibrate`.

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use qishe_bots::Ladder;

use super::ladder::{Climb, Step};
use crate::matches::elo;

/// About what one step of skill is worth. A wrong guess only takes more rounds.
const ELO_A_SKILL: f64 = 300.0;
/// A sweep is taken for this, which has an Elo.
const MOST_SCORE: f64 = 0.97;

/// Move the levels between the lowest and the highest until their steps are even
#[derive(clap::Args)]
// Not the seed with which `ladder` checks the result.
#[command(mut_arg("seed", |seed| seed.default_value("1000")))]
pub(in crate::styles) struct Calibrate {
    #[command(flatten)]
    climb: Climb,
    /// Each plays every step with a seed of its own, from --seed on
    #[arg(long, default_value_t = 4)]
    rounds: u64,
    /// The ladder to begin from, if it exists, and to write after each round
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl Calibrate {
    pub(in crate::styles) fn run(self) -> anyhow::Result<()> {
        let mut ladder = Ladder::built_in(self.climb.game);
        if self.output.exists() {
            let skills = serde_json::from_slice(&fs::read(&self.output)?);
            ladder = Ladder(skills.with_context(|| format!("{:?} is no ladder", self.output))?);
        }
        let openings = self.climb.openings()?;
        for round in 0..self.rounds {
            let mut steps = Vec::new();
            for higher in self.climb.higher_levels() {
                let step = Step::play(ladder, higher, &openings, self.climb.seed + round)?;
                println!("{step}");
                steps.push((higher, elo(step.pairs.score().clamp(1.0 - MOST_SCORE, MOST_SCORE))));
            }
            // Later rounds move less, so that the luck of all of them averages out.
            let lead = even_out(&mut ladder, &steps, 2.0 / (round + 2) as f64);
            if !(elo(0.70)..=elo(0.85)).contains(&lead) {
                println!("even steps of {lead:.0} Elo miss 70% to 85%: move an end in level.rs");
            }
            let file = serde_json::to_string(&ladder.0)?;
            println!("round {}: {file}", round + 1);
            fs::write(&self.output, file + "\n")
                .with_context(|| format!("cannot write {:?}", self.output))?;
        }
        Ok(())
    }
}

/// Moves each level by this `share` of the way to its place. `steps` are each level's lead in Elo,
/// and their mean is returned.
fn even_out(ladder: &mut Ladder, steps: &[(u8, f64)], share: f64) -> f64 {
    let mean = steps.iter().map(|step| step.1).sum::<f64>() / steps.len() as f64;
    let mut too_strong = 0.0;
    for &(level, lead) in steps {
        too_strong += lead - mean;
        let skill = &mut ladder.0[usize::from(level) - 1];
        let moved = (*skill - (share * too_strong / ELO_A_SKILL) as f32)
            .clamp(0.0, Ladder::most_skill(level));
        *skill = (moved * 100.0).round() / 100.0;
    }
    mean
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_that_stands_too_high_comes_down_and_the_ends_stay() {
        let mut ladder = Ladder([0.0, 1.0, 2.0, 3.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0]);
        assert_eq!(even_out(&mut ladder, &[(8, 350.0), (9, 50.0), (10, 200.0)], 1.0), 200.0);
        assert_eq!(ladder.0[6..], [3.0, 3.5, 5.0, 6.0]);
    }
}
