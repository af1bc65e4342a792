//! A result that an arbiter has typed or corrected, in the players' results and ratings.
//!
//! A corrected game is rated again from the ratings that it had, and so is each later game of its
//! players, and of their later opponents, until the difference no longer shows.

use std::collections::{BTreeSet, HashMap};

use qishe_table::{BySeat, Pool, Seat, TableId, UserId};
use qishe_tournament::Rescoring;
use skillratings::glicko2::Glicko2Rating;
use sqlx::{AnyConnection, query, query_as, query_scalar};

use crate::columns::{optional_text, parse};
use crate::ratings::{self, Step, after_game, after_idle, write_rating};
use crate::results::INTO_RESULTS;
use crate::statement::{Value, insert};
use crate::{Error, now_ms};

/// A later opponent whose rating would move by less than this keeps it.
const NEGLIGIBLE: f64 = 0.01;
/// Moves wait for the transaction, so past this many games no further opponents are drawn in.
const MOST_GAMES_SPREAD_OVER: usize = 1_000;

pub(crate) async fn write(
    game: TableId,
    pool: Pool,
    it: &Rescoring,
    connection: &mut AnyConnection,
) -> Result<(), Error> {
    let was_rated = RatedGame::read(game, connection).await?;
    let to_rate = it.half_points.filter(|_| it.is_rated);
    match it.half_points {
        Some(points) => write_rows(game, pool, it, points, connection).await?,
        None => {
            let delete = query("DELETE FROM results WHERE table_id = $1").bind(game.as_str());
            delete.execute(&mut *connection).await?;
        }
    }
    match (was_rated, it.players.0, to_rate) {
        (Some(earlier), ..) => {
            let mut replay = Replay { pool, players: HashMap::new(), pending: BTreeSet::new() };
            replay.run(earlier, to_rate.is_some(), connection).await
        }
        (None, [Some(first), Some(second)], Some(points)) => {
            rate_anew(game, pool, BySeat([first, second]), points, connection).await
        }
        _ => Ok(()),
    }
}

/// A game without a record has no page to be listed with, so it counts as a private one.
async fn write_rows(
    game: TableId,
    pool: Pool,
    it: &Rescoring,
    half_points: BySeat<u8>,
    connection: &mut AnyConnection,
) -> Result<(), Error> {
    let record = query_as::<_, (i64, i64, Option<i64>)>(
        "SELECT is_shared, plies, COALESCE(first_level, second_level) FROM records WHERE id = $1",
    );
    let record = record.bind(game.as_str()).fetch_optional(&mut *connection).await?;
    let (is_shared, plies, level) = record.unwrap_or_default();
    let row = |seat| {
        Some([
            game.as_str().into(),
            it.players[seat]?.as_str().into(),
            pool.name().into(),
            (1 - is_shared).into(),
            Value::Text(optional_text(it.players[!seat])),
            Value::Number(level),
            i64::from(half_points[seat]).into(),
            plies.into(),
            now_ms().into(),
        ])
    };
    let or_update =
        "ON CONFLICT (table_id, user_id) DO UPDATE SET half_points = excluded.half_points";
    insert(INTO_RESULTS, Seat::BOTH.into_iter().filter_map(row).collect(), or_update, connection)
        .await
        .map(drop)
}

/// A deleted account gets no rating back.
async fn rate_anew(
    game: TableId,
    pool: Pool,
    players: BySeat<UserId>,
    half_points: BySeat<u8>,
    connection: &mut AnyConnection,
) -> Result<(), Error> {
    let members = query_scalar::<_, i64>(
        "SELECT COUNT(*) FROM users WHERE id IN ($1, $2) AND name_key IS NOT NULL",
    );
    let members = players.0.iter().fold(members, |query, user| query.bind(user.as_str()));
    match members.fetch_one(&mut *connection).await? {
        2 => ratings::rate(game, pool, players, half_points, connection).await,
        _ => Ok(()),
    }
}

type RatedRow = (String, i64, i64, f64, f64, f64, f64, i64);

struct RatedGame {
    id: TableId,
    order: i64,
    users: [UserId; 2],
    /// The first user's.
    half_points: u8,
    before: [Glicko2Rating; 2],
    ratings_after: [f64; 2],
    games_after: [u32; 2],
}

impl RatedGame {
    async fn read(id: TableId, connection: &mut AnyConnection) -> Result<Option<RatedGame>, Error> {
        let rows: Vec<RatedRow> = query_as(
            "SELECT user_id, rated_order, half_points, rating_before, deviation_before,
                volatility_before, rating_after, games_after
             FROM results WHERE table_id = $1 AND rated_order IS NOT NULL ORDER BY user_id",
        )
        .bind(id.as_str())
        .fetch_all(connection)
        .await?;
        let [first, second] = &rows[..] else { return Ok(None) };
        let both = [first, second];
        Ok(Some(RatedGame {
            id,
            order: first.1,
            users: [parse(&first.0)?, parse(&second.0)?],
            half_points: first.2 as u8,
            before: both.map(|&(_, _, _, rating, deviation, volatility, ..)| Glicko2Rating {
                rating,
                deviation,
                volatility,
            }),
            ratings_after: both.map(|row| row.6),
            games_after: both.map(|row| row.7 as u32),
        }))
    }
}

/// A player's rating as it now should have been after the game at `order`.
#[derive(Clone, Copy)]
struct Revised {
    rating: Glicko2Rating,
    games: u32,
    order: i64,
}

struct Replay {
    pool: Pool,
    players: HashMap<UserId, Revised>,
    /// Their games that are still to be rated again.
    pending: BTreeSet<(i64, TableId)>,
}

impl Replay {
    /// Unless `counts`, the corrected game is as if it had never been played.
    async fn run(
        &mut self,
        corrected: RatedGame,
        counts: bool,
        connection: &mut AnyConnection,
    ) -> Result<(), Error> {
        for side in 0..2 {
            let (rating, games) = (corrected.before[side], corrected.games_after[side] - 1);
            self.follow(
                corrected.users[side],
                Revised { rating, games, order: corrected.order },
                connection,
            )
            .await?;
        }
        if counts {
            self.pending.insert((corrected.order, corrected.id));
        } else {
            let unrate = query(
                "UPDATE results SET rating_before = NULL, rating_after = NULL, games_after = NULL,
                    is_provisional_after = NULL, rated_order = NULL WHERE table_id = $1",
            );
            unrate.bind(corrected.id.as_str()).execute(&mut *connection).await?;
        }
        let mut replayed = 0;
        while let Some((_, id)) = self.pending.pop_first() {
            if let Some(game) = RatedGame::read(id, connection).await? {
                self.rate_again(game, replayed < MOST_GAMES_SPREAD_OVER, connection).await?;
            }
            replayed += 1;
        }
        for (&user, &Revised { rating, games, order }) in &self.players {
            write_rating(user, self.pool, (rating, games), order, connection).await?;
        }
        let unrated = query("DELETE FROM ratings WHERE user_id IN ($1, $2) AND games = 0");
        let unrated = corrected.users.iter().fold(unrated, |query, user| query.bind(user.as_str()));
        Ok(unrated.execute(connection).await.map(drop)?)
    }

    /// Holds the player's rating until the commit, so that no game of theirs is rated meanwhile.
    async fn follow(
        &mut self,
        user: UserId,
        revised: Revised,
        connection: &mut AnyConnection,
    ) -> Result<(), Error> {
        let hold = query("UPDATE ratings SET games = games WHERE user_id = $1 AND pool = $2");
        hold.bind(user.as_str()).bind(self.pool.name()).execute(&mut *connection).await?;
        let later: Vec<(i64, String)> = query_as(
            "SELECT rated_order, table_id FROM results
             WHERE user_id = $1 AND pool = $2 AND rating_after IS NOT NULL AND rated_order > $3",
        )
        .bind(user.as_str())
        .bind(self.pool.name())
        .bind(revised.order)
        .fetch_all(connection)
        .await?;
        for (order, game) in later {
            self.pending.insert((order, parse(&game)?));
        }
        self.players.insert(user, revised);
        Ok(())
    }

    async fn rate_again(
        &mut self,
        game: RatedGame,
        may_spread: bool,
        connection: &mut AnyConnection,
    ) -> Result<(), Error> {
        let known = game.users.map(|user| self.players.get(&user).copied());
        let before = [0, 1].map(|side| match known[side] {
            Some(it) => after_idle(it.rating, game.order / 1000 - it.order / 1000),
            None => game.before[side],
        });
        let (after, order) = (after_game(before, game.half_points), game.order);
        for side in 0..2 {
            let (user, before, after) = (game.users[side], before[side], after[side]);
            let games = known[side].map_or(game.games_after[side], |it| it.games + 1);
            let revised = Revised { rating: after, games, order };
            if known[side].is_some() {
                self.players.insert(user, revised);
            } else if may_spread && (after.rating - game.ratings_after[side]).abs() >= NEGLIGIBLE {
                self.follow(user, revised, connection).await?;
            } else {
                continue;
            }
            Step { before, after, games, order }.write(game.id, user, connection).await?;
        }
        Ok(())
    }
}
