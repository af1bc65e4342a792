//! Automatic differentiation, one example at a time.
//!
//! A network is a few calls on a [`Tape`], which notes each. Rewinding it carries the slopes of the
//! loss back to the weights. One example's numbers stay in the first cache, and only the rows of
//! weights that it uses are touched.

use std::ops::Range;

use super::Floats;
use super::floats::{LINE, add, dot};

/// This many lanes of a sum stay in registers while its rows go by.
const BLOCK: usize = 64;

/// Some rows of the weights.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Matrix {
    pub(crate) start: usize,
    pub(crate) rows: usize,
    pub(crate) width: usize,
}

impl Matrix {
    /// One after another, each by its rows and its width.
    pub(crate) fn all<const N: usize>(sizes: [(usize, usize); N]) -> [Matrix; N] {
        let mut end = 0;
        sizes.map(|(rows, width)| {
            end += rows * width;
            Matrix { start: end - rows * width, rows, width }
        })
    }

    pub(crate) fn range(self) -> Range<usize> {
        self.start..self.start + self.rows * self.width
    }

    #[inline(always)]
    pub(crate) fn row(self, row: usize) -> Range<usize> {
        self.start + row * self.width..self.start + (row + 1) * self.width
    }

    #[inline(always)]
    pub(crate) fn part(self, rows: Range<usize>) -> Matrix {
        Matrix { start: self.row(rows.start).start, rows: rows.len(), ..self }
    }
}

/// Some numbers on a tape.
#[derive(Clone, Copy)]
pub(crate) struct Vector {
    start: usize,
    len: usize,
}

impl Vector {
    #[inline(always)]
    fn range(self) -> Range<usize> {
        self.start..self.start + self.len
    }

    #[inline(always)]
    pub(crate) fn part(self, lanes: Range<usize>) -> Vector {
        Vector { start: self.start + lanes.start, len: lanes.len() }
    }
}

enum Step {
    /// With where the numbers of the rows are kept, and how many go to each sum.
    SumRows(Matrix, Range<usize>, usize),
    /// The second, times a factor, is added to the output.
    Add(Vector, f32),
    Clip(Vector, f32),
    SquaredClip(Vector),
    Layer(Vector, Matrix),
    Mix(Vector, Matrix),
    Pool(Vector, f32),
    Dots(Vector, Vector),
}

pub(crate) struct Tape {
    pub(super) weights: Floats,
    values: Floats,
    /// Of the loss by each value. Past those in use they are zero.
    slopes: Floats,
    used: usize,
    rows: Vec<u32>,
    /// Each with its output.
    steps: Vec<(Step, Vector)>,
}

impl Tape {
    pub(crate) fn new(weights: Floats) -> Tape {
        let (values, slopes, rows, steps) = Default::default();
        Tape { weights, values, slopes, used: 0, rows, steps }
    }

    #[inline(always)]
    pub(crate) fn values(&self, vector: Vector) -> &[f32] {
        &self.values[vector.range()]
    }

    #[inline(always)]
    pub(super) fn slopes(&mut self, vector: Vector) -> &mut [f32] {
        &mut self.slopes[vector.range()]
    }

    #[inline(always)]
    pub(super) fn values_and_slopes(&mut self, vector: Vector) -> (&[f32], &mut [f32]) {
        (&self.values[vector.range()], &mut self.slopes[vector.range()])
    }

    /// Room for `len` numbers, which hold whatever they held before.
    #[inline(always)]
    fn vector(&mut self, len: usize) -> Vector {
        let start = self.used;
        self.used += len.next_multiple_of(LINE);
        if self.used > self.values.len() {
            self.values.grow_to(self.used);
            self.slopes.grow_to(self.used);
        }
        Vector { start, len }
    }

    /// Notes `step`, and gives its output with the values before it.
    #[inline(always)]
    fn note(&mut self, step: Step, len: usize) -> (Vector, &[f32], &mut [f32]) {
        let output = self.vector(len);
        self.steps.push((step, output));
        let (before, rest) = self.values.split_at_mut(output.start);
        (output, before, &mut rest[..len])
    }

    /// Adds `constant` to each number of `sum`, of which nothing may have been made yet.
    #[inline(always)]
    pub(crate) fn offset(&mut self, sum: Vector, constant: f32) {
        self.values[sum.range()].iter_mut().for_each(|value| *value += constant);
    }

    #[inline(always)]
    pub(crate) fn zeros(&mut self, len: usize) -> Vector {
        let output = self.vector(len);
        self.values[output.range()].fill(0.0);
        output
    }

    #[inline(always)]
    pub(crate) fn sum_rows(
        &mut self,
        matrix: Matrix,
        rows: impl IntoIterator<Item = usize>,
    ) -> Vector {
        self.sums_of_rows(matrix, rows, 1)
    }

    /// So many `sums` side by side, each of an equal share of `rows`.
    #[inline(always)]
    pub(crate) fn sums_of_rows(
        &mut self,
        matrix: Matrix,
        rows: impl IntoIterator<Item = usize>,
        sums: usize,
    ) -> Vector {
        let first = self.rows.len();
        self.rows.extend(rows.into_iter().map(|row| matrix.row(row).start as u32));
        let (output, rows) = (self.vector(sums * matrix.width), &self.rows[first..]);
        let each = rows.len() / sums.max(1);
        for (nth, sum) in self.values[output.range()].chunks_mut(matrix.width).enumerate() {
            let rows = &rows[nth * each..][..each];
            let done = gather::<BLOCK>(sum, 0, &self.weights, rows);
            let done = gather::<{ BLOCK / 2 }>(sum, done, &self.weights, rows);
            let done = gather::<8>(sum, done, &self.weights, rows);
            gather::<1>(sum, done, &self.weights, rows);
        }
        self.steps.push((Step::SumRows(matrix, first..self.rows.len(), each), output));
        output
    }

    /// Adds `times` each of `more` to the start of `sum`, in place. So `sum` must be later on the
    /// tape than `more`, and nothing may have been made of it yet.
    #[inline(always)]
    pub(crate) fn add(&mut self, sum: Vector, more: Vector, times: f32) {
        let (before, rest) = self.values.split_at_mut(sum.start);
        add(&mut rest[..sum.len], &before[more.range()], times);
        self.steps.push((Step::Add(more, times), sum.part(0..more.len)));
    }

    /// Each number, held between zero and `ceiling`.
    #[inline(always)]
    pub(crate) fn clip(&mut self, input: Vector, ceiling: f32) -> Vector {
        let (output, before, clipped) = self.note(Step::Clip(input, ceiling), input.len);
        for (clipped, value) in clipped.iter_mut().zip(&before[input.range()]) {
            *clipped = held(*value, ceiling);
        }
        output
    }

    /// The numbers of both `inputs`, each held between zero and one, and squared.
    #[inline(always)]
    pub(crate) fn squared_clip(&mut self, inputs: [Vector; 2]) -> Vector {
        let output = self.vector(inputs[0].len + inputs[1].len);
        for (input, first) in [(inputs[0], 0), (inputs[1], inputs[0].len)] {
            let half = output.part(first..first + input.len);
            let (before, rest) = self.values.split_at_mut(half.start);
            for (squared, value) in rest.iter_mut().zip(&before[input.range()]) {
                *squared = held(*value, 1.0).powi(2);
            }
            self.steps.push((Step::SquaredClip(input), half));
        }
        output
    }

    /// The product of `input` with each row of `matrix`.
    #[inline(always)]
    pub(crate) fn layer(&mut self, input: Vector, matrix: Matrix) -> Vector {
        let output = self.vector(matrix.rows);
        for row in 0..matrix.rows {
            self.values[output.start + row] =
                dot(self.values(input), &self.weights[matrix.row(row)]);
        }
        self.steps.push((Step::Layer(input, matrix), output));
        output
    }

    /// The sum of the rows of `matrix`, each times its number in `input`.
    #[inline(always)]
    pub(crate) fn mix(&mut self, input: Vector, matrix: Matrix) -> Vector {
        let output = self.zeros(matrix.width);
        let (before, rest) = self.values.split_at_mut(output.start);
        for (row, &times) in before[input.range()].iter().enumerate() {
            add(rest, &self.weights[matrix.row(row)], times);
        }
        self.steps.push((Step::Mix(input, matrix), output));
        output
    }

    /// `times` the sum of the `many` of that `width` that lie side by side.
    #[inline(always)]
    pub(crate) fn pool(&mut self, many: Vector, width: usize, times: f32) -> Vector {
        let (output, before, sum) = self.note(Step::Pool(many, times), width);
        sum.fill(0.0);
        for each in before[many.range()].chunks(width) {
            add(sum, each, times);
        }
        output
    }

    /// The product of `one` with each of the `many` that lie side by side.
    #[inline(always)]
    pub(crate) fn dots(&mut self, many: Vector, one: Vector) -> Vector {
        let (output, before, dots) = self.note(Step::Dots(many, one), many.len / one.len);
        for (product, each) in dots.iter_mut().zip(before[many.range()].chunks(one.len)) {
            *product = dot(each, &before[one.range()]);
        }
        output
    }

    /// Forgets the example.
    #[inline(always)]
    pub(crate) fn clear(&mut self) {
        self.slopes[..self.used].fill(0.0);
        self.used = 0;
        self.rows.clear();
        self.steps.clear();
    }

    /// Adds the slope of the loss by each weight to `gradient`, and forgets the example.
    #[inline(always)]
    pub(super) fn rewind(&mut self, gradient: &mut [f32]) {
        let Tape { weights, values, slopes, rows, steps, .. } = self;
        for (step, output) in steps.iter().rev() {
            let (earlier, rest) = slopes.split_at_mut(output.start);
            let slopes = &rest[..output.len];
            match *step {
                Step::SumRows(matrix, ref range, each) => {
                    for (nth, slope) in slopes.chunks(matrix.width).enumerate() {
                        let rows = &rows[range.start + nth * each..][..each];
                        let done = scatter::<BLOCK>(slope, 0, gradient, rows);
                        let done = scatter::<{ BLOCK / 2 }>(slope, done, gradient, rows);
                        let done = scatter::<8>(slope, done, gradient, rows);
                        scatter::<1>(slope, done, gradient, rows);
                    }
                }
                Step::Add(more, times) => add(&mut earlier[more.range()], slopes, times),
                Step::Clip(input, ceiling) => {
                    for ((sum, &value), &slope) in paired(earlier, values, input).zip(slopes) {
                        *sum += if (value > 0.0) & (value < ceiling) { slope } else { 0.0 };
                    }
                }
                Step::SquaredClip(input) => {
                    for ((sum, &value), &slope) in paired(earlier, values, input).zip(slopes) {
                        *sum +=
                            2.0 * slope * if (value > 0.0) & (value < 1.0) { value } else { 0.0 };
                    }
                }
                Step::Layer(input, matrix) => {
                    for (row, &slope) in slopes.iter().enumerate().filter(|it| *it.1 != 0.0) {
                        add(&mut earlier[input.range()], &weights[matrix.row(row)], slope);
                        add(&mut gradient[matrix.row(row)], &values[input.range()], slope);
                    }
                }
                Step::Mix(input, matrix) => {
                    for (row, (sum, &value)) in paired(earlier, values, input).enumerate() {
                        *sum += dot(slopes, &weights[matrix.row(row)]);
                        add(&mut gradient[matrix.row(row)], slopes, value);
                    }
                }
                Step::Pool(many, times) => {
                    for each in earlier[many.range()].chunks_mut(slopes.len()) {
                        add(each, slopes, times);
                    }
                }
                Step::Dots(many, one) => {
                    for (nth, &slope) in slopes.iter().enumerate() {
                        let each = many.part(nth * one.len..(nth + 1) * one.len);
                        add(&mut earlier[each.range()], &values[one.range()], slope);
                        add(&mut earlier[one.range()], &values[each.range()], slope);
                    }
                }
            }
        }
        self.clear();
    }
}

/// Unlike `clamp` it has no care for what is not a number, and so takes two instructions.
#[inline(always)]
fn held(value: f32, ceiling: f32) -> f32 {
    let value = if value > 0.0 { value } else { 0.0 };
    if value < ceiling { value } else { ceiling }
}

/// Each slope of `input` with its value.
#[inline(always)]
fn paired<'a>(
    slopes: &'a mut [f32],
    values: &'a [f32],
    input: Vector,
) -> impl Iterator<Item = (&'a mut f32, &'a f32)> {
    slopes[input.range()].iter_mut().zip(&values[input.range()])
}

/// Sums the rows that start at `rows`, from the lane `first` on and `N` lanes at a time. Returns
/// the first lane that is left.
#[inline(always)]
fn gather<const N: usize>(
    sum: &mut [f32],
    mut first: usize,
    weights: &[f32],
    rows: &[u32],
) -> usize {
    for block in sum[first..].as_chunks_mut::<N>().0 {
        let mut held = [0.0; N];
        for &row in rows {
            let more = &weights[row as usize + first..][..N];
            for lane in 0..N {
                held[lane] += more[lane];
            }
        }
        (*block, first) = (held, first + N);
    }
    first
}

/// Adds `slope` to each of the rows, on the same terms.
#[inline(always)]
fn scatter<const N: usize>(
    slope: &[f32],
    mut first: usize,
    gradient: &mut [f32],
    rows: &[u32],
) -> usize {
    for &block in slope[first..].as_chunks::<N>().0 {
        for &row in rows {
            let sum = &mut gradient[row as usize + first..][..N];
            for lane in 0..N {
                sum[lane] += block[lane];
            }
        }
        first += N;
    }
    first
}

#[cfg(test)]
mod tests {
    use super::super::loss;
    use super::*;

    #[test]
    fn the_gradient_of_every_kind_of_step_is_the_slope_of_the_loss() {
        let [rows, mixed, layer] = Matrix::all([(4, 73), (2, 3), (3, 146)]);
        let loss = |tape: &mut Tape| {
            let (both, more) = (tape.sums_of_rows(rows, [0, 1, 1, 2], 2), tape.sum_rows(rows, [3]));
            let sum = tape.sum_rows(rows, [0, 3]);
            tape.add(sum, more, -0.5);
            let neurons = tape.squared_clip([sum, both.part(73..146)]);
            let pooled = tape.pool(both.part(0..6), 2, 0.5);
            let (mixed, hidden) = (tape.mix(pooled, mixed), tape.layer(neurons, layer));
            tape.add(hidden, mixed, 2.0);
            let hidden = tape.clip(hidden, 9.0);
            let ratings = tape.dots(both.part(0..12), hidden);
            loss::choice(tape, ratings, 1, 0.7, 1.0)
        };
        let mut rng = fastrand::Rng::with_seed(1);
        let weights: Vec<f32> = (0..layer.range().end).map(|_| 0.5 * rng.f32() - 0.1).collect();
        let (mut tape, mut gradient) = (Tape::new(weights[..].into()), vec![0.0; weights.len()]);
        loss(&mut tape);
        tape.rewind(&mut gradient);
        assert!(gradient.iter().filter(|slope| slope.abs() > 0.01).count() > 100);
        for (nth, slope) in gradient.into_iter().enumerate() {
            let [less, more] = [-1e-3, 1e-3].map(|change| {
                tape.weights[nth] = weights[nth] + change;
                (loss(&mut tape), tape.clear()).0
            });
            tape.weights[nth] = weights[nth];
            assert!(((more - less) / 2e-3 - slope).abs() < 5e-3, "weight {nth}");
        }
    }
}
