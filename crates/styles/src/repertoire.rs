//! A player's openings: the book that they play from, and the favourites on their card.

use std::collections::BTreeMap;

use qishe_rules::{ByGame, GameKind, Side};

use crate::Book;
use crate::preferences::rounded;
use crate::{Example, Opening};

/// The player's preferences count for this many games against their book.
const DOUBT: ByGame<f32> = ByGame { xiangqi: 0.9, gomoku: 1.5, othello: 1.5 };
const MOST_MOVES: usize = 2_500;

const FAVOURITES_A_SIDE: usize = 2;

/// `weights` are of the games in which each choice was made, by an input's key and its number.
pub(crate) fn book(game: GameKind, weights: BTreeMap<(u32, u16), f32>) -> Book {
    let mut heaviest: Vec<(_, f32)> = weights.into_iter().collect();
    heaviest.sort_by(|a, b| b.1.total_cmp(&a.1));
    let kept = heaviest.into_iter().take(MOST_MOVES);
    Book::new(kept.map(|(mv, weight)| (mv, rounded(weight))).collect(), DOUBT[game])
}

/// The commonest beginnings with each side, in any mirror or order of moves.
pub(crate) fn favourites(examples: &[&Example]) -> Vec<Opening> {
    Side::ALL.into_iter().flat_map(|side| favourites_with(side, examples)).collect()
}

fn favourites_with(side: Side, examples: &[&Example]) -> Vec<Opening> {
    let games = examples.iter().filter(|it| it.side() == side && it.is_whole());
    let (mut counts, total) = (BTreeMap::new(), games.clone().count());
    for example in games.filter(|example| example.has_usual_start()) {
        // Each ends on a move of the player's own.
        let plies = match example.game() {
            GameKind::Xiangqi | GameKind::Gomoku => 3 + side as usize,
            GameKind::Othello => 7 - side as usize,
        };
        if let Some((key, moves)) = example.beginning(plies) {
            counts.entry(key).or_insert((0, moves, *example)).0 += 1;
        }
    }
    let mut commonest: Vec<_> = counts.into_values().filter(|it| it.0 > 1).collect();
    commonest.sort_by_key(|it| std::cmp::Reverse(it.0));
    let opening = |(count, moves, example): (usize, _, &Example)| Opening {
        side,
        rule: example.variant().rule_name().to_owned(),
        size: example.size(),
        moves,
        share: rounded(count as f32 / total as f32),
    };
    let game = examples.first().map(|example| example.game());
    let is_playable = |opening: &Opening| game.is_some_and(|game| opening.is_playable(game));
    commonest.into_iter().map(opening).filter(is_playable).take(FAVOURITES_A_SIDE).collect()
}
