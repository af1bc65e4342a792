//! How far each person has come in the lessons and the ladders.

use std::collections::HashMap;

use qishe_rules::GameKind;
use qishe_table::{Pool, UserId};
use sqlx::{AssertSqlSafe, query, query_as, query_scalar};

use super::UNLESS_DELETED;
use crate::columns::parse;
use crate::{Error, Store};

impl Store {
    /// By course. Nobody has made none.
    pub async fn progress(
        &self,
        user: Option<UserId>,
        game: GameKind,
    ) -> Result<HashMap<String, usize>, Error> {
        let Some(user) = user else { return Ok(HashMap::new()) };
        let rows = query_as::<_, (String, i64)>(
            "SELECT course, done FROM progress WHERE user_id = $1 AND game = $2",
        );
        let rows = rows.bind(user.as_str()).bind(game.name()).fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|(course, done)| (course, done as usize)).collect())
    }

    /// It never goes back.
    pub async fn advance(
        &self,
        user: UserId,
        (game, course): (GameKind, &str),
        done: usize,
    ) -> Result<(), Error> {
        let upsert = query(AssertSqlSafe(format!(
            "INSERT INTO progress (user_id, game, course, done) SELECT id, $2, $3, $4 {UNLESS_DELETED}
             ON CONFLICT (user_id, game, course) DO UPDATE SET done = excluded.done
             WHERE progress.done < excluded.done"
        )));
        let upsert = upsert.bind(user.as_str()).bind(game.name()).bind(course).bind(done as i64);
        Ok(upsert.execute(&self.writer).await.map(drop)?)
    }

    pub async fn has_beaten_the_computer(
        &self,
        user: UserId,
        game: GameKind,
    ) -> Result<bool, Error> {
        let pools = query_scalar::<_, String>(
            "SELECT DISTINCT pool FROM results
             WHERE user_id = $1 AND opponent_level IS NOT NULL AND half_points = 2",
        );
        let pools = pools.bind(user.as_str()).fetch_all(&self.readers).await?;
        let pools = pools.iter().map(|pool| parse::<Pool>(pool)).collect::<Result<Vec<_>, _>>()?;
        Ok(pools.iter().any(|pool| pool.game() == game))
    }
}
