//! Elo, its interval and the sequential test. The two games of a pair share an opening and are not
//! independent, so a pair is the unit of all three.

use std::str::FromStr;

/// Standard deviations on each side of a 95% interval.
const Z: f64 = 1.959_964;

/// The chance of either wrong verdict from a sequential test.
const RISK: f64 = 0.05;

/// The number of pairs in which the first engine scored 0, ½, 1, 1½ and 2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pairs(pub(crate) [u32; 5]);

impl Pairs {
    pub(super) fn count(self) -> u32 {
        self.0.iter().sum()
    }

    /// The share of the points, from 0 to 1.
    pub(crate) fn score(self) -> f64 {
        moments(self.0.map(f64::from)).0
    }

    /// The variance of one pair's score. One imagined pair, spread over the five results, keeps it
    /// from being nil while the first few pairs happen to agree.
    fn variance(self) -> f64 {
        moments(self.0.map(|count| f64::from(count) + 0.2)).1
    }

    /// The 95% interval of the score. It is Wilson's, for as many tosses of a coin as would have
    /// the same variance, so it stays between 0 and 1 and has a width even after a whitewash.
    pub(crate) fn interval(self) -> (f64, f64) {
        let (pairs, score) = (f64::from(self.count()), self.score());
        let tosses = (pairs * score * (1.0 - score) / self.variance()).max(pairs);
        let pull = Z * Z / tosses;
        let spread = Z * (score * (1.0 - score) / tosses + pull / (4.0 * tosses)).sqrt();
        let end = |sign: f64| (score + pull / 2.0 + sign * spread) / (1.0 + pull);
        (if score > 0.0 { end(-1.0) } else { 0.0 }, if score < 1.0 { end(1.0) } else { 1.0 })
    }
}

/// The mean and variance of a pair's score.
fn moments(weights: [f64; 5]) -> (f64, f64) {
    let mean_of = |of: &dyn Fn(f64) -> f64| {
        let terms =
            weights.iter().zip([0.0, 0.25, 0.5, 0.75, 1.0]).map(|(it, score)| it * of(score));
        terms.sum::<f64>() / weights.iter().sum::<f64>()
    };
    let mean = mean_of(&|score| score);
    (mean, mean_of(&|score| (score - mean).powi(2)))
}

/// The difference in rating at which `score` is expected.
pub(crate) fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

/// A sequential probability ratio test between two differences in Elo.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sprt {
    pub(super) low: f64,
    pub(super) high: f64,
}

impl Sprt {
    /// The log-likelihood ratio at which the test ends, for `high`. Its negative ends it for `low`.
    pub(super) fn threshold() -> f64 {
        ((1.0 - RISK) / RISK).ln()
    }

    /// In the normal approximation.
    pub(super) fn log_likelihood_ratio(self, pairs: Pairs) -> f64 {
        if pairs.count() == 0 {
            return 0.0;
        }
        let (low, high) = (expected_score(self.low), expected_score(self.high));
        f64::from(pairs.count()) * (high - low) * (2.0 * pairs.score() - low - high)
            / (2.0 * pairs.variance())
    }

    /// Whether `high` is the truer, once that is clear.
    pub(super) fn verdict(self, pairs: Pairs) -> Option<bool> {
        let ratio = self.log_likelihood_ratio(pairs);
        (ratio.abs() >= Sprt::threshold()).then_some(ratio > 0.0)
    }
}

impl FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Sprt, &'static str> {
        let read = |(low, high): (&str, &str)| low.parse().ok().zip(high.parse().ok());
        let bounds = text.split_once(',').and_then(read).filter(|(low, high)| low < high);
        bounds
            .map(|(low, high)| Sprt { low, high })
            .ok_or("give a lower Elo and a higher, as in 0,10")
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    /// Adds a pair between engines `elo` apart, which draw four games in ten.
    fn play_pair(pairs: &mut Pairs, elo: f64, rng: &mut Rng) {
        let wins = expected_score(elo) - 0.2;
        let mut half_points = || match rng.f64() {
            luck if luck < wins => 2,
            luck => usize::from(luck < wins + 0.4),
        };
        pairs.0[half_points() + half_points()] += 1;
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        assert_eq!(elo(Pairs([0, 0, 5, 0, 5]).score()).round(), 191.0);
        assert_eq!(elo(0.5), 0.0);
    }

    #[test]
    fn the_interval_holds_the_truth_nineteen_times_in_twenty() {
        let mut rng = Rng::with_seed(1);
        for truth in [0.0, -80.0, 200.0] {
            let holds_it = |_: &_| {
                let mut pairs = Pairs::default();
                (0..100).for_each(|_| play_pair(&mut pairs, truth, &mut rng));
                let (low, high) = pairs.interval();
                (elo(low)..=elo(high)).contains(&truth)
            };
            let held = (0..2000).filter(holds_it).count();
            assert!((1870..=1945).contains(&held), "{held} of 2000 at {truth} Elo");
        }
    }

    #[test]
    fn a_whitewash_proves_only_so_much() {
        let (low, high) = Pairs([0, 0, 0, 0, 10]).interval();
        assert!((0.7..0.8).contains(&low) && high == 1.0, "{low} to {high}");
    }

    #[test]
    fn the_test_is_seldom_wrong_at_either_bound() {
        let (sprt, mut rng) = (Sprt { low: 0.0, high: 30.0 }, Rng::with_seed(2));
        for (truth, rightly) in [(sprt.low, false), (sprt.high, true)] {
            let is_wrong = |_: &_| {
                let mut pairs = Pairs::default();
                while sprt.verdict(pairs).is_none() {
                    play_pair(&mut pairs, truth, &mut rng);
                }
                sprt.verdict(pairs) != Some(rightly)
            };
            let wrong = (0..500).filter(is_wrong).count();
            assert!((10..=37).contains(&wrong), "{wrong} of 500 at {truth} Elo");
        }
    }
}
