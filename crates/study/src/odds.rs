//! The chances of a win, a draw and a loss that go with a score, as the masters' results have them.

use qishe_engine::Score;
use qishe_engine::xiangqi::network::SCORE_UNIT;
use qishe_rules::{ByGame, GameKind};
use serde::{Deserialize, Serialize};

use crate::games::Studied;

/// In percent. They add up to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Odds {
    pub win: u8,
    pub draw: u8,
    pub loss: u8,
}

impl Odds {
    /// Of shares that add up to one.
    pub(crate) fn rounded([win, _, loss]: [f32; 3]) -> Odds {
        let win = (100.0 * win).round() as u8;
        let loss = ((100.0 * loss).round() as u8).min(100 - win);
        Odds { win, draw: 100 - win - loss, loss }
    }
}

/// How results follow scores at one stage of a game.
#[derive(Clone, Copy, Debug)]
pub struct Curve {
    /// A side that leads by this score expects `e` times the other's share of the point.
    pub score_per_logit: f32,
    /// The logarithm of a draw's chance over the geometric mean of the other two (Davidson's model).
    pub drawishness: f32,
}

/// The curves at the start of a game and at its latest stage. `qishe-lab odds` fits them.
#[derive(Clone, Copy, Debug)]
pub struct OddsModel(pub [Curve; 2]);

const fn curve(score_per_logit: f32, drawishness: f32) -> Curve {
    Curve { score_per_logit, drawishness }
}

const FITTED: ByGame<OddsModel> = ByGame {
    // Games seldom reach the barest endings, so there the scale is the one that the tables taught.
    xiangqi: OddsModel([curve(103.0, 0.3), curve(SCORE_UNIT as f32, 2.0)]),
    gomoku: OddsModel([curve(517.0, -4.7), curve(392.0, 0.9)]),
    othello: OddsModel([curve(496.0, -2.4), curve(273.0, -1.2)]),
};

impl OddsModel {
    pub fn of(game: GameKind) -> OddsModel {
        FITTED[game]
    }

    /// At a `stage` from 0 to 1.
    pub fn at(self, stage: f32) -> Curve {
        let [early, late] = self.0;
        Curve {
            score_per_logit: early.score_per_logit.powf(1.0 - stage)
                * late.score_per_logit.powf(stage),
            drawishness: early.drawishness + stage * (late.drawishness - early.drawishness),
        }
    }
}

impl Curve {
    pub(crate) fn of<G: Studied>(position: &G) -> Curve {
        OddsModel::of(G::KIND).at(position.stage())
    }

    /// The expected share of the point.
    pub fn share(self, score: Score) -> f32 {
        1.0 / (1.0 + (-score as f32 / self.score_per_logit).exp())
    }

    /// Win, draw and loss.
    pub fn shares(self, score: Score) -> [f32; 3] {
        let (share, squared) = (self.share(score), (2.0 * self.drawishness).exp());
        // The root of draw² = squared · (share − draw/2) · (1 − share − draw/2).
        let product = share * (1.0 - share);
        let draw = 4.0 * product / (1.0 + (1.0 + 4.0 * product * (4.0 / squared - 1.0)).sqrt());
        [share - draw / 2.0, draw, 1.0 - share - draw / 2.0].map(|share| share.max(0.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_three_chances_keep_the_share_and_the_drawishness() {
        let model = OddsModel([curve(100.0, -1.0), curve(200.0, 2.0)]);
        for (score, stage) in [(0, 0.0), (150, 0.5), (-400, 1.0)] {
            let [win, draw, loss] = model.at(stage).shares(score);
            assert!((win + draw / 2.0 - model.at(stage).share(score)).abs() < 1e-5);
            assert!((win + draw + loss - 1.0).abs() < 1e-5);
            assert!(((draw / (win * loss).sqrt()).ln() - (3.0 * stage - 1.0)).abs() < 1e-2);
        }
        assert_eq!(
            Odds::rounded(model.at(1.0).shares(30_000)),
            Odds { win: 100, draw: 0, loss: 0 }
        );
    }
}
