//! The members, who play timed games at a move a second and should not notice the crowd.

use std::time::Duration;

use anyhow::ensure;
use axum::http::Method;
use fastrand::Rng;
use futures_util::future::try_join_all;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep, sleep_until};

use super::ADDRESS;
use crate::http::{Api, Person};
use crate::script::{Script, Turn};
use crate::speed::delays::Delays;
use crate::speed::pair::{Pair, Venue};

const PACE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct Tally {
    /// From when each move was due until the opponent had it.
    pub(super) delays: Delays,
    /// What a clock lost beyond the time from hearing the last move to sending this one.
    pub(super) overcharges: Delays,
}

pub(super) async fn register(api: &Api, count: usize) -> anyhow::Result<Vec<Person>> {
    let register = async |number| api.member_at(ADDRESS, &format!("Member {number}")).await;
    try_join_all((0..count).map(register)).await
}

/// Every second pair sends its moves over HTTP.
pub(super) async fn play(
    api: &Api,
    players: &[Person],
    until: Instant,
    seed: u64,
) -> anyhow::Result<Tally> {
    let (scripts, mut random) =
        (Script::many(players.len() / 2, usize::MAX, seed)?, Rng::with_seed(seed));
    let pairs = players.chunks(2).zip(&scripts).enumerate().map(|(number, (two, script))| {
        let players = Players { api, two, script, by_http: number % 2 == 1 };
        players.play(PACE.mul_f64(random.f64()), until)
    });
    let mut total = Tally::default();
    for tally in try_join_all(pairs).await? {
        total.delays.0.extend(tally.delays.0);
        total.overcharges.0.extend(tally.overcharges.0);
    }
    Ok(total)
}

struct Players<'a> {
    api: &'a Api,
    two: &'a [Person],
    script: &'a Script,
    by_http: bool,
}

impl Players<'_> {
    async fn play(self, offset: Duration, until: Instant) -> anyhow::Result<Tally> {
        let mut pair = Pair::connect(self.api.clone(), Venue::Club, self.two).await?;
        let table = format!("/api/v1/tables/{}", pair.begin(self.script).await?);
        ensure!(pair.refusals == 0, "a member was refused a game");
        let (mut tally, mut due) = (Tally::default(), Instant::now() + offset);
        // When the last move was heard, and how long the game had run by then.
        let (mut last, mut plies) = (None::<(Instant, Duration)>, 0);
        for turn in &self.script.turns {
            if due >= until && plies > 0 {
                break;
            }
            sleep_until(due).await;
            let (sent, heard) = (Instant::now(), self.send(&mut pair, &table, turn).await?);
            let elapsed = pair.sockets[1 - turn.seat].elapsed;
            tally.delays.0.push(heard - due);
            if let Some((began, before)) = last.replace((heard, elapsed)) {
                let charged = elapsed.saturating_sub(before);
                tally.overcharges.0.push(charged.saturating_sub(sent - began));
            }
            (due, plies) = (due + PACE, turn.step as usize + 1);
        }
        let stored = self.api.get::<Value>(&self.two[0], &table).await?["moves"].take();
        let stored: Vec<String> = serde_json::from_value(stored)?;
        ensure!(stored.starts_with(&self.script.moves[..plies]), "a move was lost: {stored:?}");
        Ok(tally)
    }

    /// Returns when the opponent had the move.
    async fn send(&self, pair: &mut Pair, table: &str, turn: &Turn) -> anyhow::Result<Instant> {
        if !self.by_http {
            return pair.play(turn).await;
        }
        let path = format!("{table}/commands");
        let request = self.api.request(Method::POST, &self.two[turn.seat], &path);
        let opponent = &mut pair.sockets[1 - turn.seat];
        let arrival = async { opponent.reach(turn.step + 1).await.map(|()| Instant::now()) };
        Ok(tokio::try_join!(arrival, self.api.fetch(request, turn.command.clone()))?.0)
    }
}

/// Does once each thing that a crowd might have used up, and tells how long each took.
pub(super) async fn run_errands(api: &Api, member: &Person) -> anyhow::Result<String> {
    let began = Instant::now();
    let terms = json!({"game": "gomoku", "seats": [{"level": 5}, "me"]});
    let mut table: Value = api.post(member, "/api/v1/tables", &terms).await?;
    let path = format!("/api/v1/tables/{}", table["id"].as_str().unwrap_or_default());
    while table["step"] == 0 {
        sleep(Duration::from_millis(20)).await;
        table = api.get(member, &path).await?;
    }
    let (computer, began) = (began.elapsed(), Instant::now());

    let report = api.import(member, "", "f5d6c3").await?;
    ensure!(report["stored"] == 1, "a member's import failed: {report}");
    let record = format!("/app/records/{}", report["first"].as_str().unwrap_or_default());
    api.get::<Value>(member, &record).await?;
    let (import, began) = (began.elapsed(), Instant::now());

    let line = json!({"line": {"game": "xiangqi", "moves": ["h2e2"]}});
    api.post_until(member, "/app/study/analysis", &line, r#""type":"analysis""#).await?;
    let [computer, import, analysis] =
        [computer, import, began.elapsed()].map(|it| it.as_secs_f64());
    Ok(format!(
        "{computer:.1} s for the computer's move, {import:.1} s to import and open a game, \
         and {analysis:.1} s for an analysis"
    ))
}
