//! Labelled boards, and the files that keep them between runs of the trainer.

use anyhow::{Context, ensure};
use qishe_engine::othello::Board;

const HEADER: &[u8] = b"qishe othello samples 1\n";
const SAMPLE_BYTES: usize = 18;

/// A board, and the score that the evaluation should give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sample {
    pub(super) board: Board,
    pub(super) score: i16,
}

pub(super) fn encode(samples: &[Sample]) -> Vec<u8> {
    let mut file = HEADER.to_vec();
    for Sample { board, score } in samples {
        file.extend(board.own.to_le_bytes());
        file.extend(board.enemy.to_le_bytes());
        file.extend(score.to_le_bytes());
    }
    file
}

pub(super) fn decode(file: &[u8]) -> anyhow::Result<Vec<Sample>> {
    let body = file.strip_prefix(HEADER).context("not samples of this version")?;
    let (samples, rest) = body.as_chunks::<SAMPLE_BYTES>();
    ensure!(rest.is_empty(), "the samples are cut short");
    Ok(samples
        .iter()
        .map(|&[discs @ .., low, high]| {
            let discs = u128::from_le_bytes(discs);
            let board = Board { own: discs as u64, enemy: (discs >> 64) as u64 };
            Sample { board, score: i16::from_le_bytes([low, high]) }
        })
        .collect())
}
