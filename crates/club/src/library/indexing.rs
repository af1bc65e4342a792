//! Keeps the search index up to date, behind the changes and out of the way of the moves.

use std::collections::HashSet;

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use qishe_records::{Record, player_key, romanised_key};
use qishe_rules::Side;
use qishe_store::{Card, Description, Error, Search};
use qishe_study::search;
use qishe_table::Holder;

use super::Library;
use super::wire::has_notes;
use crate::background::Backlog;
use crate::catalog::gallery_styles;

const BACKLOG: Backlog =
    Backlog { name: "search index", gather_for: Duration::from_secs(60), rests: 1 };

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
        (card.result.is_some() && card.plies >= PLIES_OF_A_WHOLE_GAME, 32),
        (has_notes(record), 4),
        (card.event.is_some(), 2),
    ];
    let merit: u8 = merits.into_iter().filter(|it| it.0).map(|it| it.1).sum();
    let masters = outsiders().filter(|name| is_a_master(name)).count() as u8;
    Description { terms: search::terms(record), merit: merit + 8 * masters, has_engine }
}

impl Library {
    pub(crate) async fn keep_index(self: Arc<Self>) {
        let step = |round_began| self.store.index_some(round_began, describe);
        BACKLOG.work_off(&self.store, &self.index_wanted, step).await;
    }

    pub(crate) async fn engines_share(&self, shelf: &Search) -> Result<Option<u8>, Error> {
        let _turn = self.searches.acquire().await;
        self.store.engines_share(shelf, describe).await
    }
}
