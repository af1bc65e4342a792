//! Starts a club of its own on loopback, and measures it under load or kills it again and again.
//!
//! It is given a program, never an address, so it cannot be aimed at a club that is in use.

#[cfg(unix)]
mod cluster;
mod faults;
mod http;
mod relay;
mod script;
mod server;
mod socket;
mod speed;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use clap::{Parser, Subcommand};

use server::Launch;

/// The club's, so that the relay stands on the same stack.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// No run lasts longer, whatever it was asked.
const LONGEST_RUN: Duration = Duration::from_secs(30 * 60);

/// Load and faults for a club that it starts itself, on loopback and in a scratch folder.
#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// The qishe program [default: the one beside this program]
    #[arg(long, global = true, value_name = "FILE")]
    qishe: Option<PathBuf>,
    #[arg(long, global = true, default_value_t = 1)]
    seed: u64,
}

#[derive(Subcommand)]
enum Command {
    Games(speed::Games),
    Peak(speed::Peak),
    Watchers(speed::Watchers),
    Reviews(speed::Reviews),
    Puzzles(speed::Puzzles),
    Classes(speed::Classes),
    Crowds(speed::Crowds),
    Start(speed::Start),
    Tournament(speed::Tournament),
    #[cfg(unix)]
    Nodes(speed::Nodes),
    Faults(faults::Faults),
    #[command(hide = true)]
    Relay,
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let Arguments { command, qishe, seed } = Arguments::parse();
    rlimit::increase_nofile_limit(u64::MAX)?;
    let launch = Launch::new(qishe)?;
    let run = async {
        match command {
            Command::Games(games) => games.run(&launch, seed).await,
            Command::Peak(peak) => peak.run(&launch, seed).await,
            Command::Watchers(watchers) => watchers.run(&launch, seed).await,
            Command::Reviews(reviews) => reviews.run(&launch, seed).await,
            Command::Puzzles(puzzles) => puzzles.run(&launch, seed).await,
            Command::Classes(classes) => classes.run(&launch).await,
            Command::Crowds(crowds) => crowds.run(&launch, seed).await,
            Command::Tournament(tournament) => tournament.run(&launch, seed).await,
            Command::Start(start) => start.run(&launch, seed).await,
            #[cfg(unix)]
            Command::Nodes(nodes) => nodes.run(&launch, seed).await,
            Command::Faults(faults) => faults.run(&launch, seed).await,
            Command::Relay => relay::serve().await,
        }
    };
    tokio::select! {
        done = tokio::time::timeout(LONGEST_RUN, run) => done.context("the run took too long")?,
        _ = tokio::signal::ctrl_c() => anyhow::bail!("interrupted"),
    }
}
