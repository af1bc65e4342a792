//! Many pairs that play game after game, and a window of time in which they are measured.

use std::mem::take;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, SetOnce};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use super::delays::Delays;
use super::pair::{Pair, Venue};
use crate::http::{AT_ONCE, Api, Person};
use crate::script::Script;
use crate::server::Server;

const SCRIPTS: usize = 600;
const PACE: Duration = Duration::from_secs(1);
const SETTLING: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) venue: Venue,
    pub(super) games: usize,
    pub(super) lasting: Duration,
    /// Each move follows the last at once, instead of a second after that was due.
    pub(super) flat_out: bool,
    pub(super) in_hall: bool,
    pub(super) seed: u64,
}

#[derive(Default)]
pub(super) struct Tally {
    /// For each move that was due in the window, from then until the opponent had it.
    pub(super) delays: Delays,
    /// The moves that reached the opponent in the window, whenever they were due.
    pub(super) arrivals: u64,
    pub(super) games_ended: u64,
    pub(super) refusals: u64,
    pub(super) hall_bytes: u64,
    pub(super) server_cpu: Option<Duration>,
}

struct Crowd {
    plan: Plan,
    scripts: Vec<Script>,
    /// Set once everyone is seated.
    window: SetOnce<Range<Instant>>,
}

pub(super) async fn measure(nodes: &[Server], plan: Plan) -> anyhow::Result<Tally> {
    let apis: Vec<_> = nodes.iter().map(|node| Api::new(node.address)).collect();
    let cpu_time = || nodes.iter().map(Server::cpu_time).sum::<Option<Duration>>();
    let people = match plan.venue {
        Venue::Relay => {
            (0..2 * plan.games).map(|n| Person { token: (n / 2).to_string(), address: 0 }).collect()
        }
        _ => apis[0].guests(2 * plan.games).await?,
    };
    let scripts = Script::many(SCRIPTS.min(6 * plan.games), usize::MAX, plan.seed)?;
    let crowd = Arc::new(Crowd { plan, scripts, window: SetOnce::new() });
    let (door, mut random) = (Arc::new(Semaphore::new(AT_ONCE)), Rng::with_seed(plan.seed));
    let mut pairs = JoinSet::new();
    for (number, two) in people.chunks(2).enumerate() {
        let apis = std::array::from_fn(|index| apis[(number + index) % apis.len()].clone());
        let arriving = door.clone().acquire_owned().await?;
        pairs.spawn(crowd.clone().play(apis, two.to_vec(), random.fork(), arriving));
    }
    drop(door.acquire_many(AT_ONCE as u32).await?);

    let from = Instant::now() + SETTLING;
    let window = from..from + plan.lasting;
    crowd.window.set(window.clone())?;
    sleep_until(window.start).await;
    let cpu_before = cpu_time();
    sleep_until(window.end).await;
    let server_cpu = cpu_time().zip(cpu_before).map(|(after, before)| after - before);

    let mut total = Tally { server_cpu, ..Tally::default() };
    for done in pairs.join_all().await {
        let (tally, pair) = done?;
        total.refusals += pair.refusals;
        total.delays.0.extend(tally.delays.0);
        total.arrivals += tally.arrivals;
        total.games_ended += tally.games_ended;
        total.hall_bytes += tally.hall_bytes;
    }
    Ok(total)
}

impl Crowd {
    /// The first game is hurried to a random move, so that the crowd is at every stage of a game.
    /// Both have moved by then, or a long wait for the others would abort it.
    /// The pair is handed back, so that its leaving does not weigh on the others' last moves.
    async fn play(
        self: Arc<Crowd>,
        apis: [Api; 3],
        two: Vec<Person>,
        mut random: Rng,
        arriving: OwnedSemaphorePermit,
    ) -> anyhow::Result<(Tally, Pair)> {
        let mut pair = Pair::connect_apart(apis, self.plan.venue, &two).await?;
        let mut script = &self.scripts[random.usize(..self.scripts.len())];
        pair.begin(script).await?;
        let (hurried, mut turns) = script.turns.split_at(random.usize(2..script.turns.len()));
        for turn in hurried {
            pair.play(turn).await?;
        }
        for socket in pair.sockets.iter_mut().filter(|_| self.plan.in_hall) {
            socket.send(r#"{"type":"enter_hall"}"#.to_owned()).await?;
        }
        drop(arriving);

        let window = pair.idle(self.window.wait()).await?;
        let (mut tally, mut due) = (Tally::default(), Instant::now() + PACE.mul_f64(random.f64()));
        loop {
            for turn in turns {
                if due >= window.end {
                    return Ok((tally, pair));
                }
                if due > Instant::now() {
                    sleep_until(due).await;
                }
                let arrived = pair.play(turn).await?;
                let hall_bytes: u64 =
                    pair.sockets.iter_mut().map(|it| take(&mut it.hall_bytes)).sum();
                tally.arrivals += u64::from(window.contains(&arrived));
                if window.contains(&due) {
                    tally.delays.0.push(arrived - due);
                    tally.hall_bytes += hall_bytes;
                }
                due = if self.plan.flat_out { arrived } else { due + PACE };
            }
            pair.end(script).await?;
            tally.games_ended += u64::from(window.contains(&Instant::now()));
            script = &self.scripts[random.usize(..self.scripts.len())];
            turns = &script.turns;
            pair.begin(script).await?;
        }
    }
}
