//! The hall: who is online, and the numbered tables.
//!
//! Each person follows one page of it, which lists only so many tables and people, and its changes
//! are gathered and sent a few times a second. So what a person is sent has a bound, and the
//! traffic grows no faster than the crowd.

mod pairing;
pub mod wire;

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use foldhash::HashMap;
use parking_lot::Mutex;
use qishe_store::Visibility;
use qishe_table::UserId;
use tokio::time::sleep;

use crate::accounts::wire::Person;
use crate::accounts::{Accounts, Viewpoint, names};
use crate::bus::Bus;
use crate::cluster::Cluster;
use crate::hall::wire::HallUpdate;
use crate::services::Services;
use crate::tables::wire::{GameTally, TableCard};
use crate::tables::{Changes, TABLES_ON_A_PAGE, TableIndex, Tables, page_of};

/// From telling the last person of the changes to gathering the next.
const ROUND: Duration = Duration::from_millis(400);

/// The hall's counts, by the place of a visibility in [`Hall::visibilities`].
type Totals = HashMap<usize, HallUpdate>;

pub struct Hall {
    cluster: Arc<Cluster>,
    accounts: Arc<Accounts>,
    tables: Arc<Tables>,
    pub(crate) bus: Bus<HallPage, Arc<HallNews>>,
    /// The hall differs for those who may see different pupils, and is written once for each such
    /// group. These are all the visibilities with which it has been entered: about one for each class.
    visibilities: Mutex<Vec<Visibility>>,
    /// Held while one person is paired, so that two who ask together find each other.
    pairing: tokio::sync::Mutex<()>,
}

/// A page of the hall as one group is sent it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct HallPage {
    pub(crate) number: u32,
    visibility: usize,
}

pub(crate) struct HallNews {
    pub(crate) page: HallPage,
    pub(crate) update: HallUpdate,
    /// Its message, as the first to send it wrote it.
    pub(crate) written: OnceLock<String>,
}

impl Hall {
    pub(crate) fn new(
        services: &Services,
        accounts: Arc<Accounts>,
        tables: Arc<Tables>,
    ) -> Arc<Hall> {
        let (bus, visibilities, pairing) = Default::default();
        Arc::new(Hall {
            cluster: services.cluster.clone(),
            accounts,
            tables,
            bus,
            visibilities,
            pairing,
        })
    }

    pub(crate) fn topic(&self, number: u32, viewer: Option<UserId>) -> HallPage {
        let (visibility, mut known) =
            (self.accounts.viewpoint(viewer).visibility, self.visibilities.lock());
        let visibility = known.iter().position(|it| *it == visibility).unwrap_or_else(|| {
            known.push(visibility);
            known.len() - 1
        });
        HallPage { number, visibility }
    }

    /// It is empty for someone to whom the hall is closed.
    pub fn page(&self, page: u32, viewer: Option<UserId>) -> HallUpdate {
        if self.accounts.closed_to(viewer).hall {
            return HallUpdate {
                whole: true,
                page,
                page_length: TABLES_ON_A_PAGE,
                ..HallUpdate::default()
            };
        }
        let viewpoint = self.accounts.viewpoint(viewer);
        let tables = self.tables.index.lock().page(page, &viewpoint);
        let mut people = self.accounts.online.lock().listed();
        people.retain(|person| viewpoint.shows(person.id));
        HallUpdate { whole: true, page, tables, people, ..self.totals(&viewpoint) }
    }

    /// How many games there are, without the tables and the people.
    pub fn tallies(&self, viewer: Option<UserId>) -> Vec<GameTally> {
        match self.accounts.closed_to(viewer).hall {
            true => Vec::new(),
            false => {
                let viewpoint = self.accounts.viewpoint(viewer);
                self.tables.index.lock().tallies(&viewpoint)
            }
        }
    }

    /// The hall's first page, and the games that pupils play by themselves, which are not listed.
    pub fn projector(&self, admin: Option<UserId>) -> HallUpdate {
        let mut hall = self.page(0, admin);
        let is_a_pupils_alone = |card: &&TableCard| {
            let mut people = card.seats.iter().filter_map(|seat| seat.user);
            let first = people.next().filter(|first| card.pupils.contains(first));
            card.private
                && first.is_some()
                && people.all(|other| Some(other) == first)
                && card.seats.iter().all(|seat| seat.present)
        };
        hall.tables.extend(self.tables.index.lock().cards().filter(is_a_pupils_alone).cloned());
        hall
    }

    fn totals(&self, viewpoint: &Viewpoint) -> HallUpdate {
        let tallies = self.tables.index.lock().tallies(viewpoint);
        let online = self.accounts.online.lock();
        let hidden = viewpoint.hidden().filter(|&pupil| online.get(pupil).is_some()).count();
        let online = (online.count() - hidden) as u32;
        HallUpdate { page_length: TABLES_ON_A_PAGE, online, tallies, ..HallUpdate::default() }
    }

    /// Some of those online whose name holds `part`.
    pub fn find_online(&self, part: &str, viewer: Option<UserId>) -> Vec<Person> {
        if self.accounts.closed_to(viewer).hall {
            return Vec::new();
        }
        self.accounts.online.lock().find(&names::search_key(part), &self.accounts.viewpoint(viewer))
    }

    pub(crate) async fn keep_publishing(self: Arc<Self>) {
        let mut told = Totals::default();
        loop {
            sleep(ROUND).await;
            told = self.publish_changes(told).await;
        }
    }

    /// Takes the totals that each visibility was last `told`, and returns those that it now is.
    async fn publish_changes(&self, told: Totals) -> Totals {
        let (people, left) = self.accounts.online.lock().take_changes();
        let changes = self.tables.index.lock().take_changes();
        let mut followed = HashMap::<usize, Vec<u32>>::default();
        for HallPage { number, visibility } in self.bus.topics() {
            followed.entry(visibility).or_default().push(number);
        }
        let mut now = Totals::default();
        for (visibility, pages) in followed {
            let viewpoint = Viewpoint {
                visibility: self.visibilities.lock()[visibility].clone(),
                directory: self.accounts.directory(),
            };
            let totals = self.totals(&viewpoint);
            let shared = HallUpdate {
                people: people.iter().filter(|it| viewpoint.shows(it.id)).cloned().collect(),
                left: left.iter().copied().filter(|&it| viewpoint.shows(it)).collect(),
                ..totals.clone()
            };
            let updates =
                pages.into_iter().map(|page| (page, HallUpdate { page, ..shared.clone() }));
            let mut updates = updates.collect();
            add_changes(&self.tables.index.lock(), &changes, &viewpoint, &mut updates);
            for (number, hall) in updates {
                if told
                    .get(&visibility)
                    .is_none_or(|told| hall != HallUpdate { page: number, ..told.clone() })
                {
                    let page = HallPage { number, visibility };
                    let message =
                        Arc::new(HallNews { page, update: hall, written: OnceLock::new() });
                    self.bus.publish_slowly(page, &message).await;
                }
            }
            now.insert(visibility, totals);
        }
        now
    }
}

/// Adds `changes` to the update of their page, where there is one. A table that has gone out
/// of sight is closed, and one that was never in sight is not mentioned.
fn add_changes(
    index: &TableIndex,
    changes: &Changes,
    viewpoint: &Viewpoint,
    updates: &mut HashMap<u32, HallUpdate>,
) {
    for (&(page, table), change) in changes {
        let Some(update) = updates.get_mut(&page) else { continue };
        let card = index.card(table).map(|entry| &entry.0);
        let card = card.filter(|card| card.number.map(page_of) == Some(page));
        let was_shown = || change.earlier_pupils.iter().any(|it| viewpoint.shows_all(it));
        match card.filter(|card| viewpoint.shows_all(&card.pupils)) {
            Some(card) if change.is_more_than_plies => update.tables.push(card.clone()),
            Some(card) => update.plies.push((table, card.plies)),
            None if was_shown() => update.closed.push(table),
            None => {}
        }
    }
}
