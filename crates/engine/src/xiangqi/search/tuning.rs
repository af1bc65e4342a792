//! The constants of Xiangqi's search. Margins are in points of score, and reductions in 1,024ths of a ply.

use crate::tuning::tuning;

tuning! {
    razor_margin = 210, 70;
    razor_margin_per_ply = 159, 50;
    reverse_futility_per_ply = 41, 15;
    least_reverse_futility = 33, 15;
    null_move_reduction = 5153, 700;
    null_move_reduction_per_point = 6, 3;

    /// In hundredths: the quiet moves tried at any depth, and those that the square of the depth adds.
    least_quiets = 983, 250;
    quiets_by_depth = 145, 30;
    futility_margin = 40, 35;
    futility_margin_per_ply = 50, 20;
    capture_futility_margin = 106, 70;
    bad_history_per_ply = 3657, 1200;
    /// What a move may lose in the exchange: a quiet one by the square of the depth, others by the depth.
    quiet_loss = 34, 10;
    forcing_loss = 241, 50;

    least_reduction = 793, 300;
    /// By the product of the logarithms of the depth and of the move's place.
    reduction_growth = 408, 100;
    /// What is taken off for each thousand of history.
    history_discount = 195, 50;
    cut_node_reduction = 1538, 450;
    not_improving_reduction = 901, 350;
    /// For a quiet move, where the table remembers a capture.
    after_capture_reduction = 1551, 450;
    many_cutoffs_reduction = 539, 400;
    was_principal_discount = 496, 450;
    principal_discount = 366, 400;
    capture_discount = 704, 450;
    check_discount = 945, 500;
    evasion_discount = 298, 400;
    /// A reduced move that beats the best by this much is searched again a ply deeper than usual.
    deeper_margin = 41, 25;
    /// Up to this depth, in tenths, a check that loses nothing is extended.
    safe_check_depth = 21, 10;

    /// Past the last ply a capture is tried only if its victim and this much more would reach alpha,
    quiescence_margin = 153, 55;
    /// and if it seems to lose no more than this, as a horse for a cannon may.
    quiescence_loss = 26, 50;

    /// What a move's history gains by causing a cut-off.
    reward_per_ply = 248, 55;
    /// What it gains by each point that it adds to the evaluation.
    credit_per_point = 14, 4;
    /// In percent, how much of the evaluation's recent error is put right.
    correction = 93, 35;
    /// In the order of quiet moves: for taking an officer out of a pawn's or an elephant's reach, and
    /// against putting it there.
    escape_bonus = 9779, 3500;
    /// And for giving check.
    check_bonus = 6374, 3000;
}
