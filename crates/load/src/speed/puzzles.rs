//! A class that solves puzzles, all from one address.

use std::time::Duration;

use anyhow::Context;
use fastrand::Rng;
use futures_util::future::try_join_all;
use qishe_puzzles::Catalogue;
use qishe_rules::GameKind;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use super::delays::Delays;
use super::from_one_to;
use crate::http::{Api, Person};
use crate::server::Launch;

/// Of so many tries, one is a random legal move, which the judge must search.
const TRIES_FOR_A_GUESS: u8 = 2;

/// The delays of the next puzzle and of the verdict on a try, while many people solve at once
#[derive(clap::Args)]
pub(crate) struct Puzzles {
    #[arg(long, default_value_t = 60, value_parser = from_one_to(500))]
    people: usize,
    #[arg(long, default_value_t = 60, value_parser = from_one_to(600))]
    seconds: usize,
    /// The mean time that each thinks before a try, in milliseconds
    #[arg(long, default_value_t = 1_000, value_parser = from_one_to(60_000))]
    think: usize,
}

#[derive(Default)]
struct Tally {
    next: Delays,
    verdicts: Delays,
}

impl Puzzles {
    pub(crate) async fn run(self, launch: &Launch, seed: u64) -> anyhow::Result<()> {
        let data = launch.scratch()?;
        let club = launch.club(data.path(), 0)?;
        let api = Api::new(club.address);
        let people = try_join_all((0..self.people).map(|_| api.guest_at(0))).await?;
        let end = Instant::now() + Duration::from_secs(self.seconds as u64);
        let games = GameKind::ALL.into_iter().cycle();
        let solvers = people.iter().zip(games).zip(seed << 16..);
        let solving =
            solvers.map(|((person, game), seed)| self.solve(&api, person, game, seed, end));
        let mut all = Tally::default();
        for Tally { next, verdicts } in try_join_all(solving).await? {
            all.next.0.extend(next.0);
            all.verdicts.0.extend(verdicts.0);
        }
        println!("the next puzzle, {} times: {}", all.next.0.len(), all.next);
        println!("the verdict, {} times: {}", all.verdicts.0.len(), all.verdicts);
        Ok(())
    }

    async fn solve(
        &self,
        api: &Api,
        who: &Person,
        game: GameKind,
        seed: u64,
        end: Instant,
    ) -> anyhow::Result<Tally> {
        let (mut rng, mut tally, mut puzzle) =
            (Rng::with_seed(seed), Tally::default(), Value::Null);
        while Instant::now() < end {
            sleep(Duration::from_millis(rng.u64(..2 * self.think as u64))).await;
            let began = Instant::now();
            let Some(mv) = choose(&puzzle, &mut rng) else {
                puzzle = api.get(who, &format!("/app/puzzles/next?game={game}")).await?;
                tally.next.0.push(began.elapsed());
                continue;
            };
            let ply = puzzle["view"]["moves"].as_array().map(Vec::len);
            let step = json!({"round": puzzle["round"], "ply": ply, "action": {"kind": "move", "move": mv}});
            let path =
                format!("/app/puzzles/{}/step", puzzle["id"].as_str().context("it has no id")?);
            puzzle = api.post::<Value>(who, &path, &step).await?["puzzle"].take();
            tally.verdicts.0.push(began.elapsed());
        }
        Ok(tally)
    }
}

/// `None` if the puzzle is over, or a guess has led off its own line.
fn choose(puzzle: &Value, rng: &mut Rng) -> Option<Value> {
    let line = &Catalogue::find(puzzle["id"].as_str()?)?.puzzle.line;
    let played: Vec<String> = serde_json::from_value(puzzle["view"]["moves"].clone()).ok()?;
    let right = line.strip_prefix(&played[..])?.first().filter(|_| puzzle["is_over"] == false)?;
    match rng.u8(..TRIES_FOR_A_GUESS) {
        0 => Some(rng.choice(puzzle["view"]["legal"].as_array()?)?["move"].clone()),
        _ => Some(right.as_str().into()),
    }
}
