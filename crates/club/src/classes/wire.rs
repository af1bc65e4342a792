//! Classes, as their teachers and pupils see them. Times are milliseconds since 1970.

use qishe_table::{ClassId, UserId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::accounts::wire::{Closed, LoginCard, Person};

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct NewClass {
    pub name: String,
    /// The names of new accounts, 200 at most.
    #[serde(default)]
    pub pupils: Vec<String>,
}

#[derive(Clone, Serialize, ToSchema)]
pub struct MadeClass {
    pub id: ClassId,
    /// In the order of the names.
    pub pupils: Vec<LoginCard>,
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct Roster {
    /// The names of new accounts.
    pub pupils: Vec<String>,
}

/// What someone is to a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ClassRole {
    /// Or an admin.
    Teacher,
    Pupil,
    Applicant,
}

/// A class, as a list shows it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ClassCard {
    pub id: ClassId,
    /// May be empty.
    pub name: String,
    pub at: i64,
    pub archived: bool,
    /// Their count. An applicant is told 0.
    pub pupils: u32,
    pub teachers: Vec<Person>,
    /// Whether its pupils may follow its teaching board.
    pub live: bool,
    pub you: ClassRole,
    /// A pupil who brought their own account may, and an applicant.
    pub may_leave: bool,
}

/// What its teachers know of a class.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ClassView {
    pub card: ClassCard,
    pub pupils: Vec<PupilView>,
    pub applicants: Vec<Person>,
    pub code: Option<ClassCode>,
    pub closed: Closed,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ClassCode {
    pub text: String,
    pub until: i64,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct PupilView {
    pub id: UserId,
    pub name: String,
    pub online: bool,
    /// Whether a roster made the account and nobody has logged in to it.
    pub new: bool,
    /// Whether you may rename it, give it a new card and erase it.
    pub managed: bool,
}

/// To send one again changes nothing.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClassCommand {
    Rename {
        name: String,
    },
    Archive {
        archived: bool,
    },
    /// Opens or closes the code by which people ask to join.
    Code {
        open: bool,
    },
    Close {
        closed: Closed,
    },
    AddTeacher {
        name: String,
    },
    RemoveTeacher {
        user: UserId,
    },
    /// Lets applicants in, or turns them away.
    Admit {
        users: Vec<UserId>,
        admitted: bool,
    },
    RenamePupil {
        user: UserId,
        name: String,
    },
    /// To another of your classes. With `stays` they are then in both.
    Move {
        user: UserId,
        to: ClassId,
        stays: bool,
    },
    /// Takes them out of the class. With no class left, theirs is an ordinary account.
    Release {
        user: UserId,
    },
    Erase {
        user: UserId,
    },
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct NewCards {
    pub pupils: Vec<UserId>,
}
