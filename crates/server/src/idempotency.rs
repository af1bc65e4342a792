//! A write that repeats an `Idempotency-Key` gets the first answer.

use axum::Extension;
use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::{CONTENT_TYPE, SET_COOKIE};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use qishe_club::ClubCode;
use qishe_club::accounts::Caller;
use qishe_club::idempotency::{Answered, IdempotencyKey};
use qishe_store::StoredAnswer;
use sha2::{Digest, Sha256};

use crate::extract::read_body;
use crate::{App, PATIENCE, Refused, caller};

pub(crate) async fn answer_once(
    State(app): State<App>,
    Extension(sender): Extension<Caller>,
    request: Request,
    next: Next,
) -> Result<Response, Refused> {
    let key = request.headers().get("idempotency-key").filter(|_| !request.method().is_safe());
    let Some(key) = key else { return Ok(next.run(request).await) };
    let key = key.clone();
    let (mut parts, body) = request.into_parts();
    let body = read_body(body, PATIENCE).await?;
    let request_hash =
        hash(&[parts.method.as_str().as_bytes(), parts.uri.path().as_bytes(), &body]);
    let key_hash = match caller::token(&app, &parts.headers) {
        Some(token) => hash(&[token.as_bytes(), key.as_bytes()]),
        // Many people may share an address, and they must not be in each other's way.
        None => hash(&[sender.address.to_string().as_bytes(), key.as_bytes(), &request_hash]),
    };
    let repeatable = IdempotencyKey { key_hash, request_hash: request_hash.clone() };
    let is_about_tables = parts.uri.path().contains("/tables");
    parts.extensions.insert(repeatable.clone());

    let respond = async {
        let response = next.run(Request::from_parts(parts, Body::from(body))).await;
        let (parts, body) = response.into_parts();
        let body = to_bytes(body, usize::MAX).await.map_err(|_| ClubCode::Unavailable)?.into();
        let cookie = parts.headers.get(SET_COOKIE).and_then(|it| Some(it.to_str().ok()?.into()));
        let answer = StoredAnswer { request_hash, status: parts.status.as_u16(), body };
        Ok(Answered { answer, cookie })
    };
    let first = app
        .club
        .idempotency
        .answer_once(&repeatable, sender.claimant(), is_about_tables, respond)
        .await?;
    let status = StatusCode::from_u16(first.answer.status).unwrap_or_default();
    let cookie = first.cookie.clone().map(|cookie| [(SET_COOKIE, cookie)]);
    let json = [(CONTENT_TYPE, "application/json")];
    Ok((status, json, cookie, first.answer.body.clone()).into_response())
}

fn hash(parts: &[&[u8]]) -> Vec<u8> {
    let add = |hash: Sha256, part: &&[u8]| hash.chain_update(Sha256::digest(part));
    parts.iter().fold(Sha256::new(), add).finalize().to_vec()
}
