//! Accepting connections, and ending those that are silent so that they cannot use up the open files.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::pin::pin;
use std::time::Duration;

use axum::Router;
use axum::extract::{ConnectInfo, Request};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use ipnet::IpNet;
use qishe_club::shares::{Caps, Claimant, Shares};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use crate::https::{Opened, Tls};

/// How long requests under way may take to finish once the server is told to stop.
const STOP_WITHIN: Duration = Duration::from_secs(3);

/// The most that one connection buffers, and so the longest head of a request.
const BUFFER: usize = 64 * 1024;

/// Nobody is known yet when they connect. A browser opens up to six.
const CONNECTIONS: Caps = Caps { address: 2_048, ..Caps::NONE };

/// With `tls`, either port takes TLS and redirects plain HTTP.
pub(crate) struct Ports {
    pub(crate) main: TcpListener,
    pub(crate) http: Option<TcpListener>,
    pub(crate) tls: Option<Tls>,
}

/// Serves until `stop` resolves. A connection has `patience` for its handshake, and to send each
/// request's head, counted from when it opens or its last answer was sent. A WebSocket leaves here
/// once it is open.
pub(crate) async fn serve(
    ports: Ports,
    router: Router,
    proxies: &[IpNet],
    patience: Duration,
    stop: impl Future<Output = ()>,
) {
    let (mut stop, stopping) = (pin!(stop), watch::Sender::new(()));
    let connections = Shares::new("connections", CONNECTIONS);
    loop {
        let (stream, peer) = tokio::select! {
            accepted = accept(&ports.main) => accepted,
            Some(accepted) = async { Some(accept(ports.http.as_ref()?).await) } => accepted,
            () = &mut stop => break,
        };
        let address = peer.ip().to_canonical();
        let is_proxy = proxies.iter().any(|proxy| proxy.contains(&address));
        if let Ok(share) = connections.take(Claimant::at(address), u64::from(!is_proxy)) {
            let connection = Connection { peer, patience, stopping: stopping.subscribe() };
            let attending = connection.attend(stream, ports.tls.clone(), router.clone());
            tokio::spawn(async move { (attending.await, share).0 });
        }
    }
    drop(ports);
    stopping.send_replace(());
    let _ = timeout(STOP_WITHIN, stopping.closed()).await;
}

async fn accept(listener: &TcpListener) -> (TcpStream, SocketAddr) {
    use ErrorKind::{ConnectionAborted, ConnectionReset};
    loop {
        match listener.accept().await {
            Ok(accepted) => return accepted,
            Err(error) if matches!(error.kind(), ConnectionAborted | ConnectionReset) => {}
            Err(error) => {
                tracing::error!(%error, "new connections must wait");
                sleep(Duration::from_secs(1)).await;
            }
        }
    }
}

struct Connection {
    peer: SocketAddr,
    patience: Duration,
    stopping: watch::Receiver<()>,
}

impl Connection {
    async fn attend(mut self, stream: TcpStream, tls: Option<Tls>, router: Router) {
        let _ = stream.set_nodelay(true);
        // Ends a connection whose peer has stopped reading, or has vanished in the middle of an answer.
        #[cfg(target_os = "linux")]
        let _ = socket2::SockRef::from(&stream).set_tcp_user_timeout(Some(2 * self.patience));

        let Some(tls) = tls else { return self.answer(stream, router).await };
        let opened = tokio::select! {
            // Boxed, or every connection would carry the room for a handshake all its life.
            opened = timeout(self.patience, Box::pin(tls.open(stream))) => opened,
            _ = self.stopping.changed() => return,
        };
        match opened {
            Ok(Some(Opened::Encrypted(stream))) => self.answer(stream, router).await,
            Ok(Some(Opened::Plain(stream))) => self.answer(stream, tls.redirect).await,
            Ok(None) | Err(_) => {}
        }
    }

    async fn answer<S>(self, stream: S, router: Router)
    where
        S: AsyncRead + AsyncWrite + Send + Unpin + 'static,
    {
        let Connection { peer, patience, mut stopping } = self;
        let routes = TowerToHyperService::new(router);
        let service = service_fn(move |mut request: Request<_>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            routes.call(request)
        });
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(patience).max_buf_size(BUFFER);
        let mut connection =
            pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
        tokio::select! {
            _ = &mut connection => return,
            _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
        }
        let _ = connection.await;
    }
}

#[cfg(test)]
mod tests {
    use std::future::pending;

    use axum::routing::get;
    use tokio::io::{AsyncReadExt, AsyncWriteExt};

    use super::{Duration, Ports, Router, TcpListener, TcpStream, Tls, serve, sleep, timeout};

    const PATIENCE: Duration = Duration::from_millis(200);

    /// All that the server says to `request` before it hangs up, which it must.
    async fn heard_after(request: &str) -> String {
        heard_with(None, request).await
    }

    async fn heard_with(tls: Option<Tls>, request: &str) -> String {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mut stream = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
        stream.write_all(request.as_bytes()).await.unwrap();
        let slow = get(async || sleep(2 * PATIENCE).await);
        let ports = Ports { main: listener, http: None, tls };
        tokio::spawn(serve(ports, Router::new().route("/", slow), &[], PATIENCE, pending()));
        let mut heard = String::new();
        timeout(Duration::from_secs(60), stream.read_to_string(&mut heard)).await.unwrap().unwrap();
        heard
    }

    #[tokio::test]
    async fn a_connection_that_sends_no_whole_request_is_closed() {
        assert_eq!(heard_after("").await, "");
        assert!(!heard_after("GET / HTTP/1.1\r\nHost: cl").await.contains("200"));
    }

    #[tokio::test]
    async fn a_handshake_that_never_begins_or_never_ends_is_closed() {
        for sent in ["", "\x16\x03\x01"] {
            let tls = Tls::new(Default::default(), "https://club.test".into());
            assert_eq!(heard_with(Some(tls), sent).await, "");
        }
    }

    #[tokio::test]
    async fn a_slow_answer_is_waited_for_and_the_idle_connection_then_closed() {
        assert!(heard_after("GET / HTTP/1.1\r\nHost: club\r\n\r\n").await.contains("200 OK"));
    }
}
