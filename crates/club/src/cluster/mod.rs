//! One club on several equal nodes. The database says who runs each table, and NATS carries what
//! the nodes tell each other. Any letter may be lost, and none holds the only copy of anything.

mod canvass;
mod inbox;
mod letter;
mod lines;
mod link;
mod membership;
mod mirror;
mod nats;
mod pigeonholes;
mod repair;

use std::time::Duration;

use parking_lot::Mutex;
use qishe_store::{Lease, NodeId, Turn};
use qishe_table::TableId;
use tokio::sync::{Notify, watch};

pub(crate) use canvass::{Answer, Question};
pub(crate) use letter::Letter;
pub(crate) use link::{Link, To};
pub(crate) use membership::Newcomer;
pub use nats::{BadNats, Nats};
pub(crate) use pigeonholes::{Pigeonhole, Pigeonholes};

use crate::jobs::SharedSearches;
use crate::tables::Tidings;
use crate::{Club, ClubCode, Error};

/// The version of [`Letter`] and all that it holds. Nodes that differ in it cannot run together, so
/// it must also rise with a migration or a stored event that an older node could not work with.
pub(crate) const PROTOCOL: i64 = 2;

/// A node that has been without NATS for this long sends its people to find another.
const CUT_OFF_AFTER: Duration = Duration::from_secs(10);

pub(crate) struct Cluster {
    pub(crate) link: Link,
    pub(crate) lease: Lease,
    /// Those of this node's tasks that stand in for a table on another.
    pub(crate) proxies: Pigeonholes<TableId, Tidings>,
    pub(crate) searches: SharedSearches,
    pub(crate) leaving: watch::Sender<bool>,
    /// The other nodes that are leaving.
    leavers: Mutex<Vec<NodeId>>,
    /// Rung when this node's people may have missed something.
    doubts: Notify,
    canvasses: Pigeonholes<u64, (NodeId, Answer)>,
    mirror: Mutex<mirror::Mirror>,
    lines: Mutex<lines::RecentLines>,
}

impl Cluster {
    fn new(link: Link, lease: Lease) -> Cluster {
        let (proxies, searches, leaving, leavers, doubts, canvasses, mirror, lines) =
            Default::default();
        Cluster {
            link,
            lease,
            proxies,
            searches,
            leaving,
            leavers,
            doubts,
            canvasses,
            mirror,
            lines,
        }
    }

    pub(crate) fn is_leaving(&self) -> bool {
        *self.leaving.borrow()
    }
}

impl Club {
    /// How many nodes serve the club.
    pub fn nodes(&self) -> usize {
        1 + self.cluster.as_ref().map_or(0, |cluster| cluster.lease.others().len())
    }

    /// Keeps other nodes from doing the same thing until it is dropped. A club of one needs none.
    pub(crate) async fn turn(&self, at: impl FnOnce() -> String) -> Result<Option<Turn>, Error> {
        match self.cluster {
            Some(_) => Ok(Some(self.store.turn(&at()).await?)),
            None => Ok(None),
        }
    }

    pub(crate) fn tell_other_nodes(&self, letter: impl FnOnce() -> Letter) {
        if let Some(cluster) = &self.cluster {
            cluster.link.send(To::All, &letter());
        }
    }

    pub(crate) fn require_in_touch(&self) -> Result<(), Error> {
        match self.cluster.as_ref().and_then(|cluster| cluster.link.cut_for()) {
            Some(cut_for) if cut_for >= CUT_OFF_AFTER => {
                Err(ClubCode::Unavailable.because("this node is cut off from the rest of the club"))
            }
            _ => Ok(()),
        }
    }
}
