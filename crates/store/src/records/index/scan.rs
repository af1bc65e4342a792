//! The records that may answer a search, in its order and a batch at a time. They come from the
//! index or, while that is far behind, from a walk through all that the search's other fields find.

use std::collections::{BinaryHeap, HashMap};

use sqlx::Row;

use super::volume::Entry;
use super::{Describe, Need};
use crate::records::search::{BYTES_READ_AT_ONCE, RECORDS_READ_AT_ONCE};
use crate::{Bookmark, Error, Filed, Search, Store};

/// In a bookmark, notability stands above the day's eight digits.
const ABOVE_A_DAY: i64 = 100_000_000;

/// Changes are read for each search, so it is worth indexing so many at once.
const CHANGES_WORTH_INDEXING: usize = 32;

pub struct Scan {
    search: Search,
    source: Source,
    /// Whether the index had better catch up.
    pub is_behind: bool,
    /// How far the index has come, in percent, if the scan had to do without it.
    pub indexed: Option<u8>,
}

enum Source {
    Index { candidates: BinaryHeap<Bookmark>, batch: usize },
    Walk { is_over: bool },
}

impl Scan {
    pub fn is_over(&self) -> bool {
        match &self.source {
            Source::Index { candidates, .. } => candidates.is_empty(),
            Source::Walk { is_over } => *is_over,
        }
    }
}

impl Search {
    /// A search that began by notability goes on so, and one that had to begin by day does too.
    fn has_begun_by_notability(&self) -> Option<bool> {
        self.after.filter(|_| self.notable_first).map(|after| after.day >= ABOVE_A_DAY)
    }

    /// Those of `entries` that its dates and its bookmark do not rule out.
    fn candidates(&self, entries: impl Iterator<Item = Entry>) -> BinaryHeap<Bookmark> {
        let by_notability = self.has_begun_by_notability().unwrap_or(self.notable_first);
        let from = self.from.map_or(0, |from| from.year_and_month()[0]);
        let days = from..=self.to.map_or(i64::MAX, |to| to.end());
        let place = |Entry { added, day, notability }| {
            let rank = if by_notability { (i64::from(notability) + 1) * ABOVE_A_DAY } else { 0 };
            Bookmark { day: if self.by_day { rank + i64::from(day) } else { 0 }, added }
        };
        let after = self.after.map(|it| if self.by_day { it } else { Bookmark { day: 0, ..it } });
        let places = entries.filter(|it| days.contains(&it.day.into())).map(place);
        places.filter(|&it| after.is_none_or(|after| it < after)).collect()
    }
}

impl Store {
    /// It will give every record that `search` finds and that meets `needs`, and some that do not
    /// meet them.
    pub async fn scan(
        &self,
        search: Search,
        needs: Vec<Need>,
        describe: Describe,
    ) -> Result<Scan, Error> {
        let goes_on = search.has_begun_by_notability() == Some(true);
        let Some(hits) = self.look_up(&search, &needs, goes_on, describe).await? else {
            let (source, indexed) =
                (Source::Walk { is_over: false }, Some(self.index_progress().await?));
            return Ok(Scan { search, source, is_behind: true, indexed });
        };
        let is_behind = hits.changes >= CHANGES_WORTH_INDEXING;
        let named = self.added_by_name(&search).await?;
        let is_named = |entry: &Entry| named.as_ref().is_none_or(|it| it.contains(&entry.added));
        let candidates = search.candidates(hits.entries().filter(is_named));
        // Most candidates are right, so a first page seldom needs more.
        let source = Source::Index { candidates, batch: Store::RECORDS_IN_A_PAGE + 1 };
        Ok(Scan { search, source, is_behind, indexed: None })
    }

    /// Each record comes with the bookmark from which a search would go on after it.
    pub async fn scan_on(&self, scan: &mut Scan) -> Result<Vec<(Bookmark, Filed)>, Error> {
        let (candidates, batch) = match &mut scan.source {
            Source::Index { candidates, batch } => (candidates, batch),
            Source::Walk { is_over } => {
                let records;
                (records, scan.search.after) = self.read_records(&scan.search).await?;
                *is_over = scan.search.after.is_none();
                return Ok(records.into_iter().map(|it| (it.card.bookmark(), it)).collect());
            }
        };
        let some: Vec<_> = std::iter::from_fn(|| candidates.pop()).take(*batch).collect();
        *batch = RECORDS_READ_AT_ONCE.min(*batch * 2);
        let places: HashMap<_, _> = some.iter().map(|it| (it.added, *it)).collect();
        let mut found = Vec::new();
        for row in self.found_among(&scan.search, places.keys().copied().collect()).await? {
            let (id, bytes): (String, i64) = (row.try_get("id")?, row.try_get("bytes")?);
            found.push((places[&row.try_get::<i64, _>("added")?], id, bytes));
        }
        found.sort();
        let (mut ids, mut all_bytes) = (Vec::new(), 0);
        for (place, id, bytes) in found.into_iter().rev() {
            match all_bytes < BYTES_READ_AT_ONCE {
                true => ids.push(id),
                false => candidates.push(place),
            }
            all_bytes += bytes;
        }
        let placed = |it: Filed| Some((*places.get(&it.card.label.added)?, it));
        Ok(self.read_whole(&ids).await?.into_iter().filter_map(placed).collect())
    }
}
