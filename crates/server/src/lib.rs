//! The club over HTTP: the routes, the socket, authentication, and the pages.
//!
//! Internal to Qishe: this Rust interface may change in any release. The routes under `/api/v1`
//! are public.

mod caller;
mod connections;
mod cookie;
mod extract;
mod guard;
mod idempotency;
mod monitoring;
mod open_sockets;
mod openapi;
mod pages;
mod peer;
mod refusal;
mod routes;
mod socket;

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
use axum::{Router, middleware};
use qishe_club::{Club, ClubCode};
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

pub use open_sockets::OpenSockets;
use refusal::Refused;

/// The largest request body or socket message.
const MESSAGE_LIMIT: usize = 64 * 1024;

/// How long a caller has to send the head of a request, and then again its body.
const PATIENCE: Duration = Duration::from_secs(30);

/// What the server needs to know besides the club.
pub struct Site {
    /// Gives what serves the browser app's files.
    pub files: fn() -> Router,
    /// Where other machines can reach it, as `http://ADDRESS:PORT`.
    pub lan_addresses: Vec<String>,
    pub loopback_only: bool,
    /// Whose `X-Forwarded-` headers are believed.
    pub trusted_proxies: Vec<ipnet::IpNet>,
}

#[derive(Clone)]
struct App {
    club: Club,
    site: Arc<Site>,
    judges: Arc<Semaphore>,
    sockets: OpenSockets,
}

/// Serves until `stop` resolves. The sockets stay open until the club is closed.
pub async fn serve(
    listener: TcpListener,
    club: Club,
    site: Site,
    stop: impl Future<Output = ()>,
) -> OpenSockets {
    let sockets = OpenSockets::default();
    let app = App {
        club,
        site: Arc::new(site),
        judges: Arc::new(Semaphore::new(routes::JUDGES_AT_ONCE)),
        sockets: sockets.clone(),
    };
    tokio::select! {
        () = monitoring::start() => {}
        () = connections::serve(listener, router(app), PATIENCE, stop) => {}
    }
    sockets
}

fn router(app: App) -> Router {
    openapi::described(routes::public())
        .route_layer(middleware::from_fn_with_state(app.clone(), idempotency::answer_once))
        .merge(routes::internal())
        .method_not_allowed_fallback(async || Refused::from(ClubCode::MethodNotAllowed))
        .fallback(pages::serve)
        .layer(middleware::from_fn_with_state(app.clone(), finish_writes))
        .layer(middleware::from_fn_with_state(app.clone(), guard::guard))
        .layer(middleware::from_fn(monitoring::count_request))
        .with_state(app)
}

/// Runs each write in a task of its own. Otherwise a caller who hung up could stop it between
/// storing something and telling those whom it concerns.
async fn finish_writes(
    State(App { club, .. }): State<App>,
    request: Request,
    next: Next,
) -> Result<Response, Refused> {
    let is_read = request.method().is_safe();
    let respond = async move {
        club.store().unless_cut_short(pin!(async { Ok(next.run(request).await) })).await
    };
    if is_read {
        return respond.await;
    }
    tokio::spawn(respond).await.map_err(|_| ClubCode::Unavailable)?
}
