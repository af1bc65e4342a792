//! Acting on several records at once.

use qishe_store::{Listing, Selection, User};
use qishe_table::RecordId;

use super::Library;
use super::wire::{SelectionAction, SelectionCommand};
use crate::{ClubCode, Error};

const MOST_SELECTED: usize = 300;

pub(super) fn few(records: &[RecordId]) -> Result<&[RecordId], Error> {
    let refuse = || ClubCode::TooLarge.because(format!("select {MOST_SELECTED} records at most"));
    Some(records).filter(|it| it.len() <= MOST_SELECTED).ok_or_else(refuse)
}

impl Library {
    /// Those that `user` does not own stay as they are. Asking twice does no harm.
    pub async fn act_on_records(
        &self,
        user: &User,
        SelectionCommand { records, action }: SelectionCommand,
    ) -> Result<(), Error> {
        let records = few(&records)?;
        match action {
            SelectionAction::List if user.is_muted() => return Err(ClubCode::Muted.into()),
            SelectionAction::List => self.store.set_listed(user.id, records, true).await?,
            SelectionAction::Unlist => self.store.set_listed(user.id, records, false).await?,
            SelectionAction::Delete => {
                for &id in records {
                    self.store.bin_records(user.id, Selection::One(id), Listing::Kept).await?;
                }
            }
        }
        Ok(())
    }
}
