//! The library: every game that was played here, and those that people save and bring.

mod bin;
mod changes;
mod collections;
mod export;
mod finding;
mod imports;
mod indexing;
mod rows;
mod search;
mod selection;
mod sought;
mod spool;

mod view;
mod visibility;

use std::sync::Arc;

use qishe_play::JudgeRequest;
use qishe_rules::View;
use qishe_store::{Store, User};
use qishe_table::{RecordId, UserId};
pub use qishe_wire::records as wire;
use tokio::sync::{Mutex, Notify, Semaphore};

pub use export::AllRecords;
pub(crate) use export::require_collection;
pub use imports::Upload;
pub(crate) use search::{Query, part};
pub(crate) use sought::usual_start;
pub use spool::Spool;
pub use wire::Download;
pub(crate) use wire::{COMMENT_CHARACTERS, TAG_CHARACTERS, few_marks, safe_name};

use crate::Error;
use crate::accounts::Accounts;
use crate::cluster::Cluster;
use crate::library::wire::RecordView;
use crate::quotas::Quotas;
use crate::services::Services;
use crate::shares::{Lanes, Shares};
use crate::workers::compute;

const MIB: u64 = 1 << 20;

/// Fewer than the store has connections, so that searches never hold up the small queries.
const SEARCHES_AT_ONCE: usize = 2;

pub struct Library {
    store: Arc<Store>,
    cluster: Arc<Cluster>,
    lanes: Arc<Lanes>,
    quotas: Arc<Quotas>,
    accounts: Arc<Accounts>,
    pub(crate) searches: Semaphore,
    /// A search has found the index behind.
    index_wanted: Notify,
    /// Held while a collection is changed.
    arranging: Mutex<()>,
    imports: imports::ImportJobs,
    spooled: Shares,
}

/// How many bytes of records a person may own. A game takes about 700.
fn quota(user: &User) -> Option<u64> {
    (!user.is_admin).then_some(if user.is_member() { 100 * MIB } else { 10 * MIB })
}

impl Library {
    pub(crate) fn new(services: &Services, accounts: Arc<Accounts>) -> Arc<Library> {
        let Services { store, cluster, lanes, quotas, .. } = services.clone();
        let library = Arc::new(Library {
            searches: Semaphore::new(SEARCHES_AT_ONCE),
            index_wanted: Notify::new(),
            arranging: Mutex::default(),
            imports: imports::ImportJobs::new(&cluster),
            spooled: Shares::new("bytes being uploaded", spool::SPOOLED_BYTES),
            store,
            cluster,
            lanes,
            quotas,
            accounts,
        });
        library.answer_about_imports();
        library
    }

    pub async fn open_record(
        &self,
        id: RecordId,
        viewer: Option<UserId>,
    ) -> Result<RecordView, Error> {
        let filed = self.filed(id, viewer).await?;
        let copy = match viewer {
            Some(viewer) => self.store.copy_of(id, viewer).await?,
            None => None,
        };
        let is_theirs = viewer.is_some() && filed.card.label.owner == viewer;
        let stacks = if is_theirs { self.store.stacks_of(id).await? } else { Vec::new() };
        compute(move || Ok(view::whole(&filed.record()?, filed.card, viewer, copy, &stacks))).await
    }

    /// Judges a line of a record, which may go on where a game at a table would have ended.
    pub async fn judge_line(&self, line: JudgeRequest) -> Result<View, Error> {
        compute(move || Ok(line.record()?.main_line().open_ended_view())).await
    }

    /// How many more bytes of records `user` may own.
    async fn room_for(&self, user: &User) -> Result<u64, Error> {
        let Some(quota) = quota(user) else { return Ok(u64::MAX) };
        Ok(quota.saturating_sub(self.store.bytes_owned(user.id).await?))
    }
}
