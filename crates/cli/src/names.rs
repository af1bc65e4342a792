//! Arguments that are one of a few names, which the help lists and a shell completes.

use std::ffi::OsStr;

use anyhow::Context;
use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command};
use qishe_club::accounts::wire::Scope;
use qishe_pairing::swiss::Rule;
use qishe_records::Format;
use qishe_rules::GameKind;
use qishe_rules::gomoku::Fouls;

/// Only offers its names. Reading is left to the type, whose complaint is the better one.
#[derive(Clone)]
pub(crate) struct Names<T> {
    offered: Vec<&'static str>,
    read: fn(&str) -> anyhow::Result<T>,
}

pub(crate) fn game() -> Names<GameKind> {
    Names { offered: GameKind::ALL.map(GameKind::name).into(), read: |name| Ok(name.parse()?) }
}

pub(crate) fn format() -> Names<Format> {
    let offered = Format::ALL.iter().map(|format| format.name()).collect();
    Names { offered, read: |name| Ok(name.parse()?) }
}

pub(crate) fn fouls() -> Names<Fouls> {
    let read = |name: &str| Ok(serde_json::from_value(name.into())?);
    Names { offered: vec!["refuse", "lose", "claim"], read }
}

pub(crate) fn scope() -> Names<Scope> {
    let read = |name: &str| Ok(serde_json::from_value(name.into())?);
    Names { offered: Scope::ALL.map(Scope::name).into(), read }
}

pub(crate) fn pairing_rule() -> Names<Rule> {
    let read = |name: &str| {
        let rule = Rule::ALL.into_iter().find(|rule| rule.name() == name);
        rule.with_context(|| format!("the rules are {}", Rule::ALL.map(Rule::name).join(", ")))
    };
    Names { offered: Rule::ALL.map(Rule::name).into(), read }
}

impl<T> Names<T> {
    pub(crate) fn offering<const N: usize>(self, names: [&'static str; N]) -> Names<T> {
        Names { offered: names.into(), ..self }
    }
}

impl<T: Clone + Send + Sync + 'static> TypedValueParser for Names<T> {
    type Value = T;

    fn parse_ref(&self, of: &Command, arg: Option<&Arg>, text: &OsStr) -> Result<T, clap::Error> {
        self.read.parse_ref(of, arg, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.offered.iter().copied().map(PossibleValue::new)))
    }
}
