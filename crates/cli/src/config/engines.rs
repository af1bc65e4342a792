//! The file's `[[engines]]`.

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::time::Duration;

use qishe_club::workers::OutsideEngine;
use qishe_pipes::outside::Program;
use qishe_protocols::asking::{Protocol, Setup};
use qishe_table::EngineName;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use toml::Value;

const USUAL_TIME: Duration = Duration::from_secs(2);
const USUAL_PROCESSES: u32 = 2;
/// Othello engines search to a depth whatever the clock says. This one takes them a moment.
const USUAL_NBOARD_DEPTH: u32 = 12;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table under [[engines]]")]
pub(super) struct Engine {
    pub(super) name: toml::Spanned<EngineName>,
    #[serde(deserialize_with = "protocol")]
    pub(super) protocol: Protocol,
    #[serde(deserialize_with = "command")]
    command: (PathBuf, Vec<String>),
    folder: Option<PathBuf>,
    #[serde(default, deserialize_with = "seconds")]
    seconds: Option<Duration>,
    #[serde(default, deserialize_with = "up_to_64")]
    depth: Option<u32>,
    #[serde(default, deserialize_with = "up_to_64")]
    processes: Option<u32>,
    #[serde(default)]
    options: BTreeMap<Word, Word>,
}

/// An option's name or value, which goes into one line of a protocol.
#[derive(Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(try_from = "Value")]
struct Word(String);

impl TryFrom<Value> for Word {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Word, &'static str> {
        match value {
            Value::String(text) if !text.contains(char::is_control) => Ok(Word(text)),
            Value::Integer(number) => Ok(Word(number.to_string())),
            Value::Float(number) => Ok(Word(number.to_string())),
            Value::Boolean(switch) => Ok(Word(switch.to_string())),
            _ => Err("expected a number, true, false, or one line of text"),
        }
    }
}

fn protocol<'de, D: Deserializer<'de>>(from: D) -> Result<Protocol, D::Error> {
    String::deserialize(from)?.parse().map_err(Error::custom)
}

fn command<'de, D: Deserializer<'de>>(from: D) -> Result<(PathBuf, Vec<String>), D::Error> {
    let words = match Value::deserialize(from)? {
        Value::String(program) => vec![program],
        list => list.try_into().unwrap_or_default(),
    };
    match words.split_first() {
        Some((program, arguments)) if !program.is_empty() => Ok((program.into(), arguments.into())),
        _ => Err(Error::custom("expected a program, or a list of a program and its arguments")),
    }
}

fn seconds<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Duration>, D::Error> {
    let seconds = f64::deserialize(from).ok().filter(|seconds| (0.01..=600.0).contains(seconds));
    let seconds = seconds.ok_or_else(|| Error::custom("expected a number from 0.01 to 600"))?;
    Ok(Some(Duration::from_secs_f64(seconds)))
}

fn up_to_64<'de, D: Deserializer<'de>>(from: D) -> Result<Option<u32>, D::Error> {
    let count = u32::deserialize(from).ok().filter(|count| (1..=64).contains(count));
    count.map(Some).ok_or_else(|| Error::custom("expected a whole number from 1 to 64"))
}

/// On Windows, `pikafish` names `pikafish.exe`.
fn with_suffix(program: PathBuf, suffix: &str) -> PathBuf {
    let mut whole = program.clone().into_os_string();
    whole.push(suffix);
    Some(PathBuf::from(whole)).filter(|whole| whole.is_file()).unwrap_or(program)
}

impl Engine {
    /// Paths count from `base`, which is absolute. A bare name is a file there, or else is looked
    /// for on the `PATH`. An engine runs beside its program, where it expects its weights.
    pub(super) fn settle(self, base: &Path) -> OutsideEngine {
        let Engine { name, protocol, command: (program, arguments), folder, options, .. } = self;
        let beside = with_suffix(base.join(&program), EXE_SUFFIX);
        let is_path = program.components().count() > 1 || beside.is_file();
        let home = beside.parent().filter(|_| is_path).unwrap_or(base);
        let folder = Some(folder.map_or_else(|| home.to_owned(), |folder| base.join(folder)));
        let path = if is_path { beside } else { program };
        let options = options.into_iter().map(|(name, value)| (name.0, value.0)).collect();
        let setup = Setup { options, without_book: false };
        OutsideEngine {
            name: name.into_inner(),
            program: Program { path, arguments, folder, protocol, setup },
            time: self.seconds.unwrap_or(USUAL_TIME),
            depth: self.depth.or((protocol == Protocol::NBoard).then_some(USUAL_NBOARD_DEPTH)),
            processes: self.processes.unwrap_or(USUAL_PROCESSES) as usize,
        }
    }

    /// Whether a seat could not tell the two apart.
    pub(super) fn clashes_with(&self, other: &Engine) -> bool {
        self.name.get_ref() == other.name.get_ref() && self.protocol.game() == other.protocol.game()
    }
}

#[cfg(test)]
mod tests {
    use super::with_suffix;

    #[test]
    fn a_program_is_found_with_or_without_its_suffix() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name| folder.path().join(name);
        std::fs::write(at("fish-2.1.exe"), "").unwrap();
        for name in ["fish-2.1", "fish-2.1.exe"] {
            assert_eq!(with_suffix(at(name), ".exe"), at("fish-2.1.exe"));
        }
        assert_eq!(with_suffix(at("other"), ".exe"), at("other"));
    }
}
