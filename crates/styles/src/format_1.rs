//! The migration of format 1. Its tastes are weights on the 32 hidden units of the model of its day.
//! For each of those, `qishe-lab styles carry` has found the mix of today's views that is most like it.

use qishe_human::network::CHANNELS;
use qishe_portable::{Shipped, shipped};
use qishe_rules::ByGame;

use crate::preferences::{Preferences, SHARPNESS, VIEWS};
use crate::{Contents, file};

pub(crate) const VERSION: u32 = 1;
const UNITS: usize = 32;
/// The weights on the move's chance and on its traits follow, and mean what they did.
const WEIGHTS: usize = UNITS + 8;

/// For each stage and unit, a little-endian `f32` for each view.
static MIXES: ByGame<Shipped> = ByGame {
    xiangqi: shipped!("xiangqi.mixes", "../data/format-1/xiangqi.mixes"),
    gomoku: shipped!("gomoku.mixes", "../data/format-1/gomoku.mixes"),
    othello: shipped!("othello.mixes", "../data/format-1/othello.mixes"),
};

/// `None` unless its tastes are those of format 1.
pub(crate) fn migrate(old: Contents) -> Option<Contents> {
    let figures: Vec<f32> =
        MIXES[old.game].bytes().as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
    let mixes = figures.as_chunks::<VIEWS>().0.as_chunks::<UNITS>().0;
    let carried = |stage: usize| {
        let Preferences { weights: was, habits } = &old.preferences[stage];
        let mut weights = [0.0; VIEWS];
        weights[CHANNELS + SHARPNESS..].copy_from_slice(&was[UNITS..]);
        for (mix, &weight) in mixes[stage].iter().zip(was) {
            qishe_human::network::add_scaled(&mut weights, mix, weight);
        }
        Preferences::new(weights, habits.clone())
    };
    let is_sound = old.games.is_empty() && old.preferences.iter().all(|it| it.is_sound(WEIGHTS));
    let (preferences, year) =
        (is_sound.then(|| [0, 1].map(carried))?, old.card.years.map(|(_, last)| last));
    Some(Contents { qishe_style: file::VERSION, year, preferences, ..old })
}
