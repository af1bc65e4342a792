//! `qishe admin`.

use std::io::{self, Write};

use clap::Args;
use qishe_club::accounts::recovery;
use qishe_club::accounts::wire::Scope;

use crate::config::Place;
use crate::names;

/// Print a one-time link that makes its opener an admin, make a token, or reset a password
///
/// It works whether or not the club is running.
#[derive(Args)]
pub(crate) struct Admin {
    /// Give this person a new password, print it, and log them out everywhere
    #[arg(long, value_name = "NAME")]
    reset_password: Option<String>,
    /// Print a new token for an admin's scripts
    #[arg(long, conflicts_with = "reset_password")]
    token: bool,
    /// Limit the token to these scopes; may be repeated
    #[arg(long, requires = "token", value_delimiter = ',', value_parser = names::scope())]
    scope: Option<Vec<Scope>>,
    #[command(flatten)]
    place: Place,
}

impl Admin {
    #[tokio::main(flavor = "current_thread")]
    pub(crate) async fn run(self) -> anyhow::Result<()> {
        let config = self.place.read()?;
        config.log.start();
        let home = config.home()?;
        if self.token && home.found_if_empty().await? {
            writeln!(io::stderr(), "made a new club in {home}")?;
        }
        let store = home.share_store().await?;
        let answer = match self.reset_password {
            Some(name) => recovery::reset_password(&store, &name).await?,
            None if self.token => recovery::admin_token(&store, self.scope.as_deref()).await?,
            None => recovery::admin_link(&store).await?,
        };
        store.close().await;
        Ok(writeln!(io::stdout(), "{answer}")?)
    }
}
