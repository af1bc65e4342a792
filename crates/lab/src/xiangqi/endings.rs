//! Samples drawn from the endgame tables, whose targets are exact.

use fastrand::Rng;
use qishe_boards::xiangqi::{Board, Man, Point};
use qishe_engine::xiangqi::Features;
use qishe_engine::xiangqi::tablebase::{Table, Tablebase, Verdict};
use qishe_rules::Side;
use qishe_rules::xiangqi::{Piece, Role, Square};

use super::samples::Sample;
use crate::training::loss::sigmoid;

/// A win is worth from the first of these to the second, in logits: the more, the nearer it is.
const WIN: [f32; 2] = [2.6, 4.6];
/// Half of the difference is gone after so many plies.
const HALFWAY_PLIES: f32 = 20.0;
/// A search sees what is this near, so only one such position in so many is kept.
const TACTICAL_PLIES: u8 = 4;
const ONE_TACTICAL_IN: u32 = 4;
/// At least this share is kept of a table's commonest result.
const LEAST_KEPT: f32 = 0.1;

/// Some samples out of so many `draws`, which the tables share by the root of their sizes.
pub(super) fn samples(tablebase: &Tablebase, draws: usize, rng: &mut Rng) -> Vec<Sample> {
    let weight = |table: &Table| (table.material().positions() as f64).sqrt();
    let total: f64 = tablebase.tables().map(weight).sum();
    let mut samples = Vec::new();
    for table in tablebase.tables() {
        let (count, size) =
            (draws as f64 * weight(table) / total, table.material().positions() as u32);
        let mut indices: Vec<u32> = (0..count as usize).map(|_| rng.u32(..size)).collect();
        indices.sort_unstable();
        let boards = indices.into_iter().filter_map(|index| table.board(index));
        let judged = boards.filter_map(|board| Some((tablebase.probe(&board)?, board)));
        let is_wanted = |(verdict, _): &(Verdict, Board)| {
            verdict.plies().is_none_or(|it| it > TACTICAL_PLIES || rng.u32(..ONE_TACTICAL_IN) == 0)
        };
        let judged: Vec<_> = judged.filter(is_wanted).collect();
        let kept = shares_kept(&judged);
        for (verdict, board) in judged {
            if rng.f32() < kept[result(verdict, &board)] {
                let features = Features::of_quiet(&with_idle_guards(&board, rng).unwrap_or(board));
                samples
                    .extend(features.map(|features| Sample { features, target: target(verdict) }));
            }
        }
    }
    samples
}

/// Red's win, a draw, or Black's win.
fn result(verdict: Verdict, board: &Board) -> usize {
    match verdict {
        Verdict::Draw => 1,
        Verdict::Win(_) => 2 * board.turn() as usize,
        Verdict::Loss(_) => 2 * !board.turn() as usize,
    }
}

/// By result. What is worth learning of an ending is its exceptions, so its rule is thinned out.
fn shares_kept(judged: &[(Verdict, Board)]) -> [f32; 3] {
    let mut counts = [1.0_f32; 3];
    judged.iter().for_each(|(verdict, board)| counts[result(*verdict, board)] += 1.0);
    let mut sorted = counts;
    sorted.sort_by(f32::total_cmp);
    counts.map(|count| (sorted[1] / count).sqrt().max(LEAST_KEPT))
}

fn target(verdict: Verdict) -> f32 {
    let win = |plies: u8| WIN[0] + (WIN[1] - WIN[0]) * (-f32::from(plies) / HALFWAY_PLIES).exp2();
    match verdict {
        Verdict::Win(plies) => sigmoid(win(plies)),
        Verdict::Draw => 0.5,
        Verdict::Loss(plies) => sigmoid(-win(plies)),
    }
}

/// In a real game the stronger side has guards too. With no cannon to screen and no attacker to
/// stop they hardly ever change the result, so now and then some are added on points off the
/// middle file.
fn with_idle_guards(board: &Board, rng: &mut Rng) -> Option<Board> {
    let are_idle =
        board.attackers() & board.army(Side::Second) == 0 && board.all(Role::Cannon) == 0;
    (are_idle && rng.u8(..3) == 0).then_some(())?;
    let mut men: Vec<_> = board.men().collect();
    for role in [Role::Advisor, Role::Elephant] {
        let piece = Piece { side: Side::First, role };
        let is_free = |it: &Square| board.occupancy().points() & Point::of(*it).bit() == 0;
        let free =
            Square::all().filter(|&it| piece.can_stand_on(it) && it.file() != 4).filter(is_free);
        let room = 2 - board.pieces(Side::First, role).count_ones() as usize;
        let count = rng.usize(..=room);
        men.extend(
            rng.choose_multiple(free, count).into_iter().map(|it| (Man::of(piece), Point::of(it))),
        );
    }
    Board::of_men(men.into_iter(), board.turn())
}
