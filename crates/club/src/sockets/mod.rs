//! Connected clients, each of which follows several rooms at once. The transport is the server's.

mod client;
mod following;
mod stream;
mod visit;
pub mod wire;

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use qishe_store::Store;
use tokio::sync::Notify;
use tokio::time::sleep;

pub use client::{Client, Delivery};
pub use stream::Stream;

use crate::accounts::Accounts;
use crate::bus::Bus;
use crate::chat::Chat;
use crate::cluster::Cluster;
use crate::hall::Hall;
use crate::limits::Limits;
use crate::services::Services;
use crate::settings::ClubSettings;
use crate::shares::{Lanes, Shares};
use crate::tables::Tables;
use crate::teaching::Teaching;

/// Nodes come back one after another, and their sockets should be disturbed once for them all.
const GATHER_FOR: Duration = Duration::from_millis(300);

pub struct Sockets {
    play_store: Arc<Store>,
    cluster: Arc<Cluster>,
    settings: Arc<ClubSettings>,
    lanes: Arc<Lanes>,
    limits: Arc<Limits>,
    accounts: Arc<Accounts>,
    tables: Arc<Tables>,
    hall: Arc<Hall>,
    chat: Arc<Chat>,
    teaching: Arc<Teaching>,
    everyone: Bus<(), ClubNews>,
    streams: Shares,
    /// Notified when this node may have missed messages from others.
    gaps: Notify,
}

#[derive(Clone, Copy)]
enum ClubNews {
    SettingsChanged,
    ClassesChanged,
    /// Any other message may have been lost.
    Missed,
    Closing,
}

impl Sockets {
    pub(crate) fn new(
        services: &Services,
        accounts: Arc<Accounts>,
        tables: Arc<Tables>,
        hall: Arc<Hall>,
        chat: Arc<Chat>,
        teaching: Arc<Teaching>,
    ) -> Arc<Sockets> {
        let Services { play_store, cluster, settings, lanes, limits, .. } = services.clone();
        let (everyone, gaps) = Default::default();
        let sockets = Arc::new(Sockets {
            play_store,
            cluster,
            settings,
            lanes,
            limits,
            accounts,
            tables,
            hall,
            chat,
            teaching,
            everyone,
            streams: Shares::new("streams", stream::STREAMS),
            gaps,
        });
        sockets.settings.changes.listen(&sockets, |it, ()| it.tell_all(ClubNews::SettingsChanged));
        sockets
            .accounts
            .visibility_changes
            .listen(&sockets, |it, ()| it.tell_all(ClubNews::ClassesChanged));
        sockets.cluster.reconnections.listen(&sockets, |it, gap| {
            if !gap.missed.is_zero() {
                it.gaps.notify_one();
            }
        });
        sockets
    }

    fn tell_all(&self, news: ClubNews) {
        self.everyone.publish((), &news);
    }

    pub(crate) fn dismiss_all(&self) {
        self.tell_all(ClubNews::Closing);
    }

    /// After each gap, reads again what decides who is sent what, and has every client look again.
    pub(crate) async fn repair_gaps(self: Arc<Self>) {
        loop {
            self.gaps.notified().await;
            sleep(GATHER_FOR).await;
            self.gaps.notified().now_or_never();
            let reload =
                async || self.settings.reload().await.and(self.accounts.reload_directory().await);
            while self.play_store.unless_cut_short(pin!(reload())).await.is_err() {
                sleep(Duration::from_secs(1)).await;
            }

            self.everyone.publish_slowly((), &ClubNews::Missed).await;
        }
    }
}
