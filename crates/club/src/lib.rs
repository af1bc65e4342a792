//! The running club, without HTTP: its people, its hall and chat, and its live tables.
//!
//! Internal to Qishe: this interface may change in any release.

mod accounts;
mod bus;
mod capacity;
mod chat;
mod classes;
mod client;
mod cluster;
mod console;
mod direct;
mod error;
mod explorer;
mod hall;
mod jobs;
mod library;
mod limits;
mod profiles;
mod repeats;
mod seats;
mod shares;
mod storage;
mod study;
mod styles;
mod tables;
pub mod wire;

use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::RwLock;
use qishe_store::{Node, NodeId, Store};
use tokio::sync::Notify;
use tokio::time::{Instant, sleep};

pub use accounts::Caller;
pub use chat::Repeatable;
pub use client::{Client, Delivery};
pub use cluster::{BadNats, Nats};
pub use console::keys;
pub use error::{ClubCode, Error, ErrorCode};
pub use jobs::{OutsideEngine, compute};
pub use library::{AllRecords, Download, Spool, Upload};
pub use qishe_store::{Room, User};
pub use qishe_table::EngineName;
pub use repeats::Answered;
pub use shares::{Caps, Claimant, Lane, Permit, Share, Shares};
pub use study::Feed;
pub use styles::{Learning, STYLE_BYTES, Stages};
pub use tables::Arrival;

const TIDY_EVERY: Duration = Duration::from_secs(10 * 60);

/// What whoever starts the club decides, and its admin cannot change.
#[derive(Clone, Debug)]
pub struct Options {
    /// With this many games running, new ones are refused.
    pub most_games: usize,
    pub engines: Vec<OutsideEngine>,
}

impl Default for Options {
    fn default() -> Options {
        Options { most_games: 10_000, engines: Vec::new() }
    }
}

/// A handle on the club, cheap to clone.
#[derive(Clone)]
pub struct Club {
    parts: Arc<Parts>,
    store: Arc<Store>,
}

#[doc(hidden)]
pub struct Parts {
    store_for_play: Arc<Store>,
    lanes: shares::Lanes,
    storage: storage::Storage,
    arrivals: tables::Arrivals,
    options: Options,
    bus: Arc<bus::Bus>,
    /// Set if other nodes may be serving the same club.
    cluster: Option<Arc<cluster::Cluster>>,
    searches: jobs::Searches,
    engines: jobs::Engines,
    classes: classes::Classes,
    hall: hall::Hall,
    direct: direct::Direct,
    library: library::Library,
    explorer: explorer::Explorer,
    study: study::Study,
    styles: styles::Styles,
    limits: limits::Limits,
    repeats: repeats::Repeats,
    capacity: capacity::Capacity,
    passwords: accounts::Passwords,
    settings: RwLock<wire::Settings>,
    id: String,
    /// Names this run of the program, by which a table can tell that it was interrupted.
    node: String,
    started: Instant,
    stop: Notify,
}

impl Deref for Club {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        &self.parts
    }
}

#[derive(Debug, thiserror::Error)]
pub enum CannotOpen {
    #[error(transparent)]
    Store(#[from] qishe_store::Error),
    #[error("cannot start the computer's threads: {0}")]
    Threads(#[from] std::io::Error),
    #[error(transparent)]
    Nats(#[from] BadNats),
}

fn random_name() -> String {
    hex::encode(rand::random::<[u8; 8]>())
}

/// This process, for [`Store::open_as`]. Only one that `has_nats` can share a club.
pub fn new_node(has_nats: bool) -> Node {
    Node { id: NodeId(rand::random()), protocol: has_nats.then_some(cluster::PROTOCOL) }
}

impl Club {
    /// The hall's tables are loaded in the background, and others when they are first asked for.
    pub async fn open(store: Store, options: Options) -> Result<Club, CannotOpen> {
        Club::open_on(store, options, None).await
    }

    /// The same, and with `nats` as one of any number of nodes. `store` must then hold a lease.
    pub async fn open_on(
        store: Store,
        options: Options,
        nats: Option<Nats>,
    ) -> Result<Club, CannotOpen> {
        // Listening comes first, so that nothing falls between what is read and what is heard.
        let newcomer = match nats {
            Some(nats) => Some(cluster::Newcomer::listen(&store, nats).await?),
            None => None,
        };
        let cluster = newcomer.as_ref().map(|newcomer| newcomer.cluster.clone());
        // Neither may keep the club from starting on a full disk.
        let reserved = store.reserve_older_names().await;
        if let Err(error) = store.vacuum_if_due(i64::MAX).await.and(reserved) {
            tracing::warn!(%error, "the database's upkeep is left until the next start");
        }
        let listed = store.listed_tables().await?;
        let parts = Arc::new(Parts {
            store_for_play: store.for_play().into(),
            lanes: shares::Lanes::start()?,
            storage: storage::Storage::default(),
            arrivals: tables::Arrivals::default(),
            bus: Arc::new(bus::Bus::new(cluster.as_ref().map(|it| it.link.clone()))),
            searches: jobs::Searches::start()?,
            engines: jobs::Engines::new(&options.engines),
            hall: hall::Hall::new(&listed, cluster.is_some()),
            classes: classes::Classes::new(store.directory().await?),
            direct: direct::Direct::default(),
            library: library::Library::new(),
            explorer: explorer::Explorer::default(),
            study: study::Study::new(&options.engines),
            styles: styles::Styles::new(),
            limits: limits::Limits::new(),
            repeats: repeats::none_yet(),
            capacity: capacity::Capacity::new(),
            passwords: accounts::Passwords::new(),
            settings: RwLock::new(console::stored_settings(&store).await?),
            id: store.setting_or("id", random_name()).await?,
            node: store.lease().map_or_else(random_name, |lease| lease.node().to_string()),
            started: Instant::now(),
            stop: Notify::new(),
            cluster,
            options,
        });
        let club = Club { parts, store: store.into() };
        if let Some(newcomer) = newcomer {
            newcomer.join(&club).await?;
        }
        tokio::spawn(club.clone().load_tables(listed.iter().map(|table| table.id).collect()));
        tokio::spawn(club.clone().keep_hall());
        club.background().spawn(club.clone().resume_deletions());
        club.background().spawn(club.clone().keep_counts());
        club.background().spawn(club.clone().watch_capacity());
        club.background().spawn(club.clone().watch_disk());
        club.background().spawn(club.clone().tidy());
        Ok(club)
    }

    /// The same club, through the database connections that are kept for play.
    pub fn for_play(&self) -> Club {
        Club { parts: self.parts.clone(), store: self.store_for_play.clone() }
    }

    /// Tells this club from others, for as long as its data lasts.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The outside engines that can be played.
    pub fn engines(&self) -> Vec<wire::EngineCard> {
        self.engines.cards()
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    /// Resolves when an admin has asked for the club to be stopped.
    pub async fn told_to_stop(&self) {
        self.stop.notified().await;
    }

    /// Dismisses every client, and closes the store. The tables go to other nodes if there are any,
    /// and otherwise it notes that everyone has left.
    pub async fn close(&self) {
        self.bus.publish_here(bus::Topic::Club, &bus::Message::Closing);
        if let Some(cluster) = &self.cluster {
            self.leave(cluster).await;
        }
        if self.nodes() == 1 {
            let everyone = self.hall.online.lock().clear();
            self.see_off(everyone).await;
        }
        self.store.close().await;
        if let Some(cluster) = &self.cluster {
            cluster.say_goodbye().await;
        }
    }

    async fn tidy(self) {
        loop {
            sleep(TIDY_EVERY).await;
            self.limits.forget_idle();
            self.study.dismiss_idle_engines();
            self.clone().resume_deletions().await;
            let entries = self.store.forget_old_entries().await;
            if let Err(error) = entries.and(self.store.forget_old_answers().await) {
                tracing::warn!(%error, "old journal entries and answers were not deleted");
            }
            if let Err(error) = self.store.purge_expired(qishe_store::now_ms()).await {
                tracing::warn!(%error, "what has been in the bin too long was not deleted");
            }
        }
    }
}
