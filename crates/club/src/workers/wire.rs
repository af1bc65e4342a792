//! Outside engines, as clients see them. How one is run never leaves the club.

use qishe_rules::GameKind;
use qishe_table::EngineFault;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct EngineCard {
    pub name: String,
    pub game: GameKind,
}

/// For the admin: how an engine has behaved since the club started.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct EngineHealth {
    #[serde(flatten)]
    pub card: EngineCard,
    pub faults: u32,
    pub last_fault: Option<LastFault>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
pub struct LastFault {
    pub kind: EngineFault,
    /// Milliseconds since 1970.
    pub at: i64,
}
