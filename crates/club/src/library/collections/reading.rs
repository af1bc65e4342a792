//! Finding and reading collections. A reader is told only of the records that they may see.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use qishe_records::{Format, text_key};
use qishe_rules::GameKind;
use qishe_store::{Chapter, Collection, CollectionSearch, Store};
use qishe_table::{CollectionId, RecordId, UserId};

use super::card;
use crate::library::export::only_game;
use crate::library::search::part;
use crate::library::wire::{
    ChapterHeading, ChapterQuery, CollectionContents, CollectionExport, CollectionPage,
    CollectionPlace, CollectionQuery, FoundCollection,
};
use crate::library::wire::{RecordPage, RecordScope};
use crate::library::{AllRecords, Library, safe_name};
use crate::{ClubCode, Error};

const CHAPTERS_NAMED: usize = 12;
const RECORDS_TRIED_IN_A_CHAPTER: usize = 40;
const NEIGHBOURS_TRIED_AT_ONCE: usize = 100;

impl Library {
    /// Its owner sees all that they can open, and others only what their own searches find.
    async fn games_seen(
        &self,
        collection: &Collection,
        records: &[RecordId],
        viewer: Option<UserId>,
    ) -> Result<HashMap<RecordId, GameKind>, Error> {
        let _turn = self.searches.acquire().await;
        Ok(self.store.games_among(records, viewer, viewer == Some(collection.owner)).await?)
    }

    /// With only the records that `viewer` sees, of one chapter or of all.
    async fn collection_as_seen(
        &self,
        id: CollectionId,
        chapter: Option<&str>,
        viewer: Option<UserId>,
    ) -> Result<(Collection, Option<GameKind>), Error> {
        let mut collection = self.collection(id, viewer).await?;
        collection.chapters.retain(|it| chapter.is_none_or(|title| title == it.title));
        let seen =
            self.games_seen(&collection, &Vec::from_iter(collection.records()), viewer).await?;
        collection.chapters.retain_mut(|chapter| {
            chapter.records.retain(|it| seen.contains_key(it));
            !chapter.records.is_empty()
        });
        Ok((collection, only_game(&seen)))
    }

    pub async fn find_collections(
        &self,
        CollectionQuery { scope, words, before }: CollectionQuery,
        viewer: Option<UserId>,
    ) -> Result<CollectionPage, Error> {
        let words =
            Vec::from_iter(part(&words)?.unwrap_or_default().split_whitespace().map(text_key));
        let search = CollectionSearch {
            viewer,
            only_theirs: scope == Some(RecordScope::Mine),
            words,
            before,
        };
        let turn = self.searches.acquire().await;
        let found = self.store.find_collections(&search).await?;
        drop(turn);
        let next = found.get(Store::COLLECTIONS_IN_A_PAGE - 1).map(|last| last.added);
        let mut collections = Vec::new();
        for collection in found {
            let chapters = self.chapters_holding(&collection, &search.words, viewer).await?;
            let headings = text_key(&collection.title) + &text_key(&chapters.concat());
            if search.words.iter().all(|word| headings.contains(word)) {
                collections.push(FoundCollection { card: card(&collection, viewer), chapters });
            }
        }
        Ok(CollectionPage { collections, next })
    }

    /// The titles of some chapters in which `viewer` sees a record, those with the most of `words` first.
    async fn chapters_holding(
        &self,
        collection: &Collection,
        words: &[String],
        viewer: Option<UserId>,
    ) -> Result<Vec<String>, Error> {
        let held =
            |it: &Chapter| words.iter().filter(|word| text_key(&it.title).contains(*word)).count();
        let mut chapters: Vec<_> = collection.chapters.iter().filter(|it| held(it) > 0).collect();
        chapters.sort_by_cached_key(|it| Reverse(held(it)));
        chapters.truncate(CHAPTERS_NAMED);
        let firsts =
            chapters.iter().flat_map(|it| it.records.iter().take(RECORDS_TRIED_IN_A_CHAPTER));
        let firsts = Vec::from_iter(firsts.copied());
        let seen = self.games_seen(collection, &firsts, viewer).await?;
        chapters.retain(|chapter| chapter.records.iter().any(|it| seen.contains_key(it)));
        Ok(chapters.into_iter().map(|it| it.title.clone()).collect())
    }

    pub async fn open_collection(
        &self,
        id: CollectionId,
        viewer: Option<UserId>,
    ) -> Result<CollectionContents, Error> {
        let (collection, game) = self.collection_as_seen(id, None, viewer).await?;
        let place = match viewer {
            Some(viewer) => self.store.reading_place(id, viewer).await?,
            None => None,
        };
        let place_chapter =
            collection.chapters.iter().find(|it| place.is_some_and(|id| it.records.contains(&id)));
        let heading =
            |it: &Chapter| ChapterHeading { title: it.title.clone(), records: it.records.len() };
        let first = collection.records().next();
        Ok(CollectionContents {
            card: card(&collection, viewer),
            chapters: collection.chapters.iter().map(heading).collect(),
            game,
            first,
            place: place_chapter.and(place),
            place_chapter: place_chapter.map(|it| it.title.clone()),
        })
    }

    pub async fn chapter(
        &self,
        id: CollectionId,
        ChapterQuery { chapter, after }: ChapterQuery,
        viewer: Option<UserId>,
    ) -> Result<RecordPage, Error> {
        let (collection, _) =
            self.collection_as_seen(id, Some(&chapter.unwrap_or_default()), viewer).await?;
        let (records, after) = (Vec::from_iter(collection.records()), after.unwrap_or(0));
        let page: Vec<_> = records
            .iter()
            .skip(after)
            .take(Store::RECORDS_IN_A_PAGE)
            .map(|&id| (id, None))
            .collect();
        let next =
            Some(after + page.len()).filter(|&end| end < records.len()).map(|it| it.to_string());
        Ok(RecordPage { records: self.rows(page, viewer).await?, next, indexed: None })
    }

    /// Someone has opened `record`, which becomes their place in the collection.
    pub async fn visit_collection(
        &self,
        id: CollectionId,
        record: RecordId,
        viewer: Option<UserId>,
    ) -> Result<CollectionPlace, Error> {
        let collection = self.collection(id, viewer).await?;
        let is_seen = !self.games_seen(&collection, &[record], viewer).await?.is_empty();
        let chapter = collection.chapters.iter().find(|it| is_seen && it.records.contains(&record));
        let chapter = chapter.ok_or(ClubCode::NoSuchRecord)?.title.clone();
        if let Some(viewer) = viewer {
            self.store.keep_reading_place(id, viewer, record).await?;
        }
        let mut later: Vec<_> = collection.records().collect();
        let at = later.iter().position(|&it| it == record).unwrap_or_default();
        let earlier: Vec<_> = later.drain(..=at).rev().skip(1).collect();
        let mut neighbours = [None; 2];
        for (neighbour, outwards) in neighbours.iter_mut().zip([earlier, later]) {
            for some in outwards.chunks(NEIGHBOURS_TRIED_AT_ONCE) {
                let seen = self.games_seen(&collection, some, viewer).await?;
                *neighbour = some.iter().copied().find(|it| seen.contains_key(it));
                if neighbour.is_some() {
                    break;
                }
            }
        }
        let [previous, next] = neighbours;
        Ok(CollectionPlace { title: collection.title, chapter, previous, next })
    }

    /// The name of its file, and its records in order.
    pub async fn export_collection(
        self: &Arc<Self>,
        id: CollectionId,
        CollectionExport { chapter, format }: CollectionExport,
        viewer: Option<UserId>,
    ) -> Result<(String, AllRecords), Error> {
        let (collection, game) = self.collection_as_seen(id, chapter.as_deref(), viewer).await?;
        let format = format.unwrap_or(Format::Json);
        let title = format!("{} {}", collection.title, chapter.unwrap_or_default());
        let records = self.export_these(collection.records().collect(), viewer, game, format)?;
        Ok((safe_name("qishe", &title, format.extension()), records))
    }
}
