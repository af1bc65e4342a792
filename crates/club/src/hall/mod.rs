//! The hall: who is online, and the numbered tables.
//!
//! Each person follows one page of it, which lists only so many tables and people, and its changes
//! are gathered and sent a few times a second. So what a person is sent has a bound, and the
//! traffic grows no faster than the crowd.

mod audience;
mod floor;
mod online;
mod pairing;

use std::net::IpAddr;
use std::time::Duration;

use foldhash::HashMap;
use parking_lot::Mutex;
use qishe_rules::GameKind;
use qishe_store::{Listed, User};
use qishe_table::UserId;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

pub(crate) use audience::HallPage;
use audience::{Sights, Viewpoint};
pub(crate) use floor::Floor;
use floor::TABLES_ON_A_PAGE;
pub(crate) use online::{Attendee, Online, Sighting};

use crate::Club;
use crate::accounts::names;
use crate::bus::{Message, Topic};
use crate::wire::{EntryKind, HallUpdate, Person, ServerMessage, TableCard, json};

/// From telling the last person of the changes to gathering the next.
const ROUND: Duration = Duration::from_millis(400);

/// The hall's counts, by the place of a sight in [`Sights`].
type Totals = HashMap<usize, HallUpdate>;

pub(crate) struct Hall {
    pub(crate) floor: Mutex<Floor>,
    pub(crate) online: Mutex<Online>,
    sights: Sights,
    /// Held while one person is paired, so that two who ask together find each other.
    pairing: tokio::sync::Mutex<()>,
}

impl Hall {
    pub(crate) fn new(listed: &[Listed], is_shared: bool) -> Hall {
        let (online, pairing) = (Mutex::new(Online::new(is_shared)), Default::default());
        Hall { floor: Mutex::new(Floor::new(listed)), online, sights: Sights::default(), pairing }
    }
}

impl Club {
    pub(crate) fn hall_page(&self, number: u32, viewer: Option<UserId>) -> HallPage {
        self.hall.sights.page(number, self.directory().sight_of(viewer))
    }

    pub fn hall(&self, page: u32, viewer: Option<UserId>) -> HallUpdate {
        let directory = self.directory();
        let viewpoint = Viewpoint::of(viewer, &directory);
        let tables = self.hall.floor.lock().page(page, &viewpoint);
        let mut people = self.hall.online.lock().listed();
        people.retain(|person| viewpoint.shows(person.id));
        HallUpdate { whole: true, page, tables, people, ..self.hall_totals(&viewpoint) }
    }

    /// The hall's first page, and the games that pupils play by themselves, which are not listed.
    pub fn projector(&self, admin: Option<UserId>) -> HallUpdate {
        let mut hall = self.hall(0, admin);
        let is_a_pupils_alone = |card: &&TableCard| {
            let mut people = card.seats.iter().filter_map(|seat| seat.user);
            let first = people.next().filter(|first| card.pupils.contains(first));
            card.private
                && first.is_some()
                && people.all(|other| Some(other) == first)
                && card.seats.iter().all(|seat| seat.present)
        };
        hall.tables.extend(self.hall.floor.lock().cards().filter(is_a_pupils_alone).cloned());
        hall
    }

    fn hall_totals(&self, viewpoint: &Viewpoint) -> HallUpdate {
        let tallies = self.hall.floor.lock().tallies(viewpoint);
        let online = self.hall.online.lock();
        let hidden = viewpoint.hidden().filter(|&pupil| online.get(pupil).is_some()).count();
        let online = (online.count() - hidden) as u32;
        HallUpdate { page_length: TABLES_ON_A_PAGE, online, tallies, ..HallUpdate::default() }
    }

    /// Whether the table with this number looks free to `viewer`, and is not.
    pub(crate) fn is_hidden_place(&self, game: GameKind, number: u32, viewer: UserId) -> bool {
        let directory = self.directory();
        self.hall.floor.lock().is_hidden_place(
            game,
            number,
            &Viewpoint::of(Some(viewer), &directory),
        )
    }

    /// Some of those online whose name holds `part`.
    pub fn find_online(&self, part: &str, viewer: Option<UserId>) -> Vec<Person> {
        let directory = self.directory();
        self.hall.online.lock().find(&names::search_key(part), &Viewpoint::of(viewer, &directory))
    }

    pub(crate) async fn keep_hall(self) {
        let mut told = Totals::default();
        loop {
            sleep(ROUND).await;
            let gone = self.hall.online.lock().remove_lapsed(Instant::now());
            told = self.publish_hall_changes(told).await;
            self.see_off(gone).await;
        }
    }

    /// Takes the totals that each sight was last `told`, and returns those that it now is.
    async fn publish_hall_changes(&self, told: Totals) -> Totals {
        let (people, left) = self.hall.online.lock().take_changes();
        let changes = self.hall.floor.lock().take_changes();
        let mut followed = HashMap::<usize, Vec<u32>>::default();
        for HallPage { number, sight } in self.bus.hall_pages() {
            followed.entry(sight).or_default().push(number);
        }
        let mut now = Totals::default();
        for (sight, pages) in followed {
            let directory = self.directory();
            let viewpoint = self.hall.sights.viewpoint(sight, &directory);
            let totals = self.hall_totals(&viewpoint);
            let shared = HallUpdate {
                people: people.iter().filter(|it| viewpoint.shows(it.id)).cloned().collect(),
                left: left.iter().copied().filter(|&it| viewpoint.shows(it)).collect(),
                ..totals.clone()
            };
            let updates =
                pages.into_iter().map(|page| (page, HallUpdate { page, ..shared.clone() }));
            let mut updates = updates.collect();
            self.hall.floor.lock().report(&changes, &viewpoint, &mut updates);
            for (number, hall) in updates {
                if told
                    .get(&sight)
                    .is_none_or(|told| hall != HallUpdate { page: number, ..told.clone() })
                {
                    let page = HallPage { number, sight };
                    let message = Message::Hall(page, json(&ServerMessage::Hall { hall }).into());
                    self.bus.publish_gently(Topic::HallPage(page), &message).await;
                }
            }
            now.insert(sight, totals);
        }
        now
    }

    /// Notes that `user` is here, which is an arrival if they were not.
    pub(crate) async fn greet(&self, user: &User, address: IpAddr) {
        let is_new = {
            let mut online = self.hall.online.lock();
            let is_new = online.saw(user, address);
            // At once, or their next request might be an arrival at another node.
            if let Some(cluster) = self.cluster.as_ref().filter(|_| is_new) {
                cluster.share_attendance(&mut online);
            }
            is_new
        };
        if is_new {
            self.note(EntryKind::Arrival, user, address).await;
        }
    }

    pub(crate) async fn see_off(&self, gone: Vec<Attendee>) {
        let mut entries = JoinSet::new();
        for Attendee { person, address, .. } in gone {
            let (club, name) = (self.clone(), names::as_given(&person.name));
            entries.spawn(async move {
                club.write_entry(EntryKind::Departure, Some(person.id), name, address).await;
            });
        }
        entries.join_all().await;
    }
}
