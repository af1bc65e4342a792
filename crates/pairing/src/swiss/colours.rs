//! Which colour a player is due, and who gets it when both are due the same.

use std::cmp::Ordering;

use super::player::Player;
use crate::Side;

/// How much it matters that a player gets the colour that is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Claim {
    /// No game has been played yet.
    None,
    /// To alternate.
    Mild,
    /// To even the count.
    Strong,
    /// As `Absolute`, but for a leader in the last round, who may be denied it.
    Waivable,
    /// The other colour would be the third running, or put the count out by three.
    Absolute,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Due {
    pub(super) side: Side,
    pub(super) claim: Claim,
}

impl Due {
    /// The claim that must be denied if these two meet.
    #[inline]
    pub(super) fn denied(self, other: Due) -> Claim {
        if self.side == other.side { self.claim.min(other.claim) } else { Claim::None }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Colours {
    /// In the rounds that were played.
    history: Vec<Side>,
    imbalance: usize,
    pub(super) due: Due,
}

impl Colours {
    /// No claim is stronger than `strongest`.
    pub(super) fn new(history: Vec<Side>, strongest: Claim) -> Colours {
        let firsts = history.iter().filter(|&&side| side == Side::First).count();
        let seconds = history.len() - firsts;
        let rarer = if firsts < seconds { Side::First } else { Side::Second };
        let imbalance = firsts.abs_diff(seconds);
        let (side, claim) = match (&history[..], imbalance) {
            ([], _) => (Side::First, Claim::None),
            (_, 2..) => (rarer, Claim::Absolute),
            ([.., before, last], _) if before == last => (last.other(), Claim::Absolute),
            (_, 1) => (rarer, Claim::Strong),
            ([.., last], _) => (last.other(), Claim::Mild),
        };
        Colours { history, imbalance, due: Due { side, claim: claim.min(strongest) } }
    }
}

/// The colour of the higher-ranked of two players, as FIDE's Dutch system allots it.
pub(super) fn side(higher: &Player, lower: &Player) -> Side {
    let (own, other) = (&higher.colours, &lower.colours);
    let Due { side, claim } = own.due;
    match (claim, own.imbalance).cmp(&(other.due.claim, other.imbalance)) {
        Ordering::Greater => side,
        Ordering::Less => other.due.side.other(),
        Ordering::Equal if claim == Claim::None => higher.starting_side,
        Ordering::Equal if side != other.due.side => side,
        // Each has the opposite of the last time that their colours differed.
        Ordering::Equal => {
            let mut latest_first = own.history.iter().rev().zip(other.history.iter().rev());
            latest_first.find(|(own, other)| own != other).map_or(side, |(_, &other)| other)
        }
    }
}
