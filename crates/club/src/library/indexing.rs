//! Keeps the search index up to date, behind the changes and out of the way of the moves.

use std::collections::HashSet;
use std::pin::pin;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use qishe_records::{Record, player_key, romanised_key};
use qishe_rules::Side;
use qishe_store::{Card, Description, Error, Search, unique_micros};
use qishe_study::search;
use qishe_table::Holder;
use tokio::time::{Instant, sleep, timeout};

use super::Library;
use super::rows::has_notes;
use crate::catalog::gallery_styles;

/// Unless a search finds many of them waiting, changes gather for so long.
const GATHER_FOR: Duration = Duration::from_secs(60);
const RETRY_AFTER: Duration = Duration::from_secs(10);

/// After a volume it rests for so many times as long, so a busier machine gets longer rests.
const RESTS: u32 = 1;

const PLIES_OF_A_WHOLE_GAME: u32 = 20;

/// WTHOR names a program as in `Ntest (welty)`, and Gomocup by its file.
fn is_an_engine(name: &str) -> bool {
    let key = player_key(name);
    key.contains('(') || key.starts_with("pbrain") || key.ends_with(".zip") || key.ends_with(".exe")
}

/// One of those whom the club ships an imitation of.
fn is_a_master(name: &str) -> bool {
    static MASTERS: LazyLock<HashSet<String>> =
        LazyLock::new(|| gallery_styles().map(|(called, _)| romanised_key(&called.name)).collect());
    MASTERS.contains(&romanised_key(name))
}

pub(super) fn describe(record: &Record, card: &Card) -> Description {
    let (holders, sides) = (card.label.holders, Side::ALL.into_iter());
    let outsiders =
        || sides.clone().filter(|&it| holders[it].is_none()).filter_map(|it| record.player(it));
    let has_engine = outsiders().any(is_an_engine)
        || holders.0.iter().flatten().any(|holder| !matches!(holder, Holder::Person(_)));
    let merits = [
        (!has_engine, 64),
        (card.result.is_some() && card.plies >= PLIES_OF_A_WHOLE_GAME, 32),
        (has_notes(record), 4),
        (card.event.is_some(), 2),
    ];
    let merit: u8 = merits.into_iter().filter(|it| it.0).map(|it| it.1).sum();
    let masters = outsiders().filter(|name| is_a_master(name)).count() as u8;
    Description { terms: search::terms(record), notability: merit + 8 * masters, has_engine }
}

impl Library {
    pub(crate) async fn keep_index(self: Arc<Self>) {
        loop {
            let _ = timeout(GATHER_FOR, self.index_wanted.notified()).await;
            match self.store.unless_cut_short(pin!(self.index_all())).await {
                Ok(()) => continue,
                // Another node is indexing, and is left to it.
                Err(Error::Conflict) => {}
                Err(error) => tracing::warn!(%error, "the search index is behind"),
            }
            sleep(RETRY_AFTER).await;
        }
    }

    /// What arrives meanwhile gathers for the next time.
    async fn index_all(&self) -> Result<(), Error> {
        let before = unique_micros();
        loop {
            let began = Instant::now();
            if self.store.is_out() || !self.store.index_some(before, describe).await? {
                return Ok(());
            }
            sleep(began.elapsed() * RESTS).await;
        }
    }

    pub(crate) async fn engines_share(&self, shelf: &Search) -> Result<Option<u8>, Error> {
        let _turn = self.searches.acquire().await;
        self.store.engines_share(shelf, describe).await
    }
}
