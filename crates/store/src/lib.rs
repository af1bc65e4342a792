//! Storage on SQLite or PostgreSQL: the SQL, its migrations, and group commit.
//!
//! Internal to Qishe: this interface may change in any release.

mod adaptive;
mod answers;
mod backup;
mod blocks;
mod bots;
mod chat;
mod classes;
mod columns;
mod connect;
mod damage;
mod deletion;
mod disk;
mod error;
mod event_rows;
mod friends;
mod group_commit;
mod homework;
mod journal;
mod migrations;
mod names;
mod nodes;
mod postgres;
mod puzzles;
mod ratings;
mod recent;
mod records;
mod repertoires;
mod rescoring;
mod results;
mod scrub;
mod settings;
mod statement;
mod study;
mod styles;
mod tables;
mod time;
mod tokens;
mod tournaments;
mod usage;
mod users;
mod writer;

use std::sync::Arc;
use std::time::Duration;

use sqlx::AnyPool;
use tokio::sync::Mutex;

pub use answers::{Receipt, StoredAnswer};
pub use backup::{BackupError, Contents, check_backup, club_of_backup};
pub use bots::BOT_TITLE;
pub use chat::{Conversation, Line, Reading, Room};
pub use classes::{BoardAnswer, BoardChange, KeptBoard, KeptPage};
pub use classes::{Class, ClassTable, Closure, Directory, HIDDEN_PUPIL, Pupil, Visibility};
pub use connect::Database;
pub use damage::Damage;
pub use deletion::DELETED;
pub use disk::Space;
pub use error::Error;
pub use friends::Circle;
pub use homework::{Assignment, Homework, OpenTask, Task, TaskKind, Work};
pub use journal::{Entry, FoundEntry, JournalSearch};
pub use migrations::Schema;
pub use names::Name;
pub use nodes::{Claim, Grant, Hold, Lease, Node, NodeId, NodeLock, Orphan};
pub use puzzles::{
    Due, KeptRun, Marked, OwnPuzzle, OwnState, PuzzleSet, PuzzleTry, RatedTry, SetCounts,
};
pub use ratings::{PastRating, Ranked, Rating, Seated};
pub use records::{Annotations, Binned, Incoming, Listing, Revision, Selection, Stack};
pub use records::{Bookmark, Card, Day, Filed, Filing, ImportOutcome, Label, Origin, Search};
pub use records::{Chapter, Collection, CollectionSearch, Describe, Description, Need, Scan};
pub use records::{GameSignature, MoveCount, PlayerCounts, PlayerGames, StepsOf};
pub use repertoires::{RepertoireName, RepertoireSize};
pub use results::{Finished, Played, Tally};
pub use study::{Mistake, MistakeState};
pub use styles::{KeptStyle, StyleName};
pub use tables::{Append, Heading, Listed, Log, Unfinished};
pub use time::{come_after, date_at, day_number, now_ms, set_time_zone, today, unique_micros};
pub use tokens::{Bearer, ScriptToken};
pub use tournaments::{TournamentChange, TournamentFilter, TournamentHeading};
pub use usage::{Owners, Usage};
pub use users::{Sanction, User};

/// A handle on the database. Every write is on disk when its future resolves.
#[derive(Clone)]
pub struct Store {
    readers: AnyPool,
    writer: writer::Writer,
    play: connect::Connections,
    /// PostgreSQL's is not the club's to look after.
    disk: Option<disk::Disk>,
    batches: group_commit::Queue,
    tails: recent::Tails,
    bulk_turn: Arc<Mutex<()>>,
    live_volumes: records::LiveVolumes,
    lease: Option<Lease>,
}

impl Store {
    /// Connects, and brings the schema up to date. Data from a newer version is left untouched.
    pub async fn open(database: &Database) -> Result<Store, Error> {
        database.schema().await?;
        Store::open_with(database, None).await
    }

    /// The same for a process that is to serve the club, which on PostgreSQL takes a lease first.
    pub async fn open_as(database: &Database, node: Node) -> Result<Store, Error> {
        if let Database::Sqlite(_) = database {
            return Store::open(database).await;
        }
        database.schema().await?;
        let lease = Lease::take(database, node).await?;
        let opened = Store::open_with(database, Some(lease.clone())).await;
        if opened.is_err() {
            lease.end().await;
        }
        opened
    }

    async fn open_with(database: &Database, lease: Option<Lease>) -> Result<Store, Error> {
        let connect::Pools { general, play, batches } = database.connect(lease.as_ref()).await?;
        let connect::Connections { readers, writer } = general;
        migrations::run_to(migrations::LATEST, &mut *writer.pool.acquire().await?).await?;
        let recent = recent::Recent::load(&writer.pool).await?;
        let tails = recent.tails.clone();
        let batches = group_commit::Queue::start(batches, recent, lease.clone());
        let (disk, (bulk_turn, live_volumes)) = (disk::Disk::under(database), Default::default());
        Ok(Store { readers, writer, play, disk, batches, tails, bulk_turn, live_volumes, lease })
    }

    /// The same store, through connections that no other handle uses.
    pub fn for_play(&self) -> Store {
        let connect::Connections { readers, writer } = self.play.clone();
        Store { readers, writer, ..self.clone() }
    }

    /// Waits for the statements under way, and closes every connection.
    pub async fn close(&self) {
        let closing = async {
            for pool in [&self.readers, &self.play.readers, &self.batches.pool] {
                pool.close().await;
            }
        };
        let Some(lease) = &self.lease else { return closing.await };
        // A server that has vanished would never let its connections close.
        let _ = tokio::time::timeout(Duration::from_secs(3), closing).await;
        lease.end().await;
    }
}
