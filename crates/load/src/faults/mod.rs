//! Kills a busy club at random moments, and holds what it kept against the players' own logs.

mod audit;
#[cfg(unix)]
mod injection;
mod ledger;
mod players;
mod tournaments;

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Context, ensure};
use clap::Args;
use fastrand::Rng;
use futures_util::TryFutureExt;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};

use crate::http::Api;
use crate::script::Script;
use crate::server::{Launch, Server};
use ledger::Moment;
use players::Players;
use tournaments::Organiser;

/// Short games, so that many a kill falls near a result.
const LONGEST_GAME: usize = 12;

/// Kill the club at random under load, and check that nothing is lost or doubled
#[derive(Args)]
pub(crate) struct Faults {
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=1_000))]
    kills: u32,
    /// Rated games at once, with chat
    #[arg(long, default_value_t = 50, value_parser = clap::value_parser!(u32).range(1..=200))]
    games: u32,
    /// Run this many nodes, and aim at them, at NATS and at PostgreSQL in turn
    #[cfg(unix)]
    #[arg(long, value_parser = clap::value_parser!(u8).range(2..=5))]
    nodes: Option<u8>,
}

/// What a task has to show once the last kill is over.
enum Finished {
    Pair(Players),
    Organiser(Organiser),
}

type Pairs = JoinSet<anyhow::Result<Finished>>;

/// What the players share with whoever kills the club.
struct Run {
    /// One for each node.
    apis: Vec<Api>,
    frozen: watch::Sender<Option<SocketAddr>>,
    scripts: Vec<Script>,
    /// How long the club has been down in all, and since when if it is down now.
    downtime: watch::Sender<(Duration, Option<Instant>)>,
    /// How many have been acknowledged to each pair.
    moves: Vec<AtomicU64>,
    is_ending: AtomicBool,
}

impl Faults {
    pub(crate) async fn run(self, launch: &Launch, seed: u64) -> anyhow::Result<()> {
        #[cfg(unix)]
        if let Some(nodes) = self.nodes {
            return self.run_on_nodes(launch, nodes.into(), seed).await;
        }
        let (data, mut random) = (launch.scratch()?, Rng::with_seed(seed));
        let mut server = launch.club(data.path(), 0)?;
        let port = server.address.port();
        let (run, mut pairs) = self.begin(std::slice::from_ref(&server), &mut random).await?;
        for kill in 1..=self.kills {
            // One kill in five falls while the club is still starting up.
            if random.u8(..5) == 0 {
                sleep(Duration::from_millis(random.u64(..100))).await;
            } else {
                let played = run.play_a_while(&mut pairs, &mut random).await;
                played.with_context(|| format!("before kill {kill}"))?;
            }
            drop(server);
            run.be_down_for(Duration::from_millis(random.u64(100..500))).await;
            server = launch.club(data.path(), port)?;
        }
        let totals = run.end(pairs).await?;
        ensure!(totals.interruptions > 0, "no kill fell in a running game");
        println!("{} kills, seed {seed}: nothing was lost or doubled\n{totals}", self.kills);
        Ok(())
    }

    #[cfg(unix)]
    async fn run_on_nodes(self, launch: &Launch, nodes: usize, seed: u64) -> anyhow::Result<()> {
        let mut cluster = crate::cluster::Cluster::start(launch, nodes, false)?;
        let (mut random, mut longest) =
            (Rng::with_seed(seed), injection::Fault::IN_TURN.map(|_| None));
        let (run, mut pairs) = self.begin(&cluster.nodes, &mut random).await?;
        let in_turn = injection::Fault::IN_TURN.into_iter().enumerate().cycle();
        for (kill, (kind, fault)) in (1..=self.kills).zip(in_turn) {
            let dealt = async {
                run.play_a_while(&mut pairs, &mut random).await?;
                let took = fault.inject(&mut cluster, &run, &mut pairs, &mut random).await?;
                run.see_every_node_healthy().await;
                anyhow::Ok(took)
            };
            let took = dealt.await.with_context(|| format!("at fault {kill}: {}", fault.name()))?;
            eprintln!("{kill}: {}, and play went on in {took:.1?}", fault.name());
            longest[kind] = longest[kind].max(Some(took));
        }
        let totals = run.end(pairs).await?;
        println!(
            "{} faults on {nodes} nodes, seed {seed}: nothing was lost or doubled",
            self.kills
        );
        println!("{totals}");
        for (fault, took) in injection::Fault::IN_TURN.into_iter().zip(longest) {
            let Some(seconds) = took.map(|took| took.as_secs_f64()) else { continue };
            println!("  after {}, every game went on within {seconds:.1} s", fault.name());
        }
        Ok(())
    }

    async fn begin(&self, nodes: &[Server], random: &mut Rng) -> anyhow::Result<(Arc<Run>, Pairs)> {
        // One game in eight runs its whole length, and is ended by a move.
        let mut scripts = Script::many(84, LONGEST_GAME, random.get_seed())?;
        scripts.extend(Script::many(12, usize::MAX, random.get_seed())?);
        let (frozen, downtime, is_ending) = Default::default();
        let run = Arc::new(Run {
            apis: nodes.iter().map(|node| Api::new(node.address)).collect(),
            moves: (0..self.games).map(|_| 0.into()).collect(),
            frozen,
            scripts,
            downtime,
            is_ending,
        });
        let mut pairs = Vec::new();
        for number in 0..run.moves.len() {
            pairs.push(Players::register(run.clone(), number, random.fork()).await?);
        }
        let organiser = Organiser::register(run.clone(), random.fork()).await?;
        let mut pairs: Pairs =
            pairs.into_iter().map(|it| it.play().map_ok(Finished::Pair)).collect();
        pairs.spawn(organiser.hold_events().map_ok(Finished::Organiser));
        Ok((run, pairs))
    }
}

impl Run {
    fn has_several_nodes(&self) -> bool {
        self.apis.len() > 1
    }

    /// Any node's, as a balancer with no memory would choose.
    fn api(&self, random: &mut Rng) -> &Api {
        let index = random.usize(..self.apis.len());
        let is_frozen = *self.frozen.borrow() == Some(self.apis[index].address);
        &self.apis[(index + usize::from(is_frozen)) % self.apis.len()]
    }

    fn now(&self) -> Moment {
        let (at, (before, since)) = (Instant::now(), *self.downtime.borrow());
        Moment { at, downtime: before + since.map_or(Duration::ZERO, |since| at - since) }
    }

    async fn be_down_for(&self, outage: Duration) {
        let began = Instant::now();
        self.downtime.send_modify(|(_, since)| *since = Some(began));
        sleep(outage).await;
        self.downtime.send_modify(|down| *down = (down.0 + began.elapsed(), None));
    }

    async fn play_a_while(&self, pairs: &mut Pairs, random: &mut Rng) -> anyhow::Result<()> {
        let moves = || self.moves.iter().map(|moves| moves.load(Relaxed)).sum::<u64>();
        let goal = moves() + random.u64(1..20 * self.moves.len() as u64);
        wait_for(|| moves() >= goal, pairs).await
    }

    async fn end(&self, pairs: Pairs) -> anyhow::Result<audit::Totals> {
        self.is_ending.store(true, Relaxed);
        let mut totals = audit::Totals::default();
        for (pair, api) in pairs.join_all().await.into_iter().zip(self.apis.iter().cycle()) {
            match pair? {
                Finished::Pair(pair) => audit::check(api, &pair, &mut totals).await?,
                Finished::Organiser(it) => totals.tournaments = (it.events, it.games),
            }
        }
        Ok(totals)
    }
}

/// Waits until `is_done`, or a pair has found a fault.
async fn wait_for(is_done: impl Fn() -> bool, pairs: &mut Pairs) -> anyhow::Result<()> {
    let wait = async {
        while !is_done() {
            pairs.try_join_next().transpose()?.transpose()?;
            sleep(Duration::from_millis(2)).await;
        }
        Ok(())
    };
    timeout(Duration::from_secs(120), wait).await.context("play did not go on")?
}
