//! The WebSocket: the same commands as the routes, and snapshots as tables change.

mod connection;
mod frames;
mod round_trip;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::response::Response;
use qishe_club::ClubCode;
use qishe_club::sockets::Client;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use crate::caller::Anyone;
use crate::{App, Refused};

/// Opens a WebSocket that carries `ClientMessage` and `ServerMessage`.
#[utoipa::path(
    get, path = "/socket", security((), ("token" = ["play"])),
    responses((status = SWITCHING_PROTOCOLS, description = "The socket is open")),
)]
pub(crate) async fn connect(
    State(app): State<App>,
    Anyone(caller): Anyone,
    request: Request,
) -> Result<Response, Refused> {
    let response = create_response_with_body(&request, Body::empty);
    let response = response.map_err(|cause| ClubCode::BadRequest.because(cause))?;
    let upgrade = hyper::upgrade::on(request);
    let client = Client::connect(app.club.sockets.clone(), caller).await?;
    let counted = app.sockets.add();
    tokio::spawn(async move {
        if let Ok(connection) = upgrade.await {
            connection::run(&mut frames::open(connection).await, client).await;
        }
        drop(counted);
    });
    Ok(response)
}
