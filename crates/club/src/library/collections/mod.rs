//! Collections: making and changing them.

mod arranging;
mod from_files;
mod order;
mod reading;

use std::collections::HashSet;

use qishe_store::{Chapter, Collection, User};
use qishe_table::{CollectionId, RecordId, UserId};

pub(super) use self::from_files::{Book, Contents};
use super::selection::few;
use super::{Library, TAG_CHARACTERS};
use crate::library::wire::{CollectionCard, CollectionChange, CollectionContents, NewCollection};
use crate::text::{checked_or_empty, checked_text};
use crate::{ClubCode, Error, ErrorCode};

const MOST_RECORDS: usize = 10_000;
const MOST_OWNED: usize = 1_000;

fn card(collection: &Collection, viewer: Option<UserId>) -> CollectionCard {
    CollectionCard {
        id: collection.id,
        title: collection.title.clone(),
        owner: collection.owner_name.clone(),
        shared: collection.is_shared,
        yours: viewer == Some(collection.owner),
        added: collection.added,
    }
}

fn blank(user: &User, title: String) -> Collection {
    let new = Collection::new(CollectionId::from_random(rand::random()), user.id, title);
    Collection { owner_name: user.name.clone(), ..new }
}

fn apply(change: CollectionChange, collection: &mut Collection) -> Result<(), Error> {
    let (chapters, heading) = (&mut collection.chapters, |it| checked_or_empty(it, TAG_CHARACTERS));
    match &change {
        CollectionChange::Rename { title } => {
            collection.title = checked_text(title, TAG_CHARACTERS)?
        }
        CollectionChange::Share { shared, .. } => collection.is_shared = *shared,
        CollectionChange::Put { records, chapter, before } => {
            let moved = Chapter { title: heading(chapter)?, records: records.clone() };
            arranging::put(chapters, moved, *before);
        }
        CollectionChange::Remove { records } => arranging::remove(chapters, few(records)?),
        CollectionChange::RenameChapter { chapter, title } => {
            arranging::rename(chapters, chapter, heading(title)?)?;
        }
        CollectionChange::MoveChapter { chapter, before } => {
            arranging::move_chapter(chapters, chapter, before.as_deref())?;
        }
    }
    Ok(())
}

impl Library {
    async fn collection(
        &self,
        id: CollectionId,
        viewer: Option<UserId>,
    ) -> Result<Collection, Error> {
        Ok(self.store.collection(id, viewer).await?.ok_or(ClubCode::NoSuchCollection)?)
    }

    /// `old_bytes` are those that it took before.
    async fn keep_collection(
        &self,
        user: &User,
        collection: &Collection,
        old_bytes: u64,
    ) -> Result<(), Error> {
        let is_one_too_many =
            collection.revision == 0 && self.store.collections_owned(user.id).await? >= MOST_OWNED;
        if is_one_too_many || collection.records().count() > MOST_RECORDS {
            let why = format!(
                "a person has {MOST_OWNED} collections at most, of {MOST_RECORDS} records each"
            );
            return Err(ClubCode::CollectionsFull.because(why));
        }
        if let Some(growth @ 1..) = collection.bytes().checked_sub(old_bytes) {
            self.quotas.take_space_for(user, self.accounts.claimant(user.id), growth).await?;
        }
        Ok(self.store.keep_collection(collection).await?)
    }

    /// If `user` has one of that title already, that is the one.
    pub async fn make_collection(
        &self,
        user: &User,
        new: NewCollection,
    ) -> Result<CollectionContents, Error> {
        let title = checked_text(&new.title, TAG_CHARACTERS)?;
        let _alone = self.arranging.lock().await;
        let _lock = self.cluster.lock(|| format!("collections of {}", user.id)).await?;
        let known = self.store.collections_titled(user.id, &title).await?.into_iter().next();
        let collection = known.unwrap_or_else(|| blank(user, title));
        if collection.revision == 0 {
            self.keep_collection(user, &collection, 0).await?;
        }
        self.open_collection(collection.id, Some(user.id)).await
    }

    /// Only its owner changes one, but the admin may stop its being shared.
    pub async fn change_collection(
        &self,
        user: &User,
        id: CollectionId,
        change: CollectionChange,
    ) -> Result<(), Error> {
        if let CollectionChange::Put { records, .. } = &change {
            let readable = self.store.games_among(few(records)?, Some(user.id), true).await?;
            if !records.iter().all(|it| readable.contains_key(it)) {
                return Err(ClubCode::NoSuchRecord.into());
            }
        }
        let listing = match change {
            CollectionChange::Share { shared, with_records } => with_records.then_some(shared),
            _ => None,
        };
        let is_moderation =
            user.is_admin && matches!(change, CollectionChange::Share { shared: false, .. });
        let owner = self.collection(id, Some(user.id)).await?.owner;
        if owner != user.id && !is_moderation {
            return Err(ClubCode::NotYourRecord.into());
        }

        let alone = self.arranging.lock().await;
        let lock = self.cluster.lock(|| format!("collections of {owner}")).await?;
        let mut collection = self.collection(id, Some(user.id)).await?;
        let old_bytes = collection.bytes();
        apply(change, &mut collection)?;
        // What is shared is shown to everyone, so someone who is muted cannot speak through it.
        if collection.is_shared && user.is_muted() {
            return Err(ClubCode::Muted.into());
        }
        self.keep_collection(user, &collection, old_bytes).await?;
        drop((alone, lock));

        if let Some(is_listed) = listing {
            let records: Vec<RecordId> = collection.records().collect();
            self.store.set_listed(owner, &records, is_listed).await?;
        }
        Ok(())
    }

    /// Its records stay. Asking twice does no harm.
    pub async fn delete_collection(&self, user: UserId, id: CollectionId) -> Result<(), Error> {
        match self.store.collection(id, Some(user)).await? {
            Some(collection) if collection.owner != user => Err(ClubCode::NotYourRecord.into()),
            _ => Ok(self.store.delete_collection(id, user).await?),
        }
    }

    /// A book that is imported again adds what is new to the collection that it made before. `None`
    /// if there is no room for it.
    pub(super) async fn shelve(
        &self,
        user: &User,
        Book { title, chapters }: Book,
        is_shared: bool,
    ) -> Result<Option<CollectionCard>, Error> {
        let _alone = self.arranging.lock().await;
        let _lock = self.cluster.lock(|| format!("collections of {}", user.id)).await?;
        let incoming: HashSet<_> =
            chapters.iter().flat_map(|it| it.records.iter().copied()).collect();
        let takes_them = |it: &Collection| {
            let others = it.records().filter(|it| !incoming.contains(it)).count();
            // It would be a surprise if listing an import shared what its owner had put beside it.
            (it.is_shared == is_shared || (others == 0 && is_shared))
                && others + incoming.len() <= MOST_RECORDS
        };
        let known =
            self.store.collections_titled(user.id, &title).await?.into_iter().find(takes_them);
        let old_bytes = known.as_ref().map_or(0, Collection::bytes);
        let mut collection =
            Collection { is_shared, ..known.unwrap_or_else(|| blank(user, title)) };
        let mut known = collection.records().collect();
        for chapter in chapters {
            arranging::append(&mut collection.chapters, chapter, &mut known);
        }
        match self.keep_collection(user, &collection, old_bytes).await {
            Err(Error {
                code: ErrorCode::Club(ClubCode::CollectionsFull | ClubCode::NoSpace),
                ..
            }) => Ok(None),
            kept => kept.map(|()| Some(card(&collection, Some(user.id)))),
        }
    }
}
