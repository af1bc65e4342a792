//! What takes the club's space, and freeing it.

pub(super) mod wire;

use qishe_store::{Origin, Owners, Selection, Space};

use crate::Error;
use crate::console::Console;
use crate::console::wire::{Clearing, DiskView, OwnerView, StorageView, Whose};
use crate::quotas::{ALL_GUESTS_BYTES, kept_for_play};

const OWNERS_LISTED: u32 = 50;

impl Console {
    pub async fn storage(&self) -> Result<StorageView, Error> {
        let disk = self.store.space().await?.map(|Space { disk, free, used }| DiskView {
            free_bytes: free,
            used_bytes: used,
            is_low: free < 2 * kept_for_play(disk),
        });
        let owners = self.store.largest_owners(OWNERS_LISTED).await?.into_iter();
        let owners = owners.map(|it| OwnerView {
            person: (&it.user).into(),
            records: it.records,
            bytes: it.bytes,
        });
        Ok(StorageView {
            disk,
            guests_bytes: self.store.bytes_used_by(&Owners::Guests).await?,
            guests_quota_bytes: ALL_GUESTS_BYTES,
            owners: owners.collect(),
        })
    }

    /// Nothing goes to the bin, which is emptied too. The games that were played stay.
    pub async fn clear_storage(
        &self,
        Clearing { whose, everything }: Clearing,
    ) -> Result<(), Error> {
        let owners = match whose {
            Whose::Person(user) => vec![user],
            Whose::Guests => self.store.owners_among(&Owners::Guests).await?,
        };
        for owner in owners {
            self.store.delete_records_of(owner, Origin::Imported).await?;
            self.store.purge_records(owner, Selection::All).await?;
            if everything {
                self.store.delete_records_of(owner, Origin::Saved).await?;
                self.store.delete_collections_of(owner).await?;
                for style in
                    self.store.styles_of(owner).await?.iter().filter(|it| it.owner == owner)
                {
                    self.store.delete_style(style.called.id).await?;
                }
            }
        }
        self.quotas.forget_sums().await;
        Ok(())
    }
}
