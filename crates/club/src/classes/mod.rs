//! Classes, and this node's copy of the [`Directory`], which says who may see whom.

mod roster;

use std::sync::Arc;

use parking_lot::RwLock;
use qishe_store::{Directory, User};
use qishe_table::{ClassId, UserId};
use tokio::sync::Mutex;

use crate::bus::{Message, Topic};
use crate::chat::checked_text;
use crate::cluster::Question;
use crate::wire::{ClassView, EntryKind, PupilView};
use crate::{Caller, Club, ClubCode, Error};

const LONGEST_CLASS_NAME: usize = 40;

pub(crate) struct Classes {
    directory: RwLock<Arc<Directory>>,
    /// Held while it is read afresh, so that an earlier reading never replaces a later one.
    reading: Mutex<()>,
    enrolling: Mutex<()>,
}

impl Classes {
    pub(crate) fn new(directory: Directory) -> Classes {
        Classes {
            directory: RwLock::new(directory.into()),
            reading: Mutex::default(),
            enrolling: Mutex::default(),
        }
    }
}

fn checked_name(name: &str) -> Result<String, Error> {
    if name.trim().is_empty() { Ok(String::new()) } else { checked_text(name, LONGEST_CLASS_NAME) }
}

impl Club {
    pub(crate) fn directory(&self) -> Arc<Directory> {
        self.classes.directory.read().clone()
    }

    /// Someone who is hidden from `viewer` is refused in the same words as one who never was.
    pub(crate) async fn person_seen_by(
        &self,
        viewer: Option<UserId>,
        id: UserId,
    ) -> Result<User, Error> {
        let person = self.person(id).await?;
        if self.directory().sees(viewer, id) {
            Ok(person)
        } else {
            Err(ClubCode::NoSuchPerson.into())
        }
    }

    /// Reads the directory afresh if it is wrong about `user`, whom another process has changed.
    pub(crate) async fn check_directory(&self, user: &User) -> Result<(), Error> {
        let known = self.directory();
        if (known.is_pupil(user.id), known.is_admin(user.id)) == (user.is_pupil, user.is_admin) {
            return Ok(());
        }
        self.follow_classes().await
    }

    /// From now on a roster gives them no new password.
    pub(crate) async fn note_pupils_login(&self, user: &User) -> Result<(), Error> {
        if user.is_pupil {
            self.store.note_pupils_login(user.id).await?;
        }
        self.check_directory(user).await
    }

    /// Has every node read the directory afresh.
    async fn classes_changed(&self) -> Result<(), Error> {
        tokio::join!(self.follow_classes(), self.canvass(Question::Classes)).0
    }

    /// Each node's own part of that.
    pub(crate) async fn follow_classes(&self) -> Result<(), Error> {
        let _reading = self.classes.reading.lock().await;
        let now = Arc::new(self.store.directory().await?);
        let before = std::mem::replace(&mut *self.classes.directory.write(), now.clone());
        let has_changed = |user| {
            before.classes_of(user) != now.classes_of(user)
                || before.is_admin(user) != now.is_admin(user)
        };
        if self.hall.online.lock().attendees().any(|it| has_changed(it.person.id)) {
            self.bus.publish_here(Topic::Club, &Message::ClassesChanged);
        }
        Ok(())
    }

    /// The newest first.
    pub async fn list_classes(&self) -> Result<Vec<ClassView>, Error> {
        let mut classes = Vec::new();
        for class in self.store.classes().await? {
            let pupils = class.pupils.iter();
            let pupils =
                pupils.map(|it| PupilView { person: self.dossier(&it.user), new: it.is_new });
            let (id, name, at) = (class.id, class.name, class.created_at);
            classes.push(ClassView { id, name, at, pupils: pupils.collect() });
        }
        Ok(classes)
    }

    async fn require_class(&self, class: ClassId) -> Result<(), Error> {
        let exists = self.store.has_class(class).await?;
        if exists { Ok(()) } else { Err(ClubCode::NoSuchClass.into()) }
    }

    pub async fn rename_class(&self, class: ClassId, name: &str) -> Result<(), Error> {
        self.require_class(class).await?;
        Ok(self.store.rename_class(class, &checked_name(name)?).await?)
    }

    /// Makes someone a pupil of `class`, or with none an ordinary member again.
    pub async fn set_class(
        &self,
        admin: &Caller,
        id: UserId,
        class: Option<ClassId>,
    ) -> Result<(), Error> {
        let user = self.someone_else(admin.known()?.id, id).await?;
        if let Some(class) = class {
            self.require_class(class).await?;
        }
        self.store.set_class(id, class).await?;
        self.classes_changed().await?;
        let kind = if class.is_some() { EntryKind::JoinedClass } else { EntryKind::LeftClass };
        self.note(kind, &user, admin.address).await;
        self.account_changed(id).await
    }
}
