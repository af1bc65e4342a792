//! Each person's way through each puzzle.

use qishe_puzzles::{Due, Mark, Marked};
use qishe_rules::GameKind;
use qishe_table::UserId;
use sqlx::{AssertSqlSafe, query, query_as, query_scalar};

use super::ratings::rate;
use super::{RatedTry, UNLESS_DELETED};
use crate::{Error, Store, now_ms};

/// By the numbers that are stored for them.
const MARKS: [Mark; 4] = [Mark::Clean, Mark::Hinted, Mark::Missed, Mark::Shown];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PuzzleTry {
    /// Zero for one that has not been stored.
    pub revision: u32,
    pub marked: Marked,
    pub rating_change: Option<f64>,
    pub due: Due,
    pub version: u32,
    pub body: String,
}

fn marked(first: Option<i64>, best: Option<i64>) -> Marked {
    let mark = |number: Option<i64>| MARKS.get(number? as usize).copied();
    Marked { first: mark(first), best: mark(best) }
}

fn number_of(mark: Option<Mark>) -> Option<i64> {
    MARKS.iter().position(|&it| Some(it) == mark).map(|it| it as i64)
}

impl Store {
    pub async fn puzzle_try(&self, user: UserId, puzzle: &str) -> Result<Option<PuzzleTry>, Error> {
        let row = query_as::<_, (i64, _, _, _, _, i64, i64, _)>(
            "SELECT revision, first_mark, best_mark, rating_change, due_at, streak, version, body
             FROM puzzle_tries WHERE user_id = $1 AND puzzle_id = $2",
        );
        let row = row.bind(user.as_str()).bind(puzzle).fetch_optional(&self.readers).await?;
        Ok(row.map(|(revision, first, best, rating_change, at, streak, version, body)| PuzzleTry {
            revision: revision as u32,
            marked: marked(first, best),
            rating_change,
            due: Due { at, streak: streak as u32 },
            version: version as u32,
            body,
        }))
    }

    /// Stores what has become of the try that was read with `it.revision`, and with it rates the person
    /// and the puzzle. Returns false, and changes nothing, if another write has come first.
    pub async fn save_puzzle_try(
        &self,
        user: UserId,
        (game, puzzle): (GameKind, &str),
        it: &PuzzleTry,
        rated: Option<RatedTry>,
    ) -> Result<bool, Error> {
        let mut transaction = self.writer.begin().await?;
        let saved = query(AssertSqlSafe(format!(
            "INSERT INTO puzzle_tries (user_id, puzzle_id, game, revision, first_mark, best_mark, due_at,
                 streak, began_at, changed_at, version, body)
             SELECT id, $2, $3, $4, $5, $6, $7, $8, $9, $9, $10, $11 {UNLESS_DELETED}
             ON CONFLICT (user_id, puzzle_id) DO UPDATE SET revision = excluded.revision,
                 first_mark = excluded.first_mark, best_mark = excluded.best_mark,
                 due_at = excluded.due_at, streak = excluded.streak, changed_at = excluded.changed_at,
                 version = excluded.version, body = excluded.body
             WHERE puzzle_tries.revision = excluded.revision - 1"
        )))
        .bind(user.as_str())
        .bind(puzzle)
        .bind(game.name())
        .bind(i64::from(it.revision) + 1)
        .bind(number_of(it.marked.first))
        .bind(number_of(it.marked.best))
        .bind(it.due.at)
        .bind(i64::from(it.due.streak))
        .bind(now_ms())
        .bind(i64::from(it.version))
        .bind(&it.body);
        if saved.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(false);
        }
        if let Some(rated) = rated {
            let change = rate(user, (game, puzzle), rated, &mut transaction).await?;
            let note = query(
                "UPDATE puzzle_tries SET rating_change = $3 WHERE user_id = $1 AND puzzle_id = $2",
            );
            note.bind(user.as_str()).bind(puzzle).bind(change).execute(&mut *transaction).await?;
        }
        transaction.commit().await?;
        Ok(true)
    }

    /// The puzzles that `user` has touched, of one game or of all.
    pub async fn puzzle_marks(
        &self,
        user: UserId,
        game: Option<GameKind>,
    ) -> Result<Vec<(String, Marked)>, Error> {
        let rows = query_as(
            "SELECT puzzle_id, first_mark, best_mark FROM puzzle_tries
             WHERE user_id = $1 AND game LIKE $2",
        );
        let rows = rows.bind(user.as_str()).bind(game.map_or("%", GameKind::name));
        let rows = rows.fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|(puzzle, first, best)| (puzzle, marked(first, best))).collect())
    }

    /// Those that have come back, the longest overdue first.
    pub async fn puzzles_due(&self, user: UserId) -> Result<Vec<String>, Error> {
        let ids = query_scalar(
            "SELECT puzzle_id FROM puzzle_tries WHERE user_id = $1 AND due_at <= $2
             ORDER BY due_at, puzzle_id",
        );
        Ok(ids.bind(user.as_str()).bind(now_ms()).fetch_all(&self.readers).await?)
    }
}
