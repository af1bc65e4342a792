//! Collections of records, as pages list, read and change them.

use qishe_records::Format;
use qishe_rules::GameKind;
use qishe_table::{CollectionId, RecordId};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::RecordScope;

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct CollectionCard {
    pub id: CollectionId,
    pub title: String,
    pub owner: String,
    /// Whether others may find and open it.
    pub shared: bool,
    pub yours: bool,
    /// Microseconds since 1970.
    pub added: i64,
}

#[derive(Clone, Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct CollectionQuery {
    pub scope: Option<RecordScope>,
    /// Each must be in its title or in a chapter's.
    pub words: Option<String>,
    /// The `next` of the page before.
    pub before: Option<i64>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct CollectionPage {
    pub collections: Vec<FoundCollection>,
    pub next: Option<i64>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct FoundCollection {
    #[serde(flatten)]
    pub card: CollectionCard,
    /// The titles of some chapters that hold the words sought.
    pub chapters: Vec<String>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct CollectionContents {
    #[serde(flatten)]
    pub card: CollectionCard,
    /// Those with a record that you can see.
    pub chapters: Vec<ChapterHeading>,
    /// The game of all those records, if they are of one.
    pub game: Option<GameKind>,
    pub first: Option<RecordId>,
    /// The record that you opened last.
    pub place: Option<RecordId>,
    pub place_chapter: Option<String>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ChapterHeading {
    /// No two are the same, and one may be blank.
    pub title: String,
    pub records: usize,
}

#[derive(Clone, Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ChapterQuery {
    /// Its title.
    pub chapter: Option<String>,
    /// The `next` of the page before.
    pub after: Option<usize>,
}

#[derive(Clone, Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct CollectionExport {
    /// Without its title, the whole collection.
    pub chapter: Option<String>,
    pub format: Option<Format>,
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct NewCollection {
    pub title: String,
}

/// Making any of these twice is the same as making it once.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum CollectionChange {
    Rename {
        title: String,
    },
    /// `with_records` lists or unlists your own records in it too. Others see only those that are listed.
    Share {
        shared: bool,
        with_records: bool,
    },
    /// Adds them or moves them: in front of a record, or else to the end of a chapter, which may be new.
    Put {
        records: Vec<RecordId>,
        chapter: String,
        before: Option<RecordId>,
    },
    /// The records themselves stay in the library.
    Remove {
        records: Vec<RecordId>,
    },
    /// If another chapter has that title, the two become one.
    RenameChapter {
        chapter: String,
        title: String,
    },
    /// In front of another, or else to the end.
    MoveChapter {
        chapter: String,
        before: Option<String>,
    },
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct CollectionVisit {
    pub record: RecordId,
}

/// Where a record stands in a collection.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct CollectionPlace {
    pub title: String,
    pub chapter: String,
    pub previous: Option<RecordId>,
    pub next: Option<RecordId>,
}
