//! The trained weights, and the file that holds them.
//!
//! A slot's weight changes smoothly through the game, so the file gives each slot a few
//! coefficients, and each stage the blend of them that makes its weights. It holds the stages'
//! blends, then each coefficient for every slot that is its own mirror.

use std::sync::{Arc, LazyLock, OnceLock};

use qishe_rules::GameKind;

use super::patterns::{SLOTS, equivalent_slots};
use crate::{BadNetwork, NetworkFile};

const SHAPE: [usize; 3] = [STAGES, SLOTS, TERMS];

/// How many coefficients a slot has.
pub const TERMS: usize = 8;
/// A stage is two numbers of empty squares, both odd or both even.
pub const STAGES: usize = 32;
/// A blend times a slot's coefficients is this many times the slot's part of a score.
pub const BLEND_SCALE: i32 = 256;

/// A slot's coefficients, or a stage's blend of them.
type Terms = [i16; TERMS];

/// A stage's weights, padded so that a mask can stand in for a bounds check.
pub(super) type Stage = [i16; SLOTS.next_power_of_two()];

/// The stage of a board with so many `empties`.
pub fn stage_of(empties: u8) -> usize {
    usize::from(empties / 4 * 2 + empties % 2) % STAGES
}

/// An evaluation. Each stage is worked out when a search first reaches it.
pub struct Weights {
    pub(crate) name: String,
    blends: Vec<Terms>,
    slots: Vec<Terms>,
    stages: [OnceLock<Box<Stage>>; STAGES],
}

impl Weights {
    /// The file of the weights that ship.
    pub const BUILT_IN: &[u8] = include_bytes!("../../data/othello.network");

    pub(crate) fn built_in() -> Arc<Weights> {
        static BUILT_IN: LazyLock<Arc<Weights>> = LazyLock::new(|| {
            let read = NetworkFile::read(Weights::BUILT_IN);
            read.and_then(|(file, name)| Weights::new(&file, name)).expect("it fits").into()
        });
        Arc::clone(&BUILT_IN)
    }

    pub(crate) fn new(file: &NetworkFile, name: String) -> Result<Weights, BadNetwork> {
        let equivalents = equivalent_slots();
        let stored = (0..)
            .zip(&equivalents)
            .filter(|(slot, equivalents)| equivalents.mirror == *slot)
            .count();
        if file.shape != SHAPE || file.weights.len() != TERMS * (STAGES + stored) {
            return Err(BadNetwork::Unfit);
        }
        let terms = |first, step| std::array::from_fn(|term| file.weights[first + term * step]);
        let blends = (0..STAGES).map(|stage| terms(stage * TERMS, 1)).collect();
        let (mut slots, mut next) = (Vec::with_capacity(SLOTS), STAGES * TERMS);
        for equivalents in equivalents {
            let known = slots.get(equivalents.mirror as usize).copied();
            slots.push(known.unwrap_or_else(|| terms(next, stored)));
            next += usize::from(known.is_none());
        }
        Ok(Weights { name, blends, slots, stages: Default::default() })
    }

    /// The file for each stage's blend and each slot's coefficients.
    pub fn file(
        blend: impl Fn(usize) -> Terms,
        coefficients: impl Fn(usize) -> Terms,
    ) -> NetworkFile {
        let is_stored = |(slot, equivalents): (usize, super::Equivalents)| {
            (equivalents.mirror as usize == slot).then_some(slot)
        };
        let stored: Vec<Terms> = equivalent_slots()
            .into_iter()
            .enumerate()
            .filter_map(is_stored)
            .map(coefficients)
            .collect();
        let by_term = (0..TERMS).flat_map(|term| stored.iter().map(move |terms| terms[term]));
        let weights = (0..STAGES).flat_map(blend).chain(by_term).collect();
        NetworkFile { game: GameKind::Othello, shape: SHAPE.into(), weights }
    }

    #[inline(always)]
    pub(super) fn stage(&self, empties: u8) -> &Stage {
        let stage = stage_of(empties);
        self.stages[stage].get_or_init(|| self.blend(self.blends[stage]))
    }

    #[cold]
    fn blend(&self, blend: Terms) -> Box<Stage> {
        let mut weights = vec![0; size_of::<Stage>() / 2];
        for (weight, terms) in weights.iter_mut().zip(&self.slots) {
            let products = terms.iter().zip(blend).map(|(&a, b)| i32::from(a) * i32::from(b));
            *weight =
                (products.fold(BLEND_SCALE / 2, i32::wrapping_add) >> BLEND_SCALE.ilog2()) as i16;
        }
        weights.try_into().expect("it has a stage's length")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_come_back_from_their_file_and_a_short_file_is_refused() {
        let coefficients = |slot| [(slot % 9) as i16 - 4, -300, 0, 0, 0, 0, 0, i16::MIN];
        let mut file =
            Weights::file(|stage| [256 * stage as i16, 256, 0, 0, 0, 0, 0, 0], coefficients);
        let weights = Weights::new(&file, String::new()).unwrap();
        for (slot, equivalents) in equivalent_slots().into_iter().enumerate() {
            let expected = coefficients(equivalents.mirror as usize);
            assert_eq!(weights.slots[slot], expected);
            assert_eq!(weights.stage(7)[slot], 3 * expected[0] - 300);
        }
        file.weights.pop();
        assert!(Weights::new(&file, String::new()).is_err());
    }
}
