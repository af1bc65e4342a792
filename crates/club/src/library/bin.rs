//! Deleting records, and bringing them back.

use qishe_store::{Binned, Listing, Selection, Store, User};
use qishe_table::{RecordId, UserId};

use super::view;
use crate::library::Library;
use crate::library::wire::{BinSearch, DeletedRecord, RecordView};
use crate::{ClubCode, Error};

/// Work on a whole collection goes on even if whoever asked for it hangs up.
async fn see_through(
    work: impl Future<Output = Result<(), qishe_store::Error>> + Send + 'static,
) -> Result<(), Error> {
    Ok(tokio::spawn(work).await.map_err(|_| ClubCode::Unavailable)??)
}

/// What is listed is shown to everyone, so someone who is muted gets their records back unlisted.
pub(super) fn listing_for(user: &User) -> Listing {
    if user.is_muted() { Listing::Ended } else { Listing::Kept }
}

impl Library {
    /// The admin may also remove what others have shared, which is unlisted if its owner brings it
    /// back. Nobody removes a game that was played.
    pub async fn delete_record(&self, user: &User, id: RecordId) -> Result<(), Error> {
        let label = self.filed(id, Some(user.id)).await?.card.label;
        let (owner, listing) = match label.owner {
            Some(owner) if owner == user.id => (owner, Listing::Kept),
            Some(owner) if user.is_admin && label.is_shared => (owner, Listing::Ended),
            _ => return Err(ClubCode::NotYourRecord.into()),
        };
        Ok(self.store.bin_records(owner, Selection::One(id), listing).await?)
    }

    /// Puts every game that `user` has imported in their bin.
    pub async fn clear_imports(&self, user: UserId) -> Result<(), Error> {
        let store = self.store.clone();
        see_through(
            async move { store.bin_records(user, Selection::Imported, Listing::Kept).await },
        )
        .await
    }

    pub async fn bin(&self, user: UserId, search: BinSearch) -> Result<Vec<DeletedRecord>, Error> {
        let mut records = Vec::new();
        for Binned { mut card, deleted } in self.store.binned(user, search.before).await? {
            self.hide_pupils(&mut card, Some(user)).await?;
            let kept_until = deleted / 1_000 + Store::UNDO_MS;
            records.push(DeletedRecord { card: view::card(card, Some(user)), deleted, kept_until });
        }
        Ok(records)
    }

    /// It needs no room, since the bin counts against the quotas. Asking twice does no harm.
    pub async fn restore_record(&self, user: &User, id: RecordId) -> Result<RecordView, Error> {
        self.store.restore_records(user.id, Selection::One(id), listing_for(user)).await?;
        self.open_record(id, Some(user.id)).await
    }

    pub async fn restore_bin(&self, user: &User) -> Result<(), Error> {
        let (store, owner, listing) = (self.store.clone(), user.id, listing_for(user));
        see_through(async move { store.restore_records(owner, Selection::All, listing).await })
            .await
    }

    pub async fn purge_record(&self, user: UserId, id: RecordId) -> Result<(), Error> {
        Ok(self.store.purge_records(user, Selection::One(id)).await?)
    }

    pub async fn empty_bin(&self, user: UserId) -> Result<(), Error> {
        let store = self.store.clone();
        see_through(async move { store.purge_records(user, Selection::All).await }).await
    }
}
