//! Who is calling, by a script's bearer token or a browser's cookie, and what they may do.
//!
//! Every route that is not open to the world takes one of the extractors here, each of which asks
//! more than the one before.

use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use qishe_club::ClubCode;
use qishe_club::accounts::Caller;
use qishe_store::User;

use crate::{App, Refused, cookie};

/// In this header one of our pages names the person whom it is showing.
const SHOWN_USER: &str = "qishe-user";

fn bearer_token(headers: &HeaderMap) -> Option<String> {
    let (scheme, token) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim().into())
}

pub(crate) fn token(app: &App, headers: &HeaderMap) -> Option<String> {
    bearer_token(headers).or_else(|| cookie::read(app, headers))
}

/// The caller's token, if it came in a cookie.
pub(crate) fn cookie_token(app: &App, headers: &HeaderMap) -> Option<String> {
    cookie::read(app, headers).filter(|_| bearer_token(headers).is_none())
}

/// A caller who may be nobody, banned, or a guest of a closed club: for the ways in and out.
pub(crate) struct AtTheDoor(pub(crate) Caller);

/// A caller who has been let in, and may be nobody.
pub(crate) struct Anyone(pub(crate) Caller);

/// The same, but somebody, for a room that asks more about the caller than who they are.
pub(crate) struct Known(pub(crate) Caller);

pub(crate) struct Someone(pub(crate) User);

/// A teacher or an admin. Which classes are theirs is the club's to say.
pub(crate) struct Teacher(pub(crate) User);

pub(crate) struct Admin(pub(crate) Caller);

/// An admin's program. Its calls do not show the admin as being at the club.
pub(crate) struct Monitor;

impl FromRequestParts<App> for AtTheDoor {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<AtTheDoor, Refused> {
        let caller: Caller = parts.extensions.get().cloned().ok_or(ClubCode::Unauthorized)?;
        if let Some(shown) = parts.headers.get(SHOWN_USER) {
            let shown = shown.to_str().ok().and_then(|id| id.parse().ok());
            caller.require_to_be(shown.ok_or(ClubCode::LoginEnded)?)?;
        }
        Ok(AtTheDoor(caller))
    }
}

impl FromRequestParts<App> for Anyone {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Anyone, Refused> {
        let AtTheDoor(caller) = AtTheDoor::from_request_parts(parts, app).await?;
        app.club.accounts.admit(&caller, !parts.method.is_safe()).await?;
        Ok(Anyone(caller))
    }
}

impl FromRequestParts<App> for Known {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Known, Refused> {
        let Anyone(caller) = Anyone::from_request_parts(parts, app).await?;
        caller.known()?;
        Ok(Known(caller))
    }
}

impl FromRequestParts<App> for Someone {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Someone, Refused> {
        let Anyone(caller) = Anyone::from_request_parts(parts, app).await?;
        Ok(Someone(caller.user.ok_or(ClubCode::Unauthorized)?))
    }
}

impl FromRequestParts<App> for Teacher {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Teacher, Refused> {
        let Someone(user) = Someone::from_request_parts(parts, app).await?;
        if user.is_teacher || user.is_admin {
            Ok(Teacher(user))
        } else {
            Err(ClubCode::TeachersOnly.into())
        }
    }
}

impl FromRequestParts<App> for Admin {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Admin, Refused> {
        let Anyone(caller) = Anyone::from_request_parts(parts, app).await?;
        if caller.known()?.is_admin { Ok(Admin(caller)) } else { Err(ClubCode::AdminOnly.into()) }
    }
}

impl FromRequestParts<App> for Monitor {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Monitor, Refused> {
        let AtTheDoor(caller) = AtTheDoor::from_request_parts(parts, app).await?;
        app.club.accounts.require_welcome(caller.user.as_ref())?;
        if caller.known()?.is_admin { Ok(Monitor) } else { Err(ClubCode::AdminOnly.into()) }
    }
}
