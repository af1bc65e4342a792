//! Turns games into quiet positions, each with the share of the point that it should be worth.
//!
//! One result says little about one position, and one short search not much more. So a position's
//! target looks ahead along its game, at the later positions' values and at last at the result,
//! each counting less than the one before: temporal-difference learning.

use qishe_engine::xiangqi::Features;
use qishe_engine::xiangqi::network::SCORE_UNIT;
use qishe_rules::xiangqi::Position;
use qishe_rules::{Game, Side};

use super::games::Played;
use super::model::{Model, expectation};

/// How much of the look ahead passes on to the position after.
const PERSISTENCE: f32 = 0.93;
/// How much of a searched position's target is its own score.
const OWN_SCORE: f32 = 0.5;
/// Every game passes through the same few positions at first.
pub(super) const PLIES_SKIPPED: usize = 6;

#[derive(Clone)]
pub(super) struct Sample {
    pub(super) features: Features,
    /// For the side to move.
    pub(super) target: f32,
}

/// A position of a game. The value is for Red.
struct Labelled {
    features: Option<Features>,
    turn: Side,
    value: Option<f32>,
}

fn for_side(side: Side, share: f32) -> f32 {
    if side == Side::First { share } else { 1.0 - share }
}

/// The positions of `game`, with its scores as values. One where the move was a capture is not quiet.
fn positions(game: &Played, first: usize) -> Vec<Labelled> {
    let mut position = Position::default();
    let mut positions = Vec::new();
    for (ply, &(mv, score)) in game.moves.iter().enumerate() {
        if ply >= first {
            let turn = position.turn();
            let is_quiet = position.piece_at(mv.to).is_none();
            let features = is_quiet.then(|| Features::of_quiet(&position)).flatten();
            let value =
                score.map(|score| for_side(turn, expectation(score as f32 / SCORE_UNIT as f32)));
            positions.push(Labelled { features, turn, value });
        }
        position.play_unchecked(mv);
    }
    positions
}

/// Adds the searched positions of a game of self-play.
pub(super) fn add_self_play(game: &Played, samples: &mut Vec<Sample>) {
    let unsearched = game.moves.iter().take_while(|(_, score)| score.is_none()).count();
    add(positions(game, unsearched), game.result, OWN_SCORE, samples);
}

/// Adds the positions of a master game, valued by `judge`. Without one, only the result counts.
pub(super) fn add_master(game: &Played, judge: Option<&Model>, samples: &mut Vec<Sample>) {
    let mut positions = positions(game, PLIES_SKIPPED);
    for labelled in &mut positions {
        let share =
            judge.zip(labelled.features.as_ref()).map(|(judge, features)| judge.expect(features));
        labelled.value = share.map(|share| for_side(labelled.turn, share));
    }
    add(positions, game.result, 0.0, samples);
}

fn add(positions: Vec<Labelled>, result: Option<f32>, own_share: f32, samples: &mut Vec<Sample>) {
    let Some(mut ahead) = result.or_else(|| positions.last()?.value) else { return };
    for Labelled { features, turn, value } in positions.into_iter().rev() {
        let value = value.unwrap_or(ahead);
        let target = for_side(turn, own_share * value + (1.0 - own_share) * ahead);
        samples.extend(features.map(|features| Sample { features, target }));
        ahead = PERSISTENCE * ahead + (1.0 - PERSISTENCE) * value;
    }
}
