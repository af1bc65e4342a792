//! Text that is taken in, stored or sent.

use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

use crate::{ClubCode, Error, unreadable};

pub fn within(text: &str, characters: usize) -> Result<&str, Error> {
    let refuse = || ClubCode::TooLong.because(format!("the limit is {characters} characters"));
    Some(text).filter(|text| text.chars().count() <= characters).ok_or_else(refuse)
}

/// The JSON of a row, if its `version` is the `known` one.
pub fn read_stored<T: DeserializeOwned>(
    what: &str,
    (version, known): (u32, u32),
    body: &str,
) -> Result<T, Error> {
    match version == known {
        true => serde_json::from_str(body).map_err(|cause| unreadable(what, cause)),
        false => Err(unreadable(what, format!("its version, {version}, is unknown"))),
    }
}

/// For Qishe's own types, which only a fault in their definition could keep from being written.
/// Most messages fit the room that it begins with.
pub fn json(value: &impl Serialize) -> String {
    let mut text = Vec::with_capacity(1024);
    serde_json::to_writer(&mut text, value).expect("the type has a JSON form");
    String::from_utf8(text).expect("JSON is UTF-8")
}

/// The bytes of a new id. The same `seed` always gives the same, so that a request which is repeated makes nothing
/// twice. They are as hard to guess as the seed.
pub fn derived<const N: usize>(seed: &impl Serialize) -> [u8; N] {
    let hash = Sha256::digest(json(seed));
    std::array::from_fn(|index| hash[index])
}
