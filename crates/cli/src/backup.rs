//! `qishe backup` and `qishe restore`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, anyhow};
use clap::Args;
use qishe_store::Contents;

use crate::config::Place;
use crate::stop::stop_signal;

/// Write the whole club to one file
///
/// It works whether or not the club is running, and play goes on meanwhile.
#[derive(Args)]
pub(crate) struct Backup {
    /// The file to write. An earlier backup of this club is replaced, and anything else is refused
    file: PathBuf,
    #[command(flatten)]
    place: Place,
}

/// Make a club from a backup
#[derive(Args)]
pub(crate) struct Restore {
    /// A file that `qishe backup` wrote
    file: PathBuf,
    /// If a club is there already, put that one aside in a folder or a schema of its own
    #[arg(long)]
    replace: bool,
    #[command(flatten)]
    place: Place,
}

impl Backup {
    #[tokio::main(flavor = "current_thread")]
    pub(crate) async fn run(self) -> anyhow::Result<()> {
        let (home, file) = (self.place.read()?.home()?, self.file.display());
        home.require_club().await?;
        let saved = unless_stopped(home.back_up(&self.file)).await;
        let contents = saved.with_context(|| format!("cannot back up to {file}"))?;
        Ok(writeln!(io::stdout(), "Saved {} in {file}", describe(&contents))?)
    }
}

impl Restore {
    #[tokio::main(flavor = "current_thread")]
    pub(crate) async fn run(self) -> anyhow::Result<()> {
        let (home, file) = (self.place.read()?.home()?, self.file.display());
        let restored = unless_stopped(home.restore(&self.file, self.replace)).await;
        let restored = restored.with_context(|| format!("cannot restore {file}"))?;
        let contents = describe(&restored.contents);
        writeln!(io::stdout(), "Restored {contents} to {home}")?;
        if let Some(old_club) = restored.old_club {
            writeln!(io::stdout(), "The club that was there is now in {old_club}")?;
        }
        Ok(())
    }
}

/// Dropping the work removes its half-written file, which dying of the signal would not.
async fn unless_stopped<T>(work: impl Future<Output = anyhow::Result<T>>) -> anyhow::Result<T> {
    let stopped = stop_signal()?;
    tokio::select! {
        done = work => done,
        () = stopped => Err(anyhow!("it was interrupted, and nothing has changed")),
    }
}

fn describe(&Contents { people, games, records }: &Contents) -> String {
    let counted = |count, one, many| format!("{count} {}", if count == 1 { one } else { many });
    let (people, games) = (counted(people, "person", "people"), counted(games, "game", "games"));
    format!("{people}, {games} and {}", counted(records, "record", "records"))
}
