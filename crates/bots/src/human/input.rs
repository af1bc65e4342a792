//! A position and its moves as the model is shown them.

use std::collections::HashSet;

use qishe_rules::{Canonical, Line};

use super::Encodable;

/// One position. Moves that a symmetry makes alike are one [`Choice`].
#[derive(Clone, Debug, Default)]
pub struct ModelInput {
    pub ply: usize,
    /// The low half of the canonical key.
    pub key: u32,
    /// The features of the position itself.
    pub context: Vec<u16>,
    pub choices: Vec<Choice>,
    /// The same number for each choice.
    features: Vec<u16>,
    /// So many of a choice's features need no thought for the other side's reply.
    plain: usize,
    /// How many different features the game has, of contexts and of choices.
    pub feature_counts: [usize; 2],
}

#[derive(Clone, Copy, Debug)]
pub struct Choice {
    /// Its canonical number.
    pub number: u16,
    /// The same for moves that a person would call the same, in any position.
    pub habit: u16,
    /// A bit for each of the game's [`Trait`](crate::Trait)s that it has.
    pub traits: u8,
}

impl ModelInput {
    /// The end of `line`, with a move for each choice. `None` if there is only a pass, or nothing.
    pub(crate) fn of<G: Encodable>(
        extractor: &mut G::Extractor,
        line: &Line<G>,
    ) -> Option<(ModelInput, Vec<G::Move>)> {
        let canonical = Canonical::of(line.position());
        let (mut moves, mut numbers) = (line.position().legal_moves(line.rule()), HashSet::new());
        G::habitual_first(line, &mut moves);
        moves.retain(|&mv| !G::is_pass(mv) && numbers.insert(canonical.number(mv)));
        moves.first()?;

        let input =
            ModelInput { ply: G::ply(line), key: canonical.key() as u32, ..ModelInput::default() };
        let mut builder = InputBuilder { input, written: 0, next: 0 };
        G::encode(extractor, line, &moves, &mut builder);
        let mut input = builder.input;
        for (choice, &mv) in input.choices.iter_mut().zip(&moves) {
            choice.number = canonical.number(mv);
        }
        input.features.shrink_to_fit();
        Some((input, moves))
    }

    /// The features of each choice, or only those that a hasty player would notice.
    pub fn features(&self, is_hasty: bool) -> impl Iterator<Item = &[u16]> {
        let width = self.features.len() / self.choices.len();
        self.features
            .chunks_exact(width)
            .map(move |all| if is_hasty { &all[..self.plain] } else { all })
    }

    pub(crate) fn find(&self, number: u16) -> Option<usize> {
        self.choices.iter().position(|choice| choice.number == number)
    }
}

/// A categorical value, and how many values it can have. A greater value counts as the last.
pub(super) type Category = (usize, usize);

/// An input being written. Each call takes the next range of feature numbers, so a game must make the
/// same calls in the same order for every position and every move.
pub(crate) struct InputBuilder {
    input: ModelInput,
    /// Of the present choice's features.
    written: usize,
    next: usize,
}

fn combined<const N: usize>(categories: [Category; N]) -> Category {
    let join = |(all, kinds): Category, (one, count): Category| {
        (all * count + one.min(count - 1), kinds * count)
    };
    categories.into_iter().fold((0, 1), join)
}

impl InputBuilder {
    /// One feature of the position, for this combination of categories.
    pub(super) fn context<const N: usize>(&mut self, categories: [Category; N]) {
        let (value, count) = combined(categories);
        self.contexts([value], count);
    }

    /// Any number of features of the position, each below `count`.
    pub(super) fn contexts(&mut self, values: impl IntoIterator<Item = usize>, count: usize) {
        let first = self.input.feature_counts[0];
        self.input.context.extend(values.into_iter().map(|value| (first + value) as u16));
        self.input.feature_counts[0] += count;
    }

    /// Begins the next choice. Its `traits` are in the order of [`Trait::of`](crate::Trait).
    pub(super) fn choice<const N: usize>(&mut self, habit: usize, traits: [bool; N]) {
        let traits = traits.iter().rev().fold(0, |bits, &has| bits << 1 | u8::from(has));
        self.input.choices.push(Choice { number: 0, habit: habit as u16, traits });
        (self.written, self.next) = (0, 0);
    }

    /// One feature of the present choice.
    #[inline]
    pub(super) fn feature<const N: usize>(&mut self, categories: [Category; N]) {
        let (value, count) = combined(categories);
        self.input.features.push((self.next + value) as u16);
        (self.written, self.next) = (self.written + 1, self.next + count);
        self.input.feature_counts[1] = self.next;
    }

    /// The features from here on take a thought for the other side's reply.
    pub(super) fn look_ahead(&mut self) {
        self.input.plain = self.written;
    }
}
