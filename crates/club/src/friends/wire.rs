//! Friends, as clients see them.

use qishe_table::TableId;
use serde::Serialize;
use utoipa::ToSchema;

use crate::accounts::wire::Person;

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = Friends)]
pub struct FriendList {
    /// Those who are online come first.
    pub friends: Vec<Friend>,
    /// Those who have asked you.
    pub asking: Vec<Person>,
    /// Those whom you have asked.
    pub asked: Vec<Person>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Friend {
    pub person: Person,
    pub online: bool,
    /// A game that they are playing, if the hall shows it to you.
    pub table: Option<TableId>,
}
