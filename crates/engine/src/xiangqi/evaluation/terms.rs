//! The terms of a position that a player would name: freedom, threats, pins, the attack on the
//! palace and the material. A small network learns these poorly from the pieces' places alone.

use arrayvec::ArrayVec;
use qishe_boards::xiangqi::{Board, HALVES, PALACES, Points, WINGS, each};
use qishe_rules::Side;
use qishe_rules::xiangqi::Role;

// Each family of terms begins where the one before it ends. None tells left from right.

/// By chariots, horses, cannons and pawns, up to two of each.
const FORCE: u32 = 0;
/// By advisors and elephants.
const GUARDS: u32 = FORCE + 81;
/// These four go by how many points the piece can safely go to.
const CHARIOT_FREEDOM: u32 = GUARDS + 9;
const HORSE_FREEDOM: u32 = CHARIOT_FREEDOM + 18;
const CANNON_FREEDOM: u32 = HORSE_FREEDOM + 9;
const GENERAL_FREEDOM: u32 = CANNON_FREEDOM + 18;
/// By how many points of the enemy's palace are attacked.
const PALACE_ATTACKS: u32 = GENERAL_FREEDOM + 5;
/// By which of chariot, horse and cannon have a safe check.
const CHECKS: u32 = PALACE_ATTACKS + 10;
/// By the victim's role, and whether the attacker is worth less.
const THREAT: u32 = CHECKS + 8;
/// A chariot, cannon or general in line with the enemy's general: by file or rank, by the screens
/// up to three, and by whether one of those is an officer of its own or of the enemy's.
const AIM: u32 = THREAT + 14;
/// By the officers across the river, where a chariot counts two, and by the enemy's guards.
const ASSAULT: u32 = AIM + 3 * 2 * 4 * 3;
/// For each wing where there is one: by the attackers across the river, up to three, and by the
/// enemy's officers at home there, up to two.
const WING: u32 = ASSAULT + 8 * 9;
const EACH_SIDE: u32 = WING + 3 * 3;

/// How many terms there are. Those of the side to move come first.
pub const TERMS: usize = 2 * EACH_SIDE as usize;

/// What one side attacks.
struct Control {
    /// With pawns, advisors and elephants.
    minor_attacks: Points,
    /// With those, horses and cannons.
    lesser: Points,
    /// With all but the general.
    army: Points,
    all: Points,
    /// Where each piece can go.
    chariots: ArrayVec<Points, 2>,
    horses: ArrayVec<Points, 2>,
    cannons: ArrayVec<Points, 2>,
}

impl Control {
    #[inline(always)]
    fn of(board: &Board, side: Side) -> Control {
        let occupancy = board.occupancy();
        let mut minor_attacks = 0;
        for from in each(board.pieces(side, Role::Pawn)) {
            minor_attacks |= from.geometry().pawn[side as usize];
        }
        for from in each(board.pieces(side, Role::Advisor)) {
            minor_attacks |= from.geometry().advisor;
        }
        for from in each(board.pieces(side, Role::Elephant)) {
            minor_attacks |= occupancy.elephant(from);
        }
        let (mut chariots, mut horses, mut cannons) =
            (ArrayVec::new(), ArrayVec::new(), ArrayVec::new());
        let mut lesser = minor_attacks;
        for from in each(board.pieces(side, Role::Horse)) {
            let attacks = occupancy.horse(from);
            lesser |= attacks;
            horses.push(attacks & !board.army(side));
        }
        for from in each(board.pieces(side, Role::Cannon)) {
            let sliders = occupancy.sliders(from);
            lesser |= sliders.screened;
            cannons.push(sliders.open & !occupancy.points());
        }
        let mut army = lesser;
        for from in each(board.pieces(side, Role::Chariot)) {
            let attacks = occupancy.sliders(from).open;
            army |= attacks;
            chariots.push(attacks & !board.army(side));
        }
        let all = army | board.general(side).geometry().general;
        Control { minor_attacks, lesser, army, all, chariots, horses, cannons }
    }
}

/// Calls `note` with the number of each term that `board` has.
#[inline(always)]
pub(super) fn for_each_term(board: &Board, mut note: impl FnMut(usize)) {
    let mover = board.turn();
    let controls = [Control::of(board, mover), Control::of(board, !mover)];
    for (order, side) in [mover, !mover].into_iter().enumerate() {
        let terms = SideTerms { board, side, own: &controls[order], enemy: &controls[1 - order] };
        let mut note = inlined(
            #[inline(always)]
            |number| note(order * EACH_SIDE as usize + number as usize),
        );
        terms.material(&mut note);
        terms.freedom(&mut note);
        terms.threats(&mut note);
        terms.aims(&mut note);
        terms.assault(&mut note);
    }
}

/// A closure can bear an attribute only as an argument.
#[inline(always)]
fn inlined<F: FnMut(u32)>(closure: F) -> F {
    closure
}

/// One side's view of the board.
struct SideTerms<'a> {
    board: &'a Board,
    side: Side,
    own: &'a Control,
    enemy: &'a Control,
}

impl SideTerms<'_> {
    #[inline(always)]
    fn count(&self, side: Side, role: Role) -> u32 {
        self.board.pieces(side, role).count_ones().min(2)
    }

    #[inline(always)]
    fn guards(&self, side: Side) -> u32 {
        self.count(side, Role::Advisor) * 3 + self.count(side, Role::Elephant)
    }

    #[inline(always)]
    fn material(&self, note: &mut impl FnMut(u32)) {
        let Control { chariots, horses, cannons, .. } = self.own;
        let officers = (chariots.len() * 9 + horses.len() * 3 + cannons.len()) as u32;
        note(FORCE + officers * 3 + self.count(self.side, Role::Pawn));
        note(GUARDS + self.guards(self.side));
    }

    #[inline(always)]
    fn freedom(&self, note: &mut impl FnMut(u32)) {
        let SideTerms { board, side, own, enemy } = *self;
        let (mut chariots, mut horses, mut cannons) = (0, 0, 0);
        for &targets in &own.chariots {
            chariots |= targets;
            note(CHARIOT_FREEDOM + (targets & !enemy.lesser).count_ones());
        }
        for &targets in &own.horses {
            horses |= targets;
            note(HORSE_FREEDOM + (targets & !enemy.minor_attacks).count_ones());
        }
        for &targets in &own.cannons {
            cannons |= targets;
            note(CANNON_FREEDOM + (targets & !enemy.minor_attacks).count_ones());
        }
        let retreats = board.general(side).geometry().general & !board.army(side) & !enemy.army;
        note(GENERAL_FREEDOM + retreats.count_ones());

        let (target, occupancy) = (board.general(!side), board.occupancy());
        let sliders = occupancy.sliders(target);
        let checks = u32::from(chariots & sliders.open & !enemy.all != 0)
            | u32::from(horses & occupancy.horse_sources(target) & !enemy.all != 0) << 1
            | u32::from(cannons & sliders.screened & !enemy.all != 0) << 2;
        if checks != 0 {
            note(CHECKS + checks);
        }
    }

    #[inline(always)]
    fn threats(&self, note: &mut impl FnMut(u32)) {
        let SideTerms { board, side, own, enemy } = *self;
        note(PALACE_ATTACKS + (own.army & PALACES[!side as usize]).count_ones());
        let outranked =
            board.all(Role::Chariot) & own.lesser | board.officers() & own.minor_attacks;
        let loose = own.all & !enemy.all;
        for victim in each(board.army(!side) & (outranked | loose)) {
            let role = board.man_at(victim).kind() as u32;
            note(THREAT + 2 * role + u32::from(outranked & victim.bit() != 0));
        }
    }

    #[inline(always)]
    fn assault(&self, note: &mut impl FnMut(u32)) {
        let SideTerms { board, side, .. } = *self;
        let abroad = board.army(side) & HALVES[!side as usize];
        let weight = (abroad & board.officers()).count_ones()
            + (abroad & board.all(Role::Chariot)).count_ones();
        if weight == 0 {
            return;
        }
        note(ASSAULT + (weight - 1) * 9 + self.guards(!side));
        let defenders = board.officers() & board.army(!side) & HALVES[!side as usize];
        for wing in WINGS {
            if let Some(others) = (abroad & wing).count_ones().min(3).checked_sub(1) {
                note(WING + others * 3 + (defenders & wing).count_ones().min(2));
            }
        }
    }

    #[inline(always)]
    fn aims(&self, note: &mut impl FnMut(u32)) {
        let SideTerms { board, side, .. } = *self;
        let (target, cannons) = (board.general(!side), board.all(Role::Cannon));
        let liners = board.all(Role::Chariot) | cannons | board.all(Role::General);
        for liner in each(board.army(side) & liners & target.geometry().cross) {
            let screens = liner.between(target) & board.occupancy().points();
            let count = screens.count_ones();
            if count > 3 {
                continue;
            }
            let role =
                u32::from(liner.bit() & cannons != 0) + 2 * u32::from(liner == board.general(side));
            let line = u32::from(liner.bit() & target.geometry().column != 0);
            let officers = screens & board.officers();
            let kind = if officers & board.army(side) != 0 { 2 } else { u32::from(officers != 0) };
            note(AIM + ((role * 2 + line) * 4 + count) * 3 + kind);
        }
    }
}
