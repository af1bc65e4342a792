//! Reviews of records, and each person's list of mistakes. What their bodies say is the club's.

use std::collections::HashSet;

use qishe_table::{RecordId, TableId, UserId};
use sqlx::{query, query_as, query_scalar};

use crate::{Due, Error, Store, now_ms, unique_micros};

/// Past this many, a person's oldest mistakes are forgotten.
const MOST_MISTAKES: i64 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MistakeState {
    Open,
    Solved,
    Removed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub id: String,
    pub is_solved: bool,
    /// Microseconds since 1970.
    pub added: i64,
    pub due: Due,
    pub version: u32,
    pub body: String,
}

type Row = (String, i64, i64, Option<i64>, i64, i64, String);

fn mistake((id, state, added, at, streak, version, body): Row) -> Mistake {
    Mistake {
        id,
        is_solved: state == MistakeState::Solved as i64,
        added,
        due: Due { at, streak: streak as u32 },
        version: version as u32,
        body,
    }
}

impl Store {
    /// A review of another version is as good as none.
    pub async fn review(&self, record: RecordId, version: u32) -> Result<Option<String>, Error> {
        let body = query_scalar("SELECT body FROM reviews WHERE record_id = $1 AND version = $2");
        let body = body.bind(record.as_str()).bind(i64::from(version));
        Ok(body.fetch_optional(&self.readers).await?)
    }

    /// Does nothing if the record has been deleted meanwhile.
    pub async fn set_review(
        &self,
        record: RecordId,
        version: u32,
        body: &str,
    ) -> Result<(), Error> {
        let _turn = self.bulk_turn.lock().await;
        let upsert = query(
            "INSERT INTO reviews (record_id, version, body) SELECT id, $2, $3 FROM records WHERE id = $1
             ON CONFLICT (record_id) DO UPDATE SET version = excluded.version, body = excluded.body",
        );
        let upsert = upsert.bind(record.as_str()).bind(i64::from(version)).bind(body);
        Ok(upsert.execute(&self.writer).await.map(drop)?)
    }

    /// Adds those of `mistakes`, each an id and a body, that `user` has never had. The first of
    /// them comes first in the list. The others get their new bodies, and stay as and where they are.
    pub async fn add_mistakes(
        &self,
        user: UserId,
        version: u32,
        mistakes: &[(String, String)],
    ) -> Result<(), Error> {
        let _turn = self.bulk_turn.lock().await;
        let mut transaction = self.writer.begin().await?;
        for (id, body) in mistakes.iter().rev() {
            let insert = query(
                "INSERT INTO mistakes (user_id, id, state, added, version, body)
                 SELECT id, $2, 0, $3, $4, $5 FROM users WHERE id = $1 AND name_key IS NOT NULL
                 ON CONFLICT (user_id, id) DO UPDATE SET version = excluded.version, body = excluded.body",
            );
            let insert = insert.bind(user.as_str()).bind(id).bind(unique_micros());
            insert.bind(i64::from(version)).bind(body).execute(&mut *transaction).await?;
        }
        let trim = query(
            "DELETE FROM mistakes WHERE user_id = $1 AND added <=
                 (SELECT added FROM mistakes WHERE user_id = $1 ORDER BY added DESC LIMIT 1 OFFSET $2)",
        );
        trim.bind(user.as_str()).bind(MOST_MISTAKES).execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    /// Deletes the open mistakes of `user` that are among `ids`.
    pub async fn withdraw_mistakes(
        &self,
        user: UserId,
        ids: &HashSet<String>,
    ) -> Result<(), Error> {
        let open = query_scalar("SELECT id FROM mistakes WHERE user_id = $1 AND state = 0");
        let open: Vec<String> = open.bind(user.as_str()).fetch_all(&self.readers).await?;
        for id in open.iter().filter(|&id| ids.contains(id)) {
            let delete = query("DELETE FROM mistakes WHERE user_id = $1 AND id = $2 AND state = 0");
            delete.bind(user.as_str()).bind(id).execute(&self.writer).await?;
        }
        Ok(())
    }

    pub async fn set_mistake_state(
        &self,
        user: UserId,
        id: &str,
        state: MistakeState,
    ) -> Result<(), Error> {
        let update = query("UPDATE mistakes SET state = $3 WHERE user_id = $1 AND id = $2");
        let update = update.bind(user.as_str()).bind(id).bind(state as i64);
        Ok(update.execute(&self.writer).await.map(drop)?)
    }

    /// Does nothing to one that has been removed meanwhile.
    pub async fn set_mistake_solved(&self, user: UserId, id: &str, due: Due) -> Result<(), Error> {
        let update = query(
            "UPDATE mistakes SET state = 1, due_at = $3, streak = $4
             WHERE user_id = $1 AND id = $2 AND state < 2",
        );
        let update = update.bind(user.as_str()).bind(id).bind(due.at).bind(i64::from(due.streak));
        Ok(update.execute(&self.writer).await.map(drop)?)
    }

    /// The ids of those that have come back, and then of those that are open.
    pub async fn mistakes_due(&self, user: UserId) -> Result<Vec<String>, Error> {
        let ids = query_scalar(
            "SELECT id FROM mistakes WHERE user_id = $1 AND (state = 0 OR (state = 1 AND due_at <= $2))
             ORDER BY state DESC, added DESC",
        );
        Ok(ids.bind(user.as_str()).bind(now_ms()).fetch_all(&self.readers).await?)
    }

    /// One that has not been removed.
    pub async fn mistake(&self, user: UserId, id: &str) -> Result<Option<Mistake>, Error> {
        let row = query_as(
            "SELECT id, state, added, due_at, streak, version, body FROM mistakes
             WHERE user_id = $1 AND id = $2 AND state < 2",
        );
        Ok(row.bind(user.as_str()).bind(id).fetch_optional(&self.readers).await?.map(mistake))
    }

    /// The newest `count` that were added before `before`.
    pub async fn mistakes(
        &self,
        user: UserId,
        state: MistakeState,
        before: i64,
        count: u32,
    ) -> Result<Vec<Mistake>, Error> {
        let rows = query_as(
            "SELECT id, state, added, due_at, streak, version, body FROM mistakes
             WHERE user_id = $1 AND state = $2 AND added < $3 ORDER BY added DESC LIMIT $4",
        );
        let rows = rows.bind(user.as_str()).bind(state as i64).bind(before).bind(i64::from(count));
        Ok(rows.fetch_all(&self.readers).await?.into_iter().map(mistake).collect())
    }

    pub async fn count_mistakes(&self, user: UserId, state: MistakeState) -> Result<u32, Error> {
        let count = query_scalar("SELECT COUNT(*) FROM mistakes WHERE user_id = $1 AND state = $2");
        let count: i64 =
            count.bind(user.as_str()).bind(state as i64).fetch_one(&self.readers).await?;
        Ok(count as u32)
    }

    /// In milliseconds since 1970.
    pub async fn table_opened_at(&self, table: TableId) -> Result<Option<i64>, Error> {
        let opened = query_scalar("SELECT opened_at FROM tables WHERE id = $1");
        Ok(opened.bind(table.as_str()).fetch_optional(&self.readers).await?)
    }
}
