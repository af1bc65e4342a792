//! What a move wins or loses once both sides have taken all that they want on its point.

use qishe_rules::xiangqi::Role;

use super::{Board, Man, Point, Step};

/// The customary value, with a pawn at 90. The general's is beyond any exchange.
#[inline(always)]
pub fn worth(man: Man) -> i32 {
    [5_000, 150, 150, 400, 900, 400, 90, 0][man.kind()]
}

const CHEAPEST_FIRST: [Role; 7] = [
    Role::Pawn,
    Role::Advisor,
    Role::Elephant,
    Role::Cannon,
    Role::Horse,
    Role::Chariot,
    Role::General,
];

impl Board {
    /// Whether the exchange that `step` begins gains at least `threshold`. Pins are ignored.
    #[inline(always)]
    pub fn gains_at_least(&self, step: Step, threshold: i32) -> bool {
        let to = step.to();
        let surplus = worth(self.man_at(to)) - threshold;
        // What the side that captured last stands to lose, beyond what it can afford.
        let mut at_risk = worth(self.man_at(step.from())) - surplus;
        if surplus < 0 || at_risk <= 0 {
            return surplus >= 0;
        }
        let mut occupancy = self.occupancy.without(step.from());
        let mut taker = !self.turn;
        loop {
            // Every capture changes screens and legs, so the attackers are found afresh.
            let attackers = self.attackers_of(to, occupancy) & self.army(taker);
            if attackers == 0 {
                return taker != self.turn;
            }
            let mut by_role = CHEAPEST_FIRST.iter().map(|&role| attackers & self.all(role));
            let from = Point::lowest(by_role.find(|&some| some != 0).unwrap_or(attackers));
            at_risk = worth(self.man_at(from)) - at_risk;
            // Breaking even is enough for the side that began, and so is not for the other.
            if at_risk < i32::from(taker == self.turn) {
                return taker == self.turn;
            }
            occupancy = occupancy.without(from);
            taker = !taker;
        }
    }
}
