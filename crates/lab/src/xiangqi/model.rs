//! The engine's network in floating point.

use fastrand::Rng;
use qishe_boards::accelerated;
use qishe_engine::xiangqi::network::{
    BIAS_ROW, FIRST_OUTPUT_ROW, FIRST_TERM_ROW, FULL_PHASE, LINEAR_LANES, MOST_OUTPUT, Network,
    OUTPUT_UNIT, ROWS, SCORE_UNIT, SUM_UNIT, TERM_WIDTH, WIDTH, output_row,
};
use qishe_engine::xiangqi::{Features, Slot};
use qishe_rules::Side;
use qishe_rules::xiangqi::Role;

type Lanes = [f32; WIDTH];
/// Those of the side to move, and the other's.
pub(super) type Sums = [Lanes; 2];

/// This many lanes of a sum stay in registers while its rows go by.
pub(super) const BLOCK: usize = 64;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row(pub(super) Lanes);

/// A number for each weight: the weight itself, or its gradient, or a moment of that.
#[derive(Clone)]
pub(super) struct Model(pub(super) Vec<Row>);

/// The hidden weights begin within this of zero, and their biases here.
const FIRST_SPREAD: f32 = 0.06;
const FIRST_BIAS: f32 = 0.2;

/// The share of the point that goes with a score, given in [`SCORE_UNIT`]s.
pub(super) fn expectation(score: f32) -> f32 {
    1.0 / (1.0 + (-score).exp())
}

/// The textbook's worth of a piece, where training begins.
fn textbook_worth(role: Role) -> f32 {
    match role {
        Role::General => 0.0,
        Role::Advisor | Role::Elephant => 130.0,
        Role::Horse => 360.0,
        Role::Cannon => 380.0,
        Role::Chariot => 820.0,
        Role::Pawn => 80.0,
    }
}

fn unit(row: usize) -> f32 {
    f32::from(if row >= FIRST_OUTPUT_ROW { OUTPUT_UNIT } else { SUM_UNIT })
}

/// The finished sums of a position, and the score that they give.
pub(super) struct Pass {
    pub(super) sums: Sums,
    pub(super) score: f32,
}

impl Model {
    pub(super) fn zeros() -> Model {
        Model(vec![Row([0.0; WIDTH]); ROWS])
    }

    /// Counts material, and nothing else.
    pub(super) fn prior() -> Model {
        let mut model = Model::zeros();
        for slot in Slot::all() {
            // Each piece is counted twice: as one side's own, and as the other's enemy.
            let half = textbook_worth(slot.role()) / 2.0 / f32::from(SUM_UNIT);
            model.0[slot.index()].0[..LINEAR_LANES].fill(if slot.side() == Side::First {
                half
            } else {
                -half
            });
        }
        model
    }

    /// The textbook's piece values, with random neurons whose output weights are still zero.
    pub(super) fn untrained(rng: &mut Rng) -> Model {
        let mut model = Model::prior();
        for row in &mut model.0[..FIRST_TERM_ROW] {
            row.0[LINEAR_LANES..].fill_with(|| (2.0 * rng.f32() - 1.0) * FIRST_SPREAD);
        }
        model.0[BIAS_ROW].0[LINEAR_LANES..].fill(FIRST_BIAS);
        model
    }

    pub(super) fn of(network: &Network) -> Model {
        let row = |row| Row(network.row(row).map(|weight| f32::from(weight) / unit(row)));
        Model((0..ROWS).map(row).collect())
    }

    pub(super) fn to_network(&self) -> Network {
        Network::from_fn(|row, lane| (self.0[row].0[lane] * unit(row)).round() as i16)
    }

    /// Keeps the output weights within what the engine's arithmetic can hold.
    pub(super) fn clip(&mut self) {
        let most = f32::from(MOST_OUTPUT) / f32::from(OUTPUT_UNIT);
        for row in &mut self.0[FIRST_OUTPUT_ROW..] {
            row.0 = row.0.map(|weight| weight.clamp(-most, most));
            row.0[..LINEAR_LANES].fill(0.0);
        }
    }

    /// The share of the point that the side to move can expect.
    pub(super) fn expect(&self, features: &Features) -> f32 {
        expectation(accelerated(
            #[inline(always)]
            || {
                self.forward(self.sum_pieces(&features.pieces), &features.terms, features.phase)
                    .score
            },
        ))
    }

    #[inline(always)]
    pub(super) fn sum_pieces(&self, pieces: &[Slot]) -> Sums {
        let mut sums = [self.0[BIAS_ROW].0; 2];
        self.add_rows(&mut sums[0], pieces, Slot::index);
        self.add_rows(&mut sums[1], pieces, |slot| slot.turned().index());
        sums
    }

    #[inline(always)]
    pub(super) fn forward(&self, mut sums: Sums, terms: &[u16], phase: usize) -> Pass {
        self.add_rows(&mut sums[0][..TERM_WIDTH], terms, term_row);
        let mut fired = [0.0; BLOCK];
        for (view, sum) in sums.iter().enumerate() {
            let weights = &self.0[output_row(phase) + view].0;
            for (sum, weights) in
                sum.as_chunks::<BLOCK>().0.iter().zip(weights.as_chunks::<BLOCK>().0)
            {
                for lane in 0..BLOCK {
                    fired[lane] += sum[lane].clamp(0.0, 1.0).powi(2) * weights[lane];
                }
            }
        }
        let mut width = BLOCK;
        while width > 1 {
            width /= 2;
            (0..width).for_each(|lane| fired[lane] += fired[lane + width]);
        }
        let [opening, ending] = linear_weights(phase);
        let classical = opening * (sums[0][0] - sums[1][0]) + ending * (sums[0][1] - sums[1][1]);
        Pass { sums, score: classical + fired[0] }
    }

    #[inline(always)]
    fn add_rows<T: Copy>(&self, sum: &mut [f32], items: &[T], row: impl Fn(T) -> usize) {
        for (block, sum) in sum.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
            let mut held = *sum;
            for &item in items {
                add(&mut held, &self.0[row(item)].0.as_chunks().0[block]);
            }
            *sum = held;
        }
    }
}

#[inline(always)]
pub(super) fn term_row(number: u16) -> usize {
    FIRST_TERM_ROW + usize::from(number)
}

#[inline(always)]
pub(super) fn add<const LANES: usize>(sum: &mut [f32; LANES], more: &[f32; LANES]) {
    for lane in 0..LANES {
        sum[lane] += more[lane];
    }
}

/// How much each linear lane counts toward the score.
#[inline(always)]
pub(super) fn linear_weights(phase: usize) -> [f32; LINEAR_LANES] {
    let (opening, unit) =
        (phase as f32 / FULL_PHASE as f32, f32::from(SUM_UNIT) / SCORE_UNIT as f32);
    [opening * unit, (1.0 - opening) * unit]
}
