//! What the club and its clients say to each other. The browser's types are generated from these.
//! The JSON of those that the public routes use is a promise: add to it, never change it.

mod accounts;
mod chat;
mod classes;
mod console;
mod direct;
mod engines;
mod explorer;
mod hall;
mod handicap;
mod imports;
mod judge;
mod new_table;
mod profiles;
mod records;
mod snapshot;
mod socket;
mod storage;
mod study;
mod styles;
mod update;

pub use accounts::{Account, Credentials, Login, Logout, Me, NewPassword, Person, TokenView};
pub use chat::{ChatLine, ConversationView, Inbox, Notice, RoomName, Text};
pub use classes::{ClassView, PupilView, Roster};
pub use console::{
    Dossier, EntryKind, JournalEntry, JournalQuery, LoginCard, Measure, Overview, Settings,
};
pub use direct::{DirectSetup, DirectState, DirectView, Report, ReportKind};
pub use engines::{EngineCard, EngineHealth, LastFault};
pub use explorer::{
    Explored, ExploredMove, ExplorerRequest, ExplorerSource, OpeningTitle, PlayerFound, Tallies,
};
pub use hall::{GameTally, HallUpdate, TableCard};
pub use handicap::{FreeMove, HandicapView};
pub use imports::{ImportOptions, ImportStatus, ImportView, Imports, SkippedGame};
pub use judge::{JudgeRequest, PositionCheck};
pub use new_table::{LevelRequest, LevelWord, NewTable, SeatRequest, SeatWord};
pub use profiles::{Leader, PlayedGame, Profile, RatingView, Score, Standing};
pub use qishe_study::{Language, MoveReview};
pub use records::{
    BinSearch, DeletedRecord, EditedRecord, FormatChoice, NewRecord, RecordCard, RecordChange,
    RecordEdit, RecordKind, RecordMove, RecordOrder, RecordPage, RecordPlayer, RecordResult,
    RecordScope, RecordSearch, RecordSource, RecordTree, RecordView,
};
pub use snapshot::{
    ClockView, Exhibition, GameResult, PauseView, PeerView, ResultKind, SeatView, Snapshot,
    TableState, TableView,
};
pub use socket::{ClientMessage, Held, ServerMessage, Stale};
pub use storage::{Clearing, DiskView, OwnerView, StorageView, Whose};
pub use study::{
    AnalysisRequest, Attempt, MistakeCard, MistakeName, MistakePage, MistakeQuery, NewMistake,
    ReviewedExport, StudyNews,
};
pub use styles::{
    Consent, FavouriteOpening, FoundName, Imitation, Lesson, LessonStage, Likeness, Opponents,
    StyleCard, StyleChange, StyleKeeping, StyleKind, StyleSummary, TraitMeasure,
};
pub use update::Update;

/// No wire type can fail to be written. Most messages fit the room that it begins with.
pub fn json(value: &impl serde::Serialize) -> String {
    let mut text = Vec::with_capacity(1024);
    let _ = serde_json::to_writer(&mut text, value);
    String::from_utf8(text).unwrap_or_default()
}
