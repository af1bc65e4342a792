//! The weights as a file: a version, then each perspective's weights as packed fixed-point numbers.

use std::sync::{Arc, LazyLock};

use qishe_rules::gomoku::Goal;
use qishe_rules::{BySide, Side};

use integer_encoding::{VarInt, VarIntReader};

use super::Perspective;
use super::layout::{PERSPECTIVES, WEIGHTS, perspective_of};

const HEADER: &[u8] = b"qishe gomoku network 1\n";
/// A stored weight counts this many to one.
const UNIT: f32 = 1024.0;

/// Trained weights, ready for every goal.
pub struct Network {
    /// For the goals without fouls, then for renju.
    perspectives: [BySide<Box<Perspective>>; 2],
}

impl Network {
    /// The one that ships with the engine.
    pub fn built_in() -> Arc<Network> {
        static BUILT_IN: LazyLock<Arc<Network>> = LazyLock::new(|| {
            let bytes = include_bytes!("../../../data/gomoku.network");
            Arc::new(Network::read(bytes).expect("the built-in weights are of this version"))
        });
        Arc::clone(&BUILT_IN)
    }

    /// The file for all the perspectives' `weights`, one perspective after another.
    pub fn write(weights: &[f32]) -> Vec<u8> {
        let mut bytes = HEADER.to_vec();
        for weight in weights {
            bytes.extend(((weight * UNIT).round() as i16).encode_var_vec());
        }
        bytes
    }

    /// The weights in a file, unless it is damaged or of another version.
    pub fn weights(bytes: &[u8]) -> Option<Vec<f32>> {
        let mut bytes = bytes.strip_prefix(HEADER)?;
        let next = |_| bytes.read_varint::<i16>().ok().map(|weight| f32::from(weight) / UNIT);
        (0..PERSPECTIVES * WEIGHTS).map(next).collect::<Option<_>>().filter(|_| bytes.is_empty())
    }

    /// The network in a file, on the same terms.
    pub fn read(bytes: &[u8]) -> Option<Network> {
        let weights = Network::weights(bytes)?;
        let perspective = |goal, side| {
            Box::new(Perspective::new(&weights[perspective_of(goal, side) * WEIGHTS..], side))
        };
        let perspectives = |goal| BySide(Side::ALL.map(|side| perspective(goal, side)));
        Some(Network { perspectives: [Goal::Freestyle, Goal::Renju].map(perspectives) })
    }

    pub(in crate::gomoku) fn perspectives(&self, goal: Goal) -> BySide<&Perspective> {
        let perspectives = &self.perspectives[usize::from(goal == Goal::Renju)];
        BySide(Side::ALL.map(|side| &*perspectives[side]))
    }
}
