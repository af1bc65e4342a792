//! The weights as a file: fixed-point numbers, in the order of the layout.

use std::sync::OnceLock;

use qishe_rules::gomoku::Goal;
use qishe_rules::{BySide, GameKind, Side};

use super::Perspective;
use super::layout::{CHANNELS, HIDDEN, PERSPECTIVES, SEGMENT_ROWS, WEIGHTS, start_of};
use crate::{BadNetwork, NetworkFile};

const SHAPE: [usize; 4] = [SEGMENT_ROWS, PERSPECTIVES, CHANNELS, HIDDEN];

/// The stored number that stands for one. The segments' rows are many, and can be coarse.
fn unit(nth: usize) -> f32 {
    if nth < start_of(0) { 64.0 } else { 1024.0 }
}

/// Trained weights, which are made ready for each goal when it is first played.
pub struct Network {
    weights: Vec<f32>,
    perspectives: [OnceLock<BySide<Perspective>>; 4],
}

impl Network {
    pub fn file(weights: &[f32]) -> NetworkFile {
        let weights = (0..WEIGHTS).map(|nth| (weights[nth] * unit(nth)).round() as i16).collect();
        NetworkFile { game: GameKind::Gomoku, shape: SHAPE.into(), weights }
    }

    /// The weights in a file.
    pub fn weights(file: &NetworkFile) -> Result<Vec<f32>, BadNetwork> {
        let fits = file.shape == SHAPE && file.weights.len() == WEIGHTS;
        let weights = file.weights.iter().enumerate().map(|(nth, &it)| f32::from(it) / unit(nth));
        fits.then(|| weights.collect()).ok_or(BadNetwork::Unfit)
    }

    pub(crate) fn new(file: &NetworkFile) -> Result<Network, BadNetwork> {
        Ok(Network { weights: Network::weights(file)?, perspectives: Default::default() })
    }

    pub(in crate::gomoku) fn perspectives(&self, goal: Goal) -> BySide<&Perspective> {
        let both = || BySide(Side::ALL.map(|side| Perspective::new(&self.weights, goal, side)));
        BySide(self.perspectives[goal as usize].get_or_init(both).0.each_ref())
    }
}
