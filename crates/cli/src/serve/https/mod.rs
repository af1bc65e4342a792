//! HTTPS without a proxy: where the certificate comes from, and the addresses that it is good for.

mod acme;
mod certificate;
mod files;
mod flags;

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use qishe_server::{Credentials, Https};
use tokio::net::TcpListener;

use acme::Acme;
use files::Files;
pub(super) use flags::HttpsFlags;

use super::address::{Addresses, listen_for_http};
use crate::config::Config;

pub(super) const HTTPS_PORT: u16 = 443;
const HTTP_PORT: u16 = 80;

/// HTTPS that has been checked, and has not yet begun.
pub(super) struct Setup {
    source: Source,
    bound: SocketAddr,
    http: Option<TcpListener>,
}

enum Source {
    Files(Files),
    Acme(Acme),
}

impl Setup {
    /// `None` for a club that speaks plain HTTP. It asks no authority for anything yet.
    pub(super) fn of(config: &Config, bound: SocketAddr) -> anyhow::Result<Option<Setup>> {
        let source = match (&config.domain, &config.tls_cert, &config.tls_key) {
            (Some(domain), ..) => Source::Acme(Acme::open(domain, config)?),
            (None, Some(chain), Some(key)) => Source::Files(Files::open(chain, key)?),
            _ => return Ok(None),
        };
        let http = match (config.http_port, &source) {
            (Some(port), _) => Some(listen_for_http(bound, port)?),
            // Nobody asked for this port, and a certificate can be had without it.
            (None, Source::Acme(_)) => listen_for_http(bound, HTTP_PORT)
                .inspect_err(|error| tracing::warn!(%error, "HTTP is not redirected"))
                .ok(),
            (None, Source::Files(_)) => None,
        };
        Ok(Some(Setup { source, bound, http }))
    }

    pub(super) fn addresses(&self) -> Addresses {
        let port = self.bound.port();
        Addresses::written(self.bound, |ip| match &self.source {
            Source::Acme(Acme { domain, .. }) => url(&domain.name, domain.port.unwrap_or(port)),
            Source::Files(files) => match (files.certificate.name_for(ip), ip) {
                (Some(name), _) => url(name, port),
                (None, IpAddr::V4(_)) => url(&ip.to_string(), port),
                (None, IpAddr::V6(_)) => url(&format!("[{ip}]"), port),
            },
        })
    }

    /// Keeps the certificate fresh from now on, until the command ends.
    pub(super) fn start(self, addresses: &Addresses) -> Https {
        let credentials = Arc::new(Credentials::default());
        let (kept, has_http) = (credentials.clone(), self.http.is_some());
        match self.source {
            Source::Files(files) => drop(std::thread::spawn(move || files.follow(&kept))),
            Source::Acme(acme) => drop(tokio::spawn(acme.renew(kept, has_http))),
        }
        let address = addresses.lan.first().unwrap_or(&addresses.own).clone();
        if let Some(from) = self.http.as_ref().and_then(|http| http.local_addr().ok()) {
            tracing::info!(%from, to = %address, "redirecting HTTP");
        }
        Https { credentials, address, http: self.http }
    }
}

fn url(host: &str, port: u16) -> String {
    match port {
        HTTPS_PORT => format!("https://{host}"),
        _ => format!("https://{host}:{port}"),
    }
}
