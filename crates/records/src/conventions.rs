//! How each game's records are kept, where that differs between the games and not between formats.

use qishe_rules::ByGame;

pub(crate) struct Conventions {
    /// A move names two points, and comes in notations that only the moves tell apart. Otherwise
    /// it names one.
    pub(crate) moves_pieces: bool,
    /// Almost any run of points is a legal game, so legality does not show where one game ends.
    pub(crate) is_any_run_legal: bool,
    /// A last move on an occupied point is how the game was lost, and not a fault of the file.
    pub(crate) forfeits_on_occupied: bool,
    /// A finished board gives the result where the record has none.
    pub(crate) board_gives_result: bool,
    /// It also corrects a result that is doubtful and unexplained.
    pub(crate) board_corrects_result: bool,
}

pub(crate) const CONVENTIONS: ByGame<Conventions> = ByGame {
    xiangqi: Conventions {
        moves_pieces: true,
        is_any_run_legal: false,
        forfeits_on_occupied: false,
        board_gives_result: false,
        board_corrects_result: false,
    },
    gomoku: Conventions {
        moves_pieces: false,
        is_any_run_legal: true,
        forfeits_on_occupied: true,
        board_gives_result: true,
        board_corrects_result: false,
    },
    othello: Conventions {
        moves_pieces: false,
        is_any_run_legal: false,
        forfeits_on_occupied: false,
        board_gives_result: true,
        board_corrects_result: true,
    },
};
