//! Answers a search. What is sought inside the records is found by playing through those that the
//! index proposes.

use std::sync::Arc;

use qishe_store::{Bookmark, Filed, Search, Store};
use qishe_study::search::Sought;
use qishe_table::RecordId;

use super::indexing::describe;
use super::wire::{RecordPage, RecordTotal};
use super::{Library, Query};
use crate::Error;
use crate::workers::compute;

/// A request ends with the batch that reaches either of these.
const MOST_RECORDS_PLAYED: usize = 20_000;
const MOST_BYTES_PLAYED: u64 = 32 << 20;

/// With the index nearly every record that is played through is right, or else it cannot help.
const MOST_CANDIDATES_PLAYED: usize = 3_000;

const MOST_COUNTED: usize = 20_000;
const MOST_COUNTED_INSIDE: usize = 1_000;

pub(crate) struct Found {
    /// Each with the ply at which it has what was sought on the board.
    pub(crate) records: Vec<(RecordId, Option<usize>)>,
    /// Always that of a record which the viewer may find, so not even it tells of others.
    pub(crate) next: Option<Bookmark>,
    indexed: Option<u8>,
}

/// Goes on until `found` has `most`. Returns whether some are left unplayed.
fn play_through(
    records: Vec<(Bookmark, Filed)>,
    sought: &Sought,
    found: &mut Found,
    most: usize,
) -> bool {
    let mut records = records.into_iter();
    while found.records.len() < most
        && let Some((bookmark, filed)) = records.next()
    {
        let id = filed.card.label.id;
        let record = filed
            .record()
            .inspect_err(|error| tracing::warn!(%error, %id, "a record is not searched"));
        let ply = record.ok().and_then(|it| sought.ply_in(&it));
        found.records.extend(ply.map(|ply| (id, sought.is_on_the_board().then_some(ply))));
        found.next = Some(bookmark);
    }
    records.len() > 0
}

impl Query {
    fn needs_the_index(&self) -> bool {
        !self.sought.is_anything() || self.search.notable_first
    }
}

impl Library {
    pub(crate) async fn find_records(&self, query: Query) -> Result<RecordPage, Error> {
        let viewer = query.search.viewer;
        let Found { records, next, indexed } = self.page_found(query).await?;
        let records = self.rows(records, viewer).await?;
        Ok(RecordPage { records, next: next.map(|next| next.to_string()), indexed })
    }

    pub(crate) async fn page_found(&self, query: Query) -> Result<Found, Error> {
        if query.needs_the_index() {
            return self.seek(query, Store::RECORDS_IN_A_PAGE).await;
        }
        let _turn = self.searches.acquire().await;
        let (cards, next) = self.store.find_records(&query.search).await?;
        Ok(Found {
            records: cards.iter().map(|it| (it.label.id, None)).collect(),
            next,
            indexed: None,
        })
    }

    pub(crate) async fn count_records(&self, query: Query) -> Result<RecordTotal, Error> {
        let search = Search { after: None, by_day: false, notable_first: false, ..query.search };
        if query.sought.is_anything() {
            let _turn = self.searches.acquire().await;
            let records = self.store.count_records(&search, MOST_COUNTED + 1).await?;
            return Ok(RecordTotal {
                records: records.min(MOST_COUNTED),
                at_least: records > MOST_COUNTED,
            });
        }
        let found = self.seek(Query { search, ..query }, MOST_COUNTED_INSIDE).await?;
        Ok(RecordTotal { records: found.records.len(), at_least: found.next.is_some() })
    }

    async fn seek(&self, Query { search, sought }: Query, most: usize) -> Result<Found, Error> {
        let turn = self.searches.acquire().await;
        let mut scan = self.store.scan(search, sought.needs(), describe).await?;
        drop(turn);
        if scan.is_behind {
            self.index_wanted.notify_one();
        }
        let most_played = scan.indexed.map_or(MOST_CANDIDATES_PLAYED, |_| MOST_RECORDS_PLAYED);
        let mut found = Found { records: Vec::new(), next: None, indexed: scan.indexed };
        let (sought, mut played, mut bytes, mut are_left) = (Arc::new(sought), 0, 0, false);
        while !scan.is_over()
            && found.records.len() < most
            && played < most_played
            && bytes < MOST_BYTES_PLAYED
        {
            let turn = self.searches.acquire().await;
            let batch = self.store.scan_on(&mut scan).await?;
            drop(turn);
            played += batch.len();
            bytes += batch.iter().map(|it| it.1.bytes()).sum::<u64>();
            let sought = sought.clone();
            let play = move || {
                let are_left = play_through(batch, &sought, &mut found, most);
                Ok((found, are_left))
            };
            (found, are_left) = compute(play).await?;
        }
        Ok(Found { next: found.next.filter(|_| are_left || !scan.is_over()), ..found })
    }
}
