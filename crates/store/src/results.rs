//! Who won what: a row for each person in each game that was won or drawn.

use qishe_table::{BySeat, Ending, Holder, Pool, Seat, StyleId, Table, TableId, UserId};
use sqlx::{AnyConnection, AssertSqlSafe, query_as};

use crate::adaptive::Adaptation;
use crate::classes::{sees, sees_record};
use crate::columns::{optional_text, parse, parse_optional};
use crate::homework::PracticeGame;
use crate::records::Scoresheet;
use crate::statement::{Value, insert};
use crate::{Error, Store, now_ms, ratings};

pub(crate) const INTO_RESULTS: &str = "results (table_id, user_id, pool, is_private, opponent_id, \
    opponent_level, half_points, plies, ended_at)";
const GAMES_IN_A_PAGE: i64 = 30;
const POINTS_IN_A_GRAPH: i64 = 2_000;

/// What is written, once, in the transaction that ends a game.
pub struct Finished {
    pool: Pool,
    is_private: bool,
    moves_ratings: bool,
    holders: BySeat<Option<Holder>>,
    half_points: BySeat<u8>,
    plies: i64,
    /// A game whose record cannot be made must end all the same. Its log still holds it.
    scoresheet: Option<Scoresheet>,
    adaptation: Option<Adaptation>,
    practice: Option<PracticeGame>,
}

/// One of a person's public games.
#[derive(Debug, PartialEq)]
pub struct Played {
    pub table: TableId,
    pub pool: Pool,
    /// With their name.
    pub opponent: Option<(UserId, String)>,
    pub opponent_level: Option<u8>,
    pub opponent_style: Option<StyleId>,
    /// The name of an outside engine or a peer.
    pub opponent_program: Option<String>,
    /// 2 for a win, 1 for a draw, 0 for a loss.
    pub half_points: u8,
    pub plies: u32,
    /// Before and after.
    pub ratings: Option<(f64, f64)>,
    pub ended_at: i64,
}

/// How many of a person's public games in one pool ended one way.
#[derive(Debug, PartialEq, Eq)]
pub struct Tally {
    pub pool: Pool,
    pub half_points: u8,
    pub games: u32,
}

impl Finished {
    /// `None` unless the game has been won or drawn.
    pub fn new(table: &Table) -> Option<Finished> {
        let half_points = match table.ending()? {
            Ending::Win { seat: winner, .. } => {
                BySeat::from_fn(|seat| 2 * u8::from(seat == winner))
            }
            Ending::Draw { .. } => BySeat([1, 1]),
            Ending::Void | Ending::Aborted | Ending::Forfeit { .. } => return None,
        };
        Some(Finished {
            pool: Pool::of(table.terms().variant),
            is_private: table.terms().private,
            moves_ratings: table.moves_ratings(),
            holders: BySeat::from_fn(|seat| table.holder(seat)),
            half_points,
            plies: table.moves().count() as i64,
            scoresheet: Scoresheet::new(table)
                .inspect_err(|error| tracing::error!(%error, "a game has no record"))
                .ok(),
            adaptation: Adaptation::at(table),
            practice: PracticeGame::at(table, half_points),
        })
    }

    pub(crate) async fn write_all(
        games: &[(TableId, &Finished)],
        connection: &mut AnyConnection,
    ) -> Result<(), Error> {
        let sheets = games.iter().filter_map(|(table, it)| Some((*table, it.scoresheet.as_ref()?)));
        Scoresheet::write_all(&sheets.collect::<Vec<_>>(), connection).await?;
        let rows = games.iter().flat_map(|(table, it)| Seat::BOTH.map(|seat| it.row(*table, seat)));
        insert(INTO_RESULTS, rows.flatten().collect(), "", connection).await?;
        for (table, game) in games.iter().filter(|(_, game)| game.moves_ratings) {
            game.rate(*table, connection).await?;
        }
        for adaptation in games.iter().filter_map(|(_, game)| game.adaptation.as_ref()) {
            adaptation.write(connection).await?;
        }
        for practice in games.iter().filter_map(|(_, game)| game.practice.as_ref()) {
            practice.write(connection).await?;
        }
        Ok(())
    }

    /// Nobody wins against themselves.
    fn person(&self, seat: Seat) -> Option<UserId> {
        self.holders[seat].filter(|_| self.holders[seat] != self.holders[!seat])?.person()
    }

    fn row(&self, table: TableId, seat: Seat) -> Option<[Value; 9]> {
        Some([
            table.as_str().into(),
            self.person(seat)?.as_str().into(),
            self.pool.name().into(),
            i64::from(self.is_private).into(),
            Value::Text(optional_text(self.person(!seat))),
            Value::Number(self.holders[!seat].and_then(Holder::level).map(i64::from)),
            i64::from(self.half_points[seat]).into(),
            self.plies.into(),
            now_ms().into(),
        ])
    }

    async fn rate(&self, table: TableId, connection: &mut AnyConnection) -> Result<(), Error> {
        let [Some(first), Some(second)] = Seat::BOTH.map(|seat| self.person(seat)) else {
            return Ok(());
        };
        ratings::rate(table, self.pool, BySeat([first, second]), self.half_points, connection).await
    }
}

type PlayedRow = (
    String,
    String,
    Option<String>,
    Option<String>,
    Option<i64>,
    i64,
    i64,
    Option<f64>,
    Option<f64>,
    i64,
    Option<String>,
    Option<String>,
);

impl Store {
    /// A page of the public games that `user` finished before `before`, newest first. Those
    /// against anyone whom `viewer` may not see are left out. With `private_since` it has the
    /// private games against the computer from then on, too.
    pub async fn games_of(
        &self,
        user: UserId,
        viewer: Option<UserId>,
        before: Option<i64>,
        private_since: Option<i64>,
    ) -> Result<Vec<Played>, Error> {
        let rows: Vec<PlayedRow> = query_as(AssertSqlSafe(format!(
            "SELECT table_id, pool, opponent_id, name, opponent_level, half_points, plies,
                 rating_before, rating_after, ended_at,
                 (SELECT COALESCE(first_name, second_name) FROM records
                  WHERE records.id = table_id AND opponent_id IS NULL AND opponent_level IS NULL),
                 (SELECT COALESCE(first_style, second_style) FROM records
                  WHERE records.id = table_id AND opponent_level IS NOT NULL)
             FROM results LEFT JOIN users ON id = opponent_id
             WHERE user_id = $1 AND ended_at < $2 AND {}
               AND (is_private = 0 OR (opponent_level IS NOT NULL AND ended_at >= $5))
                 AND NOT EXISTS (SELECT 1 FROM records WHERE records.id = table_id AND NOT {})
             ORDER BY ended_at DESC LIMIT $3",
            sees("$4", "opponent_id"),
            sees_record("$4"),
        )))
        .bind(user.as_str())
        .bind(before.unwrap_or(i64::MAX))
        .bind(GAMES_IN_A_PAGE)
        .bind(optional_text(viewer))
        .bind(private_since.unwrap_or(i64::MAX))
        .fetch_all(&self.readers)
        .await?;
        let played = |row: PlayedRow| {
            let (
                table,
                pool,
                opponent,
                name,
                level,
                half_points,
                plies,
                before,
                after,
                ended_at,
                opponent_program,
                style,
            ) = row;
            Ok(Played {
                table: parse(&table)?,
                pool: parse(&pool)?,
                opponent: parse_optional(opponent)?.zip(name),
                opponent_level: level.map(|level| level as u8),
                opponent_style: parse_optional(style)?,
                opponent_program,
                half_points: half_points as u8,
                plies: plies as u32,
                ratings: before.zip(after),
                ended_at,
            })
        };
        rows.into_iter().map(played).collect()
    }

    /// Counts the games that [`Store::games_of`] lists, whoever their opponents were.
    pub async fn tallies_of(
        &self,
        user: UserId,
        private_since: Option<i64>,
    ) -> Result<Vec<Tally>, Error> {
        let rows: Vec<(String, i64, i64)> = query_as(
            "SELECT pool, half_points, COUNT(*) FROM results
             WHERE user_id = $1 AND (is_private = 0 OR (opponent_level IS NOT NULL AND ended_at >= $2))
             GROUP BY pool, half_points",
        )
        .bind(user.as_str())
        .bind(private_since.unwrap_or(i64::MAX))
        .fetch_all(&self.readers)
        .await?;
        let tally = |(pool, half_points, games): (String, i64, i64)| {
            Ok(Tally { pool: parse(&pool)?, half_points: half_points as u8, games: games as u32 })
        };
        rows.into_iter().map(tally).collect()
    }

    /// The time and the new rating after each of the latest public rated games, oldest first.
    /// The times of private ones would tell who had played whom.
    pub async fn rating_history(&self, user: UserId, pool: Pool) -> Result<Vec<(i64, f64)>, Error> {
        let mut points: Vec<(i64, f64)> = query_as(
            "SELECT ended_at, rating_after FROM results
             WHERE user_id = $1 AND pool = $2 AND is_private = 0 AND rating_after IS NOT NULL
             ORDER BY ended_at DESC LIMIT $3",
        )
        .bind(user.as_str())
        .bind(pool.name())
        .bind(POINTS_IN_A_GRAPH)
        .fetch_all(&self.readers)
        .await?;
        points.reverse();
        Ok(points)
    }

    /// The rating of `user` before and after the game at `table`, if that moved it.
    pub async fn rating_change(
        &self,
        table: TableId,
        user: UserId,
    ) -> Result<Option<(f64, f64)>, Error> {
        let change = query_as(
            "SELECT rating_before, rating_after FROM results
             WHERE table_id = $1 AND user_id = $2 AND rating_after IS NOT NULL",
        );
        Ok(change.bind(table.as_str()).bind(user.as_str()).fetch_optional(&self.readers).await?)
    }
}
