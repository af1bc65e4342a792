//! Classes: who runs them, their homework, their teaching board and their games.

mod board;
mod games;
mod homework;
mod pupils;
mod roles;

use qishe_harness::classes::Class;
use serde_json::Value;

use crate::club::{Caller, Club};

/// A teacher, and a class of three who have logged in.
struct School {
    club: Club,
    admin: Caller,
    teacher: Caller,
    id: String,
    pupils: [Caller; 3],
}

impl School {
    fn open() -> School {
        let club = Club::start();
        let admin = club.admin();
        let teacher = club.teacher(&admin, "Wu");
        let (id, pupils) = club.class_of(&teacher, ["Ann", "Bo", "Cy"]);
        School { club, admin, teacher, id, pupils }
    }

    fn class(&self) -> Class<'_> {
        Class { club: &self.club, teacher: &self.teacher, id: &self.id }
    }

    /// The latest entry of that kind.
    fn entry(&self, kind: &str) -> Value {
        self.club.get(&self.admin, &format!("/app/admin/journal?kind={kind}")).ok()[0].take()
    }
}
