//! The features of each move that the model of human moves is given. None needs a real search.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use qishe_rules::xiangqi::{Move, Position, Role};

use super::board::{Board, MOST_MOVES, Point, Points, Step, each, worth};
use super::evaluation::Evaluator;
use super::network::Network;
use crate::{Score, WIN};

/// Captures are followed this far.
const EXCHANGE_PLIES: u8 = 5;

/// The features of one move. Scores are for the side that makes it.
#[derive(Clone, Copy, Debug, Default)]
pub struct MoveFeatures {
    /// Of the position just after it.
    pub static_score: Score,
    /// Once the captures that follow are over.
    pub quiet_score: Score,
    /// What the mover would gain by captures if the other side then passed.
    pub threat: Score,
    pub checks: bool,
    /// Whether the exchange on its point loses material.
    pub sacrifices: bool,
    pub replies: u8,
    pub before: PieceFeatures,
    pub after: PieceFeatures,
}

/// How a piece stands on its point.
#[derive(Clone, Copy, Debug, Default)]
pub struct PieceFeatures {
    /// The cheapest piece that could take it.
    pub attacker: Option<Role>,
    pub is_defended: bool,
    /// How many empty points it bears on.
    pub reach: u8,
    /// A bit for each role that it attacks.
    pub targets: u8,
    /// A bit for each role that it defends.
    pub defended: u8,
}

impl PieceFeatures {
    fn of(board: &Board, point: Point) -> PieceFeatures {
        let man = board.man_at(point);
        let (side, occupancy) = (man.side(), board.occupancy());
        let Some(role) = man.role() else { return PieceFeatures::default() };
        let roles = |points: Points| {
            each(points).fold(0, |roles, point| roles | 1 << board.man_at(point).kind())
        };
        let (bearing, attacks) =
            (board.attackers_of(point, occupancy), occupancy.attacks(side, role, point));
        let attackers = each(bearing & board.army(!side)).map(|point| board.man_at(point));
        PieceFeatures {
            attacker: attackers.min_by_key(|&man| worth(man)).and_then(|man| man.role()),
            is_defended: bearing & board.army(side) != 0,
            reach: (attacks & !occupancy.points()).count_ones() as u8,
            targets: roles(attacks & board.army(!side)),
            defended: roles(attacks & board.army(side)),
        }
    }
}

/// The features of each of `moves`, and the mover's score if the other side could strike first.
pub fn move_features(position: &Position, moves: &[Move]) -> (Vec<MoveFeatures>, Score) {
    let Some(board) = Board::of(position) else {
        return (vec![MoveFeatures::default(); moves.len()], 0);
    };
    let network = Network::built_in();
    let mut extractor = Extractor(Evaluator::new(&network, &board));
    let null_move_score =
        if board.in_check() { -WIN } else { -extractor.quiet_score(&board.after_pass()) };
    (moves.iter().map(|&mv| extractor.features(&board, Step::of(mv))).collect(), null_move_score)
}

struct Extractor<'a>(Evaluator<'a>);

impl Extractor<'_> {
    fn features(&mut self, board: &Board, step: Step) -> MoveFeatures {
        let before = PieceFeatures::of(board, step.from());
        // Only the `capture` rule offers these moves.
        let takes_general = board.man_at(step.to()).role() == Some(Role::General);
        if takes_general || !board.is_safe(step) {
            let quiet_score = if takes_general { WIN } else { -WIN };
            return MoveFeatures {
                static_score: quiet_score,
                quiet_score,
                before,
                ..MoveFeatures::default()
            };
        }
        let next = board.after(step);
        self.0.push(board, step);
        let replies = next.count_legal_moves() as u8;
        let threat = if next.in_check() {
            0
        } else {
            let again = next.after_pass();
            self.quiet_score(&again) - self.0.evaluate(&again)
        };
        let features = MoveFeatures {
            static_score: -self.0.evaluate(&next),
            quiet_score: if replies == 0 { WIN } else { -self.quiet_score(&next) },
            threat,
            checks: next.in_check(),
            sacrifices: !board.gains_at_least(step, 0),
            replies,
            before,
            after: PieceFeatures::of(&next, step.to()),
        };
        self.0.pop();
        features
    }

    fn quiet_score(&mut self, board: &Board) -> Score {
        self.quiesce(board, -WIN, WIN, EXCHANGE_PLIES)
    }

    /// Alpha-beta over sound captures and answers to check.
    fn quiesce(&mut self, board: &Board, alpha: Score, beta: Score, plies: u8) -> Score {
        let must_answer = board.in_check() && plies > 0;
        let mut best = if must_answer { -WIN } else { self.0.evaluate(board) };
        if best >= beta || plies == 0 {
            return best;
        }
        let wanted = if must_answer { !0 } else { board.army(!board.turn()) };
        let mut steps = ArrayVec::<Step, MOST_MOVES>::new();
        board.for_each_move(wanted & !board.all(Role::General), |step| steps.push(step));
        steps.sort_by_key(|step| Reverse(worth(board.man_at(step.to()))));
        for step in steps {
            if !(must_answer || board.gains_at_least(step, 0)) || !board.is_safe(step) {
                continue;
            }
            self.0.push(board, step);
            best = best.max(-self.quiesce(&board.after(step), -beta, -alpha.max(best), plies - 1));
            self.0.pop();
            if best >= beta {
                break;
            }
        }
        best
    }
}
