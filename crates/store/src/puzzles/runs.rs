//! Each person's latest timed run in each game.

use qishe_rules::GameKind;
use qishe_table::UserId;
use sqlx::{AssertSqlSafe, query, query_as};

use super::UNLESS_DELETED;
use crate::{Error, Store};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeptRun {
    /// Zero for one that has not been stored.
    pub revision: u32,
    /// In milliseconds since 1970.
    pub began_at: i64,
    /// The best score of the runs before it.
    pub best: u32,
    pub version: u32,
    pub body: String,
}

impl Store {
    pub async fn puzzle_run(&self, user: UserId, game: GameKind) -> Result<Option<KeptRun>, Error> {
        let row = query_as::<_, (i64, _, i64, i64, _)>(
            "SELECT revision, began_at, best, version, body FROM puzzle_runs
             WHERE user_id = $1 AND game = $2",
        );
        let row = row.bind(user.as_str()).bind(game.name()).fetch_optional(&self.readers).await?;
        Ok(row.map(|(revision, began_at, best, version, body)| KeptRun {
            revision: revision as u32,
            began_at,
            best: best as u32,
            version: version as u32,
            body,
        }))
    }

    /// Stores what has become of the run that was read with `run.revision`. Returns false, and changes
    /// nothing, if another write has come first.
    pub async fn save_puzzle_run(
        &self,
        user: UserId,
        game: GameKind,
        run: &KeptRun,
    ) -> Result<bool, Error> {
        let saved = query(AssertSqlSafe(format!(
            "INSERT INTO puzzle_runs (user_id, game, revision, began_at, best, version, body)
             SELECT id, $2, $3, $4, $5, $6, $7 {UNLESS_DELETED}
             ON CONFLICT (user_id, game) DO UPDATE SET revision = excluded.revision,
                 began_at = excluded.began_at, best = excluded.best, version = excluded.version,
                 body = excluded.body
             WHERE puzzle_runs.revision = excluded.revision - 1"
        )));
        let saved = saved.bind(user.as_str()).bind(game.name()).bind(i64::from(run.revision) + 1);
        let saved = saved.bind(run.began_at).bind(i64::from(run.best));
        let saved = saved.bind(i64::from(run.version)).bind(&run.body);
        Ok(saved.execute(&self.writer).await?.rows_affected() > 0)
    }
}
