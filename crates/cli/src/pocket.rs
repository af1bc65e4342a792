//! `qishe pocket`.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::Args;
use qishe_server::pocket;

const PAGE: &str = "index.html";
/// Every page that this command writes says so, and no other is written over.
const OWN_MARK: &str = r#"name="qishe-pocket""#;

/// Write Qishe as a static site that plays in the browser, with no club behind it
#[derive(Args)]
pub(crate) struct Pocket {
    /// The folder to write it in; its page is index.html
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// Write one file, which also plays from a disk or a memory stick
    #[arg(long)]
    single: bool,
}

impl Pocket {
    #[tokio::main(flavor = "current_thread")]
    pub(crate) async fn run(self) -> anyhow::Result<()> {
        let page = self.output.join(PAGE);
        let is_anothers =
            fs::read(&page).is_ok_and(|it| !String::from_utf8_lossy(&it).contains(OWN_MARK));
        ensure!(!is_anothers, "{} is another site's page: choose another folder", page.display());
        let mut files = match self.single {
            true => vec![(PAGE.to_owned(), pocket::single(qishe_web::files).await)],
            false => pocket::site(qishe_web::files).await,
        };
        // A site that is being served must not name files that are not there yet.
        files.sort_by_key(|(path, _)| !path.contains('/'));
        for (path, bytes) in files {
            let path = self.output.join(path);
            let written =
                fs::create_dir_all(path.with_file_name("")).and_then(|()| fs::write(&path, bytes));
            written.with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(writeln!(io::stdout(), "{}", self.output.display())?)
    }
}
