//! Fits what comes after the network, on games that the network has not seen.

use fastrand::Rng;
use qishe_bots::Fit;
use qishe_human::second_look::{Findings, findings};
use qishe_human::{Attention, Decision, Model, SecondLook};

use super::theory::choose_trust;
use crate::styles::split::{Split, sides};

const MOST_DECISIONS: usize = 90_000;
/// One game in so many is watched, and not learned from.
const WATCHED_EVERY: usize = 4;
const EPOCHS: usize = 12;
const RATE: f32 = 0.15;
/// On the square of each weight.
const PENALTY: f32 = 25.0;

struct Sample<'a> {
    decision: &'a Decision,
    chances: Vec<f32>,
    findings: Vec<Findings>,
}

impl Sample<'_> {
    fn corrected(&self, look: &SecondLook) -> Vec<f32> {
        let mut chances = self.chances.clone();
        look.correct(&self.findings, &mut chances);
        chances
    }
}

pub(super) fn train(model: &mut Model, split: &Split, seed: u64) {
    let (mut rng, mut games) =
        (Rng::with_seed(seed), split.tested.iter().flat_map(sides).collect::<Vec<_>>());
    games.extend(split.players.iter().flat_map(|player| &player.later).cloned());
    rng.shuffle(&mut games);
    let decisions = games.iter().flat_map(|game| {
        game.decisions_by(&model.evaluator).into_iter().map(|it| (it, game.year()))
    });
    let decisions: Vec<_> = decisions.take(MOST_DECISIONS).collect();
    let learned = decisions.len() - decisions.len() / WATCHED_EVERY;
    choose_trust(model, &decisions[..learned]);

    let mut samples = Vec::new();
    for (decision, year) in &decisions {
        let prediction = model.predict(&decision.input, Attention::Theory, *year);
        let (theory, chances) =
            (model.theory.weights(&decision.input, prediction.year), prediction.chances);
        let findings = findings(&model.evaluator, &decision.input, &chances, &theory);
        samples.push(Sample { decision, chances, findings });
    }
    let (learned, watched) = samples.split_at(learned);
    for look in [SecondLook::default(), descend(learned)] {
        let mut fit = Fit::default();
        watched.iter().for_each(|it| fit += Fit::at(it.decision, &it.corrected(&look)));
        eprintln!("second look: watched {:.1}% {:.4}", 100.0 * fit.top1(), fit.log_loss());
    }
    model.second_look = descend(&samples);
}

/// AdaGrad in small batches, each with its share of the penalty.
fn descend(samples: &[Sample]) -> SecondLook {
    let mut look = SecondLook::default();
    let mut squares = vec![1.0; look.weights.len()];
    for epoch in 0..EPOCHS {
        let rate = RATE * (1.0 - epoch as f32 / EPOCHS as f32);
        for batch in samples.chunks(500) {
            let penalty = PENALTY * batch.len() as f32 / samples.len() as f32;
            let mut gradient: Vec<f32> =
                look.weights.iter().map(|weight| penalty * weight).collect();
            for sample in batch {
                for (choice, (chance, findings)) in
                    sample.corrected(&look).iter().zip(&sample.findings).enumerate()
                {
                    let error = chance - f32::from(choice == sample.decision.played);
                    findings.iter().for_each(|&it| gradient[usize::from(it)] += error);
                }
            }
            for ((weight, square), gradient) in
                look.weights.iter_mut().zip(&mut squares).zip(gradient)
            {
                *square += gradient * gradient;
                *weight -= rate * gradient / f32::sqrt(*square);
            }
        }
    }
    look
}
