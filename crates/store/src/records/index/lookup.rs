//! Finds the records that have some terms: in the volumes, and among those that have changed since.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use sqlx::query_as;
use tokio::task::spawn_blocking;

use super::live::meeting;
use super::page::{self, Slots};
use super::volume::{CATALOGUE, Entry, pages_of};
use super::{Describe, Need, facets};
use crate::{Error, Search, Store};

/// With more changes than these waiting, the index is of no use until it has caught up.
const MOST_CHANGES_READ: usize = 256;
const MOST_CHANGED_BYTES_READ: i64 = 1 << 20;

/// The records that have changed since they were indexed.
#[derive(Default)]
struct Changes {
    added: HashSet<i64>,
    /// Of those that are still there.
    ids: Vec<String>,
}

/// The records of each volume that meet all of some needs.
pub(super) struct Hits {
    volumes: Vec<(Arc<[Entry]>, Slots)>,
    /// How many records had to be read, since they have changed.
    pub(super) changes: usize,
}

impl Hits {
    pub(super) fn entries(&self) -> impl Iterator<Item = Entry> {
        self.volumes
            .iter()
            .flat_map(|(entries, slots)| slots.iter().map_while(|slot| entries.get(slot).copied()))
    }
}

impl Store {
    /// `None` if there are too many to read.
    async fn unindexed_changes(&self) -> Result<Option<Changes>, Error> {
        let select = query_as::<_, (i64, String, Option<i64>)>(
            "SELECT added, record, (SELECT bytes FROM records WHERE records.id = unindexed.record)
             FROM unindexed ORDER BY added LIMIT $1",
        );
        let notes = select.bind(MOST_CHANGES_READ as i64 + 1).fetch_all(&self.readers).await?;
        let sizes: HashMap<_, _> = notes.iter().filter_map(|it| Some((&it.1, it.2?))).collect();
        let is_few = notes.len() <= MOST_CHANGES_READ
            && sizes.values().sum::<i64>() <= MOST_CHANGED_BYTES_READ;
        let ids = sizes.into_keys().cloned().collect();
        Ok(is_few.then(|| Changes { added: notes.iter().map(|it| it.0).collect(), ids }))
    }

    /// `None` if the index is too far behind, unless its old state `will_do`.
    pub(super) async fn look_up(
        &self,
        search: &Search,
        needs: &[Need],
        will_do: bool,
        describe: Describe,
    ) -> Result<Option<Hits>, Error> {
        let shelf = facets::needs(search);
        let (mut hits, changes) = loop {
            let stamp = self.index_stamp().await?;
            let changes = self.unindexed_changes().await?.or(will_do.then(Changes::default));
            let Some(changes) = changes else { return Ok(None) };
            let hits = self.look_up_in(stamp, &shelf, needs).await?;
            // Otherwise the notes and the pages may not belong together.
            if stamp == self.index_stamp().await? {
                break (hits, changes);
            }
        };
        let (oldest, newest) = (changes.added.iter().min(), changes.added.iter().max());
        let Some((&oldest, &newest)) = oldest.zip(newest) else {
            return Ok(Some(Hits { volumes: hits, changes: 0 }));
        };
        for (entries, slots) in &mut hits {
            let has_changed = |it: &Entry| {
                (oldest..=newest).contains(&it.added) && changes.added.contains(&it.added)
            };
            for (slot, _) in entries.iter().enumerate().filter(|it| has_changed(it.1)) {
                slots.remove(slot);
            }
        }
        let records = self.read_whole(&changes.ids).await?;
        let pages = spawn_blocking(move || pages_of(&records, describe));
        let pages = pages.await.map_err(Error::damaged)?;
        let needs = [&shelf, needs].concat();
        let slots = meeting(&needs, |term| page::find(pages.get(&page::bucket(term))?, term));
        hits.push((Entry::read_all(&pages[&CATALOGUE]).into(), slots));
        Ok(Some(Hits { volumes: hits, changes: changes.added.len() }))
    }

    /// How far the index has come, in percent.
    pub(super) async fn index_progress(&self) -> Result<u8, Error> {
        let select = query_as::<_, (i64, i64)>(
            "SELECT (SELECT CAST(COALESCE(SUM(records), 0) AS BIGINT) FROM index_volumes WHERE is_live = 1),
                 (SELECT COUNT(*) FROM unindexed)",
        );
        let (done, left) = select.fetch_one(&self.readers).await?;
        Ok((done * 100 / (done + left + 1)) as u8)
    }

    /// The percentage of the records on the shelf of `search` that an engine played in, if the
    /// index can tell. Like the explorer's counts, it takes in the listed games of pupils.
    pub async fn engines_share(
        &self,
        search: &Search,
        describe: Describe,
    ) -> Result<Option<u8>, Error> {
        let Some(hits) = self.look_up(search, &[], false, describe).await? else {
            return Ok(None);
        };
        let count = |(all, engines), it: Entry| (all + 1, engines + usize::from(it.has_engine()));
        let (all, engines) = hits.entries().fold((0, 0), count);
        Ok((engines * 100 + all / 2).checked_div(all).map(|percent| percent as u8))
    }
}
