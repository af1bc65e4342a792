//! Glicko-2 ratings, each game rated on its own as it ends.

pub use qishe_table::Rating;
use qishe_table::{BySeat, Pool, Seat, TableId, UserId};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use sqlx::{AnyConnection, AssertSqlSafe, query, query_as};

use crate::classes::sees;
use crate::columns::{optional_text, parse};
use crate::time::DAY_MS;
use crate::{Error, Store, now_ms, unique_micros};

/// The time without a game over which a deviation grows by one step.
const RATING_PERIOD_MS: i64 = 7 * DAY_MS;

/// Rating points for each unit of Glicko-2's own scale, on which volatility is measured.
const SCALE: f64 = 173.7178;

const LEADERBOARD_LENGTH: i64 = 100;

/// A rating as it stood after a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PastRating {
    pub rating: f64,
    pub is_provisional: bool,
    pub games: u32,
}

impl From<Rating> for PastRating {
    fn from(it: Rating) -> PastRating {
        PastRating { rating: it.rating, is_provisional: it.is_provisional(), games: it.games }
    }
}

/// The columns `rating, deviation, volatility, games, rated_at`.
pub(crate) type RatingRow = (f64, f64, f64, i64, i64);

/// The deviation grows with each period that has no game.
pub(crate) fn after_idle(it: Glicko2Rating, idle_ms: i64) -> Glicko2Rating {
    let idle_periods = (idle_ms.max(0) / RATING_PERIOD_MS) as f64;
    let deviation = it.deviation.hypot(it.volatility * SCALE * idle_periods.sqrt());
    Glicko2Rating { deviation: deviation.min(Rating::default().deviation), ..it }
}

/// A stored rating as it is today.
pub(crate) fn aged((rating, deviation, volatility, games, rated_at): RatingRow) -> Rating {
    let today = after_idle(Glicko2Rating { rating, deviation, volatility }, now_ms() - rated_at);
    Rating { rating, deviation: today.deviation, games: games as u32 }
}

pub struct Ranked {
    pub user: UserId,
    pub name: String,
    pub is_bot: bool,
    pub rating: Rating,
}

/// What a table shows of someone who sits at it.
pub struct Seated {
    pub name: String,
    pub is_bot: bool,
    /// Someone who has not been rated has a newcomer's, with no games. A deleted account has none.
    pub rating: Option<Rating>,
}

/// The two ratings after a game in which the first player scored `half_points`.
pub(crate) fn after_game(
    [first, second]: [Glicko2Rating; 2],
    half_points: u8,
) -> [Glicko2Rating; 2] {
    let outcome = [Outcomes::LOSS, Outcomes::DRAW, Outcomes::WIN][usize::from(half_points)];
    glicko2(&first, &second, &outcome, &Glicko2Config::new()).into()
}

/// Rates one game, whose rows are in `results` already.
pub(crate) async fn rate(
    game: TableId,
    pool: Pool,
    players: BySeat<UserId>,
    half_points: BySeat<u8>,
    connection: &mut AnyConnection,
) -> Result<(), Error> {
    let mut seats = Seat::BOTH;
    seats.sort_by_key(|&seat| players[seat]);
    let (mut before, mut games) = (BySeat::<Glicko2Rating>::default(), BySeat::<u32>::default());
    for seat in seats {
        (before[seat], games[seat]) = lock(players[seat], pool, connection).await?;
    }
    let (after, order) = (BySeat(after_game(before.0, half_points[Seat::ZERO])), unique_micros());
    for seat in seats {
        let (user, games) = (players[seat], games[seat]);
        write_rating(user, pool, (after[seat], games), order, connection).await?;
        let step = Step { before: before[seat], after: after[seat], games, order };
        step.write(game, user, connection).await?;
    }
    Ok(())
}

/// `order` is that of the player's last game.
pub(crate) async fn write_rating(
    user: UserId,
    pool: Pool,
    (Glicko2Rating { rating, deviation, volatility }, games): (Glicko2Rating, u32),
    order: i64,
    connection: &mut AnyConnection,
) -> Result<(), Error> {
    query(
        "UPDATE ratings SET rating = $3, deviation = $4, volatility = $5, games = $6, rated_at = $7
         WHERE user_id = $1 AND pool = $2",
    )
    .bind(user.as_str())
    .bind(pool.name())
    .bind(rating)
    .bind(deviation)
    .bind(volatility)
    .bind(i64::from(games))
    .bind(order / 1000)
    .execute(connection)
    .await?;
    Ok(())
}

/// What one game did to one player's rating.
pub(crate) struct Step {
    pub(crate) before: Glicko2Rating,
    pub(crate) after: Glicko2Rating,
    /// With this one.
    pub(crate) games: u32,
    pub(crate) order: i64,
}

impl Step {
    pub(crate) async fn write(
        &self,
        game: TableId,
        user: UserId,
        connection: &mut AnyConnection,
    ) -> Result<(), Error> {
        query(
            "UPDATE results SET rating_before = $3, deviation_before = $4, volatility_before = $5,
                rating_after = $6, games_after = $7, is_provisional_after = $8, rated_order = $9
             WHERE table_id = $1 AND user_id = $2",
        )
        .bind(game.as_str())
        .bind(user.as_str())
        .bind(self.before.rating)
        .bind(self.before.deviation)
        .bind(self.before.volatility)
        .bind(self.after.rating)
        .bind(i64::from(self.games))
        .bind(i64::from(self.after.deviation > Rating::PROVISIONAL_DEVIATION))
        .bind(self.order)
        .execute(connection)
        .await?;
        Ok(())
    }
}

/// Counts a game, which holds the row until the commit, and returns the aged rating and the count.
async fn lock(
    user: UserId,
    pool: Pool,
    connection: &mut AnyConnection,
) -> Result<(Glicko2Rating, u32), Error> {
    let newcomer = Glicko2Rating::new();
    let row @ (_, _, volatility, ..): RatingRow = query_as(
        "INSERT INTO ratings (user_id, pool, rating, deviation, volatility, games, rated_at)
         VALUES ($1, $2, $3, $4, $5, 1, $6)
         ON CONFLICT (user_id, pool) DO UPDATE SET games = ratings.games + 1
         RETURNING rating, deviation, volatility, games, rated_at",
    )
    .bind(user.as_str())
    .bind(pool.name())
    .bind(newcomer.rating)
    .bind(newcomer.deviation)
    .bind(newcomer.volatility)
    .bind(now_ms())
    .fetch_one(connection)
    .await?;
    let Rating { rating, deviation, games } = aged(row);
    Ok((Glicko2Rating { rating, deviation, volatility }, games))
}

impl Store {
    /// `None` until the first rated game.
    pub async fn rating(&self, user: UserId, pool: Pool) -> Result<Option<Rating>, Error> {
        let row = query_as(
            "SELECT rating, deviation, volatility, games, rated_at FROM ratings
             WHERE user_id = $1 AND pool = $2",
        );
        let row = row.bind(user.as_str()).bind(pool.name()).fetch_optional(&self.readers).await?;
        Ok(row.map(aged))
    }

    pub async fn name_and_rating(&self, user: UserId, pool: Pool) -> Result<Option<Seated>, Error> {
        let row = query_as::<_, (String, Option<String>, i64, f64, f64, f64, i64, i64)>(
            "SELECT name, name_key, is_bot, COALESCE(rating, 0.0), COALESCE(deviation, 0.0),
                 COALESCE(volatility, 0.0), COALESCE(games, 0), COALESCE(rated_at, 0)
             FROM users LEFT JOIN ratings ON user_id = id AND pool = $2 WHERE id = $1",
        )
        .bind(user.as_str())
        .bind(pool.name())
        .fetch_optional(&self.readers)
        .await?;
        Ok(row.map(|(name, key, is_bot, rating, deviation, volatility, games, rated_at)| {
            let earned =
                (games > 0).then(|| aged((rating, deviation, volatility, games, rated_at)));
            Seated { name, is_bot: is_bot != 0, rating: key.map(|_| earned.unwrap_or_default()) }
        }))
    }

    /// The rating that `user` had when the game at `table` ended, or when it was opened if it came
    /// to nothing. `None` if they had not been rated by then.
    pub async fn rating_at(
        &self,
        table: TableId,
        user: UserId,
        pool: Pool,
    ) -> Result<Option<PastRating>, Error> {
        // Several games may end in one millisecond.
        let row: Option<(f64, i64, i64)> = query_as(
            "SELECT rating_after, COALESCE(is_provisional_after, 0), COALESCE(games_after, 1)
             FROM results
             WHERE user_id = $2 AND pool = $3 AND rating_after IS NOT NULL AND ended_at <= COALESCE(
                 (SELECT ended_at FROM results WHERE table_id = $1 AND user_id = $2),
                 (SELECT opened_at FROM tables WHERE id = $1))
             ORDER BY ended_at DESC, table_id = $1 DESC, games_after DESC LIMIT 1",
        )
        .bind(table.as_str())
        .bind(user.as_str())
        .bind(pool.name())
        .fetch_optional(&self.readers)
        .await?;
        Ok(row.map(|(rating, is_provisional, games)| PastRating {
            rating,
            is_provisional: is_provisional != 0,
            games: games as u32,
        }))
    }

    /// The highest ratings that `viewer` may see, without those of people who are banned.
    pub async fn leaderboard(
        &self,
        pool: Pool,
        viewer: Option<UserId>,
    ) -> Result<Vec<Ranked>, Error> {
        let rows =
            query_as::<_, (String, String, i64, f64, f64, f64, i64, i64)>(AssertSqlSafe(format!(
                "SELECT id, name, is_bot, rating, deviation, volatility, games, rated_at
             FROM ratings JOIN users ON id = user_id
             WHERE pool = $1 AND barred_until < $2 AND {} ORDER BY rating DESC, id LIMIT $3",
                sees("$4", "users.id"),
            )))
            .bind(pool.name())
            .bind(crate::User::FOR_EVER)
            .bind(LEADERBOARD_LENGTH)
            .bind(optional_text(viewer))
            .fetch_all(&self.readers)
            .await?;
        let mut ranked = Vec::new();
        for (id, name, is_bot, rating, deviation, volatility, games, rated_at) in rows {
            let rating = aged((rating, deviation, volatility, games, rated_at));
            ranked.push(Ranked { user: parse(&id)?, name, is_bot: is_bot != 0, rating });
        }
        Ok(ranked)
    }
}
