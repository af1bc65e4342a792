//! What a pupil may not do just now: what a teacher has closed, and what would do their homework for them.

use qishe_rules::GameKind;
use qishe_store::OpenTask;
use qishe_table::UserId;

use crate::accounts::Accounts;
use crate::accounts::wire::Closed;
use crate::{ClubCode, Error};

impl Accounts {
    pub(crate) fn closed_to(&self, user: Option<UserId>) -> Closed {
        user.map(|user| self.directory().closed_to(user).into()).unwrap_or_default()
    }

    pub(crate) fn require_hall_open(&self, user: UserId) -> Result<(), ClubCode> {
        if self.closed_to(Some(user)).hall { Err(ClubCode::ClosedForLesson) } else { Ok(()) }
    }

    /// The homework in `game` with which `user` may have no help yet.
    pub(crate) async fn open_tasks(
        &self,
        user: Option<UserId>,
        game: GameKind,
    ) -> Result<Vec<OpenTask>, Error> {
        let Some(pupil) = user.filter(|&it| self.directory().is_pupil(it)) else {
            return Ok(Vec::new());
        };
        let mut tasks = self.store.open_tasks(pupil).await?;
        tasks.retain(|it| it.game == game);
        Ok(tasks)
    }

    /// Whether the puzzle or lesson `id` is among those.
    pub(crate) async fn is_homework(
        &self,
        user: Option<UserId>,
        game: GameKind,
        id: &str,
    ) -> Result<bool, Error> {
        Ok(self.open_tasks(user, game).await?.iter().any(|it| it.subject == id))
    }

    /// For what would show the answer to a position of the pupil's choosing.
    pub(crate) async fn require_no_answers_due(
        &self,
        user: UserId,
        game: GameKind,
    ) -> Result<(), Error> {
        match self.open_tasks(Some(user), game).await?.iter().any(|it| it.kind.has_answers()) {
            true => Err(ClubCode::HomeworkFirst.into()),
            false => Ok(()),
        }
    }
}
