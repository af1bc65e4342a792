//! The weights as a file: each perspective's in turn, as fixed-point numbers.

use std::sync::{Arc, LazyLock};

use qishe_rules::gomoku::Goal;
use qishe_rules::{BySide, GameKind, Side};

use super::Perspective;
use super::layout::{CHANNELS, HIDDEN, PERSPECTIVES, WEIGHTS, perspective_of};
use crate::{BadNetwork, NetworkFile};

const SHAPE: [usize; 3] = [PERSPECTIVES, CHANNELS, HIDDEN];
/// A stored weight counts this many to one.
const UNIT: f32 = 1024.0;

/// Trained weights, ready for every goal.
pub struct Network {
    pub(crate) name: String,
    /// For the goals without fouls, then for renju.
    perspectives: [BySide<Box<Perspective>>; 2],
}

impl Network {
    /// The file of the one that ships.
    pub const BUILT_IN: &[u8] = include_bytes!("../../../data/gomoku.network");

    pub(crate) fn built_in() -> Arc<Network> {
        static BUILT_IN: LazyLock<Arc<Network>> = LazyLock::new(|| {
            let read = NetworkFile::read(Network::BUILT_IN);
            read.and_then(|(file, name)| Network::new(&file, name)).expect("it fits").into()
        });
        Arc::clone(&BUILT_IN)
    }

    /// The file for all the perspectives' `weights`, one perspective after another.
    pub fn file(weights: &[f32]) -> NetworkFile {
        let weights = weights.iter().map(|weight| (weight * UNIT).round() as i16).collect();
        NetworkFile { game: GameKind::Gomoku, shape: SHAPE.into(), weights }
    }

    /// The weights in a file.
    pub fn weights(file: &NetworkFile) -> Result<Vec<f32>, BadNetwork> {
        let fits = file.shape == SHAPE && file.weights.len() == PERSPECTIVES * WEIGHTS;
        let weights = file.weights.iter().map(|&weight| f32::from(weight) / UNIT);
        fits.then(|| weights.collect()).ok_or(BadNetwork::Unfit)
    }

    pub(crate) fn new(file: &NetworkFile, name: String) -> Result<Network, BadNetwork> {
        let weights = Network::weights(file)?;
        let perspective = |goal, side| {
            Box::new(Perspective::new(&weights[perspective_of(goal, side) * WEIGHTS..], side))
        };
        let perspectives = |goal| BySide(Side::ALL.map(|side| perspective(goal, side)));
        Ok(Network { name, perspectives: [Goal::Freestyle, Goal::Renju].map(perspectives) })
    }

    pub(in crate::gomoku) fn perspectives(&self, goal: Goal) -> BySide<&Perspective> {
        let perspectives = &self.perspectives[usize::from(goal == Goal::Renju)];
        BySide(Side::ALL.map(|side| &*perspectives[side]))
    }
}
