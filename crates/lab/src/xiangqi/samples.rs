//! Turns games into quiet positions, each with the share of the point that it should be worth.
//!
//! One result says little about one position, and one short search not much more. So a position's
//! target looks ahead along its game, at the later positions' values and at last at the result,
//! each counting less than the one before: temporal-difference learning.

use qishe_engine::Score;
use qishe_engine::xiangqi::network::{Network, SCORE_UNIT};
use qishe_engine::xiangqi::{Features, evaluate};
use qishe_rules::Side;

use super::games::Played;
use crate::training::loss::sigmoid;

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

fn share_of(score: Score) -> f32 {
    sigmoid(score as f32 / SCORE_UNIT as f32)
}

/// The positions of `game` from the ply `first`, valued by their scores or else by `judge`. One
/// where the move was a capture is not quiet.
fn positions(game: &Played, first: usize, judge: Option<&Network>) -> Vec<Labelled> {
    let labelled = game.turns().skip(first).map(|(board, step, score)| {
        let features = (!board.is_capture(step)).then(|| Features::of_quiet(&board)).flatten();
        let score = score.or_else(|| features.as_ref().and(judge).map(|it| evaluate(it, &board)));
        let turn = board.turn();
        Labelled { features, turn, value: score.map(|score| for_side(turn, share_of(score))) }
    });
    labelled.collect()
}

/// The searched positions of a game of self-play.
pub(super) fn of_self_play(game: &Played) -> Vec<Sample> {
    let unsearched = game.moves.iter().take_while(|(_, score)| score.is_none()).count();
    samples(positions(game, unsearched, None), game.result, OWN_SCORE)
}

/// The positions of a master game, valued by `judge`.
pub(super) fn of_master(game: &Played, judge: &Network) -> Vec<Sample> {
    samples(positions(game, PLIES_SKIPPED, Some(judge)), game.result, 0.0)
}

fn samples(positions: Vec<Labelled>, result: Option<f32>, own_share: f32) -> Vec<Sample> {
    let mut samples = Vec::new();
    let Some(mut ahead) = result.or_else(|| positions.last()?.value) else { return samples };
    for Labelled { features, turn, value } in positions.into_iter().rev() {
        let value = value.unwrap_or(ahead);
        let target = for_side(turn, own_share * value + (1.0 - own_share) * ahead);
        samples.extend(features.map(|features| Sample { features, target }));
        ahead = PERSISTENCE * ahead + (1.0 - PERSISTENCE) * value;
    }
    samples
}
