//! What an admin can see and do. Whoever calls these has checked that the caller is one.

mod admins;
mod gauges;
mod journal;
pub mod keys;
mod people;

use qishe_store::{Room, Store};
use qishe_table::Status;

use crate::bus::{Message, Topic};
use crate::chat::{LONGEST_LINE, checked_text};
use crate::cluster::{Letter, Question};
use crate::wire::{Notice, Overview, Settings};
use crate::{Club, Error};

/// The number is the version of the stored form.
const SETTINGS: &str = "club.1";
const LONGEST_CLUB_NAME: usize = 40;

pub(crate) async fn stored_settings(store: &Store) -> Result<Settings, qishe_store::Error> {
    Ok(store.setting(SETTINGS).await?.unwrap_or_default())
}

fn checked_or_empty(text: &str, longest: usize) -> Result<String, Error> {
    if text.trim().is_empty() { Ok(String::new()) } else { checked_text(text, longest) }
}

impl Club {
    pub fn settings(&self) -> Settings {
        self.settings.read().clone()
    }

    pub async fn change_settings(&self, wanted: Settings) -> Result<Settings, Error> {
        let settings = Settings {
            name: checked_or_empty(&wanted.name, LONGEST_CLUB_NAME)?,
            announcement: checked_or_empty(&wanted.announcement, LONGEST_LINE)?,
            ..wanted
        };
        self.store.set_setting(SETTINGS, &settings).await?;
        let before = std::mem::replace(&mut *self.settings.write(), settings.clone());
        if !settings.announcement.is_empty() && settings.announcement != before.announcement {
            self.post_notice(Room::Hall, Notice::Announcement, None, &settings.announcement);
        }
        self.bus.publish_here(Topic::Club, &Message::SettingsChanged);
        self.canvass(Question::Settings).await;
        if before.open_to_guests && !settings.open_to_guests {
            self.keep_guests_from_tables().await?;
        }
        Ok(settings)
    }

    /// Takes up what an admin may have changed on another node.
    pub(crate) async fn follow_settings(&self) -> Result<(), Error> {
        let stored = stored_settings(&self.store).await?;
        if std::mem::replace(&mut *self.settings.write(), stored.clone()) != stored {
            self.bus.publish_here(Topic::Club, &Message::SettingsChanged);
        }
        Ok(())
    }

    pub async fn overview(&self) -> Result<Overview, Error> {
        let tables: Vec<_> = self
            .hall
            .floor
            .lock()
            .cards()
            .filter(|card| card.status != Status::Over)
            .cloned()
            .collect();
        let (ids, sockets): (Vec<_>, Vec<_>) =
            self.hall.online.lock().attendees().map(|it| (it.person.id, it.sockets())).unzip();
        let mut online = Vec::new();
        for id in ids {
            online.extend(self.store.user(id).await?.map(|user| self.dossier(&user)));
        }
        Ok(Overview {
            online,
            tables,
            engines: self.engines.health(),
            sockets: sockets.iter().sum(),
            searches_waiting: self.searches.backlog() as u32,
            memory_bytes: memory_stats::memory_stats().map(|memory| memory.physical_mem as u64),
            uptime_seconds: self.started.elapsed().as_secs(),
        })
    }

    /// Stops every node.
    pub fn stop(&self) {
        self.tell_other_nodes(|| Letter::Stop);
        self.stop.notify_one();
    }
}
