//! What is done at all of one person's tables at once.

use std::collections::HashSet;
use std::sync::Arc;

use qishe_play::Snapshot;
use qishe_store::User;
use qishe_table::{Command, Status, SystemCommand, Terms, UserId};

use super::Request;
use crate::Error;
use crate::cluster::To;
use crate::tables::Tables;
use crate::tables::wire::TableCard;

fn seats(card: &TableCard, user: UserId) -> bool {
    card.seats.iter().any(|seat| seat.user == Some(user))
}

/// Someone has one more unfinished table.
#[derive(Clone, Copy)]
pub(crate) struct NewSeat;

impl Tables {
    /// Tells the streams of `user`, on every node.
    pub(super) fn announce_seat(&self, user: UserId) {
        self.new_seats.publish(user, &NewSeat);
        self.seats_elsewhere.send(To::All, &user);
    }

    /// [`Tables::unfinished`], for their own asking. That is how a bot with no stream looks at them.
    pub async fn games_of(self: &Arc<Self>, user: &User) -> Result<Vec<Snapshot>, Error> {
        let mut games = self.unfinished(user.id).await?;
        for game in games.iter_mut().filter(|_| user.is_bot) {
            *game = self.look(game.table.state.id, Some(user.id)).await?;
        }
        Ok(games)
    }

    /// The games that `user` has still to finish, newest first.
    pub(super) async fn unfinished(self: &Arc<Self>, user: UserId) -> Result<Vec<Snapshot>, Error> {
        let mut snapshots = Vec::new();
        for table in self.store.unfinished_tables(user).await? {
            let view = self.peek(table.id).await;
            snapshots.extend(view.ok().filter(|view| view.state.result.is_none()));
        }
        Ok(snapshots.into_iter().map(|view| Snapshot::new(view, Some(user))).collect())
    }

    /// How many games `user` is in the middle of.
    pub async fn games_under_way(self: &Arc<Self>, user: UserId) -> Result<usize, Error> {
        let is_under_way = |it: &&Snapshot| it.table.state.to_act.is_some() && !it.you.is_empty();
        Ok(self.unfinished(user).await?.iter().filter(is_under_way).count())
    }

    /// The tables at which an opponent is waiting for `user`. Someone who waits keeps it loaded.
    pub(crate) async fn calls_to(self: &Arc<Self>, user: UserId) -> Result<Vec<Snapshot>, Error> {
        let mut calls = Vec::new();
        for table in self.store.unfinished_tables(user).await? {
            let may_call = |(_, terms): &(_, Terms)| {
                !table.has_computer || terms.tournament.is_some() || terms.class.is_some()
            };
            if self.index.lock().card(table.id).is_some_and(may_call) {
                let view = self.peek(table.id).await.ok();
                calls.extend(view.filter(|view| view.state.called().contains(&Some(user))));
            }
        }
        Ok(calls.into_iter().map(|view| Snapshot::new(view, Some(user))).collect())
    }

    /// Has the loaded tables at which `user` sits read their name again.
    pub(crate) fn refresh_tables_of(self: &Arc<Self>, user: UserId) {
        for card in self.index.lock().cards().filter(|card| seats(card, user)) {
            let _ = self.post(card.id, Request::Refresh);
        }
    }

    /// At each of the person's unfinished tables, sends the first of `commands` that it takes.
    pub(crate) async fn leave_tables(
        self: &Arc<Self>,
        user: UserId,
        commands: &[Command],
    ) -> Result<(), Error> {
        for table in self.store.unfinished_tables(user).await? {
            for command in commands {
                if self.execute(self.note_arrival(table.id), user, command.clone(), 0).await.is_ok()
                {
                    break;
                }
            }
        }
        for (table, _) in self.store.challenges_to(user).await? {
            let _ = self.execute(self.note_arrival(table), user, Command::Abort, 0).await;
        }
        Ok(())
    }

    /// The admin keeps `user` from playing. Their games wait for them or, if it is `for_good`, are
    /// void, and they leave those that have not begun.
    pub(crate) async fn keep_from_tables(
        self: &Arc<Self>,
        user: UserId,
        for_good: bool,
    ) -> Result<(), Error> {
        self.leave_tables(user, &[Command::Stand]).await?;
        let what = if for_good { SystemCommand::Closed } else { SystemCommand::KeptOut };
        for table in self.store.unfinished_tables(user).await? {
            // One table's failure must not leave the clocks running at the others.
            let _ = self.report_at(table.id, what).await;
        }
        Ok(())
    }

    /// A table that is not loaded has no clock running, and nobody waiting at it.
    pub(crate) async fn keep_guests_from_tables(self: &Arc<Self>) -> Result<(), Error> {
        let players: HashSet<UserId> = {
            let index = self.index.lock();
            let unfinished = index.cards().filter(|card| card.status != Status::Over);
            unfinished.flat_map(|card| &card.seats).filter_map(|seat| seat.user).collect()
        };
        for id in players {
            let user = self.store.user(id).await?;
            if user.is_some_and(|user| !user.is_member() && !user.is_admin) {
                self.keep_from_tables(id, false).await?;
            }
        }
        Ok(())
    }

    /// Ends whatever would bring two people to a new game, once `user` has blocked `other`.
    pub(crate) async fn part(self: &Arc<Self>, user: UserId, other: UserId) -> Result<(), Error> {
        let mut tables: HashSet<_> = {
            let index = self.index.lock();
            index.cards().filter(|it| seats(it, user) && seats(it, other)).map(|it| it.id).collect()
        };
        let own = self.store.unfinished_tables(user).await?;
        tables.extend(own.iter().filter(|table| !table.has_computer).map(|table| table.id));
        let challenges = self.store.challenges_to(user).await?;
        tables.extend(challenges.iter().filter(|&&(_, by)| by == other).map(|&(table, _)| table));
        for table in tables {
            let _ = self.report_at(table, SystemCommand::Blocked(user, other)).await;
        }
        Ok(())
    }
}
