//! The weights as a file: a version, then each view's weights as packed fixed-point numbers.

use std::sync::{Arc, LazyLock};

use qishe_rules::gomoku::Goal;
use qishe_rules::{BySide, Side};

use integer_encoding::{VarInt, VarIntReader};

use super::View;
use super::layout::{VIEWS, WEIGHTS, view_of};

const HEADER: &[u8] = b"qishe gomoku network 1\n";
/// A stored weight counts this many to one.
const UNIT: f32 = 1024.0;

/// Trained weights, ready for every goal.
pub struct Network {
    /// For the goals without fouls, then for renju.
    views: [BySide<Box<View>>; 2],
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

    /// The file for all the views' `weights`, one view after another.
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
        (0..VIEWS * WEIGHTS).map(next).collect::<Option<_>>().filter(|_| bytes.is_empty())
    }

    /// The network in a file, on the same terms.
    pub fn read(bytes: &[u8]) -> Option<Network> {
        let weights = Network::weights(bytes)?;
        let view =
            |goal, side| Box::new(View::new(&weights[view_of(goal, side) * WEIGHTS..], side));
        let views = |goal| BySide(Side::ALL.map(|side| view(goal, side)));
        Some(Network { views: [Goal::Freestyle, Goal::Renju].map(views) })
    }

    pub(in crate::gomoku) fn views(&self, goal: Goal) -> BySide<&View> {
        let views = &self.views[usize::from(goal == Goal::Renju)];
        BySide(Side::ALL.map(|side| &*views[side]))
    }
}
