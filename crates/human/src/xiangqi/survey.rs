//! What each side attacks, and the terms that the evaluator is shown.

use arrayvec::ArrayVec;
use qishe_boards::xiangqi::{Board, HALVES, PALACES, Point, Points, SLOTS, each};
use qishe_rules::xiangqi::Role;
use qishe_rules::{BySide, Side};

use crate::evaluator::{STAGES, Terms};

const OFFICERS: [Role; 3] = [Role::Horse, Role::Cannon, Role::Chariot];

// After the pieces' places, each family of terms begins where the one before it ends.
const STAGE: usize = SLOTS;
const FIRST_OF_A_SIDE: usize = STAGE + STAGES;
/// An officer, by how many points it can safely go to.
const FREEDOM: usize = 0;
/// An officer, by how much of the enemy's palace it attacks, and the guards there.
const PRESSURE: usize = FREEDOM + 3 * 16;
/// A piece that is attacked, by its role, whether by something cheaper, and whether it is guarded.
const ATTACKED: usize = PRESSURE + 3 * 4 * 5;
const ARMY: usize = ATTACKED + 7 * 4;
/// The advisors and elephants, by the officers that they must keep out.
const GUARDS: usize = ARMY + 27 * 6;
/// An officer in line with the enemy's general, along a file or a rank, by the screens between.
const IN_LINE: usize = GUARDS + 9 * 27;
/// The general, by its safe steps and the points of its palace that are attacked.
const SHELTER: usize = IN_LINE + 3 * 2 * 4;
/// Which kinds of officer could give a safe check.
const CHECKS: usize = SHELTER + 5 * 8;
const A_SIDE: usize = CHECKS + 8;
pub(super) const TERMS: usize = FIRST_OF_A_SIDE + 2 * A_SIDE;

/// A horse, a cannon or a chariot.
struct Officer {
    /// Its place in [`OFFICERS`].
    kind: usize,
    point: Point,
    attacks: Points,
    /// Where it can go.
    reach: Points,
}

#[derive(Default)]
struct Army {
    /// What is attacked by the pawns and guards; by those, the horses and the cannons; by those
    /// and the chariots; and by all.
    attacks: [Points; 4],
    officers: ArrayVec<Officer, 6>,
}

pub(super) struct Survey<'a> {
    pub(super) board: &'a Board,
    armies: BySide<Army>,
}

#[inline(always)]
fn count(points: Points, most: u32) -> usize {
    points.count_ones().min(most) as usize
}

impl Army {
    #[inline(always)]
    fn survey(&mut self, board: &Board, side: Side) {
        let (occupancy, mut all) = (board.occupancy(), 0);
        for point in each(board.pieces(side, Role::Pawn)) {
            all |= occupancy.attacks(side, Role::Pawn, point);
        }
        for point in each(board.pieces(side, Role::Advisor)) {
            all |= occupancy.attacks(side, Role::Advisor, point);
        }
        for point in each(board.pieces(side, Role::Elephant)) {
            all |= occupancy.elephant(point);
        }
        self.attacks[0] = all;
        for (kind, &role) in OFFICERS.iter().enumerate() {
            for point in each(board.pieces(side, role)) {
                let attacks = occupancy.attacks(side, role, point);
                let reach = match role {
                    Role::Cannon => occupancy.sliders(point).open & !occupancy.points(),
                    _ => attacks & !board.army(side),
                };
                let _ = self.officers.try_push(Officer { kind, point, attacks, reach });
                all |= attacks;
            }
            self.attacks[kind.max(1)] = all;
        }
        self.attacks[3] = all | board.general(side).geometry().general;
    }
}

impl<'a> Survey<'a> {
    #[inline(always)]
    pub(super) fn of(board: &'a Board) -> Survey<'a> {
        let mut armies = BySide::<Army>::default();
        armies[Side::First].survey(board, Side::First);
        armies[Side::Second].survey(board, Side::Second);
        Survey { board, armies }
    }

    #[inline(always)]
    pub(super) fn attacks(&self, side: Side) -> Points {
        self.armies[side].attacks[3]
    }

    /// `side`'s pieces that something cheaper attacks.
    #[inline(always)]
    fn outranked(&self, side: Side) -> Points {
        let [by_pawns, by_horses, ..] = self.armies[!side].attacks;
        let exposed = self.board.officers() & by_pawns | self.board.all(Role::Chariot) & by_horses;
        exposed & self.board.army(side)
    }

    /// `side`'s pieces that it would lose by, if they were taken.
    pub(super) fn hanging(&self, side: Side) -> Points {
        let loose = self.board.army(side) & self.attacks(!side) & !self.attacks(side);
        (loose | self.outranked(side)) & !self.board.all(Role::General)
    }

    #[inline(always)]
    fn safe_reach(&self, side: Side, officer: &Officer) -> Points {
        let enemy = &self.armies[!side].attacks;
        officer.reach & !enemy[officer.kind / 2] & (!enemy[3] | self.attacks(side))
    }

    /// How many points `side`'s officers of one role can safely go to.
    pub(super) fn freedom(&self, side: Side, role: Role) -> i32 {
        let officers = self.armies[side].officers.iter().filter(|it| OFFICERS[it.kind] == role);
        officers.map(|it| self.safe_reach(side, it).count_ones() as i32).sum()
    }

    /// How many times `side`'s officers attack the enemy's palace.
    pub(super) fn pressure(&self, side: Side) -> i32 {
        let officers = self.armies[side].officers.iter();
        officers.map(|it| (it.attacks & PALACES[!side as usize]).count_ones() as i32).sum()
    }

    /// How many points across the river `side` attacks.
    pub(super) fn space(&self, side: Side) -> i32 {
        (self.attacks(side) & HALVES[!side as usize]).count_ones() as i32
    }

    /// A bit for each kind of officer with which `side` could check and not be taken.
    #[inline(always)]
    pub(super) fn safe_checks(&self, side: Side) -> usize {
        let (general, occupancy) = (self.board.general(!side), self.board.occupancy());
        let lines = occupancy.sliders(general);
        let checking = [occupancy.horse_sources(general), lines.screened, lines.open];
        let mut kinds = 0;
        for it in &self.armies[side].officers {
            kinds |=
                usize::from(it.reach & checking[it.kind] & !self.attacks(!side) != 0) << it.kind;
        }
        kinds
    }

    #[inline(always)]
    pub(super) fn terms(&self, is_mirrored: bool, terms: &mut Terms) {
        let (board, mover) = (self.board, self.board.turn());
        terms.stage = count(board.officers(), 12) + count(board.all(Role::Chariot), 4) * 3 / 4;
        terms.note(STAGE + terms.stage);
        for slot in board.slots() {
            let slot = slot.seen_by(mover);
            terms.note(if is_mirrored { slot.mirrored() } else { slot }.index());
        }
        self.terms_of(mover, FIRST_OF_A_SIDE, terms);
        self.terms_of(!mover, FIRST_OF_A_SIDE + A_SIDE, terms);
    }

    #[inline(always)]
    fn officers_kinds(&self, side: Side) -> usize {
        let of = |role| count(self.board.pieces(side, role), 2);
        of(Role::Chariot) * 9 + of(Role::Horse) * 3 + of(Role::Cannon)
    }

    #[inline(always)]
    fn terms_of(&self, side: Side, first: usize, terms: &mut Terms) {
        let board = self.board;
        let guards = board.all(Role::Advisor) | board.all(Role::Elephant);
        let (target, enemy_guards) = (board.general(!side), count(guards & board.army(!side), 4));
        for officer @ &Officer { kind, point, attacks, .. } in &self.armies[side].officers {
            terms.note(first + FREEDOM + kind * 16 + count(self.safe_reach(side, officer), 15));
            let pressure = count(attacks & PALACES[!side as usize], 3);
            if pressure > 0 {
                terms.note(first + PRESSURE + (kind * 4 + pressure) * 5 + enemy_guards);
            }
            if point.bit() & target.geometry().cross != 0 {
                let screens = count(point.between(target) & board.occupancy().points(), 3);
                let line = usize::from(point.bit() & target.geometry().column != 0);
                terms.note(first + IN_LINE + (kind * 2 + line) * 4 + screens);
            }
        }
        let outranked = self.outranked(side);
        for point in each(board.army(side) & self.attacks(!side)) {
            let [cheaper, guarded] =
                [outranked, self.attacks(side)].map(|it| usize::from(it & point.bit() != 0));
            terms.note(first + ATTACKED + board.man_at(point).kind() * 4 + cheaper * 2 + guarded);
        }
        let of = |role, most| count(board.pieces(side, role), most);
        terms.note(first + ARMY + self.officers_kinds(side) * 6 + of(Role::Pawn, 5));
        let guards = of(Role::Advisor, 2) * 3 + of(Role::Elephant, 2);
        terms.note(first + GUARDS + guards * 27 + self.officers_kinds(!side));
        let steps =
            board.general(side).geometry().general & !board.army(side) & !self.attacks(!side);
        let besieged = count(self.attacks(!side) & PALACES[side as usize], 7);
        terms.note(first + SHELTER + count(steps, 4) * 8 + besieged);
        terms.note(first + CHECKS + self.safe_checks(side));
    }
}
