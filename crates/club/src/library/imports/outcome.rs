//! An import for a caller who waits for its end.

use std::sync::Arc;

use super::Upload;
use crate::library::Library;
use crate::library::wire::{ImportOutcome, ImportStatus, ImportView};
use crate::{ClubCode, Error};

const PROBLEMS_NAMED: usize = 100;

impl Library {
    /// Answers once every game is on disk.
    pub async fn import_to_the_end(
        self: &Arc<Self>,
        upload: Upload,
    ) -> Result<ImportOutcome, Error> {
        let job = upload.claim.job.clone();
        self.import(upload).await?;
        job.on_end.notified().await;
        outcome(&job.view.lock())
    }
}

/// An import that was cut short is refused, or a script would take a part for the whole.
fn outcome(view: &ImportView) -> Result<ImportOutcome, Error> {
    let &ImportView { status, stored: added, duplicates, refused, .. } = view;
    let mut problems = view.problems.iter().take(PROBLEMS_NAMED).map(ToString::to_string);
    let (code, cause) = match status {
        ImportStatus::Done if added + duplicates > 0 => {
            return Ok(ImportOutcome { added, duplicates, refused, problems: problems.collect() });
        }
        ImportStatus::Done => {
            let code = ClubCode::NoGames;
            return Err(problems.next().map_or(code.into(), |first| code.because(first)));
        }
        ImportStatus::OverQuota => (ClubCode::OverQuota, "your room in the library is full"),
        ImportStatus::NoSpace => (ClubCode::NoSpace, "the club has no more space"),
        ImportStatus::Stopped => (ClubCode::Unavailable, "the import was stopped"),
        ImportStatus::Waiting | ImportStatus::Reading | ImportStatus::Failed => {
            (ClubCode::Unavailable, "the import failed")
        }
    };
    Err(code.because(format!("{cause}; the {added} games that were added before that are kept")))
}
