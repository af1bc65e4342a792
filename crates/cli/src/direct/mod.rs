//! `qishe direct`.

mod printer;

use std::io::{self, Write};
use std::sync::Arc;

use clap::{Args, ValueEnum};
use qishe_club::Club;
use qishe_club::accounts::recovery;
use qishe_club::direct::wire::{DirectSetup, DirectView};
use qishe_protocols::udp::{Dialect, Encoding};

use printer::Printer;

use crate::config::{Config, Place};
use crate::data::DataFolder;
use crate::serve;
use crate::stop::stop_signal;

/// Play Xiangqi over UDP with another Qishe, or with a program from the Java textbook
///
/// You play in a browser, unless --level has the computer play one game with none.
#[derive(Args)]
pub(crate) struct Direct {
    /// Our UDP address, as HOST:PORT or PORT
    #[arg(long, value_name = "ADDR")]
    listen: String,
    /// The other program's UDP address, as HOST:PORT
    #[arg(long, value_name = "ADDR")]
    peer: String,
    /// How moves are written for an old program
    #[arg(long, default_value = "auto")]
    dialect: DialectName,
    /// How the winner is announced to an old program
    #[arg(long, default_value = "gbk")]
    encoding: EncodingName,
    /// Have the computer play, at this level from 1 to 10
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=10))]
    level: Option<u8>,
    #[command(flatten)]
    place: Place,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum DialectName {
    /// As the peer's first move is, and until then the textbook's way
    Auto,
    /// With the piece and where it goes, as in move|26|5|3|
    #[value(aliases = ["classic", "original"])]
    Textbook,
    /// With the origin and the capture, takebacks and draw offers
    #[value(aliases = ["seven", "seven_field", "7"])]
    SevenField,
}

#[derive(Clone, Copy, ValueEnum)]
enum EncodingName {
    /// Java up to 17 on Chinese Windows
    Gbk,
    /// Java 18 and later
    #[value(alias = "utf-8")]
    Utf8,
}

impl Direct {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let config = self.place.read()?;
        anyhow::ensure!(
            !config.has_database(),
            "a direct game is kept in a data folder, and cannot be used with a database"
        );
        config.log.start();
        serve::runtime()?.block_on(self.play(config))
    }

    async fn play(self, config: Config) -> anyhow::Result<()> {
        let (folder, _lock) = DataFolder::lock_any(config.data.clone())?;
        let store = folder.open_store().await?;
        let club = Club::open(store, config.club_options()?).await;
        let club = club.map_err(|cause| folder.unusable(cause))?;
        let signalled = stop_signal()?;
        announce(&club.direct.start(None, &self.setup()).await?, &folder);

        let mut printer = Printer::new(club.clone());
        let played = tokio::select! {
            () = signalled => Ok(()),
            told = printer.follow(self.level.is_some()) => told,
            served = self.serve_table(&club, &config), if self.level.is_none() => served,
        };
        printer.tell(&club.direct.stop().await).await?;
        club.close().await;
        played
    }

    fn setup(&self) -> DirectSetup {
        DirectSetup {
            peer: self.peer.clone(),
            listen: self.listen.clone(),
            dialect: match self.dialect {
                DialectName::Auto => None,
                DialectName::Textbook => Some(Dialect::Textbook),
                DialectName::SevenField => Some(Dialect::SevenField),
            },
            encoding: match self.encoding {
                EncodingName::Gbk => Encoding::Gbk,
                EncodingName::Utf8 => Encoding::Utf8,
            },
            level: self.level,
        }
    }

    /// Serves the club to this machine alone. The link that it prints gives its opener our side.
    async fn serve_table(&self, club: &Arc<Club>, config: &Config) -> anyhow::Result<()> {
        let listener = serve::listen(Some("0"), false)?;
        let addresses = serve::Addresses::of(listener.local_addr()?);
        recovery::set_address(&club.store, &addresses.own).await?;
        let link = recovery::admin_link(&club.store).await?.replace('#', "?next=/admin/direct#");
        writeln!(io::stdout(), "{link}")?;
        if !self.no_open && !config.no_open {
            serve::open_browser(link);
        }
        let (site, watched) = (serve::site(addresses, Vec::new()), club.clone());
        let stop = async move { watched.console.told_to_stop().await };
        qishe_server::serve(listener, None, club.clone(), site, stop).await;
        Ok(())
    }
}

fn announce(view: &DirectView, folder: &DataFolder) {
    let Some(DirectSetup { listen, peer, .. }) = &view.setup else { return };
    let doing =
        if view.resumed { "going on with the unfinished game against" } else { "waiting for" };
    let folder = folder.path().display();
    let _ = writeln!(
        io::stderr(),
        "Listening on {listen} and {doing} {peer}. Games are kept in {folder}. Ctrl+C leaves."
    );
}
