//! The two ends of a direct game, from what the admin typed.

use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use tokio::net::{UdpSocket, lookup_host};

use crate::direct::wire::DirectSetup;
use crate::{ClubCode, Error};

#[derive(Clone, Copy)]
pub(super) struct Addresses {
    pub(super) own: SocketAddr,
    pub(super) peer: SocketAddr,
}

impl Addresses {
    pub(super) async fn of(setup: &DirectSetup) -> Result<Addresses, Error> {
        let refuse = |why: String| ClubCode::BadAddress.because(why);
        let (peer, own) = (setup.peer.trim(), setup.listen.trim());
        let peer = resolve(peer)
            .await
            .ok_or_else(|| refuse(format!("cannot find the peer {peer:?}: give HOST:PORT")))?;
        let is_one_machine = !(peer.ip().is_unspecified() || peer.ip().is_multicast())
            && peer.ip() != Ipv4Addr::BROADCAST;
        if !is_one_machine || peer.port() == 0 {
            return Err(refuse(format!("the peer {peer} is not one port of one computer")));
        }
        let own = match own.trim_start_matches(':').parse() {
            Ok(port) => SocketAddr::new(facing(peer.ip()), port),
            Err(_) => resolve(own).await.ok_or_else(|| {
                refuse(format!("cannot listen on {own:?}: give HOST:PORT or a port number"))
            })?,
        };
        let is_own =
            own.ip() == peer.ip() || (own.ip().is_unspecified() && peer.ip().is_loopback());
        if is_own && own.port() == peer.port() {
            return Err(refuse(format!(
                "the peer {peer} is our own port: give the other program's"
            )));
        }
        if own.is_ipv4() != peer.is_ipv4() || (own.ip().is_loopback() && !peer.ip().is_loopback()) {
            return Err(refuse(format!("the peer {peer} cannot be reached from {own}")));
        }
        Ok(Addresses { own, peer })
    }

    /// Port 0 becomes the one that the system chose.
    pub(super) async fn bind(&mut self) -> Result<UdpSocket, Error> {
        let own = self.own;
        let refuse = |cause: std::io::Error| match cause.kind() {
            ErrorKind::AddrInUse => ClubCode::PortInUse
                .because(format!("UDP port {} is already in use: choose another", own.port())),
            _ => ClubCode::BadAddress.because(format!("cannot listen on {own}: {cause}")),
        };
        let socket = UdpSocket::bind(own).await.map_err(refuse)?;
        self.own = socket.local_addr().map_err(refuse)?;
        Ok(socket)
    }

    pub(super) fn written_into(self, setup: &DirectSetup) -> DirectSetup {
        DirectSetup { peer: self.peer.to_string(), listen: self.own.to_string(), ..*setup }
    }
}

async fn resolve(text: &str) -> Option<SocketAddr> {
    lookup_host(text).await.ok()?.min_by_key(SocketAddr::is_ipv6)
}

/// A game with a program on this machine opens no port to the network.
fn facing(peer: IpAddr) -> IpAddr {
    match (peer.is_ipv4(), peer.is_loopback()) {
        (true, true) => Ipv4Addr::LOCALHOST.into(),
        (true, false) => Ipv4Addr::UNSPECIFIED.into(),
        (false, true) => Ipv6Addr::LOCALHOST.into(),
        (false, false) => Ipv6Addr::UNSPECIFIED.into(),
    }
}
