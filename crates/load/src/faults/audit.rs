//! After the last kill: every game, chat line, record and rating, against the players' ledgers.

use std::collections::HashMap;
use std::fmt;

use anyhow::{Context, ensure};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::ledger::{Ledger, Seen};
use super::players::Players;
use crate::http::{Api, Person};

const FIRST_RATING: i64 = 1500;

#[derive(Default)]
pub(super) struct Totals {
    games: usize,
    moves: usize,
    lines: usize,
    pub(super) interruptions: u64,
    unanswered_moves: u64,
    /// With the number of their games.
    pub(super) tournaments: (usize, usize),
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Totals { games, moves, lines, interruptions, unanswered_moves, tournaments } = self;
        writeln!(f, "  {games} rated games, {moves} moves, {lines} chat lines")?;
        writeln!(f, "  {} tournaments, with {} more games", tournaments.0, tournaments.1)?;
        writeln!(f, "  {interruptions} times a running game came back paused")?;
        write!(f, "  {unanswered_moves} moves were stored and never answered")
    }
}

#[derive(Deserialize)]
struct Line {
    id: i64,
    text: String,
}

pub(super) async fn check(api: &Api, pair: &Players, totals: &mut Totals) -> anyhow::Result<()> {
    let mut by_pool: HashMap<String, Vec<&Ledger>> = HashMap::new();
    for game in &pair.games {
        let pool = check_game(api, &pair.two[0], game).await;
        by_pool.entry(pool.with_context(|| game.known.id.clone())?).or_default().push(game);
        totals.games += 1;
        totals.moves += game.known.moves.len();
        totals.lines += game.lines.len();
        totals.interruptions += game.interruptions;
        totals.unanswered_moves += game.unanswered_moves;
    }
    for (seat, who) in pair.two.iter().enumerate() {
        let unfinished: Vec<IgnoredAny> = api.get(who, "/api/v1/me/games").await?;
        ensure!(unfinished.is_empty(), "a table was opened twice");
        for (pool, games) in &by_pool {
            check_rating(api, who, seat, pool, games).await?;
        }
    }
    Ok(())
}

/// Returns the pool that it was rated in.
async fn check_game(api: &Api, who: &Person, game: &Ledger) -> anyhow::Result<String> {
    let path = format!("/api/v1/tables/{}", game.known.id);
    let table: Value = api.get(who, &path).await?;
    game.check_record(&Seen::deserialize(&table)?)?;
    let record = api.get::<IgnoredAny>(who, &format!("/app/records/{}", game.known.id)).await;
    record.context("the game has no record")?;

    let mut lines = Vec::new();
    loop {
        let before = lines.first().map_or(i64::MAX, |(id, _)| *id);
        let page: Vec<Line> = api.get(who, &format!("{path}/chat?before={before}")).await?;
        if page.is_empty() {
            break;
        }
        lines.splice(..0, page.into_iter().map(|line| (line.id, line.text)));
    }
    ensure!(lines == game.lines, "the chat holds {lines:?}, where {:?} was said", game.lines);
    let pool = if table["rule"] == "renju" { &table["rule"] } else { &table["game"] };
    Ok(pool.as_str().unwrap_or_default().to_owned())
}

/// The rating must have counted each game once, and be the sum of the changes that were announced.
async fn check_rating(
    api: &Api,
    who: &Person,
    seat: usize,
    pool: &str,
    games: &[&Ledger],
) -> anyhow::Result<()> {
    let user = games[0].known.seats[seat].user.as_deref().context("a seat was empty")?;
    let profile: Value = api.get(who, &format!("/api/v1/people/{user}")).await?;
    let mut standings = profile["standings"].as_array().into_iter().flatten();
    let rating = &standings.find(|it| it["pool"] == pool).context("no rating was kept")?["rating"];
    let changes = games.iter().map(|game| game.known.seats[seat].rating_change.map(i64::from));
    let value = FIRST_RATING + changes.sum::<Option<i64>>().context("a game was not rated")?;
    ensure!(
        rating["games"] == games.len() && rating["value"] == value,
        "after {} games that came to {value}, the {pool} rating is {rating}",
        games.len()
    );
    Ok(())
}
