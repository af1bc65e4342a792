//! What a position is worth, and the chances of winning that follow from it.

use qishe_engine::{Score, WIN, gomoku, is_decisive, othello};
use qishe_rules::{ByGame, GameKind};
use serde::{Deserialize, Serialize};

/// How a side stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Worth {
    /// 100 is a small edge, which in Othello is two discs.
    Estimate {
        #[cfg_attr(feature = "schema", schema(inline))]
        score: Score,
    },
    /// Othello's final lead under perfect play.
    Discs { lead: i32 },
    /// The game ends by force in this many plies.
    Forced { wins: bool, plies: u32 },
}

/// The score at which the odds of winning are e to 1.
const SCORE_PER_LOGIT: ByGame<f32> =
    ByGame { xiangqi: 220.0, gomoku: gomoku::layout::SCORE_PER_LOGIT, othello: 400.0 };

impl Worth {
    pub(crate) const LEVEL: Worth = Worth::Estimate { score: 0 };

    pub(crate) fn of_score(score: Score) -> Worth {
        match is_decisive(score) {
            true => Worth::Forced { wins: score > 0, plies: WIN.abs_diff(score.abs()) },
            false => Worth::Estimate { score },
        }
    }

    /// The same for the side whose move led here, before it made that move.
    pub(crate) fn a_ply_earlier(self) -> Worth {
        match self {
            Worth::Estimate { score } => Worth::Estimate { score: -score },
            Worth::Discs { lead } => Worth::Discs { lead: -lead },
            Worth::Forced { wins, plies } => Worth::Forced { wins: !wins, plies: plies + 1 },
        }
    }

    /// From 0 to 100. A draw counts as half a win.
    pub(crate) fn chances(self, game: GameKind) -> f32 {
        match self {
            Worth::Estimate { score } => {
                100.0 / (1.0 + (-score as f32 / SCORE_PER_LOGIT[game]).exp())
            }
            Worth::Discs { lead } => 50.0 + 50.0 * lead.signum() as f32,
            Worth::Forced { wins, .. } => 100.0 * f32::from(u8::from(wins)),
        }
    }

    /// Greater for the better of two: a quicker win, or a slower loss.
    pub(crate) fn rank(self) -> Score {
        match self {
            Worth::Estimate { score } => score,
            Worth::Discs { lead } => lead + lead.signum() * WIN / 2,
            Worth::Forced { wins: true, plies } => WIN - plies as Score,
            Worth::Forced { wins: false, plies } => plies as Score - WIN,
        }
    }

    /// The same without the claim that a lead in discs is exact.
    pub(crate) fn roughly(self) -> Worth {
        match self {
            Worth::Discs { lead } => Worth::Estimate { score: lead * othello::DISC },
            other => other,
        }
    }

    pub(crate) fn is_estimate(self) -> bool {
        matches!(self, Worth::Estimate { .. })
    }

    /// The plies to a forced win.
    pub(crate) fn wins_in(self) -> Option<u32> {
        if let Worth::Forced { wins: true, plies } = self { Some(plies) } else { None }
    }

    /// The plies to a forced loss.
    pub(crate) fn loses_in(self) -> Option<u32> {
        if let Worth::Forced { wins: false, plies } = self { Some(plies) } else { None }
    }
}
