//! The level that each person's adaptive opponent has come to, in each game.

use qishe_rules::GameKind;
use qishe_table::{ADAPTIVE_LEVELS, Seat, Table, UserId};
use sqlx::{AnyConnection, query, query_scalar};

use crate::{Error, Store};

/// What one game has done to it: a step from where it stands, which other games may have moved.
pub(crate) struct Adaptation {
    user: UserId,
    game: GameKind,
    step: i8,
}

impl Adaptation {
    pub(crate) fn at(table: &Table) -> Option<Adaptation> {
        let game = table.terms().variant.game();
        Seat::BOTH.into_iter().find_map(|seat| {
            Some(Adaptation { user: table.person(!seat)?, game, step: table.adaptive_step(seat)? })
        })
    }

    pub(crate) async fn write(&self, connection: &mut AnyConnection) -> Result<(), Error> {
        query(
            "INSERT INTO adaptive_levels (user_id, game, level)
             VALUES ($1, $2, CASE WHEN $3 > 0 THEN $4 + $3 ELSE $4 END)
             ON CONFLICT (user_id, game) DO UPDATE SET level = adaptive_levels.level + $3
             WHERE adaptive_levels.level + $3 BETWEEN $4 AND $5",
        )
        .bind(self.user.as_str())
        .bind(self.game.name())
        .bind(i64::from(self.step))
        .bind(i64::from(*ADAPTIVE_LEVELS.start()))
        .bind(i64::from(*ADAPTIVE_LEVELS.end()))
        .execute(connection)
        .await?;
        Ok(())
    }
}

impl Store {
    pub async fn adaptive_level(&self, user: UserId, game: GameKind) -> Result<u8, Error> {
        let level = query_scalar::<_, i64>(
            "SELECT level FROM adaptive_levels WHERE user_id = $1 AND game = $2",
        );
        let level = level.bind(user.as_str()).bind(game.name()).fetch_optional(&self.readers);
        Ok(level.await?.map_or(*ADAPTIVE_LEVELS.start(), |level| level as u8))
    }
}
