//! One request from the pages, and what comes of it.

use std::collections::BTreeMap;
use std::time::Duration;

use qishe_engine::Knowledge;
use qishe_engine::xiangqi::tablebase::Tablebase;
use qishe_table::UserId;
use qishe_wire::{ClubCode, Error, derived};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use time::{Date, OffsetDateTime};

use crate::routes;
use crate::storage::{Stop, Storage};

const DAY_MS: i64 = 24 * 60 * 60_000;

/// Every id that a device makes begins so, which tells it from a club's.
const ID_ZEROS: usize = 7;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Call {
    /// `GET` or `POST`.
    pub method: String,
    /// With its query.
    pub address: String,
    #[serde(default)]
    pub body: Value,
    /// Whose documents these are.
    pub user: UserId,
    pub name: String,
    /// Milliseconds since 1970.
    pub now: i64,
    /// Ahead of UTC.
    pub zone_minutes: i64,
    pub seed: u64,
    /// False in a site that no club serves, where nothing is ever delivered.
    pub has_club: bool,
    /// Xiangqi is played without its tablebase until that has been fetched.
    pub has_tablebase: bool,
    /// Whether the club has just allowed this very analysis.
    #[serde(default)]
    pub is_permitted: bool,
    /// The documents that earlier tries at this call needed. Null is one that does not exist.
    #[serde(default)]
    pub stored: BTreeMap<String, Option<String>>,
}

#[derive(Debug, Serialize)]
#[serde(tag = "reply", rename_all = "snake_case")]
pub enum Reply {
    /// The call is to be made again, with these in its `stored`.
    Needs {
        keys: Vec<String>,
    },
    /// `writes` are to be stored together, and null deletes. If any document in the call's `stored`
    /// has changed meanwhile, they must not be, and the call is to be made afresh.
    Answer {
        body: Value,
        writes: BTreeMap<String, Option<String>>,
    },
    Refused {
        error: Error,
    },
}

/// Whatever runs the device.
pub trait Host {
    /// A line of a streamed answer.
    fn tell(&self, line: &str);
    fn stopwatch(&self) -> Duration;
}

pub(crate) struct Device<'a> {
    pub(crate) call: &'a Call,
    pub(crate) host: &'a dyn Host,
    pub(crate) storage: Storage<'a>,
}

pub fn answer(call: &Call, host: &dyn Host) -> Reply {
    let mut device = Device { call, host, storage: Storage::new(&call.stored) };
    match routes::follow(&mut device) {
        Ok(body) => Reply::Answer { body, writes: device.storage.into_writes() },
        Err(Stop::Needs(keys)) => Reply::Needs { keys },
        Err(Stop::Refused(error)) => Reply::Refused { error },
    }
}

/// Reads a call, and tells its reply as the last line.
pub fn answer_json(call: &[u8], host: &dyn Host) {
    let reply = match serde_json::from_slice(call) {
        Ok(call) => answer(&call, host),
        Err(why) => Reply::Refused { error: ClubCode::BadRequest.because(why) },
    };
    host.tell(&qishe_wire::json(&reply));
}

/// The bytes of the id that follows from `seed`.
pub(crate) fn own_id<const N: usize>(seed: &impl Serialize) -> [u8; N] {
    let mut bytes = derived(seed);
    bytes[..ID_ZEROS].fill(0);
    bytes
}

impl Call {
    pub(crate) fn body<T: DeserializeOwned>(&self) -> Result<T, Error> {
        T::deserialize(&self.body).map_err(|why| ClubCode::BadRequest.because(why))
    }

    pub(crate) fn query<T: DeserializeOwned>(&self) -> Result<T, Error> {
        let query = self.address.split_once('?').map_or("", |it| it.1);
        serde_urlencoded::from_str(query).map_err(|why| ClubCode::BadRequest.because(why))
    }

    /// Since 1970, by the device's own calendar.
    pub(crate) fn day_number(&self) -> u64 {
        ((self.now + self.zone_minutes * 60_000) / DAY_MS).unsigned_abs()
    }

    pub(crate) fn today(&self) -> String {
        let midnight =
            OffsetDateTime::from_unix_timestamp(self.day_number() as i64 * DAY_MS / 1000);
        midnight.map_or(Date::MAX, OffsetDateTime::date).to_string()
    }

    pub(crate) fn knowledge(&self) -> Knowledge {
        match self.has_tablebase {
            true => Knowledge::default(),
            false => Knowledge::default().with_tablebase(Tablebase::default()),
        }
    }
}
