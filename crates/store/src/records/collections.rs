//! Collections: records in chapters and in order. A collection only points to its records, and
//! lets nobody see one that they could not find without it.

use std::collections::HashMap;

use qishe_records::text_key;
use qishe_rules::GameKind;
use qishe_table::{CollectionId, RecordId, UserId};
use serde::{Deserialize, Serialize};
use sqlx::any::AnyRow;
use sqlx::{Row, query, query_scalar};

use super::require_owner;
use super::search::{RECORDS_READ_AT_ONCE, found_by};
use crate::classes::{sees, sees_record};
use crate::columns::{containing, count, flag, optional_text, parse, parse_optional};
use crate::statement::{Bindings, Value};
use crate::{Error, Store, unique_micros};

const COLUMNS: &str = "id, owner, is_shared, added, revision, title, chapters, \
    (SELECT name FROM users WHERE users.id = collections.owner) AS owner_name";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chapter {
    /// No two of a collection have the same, and one may be blank.
    pub title: String,
    pub records: Vec<RecordId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Collection {
    pub id: CollectionId,
    pub owner: UserId,
    pub owner_name: String,
    pub is_shared: bool,
    /// Microseconds since 1970.
    pub added: i64,
    /// 0 until it is stored.
    pub revision: u32,
    pub title: String,
    pub chapters: Vec<Chapter>,
}

/// Among those that are shared or the viewer's, the newest first.
#[derive(Clone, Debug, Default)]
pub struct CollectionSearch {
    pub viewer: Option<UserId>,
    pub only_theirs: bool,
    /// Each must be in its title or in a chapter's.
    pub words: Vec<String>,
    pub before: Option<i64>,
}

impl Collection {
    pub fn new(id: CollectionId, owner: UserId, title: String) -> Collection {
        let (owner_name, is_shared, revision, chapters) = Default::default();
        let added = unique_micros();
        Collection { id, owner, owner_name, is_shared, added, revision, title, chapters }
    }

    pub fn records(&self) -> impl Iterator<Item = RecordId> {
        self.chapters.iter().flat_map(|chapter| &chapter.records).copied()
    }

    /// What it is reckoned to take in the database.
    pub fn bytes(&self) -> u64 {
        let chapter = |it: &Chapter| 32 + 2 * it.title.len() + 17 * it.records.len();
        (256 + 3 * self.title.len() + self.chapters.iter().map(chapter).sum::<usize>()) as u64
    }

    fn read(row: AnyRow) -> Result<Collection, Error> {
        let text = |column| row.try_get::<String, _>(column);
        Ok(Collection {
            id: parse(&text("id")?)?,
            owner: parse(&text("owner")?)?,
            owner_name: text("owner_name")?,
            is_shared: flag(&row, "is_shared")?,
            added: row.try_get("added")?,
            revision: count(&row, "revision")?,
            title: text("title")?,
            chapters: serde_json::from_str(&text("chapters")?).map_err(Error::damaged)?,
        })
    }
}

fn open_to(viewer: Option<UserId>, bindings: &mut Bindings) -> String {
    let viewer = bindings.add(Value::Text(optional_text(viewer)));
    format!("(owner = {viewer} OR (is_shared = 1 AND {}))", sees(&viewer, "collections.owner"))
}

impl Store {
    pub const COLLECTIONS_IN_A_PAGE: usize = 30;

    async fn collections(
        &self,
        clauses: &str,
        bindings: Bindings,
    ) -> Result<Vec<Collection>, Error> {
        let select = bindings.query(format!("SELECT {COLUMNS} FROM collections {clauses}"));
        select.fetch_all(&self.readers).await?.into_iter().map(Collection::read).collect()
    }

    /// `None` too if `viewer` may not open it.
    pub async fn collection(
        &self,
        id: CollectionId,
        viewer: Option<UserId>,
    ) -> Result<Option<Collection>, Error> {
        let mut bindings = Bindings::default();
        let (id, is_open) = (bindings.add(id.as_str()), open_to(viewer, &mut bindings));
        Ok(self.collections(&format!("WHERE id = {id} AND {is_open}"), bindings).await?.pop())
    }

    pub async fn collections_titled(
        &self,
        owner: UserId,
        title: &str,
    ) -> Result<Vec<Collection>, Error> {
        let mut bindings = Bindings::default();
        let (owner, title) = (bindings.add(owner.as_str()), bindings.add(title));
        let clauses = format!("WHERE owner = {owner} AND title = {title} ORDER BY added");
        self.collections(&clauses, bindings).await
    }

    pub async fn find_collections(
        &self,
        search: &CollectionSearch,
    ) -> Result<Vec<Collection>, Error> {
        let mut bindings = Bindings::default();
        let mut conditions = vec![open_to(search.viewer, &mut bindings)];
        if search.only_theirs {
            let viewer = bindings.add(Value::Text(optional_text(search.viewer)));
            conditions.push(format!("owner = {viewer}"));
        }
        conditions.extend(search.before.map(|it| format!("added < {}", bindings.add(it))));
        for word in &search.words {
            let word = bindings.add(containing(&text_key(word)));
            conditions.push(format!("headings LIKE {word} ESCAPE '!'"));
        }
        let (conditions, most) = (conditions.join(" AND "), Store::COLLECTIONS_IN_A_PAGE);
        self.collections(&format!("WHERE {conditions} ORDER BY added DESC LIMIT {most}"), bindings)
            .await
    }

    pub async fn collections_owned(&self, owner: UserId) -> Result<usize, Error> {
        let count = query_scalar::<_, i64>("SELECT COUNT(*) FROM collections WHERE owner = $1");
        Ok(count.bind(owner.as_str()).fetch_one(&self.readers).await? as usize)
    }

    /// Stores it as the next revision. [`Error::Conflict`] if it has changed since it was read.
    pub async fn keep_collection(&self, collection: &Collection) -> Result<(), Error> {
        let Collection { id, owner, is_shared, added, revision, title, chapters, .. } = collection;
        let headings = [title].into_iter().chain(chapters.iter().map(|it| &it.title));
        let mut bindings = Bindings::default();
        let row = bindings.add_row([
            id.as_str().into(),
            owner.as_str().into(),
            i64::from(*is_shared).into(),
            (*added).into(),
            i64::from(revision + 1).into(),
            title.as_str().into(),
            headings.map(|it| text_key(it)).collect::<Vec<_>>().join(" ").into(),
            (collection.bytes() as i64).into(),
            serde_json::to_string(chapters).map_err(Error::damaged)?.into(),
        ]);
        let columns = "id, owner, is_shared, added, revision, title, headings, bytes, chapters";
        let sql = match revision {
            0 => format!("INSERT INTO collections ({columns}) VALUES {row}"),
            _ => format!(
                "UPDATE collections SET ({columns}) = {row} WHERE id = $1 AND revision + 1 = $5"
            ),
        };
        let mut transaction = self.writer.begin().await?;
        if bindings.query(sql).execute(&mut *transaction).await?.rows_affected() == 0 {
            return Err(Error::Conflict);
        }
        require_owner(Some(*owner), &mut transaction).await?;
        Ok(transaction.commit().await?)
    }

    /// Its records stay.
    pub async fn delete_collection(&self, id: CollectionId, owner: UserId) -> Result<(), Error> {
        let delete = query("DELETE FROM collections WHERE id = $1 AND owner = $2");
        Ok(delete.bind(id.as_str()).bind(owner.as_str()).execute(&self.writer).await.map(drop)?)
    }

    pub async fn delete_collections_of(&self, owner: UserId) -> Result<(), Error> {
        let ids = query_scalar::<_, String>("SELECT id FROM collections WHERE owner = $1");
        for id in ids.bind(owner.as_str()).fetch_all(&self.readers).await? {
            self.delete_collection(parse(&id)?, owner).await?;
        }
        Ok(())
    }

    /// The game of each of `records` that `viewer` finds or, if they `have_links`, may open.
    pub async fn games_among(
        &self,
        records: &[RecordId],
        viewer: Option<UserId>,
        have_links: bool,
    ) -> Result<HashMap<RecordId, GameKind>, Error> {
        let mut games = HashMap::new();
        for some in records.chunks(RECORDS_READ_AT_ONCE) {
            let mut bindings = Bindings::default();
            let ids = bindings.add_row(some.iter().map(|id| id.as_str().into()));
            let mut is_open = found_by(viewer, &mut bindings);
            if have_links {
                let viewer = bindings.add(Value::Text(optional_text(viewer)));
                is_open = format!("({is_open} OR {})", sees_record(&viewer));
            }
            let sql = format!("SELECT id, game FROM records WHERE id IN {ids} AND {is_open}");
            for row in bindings.query(sql).persistent(false).fetch_all(&self.readers).await? {
                games.insert(
                    parse(&row.try_get::<String, _>(0)?)?,
                    parse(&row.try_get::<String, _>(1)?)?,
                );
            }
        }
        Ok(games)
    }

    pub async fn reading_place(
        &self,
        id: CollectionId,
        user: UserId,
    ) -> Result<Option<RecordId>, Error> {
        let select = query_scalar(
            "SELECT record_id FROM reading_places WHERE collection_id = $1 AND user_id = $2",
        );
        parse_optional(
            select.bind(id.as_str()).bind(user.as_str()).fetch_optional(&self.readers).await?,
        )
    }

    pub async fn keep_reading_place(
        &self,
        id: CollectionId,
        user: UserId,
        record: RecordId,
    ) -> Result<(), Error> {
        let keep = query(
            "INSERT INTO reading_places SELECT collections.id, users.id, $3 FROM collections, users
             WHERE collections.id = $1 AND users.id = $2 AND name_key IS NOT NULL
             ON CONFLICT (collection_id, user_id) DO UPDATE SET record_id = excluded.record_id",
        );
        let keep = keep.bind(id.as_str()).bind(user.as_str()).bind(record.as_str());
        Ok(keep.execute(&self.writer).await.map(drop)?)
    }
}
