//! What a network learns from, and what is kept from it to show its error on games never seen.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::{Floats, Model, Schedule, fit, mean_loss};

const ONE_GAME_HELD_OUT_IN: usize = 32;

pub(crate) struct Examples<E> {
    training: Vec<E>,
    /// By the name of their source.
    held_out: BTreeMap<&'static str, Vec<E>>,
}

impl<E> Examples<E> {
    pub(crate) fn new() -> Examples<E> {
        Examples { training: Vec::new(), held_out: BTreeMap::new() }
    }

    /// Adds the examples of the game that has `number` in `source`.
    pub(crate) fn add(
        &mut self,
        source: &'static str,
        number: usize,
        examples: impl IntoIterator<Item = E>,
    ) {
        match (number + 1).is_multiple_of(ONE_GAME_HELD_OUT_IN) {
            true => self.held_out.entry(source).or_default().extend(examples),
            false => self.training.extend(examples),
        }
    }

    /// Fits `weights`, and prints the loss on the unseen examples at the start and after each epoch.
    pub(crate) fn teach<M: Model<Example = E>>(
        mut self,
        model: &M,
        weights: &mut Floats,
        schedule: Schedule,
        rng: &mut Rng,
    ) {
        let report = |weights: &Floats| {
            for (source, unseen) in self.held_out.iter().filter(|it| !it.1.is_empty()) {
                eprintln!("  loss on unseen {source} {:.5}", mean_loss(model, weights, unseen));
            }
        };
        eprintln!("{} examples", self.training.len());
        report(weights);
        fit(model, weights, &mut self.training, schedule, rng, report);
    }
}
