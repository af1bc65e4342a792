//! Classes: who teaches them, who is in them, and what their teachers may do to them.

mod commands;
mod joining;
mod pupils;
mod roster;
mod teachers;
pub mod wire;

use std::sync::Arc;

use qishe_store::{Class, Pupil, Store, User};
use qishe_table::{ClassId, Directions, SystemCommand, UserId};
use tokio::sync::Mutex;

use crate::accounts::wire::{EntryKind, Stale};
use crate::accounts::{Accounts, Act, Caller};
use crate::classes::wire::{ClassCard, ClassCode, ClassRole, ClassView, PupilView};
use crate::cluster::Cluster;
use crate::deletions::Deletions;
use crate::facts::Facts;
use crate::limits::Limits;
use crate::quotas::Quotas;
use crate::services::Services;
use crate::tables::Tables;
use crate::text::checked_or_empty;
use crate::tournaments::Tournaments;
use crate::{ClubCode, Error};

const LONGEST_CLASS_NAME: usize = 40;
pub(crate) const MOST_PUPILS: usize = 200;
/// What is begun for a lesson ends by itself after this, in case its teacher forgets.
pub(crate) const LONGEST_LESSON_MS: i64 = 3 * 60 * 60_000;

pub struct Classes {
    store: Arc<Store>,
    cluster: Arc<Cluster>,
    limits: Arc<Limits>,
    quotas: Arc<Quotas>,
    club_id: String,
    accounts: Arc<Accounts>,
    tables: Arc<Tables>,
    deletions: Arc<Deletions>,
    tournaments: Arc<Tournaments>,
    /// A class has been archived or restored through this node.
    pub(crate) archivals: Facts<ClassId>,
    enrolling: Mutex<()>,
}

/// A class, in the hands of someone who has been found to run it.
pub(crate) struct Charge<'a> {
    pub(crate) class: Class,
    pub(crate) act: Act<'a>,
    accounts: &'a Accounts,
}

impl Charge<'_> {
    /// Has the journal record something that concerns no one pupil.
    pub(crate) async fn note(&self, kind: EntryKind, detail: Option<&str>) {
        self.accounts.note_act(self.act, kind, self.act.by, detail).await;
    }

    /// An archived class can be read and emptied, but nothing more is taught in it.
    pub(crate) fn require_current(&self) -> Result<(), ClubCode> {
        if self.class.is_archived { Err(ClubCode::ClassArchived) } else { Ok(()) }
    }
}

fn checked_name(name: &str) -> Result<String, Error> {
    checked_or_empty(name, LONGEST_CLASS_NAME)
}

fn require_room(pupils: usize) -> Result<(), Error> {
    let full = || ClubCode::ClassFull.because(format!("a class has {MOST_PUPILS} pupils at most"));
    (pupils <= MOST_PUPILS).then_some(()).ok_or_else(full)
}

impl Classes {
    pub(crate) fn new(
        services: &Services,
        accounts: Arc<Accounts>,
        tables: Arc<Tables>,
        deletions: Arc<Deletions>,
        tournaments: Arc<Tournaments>,
    ) -> Arc<Classes> {
        let Services { store, cluster, limits, quotas, club_id, .. } = services.clone();
        let (archivals, enrolling) = Default::default();
        Arc::new(Classes {
            store,
            cluster,
            limits,
            quotas,
            club_id,
            accounts,
            tables,
            deletions,
            tournaments,
            archivals,
            enrolling,
        })
    }

    /// Another teacher's class is refused in the same words as one that never was.
    pub(crate) async fn charge<'a>(
        &'a self,
        caller: &'a Caller,
        id: ClassId,
    ) -> Result<Charge<'a>, Error> {
        let (act, directory) = (caller.act(Some(id))?, self.accounts.directory());
        if !directory.runs(act.by.id, id) {
            let is_pupil = directory.attends(act.by.id, id);
            return Err(
                if is_pupil { ClubCode::TeachersOnly } else { ClubCode::NoSuchClass }.into()
            );
        }
        let class = self.store.class(id).await?.ok_or(ClubCode::NoSuchClass)?;
        Ok(Charge { class, act, accounts: &self.accounts })
    }

    /// Those that `user` runs, attends or has asked to join, the newest first.
    pub async fn classes_of(&self, user: &User) -> Result<Vec<ClassCard>, Error> {
        let mut cards = Vec::new();
        for class in
            [self.store.classes_asked_by(user.id).await?, self.store.classes_of(user.id).await?]
                .concat()
        {
            cards.push(self.card(class, user.id).await?);
        }
        Ok(cards)
    }

    async fn card(&self, class: Class, viewer: UserId) -> Result<ClassCard, Error> {
        let directory = self.accounts.directory();
        let (you, may_leave) = if directory.runs(viewer, class.id) {
            (ClassRole::Teacher, false)
        } else if directory.attends(viewer, class.id) {
            (ClassRole::Pupil, !self.pupil(class.id, viewer).await?.is_managed)
        } else {
            (ClassRole::Applicant, true)
        };
        let is_in = you != ClassRole::Applicant;
        Ok(ClassCard {
            teachers: self.store.teachers_of(class.id).await?.iter().map(Into::into).collect(),
            id: class.id,
            name: class.name,
            at: class.created_at,
            archived: class.is_archived,
            pupils: if is_in { class.pupils } else { 0 },
            live: is_in && class.is_live,
            you,
            may_leave,
        })
    }

    pub async fn look(&self, caller: &Caller, id: ClassId) -> Result<ClassView, Error> {
        let Charge { class, act, .. } = self.charge(caller, id).await?;
        Ok(ClassView {
            pupils: self
                .store
                .pupils(id)
                .await?
                .iter()
                .map(|it| self.pupil_view(it, act.by))
                .collect(),
            applicants: self.store.applicants(id).await?.iter().map(Into::into).collect(),
            code: class.code.clone().map(|(text, until)| ClassCode { text, until }),
            closed: class.closure.into(),
            card: self.card(class, act.by.id).await?,
        })
    }

    pub(crate) fn pupil_view(&self, pupil: &Pupil, viewer: &User) -> PupilView {
        PupilView {
            id: pupil.user.id,
            name: pupil.user.name.clone(),
            online: self.accounts.online.lock().get(pupil.user.id).is_some(),
            new: pupil.is_new,
            managed: pupils::is_managed(pupil, viewer),
        }
    }

    pub(crate) async fn pupil(&self, class: ClassId, user: UserId) -> Result<Pupil, Error> {
        let pupil = self.store.pupils(class).await?.into_iter().find(|it| it.user.id == user);
        Ok(pupil.ok_or(ClubCode::NoSuchPerson)?)
    }

    /// Has every node learn who is in `class` now, and tells those who are and `others`.
    async fn announce(&self, class: ClassId, others: &[UserId]) -> Result<(), Error> {
        self.accounts.classes_changed().await?;
        for what in [Stale::Classes, Stale::Homework, Stale::Inbox] {
            self.accounts.mark_stale_in(class, what);
            self.accounts.mark_stale(others.iter().copied(), what);
        }
        Ok(())
    }

    /// The directory comes first, since their tables ask it who may see them now.
    async fn pupil_changed(&self, user: UserId) -> Result<(), Error> {
        self.accounts.classes_changed().await?;
        self.accounts.account_changed(user).await
    }

    /// Ends the pauses that the teachers of `class` have ordered, at all tables or at those of `player`.
    pub(crate) async fn release_tables(
        &self,
        class: ClassId,
        player: Option<UserId>,
    ) -> Result<(), Error> {
        let tables = self.store.class_tables(class, i64::MAX).await?;
        for table in tables
            .iter()
            .filter(|it| it.is_held && (player.is_none() || it.persons.contains(&player)))
        {
            self.tables.report_at(table.id, SystemCommand::Directed(Directions::default())).await?;
            self.store.note_released(class, table.id).await?;
        }
        Ok(())
    }
}
