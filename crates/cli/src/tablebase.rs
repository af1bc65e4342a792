//! `qishe tablebase`, and the flag by which other commands use what it builds.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

use clap::Args;
use qishe_engine::Knowledge;
use qishe_engine::xiangqi::tablebase::{Material, Tablebase};
use qishe_pipes::tablebase::{Folder, knowledge_with};

use crate::status_line::show;

/// Build Xiangqi endgame tables beyond those that ship, or with no ending list those that there are
///
/// Run it again to go on where it stopped. It takes up to six bytes of memory for each position of
/// the largest table.
#[derive(Args)]
pub(crate) struct Build {
    /// The folder that holds the tables
    folder: PathBuf,
    /// Each side's pieces in the letters of a FEN, as in KNPvKAAB. All that captures lead to are built too
    endings: Vec<Material>,
    /// Only list what would be built
    #[arg(long)]
    dry_run: bool,
}

#[derive(Args)]
pub(crate) struct TablebaseFlag {
    /// A folder of Xiangqi endgame tables, from `qishe tablebase`
    #[arg(long, value_name = "DIR", env = "QISHE_TABLEBASE")]
    pub(crate) tablebase: Option<PathBuf>,
}

impl TablebaseFlag {
    pub(crate) fn knowledge(&self) -> anyhow::Result<Knowledge> {
        Ok(knowledge_with(self.tablebase.as_deref())?)
    }
}

impl Build {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let mut folder = Folder::create(&self.folder, Tablebase::clone(&Tablebase::built_in()))?;
        let list =
            |material: Material| writeln!(io::stdout(), "{material}\t{}", material.positions());
        if self.endings.is_empty() {
            return Ok(folder.tablebase().tables().try_for_each(|table| list(table.material()))?);
        }
        let missing = folder.tablebase().missing(&self.endings);
        if self.dry_run {
            return Ok(missing.into_iter().try_for_each(list)?);
        }
        let (total, mut done) = (missing.iter().map(|it| it.positions()).sum::<u64>(), 0);
        for (number, &material) in (1..).zip(&missing) {
            let (began, count) = (Instant::now(), missing.len());
            let percent = |share: f32| {
                100.0 * (done as f32 + share * material.positions() as f32) / total as f32
            };
            let bytes = folder.build(material, &mut |share| {
                show(&format!("{:.0}%: {material}, table {number} of {count}", percent(share)));
            })?;
            show("");
            let (megabytes, seconds) = (bytes as f32 / 1e6, began.elapsed().as_secs_f32());
            writeln!(
                io::stderr(),
                "{:.0}%: built {material}, {megabytes:.1} MB in {seconds:.1} s",
                percent(1.0)
            )?;
            done += material.positions();
        }
        Ok(())
    }
}
