//! Deleting an account. Its games stay, since they are its opponents' too, and all else goes.
//!
//! One transaction takes away the name, the logins and the lines, and leaves a row in `deletions`.
//! The rest may be long, and is repeated for as long as that row stands.

use qishe_table::UserId;
use sqlx::{AnyConnection, query, query_as, query_scalar};

use crate::columns::parse;
use crate::records::{delete_noting, respell};
use crate::statement::Bindings;
use crate::{Error, Name, Origin, Selection, Store, now_ms};

/// The name that an account, or a style, is left with.
pub const DELETED: &str = "Deleted";

const FORGETTING: &[&str] = &[
    "UPDATE users SET name = 'Deleted', name_key = NULL, password_hash = NULL, is_admin = 0,
         is_teacher = 0
     WHERE id = $1",
    "DELETE FROM name_skeletons WHERE user_id = $1",
    "DELETE FROM former_names WHERE user_id = $1",
    "DELETE FROM tokens WHERE user_id = $1",
    "DELETE FROM mistakes WHERE user_id = $1",
    "DELETE FROM puzzle_tries WHERE user_id = $1",
    "DELETE FROM puzzle_ratings WHERE holder = $1",
    "DELETE FROM puzzle_runs WHERE user_id = $1",
    "DELETE FROM progress WHERE user_id = $1",
    "DELETE FROM puzzle_tries WHERE puzzle_id IN (SELECT id FROM own_puzzles WHERE owner = $1)",
    "DELETE FROM own_puzzles WHERE owner = $1",
    "DELETE FROM puzzle_sets WHERE owner = $1",
    "DELETE FROM teachers WHERE user_id = $1",
    "DELETE FROM applicants WHERE user_id = $1",
    "DELETE FROM homework_pupils WHERE user_id = $1",
    "DELETE FROM homework_work WHERE user_id = $1",
    "DELETE FROM teaching_answers WHERE user_id = $1",
    "DELETE FROM reading_places WHERE user_id = $1",
    "DELETE FROM repertoire_moves WHERE user_id = $1",
    "UPDATE collections SET is_shared = 0, revision = revision + 1
     WHERE owner = $1 AND is_shared = 1",
    "DELETE FROM friends WHERE user_id = $1 OR friend_id = $1",
    "DELETE FROM storage_addresses WHERE user_id = $1",
    "DELETE FROM tournament_people WHERE user_id = $1",
    "DELETE FROM lines WHERE author = $1",
    "DELETE FROM blocks WHERE user_id = $1 OR blocked_id = $1",
    "DELETE FROM journal WHERE user_id = $1 AND (kind <> 'deleted' OR name <> 'Deleted')",
    // A partner keeps their side of a conversation, if they said anything in it.
    "DELETE FROM conversations WHERE user_id = $1 OR (other_id = $1 AND NOT EXISTS (
         SELECT 1 FROM lines WHERE room IN
             ('private:' || user_id || ':' || other_id, 'private:' || other_id || ':' || user_id)))",
    "UPDATE conversations SET unread = 0 WHERE other_id = $1",
    "UPDATE classes SET name = '' WHERE id IN (SELECT class_id FROM pupils WHERE user_id = $1)
         AND NOT EXISTS (SELECT 1 FROM pupils JOIN users ON users.id = user_id
                         WHERE class_id = classes.id AND name_key IS NOT NULL)
         AND NOT EXISTS (SELECT 1 FROM teachers WHERE class_id = classes.id)",
];

async fn forget(id: UserId, transaction: &mut AnyConnection) -> Result<(), Error> {
    // The write comes first: SQLite cannot always turn a reading transaction into a writing one.
    respell(id.as_str(), "", transaction).await?;
    let names = query_scalar::<_, String>(
        "SELECT name FROM users WHERE id = $1 AND name_key IS NOT NULL
         UNION SELECT name FROM former_names WHERE user_id = $1",
    );
    for name in names.bind(id.as_str()).fetch_all(&mut *transaction).await? {
        let failed_logins = query("DELETE FROM journal WHERE user_id IS NULL AND name_key = $1");
        failed_logins.bind(Name::key_of(&name)).execute(&mut *transaction).await?;
    }
    crate::styles::forget(id, transaction).await?;
    for &statement in FORGETTING {
        query(statement).bind(id.as_str()).execute(&mut *transaction).await?;
    }
    Ok(())
}

impl Store {
    /// After this the person is gone, and [`Store::deletions`] lists them. They keep their
    /// ratings, against which their unfinished games are still to be rated.
    pub async fn begin_deletion(&self, id: UserId) -> Result<(), Error> {
        let mut transaction = self.writer.begin().await?;
        forget(id, &mut transaction).await?;
        query("INSERT INTO deletions (user_id, began_at) VALUES ($1, $2) ON CONFLICT DO NOTHING")
            .bind(id.as_str())
            .bind(now_ms())
            .execute(&mut *transaction)
            .await?;
        Ok(transaction.commit().await?)
    }

    /// Deletes every row that is the person's, or that names them. It may be run again.
    pub async fn delete_user(&self, id: UserId) -> Result<(), Error> {
        // There may be too many for one transaction. Any that arrive meanwhile go with the rest.
        for origin in [Origin::Saved, Origin::Imported] {
            self.delete_records_of(id, origin).await?;
        }
        self.purge_records(id, Selection::All).await?;
        self.delete_collections_of(id).await?;
        let mut transaction = self.writer.begin().await?;
        let mut bindings = Bindings::default();
        let theirs = format!("owner = {}", bindings.add(id.as_str()));
        delete_noting(&theirs, bindings, &mut transaction).await?;
        forget(id, &mut transaction).await?;
        for statement in [
            "DELETE FROM binned_records WHERE owner = $1",
            "DELETE FROM ratings WHERE user_id = $1",
            "DELETE FROM adaptive_levels WHERE user_id = $1",
        ] {
            query(statement).bind(id.as_str()).execute(&mut *transaction).await?;
        }
        transaction.commit().await?;

        self.forget_answers_that_mention(id.as_str()).await?;
        let styles = query_scalar("SELECT id FROM styles WHERE owner = $1 OR subject = $1");
        let styles: Vec<String> = styles.bind(id.as_str()).fetch_all(&self.readers).await?;
        for style in styles {
            self.forget_answers_that_mention(&style).await?;
        }
        Ok(())
    }

    /// The search is a reader's, so that no move waits for it.
    async fn forget_answers_that_mention(&self, id: &str) -> Result<(), Error> {
        let mut reader = self.readers.acquire().await?;
        let keys = query_scalar::<_, Vec<u8>>(match reader.backend_name() {
            "SQLite" => "SELECT key_hash FROM answers WHERE instr(body, $1) > 0",
            _ => "SELECT key_hash FROM answers WHERE position($1 IN body) > 0",
        });
        let keys = keys.bind(id.as_bytes()).fetch_all(&mut *reader).await?;
        drop(reader);
        self.delete_where_in("DELETE FROM answers WHERE key_hash", keys).await
    }

    /// The deletions that are not yet closed, each with the time at which it began.
    pub async fn deletions(&self) -> Result<Vec<(UserId, i64)>, Error> {
        let rows = query_as::<_, (String, i64)>("SELECT user_id, began_at FROM deletions");
        let rows = rows.fetch_all(&self.readers).await?;
        rows.iter().map(|(user, began_at)| Ok((parse(user)?, *began_at))).collect()
    }

    pub async fn close_deletion(&self, id: UserId) -> Result<(), Error> {
        let close = query("DELETE FROM deletions WHERE user_id = $1").bind(id.as_str());
        Ok(close.execute(&self.writer).await.map(drop)?)
    }
}
