//! The positions where an attack has failed, each with how hard it was tried.

use std::ops::RangeInclusive;

use super::{Outcome, Prover};

/// How far an attack may go. Each kind of attack counts it in its own way.
pub(super) type Effort = i32;

/// The effort noted for an attack that tried everything.
const UNBOUNDED: Effort = Effort::MAX;

/// A newer failure takes an older one's place, so it never grows.
pub(super) struct Failures(Vec<(u64, Effort)>);

impl Failures {
    const SLOTS: RangeInclusive<u64> = 1 << 8..=1 << 20;

    /// For a search of so many `nodes`.
    pub(super) fn new(nodes: u64) -> Failures {
        let slots = nodes.clamp(*Failures::SLOTS.start(), *Failures::SLOTS.end());
        Failures(vec![(0, 0); slots.next_power_of_two() as usize])
    }

    fn slot(&mut self, key: u64) -> &mut (u64, Effort) {
        let bits = self.0.len().ilog2();
        &mut self.0[(key >> (u64::BITS - bits)) as usize]
    }
}

impl Prover<'_> {
    /// Runs `attack`, unless it has failed under this `key` with as much `effort`.
    #[inline]
    pub(super) fn unless_failed(
        &mut self,
        key: u64,
        effort: Effort,
        attack: impl FnOnce(&mut Self) -> Outcome,
    ) -> Outcome {
        let (known, tried) = *self.failures.slot(key);
        if known == key && tried >= effort {
            self.is_cut_short |= tried < UNBOUNDED;
            return Ok(None);
        }
        let was_cut_short = std::mem::take(&mut self.is_cut_short);
        let proof = attack(self)?;
        if proof.is_none() {
            *self.failures.slot(key) = (key, if self.is_cut_short { effort } else { UNBOUNDED });
        }
        // What was left untried on the way to a win does not matter.
        self.is_cut_short = was_cut_short || self.is_cut_short && proof.is_none();
        Ok(proof)
    }
}
