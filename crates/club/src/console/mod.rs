//! What an admin can see and do. Whoever calls these has checked that the caller is one.

mod gauges;
mod people;
mod storage;
pub mod wire;

use std::sync::Arc;

use qishe_store::{Room, Store};
use qishe_table::Status;
use tokio::sync::Notify;
use tokio::time::Instant;

use crate::Error;
use crate::accounts::Accounts;
use crate::chat::wire::Notice;
use crate::chat::{Chat, LONGEST_LINE};
use crate::cluster::{Channel, Cluster, To};
use crate::console::wire::Overview;
use crate::deletions::Deletions;
use crate::quotas::Quotas;
use crate::services::Services;
use crate::settings::ClubSettings;
use crate::settings::wire::Settings;
use crate::tables::Tables;
use crate::text::checked_or_empty;
use crate::workers::Workers;

const LONGEST_CLUB_NAME: usize = 40;

pub struct Console {
    store: Arc<Store>,
    cluster: Arc<Cluster>,
    settings: Arc<ClubSettings>,
    quotas: Arc<Quotas>,
    workers: Arc<Workers>,
    accounts: Arc<Accounts>,
    tables: Arc<Tables>,
    chat: Arc<Chat>,
    deletions: Arc<Deletions>,
    started: Instant,
    stop: Notify,
    stops: Channel<()>,
}

impl Console {
    pub(crate) fn new(
        services: &Services,
        accounts: Arc<Accounts>,
        tables: Arc<Tables>,
        chat: Arc<Chat>,
        deletions: Arc<Deletions>,
    ) -> Arc<Console> {
        let Services { store, cluster, settings, quotas, workers, .. } = services.clone();
        let (started, stop, stops) = (Instant::now(), Notify::new(), cluster.channel("stop"));
        let console = Arc::new(Console {
            store,
            cluster,
            settings,
            quotas,
            workers,
            accounts,
            tables,
            chat,
            deletions,
            started,
            stop,
            stops,
        });
        console.stops.listen(&console, |console, _, ()| console.stop.notify_one());
        console
    }

    pub async fn change_settings(&self, wanted: Settings) -> Result<Settings, Error> {
        let settings = Settings {
            name: checked_or_empty(&wanted.name, LONGEST_CLUB_NAME)?,
            announcement: checked_or_empty(&wanted.announcement, LONGEST_LINE)?,
            ..wanted
        };
        let before = self.settings.replace(settings.clone()).await?;
        if !settings.announcement.is_empty() && settings.announcement != before.announcement {
            self.chat.post_notice(Room::Hall, Notice::Announcement, None, &settings.announcement);
        }
        if before.open_to_guests && !settings.open_to_guests {
            self.tables.keep_guests_from_tables().await?;
        }
        Ok(settings)
    }

    pub async fn overview(&self) -> Result<Overview, Error> {
        let mut tables: Vec<_> = self
            .tables
            .index
            .lock()
            .cards()
            .filter(|card| card.status != Status::Over)
            .cloned()
            .collect();
        for card in &mut tables {
            self.accounts.name_players(&mut card.seats).await?;
        }
        let (ids, sockets): (Vec<_>, Vec<_>) =
            self.accounts.online.lock().people().map(|it| (it.person.id, it.sockets())).unzip();
        let mut online = Vec::new();
        for id in ids {
            online.extend(self.store.user(id).await?.map(|user| self.accounts.details(&user)));
        }
        Ok(Overview {
            online,
            tables,
            engines: self.workers.engines.health(),
            sockets: sockets.iter().sum(),
            searches_waiting: self.workers.searches.backlog() as u32,
            memory_bytes: memory_stats::memory_stats().map(|memory| memory.physical_mem as u64),
            uptime_seconds: self.started.elapsed().as_secs(),
        })
    }

    /// Stops every node.
    pub fn stop(&self) {
        self.stops.send(To::All, &());
        self.stop.notify_one();
    }

    /// Resolves when an admin has asked for the club to be stopped.
    pub async fn told_to_stop(&self) {
        self.stop.notified().await;
    }
}
