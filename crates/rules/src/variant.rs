//! A game together with its choice of rules.

use serde::{Deserialize, Serialize};

use crate::gomoku::{Fouls, Goal};
use crate::{BadVariant, GameKind, gomoku, xiangqi};

/// Which game is played, and under which rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "snake_case")]
#[allow(missing_docs)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Variant {
    Xiangqi { rule: xiangqi::Rule },
    Gomoku(gomoku::Rule),
    Othello,
}

impl Variant {
    /// Finds a game's rule by name, or its default rule. `fouls` is for renju alone.
    pub fn new(
        game: GameKind,
        rule: Option<&str>,
        fouls: Option<Fouls>,
    ) -> Result<Variant, BadVariant> {
        let known = Variant::all(game);
        let named = |name: &str| {
            known.iter().find(|known| known.rule_name().eq_ignore_ascii_case(name)).ok_or_else(
                || {
                    let names: Vec<_> = known.iter().map(|known| known.rule_name()).collect();
                    BadVariant(format!("{game} has no rule {name:?}: choose {}", names.join(", ")))
                },
            )
        };
        match (*rule.map_or(Ok(&known[0]), named)?, fouls) {
            (variant, None) => Ok(variant),
            (variant, Some(fouls)) if variant.fouls().is_some() => {
                Ok(Variant::Gomoku(gomoku::Rule { goal: Goal::Renju, fouls }))
            }
            (_, Some(_)) => Err(BadVariant("only renju has fouls".to_owned())),
        }
    }

    /// The game's rules, the default first.
    fn all(game: GameKind) -> Vec<Variant> {
        match game {
            GameKind::Xiangqi => xiangqi::Rule::ALL.map(|rule| Variant::Xiangqi { rule }).into(),
            GameKind::Gomoku => Goal::ALL.map(|goal| Variant::Gomoku(goal.into())).into(),
            GameKind::Othello => vec![Variant::Othello],
        }
    }

    /// The game.
    pub const fn game(self) -> GameKind {
        match self {
            Variant::Xiangqi { .. } => GameKind::Xiangqi,
            Variant::Gomoku(_) => GameKind::Gomoku,
            Variant::Othello => GameKind::Othello,
        }
    }

    /// The rule's name in commands and routes.
    pub const fn rule_name(self) -> &'static str {
        match self {
            Variant::Xiangqi { rule } => rule.name(),
            Variant::Gomoku(rule) => rule.goal.name(),
            Variant::Othello => "standard",
        }
    }

    /// How fouls are treated, if this is renju.
    pub const fn fouls(self) -> Option<Fouls> {
        match self {
            Variant::Gomoku(gomoku::Rule { goal: Goal::Renju, fouls }) => Some(fouls),
            Variant::Xiangqi { .. } | Variant::Gomoku(_) | Variant::Othello => None,
        }
    }
}
