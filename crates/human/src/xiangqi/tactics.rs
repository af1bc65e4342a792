//! The features of what a move does: what it attacks, guards, frees and gives away.

use qishe_boards::xiangqi::{Board, Point, Points, Step, each, worth};
use qishe_rules::Side;
use qishe_rules::xiangqi::Role;

use super::survey::Survey;
use super::view::{ROLES, kind};
use crate::buckets::yes;
use crate::input::{Category, InputBuilder};

/// How a piece stands on its point.
struct Stance {
    /// What bears on it: the enemy's pieces, and its own side's.
    attackers: Points,
    defenders: Points,
    attacks: Points,
}

impl Stance {
    fn of(board: &Board, side: Side, role: Role, point: Point) -> Stance {
        let bearing = board.attackers_of(point, board.occupancy());
        Stance {
            attackers: bearing & board.army(!side),
            defenders: bearing & board.army(side),
            attacks: board.occupancy().attacks(side, role, point),
        }
    }
}

/// A bit for each role among `pieces`.
fn roles(board: &Board, pieces: Points) -> Category {
    (each(pieces).fold(0, |roles, point| roles | 1 << board.man_at(point).kind()), 128)
}

fn dearest(board: &Board, pieces: Points) -> Category {
    let dearest =
        each(pieces).map(|point| board.man_at(point)).max_by_key(|&it| (worth(it), it.kind()));
    (dearest.map_or(ROLES, |man| man.kind()), ROLES + 1)
}

fn cheapest(board: &Board, pieces: Points) -> Category {
    let cheapest =
        each(pieces).map(|point| board.man_at(point)).min_by_key(|&it| (worth(it), it.kind()));
    (cheapest.map_or(ROLES, |man| man.kind()), ROLES + 1)
}

fn count(points: Points, most: usize) -> Category {
    (points.count_ones() as usize, most + 1)
}

/// A gain or a loss, in steps that widen.
fn change(by: i32) -> Category {
    ([-6, -3, -1, 0, 1, 2, 4, 7].partition_point(|&step| step <= by), 9)
}

/// One move, with the board before it and after it.
pub(super) struct Effect<'a> {
    before: &'a Survey<'a>,
    after: Survey<'a>,
    step: Step,
    side: Side,
    role: Role,
    left: Stance,
    reached: Stance,
}

impl<'a> Effect<'a> {
    pub(super) fn new(
        before: &'a Survey<'a>,
        next: &'a Board,
        role: Role,
        step: Step,
    ) -> Effect<'a> {
        let side = before.board.turn();
        let left = Stance::of(before.board, side, role, step.from());
        let reached = Stance::of(next, side, role, step.to());
        Effect { before, after: Survey::of(next), step, side, role, left, reached }
    }

    /// What the mover gets out of it. `last` is where the other side has just gone.
    pub(super) fn encode_aims(&self, last: Points, builder: &mut InputBuilder) {
        let Effect { before, after, side, left, reached, .. } = self;
        let (board, next, side, kind) = (before.board, after.board, *side, kind(self.role));
        let victim = (board.man_at(self.step.to()).kind(), ROLES + 1);
        let takes_back = yes(self.step.to().bit() & last != 0);
        builder.feature([(self.role as usize, ROLES), victim, yes(next.in_check()), takes_back]);
        let reach = |stance: &Stance, board: &Board| stance.attacks & !board.occupancy().points();
        let reach_before = (reach(left, board).count_ones().div_ceil(2) as usize, 8);
        builder.feature([kind, count(reach(reached, next), 14), reach_before]);
        for (stance, board) in [(reached, next), (left, board)] {
            builder.feature([kind, roles(board, stance.attacks & board.army(!side))]);
            builder.feature([kind, roles(board, stance.attacks & board.army(side))]);
        }
        let [was_at_stake, at_stake] = [*before, after].map(|survey| survey.hanging(!side));
        let fresh = at_stake & !was_at_stake;
        builder.feature([
            kind,
            dearest(next, fresh),
            count(fresh, 2),
            yes(reached.attacks & last != 0),
        ]);
        builder.feature([
            dearest(board, was_at_stake),
            dearest(next, at_stake),
            yes(victim.0 < ROLES),
        ]);
        let uncovered = after.attacks(side) & !before.attacks(side) & !reached.attacks;
        builder.feature([
            kind,
            dearest(next, uncovered & next.army(!side)),
            dearest(next, uncovered & next.army(side)),
        ]);
        for whose in [side, !side] {
            let gained = |role| change(after.freedom(whose, role) - before.freedom(whose, role));
            builder.feature([kind, gained(Role::Chariot), gained(Role::Cannon)]);
            builder.feature([
                kind,
                gained(Role::Horse),
                change(after.space(whose) - before.space(whose)),
            ]);
        }
        let pressure = |whose| change(after.pressure(whose) - before.pressure(whose));
        builder.feature([kind, pressure(side), pressure(!side)]);
        builder.feature([(before.safe_checks(side), 8), (after.safe_checks(side), 8)]);
    }

    /// What it leaves open to the other side.
    pub(super) fn encode_risks(&self, builder: &mut InputBuilder) {
        let Effect { before, after, side, step, left, reached, .. } = self;
        let (board, next, side) = (before.board, after.board, *side);
        let role = (self.role as usize, ROLES);
        builder.feature([role, cheapest(board, left.attackers), count(left.defenders, 2)]);
        let loses = yes(!board.gains_at_least(*step, 0));
        builder.feature([
            role,
            cheapest(next, reached.attackers),
            count(reached.defenders, 2),
            loses,
        ]);
        let hung = before.hanging(side) & !step.from().bit();
        let hangs = after.hanging(side) & !step.to().bit();
        builder.feature([
            dearest(board, hung & !hangs),
            dearest(next, hangs & !hung),
            dearest(next, hangs & hung),
        ]);
        let unguarded = next.army(side) & before.attacks(side) & !after.attacks(side);
        let guarded = board.army(side) & after.attacks(side) & !before.attacks(side);
        let others = !step.from().bit() & !step.to().bit() & !board.all(Role::General);
        builder.feature([dearest(next, unguarded & others), dearest(next, guarded & others)]);
        builder.feature([(before.safe_checks(!side), 8), (after.safe_checks(!side), 8)]);
    }
}
