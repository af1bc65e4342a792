//! Seeded games of random moves, on which tests compare the engine's parts with the rules.

use qishe_rules::xiangqi::Position;
use qishe_rules::{Game, Line};

/// Every position of `games` games, which go on until few pieces are left.
pub fn positions(games: u64) -> impl Iterator<Item = Position> {
    (0..games).flat_map(|seed| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let next = move |position: &Position| {
            let mut line = Line::new(Default::default(), position.clone());
            line.play_unchecked(rng.choice(position.legal_moves(line.rule()))?);
            Some(line.position().clone())
        };
        std::iter::successors(Some(Position::default()), next).take(250)
    })
}
