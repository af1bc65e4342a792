//! What takes the club's space, as the admin sees it.

use qishe_table::UserId;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::accounts::wire::Person;

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct StorageView {
    /// Null on PostgreSQL.
    pub disk: Option<DiskView>,
    pub guests_bytes: u64,
    pub guests_quota_bytes: u64,
    /// Those who take the most, largest first.
    pub owners: Vec<OwnerView>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct DiskView {
    pub free_bytes: u64,
    /// By the database.
    pub used_bytes: u64,
    /// Whether records are being refused for it.
    pub is_low: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct OwnerView {
    #[serde(flatten)]
    pub person: Person,
    pub records: u64,
    /// Of their records and styles.
    pub bytes: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Clearing {
    pub whose: Whose,
    /// Saved records and styles as well as imports.
    pub everything: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Whose {
    Guests,
    Person(UserId),
}
