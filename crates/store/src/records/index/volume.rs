//! A volume: the catalogue of its records, and the pages of their terms.

use std::collections::BTreeMap;

use super::page::{self, BUCKETS};
use super::{Describe, facets};
use crate::Filed;

/// Games between people are more notable than any others.
const BETWEEN_PEOPLE: u8 = 64;

/// The catalogue is kept as one more page.
pub(super) const CATALOGUE: u64 = BUCKETS;

/// A volume's id is the time at which it was begun, in microseconds.
const VOLUME_BITS: u32 = 52;
pub(super) const LAST_VOLUME: i64 = (1 << VOLUME_BITS) - 1;

/// The pages of one bucket are numbered together.
pub(super) fn page_id(bucket: u64, volume: i64) -> i64 {
    (bucket << VOLUME_BITS) as i64 | volume
}

/// What a search orders a record by. A catalogue has one for each slot, in 13 bytes.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub(super) added: i64,
    pub(super) day: u32,
    pub(super) notability: u8,
}

impl Entry {
    pub(super) fn has_engine(self) -> bool {
        self.notability & BETWEEN_PEOPLE == 0
    }

    pub(super) fn read_all(catalogue: &[u8]) -> Vec<Entry> {
        let read = |&[added @ .., a, b, c, d, notability]: &[u8; 13]| Entry {
            added: i64::from_le_bytes(added),
            day: u32::from_le_bytes([a, b, c, d]),
            notability,
        };
        catalogue.as_chunks().0.iter().map(read).collect()
    }

    fn write(self, catalogue: &mut Vec<u8>) {
        catalogue.extend(self.added.to_le_bytes());
        catalogue.extend(self.day.to_le_bytes());
        catalogue.push(self.notability);
    }
}

/// The pages of a volume of `records`, by bucket. One that is damaged must not hold up the others.
pub(super) fn pages_of(records: &[Filed], describe: Describe) -> BTreeMap<u64, Vec<u8>> {
    let (mut catalogue, mut postings) = (Vec::new(), Vec::new());
    let read = records.iter().filter_map(|filed| {
        let id = filed.card.label.id;
        let record = filed
            .record()
            .inspect_err(|error| tracing::warn!(%error, %id, "a record is not indexed"));
        Some((&filed.card, describe(&record.ok()?, &filed.card)))
    });
    for (slot, (card, description)) in (0_u16..).zip(read) {
        let (added, day) = (card.label.added, card.day.map_or(0, |day| day.0 as u32));
        let notability =
            description.merit | if description.has_engine { 0 } else { BETWEEN_PEOPLE };
        Entry { added, day, notability }.write(&mut catalogue);
        let terms = description.terms.into_iter().chain(facets::of(card));
        postings.extend(terms.map(|term| (page::bucket(term) as u16, page::tag(term), slot)));
    }
    postings.sort_unstable();
    postings.dedup();
    let mut pages = BTreeMap::from([(CATALOGUE, catalogue)]);
    for alike in postings.chunk_by(|one, other| (one.0, one.1) == (other.0, other.1)) {
        let ((bucket, tag, _), slots) = (alike[0], Vec::from_iter(alike.iter().map(|it| it.2)));
        page::write(pages.entry(bucket.into()).or_default(), tag, &slots);
    }
    pages
}
