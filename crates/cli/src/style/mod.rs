//! `qishe style`.

mod games;
mod progress;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, anyhow, bail, ensure};
use clap::{Args, Subcommand};
use qishe_bots::{Fit, gallery};
use qishe_rules::GameKind;
use serde_json::json;

use games::{Games, note};

/// Learn a player's style from their games, or test one
#[derive(Args)]
pub(crate) struct Style {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Write a player's style to a file, from twenty of their games or more
    Learn {
        #[command(flatten)]
        games: Games,
        /// Learn from whoever won each game, variations included, as suits a manual
        #[arg(long)]
        winners: bool,
        /// Whose collection the games are from, for the style's card
        #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
        source: String,
        /// The style file to write, which by custom ends in .qstyle
        #[arg(short, long, value_name = "OUT")]
        output: PathBuf,
    },
    /// Fit a style again, under this version's model, to the games that its file keeps
    Refit {
        /// A style file, or an id from `qishe style list`
        #[arg(value_name = "FILE")]
        style: String,
        /// The style file to write, which may be the same
        #[arg(short, long, value_name = "OUT")]
        output: PathBuf,
    },
    /// Print how well a style foretells a player's moves
    Test {
        #[command(flatten)]
        games: Games,
        /// A style file, or an id from `qishe style list`. Without it, the general model
        #[arg(long)]
        style: Option<String>,
    },
    /// List the styles that ship: id, game and name
    List,
}

impl Style {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        match self.command {
            Command::Learn { games, winners, source, output } => {
                let is_input =
                    |file: &PathBuf| file.canonicalize().ok() == output.canonicalize().ok();
                ensure!(
                    !(output.exists() && games.files.iter().any(is_input)),
                    "{} is both an input and the output",
                    output.display()
                );
                save(&games.learn(winners, &source)?, &output)?;
            }
            Command::Refit { style: name, output } => {
                let style = open(&name, None)?;
                ensure!(
                    style.has_games(),
                    "{name} keeps no games: learn it again from the records"
                );
                save(&progress::shown(|progress| style.refit(progress))?, &output)?;
            }
            Command::Test { games, style } => {
                let style = style.map(|name| open(&name, games.game)).transpose()?;
                let game = style.as_ref().map(|style| style.game()).or(games.game);
                let (roster, mut fit) = (games.roster()?, Fit::default());
                for example in games.of_player(&roster, game)? {
                    fit += Fit::over(&example, style.as_deref());
                }
                let (positions, top1, log_loss) = (fit.positions, fit.top1(), fit.log_loss());
                let figures = json!({ "positions": positions, "top1": top1, "log_loss": log_loss });
                writeln!(io::stdout(), "{figures}")?;
            }
            Command::List => {
                for (id, style) in gallery() {
                    writeln!(io::stdout(), "{id}\t{}\t{}", style.game(), style.card().name)?;
                }
            }
        }
        Ok(())
    }
}

/// The output may be the only copy of a style's games, so it is replaced whole or not at all.
fn save(style: &qishe_bots::Style, output: &Path) -> anyhow::Result<()> {
    let write = || -> io::Result<()> {
        let Some(existing) = fs::symlink_metadata(output).ok().filter(fs::Metadata::is_file) else {
            return fs::write(output, style.to_bytes());
        };
        let mut draft = tempfile::NamedTempFile::new_in(output.parent().unwrap_or(Path::new(".")))?;
        draft.write_all(&style.to_bytes())?;
        draft.as_file().set_permissions(existing.permissions())?;
        Ok(draft.persist(output).map(drop)?)
    };
    write().with_context(|| format!("cannot write {}", output.display()))?;
    note(format_args!("Learned from {} games.", style.card().games));
    Ok(())
}

/// The style that `name` stands for: a file, or else one of the gallery by id or name.
pub(crate) fn open(name: &str, game: Option<GameKind>) -> anyhow::Result<Arc<qishe_bots::Style>> {
    let style = if Path::new(name).is_file() {
        let (most, mut bytes) = (qishe_bots::Style::MOST_BYTES as u64, Vec::new());
        File::open(name)
            .and_then(|file| file.take(most + 1).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read {name}"))?;
        Arc::new(qishe_bots::Style::read(&bytes).context(name.to_owned())?)
    } else {
        let known = gallery().iter().find(|(id, style)| *id == name || style.card().name == name);
        let unknown = || anyhow!("{name:?} is neither a file nor a style in `qishe style list`");
        known.ok_or_else(unknown)?.1.clone()
    };
    match game {
        Some(game) if game != style.game() => bail!("{name} plays {}, not {game}", style.game()),
        _ => Ok(style),
    }
}
