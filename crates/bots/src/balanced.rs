//! Othello openings of eight plies after which the engine finds neither side ahead.

use fastrand::Rng;
use qishe_portable::choice;
use qishe_rules::Game;
use qishe_rules::othello::Position;

/// One a line, as `qishe-lab othello openings` prints them.
const OPENINGS: &str = include_str!("../data/othello-openings.txt");

/// The position after the opening that `seed` draws.
pub fn balanced_start(seed: u64) -> Position {
    let openings: Vec<&str> = OPENINGS.lines().collect();
    choice(&mut Rng::with_seed(seed), &openings)
        .copied()
        .and_then(played)
        .expect("every opening is legal")
}

fn played(opening: &str) -> Option<Position> {
    opening.split(' ').try_fold(Position::default(), |mut position, mv| {
        let mv = mv.parse().ok()?;
        position.check_move((), mv).ok()?;
        position.play_unchecked(mv);
        Some(position)
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use qishe_engine::othello::{Board, DISC};
    use qishe_rules::Line;

    use super::*;
    use crate::means::Means;
    use crate::opponent::Opponent;

    #[test]
    fn the_openings_are_legal_of_eight_plies_and_differ_even_in_a_mirror() {
        let board = |opening| Board::from(&played(opening).unwrap()).canonical();
        let boards: HashSet<Board> = OPENINGS.lines().map(board).collect();
        assert_eq!((boards.len(), OPENINGS.lines().count()), (1_000, 1_000));
        assert!(boards.iter().all(|board| board.empties() == 52));
    }

    #[test]
    fn the_computer_finds_a_balanced_start_level() {
        let means = Means { knowledge: &Default::default(), must_stop: &|| false };
        for seed in 0..20 {
            let line = Line::new((), balanced_start(seed));
            assert!(Opponent::new(&line, 0, means).assess().abs() < 4 * DISC, "{seed}");
        }
    }
}
