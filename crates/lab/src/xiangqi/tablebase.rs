//! `qishe-lab xiangqi tablebase`.

use std::fs;
use std::path::PathBuf;
use std::time::Instant;

use clap::Args;
use qishe_engine::xiangqi::tablebase::{Material, Tablebase};
use qishe_pipes::tablebase::Folder;

use crate::training::save;

/// Build endgame tables, those that ship too, and join them into one file
#[derive(Args)]
pub(super) struct MakeTablebase {
    /// Such as KNPvKAAB. All that captures lead to are included
    #[arg(required = true)]
    endings: Vec<Material>,
    /// The folder for each table's own file
    #[arg(long)]
    work: PathBuf,
    #[arg(long, short)]
    output: Option<PathBuf>,
}

impl MakeTablebase {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let mut folder = Folder::create(&self.work, Tablebase::default())?;
        for material in folder.tablebase().missing(&self.endings) {
            let began = Instant::now();
            let bytes = folder.build(material, &mut |_| ())?;
            let (positions, time) = (material.positions(), began.elapsed());
            eprintln!("{material}: {positions} positions, {bytes} bytes, {time:.1?}");
        }
        let Some(output) = &self.output else { return Ok(()) };
        let all = Tablebase::default().missing(&self.endings).into_iter();
        let files = all.map(|it| fs::read(folder.path_of(it))).collect::<Result<Vec<_>, _>>()?;
        save(output, &files.concat())
    }
}
