//! The library's records, as pages list, draw and change them.

mod collections;
mod editing;
mod files;
mod imports;
mod tree;
mod view;

use std::collections::BTreeMap;

use qishe_play::{Imitation, JudgeRequest};
use qishe_records::{Format, Loss, Mark};
use qishe_rules::gomoku::Fouls;
use qishe_rules::{Board, Cells, Colour, GameKind, Notation, Reason, Side};
use qishe_study::explorer::OpeningName;
use qishe_table::{RecordId, TableId, UserId};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

pub use self::collections::{
    ChapterHeading, ChapterQuery, CollectionCard, CollectionChange, CollectionContents,
    CollectionExport, CollectionPage, CollectionPlace, CollectionQuery, CollectionVisit,
    FoundCollection, NewCollection,
};
pub use self::editing::{COMMENT_CHARACTERS, TAG_CHARACTERS, few_marks};
pub use self::files::{Download, safe_name};
pub use self::imports::{
    ImportOptions, ImportOutcome, ImportStatus, ImportView, Imports, SkippedGame,
};
pub use self::view::has_notes;

#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RecordKind {
    /// Won or drawn at the table that has the same id.
    Played,
    Saved,
    Imported,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
pub enum RecordResult {
    #[serde(rename = "1-0")]
    FirstWon,
    #[serde(rename = "0-1")]
    SecondWon,
    #[serde(rename = "1/2-1/2")]
    Draw,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct RecordPlayer {
    pub name: Option<String>,
    /// Set for someone of this club.
    pub user: Option<UserId>,
    /// Set for this club's computer.
    pub level: Option<u8>,
    /// Whom the computer imitated.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub style: Option<Imitation>,
}

/// A record as a list shows it.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct RecordCard {
    pub id: RecordId,
    pub kind: RecordKind,
    pub game: GameKind,
    /// Its `Title` tag.
    pub name: Option<String>,
    /// The colour that usually moves first comes first.
    #[schema(min_items = 2, max_items = 2)]
    pub players: [RecordPlayer; 2],
    pub result: Option<RecordResult>,
    pub reason: Option<Reason>,
    /// `YYYY-MM-DD`, `YYYY-MM` or `YYYY`.
    pub date: Option<String>,
    pub event: Option<String>,
    /// The length of the main line.
    pub plies: u32,
    /// Whether everyone's searches find it.
    pub shared: bool,
    /// Whether you own it, and so may change it.
    pub yours: bool,
    /// Milliseconds since 1970.
    pub added: i64,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct RecordView {
    #[serde(flatten)]
    pub card: RecordCard,
    /// Rises with every change.
    pub revision: u32,
    pub rule: String,
    pub fouls: Option<Fouls>,
    pub tags: BTreeMap<String, String>,
    pub start: String,
    pub board: Board,
    /// Your own copy of it.
    pub copy: Option<RecordId>,
    /// Only ever for its owner.
    pub can_undo: bool,
    pub can_redo: bool,
    pub tree: RecordTree,
}

/// Every line of a record. Node 0 is the start, and the main line follows it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct RecordTree {
    /// By node. Of a node's children the lowest continues its line.
    pub parents: Vec<usize>,
    /// By node, which of `moves` leads to it. The start's means nothing.
    pub steps: Vec<usize>,
    /// Each distinct move once, which keeps a tree of 100,000 moves small.
    pub moves: Vec<RecordMove>,
    pub comments: BTreeMap<usize, String>,
    /// By node, the labels and marks on its board.
    pub marks: BTreeMap<usize, Vec<Mark>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct RecordMove {
    #[serde(rename = "move")]
    pub mv: String,
    pub side: Colour,
    pub changes: Cells,
    pub notation: Option<Notation>,
    /// The square of the general that it puts in check.
    pub check: Option<String>,
    /// The winning row that it makes.
    pub five: Vec<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct RecordSearch {
    pub scope: Option<RecordScope>,
    pub kind: Option<RecordKind>,
    pub game: Option<GameKind>,
    /// Any part of either player's name, in either script or in pinyin, and in either order.
    pub player: Option<String>,
    /// The side that `player` had, and that `opponent` had not.
    pub side: Option<RecordSide>,
    pub opponent: Option<String>,
    pub result: Option<RecordResult>,
    pub from: Option<String>,
    pub to: Option<String>,
    /// Any part of the event or of the record's name.
    pub event: Option<String>,
    /// In its text form. The main line must pass through it.
    pub position: Option<String>,
    /// A part of the board, as in `Nc7 ke9 .e8`: each piece's letter and its point, and a dot for an
    /// empty point. Stones and discs are `X` and `O`. It needs `game`.
    pub pieces: Option<String>,
    /// That of Gomoku's board, for `pieces`. 15 by default.
    pub size: Option<u8>,
    /// Xiangqi's, as in `车马对车士象全` or `RN v RAABB`.
    pub material: Option<String>,
    /// An opening's name in either language, or else a part of it.
    pub opening: Option<String>,
    /// Each must be in its name, its event or its comments.
    pub words: Option<String>,
    /// Whether the mirrored and turned forms of `position` and `pieces` will do.
    pub mirrored: Option<bool>,
    pub order: Option<RecordOrder>,
    /// The `next` of the page before.
    pub after: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RecordScope {
    /// What you own and what you played.
    Mine,
    /// That, and all that is shared.
    Club,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RecordOrder {
    Added,
    Date,
    /// Games between people first, and among them whole games, masters' and annotated ones.
    Notable,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RecordSide {
    First,
    Second,
}

impl From<RecordSide> for Side {
    fn from(side: RecordSide) -> Side {
        Side::ALL[side as usize]
    }
}

impl From<Side> for RecordSide {
    fn from(side: Side) -> RecordSide {
        [RecordSide::First, RecordSide::Second][side as usize]
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct RecordPage {
    pub records: Vec<FoundRecord>,
    /// Null on the last page. In a search inside the records, even an empty page may have one.
    pub next: Option<String>,
    /// While the index is being built, how far it has come, in percent. The search is then slower,
    /// and gives the latest first in place of the most notable.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub indexed: Option<u8>,
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
pub struct RecordTotal {
    pub records: usize,
    /// Whether the counting stopped there.
    pub at_least: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct FoundRecord {
    #[serde(flatten)]
    pub card: RecordCard,
    /// In a search for something on the board: how many moves lead to it, the first time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub ply: Option<usize>,
    /// Null for a very large record.
    pub glimpse: Option<Glimpse>,
}

/// What a list shows of the inside of a record.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Glimpse {
    pub files: u8,
    pub ranks: u8,
    /// The position that was found, or else a game's last and a problem's first.
    pub cells: Cells,
    pub opening: Option<OpeningTitle>,
    /// Whether it has comments, marks or variations.
    pub notes: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct OpeningTitle {
    pub zh: String,
    pub en: String,
}

impl From<OpeningName> for OpeningTitle {
    fn from(name: OpeningName) -> OpeningTitle {
        OpeningTitle { zh: name.chinese.to_owned(), en: name.english.to_owned() }
    }
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct SelectionCommand {
    pub records: Vec<RecordId>,
    pub action: SelectionAction,
}

#[derive(Clone, Copy, Debug, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SelectionAction {
    List,
    Unlist,
    /// Into the bin.
    Delete,
}

#[derive(Clone, Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct SelectionExport {
    /// Their ids, with commas between them.
    pub records: String,
    pub format: Option<Format>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct NewRecord {
    pub name: String,
    #[serde(flatten)]
    pub source: RecordSource,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RecordSource {
    /// The game so far.
    Table(TableId),
    Line(JudgeRequest),
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct RecordEdit {
    /// The revision that the change was made to.
    pub revision: u32,
    #[serde(flatten)]
    pub change: RecordChange,
}

/// A change to the moves may renumber the nodes.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum RecordChange {
    Add {
        node: usize,
        moves: Vec<String>,
    },
    Remove {
        node: usize,
    },
    Promote {
        node: usize,
    },
    Comment {
        node: usize,
        text: String,
    },
    /// Replaces the labels and marks of `node`.
    Marks {
        node: usize,
        marks: Vec<Mark>,
    },
    /// Only the tags named change, and an empty value removes one.
    Tags {
        tags: BTreeMap<String, String>,
    },
    Share {
        shared: bool,
    },
    /// Takes back the last change other than `Share`.
    Undo,
    Redo,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct EditedRecord {
    pub record: RecordView,
    /// Where the change was made, in the new numbering.
    pub node: usize,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct BinSearch {
    /// The `deleted` of the last record of the page before.
    pub before: Option<i64>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct DeletedRecord {
    pub card: RecordCard,
    /// Microseconds since 1970.
    pub deleted: i64,
    /// Milliseconds since 1970.
    pub kept_until: i64,
}

/// A format that a record can be written in.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct FormatChoice {
    pub format: Format,
    pub losses: Vec<Loss>,
}
