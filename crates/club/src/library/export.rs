//! Records as files: one in any format, or all of a person's in a format that loses nothing.

use std::collections::HashMap;
use std::sync::Arc;

use qishe_records::{Format, Record};
use qishe_rules::GameKind;
use qishe_store::Search;
use qishe_table::{RecordId, UserId};

use super::selection::few;
use crate::library::Library;
use crate::library::wire::{Download, FormatChoice, SelectionExport, safe_name};
use crate::workers::compute;
use crate::{ClubCode, Error, ErrorCode};

/// Many records as one file, a record at a time.
pub struct AllRecords {
    library: Arc<Library>,
    viewer: Option<UserId>,
    format: Format,
    /// The search for the next page, if there is one.
    search: Option<Search>,
    page: std::vec::IntoIter<RecordId>,
}

/// Refuses a format in which the games of `game`, or of any kind, cannot share a file whole.
pub(crate) fn require_collection(format: Format, game: Option<GameKind>) -> Result<(), Error> {
    let keeps_everything = matches!(format.extension(), "json" | "pgn" | "sgf");
    let serves = game.map_or(format == Format::Json, |game| format.serves(game));
    let why = "all games come as json, and those of one game also as its pgn or sgf";
    if keeps_everything && serves { Ok(()) } else { Err(ClubCode::BadFormat.because(why)) }
}

pub(super) fn only_game(games: &HashMap<RecordId, GameKind>) -> Option<GameKind> {
    games.values().next().copied().filter(|first| games.values().all(|game| game == first))
}

impl Library {
    pub async fn formats_of(
        &self,
        id: RecordId,
        viewer: Option<UserId>,
    ) -> Result<Vec<FormatChoice>, Error> {
        let filed = self.filed(id, viewer).await?;
        compute(move || Ok(FormatChoice::all_for(&filed.record()?))).await
    }

    pub async fn export_record(
        &self,
        id: RecordId,
        viewer: Option<UserId>,
        format: Format,
    ) -> Result<Download, Error> {
        self.export_amended(id, viewer, format, |_| Ok(())).await
    }

    /// The record as `amend` leaves it. What is stored does not change.
    pub(crate) async fn export_amended(
        &self,
        id: RecordId,
        viewer: Option<UserId>,
        format: Format,
        amend: impl FnOnce(&mut Record) -> Result<(), Error> + Send + 'static,
    ) -> Result<Download, Error> {
        let filed = self.filed(id, viewer).await?;
        let write = move || {
            let mut record = filed.record()?;
            amend(&mut record)?;
            Download::of(&record, format)
        };
        compute(write).await
    }

    /// What `user` owns and what they played, of one game or of all.
    pub fn export_all(
        self: &Arc<Self>,
        user: UserId,
        game: Option<GameKind>,
        format: Format,
    ) -> Result<AllRecords, Error> {
        let search = Search { viewer: Some(user), only_theirs: true, game, ..Search::default() };
        Ok(AllRecords {
            search: Some(search),
            ..self.export_these(Vec::new(), Some(user), game, format)?
        })
    }

    /// `game` is that of them all, if they are of one.
    pub(super) fn export_these(
        self: &Arc<Self>,
        records: Vec<RecordId>,
        viewer: Option<UserId>,
        game: Option<GameKind>,
        format: Format,
    ) -> Result<AllRecords, Error> {
        require_collection(format, game)?;
        Ok(AllRecords {
            library: self.clone(),
            viewer,
            format,
            search: None,
            page: records.into_iter(),
        })
    }

    /// The name of their file, and the records in the order given.
    pub async fn export_selection(
        self: &Arc<Self>,
        SelectionExport { records, format }: SelectionExport,
        viewer: Option<UserId>,
    ) -> Result<(String, AllRecords), Error> {
        let records = records.split(',').map(str::parse).collect::<Result<Vec<RecordId>, _>>();
        let records = records.map_err(|_| ClubCode::NoSuchRecord)?;
        let games = self.store.games_among(few(&records)?, viewer, true).await?;
        if !records.iter().all(|it| games.contains_key(it)) {
            return Err(ClubCode::NoSuchRecord.into());
        }
        let format = format.unwrap_or(Format::Json);
        let name = safe_name("qishe", "records", format.extension());
        Ok((name, self.export_these(records, viewer, only_game(&games), format)?))
    }
}

impl AllRecords {
    /// The next record's part of the file.
    pub async fn next(&mut self) -> Result<Option<Vec<u8>>, Error> {
        loop {
            if let Some(id) = self.page.next() {
                match self.library.export_record(id, self.viewer, self.format).await {
                    Err(error) if error.code == ErrorCode::Club(ClubCode::NoSuchRecord) => {}
                    written => return Ok(Some(written?.bytes)),
                }
            } else if let Some(search) = self.search.take() {
                let (cards, after) = self.library.page_of_records(&search).await?;
                self.page = Vec::from_iter(cards.iter().map(|card| card.label.id)).into_iter();
                self.search = after.map(|_| Search { after, ..search });
            } else {
                return Ok(None);
            }
        }
    }
}
