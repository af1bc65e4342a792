//! The answer to plain HTTP at a club that has TLS: the same page, at its `https` address.

use std::sync::Arc;

use axum::Router;
use axum::http::Uri;
use axum::http::header::{CACHE_CONTROL, CONNECTION};
use axum::response::{IntoResponse, Redirect, Response};

use super::Credentials;

const CHALLENGES: &str = "/.well-known/acme-challenge/";

pub(super) fn router(address: String, credentials: Arc<Credentials>) -> Router {
    Router::new().fallback(move |uri: Uri| std::future::ready(answer(&uri, &address, &credentials)))
}

/// The host is never the request's, so no link can use the club to send people elsewhere.
fn answer(uri: &Uri, address: &str, credentials: &Credentials) -> Response {
    // Browsers would remember the redirect for ever, even once the club has moved or has no TLS.
    let headers = [(CACHE_CONTROL, "no-store"), (CONNECTION, "close")];
    if let Some(proof) = uri.path().strip_prefix(CHALLENGES).and_then(|it| credentials.page(it)) {
        return (headers, proof).into_response();
    }
    // Anything but a slash after the address would become part of its host.
    let page = uri.path_and_query().map(|it| it.as_str()).filter(|it| it.starts_with('/'));
    (headers, Redirect::permanent(&format!("{address}{}", page.unwrap_or("/")))).into_response()
}
