//! Where a request comes from. Forwarded headers count only from a proxy that the admin named.

use std::net::{IpAddr, SocketAddr};

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::HeaderMap;
use axum::http::header::HOST;
use axum::http::request::Parts;
use axum::http::uri::Authority;
use ipnet::IpNet;
use qishe_club::ClubCode;

use crate::{App, Refused};

pub(crate) struct Peer {
    pub(crate) address: IpAddr,
    /// The name by which the peer knows the club.
    pub(crate) host: Option<Authority>,
    pub(crate) is_https: bool,
}

impl Peer {
    fn new(connected: IpAddr, has_tls: bool, headers: &HeaderMap, proxies: &[IpNet]) -> Peer {
        let is_proxy = |address: &IpAddr| proxies.iter().any(|proxy| proxy.contains(address));
        let forwarded = |name: &str| {
            let values = headers.get_all(name).into_iter().filter(|_| is_proxy(&connected));
            values.flat_map(|value| value.to_str().unwrap_or_default().split(',')).map(str::trim)
        };
        // Each proxy adds the address that it heard from. All before the first stranger's are
        // that stranger's to invent.
        let mut address = connected;
        for hop in forwarded("x-forwarded-for").rev() {
            match hop.parse().or_else(|_| hop.parse().map(|at: SocketAddr| at.ip())) {
                Ok(hop) if is_proxy(&address) => address = IpAddr::to_canonical(&hop),
                _ => break,
            }
        }
        let host = forwarded("x-forwarded-host")
            .next_back()
            .or(headers.get(HOST).and_then(|host| host.to_str().ok()));
        Peer {
            address,
            host: host.and_then(|host| host.parse().ok()),
            is_https: forwarded("x-forwarded-proto")
                .next_back()
                .map_or(has_tls, |it| it == "https"),
        }
    }
}

impl FromRequestParts<App> for Peer {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Peer, Refused> {
        let connected =
            parts.extensions.get::<ConnectInfo<SocketAddr>>().ok_or(ClubCode::BadRequest)?;
        let proxies = &app.site.trusted_proxies;
        Ok(Peer::new(connected.ip().to_canonical(), app.has_tls, &parts.headers, proxies))
    }
}

#[cfg(test)]
mod tests {
    use super::{HeaderMap, Peer};

    #[test]
    fn only_a_named_proxys_word_is_taken() {
        let proxies = ["192.0.2.0/30".parse().unwrap()];
        for (connected, chain, address) in [
            ("127.0.0.1", "198.51.100.7", "127.0.0.1"),
            ("192.0.2.1", "198.51.100.7", "198.51.100.7"),
            ("192.0.2.1", "203.0.113.9, 198.51.100.7:4000, 192.0.2.2", "198.51.100.7"),
            ("192.0.2.1", "198.51.100.7, unknown", "192.0.2.1"),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-for", chain.parse().unwrap());
            let peer = Peer::new(connected.parse().unwrap(), false, &headers, &proxies);
            assert_eq!(peer.address.to_string(), address);
        }
    }
}
