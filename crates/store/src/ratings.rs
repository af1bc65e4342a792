//! Glicko-2 ratings, each game rated on its own as it ends.

use qishe_table::{BySeat, Pool, Seat, TableId, UserId};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use sqlx::{AnyConnection, AssertSqlSafe, query, query_as};

use crate::classes::sees;
use crate::columns::{optional_text, parse};
use crate::time::DAY_MS;
use crate::{Error, Store, now_ms};

/// The time without a game over which a deviation grows by one step.
const RATING_PERIOD_MS: i64 = 7 * DAY_MS;

/// Rating points for each unit of Glicko-2's own scale, on which volatility is measured.
const SCALE: f64 = 173.7178;

const PROVISIONAL_DEVIATION: f64 = 110.0;
const LEADERBOARD_LENGTH: i64 = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub rating: f64,
    pub deviation: f64,
    pub games: u32,
}

impl Rating {
    pub fn is_provisional(self) -> bool {
        self.deviation > PROVISIONAL_DEVIATION
    }
}

impl Default for Rating {
    fn default() -> Rating {
        let Glicko2Rating { rating, deviation, .. } = Glicko2Rating::new();
        Rating { rating, deviation, games: 0 }
    }
}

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
type RatingRow = (f64, f64, f64, i64, i64);

/// A stored rating as it is today: its deviation has grown with each period that had no game.
fn aged((rating, deviation, volatility, games, rated_at): RatingRow) -> Rating {
    let idle_periods = ((now_ms() - rated_at).max(0) / RATING_PERIOD_MS) as f64;
    let deviation = deviation.hypot(volatility * SCALE * idle_periods.sqrt());
    Rating { rating, deviation: deviation.min(Rating::default().deviation), games: games as u32 }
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

/// Rates one game, and returns each player's rating before and after it.
pub(crate) async fn rate(
    pool: Pool,
    players: BySeat<UserId>,
    half_points: BySeat<u8>,
    connection: &mut AnyConnection,
) -> Result<BySeat<(f64, Rating)>, Error> {
    let mut seats = Seat::BOTH;
    seats.sort_by_key(|&seat| players[seat]);
    let (mut before, mut games) = (BySeat::<Glicko2Rating>::default(), BySeat::<u32>::default());
    for seat in seats {
        (before[seat], games[seat]) = lock(players[seat], pool, connection).await?;
    }
    let outcome =
        [Outcomes::LOSS, Outcomes::DRAW, Outcomes::WIN][usize::from(half_points[Seat::ZERO])];
    let after = glicko2(&before[Seat::ZERO], &before[Seat::ONE], &outcome, &Glicko2Config::new());
    let after = BySeat(after.into());
    for seat in seats {
        let Glicko2Rating { rating, deviation, volatility } = after[seat];
        query(
            "UPDATE ratings SET rating = $3, deviation = $4, volatility = $5, rated_at = $6
             WHERE user_id = $1 AND pool = $2",
        )
        .bind(players[seat].as_str())
        .bind(pool.name())
        .bind(rating)
        .bind(deviation)
        .bind(volatility)
        .bind(now_ms())
        .execute(&mut *connection)
        .await?;
    }
    Ok(BySeat::from_fn(|seat| {
        let Glicko2Rating { rating, deviation, .. } = after[seat];
        (before[seat].rating, Rating { rating, deviation, games: games[seat] })
    }))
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
