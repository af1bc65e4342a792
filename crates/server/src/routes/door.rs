//! The ways in and out. Each sets or removes the browser's cookie too.

use axum::Json;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::http::header::ORIGIN;
use axum_extra::extract::CookieJar;
use qishe_club::accounts::wire::{Credentials, Login, Logout};
use qishe_club::chat::wire::Text;
use qishe_club::shares::Lane;
use serde::de::IgnoredAny;

use crate::caller::{AtTheDoor, cookie_token};
use crate::extract::Body;
use crate::peer::Peer;
use crate::refusal::Done;
use crate::{App, Refused, cookie};

type LetIn = Result<(CookieJar, Json<Credentials>), Refused>;

/// A browser holds one login. The same person keeps the token that it has, and anyone else's
/// arrival revokes that, which ends the sockets of the browser's other tabs. A script, which sends
/// no origin, may act for many people through one cookie jar.
async fn let_in(app: &App, peer: &Peer, headers: &HeaderMap, credentials: Credentials) -> LetIn {
    let mut token = credentials.token.clone();
    if let Some(held) = cookie_token(app, headers).filter(|_| headers.contains_key(ORIGIN)) {
        let holder = app.club.accounts.identify(Some(&held), peer.address, Lane::Light).await?;
        if holder.id()
            == app.club.accounts.identify(Some(&token), peer.address, Lane::Light).await?.id()
        {
            token = held;
        } else {
            app.club.accounts.log_out(&holder, false).await?;
        }
    }
    Ok((cookie::set(app, peer, Some(&token)), Json(credentials)))
}

/// Makes a new guest.
#[utoipa::path(post, path = "/guests", request_body = Object, responses((status = OK, body = Credentials)))]
pub(super) async fn admit_guest(
    State(app): State<App>,
    peer: Peer,
    headers: HeaderMap,
    AtTheDoor(caller): AtTheDoor,
    Body(IgnoredAny): Body<IgnoredAny>,
) -> LetIn {
    let_in(&app, &peer, &headers, app.club.accounts.admit_guest(&caller).await?).await
}

/// Registers. A guest who sends their token keeps their games.
#[utoipa::path(
    post, path = "/accounts", security((), ("token" = [])),
    request_body = Login, responses((status = OK, body = Credentials)),
)]
pub(super) async fn register(
    State(app): State<App>,
    peer: Peer,
    headers: HeaderMap,
    AtTheDoor(caller): AtTheDoor,
    Body(login): Body<Login>,
) -> LetIn {
    let_in(&app, &peer, &headers, app.club.accounts.register(&caller, &login).await?).await
}

/// Gives a member a new token.
#[utoipa::path(post, path = "/login", request_body = Login, responses((status = OK, body = Credentials)))]
pub(super) async fn log_in(
    State(app): State<App>,
    peer: Peer,
    headers: HeaderMap,
    Body(login): Body<Login>,
) -> LetIn {
    let_in(&app, &peer, &headers, app.club.accounts.log_in(peer.address, &login).await?).await
}

/// Revokes your token or, unless that has scopes, all of them.
#[utoipa::path(
    post, path = "/logout",
    security(("token" = ["play"]), ("token" = ["read"]), ("token" = ["import"]), ("token" = ["organise"]), ("token" = ["teach"])),
    request_body = Logout, responses(Done),
)]
pub(super) async fn log_out(
    State(app): State<App>,
    peer: Peer,
    AtTheDoor(caller): AtTheDoor,
    Body(logout): Body<Logout>,
) -> Result<(CookieJar, Json<Done>), Refused> {
    app.club.accounts.log_out(&caller, logout.everywhere).await?;
    Ok((cookie::set(&app, &peer, None), Json(Done {})))
}

#[utoipa::path(
    post, path = "/app/admin/claim", request_body = Text,
    responses((status = OK, body = Credentials)),
)]
pub(super) async fn claim_club(
    State(app): State<App>,
    peer: Peer,
    headers: HeaderMap,
    AtTheDoor(caller): AtTheDoor,
    Body(code): Body<Text>,
) -> LetIn {
    let_in(&app, &peer, &headers, app.club.accounts.claim_club(&caller, &code.text).await?).await
}
