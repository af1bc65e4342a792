//! Reads the live volumes. They never change, so what every search needs of them is kept in memory:
//! their catalogues, and the records on each shelf.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use sqlx::{Row, query, query_as, query_scalar};
use tokio::sync::Mutex;

use super::Need;
use super::page::{self, Slots};
use super::volume::{CATALOGUE, Entry, LAST_VOLUME, page_id};
use crate::{Error, Store};

/// Each person who searches adds one.
const MOST_FACETS_KEPT: usize = 256;

/// Tells one set of live volumes from any other: their count, and a sum of their ids.
pub(super) type Stamp = (i64, i64);

pub(crate) type LiveVolumes = Arc<Mutex<Kept>>;

#[derive(Default)]
pub(crate) struct Kept {
    stamp: Stamp,
    volumes: BTreeMap<i64, KeptVolume>,
}

#[derive(Default)]
struct KeptVolume {
    catalogue: Option<Arc<[Entry]>>,
    facets: HashMap<u64, Option<Box<Slots>>>,
}

fn terms_of(needs: &[Need]) -> BTreeSet<u64> {
    needs.iter().flatten().flatten().copied().collect()
}

pub(super) fn meeting(needs: &[Need], slots_of: impl Fn(u64) -> Option<Slots>) -> Slots {
    let slots_of = |&term: &u64| slots_of(term).unwrap_or(Slots::NONE);
    let with_all = |terms: &Vec<u64>| terms.iter().map(slots_of).fold(Slots::ALL, Slots::and);
    let with_any = |need: &Need| need.iter().map(with_all).fold(Slots::NONE, Slots::or);
    needs.iter().map(with_any).fold(Slots::ALL, Slots::and)
}

impl Store {
    pub(super) async fn index_stamp(&self) -> Result<Stamp, Error> {
        let select = query_as(
            "SELECT COUNT(*), CAST(COALESCE(SUM(id % 1099511627776), 0) AS BIGINT)
             FROM index_volumes WHERE is_live = 1",
        );
        Ok(select.fetch_one(&self.readers).await?)
    }

    /// The records that have `term`, in each volume from `oldest` on that has any.
    async fn postings(&self, term: u64, oldest: i64) -> Result<HashMap<i64, Slots>, Error> {
        let [first, last] = [oldest, LAST_VOLUME].map(|volume| page_id(page::bucket(term), volume));
        let select = query("SELECT id, page FROM index_pages WHERE id BETWEEN $1 AND $2");
        let mut found = HashMap::new();
        for row in select.bind(first).bind(last).fetch_all(&self.readers).await? {
            let volume = row.try_get::<i64, _>(0)? & LAST_VOLUME;
            found.extend(page::find(row.try_get(1)?, term).map(|slots| (volume, slots)));
        }
        Ok(found)
    }

    async fn refresh(&self, kept: &mut Kept, stamp: Stamp, shelf: &[Need]) -> Result<(), Error> {
        if kept.stamp != stamp {
            let select = query_scalar::<_, i64>("SELECT id FROM index_volumes WHERE is_live = 1");
            let live = select.fetch_all(&self.readers).await?.into_iter();
            let volumes =
                live.map(|id| (id, kept.volumes.remove(&id).unwrap_or_default())).collect();
            *kept = Kept { stamp, volumes };
        }
        for volume in kept.volumes.values_mut().filter(|it| it.facets.len() > MOST_FACETS_KEPT) {
            volume.facets.clear();
        }
        for term in terms_of(shelf) {
            let lacking = kept.volumes.iter().find(|(_, it)| !it.facets.contains_key(&term));
            let Some((&oldest, _)) = lacking else { continue };
            let found = self.postings(term, oldest).await?;
            for (id, volume) in kept.volumes.range_mut(oldest..) {
                volume.facets.insert(term, found.get(id).copied().map(Box::new));
            }
        }
        Ok(())
    }

    /// The records of each volume that are on `shelf` and meet `needs`, if `stamp` still holds.
    pub(super) async fn look_up_in(
        &self,
        stamp: Stamp,
        shelf: &[Need],
        needs: &[Need],
    ) -> Result<Vec<(Arc<[Entry]>, Slots)>, Error> {
        let mut found = HashMap::new();
        for term in terms_of(needs) {
            found.insert(term, self.postings(term, 0).await?);
        }
        let (mut kept, mut hits) = (self.live_volumes.lock().await, Vec::new());
        self.refresh(&mut kept, stamp, shelf).await?;
        for (&id, KeptVolume { catalogue, facets }) in &mut kept.volumes {
            let on_shelf = meeting(shelf, |term| facets.get(&term)?.as_deref().copied());
            let slots = on_shelf.and(meeting(needs, |term| found.get(&term)?.get(&id).copied()));
            if slots.is_empty() {
                continue;
            }
            if catalogue.is_none() {
                let select =
                    query_scalar::<_, Vec<u8>>("SELECT page FROM index_pages WHERE id = $1");
                let page =
                    select.bind(page_id(CATALOGUE, id)).fetch_optional(&self.readers).await?;
                *catalogue = page.map(|page| Entry::read_all(&page).into());
            }
            hits.extend(catalogue.clone().map(|entries| (entries, slots)));
        }
        Ok(hits)
    }
}
