//! Fits a [`Taste`] to a player's moves, shrunk toward the general model.

use std::collections::BTreeMap;

use fastrand::Rng;
use qishe_rules::{GameKind, ByGame};

use super::Decision;
use super::taste::{QUALITIES, Qualities, SHARPNESS, Taste, habit, qualities, rounded};
use crate::human::network::{add_scaled, dot};
use crate::human::{Opinion, softmax};

/// How warily one stage of the game is fitted.
pub(super) struct Caution {
    /// A game counts half as much once this many have followed it, a third after twice as many.
    fading: f32,
    /// The penalty on the square of a trait's weight.
    traits: f32,
    /// A habit is judged as if it had also been chosen, and expected, this many times.
    habits: f32,
    /// Weights on the general model's hidden layer must gain this much a move. In Xiangqi less is
    /// the model's memory of the masters' games, which harms the forecast of new ones. In Gomoku
    /// they tell how well someone calculates, which the level decides.
    least_gain: ByGame<f32>,
}

/// In the opening, and after it.
pub(super) const CAUTIONS: [Caution; 2] = [
    Caution { fading: 30.0, traits: 150.0, habits: 15.0, least_gain: ByGame { xiangqi: 0.02, gomoku: 0.15, othello: 0.0 } },
    Caution { fading: 300.0, traits: 700.0, habits: 130.0, least_gain: ByGame { xiangqi: 0.005, gomoku: 0.04, othello: 0.0 } },
];

const VIEW_PENALTY: f32 = 600.0;
const SHARPNESS_PENALTY: f32 = 200.0;
/// Holds a weight at nothing.
const FROZEN: f32 = 1e9;

impl Caution {
    pub(super) fn weight(&self, games_since: usize) -> f32 {
        self.fading / (self.fading + games_since as f32)
    }

    fn penalties(&self, view: f32, sharpness: f32) -> Qualities {
        std::array::from_fn(|quality| match quality {
            ..SHARPNESS => view,
            SHARPNESS => sharpness,
            _ => self.traits,
        })
    }
}

const SLIGHTEST_HABIT: f32 = 0.02;
const MOST_HABITS: usize = 1_000;

const STEPS: usize = 8;
/// A step that gains less than this, over all the moves, is the last.
const SETTLED: f64 = 0.1;

/// Moves less likely than this are sampled, each standing for the others.
const UNLIKELY: f32 = 0.02;
const RAREST_SAMPLE: f32 = 1.0 / 40.0;

/// A decision with only the moves that matter to a fit.
pub(super) struct Case {
    /// The one that was played is first.
    rivals: Vec<Rival>,
    weight: f32,
}

struct Rival {
    qualities: Qualities,
    habit: u16,
    /// How many such moves it stands for.
    stands_for: f32,
}

impl Case {
    pub(super) fn new(decision: &Decision, opinion: &Opinion, weight: f32, rng: &mut Rng) -> Case {
        let Decision { scene, played } = decision;
        let kept = |choice: usize| (opinion.chances[choice] / UNLIKELY).clamp(RAREST_SAMPLE, 1.0);
        let others = (0..scene.choices.len()).filter(|&it| it != *played && rng.f32() < kept(it));
        let rival = |choice| Rival {
            qualities: qualities(scene, opinion, choice),
            habit: habit(scene, choice),
            stands_for: 1.0 / kept(choice),
        };
        let mut rivals: Vec<Rival> = [*played].into_iter().chain(others).map(rival).collect();
        rivals.shrink_to_fit();
        Case { rivals, weight }
    }

    fn chances(&self, weights: &Qualities) -> Vec<f32> {
        let rating =
            |it: &Rival| it.qualities[SHARPNESS] + it.stands_for.ln() + dot(&it.qualities, weights);
        let mut chances: Vec<f32> = self.rivals.iter().map(rating).collect();
        softmax(&mut chances);
        chances
    }
}

pub(super) fn fit(game: GameKind, cases: &[Case], caution: &Caution) -> Taste {
    let (mut weights, gain) = descend(cases, &caution.penalties(VIEW_PENALTY, SHARPNESS_PENALTY));
    let moves: f32 = cases.iter().map(|case| case.weight).sum();
    if gain < f64::from(caution.least_gain[game] * moves) {
        (weights, _) = descend(cases, &caution.penalties(FROZEN, FROZEN));
    }
    Taste { habits: habits(cases, &weights, caution.habits), ..Taste::new(&weights) }
}

/// The weights with the least penalised log-loss, by Newton's method, and what they gain.
fn descend(cases: &[Case], penalties: &Qualities) -> (Qualities, f64) {
    let mut weights = [0.0; QUALITIES];
    let first = loss(cases, &weights, penalties);
    let mut least = first;
    for _ in 0..STEPS {
        let step = newton_step(cases, &weights, penalties);
        let tried = (0..6).map(|halvings| {
            let mut next = weights;
            add_scaled(&mut next, &step, 0.5_f32.powi(halvings));
            (next, loss(cases, &next, penalties))
        });
        let Some((next, less)) = tried.into_iter().find(|&(_, loss)| loss < least) else { break };
        let gain = least - less;
        (weights, least) = (next, less);
        if gain < SETTLED {
            break;
        }
    }
    (weights, first - least)
}

fn loss(cases: &[Case], weights: &Qualities, penalties: &Qualities) -> f64 {
    let surprise = |case: &Case| -case.weight * case.chances(weights)[0].ln();
    let penalties = (0..QUALITIES).map(|it| penalties[it] * weights[it].powi(2) / 2.0);
    cases.iter().map(surprise).chain(penalties).map(f64::from).sum()
}

fn newton_step(cases: &[Case], weights: &Qualities, penalties: &Qualities) -> Qualities {
    let (mut slope, mut bend) = ([0.0; QUALITIES], [[0.0; QUALITIES]; QUALITIES]);
    for case in cases {
        let chances = case.chances(weights);
        let mut expected = [0.0; QUALITIES];
        for (rival, &chance) in case.rivals.iter().zip(&chances) {
            add_scaled(&mut expected, &rival.qualities, chance);
        }
        add_scaled(&mut slope, &case.rivals[0].qualities, case.weight);
        add_scaled(&mut slope, &expected, -case.weight);
        for (rival, &chance) in case.rivals.iter().zip(&chances) {
            let mut apart = rival.qualities;
            add_scaled(&mut apart, &expected, -1.0);
            bend.iter_mut()
                .zip(apart)
                .for_each(|(row, by)| add_scaled(row, &apart, case.weight * chance * by));
        }
    }
    for quality in 0..QUALITIES {
        slope[quality] -= penalties[quality] * weights[quality];
        bend[quality][quality] += penalties[quality];
    }
    // Gauss-Jordan elimination. The matrix is positive definite, so no row need be swapped.
    for pivot in 0..QUALITIES {
        let (row, side) = (bend[pivot], slope[pivot]);
        for other in (0..QUALITIES).filter(|&other| other != pivot) {
            let ratio = bend[other][pivot] / row[pivot];
            add_scaled(&mut bend[other], &row, -ratio);
            slope[other] -= ratio * side;
        }
    }
    std::array::from_fn(|quality| slope[quality] / bend[quality][quality])
}

/// How much more often each habit was chosen than `weights` explain.
fn habits(cases: &[Case], weights: &Qualities, doubt: f32) -> Vec<(u16, f32)> {
    let mut counts = BTreeMap::<u16, [f32; 2]>::new();
    for case in cases {
        let chances = case.chances(weights);
        for (index, (rival, chance)) in case.rivals.iter().zip(chances).enumerate() {
            let [chosen, expected] = counts.entry(rival.habit).or_insert([doubt; 2]);
            *chosen += case.weight * f32::from(index == 0);
            *expected += case.weight * chance;
        }
    }
    let leaning =
        |(habit, [chosen, expected]): (_, [f32; 2])| (habit, rounded((chosen / expected).ln()));
    let mut habits: Vec<_> =
        counts.into_iter().map(leaning).filter(|it| it.1.abs() >= SLIGHTEST_HABIT).collect();
    habits.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
    habits.truncate(MOST_HABITS);
    habits.sort_by_key(|habit| habit.0);
    habits
}
