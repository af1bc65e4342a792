//! Homework: setting it, doing it, and seeing how it went.
//!
//! What keeps its answers from a pupil elsewhere in the club is in `accounts/restrictions.rs`.

mod doing;
mod grid;
mod report;
mod setting;
mod spreadsheet;
mod stored;
mod view;
pub mod wire;

use std::sync::Arc;

use qishe_store::Store;
use qishe_table::{ClassId, HomeworkId, UserId};

use self::wire::{Assignment, ClassHomework};
use crate::accounts::{Accounts, Caller};
use crate::classes::{Charge, Classes};
use crate::lessons::Lessons;
use crate::library::Library;
use crate::profiles::Profiles;
use crate::puzzles::Puzzles;
use crate::quotas::Quotas;
use crate::services::Services;
use crate::study::Study;
use crate::{ClubCode, Error};

/// The rooms that tasks are taken from.
pub(crate) struct Material {
    pub(crate) puzzles: Arc<Puzzles>,
    pub(crate) lessons: Arc<Lessons>,
    pub(crate) library: Arc<Library>,
}

pub struct Homework {
    store: Arc<Store>,
    quotas: Arc<Quotas>,
    accounts: Arc<Accounts>,
    classes: Arc<Classes>,
    material: Material,
    profiles: Arc<Profiles>,
    study: Arc<Study>,
}

impl Homework {
    pub(crate) fn new(
        services: &Services,
        accounts: Arc<Accounts>,
        classes: Arc<Classes>,
        material: Material,
        profiles: Arc<Profiles>,
        study: Arc<Study>,
    ) -> Arc<Homework> {
        let Services { store, quotas, .. } = services.clone();
        Arc::new(Homework { store, quotas, accounts, classes, material, profiles, study })
    }

    /// The newest first.
    pub async fn assignments(&self, pupil: UserId) -> Result<Vec<Assignment>, Error> {
        Ok(self.store.assignments(pupil, None).await?.into_iter().map(Into::into).collect())
    }

    /// The newest first.
    pub async fn of_class(
        &self,
        caller: &Caller,
        class: ClassId,
    ) -> Result<Vec<ClassHomework>, Error> {
        self.classes.charge(caller, class).await?;
        let progress = self.store.homework_progress(class).await?;
        let with_progress = |it: qishe_store::Homework| {
            let (finished, pupils) = progress.get(&it.id).copied().unwrap_or_default();
            ClassHomework { card: it.into(), pupils, finished }
        };
        Ok(self.store.homework_of_class(class).await?.into_iter().map(with_progress).collect())
    }

    /// For those who run its class. Outside the class it is refused as homework that never was.
    async fn charge<'a>(
        &'a self,
        caller: &'a Caller,
        id: HomeworkId,
    ) -> Result<(qishe_store::Homework, Charge<'a>), Error> {
        let (user, directory) = (caller.known()?.id, self.accounts.directory());
        let homework = self.store.homework(id).await?;
        let homework = homework
            .filter(|it| directory.runs(user, it.class) || directory.attends(user, it.class));
        let homework = homework.ok_or(ClubCode::NoSuchHomework)?;
        let charge = self.classes.charge(caller, homework.class).await?;
        Ok((homework, charge))
    }
}
