//! What a board costs. Each criterion has bits of its own, enough for its sum over a thousand
//! boards, so that no gain in a later one makes up for a loss in an earlier one.

use super::Rule;
use super::colours::{Claim, Due};
use super::field::Field;
use super::player::Float;
use crate::MOST_ENTRANTS;
use crate::matching::{self, Cost, Obstacle};

const _: () = assert!(MOST_ENTRANTS <= 2000, "the criteria below need more bits");

/// Asked many millions of times, so it copies what it needs from the field into flat tables.
pub(super) struct Costs<'a> {
    field: &'a Field,
    /// For every two vertices, how many relaxed rules their board would break.
    breaches: Vec<u8>,
    /// By player.
    places: Vec<Place>,
}

/// In `breaches`, for a board that would break a rule that is not relaxed.
const BARRED: u8 = u8::MAX;

#[derive(Clone, Copy)]
struct Place {
    halves: u16,
    /// How many rank higher in the score group, and how many lower.
    above: u16,
    below: u16,
    due: Due,
    last_float: Option<Float>,
}

impl Costs<'_> {
    pub(super) fn new<'a>(field: &'a Field, relaxed: &[Rule]) -> Costs<'a> {
        let places = field.score_groups().flat_map(|group| {
            group.clone().map(move |index| Place {
                halves: field.players[index].points.halves() as u16,
                above: (index - group.start) as u16,
                below: (group.end - 1 - index) as u16,
                due: field.players[index].colours.due,
                last_float: field.players[index].last_float,
            })
        });
        let prices = Rule::ALL.map(|rule| (rule, if relaxed.contains(&rule) { 1 } else { BARRED }));
        let vertices = field.vertices();
        let mut breaches = vec![BARRED; vertices * vertices];
        for a in 0..vertices {
            for b in a + 1..vertices {
                let mut count = 0_u8;
                for (rule, price) in prices {
                    count = count.saturating_add(field.breaches(a, b, rule).saturating_mul(price));
                }
                (breaches[a * vertices + b], breaches[b * vertices + a]) = (count, count);
            }
        }
        Costs { field, breaches, places: places.collect() }
    }

    /// For two players, or a player and the bye. `None` if they must not meet.
    #[inline]
    pub(super) fn breaches(&self, a: usize, b: usize) -> Option<u64> {
        let count = self.breaches[a * self.field.vertices() + b];
        (count != BARRED).then_some(count.into())
    }

    /// Each vertex's mate in the whole field.
    pub(super) fn match_field(&self) -> Result<Vec<usize>, Obstacle> {
        matching::cheapest(
            self.field.vertices(),
            #[inline(always)]
            |a, b| self.in_field(a, b),
        )
    }

    /// For the `players` who stay in one score group, each one's mate by its place among them.
    pub(super) fn match_group(&self, players: &[usize]) -> Result<Vec<usize>, Obstacle> {
        matching::cheapest(
            players.len(),
            #[inline(always)]
            |a, b| self.in_group(players, a, b),
        )
    }

    #[inline(always)]
    fn in_field(&self, a: usize, b: usize) -> Option<Cost> {
        let breaches = self.breaches(a, b)?;
        let (a, b) = (a.min(b), a.max(b));
        let higher = self.places[a];
        let floats = |place: Place, way| u64::from(place.last_float == Some(way));
        let (bye, gap, colours, repeats, rank) = match self.places.get(b) {
            // Of equals, one who has missed rounds is the last to be given a free point.
            None => {
                let missed = self.field.players[a].unplayed_rounds as u64;
                (higher.halves, 0, 0, floats(higher, Float::Down) + missed, higher.below)
            }
            Some(&lower) if lower.halves == higher.halves => (0, 0, colours(higher, lower), 0, 0),
            // The lowest of a group floats down, to meet the highest of another.
            Some(&lower) => {
                let gap = u64::from(higher.halves - lower.halves);
                let repeats = floats(higher, Float::Down) + floats(lower, Float::Up);
                (0, gap, colours(higher, lower), repeats, higher.below + lower.above)
            }
        };
        let (bye, rank) = (bye.into(), rank.into());
        Some(packed(
            breaches,
            [(bye, 11), (gap * gap, 32), (colours, 30), (repeats, 12), (rank, 21)],
        ))
    }

    #[inline(always)]
    fn in_group(&self, players: &[usize], a: usize, b: usize) -> Option<Cost> {
        let breaches = self.breaches(players[a], players[b])?;
        let colours = colours(self.places[players[a]], self.places[players[b]]);
        let half = players.len() / 2;
        let in_one_half = u64::from((a < half) == (b < half));
        let off_place = a.abs_diff(b).abs_diff(half) as u64;
        Some(packed(breaches, [(colours, 30), (in_one_half, 10), (off_place * off_place, 30)]))
    }
}

/// First leaders whose claim is waived, then anyone denied a colour, then those left out of balance.
#[inline]
fn colours(a: Place, b: Place) -> u64 {
    let denied = a.due.denied(b.due);
    let reaches = |claim| u64::from(denied >= claim);
    reaches(Claim::Waivable) << 20 | reaches(Claim::Mild) << 10 | reaches(Claim::Strong)
}

/// `first`, and below it each further criterion in as many bits as it is given.
#[inline]
fn packed<const N: usize>(first: u64, rest: [(u64, u32); N]) -> Cost {
    rest.into_iter().fold(first.into(), |cost, (value, bits)| cost << bits | Cost::from(value))
}
