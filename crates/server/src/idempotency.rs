//! A write that repeats an `Idempotency-Key` gets the first answer.

use axum::Extension;
use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::{CONTENT_TYPE, SET_COOKIE};
use axum::http::request::Parts;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use qishe_club::ClubCode;
use qishe_club::accounts::Caller;
use qishe_club::idempotency::{Answered, IdempotencyKey};
use qishe_store::StoredAnswer;
use sha2::{Digest, Sha256};

use crate::admission::RAW_IMPORT;
use crate::extract::read_body;
use crate::{App, Refused, caller};

const HEADER: &str = "idempotency-key";

pub(crate) async fn answer_once(
    State(app): State<App>,
    Extension(sender): Extension<Caller>,
    request: Request,
    next: Next,
) -> Result<Response, Refused> {
    // A file is too large to be read here, so its route does the same once it has it.
    let is_keyed = request.headers().contains_key(HEADER) && request.uri().path() != RAW_IMPORT;
    if !is_keyed || request.method().is_safe() {
        return Ok(next.run(request).await);
    }
    let (mut parts, body) = request.into_parts();
    let body = read_body(&parts.uri, body).await?;
    let key = key_of(&app, &parts, &sender, &body).ok_or(ClubCode::BadRequest)?;
    let is_about_tables = ["/tables", "/challenges"].iter().any(|it| parts.uri.path().contains(it));
    parts.extensions.insert(key.clone());
    let respond = async { next.run(Request::from_parts(parts, Body::from(body))).await };
    respond_once(&app, &key, &sender, is_about_tables, respond).await
}

/// `content` tells the request from others to the same path.
pub(crate) fn key_of(
    app: &App,
    head: &Parts,
    sender: &Caller,
    content: &[u8],
) -> Option<IdempotencyKey> {
    let key = head.headers.get(HEADER)?.as_bytes();
    let request_hash =
        hash(&[head.method.as_str().as_bytes(), head.uri.path().as_bytes(), content]);
    let key_hash = match caller::token(app, &head.headers) {
        Some(token) => hash(&[token.as_bytes(), key]),
        // Many people may share an address, and they must not be in each other's way.
        None => hash(&[sender.address.to_string().as_bytes(), key, &request_hash]),
    };
    Some(IdempotencyKey { key_hash, request_hash })
}

pub(crate) async fn respond_once(
    app: &App,
    key: &IdempotencyKey,
    sender: &Caller,
    may_be_stored: bool,
    respond: impl Future<Output = Response>,
) -> Result<Response, Refused> {
    let respond = async {
        let (parts, body) = respond.await.into_parts();
        let body = to_bytes(body, usize::MAX).await.map_err(|_| ClubCode::Unavailable)?.into();
        let cookie = parts.headers.get(SET_COOKIE).and_then(|it| Some(it.to_str().ok()?.into()));
        let (request_hash, status) = (key.request_hash.clone(), parts.status.as_u16());
        Ok(Answered { answer: StoredAnswer { request_hash, status, body }, cookie })
    };
    let first =
        app.club.idempotency.answer_once(key, sender.claimant(), may_be_stored, respond).await?;
    let status = StatusCode::from_u16(first.answer.status).unwrap_or_default();
    let cookie = first.cookie.clone().map(|cookie| [(SET_COOKIE, cookie)]);
    let json = [(CONTENT_TYPE, "application/json")];
    Ok((status, json, cookie, first.answer.body.clone()).into_response())
}

fn hash(parts: &[&[u8]]) -> Vec<u8> {
    let add = |hash: Sha256, part: &&[u8]| hash.chain_update(Sha256::digest(part));
    parts.iter().fold(Sha256::new(), add).finalize().to_vec()
}
