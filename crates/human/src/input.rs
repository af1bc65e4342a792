//! A position and its moves as the model is shown them.

use std::collections::HashSet;

use qishe_rules::{Canonical, Line, Side};

use crate::network::FIRST_CONTEXT;
use crate::{Encodable, Evaluator, OPENING_PLIES, othello, xiangqi};

/// No more of a game than this is looked at.
const MOST_PLIES: usize = 400;

/// One position. Moves that a symmetry makes alike are one [`Choice`].
#[derive(Clone, Default)]
pub struct ModelInput {
    pub ply: usize,
    /// The low half of the canonical key.
    pub key: u32,
    pub choices: Vec<Choice>,
    /// The features of the position itself, the same number for each view of it.
    contexts: Vec<u16>,
    views: usize,
    /// The same number for each choice.
    features: Vec<u16>,
    /// So many of a choice's features need no thought for the other side's reply.
    plain: usize,
    /// How many different features the game has, of contexts and of choices.
    pub feature_counts: [usize; 2],
    pub(crate) root: Root,
}

/// The position, for reading moves out.
#[derive(Clone, Default)]
pub(crate) enum Root {
    /// Its moves are not read out.
    #[default]
    Gomoku,
    Xiangqi(Box<xiangqi::Root>),
    Othello(othello::Discs),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Choice {
    /// Its canonical number.
    pub number: u16,
    /// The same for moves that a person would call the same, in any position. Style files store it.
    pub habit: u16,
    /// A bit for each trait that it has, of those on a style's card.
    pub traits: u8,
    /// The board is turned for each move so that what is learned on one wing serves on the others.
    /// This is the move's among [`ModelInput::views`].
    pub view: u8,
    /// The move, as its [`Root`] knows it.
    pub(crate) code: u16,
}

/// A position, and the choice that was made in it.
pub struct Decision {
    pub input: ModelInput,
    pub played: usize,
}

impl Decision {
    /// Each of `side`'s moves in `whole` from `first_ply` on, but passes.
    pub fn all<G: Encodable>(
        evaluator: &Evaluator,
        whole: &Line<G>,
        side: Side,
        first_ply: usize,
    ) -> Vec<Decision> {
        let (mut line, mut cache) =
            (Line::new(whole.rule(), whole.start().clone()), G::Cache::default());
        let mut decisions = Vec::new();
        for (ply, &mv) in whole.moves().iter().enumerate().take(MOST_PLIES) {
            if ply >= first_ply
                && line.position().turn() == side
                && let Some((input, _)) = ModelInput::of(&mut cache, evaluator, &line)
                && let Some(played) = input.find(Canonical::of(line.position()).number(mv))
            {
                decisions.push(Decision { input, played });
            }
            line.play_unchecked(mv);
        }
        decisions
    }
}

impl ModelInput {
    /// The end of `line`, with a move for each choice. `None` if there is only a pass, or nothing.
    pub fn of<G: Encodable>(
        cache: &mut G::Cache,
        evaluator: &Evaluator,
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
        G::encode(cache, evaluator, line, &moves, &mut builder);
        let mut input = builder.input;
        input.choices.first()?;
        for (choice, &mv) in input.choices.iter_mut().zip(&moves) {
            choice.number = canonical.number(mv);
        }
        input.features.shrink_to_fit();
        input.contexts.shrink_to_fit();
        input.choices.shrink_to_fit();
        Some((input, moves))
    }

    /// 0 in the opening, and 1 after it.
    pub fn stage(&self) -> usize {
        usize::from(self.ply >= OPENING_PLIES)
    }

    /// The features of the position, in each of the ways that it is turned.
    pub fn views(&self) -> impl Iterator<Item = &[u16]> {
        self.contexts.chunks_exact(self.contexts.len() / self.views)
    }

    /// The features of each choice, or only those that a hasty player would notice.
    pub fn features(&self, is_hasty: bool) -> impl Iterator<Item = &[u16]> {
        let width = self.features.len() / self.choices.len();
        self.features
            .chunks_exact(width)
            .map(move |all| if is_hasty { &all[..self.plain] } else { all })
    }

    pub fn find(&self, number: u16) -> Option<usize> {
        self.choices.iter().position(|choice| choice.number == number)
    }
}

/// A categorical value, and how many values it can have. A greater value counts as the last.
pub(crate) type Category = (usize, usize);

/// An input being written. Each call takes the next range of feature numbers, so a game must make the
/// same calls in the same order for every view and every move.
pub struct InputBuilder {
    input: ModelInput,
    /// Of the present choice's features.
    written: usize,
    next: usize,
}

#[inline(always)]
pub(crate) fn combined<const N: usize>(categories: [Category; N]) -> Category {
    let join = |(all, kinds): Category, (one, count): Category| {
        (all * count + one.min(count - 1), kinds * count)
    };
    categories.into_iter().fold((0, 1), join)
}

impl InputBuilder {
    pub(crate) fn root(&mut self, root: Root) {
        self.input.root = root;
    }

    /// Begins the next view of the position, and returns its number.
    pub(crate) fn view(&mut self) -> u8 {
        self.input.feature_counts[0] = FIRST_CONTEXT;
        self.input.views += 1;
        (self.input.views - 1) as u8
    }

    /// One feature of the position, for this combination of categories.
    pub(crate) fn context<const N: usize>(&mut self, categories: [Category; N]) {
        let (value, count) = combined(categories);
        self.contexts([value], count);
    }

    /// Any number of features of the position, each below `count`.
    pub(crate) fn contexts(&mut self, values: impl IntoIterator<Item = usize>, count: usize) {
        let first = self.input.feature_counts[0];
        self.input.contexts.extend(values.into_iter().map(|value| (first + value) as u16));
        self.input.feature_counts[0] += count;
    }

    /// Begins the next choice. Its `traits` are in the order of a card's.
    pub(crate) fn choice<const N: usize>(
        &mut self,
        view: u8,
        code: u16,
        habit: usize,
        traits: [bool; N],
    ) {
        let traits = traits.iter().rev().fold(0, |bits, &has| bits << 1 | u8::from(has));
        self.input.choices.push(Choice { number: 0, habit: habit as u16, traits, view, code });
        (self.written, self.next) = (0, 0);
    }

    /// One feature of the present choice.
    #[inline]
    pub(crate) fn feature<const N: usize>(&mut self, categories: [Category; N]) {
        let (value, count) = combined(categories);
        self.input.features.push((self.next + value) as u16);
        (self.written, self.next) = (self.written + 1, self.next + count);
        self.input.feature_counts[1] = self.next;
    }

    /// The features from here on take a thought for the other side's reply.
    pub(crate) fn look_ahead(&mut self) {
        self.input.plain = self.written;
    }
}
