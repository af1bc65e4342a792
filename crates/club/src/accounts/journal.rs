//! The log of who came and went, and of what admins and teachers did.

use std::net::IpAddr;

use qishe_store::{Entry, FoundEntry, JournalSearch, Name, User, unique_micros};
use qishe_table::{ClassId, UserId};
use serde_json::Value;

use crate::Error;
use crate::accounts::wire::{EntryKind, JournalEntry, JournalQuery};
use crate::accounts::{Accounts, Caller, names};
use qishe_wire::unreadable;

fn name_of(kind: EntryKind) -> String {
    serde_json::json!(kind).as_str().unwrap_or_default().to_owned()
}

fn entry(kind: EntryKind, user: Option<UserId>, name: Name, address: IpAddr) -> Entry {
    let (kind, address) = (name_of(kind), address.to_string());
    Entry { id: unique_micros(), kind, user, name, address, actor: None, class: None, detail: None }
}

/// Someone who does a thing that the journal records, and the class that they do it in.
#[derive(Clone, Copy)]
pub(crate) struct Act<'a> {
    pub(crate) by: &'a User,
    address: IpAddr,
    class: Option<ClassId>,
}

impl Caller {
    pub(crate) fn act(&self, class: Option<ClassId>) -> Result<Act<'_>, Error> {
        Ok(Act { by: self.known()?, address: self.address, class })
    }
}

impl Accounts {
    pub(crate) async fn note(&self, kind: EntryKind, user: &User, address: IpAddr) {
        self.write_entry(kind, Some(user.id), names::as_given(&user.name), address).await;
    }

    /// For what is done to no one person, `subject` is the actor.
    pub(crate) async fn note_act(
        &self,
        act: Act<'_>,
        kind: EntryKind,
        subject: &User,
        detail: Option<&str>,
    ) {
        let plain = entry(kind, Some(subject.id), names::as_given(&subject.name), act.address);
        let actor = Some(act.by.id).filter(|&actor| actor != subject.id);
        self.add_entry(Entry {
            actor,
            class: act.class,
            detail: detail.map(str::to_owned),
            ..plain
        })
        .await;
    }

    pub(crate) async fn write_entry(
        &self,
        kind: EntryKind,
        user: Option<UserId>,
        name: Name,
        address: IpAddr,
    ) {
        self.add_entry(entry(kind, user, name, address)).await;
    }

    /// A journal that cannot be written keeps nobody out.
    async fn add_entry(&self, entry: Entry) {
        if let Err(error) = self.store.add_entry(entry).await {
            tracing::warn!(%error, "the journal lacks an entry");
        }
    }

    /// A page of entries, newest first.
    pub async fn journal(&self, query: &JournalQuery) -> Result<Vec<JournalEntry>, Error> {
        let search = JournalSearch {
            part: names::search_key(query.search.as_deref().unwrap_or_default()),
            kind: query.kind.map(name_of),
            before: query.before,
        };
        let read = |FoundEntry { entry, actor_name, class_name }| {
            let kind = serde_json::from_value(Value::String(entry.kind));
            Ok(JournalEntry {
                id: entry.id,
                at: entry.id / 1000,
                kind: kind.map_err(|cause| unreadable("an entry of the journal", cause))?,
                user: entry.user,
                name: entry.name.shown,
                address: entry.address,
                by: actor_name,
                class: class_name,
                detail: entry.detail,
            })
        };
        self.store.journal(&search).await?.into_iter().map(read).collect()
    }
}
