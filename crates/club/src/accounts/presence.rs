//! People's arrivals and departures: noting them in the journal, and telling the other nodes.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use qishe_store::{NodeId, User};
use qishe_table::UserId;
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, sleep};

use super::names;
use super::online::{Online, Presence, RemotePresence};
use crate::accounts::Accounts;
use crate::accounts::wire::EntryKind;
use crate::cluster::To;
use crate::shares::Claimant;

const ROUND: Duration = Duration::from_millis(400);
const IN_A_MESSAGE: usize = 200;

#[derive(Serialize, Deserialize)]
pub(super) enum Message {
    Here(Vec<RemotePresence>),
    Left(Vec<UserId>),
    /// All of the sender's people come between this and [`Message::ListEnded`].
    ListBegun,
    ListEnded,
}

impl Accounts {
    /// `user`, at the address of their last request.
    pub(crate) fn claimant(&self, user: UserId) -> Claimant {
        match self.online.lock().get(user) {
            Some(it) => Claimant::known(user, Some(it.address), it.person.member, it.person.admin),
            None => Claimant::known(user, None, false, false),
        }
    }

    /// Notes that `user` is here, which is an arrival if they were not.
    pub(crate) async fn note_online(&self, user: &User, address: IpAddr) {
        let is_new = {
            let mut online = self.online.lock();
            let is_new = online.saw(user, address);
            // At once, or their next request might be an arrival at another node.
            if is_new {
                self.share_changes(&mut online);
            }
            is_new
        };
        if is_new {
            self.note(EntryKind::Arrival, user, address).await;
        }
    }

    pub(crate) async fn watch_presence(self: Arc<Self>) {
        loop {
            sleep(ROUND).await;
            let mut online = self.online.lock();
            tokio::spawn(self.clone().note_departures(online.remove_lapsed(Instant::now())));
            self.share_changes(&mut online);
        }
    }

    /// For when the last node stops.
    pub(crate) async fn note_everyone_gone(self: &Arc<Self>) {
        let everyone = self.online.lock().clear();
        self.clone().note_departures(everyone).await;
    }

    async fn note_departures(self: Arc<Self>, gone: Vec<Presence>) {
        let entries = gone.into_iter().map(|Presence { person, address, .. }| {
            let name = names::as_given(&person.name);
            self.write_entry(EntryKind::Departure, Some(person.id), name, address)
        });
        join_all(entries).await;
    }

    fn tell_others(&self, message: Message) {
        self.channel.send(To::All, &super::Message::Presence(message));
    }

    /// Takes the list while it is locked, so that messages leave in the order of its changes.
    fn share_changes(&self, online: &mut Online) {
        let (here, left) = online.take_unshared();
        here.chunks(IN_A_MESSAGE).for_each(|some| self.tell_others(Message::Here(some.to_vec())));
        left.chunks(IN_A_MESSAGE).for_each(|some| self.tell_others(Message::Left(some.to_vec())));
    }

    pub(super) fn share_everyone(&self) {
        let mut online = self.online.lock();
        self.tell_others(Message::ListBegun);
        online.share_afresh();
        self.share_changes(&mut online);
        self.tell_others(Message::ListEnded);
    }

    pub(super) fn hear_presence(&self, node: NodeId, message: Message) {
        let mut online = self.online.lock();
        match message {
            Message::Here(here) => here.into_iter().for_each(|it| online.add_remote(node, it)),
            Message::Left(left) => drop(online.remove_remote(node, left)),
            Message::ListBegun => online.doubt(node),
            Message::ListEnded => drop(online.remove_unconfirmed(node)),
        }
    }

    pub(super) fn forget_node(self: &Arc<Self>, node: NodeId) {
        let mut online = self.online.lock();
        online.doubt(node);
        let gone = online.remove_unconfirmed(node);
        if self.cluster.is_first() {
            tokio::spawn(self.clone().note_departures(gone));
        }
    }
}
