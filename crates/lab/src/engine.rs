//! `qishe-lab engine`.

use std::path::PathBuf;
use std::{fs, io};

use anyhow::Context;
use qishe_engine::Knowledge;
use qishe_pipes::own::Strength;
use qishe_pipes::tablebase::knowledge_with;
use qishe_rules::GameKind;

/// The same as qishe engine, so that two builds can be matched without building the club
#[derive(clap::Args)]
pub(crate) struct Engine {
    game: GameKind,
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=10))]
    level: Option<u8>,
    #[command(flatten)]
    knowledge: KnowledgeFlags,
}

#[derive(clap::Args)]
pub(crate) struct KnowledgeFlags {
    /// In place of the one that ships
    #[arg(long)]
    network: Option<PathBuf>,
    /// A folder of Xiangqi endgame tables, besides those that ship
    #[arg(long)]
    tablebase: Option<PathBuf>,
    /// Other values for the constants of the search
    #[arg(long, value_name = "NAME=VALUE", value_delimiter = ',')]
    set: Vec<String>,
}

impl KnowledgeFlags {
    pub(crate) fn read(&self, game: GameKind) -> anyhow::Result<Knowledge> {
        let mut knowledge = knowledge_with(self.tablebase.as_deref())?;
        for setting in &self.set {
            let (name, value) = setting.split_once('=').context("--set takes NAME=VALUE")?;
            let constant = knowledge.constants(game).into_iter().find(|it| it.name == name);
            *constant.with_context(|| format!("the search has no {name}"))?.value =
                value.parse()?;
        }
        let Some(path) = &self.network else { return Ok(knowledge) };
        let read = || anyhow::Ok(knowledge.with_network(&fs::read(path)?)?);
        read().with_context(|| format!("cannot use {}", path.display()))
    }
}

impl Engine {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let knowledge = self.knowledge.read(self.game)?;
        let strength = Strength { level: self.level, style: None, knowledge };
        Ok(qishe_pipes::own::speak(self.game, strength, io::stdin(), io::stdout())?)
    }
}
