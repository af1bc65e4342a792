//! Who may see whom: a pupil is seen by their classmates, their teachers and the admins, and
//! anyone else by all.
//!
//! This is the only statement of that rule. It has two forms, one for memory and one for SQL.

use std::collections::{HashMap, HashSet};

use qishe_table::{ClassId, UserId};

use super::Closure;
use crate::now_ms;

/// Whom someone may see. People with the same visibility can be sent the same bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Visibility {
    Everyone,
    /// The pupils of these classes, and all who are not pupils.
    Classes(Vec<ClassId>),
}

/// The pupils and the teachers with their classes, the admins, and what is closed to each class.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Directory {
    pub(super) pupils: HashMap<UserId, Vec<ClassId>>,
    pub(super) teachers: HashMap<UserId, Vec<ClassId>>,
    pub(super) admins: HashSet<UserId>,
    pub(super) closures: HashMap<ClassId, Closure>,
}

impl Directory {
    pub fn is_pupil(&self, user: UserId) -> bool {
        self.pupils.contains_key(&user)
    }

    pub fn has_pupils(&self) -> bool {
        !self.pupils.is_empty()
    }

    pub fn is_admin(&self, user: UserId) -> bool {
        self.admins.contains(&user)
    }

    /// Those of which `user` is a pupil.
    pub fn classes_of(&self, user: UserId) -> &[ClassId] {
        self.pupils.get(&user).map_or(&[], Vec::as_slice)
    }

    pub fn classes_taught_by(&self, user: UserId) -> &[ClassId] {
        self.teachers.get(&user).map_or(&[], Vec::as_slice)
    }

    pub fn attends(&self, user: UserId, class: ClassId) -> bool {
        self.classes_of(user).contains(&class)
    }

    /// An admin runs every class.
    pub fn runs(&self, user: UserId, class: ClassId) -> bool {
        self.is_admin(user) || self.classes_taught_by(user).contains(&class)
    }

    pub fn teaches(&self, user: UserId, pupil: UserId) -> bool {
        self.classes_taught_by(user).iter().any(|&class| self.attends(pupil, class))
    }

    /// Deleted ones too.
    pub fn pupils_of(&self, class: ClassId) -> impl Iterator<Item = UserId> {
        members(&self.pupils, class)
    }

    /// Its teachers, and the admins.
    pub fn staff_of(&self, class: ClassId) -> impl Iterator<Item = UserId> {
        members(&self.teachers, class)
            .filter(|&it| !self.is_admin(it))
            .chain(self.admins.iter().copied())
    }

    /// All that any class of theirs has closed just now, until the first of those ends.
    pub fn closed_to(&self, user: UserId) -> Closure {
        let closures = self.classes_of(user).iter().filter_map(|class| self.closures.get(class));
        let both = |one: Closure, other: Closure| Closure {
            chat: one.chat || other.chat,
            hall: one.hall || other.hall,
            analysis: one.analysis || other.analysis,
            until: one.until.min(other.until),
        };
        closures.copied().filter(|it| it.until > now_ms()).reduce(both).unwrap_or_default()
    }

    pub fn visibility_of(&self, viewer: Option<UserId>) -> Visibility {
        match viewer {
            Some(admin) if self.is_admin(admin) => Visibility::Everyone,
            Some(user) => {
                Visibility::Classes([self.classes_of(user), self.classes_taught_by(user)].concat())
            }
            None => Visibility::Classes(Vec::new()),
        }
    }

    pub fn shows(&self, visibility: &Visibility, person: UserId) -> bool {
        match (visibility, self.pupils.get(&person)) {
            (Visibility::Classes(seen), Some(theirs)) => theirs.iter().any(|it| seen.contains(it)),
            _ => true,
        }
    }

    pub fn hidden_from<'a>(
        &'a self,
        visibility: &'a Visibility,
    ) -> impl Iterator<Item = UserId> + 'a {
        self.pupils.keys().copied().filter(|&pupil| !self.shows(visibility, pupil))
    }

    pub fn sees(&self, viewer: Option<UserId>, person: UserId) -> bool {
        !self.is_pupil(person) || self.shows(&self.visibility_of(viewer), person)
    }

    /// People talk and play only if each may see the other.
    pub fn meets(&self, viewer: Option<UserId>, person: UserId) -> bool {
        self.sees(viewer, person) && viewer.is_none_or(|viewer| self.sees(Some(person), viewer))
    }
}

fn members(all: &HashMap<UserId, Vec<ClassId>>, class: ClassId) -> impl Iterator<Item = UserId> {
    all.iter().filter(move |(_, classes)| classes.contains(&class)).map(|(&user, _)| user)
}

/// [`Directory::sees`] as a condition on two expressions. A null is nobody, whom everyone sees.
pub(crate) fn sees(viewer: &str, person: &str) -> String {
    format!(
        "(NOT EXISTS (SELECT 1 FROM pupils seen WHERE seen.user_id = {person})
          OR EXISTS (SELECT 1 FROM users seer WHERE seer.id = {viewer} AND seer.is_admin = 1)
          OR EXISTS (SELECT 1 FROM pupils seen JOIN pupils seer ON seer.class_id = seen.class_id
                     WHERE seen.user_id = {person} AND seer.user_id = {viewer})
          OR EXISTS (SELECT 1 FROM pupils seen JOIN teachers seer ON seer.class_id = seen.class_id
                     WHERE seen.user_id = {person} AND seer.user_id = {viewer}))"
    )
}

/// [`Directory::meets`] as a condition.
pub(crate) fn meets(viewer: &str, person: &str) -> String {
    format!("({person} IS NULL OR ({} AND {}))", sees(viewer, person), sees(person, viewer))
}

/// The condition that `viewer` sees everyone who is named by, or owns, a row of `records`.
pub(crate) fn sees_record(viewer: &str) -> String {
    let all = |people: &[&str]| {
        people.iter().map(|person| sees(viewer, person)).collect::<Vec<_>>().join(" AND ")
    };
    format!(
        "({} AND NOT EXISTS (SELECT 1 FROM styles
             WHERE styles.id IN (records.first_style, records.second_style) AND NOT ({})))",
        all(&["records.owner", "records.first_user", "records.second_user"]),
        all(&["styles.owner", "styles.subject"]),
    )
}
