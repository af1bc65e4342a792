//! Opening files of records on a device, and writing one.

use std::collections::HashSet;
use std::io::Cursor;
use std::ops::ControlFlow;

use base64::prelude::{BASE64_STANDARD, Engine};
use qishe_records::{Format, Imported, Limits, Reader};
use qishe_rules::GameKind;
use qishe_table::RecordId;
use qishe_wire::ClubCode;
use qishe_wire::records::{
    Download, FormatChoice, ImportOptions, ImportStatus, ImportView, Imports, RecordKind,
};
use serde::{Deserialize, Serialize};

use super::{LIBRARY, MOST_RECORDS};
use crate::call::{Device, own_id};
use crate::storage::Result;

/// Of all the files that are opened at once, and of what each zip among them holds.
const MOST_BYTES: u64 = 16 << 20;
const MOST_PROBLEMS_LISTED: usize = 100;

#[derive(Serialize, Deserialize)]
pub(crate) struct File {
    name: String,
    base64: String,
}

#[derive(Deserialize)]
pub(crate) struct Export {
    format: Option<Format>,
}

impl From<Download> for File {
    fn from(Download { name, bytes }: Download) -> File {
        File { name, base64: BASE64_STANDARD.encode(bytes) }
    }
}

impl Device<'_> {
    pub(crate) fn formats_of(&self, id: RecordId) -> Result<Vec<FormatChoice>> {
        Ok(FormatChoice::all_for(&self.record(id)?.record))
    }

    pub(crate) fn export(&self, id: RecordId, Export { format }: &Export) -> Result<File> {
        Ok(Download::of(&self.record(id)?.record, format.unwrap_or(Format::Json))?.into())
    }

    pub(crate) fn imports(&self) -> Imports {
        Imports { latest: None, used_bytes: 0, quota_bytes: None, upload_bytes: MOST_BYTES }
    }

    /// A record that has been opened before is not kept twice.
    pub(crate) fn import(
        &mut self,
        options: ImportOptions,
        mut files: Vec<File>,
    ) -> Result<ImportView> {
        let mut library = self.library()?;
        let mut known: HashSet<RecordId> = library.iter().map(|it| it.0).collect();
        let mut limits = Limits::default();
        (limits.file_bytes, limits.unpacked_bytes) = (MOST_BYTES, MOST_BYTES);
        let mut reader = Reader::new().with_game(options.game).with_limits(limits);
        let mut report = ImportView {
            id: self.call.seed.to_string(),
            status: ImportStatus::Done,
            ..ImportView::default()
        };
        let is_one_file = files.len() == 1;
        files.sort_by_key(|it| !Reader::reads_first(&it.name));
        for File { name, base64 } in files {
            let bytes =
                BASE64_STANDARD.decode(base64).map_err(|why| ClubCode::BadRequest.because(why))?;
            report.bytes += bytes.len() as u64;
            if report.bytes > MOST_BYTES {
                return Err(ClubCode::TooLarge
                    .because(format!("a device opens {MOST_BYTES} bytes at a time"))
                    .into());
            }
            let _ = reader.read(&name, Cursor::new(bytes), |game| {
                match game {
                    Err(problem) if problem.is_harmless(is_one_file && problem.file == name) => {}
                    Err(problem) => {
                        report.refused += 1;
                        report.problems.push(problem);
                    }
                    Ok(_) if library.len() >= MOST_RECORDS => {
                        report.status = ImportStatus::OverQuota;
                        return ControlFlow::Break(());
                    }
                    Ok(game) => library.extend(self.keep_new(game, &mut known, &mut report)),
                }
                report.problems.truncate(MOST_PROBLEMS_LISTED);
                report.warnings.truncate(MOST_PROBLEMS_LISTED);
                ControlFlow::Continue(())
            });
        }
        self.storage.put(LIBRARY, &library);
        Ok(ImportView { bytes_read: report.bytes, ..report })
    }

    /// Returns its entry for the library, unless it is `known`.
    fn keep_new(
        &mut self,
        mut game: Imported,
        known: &mut HashSet<RecordId>,
        report: &mut ImportView,
    ) -> Option<(RecordId, GameKind)> {
        let (id, kind) = (RecordId::from_random(own_id(&game.record)), game.record.game());
        report.first.get_or_insert(id);
        if !known.insert(id) {
            report.duplicates += 1;
            return None;
        }
        game.name_after_file();
        report.stored += 1;
        report.warned += game.warnings.len();
        report.warnings.append(&mut game.warnings);
        self.put_record(id, RecordKind::Imported, game.record, [None; 2]);
        Some((id, kind))
    }
}
