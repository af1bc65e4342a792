//! The configuration file, and the flags that say where it and the club are.
//!
//! The file can name programs to run, so Qishe only ever reads it, and it is in no backup.

mod domain;
mod engines;
mod values;

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
use clap::Args;
use ipnet::IpNet;
use jiff::tz::TimeZone;
use qishe_pipes::tablebase::knowledge_with;
use serde::Deserialize;

pub(crate) use domain::{Directory, Domain};
pub(crate) use values::network;

use crate::data::{DataFolder, Home};
use crate::log::Log;

const VERSION: i64 = 1;

/// The flags of every command that is about a club.
#[derive(Args)]
pub(crate) struct Place {
    /// The folder that holds the club [default: qishe, in your data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// The configuration file [default: qishe.toml in the club's folder, if it is there]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Keep the club in PostgreSQL, at postgres://USER:PASSWORD@HOST/DATABASE, and not in the folder
    #[arg(long, value_name = "URL", env = "QISHE_DATABASE", hide_env_values = true)]
    database: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Config {
    #[serde(rename = "version")]
    _version: Option<i64>,
    /// Once read: the folder that the flag or the file chose, if either did.
    pub(crate) data: Option<PathBuf>,
    database: Option<String>,
    pub(crate) nats: Option<String>,
    #[serde(deserialize_with = "values::address")]
    pub(crate) listen: Option<String>,
    pub(crate) lan: bool,
    pub(crate) domain: Option<Domain>,
    pub(crate) acme_directory: Option<Directory>,
    pub(crate) tls_cert: Option<PathBuf>,
    pub(crate) tls_key: Option<PathBuf>,
    pub(crate) http_port: Option<u16>,
    pub(crate) no_open: bool,
    #[serde(deserialize_with = "values::networks")]
    pub(crate) trusted_proxies: Vec<IpNet>,
    #[serde(deserialize_with = "values::time_zone")]
    time_zone: Option<TimeZone>,
    pub(crate) log: Log,
    limits: Limits,
    pub(crate) tablebase: Option<PathBuf>,
    #[serde(rename = "engines")]
    listed_engines: Vec<engines::Engine>,
    /// Once read: those, with their paths and defaults settled.
    #[serde(skip)]
    engines: Vec<qishe_club::workers::OutsideEngine>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table")]
struct Limits {
    #[serde(deserialize_with = "values::count")]
    games: Option<usize>,
}

/// Read first and alone, so that a later version's file is refused as that, and not for its keys.
#[derive(Deserialize)]
struct Versioned {
    #[serde(default, rename = "version", deserialize_with = "values::version")]
    _version: (),
}

impl Place {
    /// Also puts the file's time zone in force.
    pub(crate) fn read(&self) -> anyhow::Result<Config> {
        let mut config = match &self.config {
            Some(file) => Config::read(file)?,
            None => {
                let file = DataFolder::new(self.data.clone())?.config_file();
                if is_absent(&file) { Config::default() } else { Config::read(&file)? }
            }
        };
        config.data = self.data.clone().or(config.data);
        config.database = self.database.clone().or(config.database);
        if let Some(zone) = config.time_zone.take() {
            qishe_store::set_time_zone(zone);
        }
        Ok(config)
    }
}

/// A file that is there and cannot be read must not pass for no file. A folder that cannot be
/// entered is refused later, as that.
fn is_absent(file: &Path) -> bool {
    use ErrorKind::{NotADirectory, NotFound, PermissionDenied};
    let cause = file.symlink_metadata().err().map(|cause| cause.kind());
    matches!(cause, Some(NotFound | NotADirectory | PermissionDenied))
}

impl Config {
    /// Paths in the file count from the folder that it is in.
    fn read(file: &Path) -> anyhow::Result<Config> {
        let name = file.display();
        let bytes = fs::read(file).with_context(|| format!("cannot read {name}"))?;
        let line_at = |at: usize| bytes.iter().take(at).filter(|&&byte| byte == b'\n').count() + 1;
        let text = match str::from_utf8(&bytes) {
            Ok(text) => text,
            Err(cause) => bail!("{name}, line {}: it is not UTF-8", line_at(cause.valid_up_to())),
        };
        let parsed = toml::from_str::<Versioned>(text).and_then(|_| toml::from_str(text));
        let mut config: Config = parsed.map_err(|error| {
            let line = line_at(error.span().map_or(0, |span| span.start));
            let cause = error.message().replace("unknown field", "unknown key");
            anyhow!("{name}, line {line}: {}", cause.replace(char::is_control, " "))
        })?;
        config.data = config.data.map(|data| file.with_file_name("").join(data));
        config.tablebase = config.tablebase.map(|folder| file.with_file_name("").join(folder));
        config.tls_cert = config.tls_cert.map(|chain| file.with_file_name("").join(chain));
        config.tls_key = config.tls_key.map(|key| file.with_file_name("").join(key));
        let listed = std::mem::take(&mut config.listed_engines);
        for (index, engine) in listed.iter().enumerate() {
            if listed[..index].iter().any(|earlier| earlier.clashes_with(engine)) {
                let (line, game) = (line_at(engine.name.span().start), engine.protocol.game());
                bail!("{name}, line {line}: another engine for {game} has this name");
            }
        }
        let base = std::path::absolute(file)?.with_file_name("");
        config.engines = listed.into_iter().map(|engine| engine.settle(&base)).collect();
        Ok(config)
    }

    pub(crate) fn has_database(&self) -> bool {
        self.database.is_some()
    }

    pub(crate) fn home(&self) -> anyhow::Result<Home> {
        match &self.database {
            Some(url) => Home::postgres(url),
            None => DataFolder::new(self.data.clone()).map(Home::Folder),
        }
    }

    pub(crate) fn club_options(&self) -> anyhow::Result<qishe_club::Options> {
        let usual = qishe_club::Options::default();
        Ok(qishe_club::Options {
            most_games: self.limits.games.unwrap_or(usual.most_games),
            engines: self.engines.clone(),
            knowledge: knowledge_with(self.tablebase.as_deref())?,
        })
    }
}
