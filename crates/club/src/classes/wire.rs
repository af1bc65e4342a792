//! Classes, as the console sees them.

use qishe_table::ClassId;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::accounts::wire::PersonDetails;

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Roster {
    pub names: Vec<String>,
    /// The class that they join. Without one they make a new class.
    pub class: Option<ClassId>,
    /// For a new class.
    pub class_name: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct ClassView {
    pub id: ClassId,
    /// May be empty.
    pub name: String,
    /// When it was made, in milliseconds since 1970.
    pub at: i64,
    pub pupils: Vec<PupilView>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct PupilView {
    #[serde(flatten)]
    pub person: PersonDetails,
    /// Whether a roster made the account and nobody has logged in to it.
    pub new: bool,
}
