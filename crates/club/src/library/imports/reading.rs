//! The work of an import's thread: it reads the files a game at a time, and stores small batches.

use std::pin::pin;
use std::sync::Arc;

use qishe_records::{Imported, Problem, Record};
use qishe_rules::Side;
use qishe_store::{Annotations, Filing, ImportOutcome, Incoming, Label, Origin, Store, Usage};
use qishe_table::RecordId;
use tokio::runtime::Handle;

use super::Upload;
use crate::library::collections::Contents;
use crate::library::wire::{ImportStatus, SkippedGame};
use crate::library::{Library, TAG_CHARACTERS};
use crate::{ClubCode, Error, ErrorCode};

const LISTED: usize = 1_000;
const COLLECTIONS_NAMED: usize = 100;
const BYTES_IN_A_BATCH: u64 = 128 * 1024;

struct Reading<'a> {
    library: &'a Arc<Library>,
    runtime: &'a Handle,
    upload: &'a Upload,
    room: u64,
    batch: Vec<(Incoming, Source)>,
    contents: Contents,
}

/// What a report calls a game.
struct Source {
    file: String,
    game: usize,
    name: Option<String>,
}

fn name_of(record: &Record) -> Option<String> {
    let players: Vec<_> = Side::ALL.into_iter().filter_map(|side| record.player(side)).collect();
    let players = players.join(" – ");
    let names = [record.tag("Title"), Some(&players), record.tag("Event")];
    let name = names.into_iter().flatten().find(|name| !name.is_empty())?;
    Some(name.chars().take(TAG_CHARACTERS).collect())
}

/// Returns how the import ended.
pub(super) fn read(library: &Arc<Library>, runtime: &Handle, upload: &Upload) -> ImportStatus {
    let Ok(room) = runtime.block_on(library.room_for(&upload.user)) else {
        return ImportStatus::Failed;
    };
    let mut reading = Reading {
        library,
        runtime,
        upload,
        room,
        batch: Vec::new(),
        contents: Contents::default(),
    };
    let read = reading.each_file();
    library.index_wanted.notify_one();
    read.and(reading.shelve()).err().unwrap_or(ImportStatus::Done)
}

impl Reading<'_> {
    fn each_file(&mut self) -> Result<(), ImportStatus> {
        let upload = self.upload;
        let view = &upload.claim.job.view;
        upload.spool.read(upload.options.game, |game, name, bytes_read| {
            view.lock().bytes_read = bytes_read;
            self.take(game, name)
        })?;
        self.store_batch()?;
        view.lock().bytes_read = upload.spool.bytes();
        Ok(())
    }

    /// Files or reports one game from the uploaded file called `name`.
    fn take(&mut self, game: Result<Imported, Problem>, name: &str) -> Result<(), ImportStatus> {
        let Upload { claim, user, options, .. } = self.upload;
        if claim.job.must_stop() {
            return Err(ImportStatus::Stopped);
        }
        let mut imported = match game {
            Ok(imported) => imported,
            Err(problem) => {
                let was_chosen = problem.file == name && !name.contains('/');
                self.report(!problem.is_harmless(was_chosen), problem);
                return Ok(());
            }
        };
        // The name of its file is nothing that a game adds.
        let annotations = Annotations::of(&imported.record);
        imported.name_after_file();
        let Imported { record, file, game, warnings, .. } = imported;
        warnings.into_iter().for_each(|warning| self.report(false, warning));
        let label = Label {
            is_shared: options.shared.unwrap_or_default(),
            ..Label::new(RecordId::from_random(rand::random()), Origin::Imported, Some(user.id))
        };
        let source = Source { file, game, name: name_of(&record) };
        let filing = Filing::new(label, record).map_err(failed)?;
        self.batch.push((Incoming { filing, annotations }, source));
        let bytes: u64 = self.batch.iter().map(|(game, _)| game.filing.bytes()).sum();
        if self.batch.len() >= Store::RECORDS_IN_A_BATCH || bytes >= BYTES_IN_A_BATCH {
            self.store_batch()?;
        }
        Ok(())
    }

    fn report(&self, is_refusal: bool, problem: Problem) {
        let view = &mut *self.upload.claim.job.view.lock();
        let (count, list) = match is_refusal {
            true => (&mut view.refused, &mut view.problems),
            false => (&mut view.warned, &mut view.warnings),
        };
        *count += 1;
        if list.len() < LISTED {
            list.push(problem);
        }
    }

    /// The runtime does the writing. Were this thread to hold the database, its low priority would
    /// keep moves waiting.
    fn store_batch(&mut self) -> Result<(), ImportStatus> {
        let (library, owner, mut room) = (self.library.clone(), self.upload.user.id, self.room);
        let (batch, sources): (Vec<_>, Vec<_>) = self.batch.drain(..).unzip();
        let quotas = self.upload.quotas.clone();
        let writing = self.runtime.spawn(async move {
            let bytes = batch.iter().map(|game| game.filing.bytes()).sum();
            let storing = async {
                library
                    .quotas
                    .take_space(&quotas, Usage::of_records(batch.len() as u64, bytes))
                    .await?;
                Ok::<_, Error>(library.store.import_records(owner, batch, &mut room).await?)
            };
            let fates = library.store.unless_cut_short(pin!(storing)).await;
            fates.map(|fates| (fates, room))
        });
        let fates;
        (fates, self.room) = match self.runtime.block_on(writing).map_err(failed)? {
            Err(Error { code: ErrorCode::Club(ClubCode::NoSpace), .. }) => {
                Err(ImportStatus::NoSpace)
            }
            stored => stored.map_err(failed),
        }?;
        let view = &mut *self.upload.claim.job.view.lock();
        for (fate, Source { file, game, name }) in fates.into_iter().zip(sources) {
            let id = match fate {
                ImportOutcome::Stored(id) => {
                    view.stored += 1;
                    id
                }
                ImportOutcome::Duplicate(twin) | ImportOutcome::Listed(twin) => {
                    let listed = matches!(fate, ImportOutcome::Listed(_));
                    view.duplicates += 1;
                    view.listed += usize::from(listed);
                    if view.skipped.len() < LISTED {
                        view.skipped.push(SkippedGame {
                            file: file.clone(),
                            game,
                            name,
                            twin,
                            listed,
                        });
                    }
                    twin
                }
                ImportOutcome::NoRoom => return Err(ImportStatus::OverQuota),
            };
            view.first.get_or_insert(id);
            self.contents.add(&file, id);
        }
        Ok(())
    }

    /// Makes collections of the folders that have come in.
    fn shelve(self) -> Result<(), ImportStatus> {
        let Upload { claim, user, options, .. } = self.upload;
        for book in self.contents.into_books() {
            let (library, user, is_shared) =
                (self.library.clone(), user.clone(), options.shared == Some(true));
            let shelving = self.runtime.spawn(async move {
                let shelving = pin!(library.shelve(&user, book, is_shared));
                library.store.unless_cut_short(shelving).await
            });
            let shelved = self.runtime.block_on(shelving).map_err(failed)?.map_err(failed)?;
            let view = &mut *claim.job.view.lock();
            view.unshelved += usize::from(shelved.is_none());
            if view.collections.len() < COLLECTIONS_NAMED {
                view.collections.extend(shelved);
            }
        }
        Ok(())
    }
}

fn failed(error: impl std::error::Error) -> ImportStatus {
    tracing::error!(%error, "an import failed");
    ImportStatus::Failed
}
