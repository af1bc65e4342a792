//! The cookie in which a browser keeps its token.

use axum::http::HeaderMap;
use axum_extra::extract::CookieJar;
use axum_extra::extract::cookie::{Cookie, SameSite};

use crate::App;
use crate::peer::Peer;

/// The longest that browsers keep a cookie. Every visit begins it again.
const LIFE: time::Duration = time::Duration::days(400);

/// Browsers share cookies among a host's ports. Under one name, a second club on the same machine
/// would replace a guest's only token for the first.
fn name(app: &App) -> String {
    format!("qishe-{}", app.club.id)
}

pub(crate) fn read(app: &App, headers: &HeaderMap) -> Option<String> {
    CookieJar::from_headers(headers).get(&name(app)).map(|cookie| cookie.value().into())
}

/// Sets the cookie, or with no `token` removes it. It can be `Secure` only over HTTPS.
pub(crate) fn set(app: &App, peer: &Peer, token: Option<&str>) -> CookieJar {
    let cookie = Cookie::build((name(app), token.unwrap_or_default().to_owned()))
        .path("/")
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(peer.is_https)
        .max_age(token.map_or(time::Duration::ZERO, |_| LIFE));
    CookieJar::new().add(cookie)
}
