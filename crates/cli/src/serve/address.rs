//! Where the club listens, and the addresses by which people reach it.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};

use anyhow::{Context, anyhow};
use tokio::net::{TcpListener, TcpSocket};

use crate::language::pick;

const DEFAULT_PORT: u16 = 7437;

/// After a restart everyone comes back at once, and whoever finds no room waits a second or more.
const BACKLOG: u32 = 8192;

pub(crate) fn listen(wanted: Option<&str>, lan: bool) -> anyhow::Result<TcpListener> {
    let address = resolve(wanted, lan)?;
    bind(address).map_err(|cause| cannot_listen(address, &cause, "--listen"))
}

/// On IPv6 too where the machine has it, since a domain's name may lead there.
pub(super) fn listen_everywhere(port: u16) -> anyhow::Result<TcpListener> {
    bind((Ipv6Addr::UNSPECIFIED, port).into()).or_else(|_| listen(Some(&port.to_string()), true))
}

/// On another port of the address that the club is `bound` to.
pub(super) fn listen_for_http(mut bound: SocketAddr, port: u16) -> anyhow::Result<TcpListener> {
    bound.set_port(port);
    bind(bound).map_err(|cause| cannot_listen(bound, &cause, "--http-port"))
}

fn cannot_listen(address: SocketAddr, cause: &io::Error, flag: &str) -> anyhow::Error {
    match (cause.kind(), address.port()) {
        (ErrorKind::AddrInUse, port) => pick(
            anyhow!(
                "port {port} is already in use: stop the program that has it, perhaps another Qishe, \
             or choose another port with {flag} PORT"
            ),
            anyhow!(
                "端口 {port} 已被占用，也许棋社已经开着了。请先关闭占用它的程序，或者用 {flag} 端口号 换一个"
            ),
        ),
        (ErrorKind::PermissionDenied, port @ ..1024) if cfg!(target_os = "linux") => pick(
            anyhow!(
                "port {port} needs a privilege: grant it with `sudo setcap cap_net_bind_service=+ep \
             PATH/TO/qishe`, or choose another port with {flag} PORT"
            ),
            anyhow!(
                "端口 {port} 需要权限。请运行 `sudo setcap cap_net_bind_service=+ep 路径/qishe`，\
             或者用 {flag} 端口号 换一个"
            ),
        ),
        _ => anyhow!("cannot listen on {address}: {cause}"),
    }
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let another program take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    if address.ip() == Ipv6Addr::UNSPECIFIED {
        // Systems differ on whether this address takes IPv4 as well.
        socket2::SockRef::from(&socket).set_only_v6(false)?;
    }
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

fn resolve(wanted: Option<&str>, lan: bool) -> anyhow::Result<SocketAddr> {
    let on_loopback = |port| SocketAddr::from((Ipv4Addr::LOCALHOST, port));
    let mut address = match wanted.map(|text| (text, bare_port(text))) {
        None => on_loopback(DEFAULT_PORT),
        Some((_, Some(port))) => on_loopback(port),
        Some((text, None)) => (text.to_socket_addrs().ok())
            .and_then(|found| found.min_by_key(SocketAddr::is_ipv6))
            .with_context(|| {
                format!("cannot listen on {text:?}: give HOST:PORT or a port number")
            })?,
    };
    if lan && address.ip().is_loopback() {
        address.set_ip(Ipv4Addr::UNSPECIFIED.into());
    }
    Ok(address)
}

/// The port, if that is all that `text` gives.
pub(super) fn bare_port(text: &str) -> Option<u16> {
    text.trim_start_matches(':').parse().ok()
}

/// The club's addresses, each with its scheme.
pub(crate) struct Addresses {
    /// From this machine.
    pub(crate) own: String,
    /// From other machines, likeliest first.
    pub(super) lan: Vec<String>,
    pub(super) loopback_only: bool,
}

impl Addresses {
    pub(crate) fn of(bound: SocketAddr) -> Addresses {
        Addresses::written(bound, |ip| format!("http://{}", SocketAddr::new(ip, bound.port())))
    }

    /// `url` may give several of the machine's IP addresses the same name.
    pub(super) fn written(bound: SocketAddr, url: impl Fn(IpAddr) -> String) -> Addresses {
        let (own, lan) = match bound.ip() {
            ip if ip.is_loopback() => (ip, Vec::new()),
            ip if ip.is_unspecified() => (Ipv4Addr::LOCALHOST.into(), interface_addresses()),
            ip => (ip, vec![ip]),
        };
        let mut lan: Vec<String> = lan.into_iter().map(&url).collect();
        lan.dedup();
        Addresses { own: url(own), lan, loopback_only: bound.ip().is_loopback() }
    }
}

/// Home and school routers hand out 192.168 and 10; containers and tunnels mostly take the rest.
fn interface_addresses() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let mut addresses: Vec<Ipv4Addr> = interfaces
        .iter()
        .filter_map(|interface| match interface.ip() {
            IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some(ip),
            _ => None,
        })
        .collect();
    addresses.sort_by_key(|ip| match ip.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ => 2,
    });
    addresses.into_iter().map(IpAddr::V4).collect()
}

#[cfg(test)]
mod tests {
    use super::resolve;

    #[test]
    fn only_lan_or_an_explicit_address_opens_the_club_to_the_network() {
        for (wanted, lan, address) in [
            (None, false, "127.0.0.1:7437"),
            (Some("8000"), false, "127.0.0.1:8000"),
            (Some("[::1]:8000"), false, "[::1]:8000"),
            (None, true, "0.0.0.0:7437"),
            (Some("127.0.0.1:8000"), true, "0.0.0.0:8000"),
            (Some("192.0.2.1:8000"), true, "192.0.2.1:8000"),
        ] {
            assert_eq!(resolve(wanted, lan).unwrap().to_string(), address);
        }
    }
}
