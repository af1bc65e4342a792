//! A large tournament: how long its rounds take to pair and to open, and an arena's waits.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use axum::http::Method;
use clap::Args;
use fastrand::Rng;
use futures_util::future::try_join_all;
use futures_util::{StreamExt, TryStreamExt, stream};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep, timeout};

use super::delays::Delays;
use super::{from_one_to, or_unknown};
use crate::http::{AT_ONCE, Api, Lines, Person};
use crate::server::Launch;

/// Gomoku moves that win nothing. A game is resigned after some of them.
const MOVES: [&str; 12] = ["h8", "h9", "a1", "c1", "e1", "g1", "a3", "c3", "e3", "g3", "a5", "c5"];
const THOUGHT: Duration = Duration::from_secs(1);

/// Pair Swiss rounds, open an online round, and run an arena
#[derive(Args)]
pub(crate) struct Tournament {
    #[arg(long, default_value_t = 1_000, value_parser = from_one_to(2_000))]
    players: usize,
    /// Of the Swiss event on real boards
    #[arg(long, default_value_t = 5, value_parser = from_one_to(15))]
    rounds: usize,
    /// Of the arena
    #[arg(long, default_value_t = 60, value_parser = from_one_to(300))]
    seconds: usize,
}

#[derive(Deserialize)]
struct Told {
    snapshot: Option<Table>,
}

#[derive(Deserialize)]
struct Table {
    id: String,
    status: String,
    step: usize,
    you: Vec<usize>,
    to_act: Option<usize>,
}

struct Player {
    api: Arc<Api>,
    who: Person,
    stream: Lines,
}

impl Tournament {
    pub(crate) async fn run(self, launch: &Launch, seed: u64) -> anyhow::Result<()> {
        let data = launch.scratch()?;
        let server = launch.club(data.path(), 0)?;
        let (api, mut random) = (Arc::new(Api::new(server.address)), Rng::with_seed(seed));
        let organiser = api.member_at(self.players, "Organiser").await?;
        self.pair_rounds(&api, &organiser, &mut random).await?;
        let guests = api.guests(self.players.next_multiple_of(2)).await?;
        self.run_arena(&api, &organiser, &guests, &mut random).await?;
        open_round(&api, &organiser, &api.guests(guests.len()).await?).await?;
        println!("{} MB at most", or_unknown(server.peak_megabytes()));
        Ok(())
    }

    async fn pair_rounds(
        &self,
        api: &Api,
        organiser: &Person,
        random: &mut Rng,
    ) -> anyhow::Result<()> {
        let entrants = (0..self.players)
            .map(|it| json!({"name": format!("Player {it}"), "rating": 2_800 - it}));
        let plan = json!({"system": "swiss", "rounds": self.rounds, "entrants": entrants.collect::<Vec<_>>()});
        let (path, mut delays) = (create(api, organiser, plan, &[]).await?, Delays::default());
        for round in 1..=self.rounds {
            let began = Instant::now();
            api.post::<IgnoredAny>(organiser, &format!("{path}/rounds"), &json!({})).await?;
            delays.0.push(began.elapsed());
            for board in (1..=self.players / 2).filter(|_| round < self.rounds) {
                let result = random.choice(["1-0", "1-0", "0-1", "0-1", "1/2-1/2"]);
                let result = json!({"round": round, "board": board, "result": result});
                api.post::<IgnoredAny>(organiser, &format!("{path}/results"), &result).await?;
                // A person may write 200 times a second.
                sleep(Duration::from_millis(3)).await;
            }
        }
        println!(
            "{} players, {} rounds, each paired and published: {delays}",
            self.players, self.rounds
        );
        Ok(())
    }

    async fn run_arena(
        &self,
        api: &Arc<Api>,
        organiser: &Person,
        guests: &[Person],
        random: &mut Rng,
    ) -> anyhow::Result<()> {
        let path = create(api, organiser, online(json!({"system": "arena"})), guests).await?;
        let players = Player::connect_all(api, guests).await?;
        api.post::<IgnoredAny>(organiser, &format!("{path}/rounds"), &json!({})).await?;
        let until = Instant::now() + Duration::from_secs(self.seconds as u64);
        let playing = players.into_iter().map(|it| tokio::spawn(it.play(until, random.fork())));
        let waits = try_join_all(playing).await?.into_iter().collect::<anyhow::Result<Vec<_>>>()?;
        let waits = Delays(waits.concat());
        println!(
            "arena: {} waits, from being free until the next game's call: {waits}",
            waits.0.len()
        );
        api.post::<IgnoredAny>(organiser, &format!("{path}/commands"), &json!({"type": "end"}))
            .await
            .map(drop)
    }
}

fn online(mut plan: Value) -> Value {
    (plan["online"], plan["clock"]) = (true.into(), json!({"game_seconds": 600}));
    plan
}

/// Returns its path, once `players` have joined.
async fn create(
    api: &Api,
    organiser: &Person,
    mut plan: Value,
    players: &[Person],
) -> anyhow::Result<String> {
    (plan["name"], plan["game"], plan["access"]) = ("Load".into(), "gomoku".into(), "open".into());
    let created: Value = api.post(organiser, "/api/v1/tournaments", &plan).await?;
    let path = format!("/api/v1/tournaments/{}", created["id"].as_str().context("it has no id")?);
    let (commands, join) = (format!("{path}/commands"), json!({"type": "join"}));
    let joining = stream::iter(players).map(|who| api.post::<IgnoredAny>(who, &commands, &join));
    joining.buffer_unordered(8).try_for_each(async |_| Ok(())).await?;
    Ok(path)
}

async fn open_round(api: &Arc<Api>, organiser: &Person, guests: &[Person]) -> anyhow::Result<()> {
    let path =
        create(api, organiser, online(json!({"system": "swiss", "rounds": 5})), guests).await?;
    let mut players = Player::connect_all(api, guests).await?;
    let began = Instant::now();
    let pair = async {
        api.post::<IgnoredAny>(organiser, &format!("{path}/rounds"), &json!({})).await?;
        anyhow::Ok(began.elapsed())
    };
    let (opened, _) =
        tokio::try_join!(pair, try_join_all(players.iter_mut().map(Player::next_table)))?;
    let (opened, called) = (opened.as_millis(), began.elapsed().as_millis());
    println!(
        "online round: paired and opened in {opened} ms, and every player had their table in {called} ms"
    );
    Ok(())
}

impl Player {
    async fn connect_all(api: &Arc<Api>, people: &[Person]) -> anyhow::Result<Vec<Player>> {
        let connect = async |who: &Person| {
            let mut stream =
                api.lines(api.request(Method::GET, who, "/api/v1/stream"), String::new()).await?;
            stream.next().await?;
            anyhow::Ok(Player { api: api.clone(), who: who.clone(), stream })
        };
        stream::iter(people).map(connect).buffered(AT_ONCE).try_collect().await
    }

    async fn next_table(&mut self) -> anyhow::Result<Table> {
        loop {
            if let Told { snapshot: Some(table) } =
                serde_json::from_str(&self.stream.next().await?)?
            {
                return Ok(table);
            }
        }
    }

    /// Returns how long they waited for each game, a wait that `until` cuts short included.
    async fn play(mut self, until: Instant, mut random: Rng) -> anyhow::Result<Vec<Duration>> {
        let (mut waits, mut free_since, mut answered) = (Vec::new(), Some(Instant::now()), None);
        let (mut playing_at, mut last_step) = (String::new(), 0);
        while let Ok(table) = timeout(until - Instant::now(), self.next_table()).await {
            let table = table?;
            let is_to_move =
                table.status == "playing" && table.to_act == table.you.first().copied();
            let command = if table.status == "waiting" && table.id != playing_at {
                waits.push(free_since.take().map_or(Duration::ZERO, |since| since.elapsed()));
                (playing_at, answered, last_step) =
                    (table.id.clone(), None, random.usize(2..=MOVES.len()));
                json!({"type": "ready"})
            } else if table.status == "over" && table.id == playing_at {
                free_since.get_or_insert_with(Instant::now);
                continue;
            } else if is_to_move && answered.replace(table.step) != Some(table.step) {
                sleep(THOUGHT).await;
                match MOVES[..last_step].get(table.step) {
                    Some(mv) => json!({"type": "move", "move": mv, "step": table.step}),
                    None => json!({"type": "resign"}),
                }
            } else {
                continue;
            };
            self.api
                .post::<IgnoredAny>(
                    &self.who,
                    &format!("/api/v1/tables/{}/commands", table.id),
                    &command,
                )
                .await?;
        }
        ensure!(!playing_at.is_empty(), "a player was never paired");
        waits.extend(free_since.map(|since| since.elapsed()));
        Ok(waits)
    }
}
