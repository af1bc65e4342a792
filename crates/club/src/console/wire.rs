//! The admin's console, as its page sees it. Times are milliseconds since 1970.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use super::storage::wire::{Clearing, DiskView, OwnerView, StorageView, Whose};
use crate::accounts::wire::PersonDetails;
use crate::tables::wire::TableCard;
use crate::workers::wire::EngineHealth;

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Overview {
    pub online: Vec<PersonDetails>,
    /// Every unfinished table that is in memory, private ones too.
    pub tables: Vec<TableCard>,
    pub engines: Vec<EngineHealth>,
    pub sockets: u32,
    pub searches_waiting: u32,
    pub memory_bytes: Option<u64>,
    pub uptime_seconds: u64,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Measure {
    /// With no `minutes`, until it is lifted.
    Mute {
        minutes: Option<u32>,
    },
    Unmute,
    /// Sends someone out for five minutes.
    Kick,
    Ban,
    /// Ends a kick or a ban.
    Readmit,
}
