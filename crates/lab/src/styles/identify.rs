//! Scores games under several styles at once, and tells who played them.

use fastrand::Rng;
use qishe_bots::{Example, Fit, Style};
use qishe_human::{Attention, Decision, Model};

const GAMES_A_TRIAL: usize = 30;
const TRIALS: usize = 200;

/// How a forecaster did over all moves, and over those after the opening.
pub(super) type Fits = [Fit; 2];

/// One game's marks for each style, and last for the general model. First with the whole method,
/// then with the opening books alone.
pub(super) type GameFits = [Vec<Fits>; 2];

pub(super) fn score_game(example: &Example, styles: &[&Style], attention: Attention) -> GameFits {
    let model = Model::built_in(example.game());
    let mut game_fits = [(); 2].map(|()| vec![Fits::default(); styles.len() + 1]);
    for decision in example.decisions() {
        let Decision { input, .. } = &decision;
        let prediction = model.predict(input, attention, example.year());
        let mut by_book = vec![1.0 / input.choices.len() as f32; input.choices.len()];
        model.theory.correct(&model.theory.weights(input, prediction.year), &mut by_book);
        for forecaster in 0..=styles.len() {
            let forecasts = match styles.get(forecaster) {
                Some(style) => {
                    let mut by_books = by_book.clone();
                    style.book().correct(input, &mut by_books, style.years_before(&prediction));
                    [style.chances(input, &prediction), by_books]
                }
                None => [prediction.chances.clone(), by_book.clone()],
            };
            for (fits, chances) in game_fits.iter_mut().zip(forecasts) {
                let ([all, late], fit) = (&mut fits[forecaster], Fit::at(&decision, &chances));
                *all += fit;
                if input.stage() == 1 {
                    *late += fit;
                }
            }
        }
    }
    game_fits
}

/// The sum of some games' marks, by `method`, for each forecaster.
pub(super) fn total<'a>(
    all_fits: impl IntoIterator<Item = &'a GameFits>,
    method: usize,
) -> Vec<Fits> {
    let mut totals = Vec::new();
    for game_fits in all_fits {
        totals.resize(game_fits[method].len(), Fits::default());
        let pairs = totals.iter_mut().flatten().zip(game_fits[method].iter().flatten());
        pairs.for_each(|(total, &fit)| *total += fit);
    }
    totals
}

/// How often a random thirty of a player's games fit their own style best. `all_fits` has each
/// player's games, in the order of the styles.
pub(super) fn named_rightly(all_fits: &[Vec<GameFits>], method: usize) -> f64 {
    let (mut rng, mut right) = (Rng::with_seed(1), 0);
    for (player, games) in all_fits.iter().enumerate() {
        for _ in 0..TRIALS {
            let totals = total(rng.choose_multiple(games, GAMES_A_TRIAL), method);
            let loss = |style: usize| totals[style][0].surprise;
            right +=
                usize::from((0..all_fits.len()).all(|it| it == player || loss(player) < loss(it)));
        }
    }
    right as f64 / (all_fits.len() * TRIALS) as f64
}
