//! The moves of each person's repertoires, and when each is to be drilled.

use qishe_rules::Side;
use qishe_table::{Pool, UserId};
use sqlx::{query, query_as};

use crate::columns::parse;
use crate::records::require_owner;
use crate::statement::{Bindings, Value, insert};
use crate::{Due, Error, Store};

const DELETED_AT_ONCE: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RepertoireName {
    pub user: UserId,
    pub pool: Pool,
    pub side: Side,
}

/// A position's canonical key, and a move's number there.
type Edge = (u64, u16);

/// How many of its owner's own moves a repertoire has.
#[derive(Clone, Copy, Debug)]
pub struct RepertoireSize {
    pub name: RepertoireName,
    pub positions: u32,
    pub due: u32,
}

impl RepertoireName {
    fn values(self) -> [Value; 3] {
        [self.user.as_str().into(), self.pool.name().into(), (self.side as i64).into()]
    }

    fn condition(self, bindings: &mut Bindings) -> String {
        format!("(user_id, pool, side) = {}", bindings.add_row(self.values()))
    }
}

impl Store {
    pub async fn repertoire_sizes(
        &self,
        user: UserId,
        now_ms: i64,
    ) -> Result<Vec<RepertoireSize>, Error> {
        let select = query_as::<_, (String, i64, i64, i64)>(
            "SELECT pool, side, COUNT(DISTINCT CASE WHEN due_at IS NOT NULL THEN position_key END),
                 COUNT(DISTINCT CASE WHEN due_at <= $2 THEN position_key END)
             FROM repertoire_moves WHERE user_id = $1 GROUP BY pool, side ORDER BY pool, side",
        );
        let rows = select.bind(user.as_str()).bind(now_ms).fetch_all(&self.readers).await?;
        let size = |(pool, side, positions, due): (String, i64, i64, i64)| {
            let side = if side == 0 { Side::First } else { Side::Second };
            let name = RepertoireName { user, pool: parse(&pool)?, side };
            Ok(RepertoireSize { name, positions: positions as u32, due: due as u32 })
        };
        rows.into_iter().map(size).collect()
    }

    pub async fn repertoire(&self, name: RepertoireName) -> Result<Vec<(Edge, Due)>, Error> {
        let select = query_as::<_, (i64, i64, Option<i64>, i64)>(
            "SELECT position_key, move_number, due_at, streak FROM repertoire_moves
             WHERE user_id = $1 AND pool = $2 AND side = $3",
        );
        let select = select.bind(name.user.as_str()).bind(name.pool.name()).bind(name.side as i64);
        let read = |(key, number, at, streak): (i64, i64, Option<i64>, i64)| {
            ((key as u64, number as u16), Due { at, streak: streak as u32 })
        };
        Ok(select.fetch_all(&self.readers).await?.into_iter().map(read).collect())
    }

    /// A move that it has already keeps its schedule.
    pub async fn add_to_repertoire(
        &self,
        name: RepertoireName,
        moves: Vec<(Edge, Due)>,
    ) -> Result<(), Error> {
        let row = |((key, number), due): (Edge, Due)| {
            let [user, pool, side] = name.values();
            let [key, number, streak] =
                [key as i64, number.into(), due.streak.into()].map(Value::from);
            [user, pool, side, key, number, Value::Number(due.at), streak]
        };
        let mut transaction = self.writer.begin().await?;
        let rows = moves.into_iter().map(row).collect();
        insert("repertoire_moves", rows, "ON CONFLICT DO NOTHING", &mut transaction).await?;
        require_owner(Some(name.user), &mut transaction).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn remove_from_repertoire(
        &self,
        name: RepertoireName,
        moves: &[Edge],
    ) -> Result<(), Error> {
        let mut transaction = self.writer.begin().await?;
        for some in moves.chunks(DELETED_AT_ONCE) {
            let mut bindings = Bindings::default();
            let condition = name.condition(&mut bindings);
            let rows =
                some.iter().map(|&(key, number)| [key as i64, number.into()].map(Value::from));
            let delete = format!(
                "DELETE FROM repertoire_moves
                 WHERE {condition} AND (position_key, move_number) IN (VALUES {})",
                bindings.add_rows(rows)
            );
            bindings.query(delete).persistent(false).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    pub async fn schedule_drill(
        &self,
        name: RepertoireName,
        position: u64,
        due: Due,
    ) -> Result<(), Error> {
        let update = query(
            "UPDATE repertoire_moves SET due_at = $5, streak = $6
             WHERE user_id = $1 AND pool = $2 AND side = $3 AND position_key = $4",
        );
        let update = update.bind(name.user.as_str()).bind(name.pool.name()).bind(name.side as i64);
        let update = update.bind(position as i64).bind(due.at).bind(i64::from(due.streak));
        Ok(update.execute(&self.writer).await.map(drop)?)
    }
}
