//! The log of who came and went.

use std::net::IpAddr;

use qishe_store::{Entry, JournalSearch, Name, User, unique_micros};
use qishe_table::UserId;
use serde_json::Value;

use crate::Error;
use crate::accounts::wire::{EntryKind, JournalEntry, JournalQuery};
use crate::accounts::{Accounts, names};
use crate::error::unreadable;

fn name_of(kind: EntryKind) -> String {
    serde_json::json!(kind).as_str().unwrap_or_default().to_owned()
}

impl Accounts {
    pub(crate) async fn note(&self, kind: EntryKind, user: &User, address: IpAddr) {
        self.write_entry(kind, Some(user.id), names::as_given(&user.name), address).await;
    }

    /// A journal that cannot be written keeps nobody out.
    pub(crate) async fn write_entry(
        &self,
        kind: EntryKind,
        user: Option<UserId>,
        name: Name,
        address: IpAddr,
    ) {
        let entry = Entry {
            id: unique_micros(),
            kind: name_of(kind),
            user,
            name,
            address: address.to_string(),
        };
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
        let read = |entry: Entry| {
            let kind = serde_json::from_value(Value::String(entry.kind));
            Ok(JournalEntry {
                id: entry.id,
                at: entry.id / 1000,
                kind: kind.map_err(|cause| unreadable("an entry of the journal", cause))?,
                user: entry.user,
                name: entry.name.shown,
                address: entry.address,
            })
        };
        self.store.journal(&search).await?.into_iter().map(read).collect()
    }
}
