//! Finds the records that have some terms: in the volumes, and among those that have changed since.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use sqlx::{Row, query, query_as, query_scalar};
use tokio::sync::Mutex;
use tokio::task::spawn_blocking;

use super::page::{self, Slots};
use super::volume::{CATALOGUE, Entry, LAST_VOLUME, page_id, pages_of};
use super::{Describe, Need, facets};
use crate::{Error, Search, Store};

/// With more changes than these waiting, the index is of no use until it has caught up.
const MOST_CHANGES_READ: usize = 256;
const MOST_CHANGED_BYTES_READ: i64 = 1 << 20;

/// Those of the live volumes, which every search needs and which never change.
pub(crate) type Catalogues = Arc<Mutex<HashMap<i64, Arc<[Entry]>>>>;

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
        self.volumes.iter().flat_map(|(entries, slots)| {
            entries.iter().enumerate().filter(|it| slots.has(it.0)).map(|it| *it.1)
        })
    }
}

fn meeting(needs: &[Need], slots_of: impl Fn(u64) -> Option<Slots>) -> Slots {
    let slots_of = |&term: &u64| slots_of(term).unwrap_or(Slots::NONE);
    let with_all = |terms: &Vec<u64>| terms.iter().map(slots_of).fold(Slots::ALL, Slots::and);
    let with_any = |need: &Need| need.iter().map(with_all).fold(Slots::NONE, Slots::or);
    needs.iter().map(with_any).fold(Slots::ALL, Slots::and)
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
        needs: &[Need],
        will_do: bool,
        describe: Describe,
    ) -> Result<Option<Hits>, Error> {
        let (mut hits, changes) = loop {
            let volumes = self.live_volumes().await?;
            let changes = self.unindexed_changes().await?.or(will_do.then(Changes::default));
            let Some(changes) = changes else { return Ok(None) };
            let hits = self.look_up_in(&volumes, needs).await?;
            // Otherwise the notes and the pages may not belong together.
            if volumes == self.live_volumes().await? {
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
        let slots = meeting(needs, |term| page::find(pages.get(&page::bucket(term))?, term));
        hits.push((Entry::read_all(&pages[&CATALOGUE]).into(), slots));
        Ok(Some(Hits { volumes: hits, changes: changes.added.len() }))
    }

    async fn live_volumes(&self) -> Result<BTreeSet<i64>, Error> {
        let select = query_scalar("SELECT id FROM index_volumes WHERE is_live = 1");
        Ok(select.fetch_all(&self.readers).await?.into_iter().collect())
    }

    async fn look_up_in(
        &self,
        volumes: &BTreeSet<i64>,
        needs: &[Need],
    ) -> Result<Vec<(Arc<[Entry]>, Slots)>, Error> {
        let mut found = HashMap::new();
        for term in needs.iter().flatten().flatten().copied().collect::<BTreeSet<_>>() {
            let [first, last] = [0, LAST_VOLUME].map(|volume| page_id(page::bucket(term), volume));
            let select = query("SELECT id, page FROM index_pages WHERE id BETWEEN $1 AND $2");
            for row in select.bind(first).bind(last).fetch_all(&self.readers).await? {
                let volume = row.try_get::<i64, _>(0)? - first;
                found
                    .extend(page::find(row.try_get(1)?, term).map(|slots| ((volume, term), slots)));
            }
        }
        let mut catalogues = self.catalogues.lock().await;
        catalogues.retain(|volume, _| volumes.contains(volume));
        let mut hits = Vec::new();
        for &volume in volumes {
            let slots = meeting(needs, |term| found.get(&(volume, term)).copied());
            if slots.is_empty() {
                continue;
            }
            if !catalogues.contains_key(&volume) {
                let select =
                    query_scalar::<_, Vec<u8>>("SELECT page FROM index_pages WHERE id = $1");
                let page =
                    select.bind(page_id(CATALOGUE, volume)).fetch_optional(&self.readers).await?;
                catalogues.extend(page.map(|page| (volume, Entry::read_all(&page).into())));
            }
            hits.extend(catalogues.get(&volume).map(|entries| (entries.clone(), slots)));
        }
        Ok(hits)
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
        let mut needs = facets::needs(search).to_vec();
        let Some(all) = self.look_up(&needs, false, describe).await? else { return Ok(None) };
        needs.push(vec![vec![facets::term(facets::WITH_AN_ENGINE)]]);
        let Some(engines) = self.look_up(&needs, false, describe).await? else { return Ok(None) };
        let [all, engines] = [all, engines].map(|hits| hits.entries().count());
        Ok((engines * 100 + all / 2).checked_div(all).map(|percent| percent.min(100) as u8))
    }
}
