//! Checks, and which moves leave the general safe.

use arrayvec::ArrayVec;
use qishe_rules::Side;
use qishe_rules::xiangqi::Role;

use super::{Board, MOST_MOVES, Occupancy, Point, Points, Step, each};

/// The only moves that can expose a general that is not in check.
struct Hazards {
    /// Moves from these points.
    leaving: Points,
    /// Moves to these, which would give a cannon its screen.
    entering: Points,
}

impl Board {
    /// Whether one of `enemies`, which are `side`'s, would attack a general on `general`.
    #[inline(always)]
    fn strikes(&self, side: Side, enemies: Points, general: Point, occupancy: Occupancy) -> bool {
        let geometry = general.geometry();
        let chariots = enemies & (self.all(Role::Chariot) | self.all(Role::General));
        let cannons = enemies & self.all(Role::Cannon);
        let mut attackers = enemies
            & (occupancy.horse_sources(general) & self.all(Role::Horse)
                | geometry.pawn_sources[side as usize] & self.all(Role::Pawn));
        if (chariots | cannons) & geometry.cross != 0 {
            let sliders = occupancy.sliders(general);
            attackers |= sliders.open & chariots | sliders.screened & cannons;
        }
        attackers != 0
    }

    /// Whether `side`'s general is attacked, or faces the other.
    #[inline(always)]
    pub fn is_exposed(&self, side: Side) -> bool {
        self.strikes(!side, self.army(!side), self.general(side), self.occupancy)
    }

    /// Whether `side`'s general is safe after its move `step`, whoever's turn it is.
    #[inline(always)]
    pub fn is_safe_for(&self, side: Side, step: Step) -> bool {
        let (from, to) = (step.from(), step.to());
        let general = if from == self.general(side) { to } else { self.general(side) };
        let occupancy = self.occupancy.without(from).with(to);
        !self.strikes(!side, self.army(!side) & !to.bit(), general, occupancy)
    }

    /// Whether a move of the side to move leaves its general safe.
    #[inline(always)]
    pub fn is_safe(&self, step: Step) -> bool {
        !self.in_check && !self.disturbs(step, self.turn) || self.is_safe_for(self.turn, step)
    }

    #[inline(always)]
    pub fn gives_check(&self, step: Step) -> bool {
        if !self.disturbs(step, !self.turn) {
            return false;
        }
        let (from, to, general) = (step.from(), step.to(), self.general(!self.turn));
        let occupancy = self.occupancy.without(from).with(to);
        let attacks = |role| occupancy.attacks(self.turn, role, to) & general.bit() != 0;
        self.man_at(from).role().is_some_and(attacks)
            || self.strikes(self.turn, self.army(self.turn) & !from.bit(), general, occupancy)
    }

    #[inline(always)]
    fn disturbs(&self, step: Step, side: Side) -> bool {
        (step.from().bit() | step.to().bit()) & self.general(side).geometry().surroundings != 0
    }

    #[inline(always)]
    fn hazards(&self) -> Hazards {
        if self.in_check {
            return Hazards { leaving: !0, entering: !0 };
        }
        let (general, enemies) = (self.general(self.turn), self.army(!self.turn));
        let geometry = general.geometry();
        let mut hazards = Hazards { leaving: geometry.bit, entering: 0 };
        let liners = self.all(Role::Chariot) | self.all(Role::Cannon) | self.all(Role::General);
        for liner in each(enemies & liners & geometry.cross) {
            let between = general.between(liner);
            let screens = between & self.occupancy.points();
            let is_cannon = liner.bit() & self.all(Role::Cannon) != 0;
            match (is_cannon, screens.count_ones()) {
                (true, 0) => hazards.entering |= between,
                (true, 2) | (false, 1) => hazards.leaving |= screens,
                _ => {}
            }
        }
        if enemies & self.all(Role::Horse) & geometry.horse[0] != 0 {
            hazards.leaving |= geometry.surroundings & !geometry.cross;
        }
        hazards
    }

    /// Calls `visit` with each piece of the side to move and the points that it may go to.
    #[inline(always)]
    fn for_each_legal(&self, mut visit: impl FnMut(Point, Points)) {
        let hazards = self.hazards();
        self.for_each_piece(
            !0,
            #[inline(always)]
            |from, mut targets| {
                let doubtful =
                    if from.bit() & hazards.leaving == 0 { hazards.entering } else { !0 };
                for to in each(targets & doubtful) {
                    if !self.is_safe_for(self.turn, Step::new(from, to)) {
                        targets ^= to.bit();
                    }
                }
                visit(from, targets);
            },
        );
    }

    #[inline(always)]
    pub fn legal_moves(&self) -> ArrayVec<Step, MOST_MOVES> {
        let mut moves = ArrayVec::new();
        self.for_each_legal(
            #[inline(always)]
            |from, targets| {
                for to in each(targets) {
                    moves.push(Step::new(from, to));
                }
            },
        );
        moves
    }

    #[inline(always)]
    pub fn count_legal_moves(&self) -> u32 {
        let mut count = 0;
        self.for_each_legal(
            #[inline(always)]
            |_, targets| count += targets.count_ones(),
        );
        count
    }

    /// Whether the side to move has lost: mate and stalemate are alike.
    #[inline]
    pub fn is_stuck(&self) -> bool {
        self.count_legal_moves() == 0
    }
}
