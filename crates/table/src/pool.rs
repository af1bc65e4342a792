//! Which games are rated together.

use std::str::FromStr;

use qishe_rules::{GameKind, Variant};
use serde::{Deserialize, Serialize};

/// A game with a rating of its own. Renju is apart from the rest of Gomoku.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Pool {
    Xiangqi,
    Gomoku,
    Renju,
    Othello,
}

impl Pool {
    pub const ALL: [Pool; 4] = [Pool::Xiangqi, Pool::Gomoku, Pool::Renju, Pool::Othello];

    pub fn of(variant: Variant) -> Pool {
        match variant.game() {
            GameKind::Xiangqi => Pool::Xiangqi,
            GameKind::Gomoku if variant.fouls().is_some() => Pool::Renju,
            GameKind::Gomoku => Pool::Gomoku,
            GameKind::Othello => Pool::Othello,
        }
    }

    pub fn game(self) -> GameKind {
        match self {
            Pool::Xiangqi => GameKind::Xiangqi,
            Pool::Gomoku | Pool::Renju => GameKind::Gomoku,
            Pool::Othello => GameKind::Othello,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Pool::Xiangqi => "xiangqi",
            Pool::Gomoku => "gomoku",
            Pool::Renju => "renju",
            Pool::Othello => "othello",
        }
    }
}

impl FromStr for Pool {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Pool, &'static str> {
        Pool::ALL.into_iter().find(|pool| pool.name() == name).ok_or("no such rating pool")
    }
}
