//! Who sits in a seat, in the words that a table's log does not hold.

use std::sync::Arc;

use qishe_bots::Style;
use qishe_table::{StyleId, UserId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Default)]
pub struct Player {
    pub name: Option<String>,
    pub is_bot: bool,
    pub rating: Option<RatingView>,
    pub rating_change: Option<i32>,
    /// Set for an adaptive opponent.
    pub next_level: Option<u8>,
    pub imitation: Option<Imitation>,
    pub style: Option<Arc<Style>>,
    /// The style's owner and its subject.
    pub behind_style: Vec<UserId>,
}

/// Whom the computer imitates.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Imitation {
    /// A seat's `style`.
    pub id: StyleId,
    pub name: String,
    /// The name in Latin letters, if `name` is not.
    pub latin: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RatingView {
    pub value: i32,
    /// Whether it still rests on too few games to be trusted.
    pub provisional: bool,
    pub games: u32,
}
