//! Two members who play rated games and chat, and try everything again until it is answered.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::Context;
use axum::http::Method;
use fastrand::Rng;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use super::Run;
use super::ledger::{Ledger, Seen};
use crate::http::{Person, Refused};
use crate::script::Script;
use crate::socket::Socket;

const RETRY_AFTER: Duration = Duration::from_millis(40);

/// How long players wait for a frozen node before they try another.
const GIVEN_UP_AFTER: Duration = Duration::from_secs(2);

/// One line a second is what a person may keep up.
const LINE_EVERY: Duration = Duration::from_millis(1_100);

pub(super) struct Players {
    run: Arc<Run>,
    number: usize,
    random: Rng,
    pub(super) two: [Person; 2],
    /// The finished games, oldest first.
    pub(super) games: Vec<Ledger>,
    may_speak_at: [Instant; 2],
}

#[derive(Deserialize)]
struct Told {
    snapshot: Seen,
}

const RESIGN: &str = r#"{"type":"resign"}"#;

/// Among several nodes, one that is up must say so when the rest is not. And what was sent to a
/// frozen one may be carried out late, and end a game under the players' hands.
const PASSING_REFUSALS: [&str; 4] = ["unavailable", "busy", "paused", "game_over"];

impl Run {
    /// Keeps a refusal, which no kill explains. Anything else is a broken connection.
    pub(super) async fn unless_broken<T>(
        &self,
        tried: anyhow::Result<T>,
    ) -> anyhow::Result<Option<T>> {
        let is_passing = |refused: &Refused| {
            self.has_several_nodes() && PASSING_REFUSALS.iter().any(|code| refused.has_code(code))
        };
        match tried {
            Err(error) if error.downcast_ref().is_none_or(is_passing) => {
                sleep(RETRY_AFTER).await;
                Ok(None)
            }
            tried => tried.map(Some),
        }
    }

    /// Repeats a request until it is answered, a write under one `Idempotency-Key`.
    pub(super) async fn insist<T: DeserializeOwned>(
        &self,
        random: &mut Rng,
        who: &Person,
        path: &str,
        body: Option<&Value>,
    ) -> anyhow::Result<T> {
        let key = random.u128(..).to_string();
        loop {
            let (api, method) =
                (self.api(random), if body.is_some() { Method::POST } else { Method::GET });
            let request = api.request(method, who, path).header("idempotency-key", &key);
            let sent = api.send(request, body.map(Value::to_string).unwrap_or_default());
            if let Some(answer) =
                self.unless_broken(self.patiently(api.address, sent).await).await?
            {
                return Ok(answer);
            }
        }
    }

    pub(super) async fn patiently<T>(
        &self,
        node: SocketAddr,
        call: impl Future<Output = anyhow::Result<T>>,
    ) -> anyhow::Result<T> {
        let silence = async {
            drop(self.frozen.subscribe().wait_for(|&frozen| frozen == Some(node)).await);
            sleep(GIVEN_UP_AFTER).await;
        };
        tokio::select! {
            answer = call => answer,
            () = silence => anyhow::bail!("the node is silent"),
        }
    }
}

impl Players {
    pub(super) async fn register(
        run: Arc<Run>,
        number: usize,
        random: Rng,
    ) -> anyhow::Result<Players> {
        let register = async |seat| {
            run.apis[0].member_at(2 * number + seat, &format!("Pair {number} seat {seat}")).await
        };
        let two = tokio::try_join!(register(0), register(1))?.into();
        let may_speak_at = [Instant::now(); 2];
        Ok(Players { run, number, random, two, games: Vec::new(), may_speak_at })
    }

    pub(super) async fn play(mut self) -> anyhow::Result<Players> {
        let run = self.run.clone();
        while !run.is_ending.load(Relaxed) {
            let script = &run.scripts[self.random.usize(..run.scripts.len())];
            let mut table = script.table();
            table["rated"] = true.into();
            let asked = run.now();
            let mut ledger = Ledger::new(self.insist(0, "/api/v1/tables", &table).await?, asked);
            while run.unless_broken(self.sit_out(script, &mut ledger).await).await?.is_none() {}
            let winner = ledger.known.result.as_ref().map(|ending| ending.seat);
            let is_as_played = winner == Some(script.winner) && ledger.known.moves == script.moves;
            anyhow::ensure!(is_as_played, "the game did not end as played: {:?}", ledger.known);
            self.games.push(ledger);
        }
        Ok(self)
    }

    async fn insist<T: DeserializeOwned>(
        &mut self,
        seat: usize,
        path: &str,
        body: &Value,
    ) -> anyhow::Result<T> {
        self.run.insist(&mut self.random, &self.two[seat], path, Some(body)).await
    }

    /// Connects, looks at the table, and plays on from there until the end or a broken connection.
    async fn sit_out(&mut self, script: &Script, ledger: &mut Ledger) -> anyhow::Result<()> {
        let mut sockets = Vec::new();
        for who in &self.two {
            let address = self.run.api(&mut self.random).address;
            let mut socket = self.run.patiently(address, Socket::open(address, who)).await?;
            self.run.patiently(address, socket.watch(&ledger.known.id, false)).await?;
            sockets.push(socket);
        }
        let plies = ledger.known.moves.len().max(ledger.acknowledged);
        self.look(ledger).await?;
        ledger.unanswered_moves += u64::from(ledger.known.moves.len() > plies);

        if ledger.known.seats[1].user.is_none() {
            self.command(&mut sockets[1], r#"{"type":"sit"}"#, ledger).await?;
        }
        for socket in sockets.iter_mut() {
            if ledger.known.result.is_none() && ledger.known.status != "playing" {
                self.command(socket, r#"{"type":"ready"}"#, ledger).await?;
            }
        }
        let plies = ledger.known.moves.len() as u32;
        for (index, turn) in script.turns.iter().enumerate().filter(|(_, turn)| turn.step >= plies)
        {
            sleep(Duration::from_millis(self.random.u64(..20))).await;
            self.chat(turn.seat, ledger).await?;
            let next = script.turns.get(index + 1);
            let sent = next.map_or(script.moves.len(), |next| next.step as usize);
            ledger.sent = script.moves[..sent].to_vec();
            self.command(&mut sockets[turn.seat], &turn.command, ledger).await?;
            self.run.moves[self.number].fetch_add(1, Relaxed);
        }
        if ledger.known.result.is_none() {
            self.command(&mut sockets[0], RESIGN, ledger).await?;
        }
        Ok(())
    }

    async fn look(&mut self, ledger: &mut Ledger) -> anyhow::Result<()> {
        let (run, path) = (&self.run, format!("/api/v1/tables/{}", ledger.known.id));
        let (asked, api) = (run.now(), run.api(&mut self.random));
        let seen = run.patiently(api.address, api.get(&self.two[0], &path)).await?;
        Ok(ledger.enter(seen, asked, run.now())?)
    }

    async fn command(
        &mut self,
        socket: &mut Socket,
        command: &str,
        ledger: &mut Ledger,
    ) -> anyhow::Result<()> {
        let asked = self.run.now();
        socket.post(command).await?;
        let told = self.run.patiently(socket.address, socket.snapshot_with_reply()).await?;
        if command.contains("step") {
            ledger.acknowledged = ledger.sent.len();
        }
        ledger.has_resigned |= command == RESIGN;
        let told = told.map(|told| serde_json::from_str::<Told>(&told)).transpose();
        // A snapshot can be lost between nodes, which leaves an older one as the last.
        let is_news = |seen: &Seen| !self.run.has_several_nodes() || seen.seq > ledger.known.seq;
        match told.map_err(|why| Refused(why.to_string()))?.map(|it| it.snapshot).filter(is_news) {
            Some(seen) => Ok(ledger.enter(seen, asked, self.run.now())?),
            // A command that was stored but never answered changes nothing the second time.
            None => self.look(ledger).await,
        }
    }

    async fn chat(&mut self, seat: usize, ledger: &mut Ledger) -> anyhow::Result<()> {
        if Instant::now() < self.may_speak_at[seat] {
            return Ok(());
        }
        let text = format!("line {}", ledger.lines.len());
        let path = format!("/api/v1/tables/{}/chat", ledger.known.id);
        let line: Value = self.insist(seat, &path, &json!({"text": text})).await?;
        ledger.lines.push((line["id"].as_i64().context(Refused(line.to_string()))?, text));
        self.may_speak_at[seat] = Instant::now() + LINE_EVERY;
        Ok(())
    }
}
