//! Keeps other sites' pages from acting for a visitor, and ours from loading anything foreign.

use axum::extract::Request;
use axum::http::header::{self, ORIGIN, UPGRADE};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use qishe_club::ClubCode;

use crate::Refused;
use crate::peer::Peer;

pub(crate) async fn guard(
    Peer { host, is_https, .. }: Peer,
    request: Request,
    next: Next,
) -> Response {
    let headers = request.headers();
    let acts = !request.method().is_safe() || headers.contains_key(UPGRADE);
    let mut response = match acts && is_foreign(headers, host.as_ref(), is_https) {
        true => Refused::from(ClubCode::ForeignOrigin).into_response(),
        false => next.run(request).await,
    };
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, policy(host.as_ref()));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

/// Browsers name the page's origin on every write and socket. Scripts send none. A page that came in
/// the clear may be anyone's, even under the name of a club that has HTTPS.
fn is_foreign(headers: &HeaderMap, host: Option<&Authority>, is_https: bool) -> bool {
    headers.get(ORIGIN).is_some_and(|origin| {
        let origin = origin.to_str().ok().and_then(|origin| origin.split_once("://"));
        origin.zip(host).is_none_or(|((scheme, origin), host)| {
            host != origin || (is_https && scheme != "https")
        })
    })
}

/// Before version 15.4 Safari does not count a WebSocket as `'self'`, so the host is spelt out.
fn policy(host: Option<&Authority>) -> HeaderValue {
    // The roster's reader unzips a large workbook in a worker that it makes from a blob.
    const STRICT: &str = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; \
        base-uri 'none'; form-action 'self'; frame-ancestors 'none'; worker-src 'self' blob:; \
        script-src 'self' 'wasm-unsafe-eval'";
    let is_plain = |c: char| c.is_ascii_alphanumeric() || matches!(c, '.' | '-' | ':');
    host.filter(|host| host.as_str().chars().all(is_plain))
        .and_then(|host| {
            format!("{STRICT}; connect-src 'self' ws://{host} wss://{host}").parse().ok()
        })
        .unwrap_or(HeaderValue::from_static(STRICT))
}
