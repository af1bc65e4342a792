//! A game against a level counts towards homework in the transaction that ends it, however it was
//! begun.

use qishe_rules::GameKind;
use qishe_table::{BySeat, Seat, Table, UserId};
use sqlx::{AnyConnection, AssertSqlSafe, query};

use super::WITH_ITS_PUPILS;
use super::work::{AND_THEIR_WORK, IS_DONE};
use crate::{Error, now_ms};

/// A shorter game that was not won has been thrown.
const FEWEST_PLIES: usize = 8;

/// A person's game against a level, from the usual start.
pub(crate) struct PracticeGame {
    user: UserId,
    game: GameKind,
    level: u8,
    is_won: bool,
    is_played: bool,
    elapsed_ms: u64,
}

impl PracticeGame {
    pub(crate) fn at(table: &Table, half_points: BySeat<u8>) -> Option<PracticeGame> {
        let facing = |seat: Seat| Some((seat, table.person(seat)?, table.level(!seat)?));
        let (seat, user, level) = Seat::BOTH.into_iter().find_map(facing)?;
        let is_won = half_points[seat] == 2;
        table.terms().has_usual_start().then(|| PracticeGame {
            user,
            game: table.terms().variant.game(),
            level,
            is_won,
            is_played: is_won || table.moves().count() >= FEWEST_PLIES,
            elapsed_ms: table.clocks().elapsed_ms,
        })
    }

    pub(crate) async fn write(&self, connection: &mut AnyConnection) -> Result<(), Error> {
        query(AssertSqlSafe(format!(
            "INSERT INTO homework_work (user_id, homework_id, task, revision, steps, has_given_up,
                 tries, spent_ms, touched_at, version, body)
             SELECT pupils.user_id, homework.id, tasks.task, 1,
                 CASE WHEN kind = 'wins' THEN $4 ELSE $5 END, 0, 1, $6, $7, 0, ''
             FROM {WITH_ITS_PUPILS} {AND_THEIR_WORK}
             WHERE pupils.user_id = $1 AND is_archived = 0 AND kind IN ('games', 'wins')
               AND game = $2 AND subject = $3 AND {IS_DONE} = 0
             ON CONFLICT (homework_id, user_id, task) DO UPDATE SET
                 revision = homework_work.revision + 1, steps = homework_work.steps + excluded.steps,
                 tries = homework_work.tries + 1, touched_at = excluded.touched_at,
                 spent_ms = homework_work.spent_ms + excluded.spent_ms"
        )))
        .bind(self.user.as_str())
        .bind(self.game.name())
        .bind(self.level.to_string())
        .bind(i64::from(self.is_won))
        .bind(i64::from(self.is_played))
        .bind(self.elapsed_ms as i64)
        .bind(now_ms())
        .execute(connection)
        .await?;
        Ok(())
    }
}
