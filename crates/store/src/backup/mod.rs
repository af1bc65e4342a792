//! A whole club as one stream, which either database can write and either can read.
//!
//! The stream's reads and writes block, so this is work for a command, and not for a running club.

mod file;
mod restore;
mod save;

use std::io::{self, Read};

use self::file::Item;
use crate::Error;

/// The setting that tells one club from another.
const CLUB_ID: &str = "id";

/// Every table that any version of the schema has had, each after those that it refers to.
const TABLES: &[&str] = &[
    "users",
    "tokens",
    "answers",
    "events",
    "recent_events",
    "tables",
    "results",
    "ratings",
    "lines",
    "conversations",
    "blocks",
    "settings",
    "admin_codes",
    "journal",
    "records",
    "reviews",
    "mistakes",
    "player_terms",
    "event_terms",
    "uncounted",
    "traces",
    "count_pages",
    "counting",
    "styles",
    "consents",
    "adaptive_levels",
    "classes",
    "pupils",
    "name_skeletons",
    "former_names",
    "deletions",
    "storage_addresses",
    "binned_records",
    "record_versions",
    "tournaments",
    "tournament_events",
    "tournament_people",
    "puzzle_tries",
    "puzzle_ratings",
    "progress",
    "puzzle_runs",
    "puzzle_sets",
    "own_puzzles",
    "teachers",
    "applicants",
    "homework",
    "homework_pupils",
    "homework_tasks",
    "homework_work",
    "teaching_boards",
    "teaching_pages",
    "teaching_answers",
    "class_tables",
    "unindexed",
    "index_volumes",
    "index_pages",
    "indexing",
    "collections",
    "reading_places",
    "repertoire_moves",
    "friends",
];

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("it is not a Qishe backup")]
    Foreign,
    #[error("it was made by a newer version of Qishe")]
    Newer,
    #[error("it is cut short")]
    CutShort,
    #[error("it is damaged")]
    Damaged,
    #[error("the database holds no club")]
    NoClub,
    #[error("the database already holds a club")]
    Occupied,
    #[error(transparent)]
    File(#[from] io::Error),
    #[error(transparent)]
    Store(#[from] Error),
}

impl From<sqlx::Error> for BackupError {
    fn from(error: sqlx::Error) -> BackupError {
        BackupError::Store(error.into())
    }
}

/// What a backup holds, in the terms of whoever runs the club.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Contents {
    pub people: u64,
    pub games: u64,
    pub records: u64,
}

impl Contents {
    fn count_row_of(&mut self, table: &str) {
        match table {
            "users" => self.people += 1,
            "tables" => self.games += 1,
            "records" => self.records += 1,
            _ => {}
        }
    }
}

/// The id of the club that a backup was made of, if that had one. Nothing after it is checked.
pub fn club_of_backup(from: impl Read) -> Result<Option<String>, BackupError> {
    let (mut reader, mut is_in_settings) = (file::Reader::open(from)?, false);
    while reader.club.is_none() {
        match reader.next()? {
            Some(Item::Table(heading)) if !is_in_settings => {
                is_in_settings = heading.name == "settings";
            }
            Some(Item::Row(row)) if is_in_settings && row[0] == CLUB_ID => {
                return Ok(row.last().and_then(|id| serde_json::from_str(id.as_str()?).ok()));
            }
            Some(Item::Row(_)) => {}
            Some(Item::Table(_)) | None => break,
        }
    }
    Ok(reader.club)
}

/// Reads a backup to its end, to find whether it is whole and this version can restore it.
pub fn check_backup(from: impl Read) -> Result<(), BackupError> {
    let mut reader = file::Reader::open(from)?;
    while reader.next()?.is_some() {}
    Ok(())
}
