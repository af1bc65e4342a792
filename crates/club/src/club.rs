//! The club itself, which builds the rooms, holds them, and starts their tasks.

use std::sync::Arc;
use std::time::Duration;

use qishe_engine::Knowledge;
use qishe_store::{Directory, Listed, Store};
use tokio::time::sleep;

use crate::accounts::Accounts;
use crate::catalog::Catalog;
use crate::chat::Chat;
use crate::class_games::ClassGames;
use crate::classes::Classes;
use crate::cluster::{CannotOpen, Cluster, Nats};
use crate::console::Console;
use crate::deletions::Deletions;
use crate::devices::{Devices, Rooms};
use crate::direct::Direct;
use crate::explorer::Explorer;
use crate::friends::Friends;
use crate::hall::Hall;
use crate::homework::{Homework, Material};
use crate::idempotency::Idempotency;
use crate::lessons::Lessons;
use crate::library::Library;
use crate::limits::Limits;
use crate::profiles::Profiles;
use crate::puzzles::Puzzles;
use crate::repertoire::Repertoires;
use crate::services::Services;
use crate::settings::ClubSettings;
use crate::shares::Lanes;
use crate::sockets::Sockets;
use crate::study::Study;
use crate::styles::Styles;
use crate::tables::Tables;
use crate::teaching::Teaching;
use crate::tournaments::Tournaments;
use crate::workers::{OutsideEngine, Workers};

const TIDY_EVERY: Duration = Duration::from_secs(10 * 60);

/// What whoever starts the club decides, and its admin cannot change.
#[derive(Clone)]
pub struct Options {
    /// With this many games running, new ones are refused.
    pub most_games: usize,
    pub engines: Vec<OutsideEngine>,
    pub knowledge: Knowledge,
}

impl Default for Options {
    fn default() -> Options {
        Options { most_games: 10_000, engines: Vec::new(), knowledge: Knowledge::default() }
    }
}

pub struct Club {
    /// Tells this club from others, for as long as its data lasts.
    pub id: String,
    pub store: Arc<Store>,
    pub cluster: Arc<Cluster>,
    pub settings: Arc<ClubSettings>,
    pub lanes: Arc<Lanes>,
    pub workers: Arc<Workers>,

    pub accounts: Arc<Accounts>,
    pub tables: Arc<Tables>,
    pub library: Arc<Library>,
    pub profiles: Arc<Profiles>,
    pub idempotency: Arc<Idempotency>,
    pub devices: Arc<Devices>,
    pub deletions: Arc<Deletions>,
    pub friends: Arc<Friends>,
    pub hall: Arc<Hall>,
    pub chat: Arc<Chat>,
    pub study: Arc<Study>,
    pub explorer: Arc<Explorer>,
    pub repertoires: Arc<Repertoires>,
    pub puzzles: Arc<Puzzles>,
    pub lessons: Arc<Lessons>,
    pub styles: Arc<Styles>,
    pub classes: Arc<Classes>,
    pub homework: Arc<Homework>,
    pub teaching: Arc<Teaching>,
    pub class_games: Arc<ClassGames>,
    pub console: Arc<Console>,
    pub direct: Arc<Direct>,
    pub sockets: Arc<Sockets>,
    pub tournaments: Arc<Tournaments>,
}

impl Club {
    /// The hall's tables are loaded in the background, and others when they are first asked for.
    pub async fn open(store: Store, options: Options) -> Result<Arc<Club>, CannotOpen> {
        Club::open_on(store, options, None).await
    }

    /// The same, and with `nats` as one of any number of nodes. `store` must then hold a lease.
    pub async fn open_on(
        store: Store,
        options: Options,
        nats: Option<Nats>,
    ) -> Result<Arc<Club>, CannotOpen> {
        let store = Arc::new(store);
        // Listening comes first, so that nothing falls between what is read and what is heard.
        let (cluster, joining) = Cluster::connect(store.clone(), nats).await?;
        // Neither may keep the club from starting on a full disk.
        let reserved = store.reserve_older_names().await;
        if let Err(error) = store.vacuum_if_due(i64::MAX).await.and(reserved) {
            tracing::warn!(%error, "the database's upkeep is left until the next start");
        }
        let services =
            Services::start(store.clone(), cluster, &options.engines, &options.knowledge).await?;
        let (listed, directory) = (store.listed_tables().await?, store.directory().await?);
        let club = Arc::new(Club::build(&services, directory, &listed, options.most_games));
        if let Some(joining) = joining {
            club.cluster.join(joining).await?;
        }

        tokio::spawn(club.tables.clone().load_tables(listed.iter().map(|it| it.id).collect()));
        tokio::spawn(club.tables.clone().adopt_orphans());
        tokio::spawn(club.tables.clone().share_plies());
        tokio::spawn(club.accounts.clone().watch_presence());
        tokio::spawn(club.hall.clone().keep_publishing());
        tokio::spawn(club.sockets.clone().repair_gaps());
        let background = club.lanes.background();
        background.spawn(club.explorer.clone().keep_counts());
        background.spawn(club.library.clone().keep_index());
        background.spawn(club.tables.clone().watch_capacity());
        background.spawn(club.tournaments.clone().keep_running());
        background.spawn(services.quotas.watch_disk());
        background.spawn(club.clone().tidy(services.limits));
        Ok(club)
    }

    /// Each room is handed those below it that it uses.
    fn build(
        services: &Services,
        directory: Directory,
        listed: &[Listed],
        most_games: usize,
    ) -> Club {
        let accounts = Accounts::new(services, directory);
        let catalog = Catalog::new(services, accounts.clone());
        let tables = Tables::new(services, accounts.clone(), catalog.clone(), listed, most_games);
        let library = Library::new(services, accounts.clone());
        let deletions = Deletions::new(services, accounts.clone(), tables.clone());
        let hall = Hall::new(services, accounts.clone(), tables.clone());
        let friends = Friends::new(services, accounts.clone(), tables.clone());
        let chat = Chat::new(services, accounts.clone(), tables.clone(), friends.clone());
        let study = Study::new(services, accounts.clone(), tables.clone(), library.clone());
        let explorer = Explorer::new(services, library.clone(), study.clone());
        let profiles = Profiles::new(services, accounts.clone());
        let puzzles = Puzzles::new(services, accounts.clone(), library.clone(), study.clone());
        let lessons = Lessons::new(services, accounts.clone());
        let devices = Devices::new(
            services,
            Rooms {
                accounts: accounts.clone(),
                catalog: catalog.clone(),
                tables: tables.clone(),
                library: library.clone(),
                study: study.clone(),
                puzzles: puzzles.clone(),
                lessons: lessons.clone(),
            },
        );
        let tournaments =
            Tournaments::new(services, accounts.clone(), tables.clone(), library.clone());
        let classes = Classes::new(
            services,
            accounts.clone(),
            tables.clone(),
            deletions.clone(),
            tournaments.clone(),
        );
        let homework = Homework::new(
            services,
            accounts.clone(),
            classes.clone(),
            Material {
                puzzles: puzzles.clone(),
                lessons: lessons.clone(),
                library: library.clone(),
            },
            profiles.clone(),
            study.clone(),
        );
        let teaching = Teaching::new(
            services,
            accounts.clone(),
            classes.clone(),
            homework.clone(),
            library.clone(),
            puzzles.clone(),
        );
        let Services { club_id: id, store, cluster, settings, lanes, workers, .. } =
            services.clone();
        Club {
            idempotency: Idempotency::new(services, tables.clone()),
            repertoires: Repertoires::new(
                services,
                accounts.clone(),
                library.clone(),
                study.clone(),
                explorer.clone(),
            ),
            explorer,
            devices,
            styles: Styles::new(services, accounts.clone(), catalog, library.clone()),
            class_games: ClassGames::new(
                services,
                accounts.clone(),
                classes.clone(),
                tables.clone(),
                tournaments.clone(),
            ),
            console: Console::new(
                services,
                accounts.clone(),
                tables.clone(),
                chat.clone(),
                deletions.clone(),
            ),

            direct: Direct::new(services, tables.clone()),
            sockets: Sockets::new(
                services,
                accounts.clone(),
                tables.clone(),
                hall.clone(),
                chat.clone(),
                teaching.clone(),
            ),
            id,
            store,
            cluster,
            settings,
            lanes,
            workers,
            accounts,
            tables,
            library,
            deletions,
            friends,
            hall,
            chat,
            study,
            profiles,
            puzzles,
            lessons,
            tournaments,
            classes,
            homework,
            teaching,
        }
    }

    /// Dismisses every client, and closes the store. The tables go to other nodes if there are any,
    /// and otherwise it notes that everyone has left.
    pub async fn close(&self) {
        self.sockets.dismiss_all();
        self.cluster.begin_leaving();
        self.tables.hand_over().await;
        if self.cluster.nodes() == 1 {
            self.accounts.note_everyone_gone().await;
        }
        self.store.close().await;
        self.cluster.say_goodbye().await;
    }

    async fn tidy(self: Arc<Self>, limits: Arc<Limits>) {
        loop {
            self.deletions.resume().await;
            sleep(TIDY_EVERY).await;
            limits.forget_idle();
            self.workers.analysts.dismiss_idle();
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
