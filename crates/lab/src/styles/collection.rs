//! The public collections that the models learn from.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, ensure};
use qishe_bots::{Example, Roster};
use qishe_records::Record;
use qishe_rules::{GameKind, Side};

use crate::collection::each_record;

/// A shorter record is an opening study or a courtesy draw.
const FEWEST_PLIES: usize = 12;

#[derive(clap::Args)]
pub(super) struct Archives {
    /// The folder that holds xiangqi/games, gomoku/games and othello/games
    #[arg(long, value_name = "DIR", default_value = "../shared")]
    shared: PathBuf,
    /// Where the archives are unpacked, once, by tar and xz
    #[arg(long, value_name = "DIR", default_value = "target/collections")]
    work: PathBuf,
}

/// An archive, the folder in it that is wanted, and the year of its games if they do not say.
type Source = (&'static str, &'static str, Option<&'static str>);

fn sources(game: GameKind) -> &'static [Source] {
    match game {
        GameKind::Xiangqi => &[
            ("ccpd.tar.xz", "Dataset/對局/大師對局", None),
            ("xqf-players.tar.xz", "", None),
            ("Hu_Ronghua_1391_UCI_games.pgn.xz", "", None),
            ("Liu_Dahua_1125_UCI_games.pgn.xz", "", None),
        ],
        GameKind::Gomoku => &[
            ("gomocup2019-renju.tar.xz", "", Some("2019")),
            ("gomocup2021-renju.tar.xz", "", Some("2021")),
            ("playok-gomoku.tar.xz", "", None),
            ("playok-evacoregen6.tar.xz", "", None),
        ],
        GameKind::Othello => &[("wthor.tar.gz", "", None)],
    }
}

pub(super) struct Collection {
    /// Each game once, from the first mover's side, oldest first.
    pub(super) games: Vec<Played>,
    pub(super) roster: Roster,
}

#[derive(Clone)]
pub(super) struct Played {
    pub(super) example: Example,
    pub(super) is_between_engines: bool,
}

impl Archives {
    pub(super) fn unpack(&self, game: GameKind, name: &str) -> anyhow::Result<PathBuf> {
        let (archive, folder) =
            (self.shared.join(game.name()).join("games").join(name), self.work.join(name));
        if !folder.exists() {
            let partial = self.work.join(format!("partial-{}", std::process::id()));
            let _ = fs::remove_dir_all(&partial);
            fs::create_dir_all(&partial)?;
            unpack(&archive, &partial).with_context(|| format!("cannot unpack {archive:?}"))?;
            fs::rename(partial, &folder)?;
        }
        Ok(folder)
    }

    pub(super) fn read(&self, game: GameKind) -> anyhow::Result<Collection> {
        let (mut games, mut roster) = (HashMap::<u64, Played>::new(), Roster::default());
        for &(name, inside, year) in sources(game) {
            each_record(&[self.unpack(game, name)?.join(inside)], game, &mut |mut record| {
                if let Some(year) = year {
                    name_engines(&mut record, year);
                }
                let example = Example::new(&record, Side::First);
                if example.plies() < FEWEST_PLIES
                    || !example.has_usual_start()
                    || has_program(&record)
                {
                    return;
                }
                roster.add(&record);
                let identity = example.identity();
                if games.get(&identity).is_none_or(|known| known.example.date().is_none()) {
                    games.insert(identity, Played { example, is_between_engines: year.is_some() });
                }
            })?;
        }
        let mut games: Vec<_> = games.into_iter().collect();
        games.sort_by(|a, b| (a.1.example.date(), a.0).cmp(&(b.1.example.date(), b.0)));
        Ok(Collection { games: games.into_iter().map(|(_, played)| played).collect(), roster })
    }
}

fn unpack(archive: &Path, into: &Path) -> anyhow::Result<()> {
    let status = if archive.to_string_lossy().contains(".tar.") {
        Command::new("tar").arg("-xf").arg(archive).arg("-C").arg(into).status()?
    } else {
        Command::new("xz")
            .arg("-dc")
            .arg(archive)
            .stdout(File::create(into.join("games.pgn"))?)
            .status()?
    };
    ensure!(status.success(), "{status}");
    Ok(())
}

/// WTHOR writes a program's author in brackets.
fn has_program(record: &Record) -> bool {
    let mut names = Side::ALL.into_iter().filter_map(|side| record.player(side));
    match record.game() {
        GameKind::Othello => names.any(|name| name.contains('(')),
        GameKind::Xiangqi | GameKind::Gomoku => false,
    }
}

/// `EMBRYO19.R.zip` and `EMBRYO21.R.zip` are one player.
fn name_engines(record: &mut Record, year: &str) {
    for side in Side::ALL {
        let file = record.player(side).unwrap_or_default();
        let name: String = file.chars().take_while(char::is_ascii_alphabetic).collect();
        record.set_player(side, &name);
    }
    record.set_tag("Date", year);
}
