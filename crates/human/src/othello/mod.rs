//! Othello's features. Each move is seen from its own nearest corner. Habits name squares on the
//! board turned so that the game began on f5.

mod discs;
mod reading;
mod spot;

use qishe_rules::othello::{Move, Position, Square};
use qishe_rules::{Game, Line, Side};

pub(crate) use self::discs::Discs;
use self::discs::{Symmetry, TERMS, around};
use self::reading::{AT_ONCE, GLANCE, LANES};
use self::spot::Spot;
use crate::buckets::{Ranking, lead, yes};
use crate::evaluator::{Shape, Terms};
use crate::input::{Category, InputBuilder, Root};
use crate::{Encodable, Evaluator, Score, WIN};

const CORNERS: u64 = 0x8100_0000_0000_0081;
const F5: usize = 37;

fn bit(mv: Move) -> u64 {
    if let Move::Place(square) = mv { square.bit() } else { 0 }
}

fn count(squares: u64, most: usize) -> Category {
    (squares.count_ones() as usize, most + 1)
}

fn encode_view(line: &Line<Position>, symmetry: Symmetry, builder: &mut InputBuilder) -> u8 {
    let (view, board) = (builder.view(), Discs::of(line.position()).turned(symmetry));
    let colour = |square: Square| usize::from(board.own & square.bit() == 0);
    builder.contexts(
        Square::each_of(board.own | board.enemy).map(|it| 2 * it.index() + colour(it)),
        128,
    );
    let mut played = line.moves().iter().rev().copied().map(bit);
    for _ in 0..2 {
        builder.context([(symmetry.square(played.next().unwrap_or(0)), 65)]);
    }
    builder.context([(Position::ply(line), 60)]);
    builder.context([yes(line.position().turn() == Side::First), count(board.moves(), 17)]);
    view
}

impl Encodable for Position {
    type Cache = ();
    const EVALUATOR: Shape = Shape { terms: TERMS, lanes: LANES };

    fn ply(line: &Line<Position>) -> usize {
        60_usize.saturating_sub(Discs::of(line.position()).empties() as usize)
    }

    fn is_pass(mv: Move) -> bool {
        mv == Move::Pass
    }

    fn encode(
        (): &mut (),
        evaluator: &Evaluator,
        line: &Line<Position>,
        moves: &[Move],
        builder: &mut InputBuilder,
    ) {
        let (board, ply) = (Discs::of(line.position()), Position::ply(line));
        let first = line.moves().first().copied().map_or(0, bit);
        let opened_on_f5 =
            Symmetry::all().find(|symmetry| symmetry.square(first) == F5).unwrap_or(Symmetry(0));
        let mut played = line.moves().iter().rev().map(|&mv| bit(mv).trailing_zeros() as usize);
        let recent = [(); 2].map(|()| played.next().unwrap_or(64));
        let last_turn = line.history().enumerate().find(|(ply, _)| ply + 2 == line.moves().len());
        let open_before = last_turn.map_or(0, |(_, (position, _))| Discs::of(&position).moves());

        let afters: Vec<Discs> = moves.iter().map(|&mv| board.after(bit(mv))).collect();
        let scores = [GLANCE, AT_ONCE].map(|depth| {
            afters.iter().map(|after| after.left_by(evaluator, depth, -WIN)).collect::<Vec<Score>>()
        });
        let rankings = scores.each_ref().map(|scores| Ranking::new(scores.iter().copied()));
        let fewest_replies = afters.iter().map(|after| after.moves().count_ones()).min();
        let most_discs = afters.iter().map(|after| after.enemy.count_ones()).max();
        let (mut views, waiting) = ([None; 8], board.passed().moves());

        for (index, (&mv, after)) in moves.iter().zip(&afters).enumerate() {
            let (spot, square) = (Spot::new(board, bit(mv)), bit(mv).trailing_zeros() as usize);
            let view = views[usize::from(spot.symmetry.0)]
                .get_or_insert_with(|| encode_view(line, spot.symmetry, builder));
            let (replies, again) = (after.moves(), after.passed().moves());
            let squeeze = replies.count_ones() - fewest_replies.unwrap_or(0);
            let is_greedy = Some(after.enemy.count_ones()) == most_discs;
            let x_square = (spot.file, spot.rank) == (1, 1) && spot.empty() & 1 != 0;
            let traits = [spot.rank == 0, spot.frontier() == 0, is_greedy, squeeze == 0, x_square];
            builder.choice(
                *view,
                square as u16,
                ply / 10 * 64 + opened_on_f5.square(bit(mv)),
                traits,
            );
            for from in recent {
                let apart = [(from % 8).abs_diff(square % 8), (from / 8).abs_diff(square / 8)];
                builder.feature([(apart[0].max(apart[1]), 8), (apart[0].min(apart[1]), 8)]);
            }
            spot.encode(ply, builder);

            builder.look_ahead();
            let stage = (ply / 10, 6);
            builder.feature([count(replies, 17), count(again, 17)]);
            builder.feature([(squeeze as usize, 8), stage]);
            builder.feature([count(replies & CORNERS, 2), count(again & CORNERS, 2), stage]);
            builder.feature([count(replies & !waiting, 6), count(waiting & !replies, 4)]);
            builder.feature([count(again & !board.moves(), 4), count(board.moves() & !again, 5)]);
            let beside = around(bit(mv));
            builder.feature([
                count(replies & beside, 3),
                count(again & beside & !replies, 2),
                stage,
            ]);
            builder.feature([yes(open_before & bit(mv) != 0), yes(waiting & bit(mv) != 0), stage]);
            for (ranking, scores) in rankings.iter().zip(&scores) {
                builder.feature([ranking.behind(scores[index]), stage]);
                builder.feature([ranking.place(scores[index]), ranking.clarity()]);
            }
            builder.feature([lead(scores[0][index] / 3), lead(rankings[0].best() / 3)]);
        }
        builder.root(Root::Othello(board));
    }

    fn terms_after((): &mut (), line: &Line<Position>, moves: &[Move]) -> Vec<Option<Terms>> {
        let after = |&mv: &Move| {
            let (next, mut terms) = (Discs::of(line.position()).after(bit(mv)), Terms::default());
            next.terms(&mut terms);
            (next.moves() != 0).then_some(terms)
        };
        moves.iter().map(after).collect()
    }
}
