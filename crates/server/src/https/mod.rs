//! Speaking TLS, and sending whoever comes without it to the `https` address.

mod credentials;
mod redirect;

use std::sync::Arc;

use axum::Router;
use rustls::server::Acceptor;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::LazyConfigAcceptor;
use tokio_rustls::server::TlsStream;

use credentials::ACME_PROTOCOL;
pub use credentials::{Credentials, Proof, ciphers};

/// The first byte of a TLS handshake. No request begins with it.
const HANDSHAKE: u8 = 0x16;

/// What a club needs to be served over TLS.
pub struct Https {
    pub credentials: Arc<Credentials>,
    /// Where plain requests are sent on to, as `https://HOST[:PORT]`.
    pub address: String,
    /// A second port, on which browsers look for the club when they are given no scheme.
    pub http: Option<TcpListener>,
}

/// What each connection to such a club goes through first.
#[derive(Clone)]
pub(crate) struct Tls {
    credentials: Arc<Credentials>,
    /// All that is served in the clear.
    pub(crate) redirect: Router,
}

pub(crate) enum Opened {
    Encrypted(Box<TlsStream<TcpStream>>),
    Plain(TcpStream),
}

impl Tls {
    pub(crate) fn new(credentials: Arc<Credentials>, address: String) -> Tls {
        Tls { redirect: redirect::router(address, credentials.clone()), credentials }
    }

    /// `None` if no request will follow. It waits for as long as the peer likes, so the caller must
    /// set a limit.
    pub(crate) async fn open(&self, stream: TcpStream) -> Option<Opened> {
        let mut first = [0];
        stream.peek(&mut first).await.ok()?;
        if first != [HANDSHAKE] {
            return Some(Opened::Plain(stream));
        }
        let begun = LazyConfigAcceptor::new(Acceptor::default(), stream).await.ok()?;
        let is_authority = begun.client_hello().alpn().is_some_and(|it| it.eq([ACME_PROTOCOL]));
        if is_authority {
            let mut shown = begun.into_stream(self.credentials.for_authority()?).await.ok()?;
            let _ = shown.shutdown().await;
            return None;
        }
        let config = self.credentials.for_visitor().await?;
        Some(Opened::Encrypted(Box::new(begun.into_stream(config).await.ok()?)))
    }
}
