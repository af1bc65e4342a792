//! Which records have each term: a position, a pair of letters, being listed, and so on.
//!
//! Records of an age share a volume, whose terms are dealt into pages, and a term is looked up in
//! one page of each volume. A volume never changes. Whoever changes a record leaves a note, and
//! [`Store::index_some`](crate::Store::index_some) writes its volume anew; until then a search reads
//! that record itself. The index only proposes: the records' own rows decide who finds what.

mod building;
mod facets;
mod live;
mod lookup;
mod page;
mod scan;
mod volume;

use qishe_records::Record;

pub(crate) use live::LiveVolumes;
pub use scan::Scan;

use super::Card;

/// A record meets it by having all the terms of any one list.
pub type Need = Vec<Vec<u64>>;

/// What a record is filed under. Its terms must be the same in every release.
pub struct Description {
    pub terms: Vec<u64>,
    /// Below 64. Of two records, the one with more is listed first.
    pub merit: u8,
    pub has_engine: bool,
}

pub type Describe = fn(&Record, &Card) -> Description;
