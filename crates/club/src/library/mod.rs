//! The library: every game that was played here, and those that people save and bring.

mod bin;
mod changes;
mod export;
mod imports;
mod reading;
mod search;
mod sight;
mod spool;
mod tree;
mod view;

use qishe_records::{EditError, Record};
use qishe_rules::View;
use qishe_store::User;
use qishe_table::{RecordId, Refusal, UserId};
use tokio::sync::Semaphore;

pub use export::{AllRecords, Download};
pub(crate) use imports::ImportReport;
pub use imports::Upload;
pub use spool::Spool;

use crate::shares::Shares;
use crate::wire::{JudgeRequest, RecordView};
use crate::{Club, ClubCode, Error, compute};

const MIB: u64 = 1 << 20;
pub(crate) const TAG_CHARACTERS: usize = 200;

/// Fewer than the store has connections, so that searches never hold up the small queries.
const SEARCHES_AT_ONCE: usize = 2;

pub(crate) struct Library {
    pub(crate) searches: Semaphore,
    imports: imports::Imports,
    spooled: Shares,
}

impl Library {
    pub(crate) fn new() -> Library {
        Library {
            searches: Semaphore::new(SEARCHES_AT_ONCE),
            imports: imports::Imports::new(),
            spooled: Shares::new("bytes being uploaded", spool::SPOOLED_BYTES),
        }
    }
}

/// How many bytes of records a person may own. A game takes about 700.
fn quota(user: &User) -> Option<u64> {
    (!user.is_admin).then_some(if user.is_member() { 100 * MIB } else { 10 * MIB })
}

impl Club {
    pub async fn open_record(
        &self,
        id: RecordId,
        viewer: Option<UserId>,
    ) -> Result<RecordView, Error> {
        let filed = self.filed(id, viewer).await?;
        let copy = match viewer {
            Some(viewer) => self.store.copy_of(id, viewer).await?,
            None => None,
        };
        let is_theirs = viewer.is_some() && filed.card.label.owner == viewer;
        let stacks = if is_theirs { self.store.stacks_of(id).await? } else { Vec::new() };
        compute(move || Ok(view::whole(&filed.record()?, filed.card, viewer, copy, &stacks))).await
    }

    /// Judges a line of a record, which may go on where a game at a table would have ended.
    pub async fn judge_line(&self, line: JudgeRequest) -> Result<View, Error> {
        compute(move || Ok(record_of(&line)?.main_line().open_ended_view())).await
    }

    /// How many more bytes of records `user` may own.
    async fn room_for(&self, user: &User) -> Result<u64, Error> {
        let Some(quota) = quota(user) else { return Ok(u64::MAX) };
        Ok(quota.saturating_sub(self.store.bytes_owned(user.id).await?))
    }
}

pub(crate) fn record_of(line: &JudgeRequest) -> Result<Record, Error> {
    line.require_short_enough()?;
    Ok(Record::new(line.variant()?, line.position.as_deref(), &line.moves)?)
}

pub(crate) fn within(text: &str, characters: usize) -> Result<&str, Error> {
    let refuse = || ClubCode::TooLong.because(format!("the limit is {characters} characters"));
    Some(text).filter(|text| text.chars().count() <= characters).ok_or_else(refuse)
}

impl From<EditError> for Error {
    fn from(error: EditError) -> Error {
        match error {
            EditError::Position(flaw) => flaw.into(),
            EditError::Move { why, .. } => {
                Error { message: error.to_string(), ..Refusal::from(why).into() }
            }
            EditError::OverLimit(_) => ClubCode::RecordFull.because(error),
            EditError::NoSuchDate(_) => ClubCode::BadDate.because(error),
            _ => ClubCode::NoSuchMove.because(error),
        }
    }
}
