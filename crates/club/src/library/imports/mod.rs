//! Imports as jobs: one at a time for each person, a few at a time for each node. A job stays
//! on the node that took its upload, and the others ask that one about it.

mod outcome;
mod reading;

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use qishe_store::{User, now_ms};
use qishe_table::UserId;
use serde::{Deserialize, Serialize};
use tokio::runtime::Handle;
use tokio::sync::Notify;

use super::spool::{Spool, cannot_import};
use super::{MIB, quota};
use crate::cluster::{Cluster, Query};
use crate::library::Library;
use crate::library::wire::{ImportOptions, ImportStatus, ImportView, Imports};
use crate::quotas::SharedQuotas;
use crate::shares::{Caps, Claimant, FairQueue, Permit, Share, Shares};
use crate::text::json;
use crate::workers::lower_priority;
use crate::{ClubCode, Error};

/// Enough for a class at one address. Each holds a temporary file.
const UNDER_WAY: Caps = Caps { person: u64::MAX, address: 64, guests: 192, all: 320 };

/// More than one, so that a pasted game does not wait for a whole collection.
const READ_AT_ONCE: Caps = Caps { person: 1, address: 2, guests: 2, all: 3 };

const REPORT_KEPT_FOR: Duration = Duration::from_secs(60 * 60);
const REPORTS_KEPT: usize = 128;

const LONGEST_REPORT: usize = 1_000_000;

/// The most that `user` may send at once, and that a zip of theirs may unpack to.
fn most_bytes(user: &User) -> u64 {
    if user.is_admin { 1024 * MIB } else { 256 * MIB }
}

/// An import whose files are still arriving. Dropping it calls the import off.
pub struct Upload {
    pub(super) claim: Claim,
    pub(super) user: User,
    pub(super) quotas: SharedQuotas,
    pub(super) options: ImportOptions,
    pub spool: Spool,
}

pub(super) struct ImportJobs {
    latest: Mutex<HashMap<UserId, Arc<Job>>>,
    places: Shares,
    readers: FairQueue,
    /// For a person's latest import, which is to be stopped if it has this id.
    elsewhere: Query<(UserId, Option<String>), Option<ImportReport>>,
}

pub(super) struct Job {
    pub(super) view: Mutex<ImportView>,
    began_at: i64,
    must_stop: AtomicBool,
    ended: Mutex<Option<Instant>>,
    /// For the one caller who may be waiting.
    on_end: Notify,
}

impl Job {
    pub(super) fn must_stop(&self) -> bool {
        self.must_stop.load(Ordering::Relaxed)
    }
}

/// A person's latest import on one node.
#[derive(Serialize, Deserialize)]
struct ImportReport {
    began_at: i64,
    view: ImportView,
}

impl ImportReport {
    /// Short enough to be sent to another node.
    fn abridged(mut self) -> ImportReport {
        while json(&self).len() > LONGEST_REPORT {
            for list in [&mut self.view.problems, &mut self.view.warnings] {
                list.truncate(list.len() / 2);
            }
            self.view.skipped.truncate(self.view.skipped.len() / 2);
        }
        self
    }
}

/// Holds a job's place. However the job comes to an end, dropping this says that it has.
pub(super) struct Claim {
    pub(super) job: Arc<Job>,
    outcome: ImportStatus,
    _place: Share,
}

impl Drop for Claim {
    fn drop(&mut self) {
        *self.job.ended.lock() = Some(Instant::now());
        self.job.view.lock().status = self.outcome;
        self.job.on_end.notify_one();
    }
}

impl ImportJobs {
    pub(super) fn new(cluster: &Cluster) -> ImportJobs {
        ImportJobs {
            latest: Mutex::default(),
            elsewhere: cluster.query("imports"),
            places: Shares::new("imports", UNDER_WAY),
            readers: FairQueue::new("imports", READ_AT_ONCE, Caps::NONE),
        }
    }

    fn claim(&self, user: UserId, who: Claimant) -> Result<Claim, Error> {
        let mut latest = self.latest.lock();
        let mut ends: Vec<_> = latest.values().filter_map(|job| *job.ended.lock()).collect();
        ends.sort_unstable();
        let oldest_kept = ends.iter().nth_back(REPORTS_KEPT).copied();
        let is_kept = |at: Instant| at.elapsed() < REPORT_KEPT_FOR && Some(at) > oldest_kept;
        latest.retain(|_, job| job.ended.lock().is_none_or(is_kept));
        if latest.get(&user).is_some_and(|job| job.ended.lock().is_none()) {
            return Err(ClubCode::ImportRunning.into());
        }
        let place = self.places.take(who, 1)?;
        let view = ImportView { id: hex::encode(rand::random::<[u8; 8]>()), ..Default::default() };
        let (must_stop, ended, on_end) = Default::default();
        let job = Arc::new(Job { view: view.into(), began_at: now_ms(), must_stop, ended, on_end });
        latest.insert(user, job.clone());
        Ok(Claim { job, outcome: ImportStatus::Failed, _place: place })
    }
}

impl Library {
    /// Refuses before a byte is read, if it is going to.
    pub async fn begin_upload(&self, user: User, options: ImportOptions) -> Result<Upload, Error> {
        if options.shared == Some(true) && user.is_muted() {
            return Err(ClubCode::Muted.into());
        }
        if self.room_for(&user).await? == 0 {
            return Err(ClubCode::OverQuota.into());
        }
        let quotas = self.quotas.shared_by(&user, self.accounts.claimant(user.id)).await?;
        self.quotas.take_space(&quotas, 1).await?;
        let _lock = self.cluster.lock(|| format!("import {}", user.id)).await?;
        let latest = self.latest_import(user.id, None).await.map(|view| view.status);
        if matches!(latest, Some(ImportStatus::Waiting | ImportStatus::Reading)) {
            return Err(ClubCode::ImportRunning.into());
        }
        let claim = self.imports.claim(user.id, self.accounts.claimant(user.id))?;
        Ok(Upload { claim, spool: self.spool(user.id, most_bytes(&user))?, user, quotas, options })
    }

    /// Answers at once, and reads the files in the background.
    pub async fn import(self: &Arc<Self>, upload: Upload) -> Result<ImportView, Error> {
        let (library, job) = (self.clone(), upload.claim.job.clone());
        job.view.lock().bytes = upload.spool.bytes();
        let view = job.view.lock().clone();
        tokio::spawn(async move {
            let permit =
                library.imports.readers.permit(library.accounts.claimant(upload.user.id)).await?;
            library.begin_reading(upload, permit)
        });
        Ok(view)
    }

    fn begin_reading(self: Arc<Self>, mut upload: Upload, permit: Permit) -> Result<(), Error> {
        let runtime = Handle::current();
        let read = move || {
            lower_priority();
            upload.claim.job.view.lock().status = ImportStatus::Reading;
            upload.claim.outcome = reading::read(&self, &runtime, &upload);
            drop((upload, permit));
        };
        thread::Builder::new().name("import".into()).spawn(read).map(drop).map_err(cannot_import)
    }

    pub async fn import_progress(&self, user: UserId, id: &str) -> Result<ImportView, Error> {
        let latest = self.latest_import(user, None).await;
        Ok(latest.filter(|view| view.id == id).ok_or(ClubCode::NoSuchImport)?)
    }

    pub async fn stop_import(&self, user: UserId, id: &str) -> Result<ImportView, Error> {
        let latest = self.latest_import(user, Some(id)).await;
        Ok(latest.filter(|view| view.id == id).ok_or(ClubCode::NoSuchImport)?)
    }

    /// On any node. The one whose id is `stop` is stopped.
    async fn latest_import(&self, user: UserId, stop: Option<&str>) -> Option<ImportView> {
        let answers = self.imports.elsewhere.ask_all((user, stop.map(str::to_owned))).await;
        let reports = answers.into_iter().flatten().chain(self.import_here(user, stop));
        reports.max_by_key(|report| report.began_at).map(|report| report.view)
    }

    pub(super) fn answer_about_imports(self: &Arc<Self>) {
        self.imports.elsewhere.answer_with(self, |library, (user, stop)| async move {
            library.import_here(user, stop.as_deref()).map(ImportReport::abridged)
        });
    }

    fn import_here(&self, user: UserId, stop: Option<&str>) -> Option<ImportReport> {
        let job = self.imports.latest.lock().get(&user).cloned()?;
        let view = job.view.lock().clone();
        job.must_stop.fetch_or(stop == Some(&view.id), Ordering::Relaxed);
        Some(ImportReport { began_at: job.began_at, view })
    }

    pub async fn imports_of(&self, user: &User) -> Result<Imports, Error> {
        Ok(Imports {
            latest: self.latest_import(user.id, None).await,
            used_bytes: self.store.bytes_owned(user.id).await?,
            quota_bytes: quota(user),
            upload_bytes: most_bytes(user),
        })
    }
}
