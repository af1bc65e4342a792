//! What a position is worth, and the chances of winning that follow from it.

use std::ops::Neg;

use qishe_engine::{Score, WIN, is_decisive, is_tablebase_win, othello};
use serde::{Deserialize, Serialize};

use crate::{Curve, Odds};

/// How a game ends for one side under perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum PerfectResult {
    Win = 1,
    Draw = 0,
    Loss = -1,
}

impl PerfectResult {
    fn of(score: Score) -> PerfectResult {
        match score {
            1.. => PerfectResult::Win,
            0 => PerfectResult::Draw,
            _ => PerfectResult::Loss,
        }
    }
}

impl Neg for PerfectResult {
    type Output = PerfectResult;

    fn neg(self) -> PerfectResult {
        PerfectResult::of(-(self as Score))
    }
}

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
    /// The result is known, as from an endgame table, but not how long it takes.
    Exact { result: PerfectResult },
}

impl Worth {
    pub(crate) const LEVEL: Worth = Worth::Estimate { score: 0 };
    pub(crate) const DRAWN: Worth = Worth::Exact { result: PerfectResult::Draw };

    pub(crate) fn of_score(score: Score, is_exact: bool) -> Worth {
        if is_decisive(score) {
            Worth::Forced { wins: score > 0, plies: WIN.abs_diff(score.abs()) }
        } else if is_exact || is_tablebase_win(score) {
            Worth::Exact { result: PerfectResult::of(score) }
        } else {
            Worth::Estimate { score }
        }
    }

    /// The same for the side whose move led here, before it made that move.
    pub(crate) fn a_ply_earlier(self) -> Worth {
        match self {
            Worth::Estimate { score } => Worth::Estimate { score: -score },
            Worth::Discs { lead } => Worth::Discs { lead: -lead },
            Worth::Forced { wins, plies } => Worth::Forced { wins: !wins, plies: plies + 1 },
            Worth::Exact { result } => Worth::Exact { result: -result },
        }
    }

    /// From 0 to 100. A draw counts as half a win.
    pub(crate) fn chances(self, curve: Curve) -> f32 {
        match self {
            Worth::Estimate { score } => 100.0 * curve.share(score),
            _ => 50.0 + 50.0 * self.rank().signum() as f32,
        }
    }

    pub(crate) fn odds(self, curve: Curve) -> Odds {
        Odds::rounded(match self {
            Worth::Estimate { score } => curve.shares(score),
            _ => [1, 0, -1].map(|sign| f32::from(self.rank().signum() == sign)),
        })
    }

    /// Greater for the better of two: a quicker win, or a slower loss.
    pub(crate) fn rank(self) -> Score {
        match self {
            Worth::Estimate { score } => score,
            Worth::Discs { lead } => lead + lead.signum() * WIN / 2,
            Worth::Forced { wins: true, plies } => WIN - plies as Score,
            Worth::Forced { wins: false, plies } => plies as Score - WIN,
            Worth::Exact { result } => result as Score * WIN / 2,
        }
    }

    /// No other move can do better.
    pub(crate) const WIPE_OUT: Worth = Worth::Discs { lead: 64 };

    /// The same without the claim that a draw, or a lead in discs, is exact.
    pub(crate) fn roughly(self) -> Worth {
        match self {
            Worth::Discs { lead } => Worth::Estimate { score: lead * othello::DISC },
            Worth::DRAWN => Worth::LEVEL,
            other => other,
        }
    }

    pub fn is_estimate(self) -> bool {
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
