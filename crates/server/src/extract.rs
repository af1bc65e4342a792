//! Extractors that refuse bad input in the club's own words.

use std::time::Duration;

use axum::body::{Bytes, to_bytes};
use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::request::Parts;
use http_body_util::LengthLimitError;
use qishe_club::{ClubCode, Error};
use qishe_table::{RecordId, TableId, UserId};
use serde::de::DeserializeOwned;

use crate::{MESSAGE_LIMIT, PATIENCE, Refused};

/// Reads JSON, naming the field at fault.
pub(crate) fn read_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Error> {
    if let Ok(value) = serde_json::from_slice(bytes) {
        return Ok(value);
    }
    let mut json = serde_json::Deserializer::from_slice(bytes);
    let value = serde_path_to_error::deserialize(&mut json);
    let value = value.map_err(|cause| ClubCode::BadRequest.because(cause))?;
    json.end().map_err(|cause| ClubCode::BadRequest.because(cause))?;
    Ok(value)
}

pub(crate) fn too_large() -> Error {
    larger_than(MESSAGE_LIMIT)
}

fn larger_than(limit: usize) -> Error {
    ClubCode::TooLarge.because(format!("a message is at most {limit} bytes"))
}

/// The whole of a body that is no larger than a message.
pub(crate) async fn read_body(body: axum::body::Body, within: Duration) -> Result<Bytes, Error> {
    read_up_to(MESSAGE_LIMIT, body, within).await
}

pub(crate) async fn read_up_to(
    limit: usize,
    body: axum::body::Body,
    within: Duration,
) -> Result<Bytes, Error> {
    let read = tokio::time::timeout(within, to_bytes(body, limit)).await;
    let read =
        read.map_err(|_| ClubCode::BadRequest.because("the body took too long to arrive"))?;
    read.map_err(|cause| match cause.into_inner() {
        cause if cause.is::<LengthLimitError>() => larger_than(limit),
        cause => ClubCode::BadRequest.because(cause),
    })
}

/// A JSON body, whatever its content type. No body at all is read as `{}`.
pub(crate) struct Body<T>(pub(crate) T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Refused;

    async fn from_request(request: Request, _: &S) -> Result<Body<T>, Refused> {
        let bytes = read_body(request.into_body(), PATIENCE).await?;
        Ok(Body(read_json(if bytes.is_empty() { b"{}" } else { &bytes })?))
    }
}

/// The query string.
pub(crate) struct Params<T>(pub(crate) T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Params<T> {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Params<T>, Refused> {
        let query = Query::try_from_uri(&parts.uri);
        Ok(Params(query.map_err(|cause| ClubCode::BadRequest.because(cause))?.0))
    }
}

/// Text that is no id names nothing, so it is refused as `unknown`.
async fn id_in_path<T: DeserializeOwned + Send>(
    parts: &mut Parts,
    unknown: ClubCode,
) -> Result<T, Refused> {
    Ok(Path::from_request_parts(parts, &()).await.map_err(|_| unknown)?.0)
}

/// The table that the path names.
pub(crate) struct AtTable(pub(crate) TableId);

impl<S: Send + Sync> FromRequestParts<S> for AtTable {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<AtTable, Refused> {
        id_in_path(parts, ClubCode::NoSuchTable).await.map(AtTable)
    }
}

/// The challenge that the path names, by its table's id.
pub(crate) struct AboutChallenge(pub(crate) TableId);

impl<S: Send + Sync> FromRequestParts<S> for AboutChallenge {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<AboutChallenge, Refused> {
        id_in_path(parts, ClubCode::NoSuchChallenge).await.map(AboutChallenge)
    }
}

/// The record that the path names.
pub(crate) struct AboutRecord(pub(crate) RecordId);

impl<S: Send + Sync> FromRequestParts<S> for AboutRecord {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<AboutRecord, Refused> {
        id_in_path(parts, ClubCode::NoSuchRecord).await.map(AboutRecord)
    }
}

/// The person that the path names.
pub(crate) struct AboutPerson(pub(crate) UserId);

impl<S: Send + Sync> FromRequestParts<S> for AboutPerson {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<AboutPerson, Refused> {
        id_in_path(parts, ClubCode::NoSuchPerson).await.map(AboutPerson)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::stream;

    use super::{Bytes, Duration, read_body};

    #[tokio::test]
    async fn a_body_that_never_comes_is_given_up() {
        let body = axum::body::Body::from_stream(stream::pending::<std::io::Result<Bytes>>());
        let refusal = read_body(body, Duration::from_millis(1)).await.unwrap_err();
        assert!(refusal.to_string().contains("too long to arrive"), "{refusal}");
    }
}
