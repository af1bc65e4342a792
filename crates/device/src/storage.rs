//! One person's documents. Each is JSON with a version, and `tests/device/stored-v1.json` must always
//! be read as it is now.

use std::collections::BTreeMap;

use qishe_wire::{ClubCode, Error, json};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

const VERSION: u32 = 1;

/// Why a call has no answer yet.
pub(crate) enum Stop {
    Needs(Vec<String>),
    Refused(Error),
}

pub(crate) type Result<T> = std::result::Result<T, Stop>;

impl<E: Into<Error>> From<E> for Stop {
    fn from(error: E) -> Stop {
        Stop::Refused(error.into())
    }
}

#[derive(Serialize, Deserialize)]
struct Document<T> {
    version: u32,
    body: T,
}

pub(crate) struct Storage<'a> {
    known: &'a BTreeMap<String, Option<String>>,
    writes: BTreeMap<String, Option<String>>,
}

/// The body of a document in today's form. A change of form adds an arm that migrates the last.
fn current(text: &str) -> std::result::Result<Value, Error> {
    match serde_json::from_str::<Document<Value>>(text).map_err(damaged)? {
        Document { version: VERSION, body } => Ok(body),
        _ => {
            Err(ClubCode::NeedsClub
                .because("a newer version of Qishe stored this; reload the page"))
        }
    }
}

fn damaged(cause: serde_json::Error) -> Error {
    ClubCode::Unavailable.because(format!("what this device stored cannot be read: {cause}"))
}

impl Storage<'_> {
    pub(crate) fn new(known: &BTreeMap<String, Option<String>>) -> Storage<'_> {
        Storage { known, writes: BTreeMap::new() }
    }

    pub(crate) fn into_writes(self) -> BTreeMap<String, Option<String>> {
        self.writes
    }

    /// Asks for many at once.
    pub(crate) fn require(&self, keys: impl IntoIterator<Item = String>) -> Result<()> {
        let is_unknown =
            |key: &String| !self.known.contains_key(key) && !self.writes.contains_key(key);
        let unknown = Vec::from_iter(keys.into_iter().filter(is_unknown));
        if unknown.is_empty() { Ok(()) } else { Err(Stop::Needs(unknown)) }
    }

    fn body(&self, key: &str) -> Result<Option<Value>> {
        self.require([key.to_owned()])?;
        let text = self.writes.get(key).or(self.known.get(key)).and_then(Option::as_deref);
        Ok(text.map(current).transpose()?)
    }

    pub(crate) fn get<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        Ok(self.body(key)?.map(|body| T::deserialize(&body)).transpose().map_err(damaged)?)
    }

    pub(crate) fn put(&mut self, key: &str, body: &impl Serialize) {
        self.writes.insert(key.to_owned(), Some(json(&Document { version: VERSION, body })));
    }

    pub(crate) fn delete(&mut self, key: &str) {
        self.writes.insert(key.to_owned(), None);
    }

    /// Changes a list, which is empty until it is first stored.
    pub(crate) fn change<T: Serialize + DeserializeOwned>(
        &mut self,
        key: &str,
        change: impl FnOnce(&mut Vec<T>),
    ) -> Result<()> {
        let mut list = self.get(key)?.unwrap_or_default();
        change(&mut list);
        self.put(key, &list);
        Ok(())
    }
}
