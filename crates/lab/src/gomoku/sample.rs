//! A game's positions as training samples.

use qishe_engine::gomoku::Features;
use qishe_engine::gomoku::layout::SCORE_PER_LOGIT;
use qishe_engine::is_decisive;
use qishe_rules::gomoku::Move;

use super::games::{Played, SearchResult};
use crate::training::loss::sigmoid;

/// How much a position's chances rest on how the game went on, and not on its own search.
const TD_LAMBDA: f32 = 0.65;

pub(super) struct Sample {
    pub(super) features: Features,
    /// The mover's share of the point, unless a search would need no estimate here.
    pub(super) chances: Option<f32>,
}

pub(super) fn samples(game: &Played) -> impl Iterator<Item = Sample> {
    let best = game.results.iter().map(|result| result.map_or(Move::Pass, |it| it.best));
    let positions = Features::along(&game.line, &best.collect::<Vec<_>>());
    positions.into_iter().zip(chances(game)).filter_map(|(features, chances)| {
        let (features, chances) = features.zip(chances)?;
        Some(Sample { chances: Some(chances).filter(|_| !features.is_won_by_fours), features })
    })
}

/// The mover's chances before each move that was searched. No later value is carried back past a
/// stray move.
fn chances(game: &Played) -> Vec<Option<f32>> {
    let mut later: Option<f32> = None;
    let before = |(&mv, &result): (&Move, &Option<SearchResult>)| {
        later = later.map(|opponents| 1.0 - opponents);
        let SearchResult { best, score } = result?;
        let seen = sigmoid(score as f32 / SCORE_PER_LOGIT);
        let backed_up = later.filter(|_| mv == best && !is_decisive(score));
        later = Some(backed_up.map_or(seen, |later| seen + TD_LAMBDA * (later - seen)));
        later
    };
    let mut chances: Vec<_> =
        game.line.moves().iter().zip(&game.results).rev().map(before).collect();
    chances.reverse();
    chances
}
