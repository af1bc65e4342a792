//! The bytes of new ids.

use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::text::json;

/// The same `seed` always gives the same bytes, so that a request which is repeated makes nothing
/// twice. They are as hard to guess as the seed.
pub(crate) fn derived<const N: usize>(seed: &impl Serialize) -> [u8; N] {
    let hash = Sha256::digest(json(seed));
    std::array::from_fn(|index| hash[index])
}
