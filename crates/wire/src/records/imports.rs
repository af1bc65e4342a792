//! Bringing files of records into the library.

use qishe_records::Problem;
use qishe_rules::GameKind;
use qishe_table::RecordId;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::CollectionCard;

#[derive(Clone, Copy, Debug, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ImportOptions {
    /// Whether everyone's searches are to find the games.
    pub shared: Option<bool>,
    /// Settles bare moves that could be another game's, and refuses the other games.
    pub game: Option<GameKind>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ImportStatus {
    #[default]
    Waiting,
    Reading,
    Done,
    Stopped,
    OverQuota,
    NoSpace,
    Failed,
}

/// How far an import has come. However it ends, the games that were stored stay.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
pub struct ImportView {
    pub id: String,
    pub status: ImportStatus,
    pub bytes: u64,
    pub bytes_read: u64,
    pub stored: usize,
    /// How many games added nothing to a record that was there, named in `skipped` or not.
    pub duplicates: usize,
    /// How many of those records were private, and have been listed.
    pub listed: usize,
    /// How many problems there were, listed or not.
    pub refused: usize,
    /// How many warnings there were, listed or not.
    pub warned: usize,
    pub problems: Vec<Problem>,
    pub warnings: Vec<Problem>,
    pub skipped: Vec<SkippedGame>,
    /// The first game that was stored, or found to be there already.
    pub first: Option<RecordId>,
    /// The first 100 that its folders have made or added to.
    #[serde(default)]
    #[schema(required)]
    pub collections: Vec<CollectionCard>,
    /// How many folders made none, for want of room.
    #[serde(default)]
    #[schema(required)]
    pub unshelved: usize,
}

/// A duplicate.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct SkippedGame {
    pub file: String,
    /// Its number in that file, from 1.
    pub game: usize,
    /// Its title, its players or its event, as the file has them.
    pub name: Option<String>,
    /// The record that holds all that it does.
    pub twin: RecordId,
    /// Whether this import has listed that record.
    pub listed: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Imports {
    pub latest: Option<ImportView>,
    pub used_bytes: u64,
    /// The admin has none.
    pub quota_bytes: Option<u64>,
    /// The most that one upload may hold.
    pub upload_bytes: u64,
}

/// What has come of a file that was read to its end.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ImportOutcome {
    pub added: usize,
    /// How many games added nothing to a record that was there.
    pub duplicates: usize,
    /// How many games or files could not be read.
    pub refused: usize,
    /// Why, for the first 100 of those.
    pub problems: Vec<String>,
}
