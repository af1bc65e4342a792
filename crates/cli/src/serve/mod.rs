//! `qishe serve`.

mod address;
mod https;
mod welcome;

use anyhow::{Context, bail, ensure};
use clap::Args;
use ipnet::IpNet;
use qishe_club::Club;
use qishe_club::accounts::recovery;
use qishe_club::cluster::{CannotOpen, Nats};
use qishe_server::Site;
use qishe_store::Store;
use std::sync::Arc;
use tokio::net::TcpListener;

pub(crate) use address::{Addresses, listen};
use https::{HTTPS_PORT, HttpsFlags};
pub(crate) use welcome::open_browser;

use crate::Reported;
use crate::config::{self, Config, Place};
use crate::data::Home;
use crate::language::pick;
use crate::stop::stop_signal;
use crate::tablebase::TablebaseFlag;

/// Run the club until it is stopped
#[derive(Args)]
pub(crate) struct Serve {
    /// The address to listen on, as HOST:PORT or PORT [default: 127.0.0.1:7437; with --domain, port
    /// 443 of every interface]
    #[arg(long, value_name = "ADDR")]
    listen: Option<String>,
    /// Open the club to the local network, and print its address with a QR code
    #[arg(long)]
    lan: bool,
    #[command(flatten)]
    https: HttpsFlags,
    #[command(flatten)]
    place: Place,
    /// Be one of several nodes that share a --database, and talk through nats://HOST:PORT
    #[arg(long, value_name = "URL", env = "QISHE_NATS", hide_env_values = true)]
    nats: Option<String>,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    /// Believe the X-Forwarded- headers of the proxy at this address or network; may be repeated
    #[arg(long, value_name = "IP[/BITS]", value_parser = config::network)]
    trusted_proxy: Vec<IpNet>,
    #[command(flatten)]
    tablebase: TablebaseFlag,
}

impl Serve {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let config = self.config()?;
        config.log.start();
        // Each browser holds several connections, and some systems begin with room for only 256.
        let _ = rlimit::increase_nofile_limit(u64::MAX);
        match runtime()?.block_on(serve(&config)) {
            Err(error) if config.log.is_for_programs() => {
                tracing::error!(error = format!("{error:#}"), "the club cannot run");
                bail!(Reported)
            }
            served => served,
        }
    }

    /// The file, with the flags laid over it.
    fn config(self) -> anyhow::Result<Config> {
        let mut config = self.place.read()?;
        // The file's `lan` must not open a club that the command line keeps to loopback.
        let names_host = self.listen.as_deref().is_some_and(|it| address::bare_port(it).is_none());
        config.lan = self.lan || (config.lan && !names_host);
        config.listen = self.listen.or(config.listen);
        config.nats = self.nats.or(config.nats);
        ensure!(
            config.nats.is_none() || config.has_database(),
            "--nats needs --database: several nodes can share only a PostgreSQL database"
        );
        self.https.lay_over(&mut config)?;
        config.tablebase = self.tablebase.tablebase.or(config.tablebase);
        config.no_open |= self.no_open;
        if !self.trusted_proxy.is_empty() {
            config.trusted_proxies = self.trusted_proxy;
        }
        Ok(config)
    }
}

async fn serve(config: &Config) -> anyhow::Result<()> {
    let listener = listener(config)?;
    let address = listener.local_addr()?;
    let (home, https) = (config.home()?, https::Setup::of(config, address)?);
    let addresses = https.as_ref().map_or_else(|| Addresses::of(address), https::Setup::addresses);
    let nats = match &config.nats {
        Some(urls) => Some(Nats::connect(urls).await?),
        None => None,
    };
    let (store, _lock) = home.open_to_serve(qishe_club::cluster::new_node(nats.is_some())).await?;
    let opened = open(store.clone(), config, &home, nats, &addresses).await;
    if opened.is_err() {
        store.close().await;
    }
    let (club, admin_link) = opened?;
    if let Err(error) = club.direct.resume().await {
        tracing::warn!(%error, "the unfinished direct game cannot go on");
    }

    let (signalled, watched) = (stop_signal()?, club.clone());
    let stop = async move {
        let by = tokio::select! {
            () = signalled => "signal",
            () = watched.console.told_to_stop() => "admin",
        };
        tracing::info!(by, "stopping");
    };
    let node = store.lease().map(|lease| lease.node().to_string());
    tracing::info!(version = env!("CARGO_PKG_VERSION"), %address, data = %home, node, "started");
    if https.is_none() && !addresses.loopback_only && config.trusted_proxies.is_empty() {
        let warning = pick(
            "without HTTPS, passwords cross the network in the clear and other devices cannot \
             install the club for offline play; --domain or --tls-cert turns it on",
            "没有启用 HTTPS：密码在网络上是明文，其他设备也不能安装棋社离线下棋。用 --domain 或 --tls-cert 启用",
        );
        tracing::warn!("{warning}");
    }
    let https = https.map(|setup| setup.start(&addresses));
    welcome::print(&addresses, admin_link);
    if !config.log.is_for_programs() {
        welcome::explain(&addresses, &home);
    }
    if !config.no_open {
        open_browser(addresses.own.clone());
    }
    let site = site(addresses, config.trusted_proxies.clone());
    let watch = tokio::spawn(home.database().watch_for_damage());
    let sockets = qishe_server::serve(listener, https, club.clone(), site, stop).await;
    watch.abort();
    club.close().await;
    sockets.see_out().await;
    tracing::info!("stopped");
    Ok(())
}

/// A club with a domain is there for everyone, unless it is told of one host to listen on.
fn listener(config: &Config) -> anyhow::Result<TcpListener> {
    let wanted = config.listen.as_deref();
    match (&config.domain, wanted.map(address::bare_port)) {
        (Some(domain), None) => address::listen_everywhere(domain.port.unwrap_or(HTTPS_PORT)),
        (Some(_), Some(Some(port))) => address::listen_everywhere(port),
        _ => listen(wanted, config.lan),
    }
}

/// Returns the link that makes an admin, if one is needed. A new link replaces the last, so a node
/// that joins others makes none.
async fn open(
    store: Store,
    config: &Config,
    home: &Home,
    nats: Option<Nats>,
    addresses: &Addresses,
) -> anyhow::Result<(Arc<Club>, Option<String>)> {
    let club =
        Club::open_on(store, config.club_options()?, nats).await.map_err(|cause| match cause {
            CannotOpen::Nats(cause) => cause.into(),
            cause => home.unusable(cause),
        })?;
    if let Err(error) = recovery::set_address(&club.store, &addresses.own).await {
        tracing::warn!(%error, "admin links will name the address of an earlier start");
    }
    let admin_link = match club.cluster.nodes() > 1 || club.store.has_admin().await? {
        true => None,
        false => Some(recovery::admin_link(&club.store).await?),
    };
    Ok((club, admin_link))
}

pub(crate) fn runtime() -> anyhow::Result<tokio::runtime::Runtime> {
    tokio::runtime::Runtime::new().context("cannot start")
}

pub(crate) fn site(addresses: Addresses, trusted_proxies: Vec<IpNet>) -> Site {
    Site {
        files: qishe_web::files,
        lan_addresses: addresses.lan,
        loopback_only: addresses.loopback_only,
        trusted_proxies,
    }
}
