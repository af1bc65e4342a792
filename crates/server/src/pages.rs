//! The browser app's files. Any path that is not a file or a route is one of the app's pages.

use axum::body::Body;
use axum::extract::State;
use axum::http::header::CACHE_CONTROL;
use axum::http::request::Parts;
use axum::http::{HeaderValue, Request, StatusCode, Uri};
use axum::response::Response;
use qishe_club::ClubCode;
use tower::ServiceExt;

use crate::{App, Refused, pocket};

/// The files here have their content's hash in their names.
const IMMUTABLE: &str = "/assets/";

pub(crate) const FOR_EVER: &str = "public, max-age=31536000, immutable";

const NOT_PAGES: [&str; 3] = ["/api/", "/app/", IMMUTABLE];

pub(crate) async fn serve(State(app): State<App>, head: Parts) -> Result<Response, Refused> {
    let path = head.uri.path();
    if path.starts_with(pocket::OFFLINE) {
        return pocket::serve(app.site.files, path).await;
    }
    let is_page = !NOT_PAGES.iter().any(|prefix| path.starts_with(prefix));
    let mut found = find(&app, &head, head.uri.clone()).await;
    if found.is_none() && is_page {
        found = find(&app, &head, Uri::from_static("/")).await;
    }
    let mut response = found.ok_or(ClubCode::NotFound)?;
    if path.starts_with(IMMUTABLE) {
        response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static(FOR_EVER));
    }
    Ok(response)
}

async fn find(app: &App, head: &Parts, uri: Uri) -> Option<Response> {
    let mut request = Request::new(Body::empty());
    (*request.method_mut(), *request.uri_mut()) = (head.method.clone(), uri);
    *request.headers_mut() = head.headers.clone();
    let Ok(response) = (app.site.files)().oneshot(request).await;
    let missing = [StatusCode::NOT_FOUND, StatusCode::METHOD_NOT_ALLOWED];
    (!missing.contains(&response.status())).then_some(response)
}
