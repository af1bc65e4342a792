//! The hall, as clients see it.

use qishe_table::{TableId, UserId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::accounts::wire::Person;
use crate::tables::wire::{GameTally, TableCard};

/// One page of the hall, or what has changed on it. Its size has a bound, however full the club is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct HallUpdate {
    pub whole: bool,
    /// From 0. It holds `page_length` numbers of each game.
    pub page: u32,
    pub page_length: u32,
    pub tables: Vec<TableCard>,
    /// The tables at which only the number of plies has changed.
    pub plies: Vec<(TableId, u32)>,
    pub closed: Vec<TableId>,
    /// In a crowd, only some of those who are online are listed.
    pub people: Vec<Person>,
    pub left: Vec<UserId>,
    pub online: u32,
    pub tallies: Vec<GameTally>,
}
