//! The puzzles that people make, alone or in sets.

use qishe_table::{PuzzleId, PuzzleSetId, UserId};
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row, query, query_as, query_scalar};

use crate::columns::{optional_text, parse, parse_optional};
use crate::statement::{Value, insert};
use crate::{Error, Store, now_ms};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwnState {
    /// For the solver.
    Waiting,
    Proved,
    Unproved,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnPuzzle {
    pub id: PuzzleId,
    pub owner: UserId,
    pub set: Option<PuzzleSetId>,
    /// Its order in its set, or else the time at which it was made.
    pub place: i64,
    pub title: String,
    pub state: OwnState,
    pub version: u32,
    pub body: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleSet {
    pub id: PuzzleSetId,
    pub owner: UserId,
    pub title: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SetCounts {
    pub all: u32,
    pub proved: u32,
}

const COLUMNS: &str = "id, owner, set_id, place, title, state, version, body";

fn own_puzzle(row: &AnyRow) -> Result<OwnPuzzle, Error> {
    let state = match row.try_get::<i64, _>("state")? {
        0 => OwnState::Waiting,
        1 => OwnState::Proved,
        _ => OwnState::Unproved,
    };
    Ok(OwnPuzzle {
        id: parse(row.try_get("id")?)?,
        owner: parse(row.try_get("owner")?)?,
        set: parse_optional(row.try_get("set_id")?)?,
        place: row.try_get("place")?,
        title: row.try_get("title")?,
        state,
        version: row.try_get::<i64, _>("version")? as u32,
        body: row.try_get("body")?,
    })
}

impl Store {
    /// Adds all of them, with the `set` that they are in, or nothing if the owner has been deleted.
    pub async fn add_own_puzzles(
        &self,
        owner: UserId,
        set: Option<&PuzzleSet>,
        puzzles: &[OwnPuzzle],
    ) -> Result<(), Error> {
        let row = |it: &OwnPuzzle| -> [Value; 8] {
            [
                it.id.as_str().into(),
                owner.as_str().into(),
                Value::Text(optional_text(it.set)),
                it.place.into(),
                it.title.as_str().into(),
                (it.state as i64).into(),
                i64::from(it.version).into(),
                it.body.as_str().into(),
            ]
        };
        let _turn = self.bulk_turn.lock().await;
        let mut transaction = self.writer.begin().await?;
        let is_there = query("UPDATE users SET id = id WHERE id = $1 AND name_key IS NOT NULL");
        if is_there.bind(owner.as_str()).execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(());
        }
        if let Some(PuzzleSet { id, title, .. }) = set {
            let add = query(
                "INSERT INTO puzzle_sets (id, owner, title, created_at) VALUES ($1, $2, $3, $4)",
            );
            let add = add.bind(id.as_str()).bind(owner.as_str()).bind(title).bind(now_ms());
            add.execute(&mut *transaction).await?;
        }
        let rows = puzzles.iter().map(row).collect();
        insert(&format!("own_puzzles ({COLUMNS})"), rows, "", &mut transaction).await?;
        Ok(transaction.commit().await?)
    }

    /// Does nothing unless it is still waiting.
    pub async fn settle_own_puzzle(&self, it: &OwnPuzzle) -> Result<(), Error> {
        let update = query(
            "UPDATE own_puzzles SET state = $2, version = $3, body = $4 WHERE id = $1 AND state = 0",
        );
        let update = update.bind(it.id.as_str()).bind(it.state as i64).bind(i64::from(it.version));
        Ok(update.bind(&it.body).execute(&self.writer).await.map(drop)?)
    }

    pub async fn own_puzzle(&self, id: PuzzleId) -> Result<Option<OwnPuzzle>, Error> {
        let select =
            query(AssertSqlSafe(format!("SELECT {COLUMNS} FROM own_puzzles WHERE id = $1")));
        select
            .bind(id.as_str())
            .fetch_optional(&self.readers)
            .await?
            .as_ref()
            .map(own_puzzle)
            .transpose()
    }

    /// Those of `owner` in one set, or in none, in order.
    pub async fn own_puzzles(
        &self,
        owner: UserId,
        set: Option<PuzzleSetId>,
    ) -> Result<Vec<OwnPuzzle>, Error> {
        let select = query(AssertSqlSafe(format!(
            "SELECT {COLUMNS} FROM own_puzzles WHERE owner = $1 AND COALESCE(set_id, '') = $2 ORDER BY place"
        )));
        let select = select.bind(owner.as_str()).bind(optional_text(set).unwrap_or_default());
        select.fetch_all(&self.readers).await?.iter().map(own_puzzle).collect()
    }

    pub async fn puzzle_set(&self, id: PuzzleSetId) -> Result<Option<PuzzleSet>, Error> {
        let row = query_as::<_, (String, _)>("SELECT owner, title FROM puzzle_sets WHERE id = $1");
        let row = row.bind(id.as_str()).fetch_optional(&self.readers).await?;
        row.map(|(owner, title)| Ok(PuzzleSet { id, owner: parse(&owner)?, title })).transpose()
    }

    /// The newest first.
    pub async fn puzzle_sets(&self, owner: UserId) -> Result<Vec<(PuzzleSet, SetCounts)>, Error> {
        let rows = query_as::<_, (String, _, i64, i64)>(
            "SELECT sets.id, sets.title, COUNT(state), COUNT(CASE WHEN state = 1 THEN 1 END)
             FROM puzzle_sets AS sets LEFT JOIN own_puzzles ON set_id = sets.id WHERE sets.owner = $1
             GROUP BY sets.id, sets.title, created_at ORDER BY created_at DESC",
        );
        let read = |(id, title, all, proved): (String, _, _, _)| {
            let counts = SetCounts { all: all as u32, proved: proved as u32 };
            Ok((PuzzleSet { id: parse(&id)?, owner, title }, counts))
        };
        rows.bind(owner.as_str()).fetch_all(&self.readers).await?.into_iter().map(read).collect()
    }

    /// In sets or not.
    pub async fn count_own_puzzles(&self, owner: UserId) -> Result<u32, Error> {
        let count = query_scalar::<_, i64>("SELECT COUNT(*) FROM own_puzzles WHERE owner = $1");
        Ok(count.bind(owner.as_str()).fetch_one(&self.readers).await? as u32)
    }

    /// Deletes the puzzle or the set that has `id`, if it is the owner's, and everybody's tries at it.
    pub async fn delete_own_puzzles(&self, owner: UserId, id: &str) -> Result<(), Error> {
        let _turn = self.bulk_turn.lock().await;
        let mut transaction = self.writer.begin().await?;
        for statement in [
            "DELETE FROM puzzle_tries WHERE puzzle_id IN
                 (SELECT id FROM own_puzzles WHERE owner = $1 AND $2 IN (id, set_id))",
            "DELETE FROM own_puzzles WHERE owner = $1 AND $2 IN (id, set_id)",
            "DELETE FROM puzzle_sets WHERE owner = $1 AND id = $2",
        ] {
            query(statement).bind(owner.as_str()).bind(id).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }
}
