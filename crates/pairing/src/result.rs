//! How a game ended, for its board and for one of its players.

/// A colour, by who moves first. Where an opening lets colours be swapped, by who begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Side {
    #[default]
    First,
    Second,
}

impl Side {
    pub fn other(self) -> Side {
        match self {
            Side::First => Side::Second,
            Side::Second => Side::First,
        }
    }

    /// The side that its holder has after colours were changed this many times.
    pub(crate) fn after_changes(self, changes: usize) -> Side {
        if changes.is_multiple_of(2) { self } else { self.other() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win,
    Draw,
    Loss,
}

/// One game's result. Each pair is for the board's `first` and `second` player, in that order, also
/// in a game with colours changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    /// The outcomes need not mirror each other: an arbiter may rule that both lost.
    Played { outcomes: [Outcome; 2], discs: Option<[u8; 2]> },
    /// Whoever came wins. It may be that neither did.
    Forfeit { winner: Option<Side> },
}

impl GameResult {
    pub const FIRST_WINS: GameResult = GameResult::played(Outcome::Win, Outcome::Loss);
    pub const DRAW: GameResult = GameResult::played(Outcome::Draw, Outcome::Draw);
    pub const SECOND_WINS: GameResult = GameResult::played(Outcome::Loss, Outcome::Win);

    pub const fn played(first: Outcome, second: Outcome) -> GameResult {
        GameResult::Played { outcomes: [first, second], discs: None }
    }

    /// A game of Othello, which the one with more discs has won.
    pub fn by_discs(first: u8, second: u8) -> GameResult {
        let outcomes = match first.cmp(&second) {
            std::cmp::Ordering::Greater => [Outcome::Win, Outcome::Loss],
            std::cmp::Ordering::Equal => [Outcome::Draw, Outcome::Draw],
            std::cmp::Ordering::Less => [Outcome::Loss, Outcome::Win],
        };
        GameResult::Played { outcomes, discs: Some([first, second]) }
    }

    /// For the player who is `seat` of the board, where this is its game number `index` from 0.
    pub(crate) fn for_player(self, seat: Side, index: usize) -> Game {
        let side = seat.after_changes(index);
        match self {
            GameResult::Played { outcomes, discs } => Game {
                side,
                outcome: outcomes[seat as usize],
                is_played: true,
                discs: discs.map(|discs| discs[seat as usize]),
            },
            GameResult::Forfeit { winner } => {
                let outcome = if winner == Some(seat) { Outcome::Win } else { Outcome::Loss };
                Game { side, outcome, is_played: false, discs: None }
            }
        }
    }
}

/// A game as one of its players had it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    pub side: Side,
    pub outcome: Outcome,
    /// False for a forfeit.
    pub is_played: bool,
    pub discs: Option<u8>,
}
