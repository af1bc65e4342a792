//! A level's move: the human model's chances, swayed by instinct or corrected by a search.

use fastrand::Rng;
use qishe_engine::{Candidate, Engine, Limits, Score, WIN, is_decisive};
use qishe_human::{Attention, Encodable, Model, ModelInput, softmax};
use qishe_portable::shuffle;
use qishe_rules::{Canonical, Line};

use crate::Style;
use crate::instinct::{Appeal, Instinct};
use crate::level::Level;
use crate::means::{Means, ONE_PLY_NODES};

/// A move this many times less likely than the likeliest is not considered.
const LEAST_LIKELY_RATIO: f32 = 150.0;
/// Moves more than this many tolerances behind the best are out of the question.
const TOLERANCES: Score = 5;
/// A beginner who looks at the reply to an opening move minds only losses of about this size.
const NAIVE_TOLERANCE: f32 = 150.0;

/// Even the top level accepts a slightly worse move this early, so that its games differ.
const EARLY_PLIES: usize = 6;
const EARLY_TOLERANCE: Score = 8;
/// A style keeps to its player's own openings unless they are this much worse,
const REPERTOIRE_TOLERANCE: Score = 120;
/// and has its say among moves that are all but equal.
const STYLE_TOLERANCE: Score = 4;

/// A game that the levels can play.
pub(crate) trait Playable: Encodable + Engine + Instinct {}

impl<G: Encodable + Engine + Instinct> Playable for G {}

/// A computer that is to move.
pub(crate) struct Chooser<'a, G: Playable> {
    pub(crate) line: &'a Line<G>,
    pub(crate) level: Level,
    pub(crate) style: Option<&'a Style>,
    pub(crate) rng: Rng,
    pub(crate) means: Means<'a>,
}

/// A move that may be chosen, with the logarithm of its weight.
struct WeightedMove<M> {
    mv: M,
    logit: f32,
    appeal: Appeal,
}

fn chances<M>(options: &[WeightedMove<M>]) -> Vec<f32> {
    let mut chances: Vec<f32> = options.iter().map(|option| option.logit).collect();
    softmax(&mut chances);
    chances
}

/// In nats: 0 for a forced move, and the logarithm of their number for options that are all alike.
fn entropy<M>(options: &[WeightedMove<M>]) -> f32 {
    chances(options)
        .iter()
        .filter(|&&chance| chance > 0.0)
        .map(|chance| -chance * chance.ln())
        .sum()
}

/// Keeps only the `wanted` options, unless that would leave none.
fn prefer<M>(options: &mut Vec<WeightedMove<M>>, wanted: impl Fn(&WeightedMove<M>) -> bool) {
    if options.iter().any(&wanted) {
        options.retain(wanted);
    }
}

/// The `prizes` that a search found within `greed` of its best move, best first. A win that it
/// sees is not put off for one.
fn sound_among<M: Copy + PartialEq>(prizes: &[M], found: &[Candidate<M>], greed: Score) -> Vec<M> {
    let Some(best) = found.first() else { return Vec::new() };
    let least = best.score - if is_decisive(best.score) { 0 } else { greed };
    found.iter().filter(|it| it.score >= least && prizes.contains(&it.mv)).map(|it| it.mv).collect()
}

impl<G: Playable> Chooser<'_, G> {
    /// The move, and the [`entropy`] of the options that it seemed to have before any search.
    pub(crate) fn choose(mut self, mut moves: Vec<G::Move>) -> Option<(G::Move, f32)> {
        shuffle(&mut self.rng, &mut moves);
        let (is_hasty, sees_prizes) =
            (self.rng.f32() < self.level.hasty, self.rng.f32() >= self.level.overlooks_prizes);
        let playable = self.means.playable(self.line, &moves);
        let evaluator = &Model::built_in(G::KIND).evaluator;
        let input = (playable.len() > 1)
            .then(|| ModelInput::of(&mut G::Cache::default(), evaluator, self.line));
        let Some((input, habitual)) = input.flatten() else {
            return Some((*playable.first()?, 0.0));
        };

        let mut options = self.options(&input, &habitual, &playable, is_hasty);
        if self.level.is_naive && self.style.is_none() && input.ply < G::NAIVE_PLIES {
            self.open_naively(&mut options, is_hasty);
        }
        let nodes = self.level.nodes.filter(|_| !is_hasty);
        if nodes.is_none() && !self.is_in_repertoire(&input) {
            prefer(&mut options, |option| option.appeal.is_prize == sees_prizes);
        }
        options.sort_by(|a, b| b.logit.total_cmp(&a.logit));
        let least = options.first().map_or(0.0, |first| first.logit) - LEAST_LIKELY_RATIO.ln();
        options
            .retain(|it| self.level.searches_every_move || it.logit >= least || it.appeal.is_prize);
        let entropy = entropy(&options);
        if let Some(nodes) = nodes.filter(|_| options.len() > 1) {
            options = self.searched(options, nodes, self.tolerance(&input));
        }
        Some((self.sample(&options).or(playable.first().copied())?, entropy))
    }

    fn attention(&self, is_hasty: bool) -> Attention {
        match (self.level.nodes.is_some(), is_hasty, self.style.is_some()) {
            (false, true, _) => Attention::Hasty,
            (false, false, false) => Attention::Careful,
            (true, false, true) if !(self.means.must_stop)() => Attention::Reading,
            _ => Attention::Theory,
        }
    }

    /// `habitual` has a move for each of the input's choices.
    fn options(
        &self,
        input: &ModelInput,
        habitual: &[G::Move],
        playable: &[G::Move],
        is_hasty: bool,
    ) -> Vec<WeightedMove<G::Move>> {
        let year = self.style.and_then(Style::year);
        let prediction = Model::built_in(G::KIND).predict(input, self.attention(is_hasty), year);
        let own = self.style.map(|style| style.chances(input, &prediction));
        let chances = own.as_ref().unwrap_or(&prediction.chances);
        // A player knows their own openings at any level.
        let (temperature, urges) = if self.is_in_repertoire(input) {
            (1.0, 0.0)
        } else {
            (self.level.temperature, self.level.urges)
        };

        let (canonical, mut twins) =
            (Canonical::of(self.line.position()), vec![None; chances.len()]);
        for (&mv, appeal) in playable.iter().zip(G::appeals(self.line, playable)) {
            if let Some(choice) = input.find(canonical.number(mv))
                && (twins[choice].is_none() || G::IS_HANDED && mv == habitual[choice])
            {
                twins[choice] = Some((mv, appeal));
            }
        }
        let option = |(twin, chance): (Option<(_, Appeal)>, &f32)| {
            let (mv, appeal) = twin?;
            Some(WeightedMove {
                mv,
                logit: chance.ln() / temperature + urges * appeal.urge,
                appeal,
            })
        };
        twins.into_iter().zip(chances).filter_map(option).collect()
    }

    /// Even without its theory the model opens as the masters do, so a beginner does without it.
    fn open_naively(&self, options: &mut [WeightedMove<G::Move>], is_hasty: bool) {
        let moves: Vec<_> = options.iter().map(|option| option.mv).collect();
        let glance = Limits { depth: 1, margin: 2 * WIN, ..Limits::nodes(ONE_PLY_NODES) };
        let minds_losses = !is_hasty && G::CAN_BLUNDER_EARLY;
        let found =
            if minds_losses { self.means.search(self.line, &moves, glance) } else { Vec::new() };
        for option in options {
            let scored = found.iter().find(|it| it.mv == option.mv);
            let loss = scored.map_or(0, |it| found[0].score - it.score) as f32 / NAIVE_TOLERANCE;
            option.logit =
                option.appeal.opening + self.level.urges * option.appeal.urge - loss * loss;
        }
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

    /// The moves that stand up to a search, each less likely by what it gives away. A prize that is
    /// about as good as the best move is not left for later.
    fn searched(
        &self,
        mut options: Vec<WeightedMove<G::Move>>,
        nodes: u64,
        tolerance: Score,
    ) -> Vec<WeightedMove<G::Move>> {
        let moves: Vec<_> = options.iter().map(|option| option.mv).collect();
        let prizes: Vec<_> =
            options.iter().filter(|it| it.appeal.is_prize).map(|it| it.mv).collect();
        let greed = if prizes.is_empty() { 0 } else { G::GREED.max(2 * tolerance).max(1) };
        let found = self.candidates(&moves, nodes, greed.max(TOLERANCES * tolerance));
        let Some(best) = found.first() else { return options };
        let sound = sound_among(&prizes, &found, greed);
        if sound.is_empty() && !prizes.is_empty() && nodes <= G::SURE_NODES {
            let again = self.candidates(&[&prizes[..], &[best.mv]].concat(), G::SURE_NODES, greed);
            if let Some(&prize) = sound_among(&prizes, &again, greed).first() {
                options.retain(|option| option.mv == prize);
                return options;
            }
        }
        prefer(&mut options, |option| sound.contains(&option.mv));
        let loss = |option: &WeightedMove<_>| {
            found.iter().find(|it| it.mv == option.mv).map(|it| best.score - it.score)
        };
        options.retain(|option| loss(option).is_some());
        if is_decisive(best.score) || tolerance == 0 {
            let place = |option: &WeightedMove<_>| found.iter().position(|it| it.mv == option.mv);
            return options.into_iter().min_by_key(place).into_iter().collect();
        }
        options
            .iter_mut()
            .for_each(|it| it.logit -= loss(it).unwrap_or(0) as f32 / tolerance as f32);
        options
    }

    fn candidates(&self, moves: &[G::Move], nodes: u64, margin: Score) -> Vec<Candidate<G::Move>> {
        let limits = Limits { margin, ..self.means.limits(nodes) };
        self.means.search(self.line, moves, limits)
    }

    fn sample(&mut self, options: &[WeightedMove<G::Move>]) -> Option<G::Move> {
        let mut drawn = self.rng.f32();
        let chosen = options.iter().zip(chances(options)).find(|(_, chance)| {
            drawn -= chance;
            drawn < 0.0
        });
        chosen.map(|(option, _)| option).or(options.first()).map(|option| option.mv)
    }
}
