//! A Glicko-2 rating, of a player, a solver or a puzzle.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub rating: f64,
    pub deviation: f64,
    pub games: u32,
}

impl Rating {
    pub const PROVISIONAL_DEVIATION: f64 = 110.0;

    /// Most newcomers to puzzles are learners.
    pub const NEW_SOLVER: Rating = Rating { rating: 1_000.0, deviation: 250.0, games: 0 };

    /// A puzzle's first `rating` is a model's guess.
    pub fn of_untried_puzzle(rating: f64) -> Rating {
        Rating { rating, deviation: 250.0, games: 0 }
    }

    pub fn is_provisional(self) -> bool {
        self.deviation > Rating::PROVISIONAL_DEVIATION
    }
}

/// A new player's.
impl Default for Rating {
    fn default() -> Rating {
        Rating { rating: 1_500.0, deviation: 350.0, games: 0 }
    }
}
