//! The crowds. Each guest does one thing over and over, whatever the club answers.

use std::fmt::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Context, ensure};
use axum::body::Bytes;
use axum::http::Method;
use clap::ValueEnum;
use futures_util::future::try_join_all;
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::sleep;

use super::ADDRESS;
use crate::http::{Api, FORM, Person, Refused, form_of};

/// So that the generator, which shares the machine, does not spin.
const AFTER_A_REFUSAL: Duration = Duration::from_millis(200);

const HORSES: [&str; 4] = ["b0c2", "b9c7", "c2b0", "c7b9"];
const LONG_GAME_PLIES: usize = 900;
const ANALYSES_EACH: usize = 6;
const HOARDED_GAMES: usize = 1_500;

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub(super) enum Crowd {
    /// Nobody else is there
    Nobody,
    /// They read one very large record, without a token
    Reads,
    /// They import 7 MB each, delete it, and begin again
    Imports,
    /// They edit one very large record
    Edits,
    /// They repeat one move of a very long game, each time under a new Idempotency-Key
    Repeats,
    /// They open games between two computers at the top level
    Games,
    /// They begin uploads, and send nothing
    Uploads,
    /// They ask for six analyses each
    Analyses,
    /// They play on from 900 plies as fast as they can, and take a snapshot after each move
    LongGames,
}

pub(super) struct Guests {
    tasks: JoinSet<anyhow::Result<()>>,
    scene: Arc<Scene>,
}

struct Scene {
    crowd: Crowd,
    api: Api,
    /// The path that the crowd's work is about.
    subject: String,
    /// Shared, since a copy for each guest would hold up the members' moves in the generator.
    hoard: Bytes,
    served: AtomicU64,
    refused: AtomicU64,
    keys: AtomicU64,
}

impl Crowd {
    pub(super) async fn begin(self, api: Api, count: usize) -> anyhow::Result<Guests> {
        let mut guests = try_join_all((0..count).map(|_| api.guest_at(ADDRESS))).await?;
        let subject = match self {
            Crowd::Reads | Crowd::Edits => large_record(&api, &guests[0]).await?,
            Crowd::Repeats => long_game(&api, &guests[0], LONG_GAME_PLIES + 1).await?,
            _ => String::new(),
        };
        match self {
            Crowd::Nobody => guests.clear(),
            Crowd::Reads => guests.fill(Person::nobody_at(ADDRESS)),
            Crowd::Repeats | Crowd::Edits => guests = vec![guests[0].clone(); count],
            Crowd::Analyses => guests = vec![guests; ANALYSES_EACH].concat(),
            _ => {}
        }
        let (served, refused, keys) = Default::default();
        let scene = Arc::new(Scene {
            crowd: self,
            api,
            subject,
            hoard: form_of(&hoard()),
            served,
            refused,
            keys,
        });
        let tasks = guests.into_iter().map(|guest| scene.clone().keep_at_it(guest)).collect();
        Ok(Guests { tasks, scene })
    }
}

impl Guests {
    pub(super) fn end(mut self) -> anyhow::Result<String> {
        self.tasks.try_join_next().transpose()?.transpose().context("the crowd broke off")?;
        let [served, refused] =
            [&self.scene.served, &self.scene.refused].map(|it| it.load(Relaxed));
        Ok(format!("the crowd was served {served} times, and refused {refused}"))
    }
}

impl Scene {
    async fn keep_at_it(self: Arc<Scene>, guest: Person) -> anyhow::Result<()> {
        loop {
            match self.act(&guest).await {
                Ok(()) => drop(self.served.fetch_add(1, Relaxed)),
                // A refused upload may be hung up on while it is still being sent.
                Err(error) if error.is::<Refused>() || self.crowd == Crowd::Imports => {
                    self.refused.fetch_add(1, Relaxed);
                    sleep(AFTER_A_REFUSAL * if self.crowd == Crowd::Imports { 25 } else { 1 })
                        .await;
                }
                Err(error) => return Err(error),
            }
        }
    }

    async fn act(&self, guest: &Person) -> anyhow::Result<()> {
        let Scene { api, subject, .. } = self;
        match self.crowd {
            Crowd::Nobody => Ok(()),
            Crowd::Reads => {
                api.fetch(api.request(Method::GET, guest, subject), String::new()).await.map(drop)
            }
            Crowd::Imports => {
                let report = api.import_form(guest, "", self.hoard.clone()).await?;
                api.post::<Value>(guest, "/app/records/imports/clear", &json!({})).await?;
                ensure!(report["status"] == "done", Refused(report["status"].to_string()));
                Ok(())
            }
            Crowd::Edits => {
                let revision = self.served.load(Relaxed) + 1;
                let text = revision.to_string();
                let edit =
                    json!({"revision": revision, "type": "comment", "node": 1, "text": text});
                let request = api.request(Method::POST, guest, &format!("{subject}/edit"));
                api.fetch(request, edit.to_string()).await.map(drop)
            }
            Crowd::Repeats => {
                let key = self.keys.fetch_add(1, Relaxed);
                let request = api.request(Method::POST, guest, subject);
                let request = request.header("idempotency-key", key);
                api.fetch(request, horse_move(LONG_GAME_PLIES)).await.map(drop)
            }
            Crowd::Games => {
                let terms = json!({"game": "xiangqi", "seats": [{"level": 10}, {"level": 10}]});
                api.post::<Value>(guest, "/api/v1/tables", &terms).await.map(drop)
            }
            Crowd::Uploads => stall_upload(api, guest).await,
            Crowd::Analyses => {
                let line = json!({"line": {"game": "gomoku", "moves": ["h8", "h9", "i9"]}});
                api.post_until(guest, "/app/study/analysis", &line, r#""type":"done""#).await
            }
            Crowd::LongGames => long_game(api, guest, LONG_GAME_PLIES + 20).await.map(drop),
        }
    }
}

fn horse_move(step: usize) -> String {
    json!({"type": "move", "move": HORSES[step % HORSES.len()], "step": step}).to_string()
}

/// Plays on in a long game that no rule ends until it has so many `plies`, and returns the path of its commands.
async fn long_game(api: &Api, guest: &Person, plies: usize) -> anyhow::Result<String> {
    let moves = HORSES.repeat(LONG_GAME_PLIES / HORSES.len());
    let terms = json!({"game": "xiangqi", "rule": "capture", "seats": ["me", "me"], "earlier_moves": moves});
    let table: Value = api.post(guest, "/api/v1/tables", &terms).await?;
    let path = format!("/api/v1/tables/{}/commands", table["id"].as_str().unwrap_or_default());
    for step in LONG_GAME_PLIES..plies {
        let mv = || api.fetch(api.request(Method::POST, guest, &path), horse_move(step));
        while let Err(error) = mv().await {
            ensure!(
                error.downcast_ref().is_some_and(|it: &Refused| it.has_code("too_fast")),
                error
            );
            sleep(AFTER_A_REFUSAL).await;
        }
    }
    Ok(path)
}

fn sgf_point(number: usize) -> String {
    [number % 15, number / 15].map(|line| char::from(b'a' + line as u8)).iter().collect()
}

/// Imports a Gomoku book of every two first moves, each with three more, which is nearly the
/// largest that a record may be. Returns its path.
async fn large_record(api: &Api, guest: &Person) -> anyhow::Result<String> {
    let mut sgf = "(;GM[4]SZ[15]".to_owned();
    for black in 0..225 {
        write!(sgf, "(;B[{}]", sgf_point(black))?;
        for white in (0..225).filter(|&white| white != black) {
            write!(sgf, "(;W[{}]C[{}]", sgf_point(white), "A comment. ".repeat(3))?;
            let free = (0..225).filter(|point| ![black, white].contains(point));
            for (colour, point) in ["B", "W", "B"].iter().zip(free) {
                write!(sgf, ";{colour}[{}]", sgf_point(point))?;
            }
            sgf.push(')');
        }
        sgf.push(')');
    }
    let report = api.import(guest, "", &(sgf + ")")).await?;
    let id = report["first"].as_str().with_context(|| format!("no large record: {report}"))?;
    Ok(format!("/app/records/{id}"))
}

fn hoard() -> String {
    let comment = "A comment. ".repeat(420);
    let game = |number| format!("(;GM[4]SZ[15]PB[Player {number}];B[hh]C[{comment}])\n");
    (0..HOARDED_GAMES).map(game).collect()
}

/// Returns when the club refuses the upload, or gives it up.
async fn stall_upload(api: &Api, guest: &Person) -> anyhow::Result<()> {
    let mut head = format!("POST /app/records/imports HTTP/1.1\r\nhost: {}\r\n", api.address);
    for (name, value) in guest.headers() {
        write!(head, "{name}: {value}\r\n")?;
    }
    write!(head, "content-type: {FORM}\r\ncontent-length: 1000000\r\n\r\n")?;
    let (mut stream, mut answer) = (TcpStream::connect(api.address).await?, [0; 12]);
    stream.write_all(head.as_bytes()).await?;
    stream.read_exact(&mut answer).await?;
    Err(Refused(String::from_utf8_lossy(&answer).into_owned()).into())
}
