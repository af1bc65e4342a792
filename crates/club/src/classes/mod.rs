//! Classes of pupils, as the admin makes and changes them.

mod roster;
pub mod wire;

use std::sync::Arc;

use qishe_store::Store;
use qishe_table::{ClassId, UserId};
use tokio::sync::Mutex;

use crate::accounts::wire::EntryKind;
use crate::accounts::{Accounts, Caller};
use crate::classes::wire::{ClassView, PupilView};
use crate::cluster::Cluster;
use crate::services::Services;
use crate::text::checked_or_empty;
use crate::{ClubCode, Error};

const LONGEST_CLASS_NAME: usize = 40;

pub struct Classes {
    store: Arc<Store>,
    cluster: Arc<Cluster>,
    club_id: String,
    accounts: Arc<Accounts>,
    enrolling: Mutex<()>,
}

fn checked_name(name: &str) -> Result<String, Error> {
    checked_or_empty(name, LONGEST_CLASS_NAME)
}

impl Classes {
    pub(crate) fn new(services: &Services, accounts: Arc<Accounts>) -> Arc<Classes> {
        let Services { store, cluster, club_id, .. } = services.clone();
        Arc::new(Classes { store, cluster, club_id, accounts, enrolling: Mutex::default() })
    }

    /// The newest first.
    pub async fn list_classes(&self) -> Result<Vec<ClassView>, Error> {
        let mut classes = Vec::new();
        for class in self.store.classes().await? {
            let pupils = class.pupils.iter();
            let pupils = pupils
                .map(|it| PupilView { person: self.accounts.details(&it.user), new: it.is_new });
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
        let user = self.accounts.someone_else(admin.known()?.id, id).await?;
        if let Some(class) = class {
            self.require_class(class).await?;
        }
        self.store.set_class(id, class).await?;
        self.accounts.classes_changed().await?;
        let kind = if class.is_some() { EntryKind::JoinedClass } else { EntryKind::LeftClass };
        self.accounts.note(kind, &user, admin.address).await;
        self.accounts.account_changed(id).await
    }
}
