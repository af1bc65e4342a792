//! The faults of a club on several nodes, injected in turn.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::Context;
use fastrand::Rng;
use serde_json::Value;
use tokio::task::block_in_place;
use tokio::time::{Instant, sleep};

use super::{Pairs, Run};
use crate::cluster::Cluster;
use crate::http::{Api, Person};

#[derive(Clone, Copy)]
pub(super) enum Fault {
    KillNode,
    KillNats,
    CrashPostgres,
    FreezeNode,
    StopNode,
}

impl Fault {
    pub(super) const IN_TURN: [Fault; 5] = [
        Fault::KillNode,
        Fault::KillNats,
        Fault::CrashPostgres,
        Fault::FreezeNode,
        Fault::StopNode,
    ];

    pub(super) fn name(self) -> &'static str {
        match self {
            Fault::KillNode => "a node was killed",
            Fault::KillNats => "NATS was started again",
            Fault::CrashPostgres => "PostgreSQL was started again",
            Fault::FreezeNode => "a node was frozen",
            Fault::StopNode => "a node was told to stop",
        }
    }

    /// Returns how long it took until every game had gone on. A node comes back only after that.
    pub(super) async fn inject(
        self,
        cluster: &mut Cluster<'_>,
        run: &Run,
        pairs: &mut Pairs,
        random: &mut Rng,
    ) -> anyhow::Result<Duration> {
        let victim = random.usize(..cluster.nodes.len());
        let outage = Duration::from_millis(random.u64(100..3_000));
        let mut began = Instant::now();
        match self {
            Fault::KillNode => cluster.nodes[victim].signal("KILL")?,
            Fault::StopNode => cluster.nodes[victim].signal("TERM")?,
            Fault::FreezeNode => {
                cluster.nodes[victim].signal("STOP")?;
                run.frozen.send_replace(Some(cluster.nodes[victim].address));
            }
            Fault::KillNats => {
                let nats = cluster.nats.as_mut().context("there is no NATS")?;
                nats.crash();
                run.sit_out(outage).await;
                began = Instant::now();
                block_in_place(|| nats.restart())?;
            }
            Fault::CrashPostgres => {
                block_in_place(|| cluster.postgres.crash());
                run.sit_out(outage).await;
                began = Instant::now();
                block_in_place(|| cluster.postgres.restart())?;
            }
        }
        run.see_every_game_go_on(pairs).await?;
        let took = began.elapsed();
        match self {
            Fault::KillNode | Fault::StopNode => {
                block_in_place(|| cluster.nodes[victim].wait())?;
                cluster.restart_node(victim)?;
            }
            Fault::FreezeNode => {
                cluster.nodes[victim].signal("CONT")?;
                run.frozen.send_replace(None);
            }
            Fault::KillNats | Fault::CrashPostgres => {}
        }
        Ok(took)
    }
}

impl Run {
    /// No clock may run from when every node has noticed an outage until it ends.
    async fn sit_out(&self, outage: Duration) {
        for api in &self.apis {
            while is_healthy(api).await {
                sleep(Duration::from_millis(20)).await;
            }
        }
        self.be_down_for(outage).await;
    }

    pub(super) async fn see_every_node_healthy(&self) {
        for api in &self.apis {
            while !is_healthy(api).await {
                sleep(Duration::from_millis(20)).await;
            }
        }
    }

    /// One answer may have been on its way already, so each pair must have two.
    async fn see_every_game_go_on(&self, pairs: &mut Pairs) -> anyhow::Result<()> {
        let goals: Vec<_> = self.moves.iter().map(|moves| moves.load(Relaxed) + 2).collect();
        let have_all_moved =
            || self.moves.iter().zip(&goals).all(|(moves, &goal)| moves.load(Relaxed) >= goal);
        super::wait_for(have_all_moved, pairs).await
    }
}

async fn is_healthy(api: &Api) -> bool {
    api.get::<Value>(&Person::default(), "/api/v1/health").await.is_ok()
}
