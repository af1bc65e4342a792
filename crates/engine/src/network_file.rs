//! The file that holds any game's trained weights.
//!
//! Its first line is `qishe network 1`, the game, the sizes that make the network's shape, joined by
//! `x`, and the SHA-256 of all that follows the line. That is one zlib stream of 16-bit numbers,
//! zigzag-coded, with all their low bytes before all their high bytes.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use qishe_rules::GameKind;
use sha2::{Digest, Sha256};
use thiserror::Error;

const MAGIC: &str = "qishe network 1 ";
const LONGEST_HEADER: usize = 200;
/// Far more than any engine here has.
const MOST_WEIGHTS: usize = 1 << 24;
/// A network is named by so many digits of its hash.
const NAME_DIGITS: usize = 12;

/// Why a file cannot be used as a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum BadNetwork {
    #[error("it is not a network of this version")]
    Unknown,
    #[error("it is damaged or cut short")]
    Damaged,
    #[error("its game or its shape does not fit this engine")]
    Unfit,
}

/// A network as it is stored. What its numbers mean is each engine's affair.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NetworkFile {
    pub game: GameKind,
    pub shape: Vec<usize>,
    pub weights: Vec<i16>,
}

impl NetworkFile {
    pub fn read(bytes: &[u8]) -> Result<NetworkFile, BadNetwork> {
        let (game, shape, hash, body) = split(bytes).ok_or(BadNetwork::Unknown)?;
        let bytes = decompress_to_vec_zlib_with_limit(body, 2 * MOST_WEIGHTS).ok();
        let bytes = bytes.filter(|_| hash == hash_of(body)).ok_or(BadNetwork::Damaged)?;
        let (low, high) = bytes.split_at(bytes.len() / 2);
        let zigzags = low.iter().zip(high).map(|(&low, &high)| u16::from_le_bytes([low, high]));
        let weights = zigzags.map(|it| (it >> 1) as i16 ^ -((it & 1) as i16)).collect();
        Ok(NetworkFile { game, shape, weights })
    }

    /// The start of the hash in the header of a file that can be read.
    pub(crate) fn name(bytes: &[u8]) -> &str {
        split(bytes).and_then(|(_, _, hash, _)| hash.get(..NAME_DIGITS)).unwrap_or_default()
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let zigzag = |number: &i16| <(u8, u8)>::from((number << 1 ^ number >> 15).to_le_bytes());
        let (low, high): (Vec<u8>, Vec<u8>) = self.weights.iter().map(zigzag).unzip();
        let body = compress_to_vec_zlib(&[low, high].concat(), 9);
        let shape: Vec<String> = self.shape.iter().map(usize::to_string).collect();
        let header = format!("{MAGIC}{} {} {}\n", self.game, shape.join("x"), hash_of(&body));
        [header.as_bytes(), &body].concat()
    }
}

fn hash_of(body: &[u8]) -> String {
    hex::encode(Sha256::digest(body))
}

/// The game, the shape, the hash, and what follows them.
fn split(bytes: &[u8]) -> Option<(GameKind, Vec<usize>, &str, &[u8])> {
    let end = bytes.iter().take(LONGEST_HEADER).position(|&byte| byte == b'\n')?;
    let mut words = str::from_utf8(&bytes[..end]).ok()?.strip_prefix(MAGIC)?.split(' ');
    let game = words.next()?.parse().ok()?;
    let shape = words.next()?.split('x').map(|size| size.parse().ok()).collect::<Option<_>>()?;
    Some((game, shape, words.next()?, &bytes[end + 1..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn example(last: i16) -> NetworkFile {
        let weights = vec![0, -1, 300, i16::MIN, i16::MAX, last];
        NetworkFile { game: GameKind::Gomoku, shape: vec![2, 3], weights }
    }

    #[test]
    fn a_network_comes_back_from_its_file_under_a_name_of_its_own() {
        let [one, other] = [1, 2].map(|last| example(last).to_bytes());
        assert_eq!(NetworkFile::read(&one), Ok(example(1)));
        assert_eq!(NetworkFile::read(&other), Ok(example(2)));
        assert_ne!(NetworkFile::name(&one), NetworkFile::name(&other));
    }

    #[test]
    fn a_file_that_is_cut_short_too_long_or_of_another_version_is_refused() {
        let file = example(1).to_bytes();
        assert_eq!(NetworkFile::read(&file[..file.len() - 1]), Err(BadNetwork::Damaged));
        assert_eq!(NetworkFile::read(&[&file[..], &[0]].concat()), Err(BadNetwork::Damaged));
        assert_eq!(NetworkFile::read(&file[1..]), Err(BadNetwork::Unknown));
    }
}
