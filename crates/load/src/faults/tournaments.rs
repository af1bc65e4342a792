//! An organiser who runs rated Swiss events, partly online and partly on real boards, and their
//! players. Whatever was once shown of a round must stay, and each game must be rated once.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::{Context, ensure};
use fastrand::Rng;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::time::sleep;

use super::Run;
use crate::http::{Person, Refused};

const MEMBERS: usize = 8;
const ROUNDS: usize = 3;

pub(super) struct Organiser {
    run: Arc<Run>,
    random: Rng,
    own: Person,
    /// By id.
    members: HashMap<String, Person>,
    pub(super) events: usize,
    pub(super) games: usize,
}

#[derive(Deserialize)]
struct Event {
    id: String,
    status: String,
    rounds: Vec<Round>,
    standings: Vec<Standing>,
}

#[derive(Deserialize)]
struct Round {
    boards: Vec<Board>,
}

#[derive(Clone, Debug, Deserialize)]
struct Board {
    first: usize,
    second: usize,
    result: Option<String>,
    table: Option<String>,
    online: bool,
}

#[derive(Deserialize)]
struct Standing {
    number: usize,
    user: String,
    points: f64,
}

/// By round and board: who was shown there, and the result that the organiser or the players gave it.
type Ledger = HashMap<(usize, usize), (Board, Option<&'static str>)>;

impl Organiser {
    pub(super) async fn register(run: Arc<Run>, random: Rng) -> anyhow::Result<Organiser> {
        let (api, first_address, mut members) = (&run.apis[0], 2 * run.moves.len(), HashMap::new());
        let own = api.member_at(first_address, "Organiser").await?;
        for number in 1..=MEMBERS {
            let member =
                api.member_at(first_address + number, &format!("Entrant {number}")).await?;
            let me: Value = api.get(&member, "/api/v1/me").await?;
            members.insert(me["id"].as_str().context("no id")?.to_owned(), member);
        }
        Ok(Organiser { run, random, own, members, events: 0, games: 0 })
    }

    pub(super) async fn hold_events(mut self) -> anyhow::Result<Organiser> {
        while self.events == 0 || !self.run.is_ending.load(Relaxed) {
            self.hold_event()
                .await
                .with_context(|| format!("in tournament {}", self.events + 1))?;
            (self.events, self.games) = (self.events + 1, self.games + ROUNDS * MEMBERS / 2);
        }
        for (id, member) in self.members.clone() {
            let profile: Value =
                self.insist(&member, &format!("/api/v1/people/{id}"), None).await?;
            let pools = profile["standings"].as_array().into_iter().flatten();
            let rated: u64 = pools.filter_map(|it| it["rating"]["games"].as_u64()).sum();
            ensure!(
                rated == (self.events * ROUNDS) as u64,
                "{} events rated {rated} games",
                self.events
            );
        }
        Ok(self)
    }

    async fn insist<T: DeserializeOwned>(
        &mut self,
        who: &Person,
        path: &str,
        body: Option<Value>,
    ) -> anyhow::Result<T> {
        self.run.insist(&mut self.random, who, path, body.as_ref()).await
    }

    /// For a write that may have been done already, with its answer lost.
    async fn ask(
        &mut self,
        who: &Person,
        path: &str,
        body: Value,
        unless: &[&str],
    ) -> anyhow::Result<()> {
        let (api, is_passing) = (self.run.api(&mut self.random), |it: &Refused| {
            unless.iter().any(|code| it.has_code(code))
        });
        match self.run.patiently(api.address, api.post::<Value>(who, path, &body)).await {
            Err(error) if error.downcast_ref().is_some_and(is_passing) => Ok(()),
            tried => self.run.unless_broken(tried).await.map(drop),
        }
    }

    async fn hold_event(&mut self) -> anyhow::Result<()> {
        let (own, is_automatic) = (self.own.clone(), self.random.bool());
        let plan = json!({
            "name": "Faults", "game": "gomoku", "system": "swiss", "rounds": ROUNDS, "access": "open",
            "rated": true, "online": true, "clock": {"game_seconds": 3_600}, "wait_seconds": 3_600,
            "break_seconds": is_automatic.then_some(0),
        });
        let created: Event = self.insist(&own, "/api/v1/tournaments", Some(plan)).await?;
        let (path, mut ledger) = (format!("/api/v1/tournaments/{}", created.id), Ledger::new());
        for member in self.members.clone().into_values() {
            self.insist::<Value>(
                &member,
                &format!("{path}/commands"),
                Some(json!({"type": "join"})),
            )
            .await?;
        }
        let event = loop {
            let event: Event = self.insist(&own, &path, None).await?;
            enter(&event, &mut ledger)?;
            let round = event.rounds.len();
            let boards = (1..).zip(event.rounds.last().into_iter().flat_map(|it| &it.boards));
            let open: Vec<_> = boards.filter(|(_, it)| it.result.is_none()).collect();
            if event.status == "over" {
                break event;
            } else if open.is_empty() && (round == 0 || !is_automatic) {
                self.ask(
                    &own,
                    &format!("{path}/rounds"),
                    json!({"round": round + 1}),
                    &["wrong_round"],
                )
                .await?;
            }
            for (number, board) in open {
                let result = self.play(&path, [round, number], board, &event).await?;
                ledger.entry((round, number)).and_modify(|it| it.1 = Some(result));
            }
            sleep(Duration::from_millis(20)).await;
        };

        let points: f64 = event.standings.iter().map(|it| it.points).sum();
        ensure!(points == (ROUNDS * MEMBERS / 2) as f64, "the standings hold {points} points");
        let log: Vec<Value> = self.insist(&own, &format!("{path}/log"), None).await?;
        let count = |kind| log.iter().filter(|act| act["kind"] == kind).count();
        ensure!(
            [count("published"), count("result"), count("corrected")] == [ROUNDS, ROUNDS, 0],
            "the log is {log:?}"
        );
        let correction = json!({"round": 1, "board": 2, "result": "1/2-1/2"});
        self.insist::<Value>(&own, &format!("{path}/results"), Some(correction)).await.map(drop)
    }

    /// Takes the board one step on, and returns the result that it is to have. The first is real.
    async fn play(
        &mut self,
        path: &str,
        [round, number]: [usize; 2],
        board: &Board,
        event: &Event,
    ) -> anyhow::Result<&'static str> {
        let (own, commands) = (self.own.clone(), format!("{path}/commands"));
        if number == 1 {
            let command = match board.online {
                true => json!({"type": "venue", "round": round, "board": 1, "online": false}),
                false => json!({"type": "result", "round": round, "board": 1, "result": "1-0"}),
            };
            return self.ask(&own, &commands, command, &["no_such_board"]).await.map(|()| "1-0");
        }
        let Some(table) = &board.table else { return Ok("0-1") };
        let commands = format!("/api/v1/tables/{table}/commands");
        let ready = json!({"type": "ready"});
        let moves = [(0, "h8"), (1, "h9")]
            .map(|(step, mv)| json!({"type": "move", "move": mv, "step": step}));
        let steps =
            [ready.clone(), ready].into_iter().chain(moves).chain([json!({"type": "resign"})]);
        for (command, number) in steps.zip([board.first, board.second].into_iter().cycle()) {
            let entrant =
                event.standings.iter().find(|it| it.number == number).context("no such player")?;
            let passing = ["no_such_table", "not_started", "paused", "stale_step", "game_over"];
            self.ask(&self.members[&entrant.user].clone(), &commands, command, &passing).await?;
        }
        Ok("0-1")
    }
}

fn enter(event: &Event, ledger: &mut Ledger) -> anyhow::Result<()> {
    for (round, Round { boards }) in (1..).zip(&event.rounds) {
        for (number, now) in (1..).zip(boards) {
            let (known, given) = ledger.entry((round, number)).or_insert((now.clone(), None));
            let is_same_table =
                known.table.is_none() || now.table.is_none() || known.table == now.table;
            let is_same = (known.first, known.second) == (now.first, now.second) && is_same_table;
            ensure!(is_same, "round {round} was paired twice: {known:?} became {now:?}");
            let is_kept = known.result.is_none() || known.result == now.result;
            let is_given = now.result.is_none() || now.result.as_deref() == *given;
            ensure!(
                is_kept && is_given,
                "in round {round}, {known:?} became {now:?}, where {given:?} was given"
            );
            *known = now.clone();
        }
    }
    ensure!(ledger.len() == event.rounds.len() * MEMBERS / 2, "a published round is lost");
    Ok(())
}
