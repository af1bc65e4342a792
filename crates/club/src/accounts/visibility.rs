//! Who may see, play and write to whom. Every list, search and socket asks here, of this node's
//! copy of the [`Directory`].

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use qishe_play::SeatView;
use qishe_store::{Directory, HIDDEN_PUPIL, User, Visibility};
use qishe_table::UserId;

use super::Reload;
use crate::accounts::Accounts;
use crate::accounts::wire::Stale;
use crate::{ClubCode, Error};

/// What one group of people may see, with the directory that says so.
pub(crate) struct Viewpoint {
    pub(crate) visibility: Visibility,
    pub(crate) directory: Arc<Directory>,
}

impl Viewpoint {
    pub(crate) fn shows(&self, person: UserId) -> bool {
        self.directory.shows(&self.visibility, person)
    }

    pub(crate) fn shows_all(&self, people: &[UserId]) -> bool {
        people.iter().all(|&person| self.shows(person))
    }

    pub(crate) fn hidden(&self) -> impl Iterator<Item = UserId> {
        self.directory.hidden_from(&self.visibility)
    }
}

fn require_two(user: UserId, other: UserId) -> Result<(), Error> {
    match user == other {
        true => Err(ClubCode::BadRequest.because("you cannot do that to yourself")),
        false => Ok(()),
    }
}

impl Accounts {
    pub(crate) fn directory(&self) -> Arc<Directory> {
        self.directory.read().clone()
    }

    pub(crate) fn viewpoint(&self, viewer: Option<UserId>) -> Viewpoint {
        let directory = self.directory();
        Viewpoint { visibility: directory.visibility_of(viewer), directory }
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

    /// The person whom `user` wants to write to or play, unless either blocks the other or is a
    /// pupil whom the other may not see.
    pub(crate) async fn approach(&self, user: UserId, other: UserId) -> Result<User, Error> {
        require_two(user, other)?;
        let (met, directory) = (self.store.user_met_by(user, other).await?, self.directory());
        match met.filter(|(person, _)| !person.is_deleted && directory.sees(Some(user), other)) {
            None => Err(ClubCode::NoSuchPerson.into()),
            Some(_) if !directory.meets(Some(user), other) => Err(ClubCode::OutsideClass.into()),
            Some((_, true)) => Err(ClubCode::Blocked.into()),
            Some((person, false)) => Ok(person),
        }
    }

    pub(crate) async fn someone_else(&self, user: UserId, other: UserId) -> Result<User, Error> {
        require_two(user, other)?;
        self.person_seen_by(Some(user), other).await
    }

    /// Players who no longer share a class are nameless at their table. This is for whoever sees both.
    pub(crate) async fn name_players(&self, seats: &mut [SeatView]) -> Result<(), Error> {
        for seat in seats {
            if let (Some(user), Some(HIDDEN_PUPIL)) = (seat.user, seat.player.as_deref()) {
                seat.player = self.store.user(user).await?.map(|it| it.name);
            }
        }
        Ok(())
    }

    /// Reads the directory afresh if it is wrong about `user`, whom another process has changed.
    pub(super) async fn check_directory(&self, user: &User) -> Result<(), Error> {
        let known = self.directory();
        if (known.is_pupil(user.id), known.is_admin(user.id)) == (user.is_pupil, user.is_admin) {
            return Ok(());
        }
        self.reload_directory().await
    }

    /// Has every node read the directory afresh.
    pub(crate) async fn classes_changed(&self) -> Result<(), Error> {
        tokio::join!(self.reload_directory(), self.reloads.ask_all(Reload::Directory)).0
    }

    /// Each node's own part of that.
    pub(crate) async fn reload_directory(&self) -> Result<(), Error> {
        let _reading = self.reading_directory.lock().await;
        let now = Arc::new(self.store.directory().await?);
        let before = std::mem::replace(&mut *self.directory.write(), now.clone());
        self.revision.fetch_add(1, Relaxed);
        let has_changed = |&user: &UserId| {
            before.visibility_of(Some(user)) != now.visibility_of(Some(user))
                || before.classes_of(user) != now.classes_of(user)
                || before.closed_to(user) != now.closed_to(user)
        };
        let changed: Vec<_> =
            self.online.lock().people().map(|it| it.person.id).filter(has_changed).collect();
        if !changed.is_empty() {
            self.visibility_changes.publish(());
        }
        changed.into_iter().for_each(|user| self.bus.publish(user, &Stale::Me));
        Ok(())
    }
}
