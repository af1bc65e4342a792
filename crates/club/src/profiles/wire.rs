//! Ratings and results, as clients see them. Times are milliseconds since 1970.

use qishe_play::{Imitation, RatingView};
use qishe_table::{Pool, TableId, UserId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::accounts::wire::Person;

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Profile {
    pub person: Person,
    pub online: bool,
    pub standings: Vec<Standing>,
}

/// How someone has done in one pool. The counts are of public games, casual ones included.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Standing {
    pub pool: Pool,
    pub rating: Option<RatingView>,
    /// The time and the rating after each rated game.
    pub history: Vec<(i64, i32)>,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct PlayedGame {
    pub table: TableId,
    pub pool: Pool,
    pub opponent: Option<String>,
    pub opponent_id: Option<UserId>,
    pub opponent_level: Option<u8>,
    pub opponent_style: Option<Imitation>,
    pub score: Score,
    pub plies: u32,
    pub rating_change: Option<i32>,
    pub at: i64,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Score {
    Win,
    Draw,
    Loss,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Leader {
    pub id: UserId,
    pub name: String,
    pub bot: bool,
    pub rating: RatingView,
}
