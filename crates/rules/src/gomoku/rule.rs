//! The ways to play Gomoku.

use serde::{Deserialize, Serialize};

/// Which Gomoku rules apply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rule {
    /// What wins.
    #[serde(rename = "rule")]
    pub goal: Goal,
    /// What a foul does. Only renju has fouls.
    pub fouls: Fouls,
}

impl From<Goal> for Rule {
    fn from(goal: Goal) -> Rule {
        Rule { goal, fouls: Fouls::default() }
    }
}

/// The row that wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Goal {
    /// Five or more.
    #[default]
    Freestyle,
    /// Exactly five.
    Standard,
    /// Exactly five for Black, who also has fouls; five or more for White. Passing is legal.
    Renju,
    /// Exactly five, unless enemy stones close both ends.
    Caro,
}

impl Goal {
    pub(crate) const ALL: [Goal; 4] = [Goal::Freestyle, Goal::Standard, Goal::Renju, Goal::Caro];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Goal::Freestyle => "freestyle",
            Goal::Standard => "standard",
            Goal::Renju => "renju",
            Goal::Caro => "caro",
        }
    }
}

/// What happens when Black plays a forbidden point in renju.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Fouls {
    /// The move is illegal.
    #[default]
    Refuse,
    /// The move stands and loses at once.
    Lose,
    /// The move stands, and loses if White claims it before playing on.
    Claim,
}
