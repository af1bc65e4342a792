//! Extractors that refuse bad input in the club's own words.

use std::time::Duration;

use axum::body::{Bytes, to_bytes};
use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::Uri;
use axum::http::request::Parts;
use http_body_util::LengthLimitError;
use qishe_club::{ClubCode, Error};
use qishe_rules::GameKind;
use qishe_table::{
    ClassId, CollectionId, HomeworkId, PuzzleId, PuzzleSetId, RecordId, TableId, TournamentId,
    UserId,
};
use qishe_tournament::TournamentCode;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use utoipa::IntoParams;

use crate::{MESSAGE_LIMIT, PATIENCE, Refused};

const ROSTER_LIMIT: usize = 512 * 1024;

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

/// The whole of a body that is no larger than a message, or than a roster where one may be sent.
pub(crate) async fn read_body(uri: &Uri, body: axum::body::Body) -> Result<Bytes, Error> {
    let path = uri.path();
    let takes_roster = path.contains("/tournaments")
        && (path.ends_with("/tournaments") || path.ends_with("/commands"));
    read_up_to(if takes_roster { ROSTER_LIMIT } else { MESSAGE_LIMIT }, body, PATIENCE).await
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
        let (head, body) = request.into_parts();
        let bytes = read_body(&head.uri, body).await?;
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

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct OfGame {
    pub(crate) game: GameKind,
}

/// What an id in a path can name. Text that is no id names nothing, so it is refused as unknown.
pub(crate) trait Named: DeserializeOwned + Send {
    fn unknown() -> Error;
}

macro_rules! named {
    ($($id:ty => $unknown:expr),*) => {$(
        impl Named for $id {
            fn unknown() -> Error {
                $unknown.into()
            }
        }
    )*};
}

/// Of a puzzle or a collection, whether it ships or someone has made it.
#[derive(Deserialize)]
pub(crate) struct PuzzleName(pub(crate) String);

named! {
    PuzzleName => ClubCode::NoSuchPuzzle,
    PuzzleId => ClubCode::NoSuchPuzzle,
    PuzzleSetId => ClubCode::NoSuchPuzzle,
    ClassId => ClubCode::NoSuchClass,
    HomeworkId => ClubCode::NoSuchHomework,
    TableId => ClubCode::NoSuchTable,
    RecordId => ClubCode::NoSuchRecord,
    CollectionId => ClubCode::NoSuchCollection,
    UserId => ClubCode::NoSuchPerson,
    TournamentId => TournamentCode::NoSuchTournament
}

/// The id in the path.
pub(crate) struct Id<T>(pub(crate) T);

impl<T: Named, S: Send + Sync> FromRequestParts<S> for Id<T> {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Id<T>, Refused> {
        Ok(Id(Path::from_request_parts(parts, &()).await.map_err(|_| T::unknown())?.0))
    }
}

/// The challenge that the path names, by its table's id.
pub(crate) struct AboutChallenge(pub(crate) TableId);

impl<S: Send + Sync> FromRequestParts<S> for AboutChallenge {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<AboutChallenge, Refused> {
        let table = Id::from_request_parts(parts, &()).await;
        Ok(AboutChallenge(table.map_err(|_| ClubCode::NoSuchChallenge)?.0))
    }
}
