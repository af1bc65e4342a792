//! The club over HTTP: the routes, the socket, authentication, and the pages.
//!
//! Internal to Qishe: this Rust interface may change in any release. The routes under `/api/v1`
//! are public.

mod admission;
mod caller;
mod connections;
mod cookie;
mod extract;
mod guard;
mod https;
mod idempotency;
mod media;
mod monitoring;
mod open_sockets;
mod openapi;
mod pages;
mod peer;
pub mod pocket;
mod refusal;
mod routes;
mod scopes;
mod socket;

use std::sync::Arc;
use std::time::Duration;

use axum::{Router, middleware};
use qishe_club::{Club, ClubCode};
use tokio::net::TcpListener;

use connections::Ports;
use https::Tls;
pub use https::{Credentials, Https, Proof, ciphers};
pub use open_sockets::OpenSockets;
pub use openapi::describe_every_route;
use refusal::Refused;

/// The largest request body or socket message.
const MESSAGE_LIMIT: usize = 64 * 1024;

/// How long a caller has for a TLS handshake, for the head of a request, and again for its body.
const PATIENCE: Duration = Duration::from_secs(30);

/// What the server needs to know besides the club.
pub struct Site {
    /// Gives what serves the browser app's files.
    pub files: fn() -> Router,
    /// Where other machines can reach it, each with its scheme.
    pub lan_addresses: Vec<String>,
    pub loopback_only: bool,
    /// Whose `X-Forwarded-` headers are believed.
    pub trusted_proxies: Vec<ipnet::IpNet>,
}

#[derive(Clone)]
struct App {
    club: Arc<Club>,
    site: Arc<Site>,
    sockets: OpenSockets,
    /// Whether every request has come over TLS. Otherwise none has.
    has_tls: bool,
}

/// Serves until `stop` resolves. The sockets stay open until the club is closed.
pub async fn serve(
    listener: TcpListener,
    https: Option<Https>,
    club: Arc<Club>,
    site: Site,
    stop: impl Future<Output = ()>,
) -> OpenSockets {
    let sockets = OpenSockets::default();
    let proxies = site.trusted_proxies.clone();
    let app =
        App { club, site: Arc::new(site), sockets: sockets.clone(), has_tls: https.is_some() };
    let ports = match https {
        Some(Https { credentials, address, http }) => {
            Ports { main: listener, http, tls: Some(Tls::new(credentials, address)) }
        }
        None => Ports { main: listener, http: None, tls: None },
    };
    tokio::select! {
        () = monitoring::start() => {}
        () = connections::serve(ports, router(app), &proxies, PATIENCE, stop) => {}
    }
    sockets
}

fn router(app: App) -> Router {
    Router::from(routes::public())
        .route_layer(middleware::from_fn_with_state(app.clone(), idempotency::answer_once))
        .merge(routes::internal())
        .route_layer(middleware::from_fn_with_state(app.clone(), admission::admit))
        .method_not_allowed_fallback(async || Refused::from(ClubCode::MethodNotAllowed))
        .fallback(pages::serve)
        .layer(middleware::from_fn_with_state(app.clone(), guard::guard))
        .layer(middleware::from_fn(monitoring::count_request))
        .with_state(app)
}
