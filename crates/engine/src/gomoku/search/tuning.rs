//! The constants of Gomoku's search. Margins are in points of score, and reductions in hundredths of
//! a ply. Widths and bonuses are in the units of surprisal.

use crate::tuning::tuning;

tuning! {
    /// An estimate this far above beta needs no search, if it also has so much for each ply left.
    futility_margin = 5, 25;
    futility_margin_in_danger = 153, 40;
    futility_margin_per_ply = 74, 15;
    /// Nor does one this far below alpha, once there is no win by fours.
    razor_margin = 168, 55;
    razor_margin_per_ply = 100, 28;
    /// A pass is tried with this lead, and searched so much less.
    null_move_margin = 115, 65;
    null_move_reduction = 414, 80;
    /// A search that is so much shallower, and beats beta by this margin, stands in for the whole one.
    probcut_reduction = 455, 80;
    probcut_margin = 241, 70;
    /// For a deep node that no earlier iteration met, which is unlikely to matter.
    unseen_reduction = 47, 40;

    /// What a move costs if it answers a threat, as few do.
    defence_cost = 23, 25;
    /// The table's move costs this much less, if it has refuted a line in a search nearly as deep.
    refuter_discount = 35, 25;
    /// Beyond this surprisal, each bit reduces a move by so much, and by more for each doubling of the depth.
    free_surprisal = 519, 100;
    reduction_rate = 45, 10;
    reduction_growth = 3, 3;
    principal_discount = 6, 35;
    /// For each hundred points by which the estimate falls short of alpha.
    shortfall_reduction = 18, 12;
    /// For each move that has been tried in vain.
    failure_reduction = 2, 5;
    defence_reduction = 11, 35;

    /// The most surprisal that a move may have and still be tried.
    width = 807, 130;
    width_per_ply = 216, 50;
    principal_width = 8, 130;
    width_in_danger = 109, 150;
    /// Added while every move so far loses.
    width_while_losing = 459, 200;
    /// Taken off for each hundred points of shortfall.
    shortfall_narrowing = 58, 35;

    /// What is asked of a reduced move's next search, in hundredths: how much of its reduction stays,
    /// and by how much it must have beaten alpha for none to.
    lasting_reduction = 13, 20;
    convincing_margin = 33, 25;

    countermove_bonus = 302, 100;
    history_per_ply = 22, 9;
    most_history = 291, 110;

    aspiration_width = 20, 14;
}
