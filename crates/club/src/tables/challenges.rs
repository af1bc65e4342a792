//! Challenges. Each is a waiting table whose open seat is kept for one person.

use std::sync::Arc;

use qishe_play::{NewTable, SeatRequest, Snapshot, TableState};
use qishe_store::User;
use qishe_table::{Command, Status, TableId, UserId};

use super::Tables;
use super::wire::Challenges;
use crate::{ClubCode, Error, ErrorCode};

/// Anyone can add one, and each has to be loaded.
const MOST_LISTED: usize = 100;

fn seats(table: &TableState, user: UserId) -> bool {
    !table.seats_of(Some(user)).is_empty()
}

impl Tables {
    pub async fn challenges_of(self: &Arc<Self>, user: UserId) -> Result<Challenges, Error> {
        let mut outgoing = self.unfinished(user).await?;
        outgoing.retain(|it| it.table.state.invited.is_some());
        Ok(Challenges { incoming: self.challenges_to(user).await?, outgoing })
    }

    pub(crate) async fn challenges_to(
        self: &Arc<Self>,
        user: UserId,
    ) -> Result<Vec<Snapshot>, Error> {
        let mut challenges = Vec::new();
        for table in self.tables_waiting_for(user).await? {
            challenges.extend(self.peek(table).await.map(|view| Snapshot::new(view, Some(user))));
        }
        Ok(challenges)
    }

    /// The newest challenges to `user`, from people whom they may meet and have not blocked.
    pub(crate) async fn tables_waiting_for(&self, user: UserId) -> Result<Vec<TableId>, Error> {
        let (blocked, directory) = (self.store.blocked_by(user).await?, self.accounts.directory());
        let is_welcome = |&(_, by): &(TableId, UserId)| {
            directory.meets(Some(user), by) && blocked.iter().all(|blocked| blocked.id != by)
        };
        let welcome = self.store.challenges_to(user).await?.into_iter().filter(is_welcome);
        Ok(welcome.map(|(table, _)| table).take(MOST_LISTED).collect())
    }

    /// Opens the table with `user` ready. `request` is as for [`Tables::open_table`].
    pub async fn challenge(
        self: &Arc<Self>,
        user: &User,
        new: &NewTable,
        request: Option<&[u8]>,
    ) -> Result<Snapshot, Error> {
        if !new.seats.iter().any(|seat| matches!(seat, SeatRequest::Invited { .. })) {
            let why = r#"a challenge has the seats "me" and {"user": ID}"#;
            return Err(ClubCode::BadTerms.because(why));
        }
        let opened = self.open_table(user, new, request).await?;
        self.be_ready(opened.table.state.id, user.id).await
    }

    /// Accepting twice is no fault, since the first answer may have been lost.
    pub async fn accept_challenge(
        self: &Arc<Self>,
        table: TableId,
        user: UserId,
    ) -> Result<Snapshot, Error> {
        let has_sat =
            |it: &TableState| it.invited.is_none() && it.result.is_none() && seats(it, user);
        self.require_challenge(table, |it| it.invited == Some(user) || has_sat(it)).await?;
        let sat =
            self.execute(self.note_arrival(table), user, Command::Sit { seat: None }, 0).await;
        if sat.is_err() && !has_sat(&self.peek(table).await?.state) {
            sat?;
        }
        self.be_ready(table, user).await
    }

    pub async fn decline_challenge(
        self: &Arc<Self>,
        table: TableId,
        user: UserId,
    ) -> Result<Snapshot, Error> {
        self.require_challenge(table, |it| it.invited == Some(user)).await?;
        self.command(&self.note_arrival(table), user, Command::Abort).await
    }

    pub async fn cancel_challenge(
        self: &Arc<Self>,
        table: TableId,
        user: UserId,
    ) -> Result<Snapshot, Error> {
        self.require_challenge(table, |it| it.invited.is_some() && seats(it, user)).await?;
        self.command(&self.note_arrival(table), user, Command::Abort).await
    }

    /// Someone else's table is refused in the same words as one that never was.
    async fn require_challenge(
        self: &Arc<Self>,
        table: TableId,
        is_theirs: impl Fn(&TableState) -> bool,
    ) -> Result<(), Error> {
        match self.peek(table).await {
            Ok(view) if is_theirs(&view.state) => Ok(()),
            Err(error) if error.code != ErrorCode::Club(ClubCode::NoSuchTable) => Err(error),
            _ => Err(ClubCode::NoSuchChallenge.into()),
        }
    }

    /// Only for a game that has not begun: later, the same command would end a pause.
    async fn be_ready(self: &Arc<Self>, table: TableId, user: UserId) -> Result<Snapshot, Error> {
        match self.look(table, Some(user)).await? {
            it if it.table.state.status != Status::Waiting => Ok(it),
            _ => self.command(&self.note_arrival(table), user, Command::Ready).await,
        }
    }
}
