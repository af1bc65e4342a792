//! A first try is a game of Glicko-2 between the person and the puzzle.

use std::collections::HashMap;

use qishe_rules::GameKind;
use qishe_table::UserId;
use skillratings::glicko2::Glicko2Rating;
use sqlx::{AnyConnection, Row, query, query_as};

use crate::ratings::{RatingRow, after_game, aged};
use crate::statement::Bindings;
use crate::{Error, Rating, Store, now_ms};

#[derive(Clone, Copy, Debug)]
pub struct RatedTry {
    pub is_solved: bool,
    /// Of the puzzle, if nobody has tried it.
    pub first_rating: f64,
}

/// Returns the change in the person's rating.
pub(super) async fn rate(
    user: UserId,
    (game, puzzle): (GameKind, &str),
    RatedTry { is_solved, first_rating }: RatedTry,
    connection: &mut AnyConnection,
) -> Result<f64, Error> {
    let untried = Rating::of_untried_puzzle(first_rating);
    let before = [
        lock(user.as_str(), game, Rating::NEW_SOLVER, connection).await?,
        lock(puzzle, game, untried, connection).await?,
    ];
    let after = after_game(before, if is_solved { 2 } else { 0 });
    for (holder, it) in [user.as_str(), puzzle].into_iter().zip(after) {
        let update = query(
            "UPDATE puzzle_ratings SET rating = $3, deviation = $4, volatility = $5, rated_at = $6
             WHERE holder = $1 AND game = $2",
        );
        let update = update.bind(holder).bind(game.name()).bind(it.rating).bind(it.deviation);
        update.bind(it.volatility).bind(now_ms()).execute(&mut *connection).await?;
    }
    Ok(after[0].rating.round() - before[0].rating.round())
}

/// Counts the try, which also keeps other transactions off the row.
async fn lock(
    holder: &str,
    game: GameKind,
    first: Rating,
    connection: &mut AnyConnection,
) -> Result<Glicko2Rating, Error> {
    let row = query_as(
        "INSERT INTO puzzle_ratings (holder, game, rating, deviation, volatility, tries, rated_at)
         VALUES ($1, $2, $3, $4, $5, 1, $6)
         ON CONFLICT (holder, game) DO UPDATE SET tries = puzzle_ratings.tries + 1
         RETURNING rating, deviation, volatility, tries, rated_at",
    );
    let row = row.bind(holder).bind(game.name()).bind(first.rating).bind(first.deviation);
    let row = row.bind(Glicko2Rating::new().volatility).bind(now_ms());
    let row @ (_, _, volatility, ..): RatingRow = row.fetch_one(connection).await?;
    let Rating { rating, deviation, .. } = aged(row);
    Ok(Glicko2Rating { rating, deviation, volatility })
}

impl Store {
    /// A newcomer's for nobody, and until the first rated try.
    pub async fn solver_rating(
        &self,
        user: Option<UserId>,
        game: GameKind,
    ) -> Result<Rating, Error> {
        let Some(user) = user else { return Ok(Rating::NEW_SOLVER) };
        let row = query_as(
            "SELECT rating, deviation, volatility, tries, rated_at FROM puzzle_ratings
             WHERE holder = $1 AND game = $2",
        );
        let row = row.bind(user.as_str()).bind(game.name()).fetch_optional(&self.readers).await?;
        Ok(row.map_or(Rating::NEW_SOLVER, aged))
    }

    /// Of those of a few `puzzles` that have been tried.
    pub async fn puzzle_ratings(&self, puzzles: &[&str]) -> Result<HashMap<String, f64>, Error> {
        if puzzles.is_empty() {
            return Ok(HashMap::new());
        }
        let mut bindings = Bindings::default();
        let ids = bindings.add_row(puzzles.iter().map(|&id| id.into()));
        let select = format!("SELECT holder, rating FROM puzzle_ratings WHERE holder IN {ids}");
        let rows = bindings.query(select).fetch_all(&self.readers).await?;
        rows.iter().map(|row| Ok((row.try_get(0)?, row.try_get(1)?))).collect()
    }
}
