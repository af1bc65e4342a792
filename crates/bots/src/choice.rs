//! A level's move: the human model's chances, corrected by a search.

use fastrand::Rng;
use qishe_engine::{Limits, Score, WIN, is_decisive, search};
use qishe_rules::{Canonical, Line};

use crate::Style;
use crate::human::{Attention, Encodable, Model, ModelInput, softmax};
use crate::level::Level;

/// Enough for one ply on any board.
const ONE_PLY_NODES: u64 = 1_000;
/// A move this many times less likely than the likeliest is not considered.
const LEAST_LIKELY_RATIO: f32 = 150.0;
/// Moves more than this many tolerances behind the best are out of the question.
const TOLERANCES: Score = 5;

/// Even the top level accepts a slightly worse move this early, so that its games differ.
const EARLY_PLIES: usize = 6;
const EARLY_TOLERANCE: Score = 8;
/// A style keeps to its player's own openings unless they are this much worse,
const REPERTOIRE_TOLERANCE: Score = 120;
/// and has its say among moves that are all but equal.
const STYLE_TOLERANCE: Score = 4;

/// A computer that is to move.
pub(crate) struct Chooser<'a, G: Encodable> {
    pub(crate) line: &'a Line<G>,
    pub(crate) level: Level,
    pub(crate) style: Option<&'a Style>,
    pub(crate) rng: Rng,
    pub(crate) must_stop: &'a dyn Fn() -> bool,
}

/// A move that may be chosen, with the logarithm of its weight.
struct WeightedMove<M> {
    mv: M,
    logit: f32,
}

/// In nats: 0 for a forced move, and the logarithm of their number for options that are all alike.
fn entropy<M>(options: &[WeightedMove<M>]) -> f32 {
    let mut chances: Vec<f32> = options.iter().map(|option| option.logit).collect();
    softmax(&mut chances);
    chances.iter().filter(|&&chance| chance > 0.0).map(|chance| -chance * chance.ln()).sum()
}

impl<G: Encodable> Chooser<'_, G> {
    /// The move, and the [`entropy`] of the options that it seemed to have before any search.
    pub(crate) fn choose(mut self, mut moves: Vec<G::Move>) -> Option<(G::Move, f32)> {
        self.rng.shuffle(&mut moves);
        // A one-ply search is too short to need stopping. It leaves only a win in one if there is
        // one, and never a foul, an unanswered four or a loss by repetition while there is anything
        // else.
        let one_ply =
            Limits { depth: 1, forcing_plies: 0, margin: 2 * WIN, ..Limits::nodes(ONE_PLY_NODES) };
        let playable: Vec<_> =
            search(self.line, &moves, one_ply).candidates.iter().map(|it| it.mv).collect();
        let input =
            (playable.len() > 1).then(|| ModelInput::of(&mut G::Extractor::default(), self.line));
        let Some((input, habitual)) = input.flatten() else {
            return Some((*playable.first()?, 0.0));
        };

        let is_hasty = self.rng.u8(..100) < self.level.hasty_percent;
        let searches = self.level.nodes > 0;
        let mut options = self.options(&input, &habitual, &playable, is_hasty && !searches);
        let entropy = entropy(&options);
        if searches && !is_hasty && options.len() > 1 {
            options = self.searched(options, self.tolerance(&input));
        }
        Some((self.sample(&options).or(playable.first().copied())?, entropy))
    }

    /// Likeliest first. `habitual` has a move for each of the input's choices.
    fn options(
        &self,
        input: &ModelInput,
        habitual: &[G::Move],
        playable: &[G::Move],
        is_hasty: bool,
    ) -> Vec<WeightedMove<G::Move>> {
        let attention = match (is_hasty, self.level.knows_book || self.style.is_some()) {
            (true, _) => Attention::Hasty,
            (false, false) => Attention::Careful,
            (false, true) => Attention::WithBook,
        };
        let prediction = Model::built_in(G::KIND).predict(input, attention);
        let own = self.style.map(|style| style.chances(input, &prediction));
        let chances = own.as_ref().unwrap_or(&prediction.chances);
        // A player knows their own openings at any level.
        let temperature =
            if self.is_in_repertoire(input) { 100 } else { self.level.temperature_percent };

        let (canonical, mut twins) =
            (Canonical::of(self.line.position()), vec![None; chances.len()]);
        for &mv in playable {
            if let Some(choice) = input.find(canonical.number(mv))
                && (twins[choice].is_none() || G::IS_HANDED && mv == habitual[choice])
            {
                twins[choice] = Some(mv);
            }
        }
        let option = |(mv, chance): (Option<_>, &f32)| {
            Some(WeightedMove { mv: mv?, logit: chance.ln() * 100.0 / f32::from(temperature) })
        };
        let mut options: Vec<_> = twins.into_iter().zip(chances).filter_map(option).collect();
        options.sort_by(|a, b| b.logit.total_cmp(&a.logit));
        let least = options.first().map_or(0.0, |first| first.logit) - LEAST_LIKELY_RATIO.ln();
        options.retain(|option| self.level.searches_every_move || option.logit >= least);
        options
    }

    fn is_in_repertoire(&self, input: &ModelInput) -> bool {
        self.style.is_some_and(|style| style.book().knows(input))
    }

    fn tolerance(&self, input: &ModelInput) -> Score {
        let allowances = [
            (input.ply < EARLY_PLIES, EARLY_TOLERANCE),
            (self.is_in_repertoire(input), REPERTOIRE_TOLERANCE),
            (self.style.is_some(), STYLE_TOLERANCE),
        ];
        let allowed = allowances.into_iter().filter_map(|(applies, it)| applies.then_some(it));
        allowed.fold(self.level.tolerance, Score::max)
    }

    /// The moves that stand up to a search, each less likely by what it gives away.
    fn searched(
        &self,
        mut options: Vec<WeightedMove<G::Move>>,
        tolerance: Score,
    ) -> Vec<WeightedMove<G::Move>> {
        let moves: Vec<_> = options.iter().map(|option| option.mv).collect();
        let (margin, must_stop) = (TOLERANCES * tolerance, self.must_stop);
        let limits = Limits { margin, must_stop, ..Limits::nodes(self.level.nodes) };
        let mut found = search(self.line, &moves, limits).candidates;
        let best = found.first().map_or(0, |best| best.score);
        if is_decisive(best) || tolerance == 0 {
            found.truncate(1);
        }
        options.retain_mut(|option| {
            let Some(candidate) = found.iter().find(|it| it.mv == option.mv) else { return false };
            option.logit -= (best - candidate.score) as f32 / tolerance.max(1) as f32;
            true
        });
        options
    }

    fn sample(&mut self, options: &[WeightedMove<G::Move>]) -> Option<G::Move> {
        let mut chances: Vec<f32> = options.iter().map(|option| option.logit).collect();
        softmax(&mut chances);
        let mut drawn = self.rng.f32();
        let chosen = options.iter().zip(chances).find(|(_, chance)| {
            drawn -= chance;
            drawn < 0.0
        });
        chosen.map(|(option, _)| option).or(options.first()).map(|option| option.mv)
    }
}
