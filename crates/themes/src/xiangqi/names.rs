//! The named mates. A place is as [`Mate::place`] gives it.

use qishe_boards::xiangqi::{Point, Points, each};
use qishe_rules::xiangqi::Role::{Advisor, Cannon, Chariot, Horse, Pawn};

use super::Ply;
use super::mate::{Mate, between};
use crate::{Theme, those_that_hold};

const HOME: (u8, u8) = (0, 0);
const HEART: (u8, u8) = (0, 1);
const GATE: (u8, u8) = (1, 0);
const UPPER_CORNER: (u8, u8) = (1, 2);
const ELBOW: (u8, u8) = (2, 1);
const ANGLER: (u8, u8) = (2, 2);
const HIGH_ANGLER: (u8, u8) = (2, 3);

impl Mate {
    /// Those of a whole combination come before those of a last position.
    pub(super) fn names(&self) -> Vec<Theme> {
        let is_smothered = self.is_smothered();
        let is_smothered_palace = is_smothered && self.is_screened_by_an_advisor();
        let is_octagon = self.is_octagon_horse();
        those_that_hold([
            (Theme::ThroatCutting, self.is_throat_cutting()),
            (Theme::MoonScooping, self.is_moon_scooping()),
            (Theme::HeavenAndEarth, self.is_heaven_and_earth()),
            (Theme::FlankingTrio, self.is_flanking_trio()),
            (Theme::HorseCannon, self.is_horse_cannon()),
            (Theme::DoubleCannons, self.is_double_cannons()),
            (Theme::IronBolt, self.is_iron_bolt()),
            (Theme::SmotheredPalace, is_smothered_palace),
            (Theme::Smothered, is_smothered && !is_smothered_palace),
            (Theme::SpringHorse, self.is_spring_horse()),
            (Theme::DoubleHorses, self.is_double_horses()),
            (Theme::OctagonHorse, is_octagon),
            (Theme::PalaceCornerHorse, !is_octagon && self.has_checked_from(UPPER_CORNER)),
            (Theme::ElbowHorse, self.has_checked_from(ELBOW)),
            (Theme::AnglerHorse, self.is_helped_by_a_horse_on(ANGLER)),
            (Theme::FlankingTiger, self.is_flanking_tiger()),
            (Theme::DoubleChariots, self.is_double_chariots()),
            (Theme::TwoGhosts, self.is_two_ghosts()),
            (Theme::FacingGenerals, self.is_facing_generals()),
            (Theme::DoubleCheck, self.checkers.count_ones() > 1),
        ])
    }

    fn is_horse_cannon(&self) -> bool {
        self.cannon_checks().any(|(_, screen)| {
            self.own(Horse).any(|horse| horse == screen)
                && between(screen, self.general).is_some_and(|gap| gap.count_ones() == 1)
        })
    }

    fn is_double_cannons(&self) -> bool {
        self.cannon_checks().any(|(_, screen)| self.own(Cannon).any(|cannon| cannon == screen))
    }

    fn is_screened_by_an_advisor(&self) -> bool {
        let advisors = self.board.pieces(!self.winner, Advisor);
        let blockers = self.general.geometry().general & !self.exits();
        blockers & !advisors == 0 && self.cannon_checks().any(|(_, it)| advisors & it.bit() != 0)
    }

    /// One piece checks from afar, and the general's own pieces fill every exit that it does not bar.
    fn is_smothered(&self) -> bool {
        let is_barred = |exit| self.guards_of(exit) & self.checkers != 0;
        let blockers = self.general.geometry().general & !self.exits();
        let is_from_afar = self.is_checked_by(Horse)
            || self.cannon_checks().any(|(_, it)| self.board.man_at(it).side() != self.winner);
        self.checkers.count_ones() == 1
            && is_from_afar
            && blockers != 0
            && each(self.exits()).all(is_barred)
    }

    /// Whether `cannon` holds the general's two guards, or one, on the centre file.
    fn pins_the_centre(&self, cannon: Point) -> bool {
        let pins = |screens: Points| (1..=2).contains(&screens.count_ones());
        self.place(cannon).0 == 0 && self.screens(cannon).is_some_and(pins)
    }

    fn is_iron_bolt(&self) -> bool {
        let mut at_the_gate = self.checking(Chariot).chain(self.checking(Pawn));
        self.place(self.general) == HOME
            && at_the_gate.any(|piece| self.place(piece) == GATE)
            && self.needed(Cannon).any(|cannon| self.pins_the_centre(cannon))
    }

    fn is_heaven_and_earth(&self) -> bool {
        let is_earth = |cannon| {
            self.place(cannon).1 == 0 && self.screens(cannon).is_some_and(|it| it.count_ones() <= 2)
        };
        self.place(self.general) == HOME
            && self.own(Cannon).any(is_earth)
            && self.needed(Cannon).any(|cannon| self.pins_the_centre(cannon))
    }

    /// Two cannons and a chariot beside the palace on one wing, two of them at work.
    fn is_flanking_trio(&self) -> bool {
        let wing_of = |piece: Point| {
            matches!(self.place(piece), (2.., ..=2)).then(|| piece.square().file() < 4)
        };
        [Some(true), Some(false)].into_iter().any(|wing| {
            let is_there = |piece: &Point| wing_of(*piece) == wing;
            let at_work = self.needed(Cannon).chain(self.needed(Chariot)).filter(is_there);
            self.own(Cannon).filter(is_there).count() == 2
                && self.own(Chariot).any(|it| is_there(&it))
                && at_work.count() >= 2
        })
    }

    /// One chariot checks along a line, and the other bars the next.
    fn is_double_chariots(&self) -> bool {
        let others = self.board.pieces(self.winner, Chariot) & !self.checkers;
        let is_barred = |exit| {
            let guards = self.guards_of(exit);
            guards & others != 0 && guards & self.checkers == 0
        };
        self.is_checked_by(Chariot) && each(self.exits() & !self.checkers).any(is_barred)
    }

    /// Whether a horse that is needed checks from `place`, or has driven the general out from there.
    fn has_checked_from(&self, place: (u8, u8)) -> bool {
        let bars_home = |horse: Point| {
            let mut near = each(self.exits() | self.general.bit());
            near.any(|it| self.place(it) == HOME && self.guards_of(it) & horse.bit() != 0)
        };
        self.needed(Horse).any(|horse| self.place(horse) == place && bars_home(horse))
    }

    /// A horse on one corner of the palace holds the general on the opposite one.
    fn is_octagon_horse(&self) -> bool {
        let general = self.general.square();
        self.needed(Horse).any(|horse| {
            matches!(self.place(horse), (1, 0 | 2))
                && horse.square().file().abs_diff(general.file()) == 2
                && horse.square().rank().abs_diff(general.rank()) == 2
        })
    }

    /// Whether a chariot or a pawn mates, with a horse on `place` to guard it or to bar the way out.
    fn is_helped_by_a_horse_on(&self, place: (u8, u8)) -> bool {
        let bars =
            |horse: Point| each(self.exits()).any(|it| self.guards_of(it) & horse.bit() != 0);
        (self.is_checked_by(Chariot) || self.is_checked_by(Pawn))
            && self.needed(Horse).any(|horse| self.place(horse) == place && bars(horse))
    }

    fn is_flanking_tiger(&self) -> bool {
        self.place(self.general).0 == 1
            && self.is_checked_by(Chariot)
            && self.is_helped_by_a_horse_on(HIGH_ANGLER)
    }

    /// A chariot leaves the horse's leg, and so the horse checks.
    fn is_spring_horse(&self) -> bool {
        let mut moves = self.winners_moves().take(2);
        moves.any(|(before, step)| {
            let after = before.after(*step);
            let checkers = after.attackers_of(after.general(after.turn()), after.occupancy());
            before.man_at(step.from()).role() == Some(Chariot)
                && checkers & after.pieces(self.winner, Horse) != 0
        })
    }

    fn is_double_horses(&self) -> bool {
        let bars = |horse: &Point| {
            let mut near = each(self.exits() | self.general.bit());
            near.any(|it| self.guards_of(it) & horse.bit() != 0)
        };
        self.is_checked_by(Horse) && self.needed(Horse).filter(bars).count() == 2
    }

    fn is_two_ghosts(&self) -> bool {
        let in_the_palace = |pawn: &Point| matches!(self.place(*pawn), (..=1, ..=2));
        self.needed(Pawn).filter(in_the_palace).count() >= 2
    }

    /// Only the winner's general bars an exit.
    fn is_facing_generals(&self) -> bool {
        let is_barred = |exit| self.guards_of(exit) == 0 && self.faces(exit);
        each(self.exits()).any(is_barred)
    }

    /// A chariot takes the advisor in the heart of the palace, though the other one guards it.
    fn is_throat_cutting(&self) -> bool {
        self.winners_moves().any(|(before, step)| {
            before.man_at(step.from()).role() == Some(Chariot)
                && before.man_at(step.to()).role() == Some(Advisor)
                && self.place(step.to()) == HEART
                && before.pieces(!self.winner, Advisor).count_ones() == 2
        })
    }

    /// The winner's general holds the centre file, and a chariot or a cannon has come behind the
    /// loser's, which is mated on its flank.
    fn is_moon_scooping(&self) -> bool {
        let scoops = |(before, step): &Ply| {
            let general = before.general(!self.winner);
            matches!(before.man_at(step.from()).role(), Some(Chariot | Cannon))
                && self.place(step.to()) == GATE
                && self.place(general).1 > 0
                && general.square().file() == step.to().square().file()
        };
        let holds_the_centre = |exit| self.place(exit).0 == 0 && self.faces(exit);
        each(self.exits()).any(holds_the_centre) && self.winners_moves().any(scoops)
    }
}
