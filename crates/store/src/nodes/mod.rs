//! The processes that share one PostgreSQL database: their leases, and what each of them holds.
//!
//! Whether a lease has lapsed is judged by the database's clock alone, so the nodes' own may differ.

mod holds;
mod lease;
mod locks;
mod membership;
mod outage;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sqlx::query_scalar;

pub use holds::{Claim, Grant, Hold, Orphan};
pub use lease::Lease;
pub use locks::NodeLock;
pub(crate) use membership::remove_all_nodes;
pub(crate) use outage::{closing_stale, unless_away};

use crate::{Error, Store};

/// Names one run of the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct NodeId(pub u64);

impl fmt::Display for NodeId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for NodeId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<NodeId, Self::Err> {
        u64::from_str_radix(text, 16).map(NodeId)
    }
}

/// A process that is to serve the club.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub id: NodeId,
    /// The version of what it says to other nodes. With `None` it must be the only one.
    pub protocol: Option<i64>,
}

impl Store {
    /// `None` unless the store was opened as a node.
    pub fn lease(&self) -> Option<&Lease> {
        self.lease.as_ref()
    }

    /// A name that only the nodes of this database share.
    pub async fn realm(&self) -> Result<String, Error> {
        Ok(query_scalar("SELECT name FROM realm").fetch_one(&self.readers).await?)
    }
}
