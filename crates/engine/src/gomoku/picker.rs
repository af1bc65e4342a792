//! A node's moves, likeliest first, each with how surprising it would be.

use qishe_boards::accelerated;
use qishe_boards::gomoku::cell::{Cell, CellSet, MOST_LINES};

use super::network::{BIT, Perspective, PolicyInput};

const MOST_MOVES: usize = MOST_LINES * MOST_LINES;
/// A move's rating is kept above this many bits that name its cell.
const CELL_BITS: u32 = 10;
/// Ratings are held within this, so that they fit there.
const MOST_RATING: i32 = 1 << 20;

/// How unlikely a move is, in [`BIT`]s: nothing for a certain one, and one more for each halving.
pub(super) type Surprisal = i32;

/// Most nodes try only a few moves, so the next is found when it is wanted and nothing is sorted.
pub(super) struct MovePicker {
    /// Each move's rating and cell.
    keys: Option<[i32; MOST_MOVES]>,
    count: usize,
    /// The rating that a certain move would have.
    certainty: i32,
    last_given: i32,
}

impl MovePicker {
    pub(super) fn none() -> MovePicker {
        MovePicker { keys: None, count: 0, certainty: 0, last_given: i32::MAX }
    }

    pub(super) fn is_weighed(&self) -> bool {
        self.keys.is_some()
    }

    /// Takes `cells` as the moves, rated by the network with a `bonus` for each.
    #[inline]
    pub(super) fn weigh(
        &mut self,
        cells: &CellSet,
        perspective: &Perspective,
        input: PolicyInput<'_>,
        bonus: impl Fn(Cell) -> i32,
    ) {
        let mut room = [Cell::default(); MOST_MOVES + CellSet::SLACK];
        let listed = cells.list(&mut room);
        let keys = self.keys.insert([0; MOST_MOVES]);
        perspective.rate(input, listed, keys);
        for (key, &cell) in keys.iter_mut().zip(listed) {
            let rating = (*key + bonus(cell)).clamp(-MOST_RATING, MOST_RATING);
            *key = rating << CELL_BITS | i32::from(cell.0);
        }
        self.count = listed.len();
        self.certainty = accelerated(
            #[inline(always)]
            || certainty(&keys[..listed.len()]),
        );
    }
}

impl Iterator for MovePicker {
    type Item = (Cell, Surprisal);

    fn next(&mut self) -> Option<(Cell, Surprisal)> {
        let keys = &self.keys.as_ref()?[..self.count];
        let key = accelerated(
            #[inline(always)]
            || greatest_below(keys, self.last_given),
        )?;
        self.last_given = key;
        let cell = Cell((key & ((1 << CELL_BITS) - 1)) as u16);
        Some((cell, self.certainty - (key >> CELL_BITS)))
    }
}

#[inline(always)]
fn greatest_below(keys: &[i32], limit: i32) -> Option<i32> {
    // Counted down from the limit, the keys beyond it wrap round to the far end.
    let top = limit.wrapping_sub(1);
    let nearest = keys.iter().fold(u32::MAX, |least, &key| least.min(top.wrapping_sub(key) as u32));
    Some(top.wrapping_sub(nearest as i32)).filter(|&key| key < limit)
}

/// The logarithm of the sum of all the odds, with straight lines for the curves between doublings.
#[inline(always)]
fn certainty(keys: &[i32]) -> i32 {
    const PLACES: u32 = 12;
    let best = greatest_below(keys, i32::MAX).unwrap_or(0) >> CELL_BITS;
    let odds = |key: i32| {
        let behind = best.wrapping_sub(key >> CELL_BITS) as u32;
        (2 * BIT as u32 - behind % BIT as u32) << PLACES >> (behind / BIT as u32).min(31)
    };
    let total = keys.iter().fold(0u32, |total, &key| total.wrapping_add(odds(key))).max(1);
    let doublings = total.ilog2() as i32 - (BIT.ilog2() + 1 + PLACES) as i32;
    let rest = ((u64::from(total) * BIT as u64) >> total.ilog2()) as i32 - BIT;
    best + doublings * BIT + rest
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Knowledge;
    use crate::gomoku::network::Segments;
    use qishe_boards::gomoku::random_games::after_random_moves;

    #[test]
    fn each_move_comes_once_likeliest_first_and_their_chances_add_up_to_one() {
        let network = Knowledge::default().gomoku();
        after_random_moves(2, |_, board| {
            let (perspective, cells) =
                (network.perspectives(board.goal())[board.turn()], board.vacant_cells());
            let segments = &Segments::of(board);
            let (activations, recent) =
                (&perspective.activations(&perspective.pool(board, segments)), [Cell::NOWHERE; 2]);
            let mut picker = MovePicker::none();
            picker.weigh(&cells, perspective, PolicyInput { segments, activations, recent }, |_| 0);
            let (given, surprises): (Vec<Cell>, Vec<Surprisal>) = picker.unzip();
            assert_eq!(given.len(), board.vacancies());
            assert_eq!(CellSet::from_iter(given), cells);
            assert!(surprises.is_sorted());
            let chances = surprises.iter().map(|&it| (-f64::from(it) / f64::from(BIT)).exp2());
            assert!((chances.sum::<f64>() - 1.0).abs() < 0.1);
        });
    }
}
