//! The constants of Othello's search before it reaches the end of the game. Margins and costs are in
//! points of score.

use crate::tuning::tuning;

tuning! {
    /// The margin by which a shallow search stands in for a deep one: what it is with 40 squares or
    /// more to go, what each ten fewer add, and in percent how much of it a search of all but the
    /// whole depth still needs.
    margin = 112, 25;
    margin_growth = 43, 14;
    least_margin = 35, 20;
    /// In percent of that, for cutting by the evaluation alone: near the leaves, and further from them.
    static_margin = 130, 30;
    deep_static_margin = 162, 35;
    /// What a search adds to the evaluation when the side to move also makes its last move.
    tempo = 50, 25;
    /// In the order of moves, for each reply that one leaves.
    reply_cost = 19, 12;
    shallow_reply_cost = 7, 10;
    aspiration_width = 40, 18;
}
