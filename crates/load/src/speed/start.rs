//! How soon a large club that was killed takes moves again.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use axum::http::Method;
use clap::Args;
use fastrand::Rng;
use futures_util::{StreamExt, TryStreamExt, stream};
use serde::de::IgnoredAny;
use serde_json::json;
use tokio::time::Instant;

use super::from_one_to;
use super::pair::{Pair, Venue};
use crate::http::{AT_ONCE, Api, Person};
use crate::script::{Script, Turn};
use crate::server::Launch;

const RECORDS_IN_AN_UPLOAD: usize = 50_000;

/// From the start of a killed club to its first accepted move
#[derive(Args)]
pub(crate) struct Start {
    #[arg(long, default_value_t = 5_000, value_parser = from_one_to(20_000))]
    games: usize,
    /// How many made-up records to import first
    #[arg(long, default_value_t = 1_000_000, value_parser = clap::value_parser!(u32).range(..=5_000_000))]
    records: u32,
    /// Keep the club in this new folder, instead of a scratch one
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
}

struct Running<'a> {
    table: String,
    two: &'a [Person],
    next: &'a Turn,
}

impl Start {
    pub(crate) async fn run(self, launch: &Launch, seed: u64) -> anyhow::Result<()> {
        let scratch = launch.scratch()?;
        let data = self.keep.as_deref().unwrap_or(scratch.path());
        ensure!(self.keep.is_none() || !data.exists(), "{} exists already", data.display());
        let server = launch.club(data, 0)?;
        let api = Api::new(server.address);
        fill_library(&api, launch.admin_code(data)?, self.records as usize, seed).await?;
        let (people, scripts) = (api.guests(2 * self.games).await?, Script::many(600, 200, seed)?);
        let games = stream::iter(people.chunks(2).zip(scripts.iter().cycle()));
        let games = games.map(|(two, script)| half_play(&api, two, script));
        let mut games: Vec<Running> = games.buffer_unordered(AT_ONCE).try_collect().await?;
        drop(server);
        Rng::with_seed(seed).shuffle(&mut games);
        println!("{} running games, {} records, {} MB", self.games, self.records, megabytes(data)?);

        let started = Instant::now();
        let server = launch.club(data, 0)?;
        let api = Api::new(server.address);
        resume(&api, &games[0]).await?;
        println!("  from the start to the first accepted move: {:.0?}", started.elapsed());
        let rest = stream::iter(&games[1..]).map(|game| resume(&api, game));
        rest.buffer_unordered(AT_ONCE).try_collect::<()>().await?;
        println!("  until every game has moved: {:.1?}", started.elapsed());
        Ok(())
    }
}

fn megabytes(folder: &Path) -> std::io::Result<u64> {
    let sizes = folder.read_dir()?.map(|file| Ok(file?.metadata()?.len()));
    Ok(sizes.sum::<std::io::Result<u64>>()? / 1_000_000)
}

async fn half_play<'a>(
    api: &Api,
    two: &'a [Person],
    script: &'a Script,
) -> anyhow::Result<Running<'a>> {
    let mut pair = Pair::connect(api.clone(), Venue::Club, two).await?;
    let table = pair.begin(script).await?;
    let (played, rest) = script.turns.split_at(script.turns.len() / 2);
    for turn in played {
        pair.play(turn).await?;
    }
    Ok(Running { table, two, next: &rest[0] })
}

async fn resume(api: &Api, game: &Running<'_>) -> anyhow::Result<()> {
    let path = format!("/api/v1/tables/{}/commands", game.table);
    for who in game.two {
        api.post::<IgnoredAny>(who, &path, &json!({"type": "ready"})).await?;
    }
    let request = api.request(Method::POST, &game.two[game.next.seat], &path);
    api.send::<IgnoredAny>(request, game.next.command.clone()).await.map(drop)
}

/// Imports `count` games as the admin.
async fn fill_library(api: &Api, code: String, count: usize, seed: u64) -> anyhow::Result<()> {
    let admin = api.admin(&code).await?;
    let mut random = Rng::with_seed(seed);
    for done in (0..count).step_by(RECORDS_IN_AN_UPLOAD) {
        let games = RECORDS_IN_AN_UPLOAD.min(count - done);
        let file: String = (0..games).map(|_| made_up_sgf(&mut random)).collect();
        let import = api.import(&admin, "?shared=true", &file).await?;
        ensure!(import["stored"] == games, "not all were imported: {import}");
        eprintln!("{} records", done + games);
    }
    Ok(())
}

/// Thirty stones on every other line, where they cannot make five.
fn made_up_sgf(random: &mut Rng) -> String {
    let mut points: Vec<u8> = (0..64).collect();
    random.shuffle(&mut points);
    let [black, white] = [(); 2].map(|()| random.u32(..5_000));
    let mut sgf = format!("(;GM[4]SZ[15]PB[Player {black}]PW[Player {white}]");
    for (colour, point) in ["B", "W"].iter().cycle().zip(&points[..30]) {
        let [file, rank] = [point % 8, point / 8].map(|line| char::from(b'a' + 2 * line));
        let _ = write!(sgf, ";{colour}[{file}{rank}]");
    }
    sgf + ")\n"
}
