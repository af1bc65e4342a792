//! What a crowd of guests who take all that they can costs the members who are playing. Everyone
//! comes from one address, as behind a school's router.

mod guests;
mod members;

use std::path::Path;
use std::time::Duration;

use anyhow::Context;
use clap::{Args, ValueEnum};
use tokio::time::{Instant, sleep};

use super::{from_one_to, or_unknown};
use crate::http::Api;
use crate::server::Launch;
use guests::Crowd;

const ADDRESS: usize = 1;

/// Members' timed games, under each of several crowds of guests in turn
#[derive(Args)]
pub(crate) struct Crowds {
    /// The crowds to try [default: all]
    #[arg(value_enum)]
    crowds: Vec<Crowd>,
    #[arg(long, default_value_t = 50, value_parser = from_one_to(100))]
    games: usize,
    #[arg(long, default_value_t = 200, value_parser = from_one_to(300))]
    guests: usize,
    #[arg(long, default_value_t = 20, value_parser = from_one_to(120))]
    seconds: usize,
}

impl Crowds {
    pub(crate) async fn run(self, launch: &Launch, seed: u64) -> anyhow::Result<()> {
        let crowds = if self.crowds.is_empty() { Crowd::value_variants() } else { &self.crowds };
        for &crowd in crowds {
            self.measure(crowd, launch, seed).await.with_context(|| format!("{crowd:?}"))?;
        }
        Ok(())
    }

    async fn measure(&self, crowd: Crowd, launch: &Launch, seed: u64) -> anyhow::Result<()> {
        let (data, lasting) = (launch.scratch()?, Duration::from_secs(self.seconds as u64));
        let club = launch.club(data.path(), 0)?;
        let api = Api::new(club.address);
        let players = members::register(&api, 2 * self.games).await?;
        let latecomer = api.member_at(ADDRESS, "Latecomer").await?;
        let guests = crowd.begin(Api::new(club.address), self.guests).await?;

        let errands = async {
            sleep(lasting / 2).await;
            members::run_errands(&api, &latecomer).await
        };
        let playing = members::play(&api, &players, Instant::now() + lasting, seed);
        let (tally, errands) = tokio::try_join!(playing, errands)?;
        println!("{crowd:?}: {}", guests.end()?);
        println!("  {} moves, none lost: {}", tally.delays.0.len(), tally.delays);
        println!("  charged beyond the player's own time: {}", tally.overcharges);
        println!("  a member waited {errands}");
        let (memory, disk) = (or_unknown(club.peak_megabytes()), database_megabytes(data.path())?);
        println!("  server: {memory} MB at most, and a database of {disk} MB");
        Ok(())
    }
}

fn database_megabytes(folder: &Path) -> anyhow::Result<u64> {
    Ok(folder.join("club.db").metadata()?.len().div_ceil(1_000_000))
}
