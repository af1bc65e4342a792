//! What a pupil may not do just now: what a teacher has closed, and what would do their homework for them.

use std::collections::HashSet;

use qishe_rules::{AnyLine, Canonical, Game, GameKind, Line, each_game};
use qishe_store::{OpenTask, now_ms};
use qishe_table::UserId;

use crate::accounts::Accounts;
use crate::accounts::wire::Closed;
use crate::{ClubCode, Error};

/// Homework that somebody never finishes is closed to guests for so long after it was set or due.
const CLOSED_TO_GUESTS_MS: i64 = 14 * 24 * 60 * 60_000;

/// Whether `line` reaches one of `positions`, turned or mirrored in any way.
pub(crate) fn passes_through<'a>(
    line: &AnyLine,
    positions: impl IntoIterator<Item = &'a String>,
) -> bool {
    fn reaches<'a, G: Game>(line: &Line<G>, positions: impl Iterator<Item = &'a String>) -> bool {
        let key = |position: &G| Canonical::of(position).key();
        let wanted = positions.filter_map(|it| G::read(it, line.rule()).ok());
        let wanted: HashSet<_> = wanted.map(|it| key(&it)).collect();
        let mut reached = line.history().map(|it| it.0).chain([line.position().clone()]);
        !wanted.is_empty() && reached.any(|it| wanted.contains(&key(&it)))
    }
    each_game!(line, line => reaches(line, positions.into_iter()))
}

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

    /// A pupil who logs out is a guest, so no guest gets the puzzles that pupils have yet to solve.
    pub(crate) async fn closed_to_guest(
        &self,
        user: Option<UserId>,
        game: GameKind,
    ) -> Result<Vec<OpenTask>, Error> {
        if !self.directory().has_pupils() {
            return Ok(Vec::new());
        }
        if let Some(user) = user
            && self.person(user).await?.is_member()
        {
            return Ok(Vec::new());
        }
        Ok(self.store.open_puzzles(game, now_ms() - CLOSED_TO_GUESTS_MS).await?)
    }

    pub(crate) async fn require_open_to_guest(
        &self,
        user: Option<UserId>,
        line: &AnyLine,
    ) -> Result<(), Error> {
        let closed = self.closed_to_guest(user, line.game()).await?;
        match passes_through(line, closed.iter().flat_map(|it| &it.position)) {
            true => Err(ClubCode::SetAsHomework.into()),
            false => Ok(()),
        }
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
