//! The caller's own account.

use axum::Json;
use axum::extract::State;
use axum::http::HeaderMap;
use axum_extra::extract::CookieJar;
use qishe_club::ClubCode;
use qishe_club::accounts::wire::{Credentials, Me, NewPassword, NewToken, TokenView};
use qishe_club::chat::wire::Text;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::caller::{Anyone, AtTheDoor, Someone, cookie_token};
use crate::extract::Body;
use crate::peer::Peer;
use crate::refusal::{Answer, Done, done};
use crate::{App, Refused, cookie};

/// Every page asks this, so it renews the cookie.
#[utoipa::path(get, path = "/app/me", responses((status = OK, body = Me)))]
pub(super) async fn me(
    State(app): State<App>,
    peer: Peer,
    headers: HeaderMap,
    AtTheDoor(caller): AtTheDoor,
) -> Result<(Option<CookieJar>, Json<Me>), Refused> {
    let (user, kept_out) = app.club.accounts.account(&caller).await?;
    let mut club = app.club.settings.current().clone();
    if kept_out.is_some() {
        club.announcement.clear();
    }
    let held = cookie_token(&app, &headers).filter(|token| !token.is_empty());
    let logged_out = held.is_some() && user.is_none();
    let renewed = held.filter(|_| !logged_out).map(|token| cookie::set(&app, &peer, Some(&token)));
    let me = Me {
        user,
        logged_out,
        kept_out,
        club,
        engines: app.club.workers.engines.cards(),
        version: env!("CARGO_PKG_VERSION").to_owned(),
        lan_addresses: app.site.lan_addresses.clone(),
        loopback_only: app.site.loopback_only,
    };
    Ok((renewed, Json(me)))
}

#[utoipa::path(post, path = "/app/me/name", request_body = Text, responses(Done))]
pub(super) async fn rename(
    State(app): State<App>,
    Anyone(caller): Anyone,
    Body(name): Body<Text>,
) -> Answer<Done> {
    done(app.club.accounts.rename(&caller, &name.text).await)
}

#[utoipa::path(post, path = "/app/me/password", request_body = NewPassword, responses(Done))]
pub(super) async fn change_password(
    State(app): State<App>,
    Anyone(caller): Anyone,
    Body(change): Body<NewPassword>,
) -> Answer<Done> {
    done(app.club.accounts.change_password(&caller, &change).await)
}

#[derive(Deserialize, ToSchema)]
pub(super) struct Deletion {
    #[serde(rename = "text")]
    password: String,
    /// The caller has been warned that the club would have no admin.
    #[serde(default)]
    as_only_admin: bool,
}

#[utoipa::path(post, path = "/app/me/delete", request_body = Deletion, responses(Done))]
pub(super) async fn delete(
    State(app): State<App>,
    peer: Peer,
    Anyone(caller): Anyone,
    Body(Deletion { password, as_only_admin }): Body<Deletion>,
) -> Result<(CookieJar, Json<Done>), Refused> {
    if !as_only_admin && app.club.accounts.is_only_admin(caller.known()?).await? {
        return Err(ClubCode::OnlyAdmin.into());
    }
    app.club.deletions.delete_account(&caller, &password).await?;
    Ok((cookie::set(&app, &peer, None), Json(Done {})))
}

#[utoipa::path(get, path = "/app/me/tokens", responses((status = OK, body = Vec<TokenView>)))]
pub(super) async fn tokens(
    State(app): State<App>,
    Someone(user): Someone,
) -> Answer<Vec<TokenView>> {
    Ok(Json(app.club.accounts.script_tokens(user.id).await?))
}

#[utoipa::path(
    post, path = "/app/me/tokens", request_body = NewToken,
    responses((status = OK, body = Credentials)),
)]
pub(super) async fn make_token(
    State(app): State<App>,
    Someone(user): Someone,
    Body(new): Body<NewToken>,
) -> Answer<Credentials> {
    Ok(Json(app.club.accounts.make_script_token(&user, &new).await?))
}

#[utoipa::path(post, path = "/app/me/tokens/revoke", request_body = Text, responses(Done))]
pub(super) async fn revoke_token(
    State(app): State<App>,
    Someone(user): Someone,
    Body(id): Body<Text>,
) -> Answer<Done> {
    done(app.club.accounts.revoke_script_token(user.id, &id.text).await)
}
