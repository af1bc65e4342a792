//! A script's import: one file's bytes in, and an answer once its games are stored.

use axum::Json;
use axum::body::{Body, HttpBody};
use axum::extract::{Request, State};
use axum::response::{IntoResponse, Response};
use futures_util::TryStreamExt;
use qishe_club::library::Spool;
use qishe_club::library::wire::{ImportOptions, ImportOutcome};
use qishe_club::{ClubCode, Error};
use qishe_rules::GameKind;
use serde::Deserialize;
use sha2::{Digest, Sha256};
use tokio::time::timeout;
use utoipa::IntoParams;

use super::imports::{SILENCE, stalled, too_large};
use crate::caller::Anyone;
use crate::extract::Params;
use crate::media::BYTES;
use crate::{App, Refused, idempotency};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct File {
    /// Whether everyone's searches are to find its games.
    listed: Option<bool>,
    /// Settles bare moves that could be another game's, and refuses the other games.
    game: Option<GameKind>,
    /// The file's name, for the problems, and for games that have no other title.
    name: Option<String>,
}

/// Adds the games of a file in any format, or of a zip, to your library.
#[utoipa::path(
    post, path = "/records", params(File), security(("token" = ["import"])),
    request_body(content_type = BYTES), responses((status = OK, body = ImportOutcome)),
)]
pub(super) async fn import_records(
    State(app): State<App>,
    Anyone(caller): Anyone,
    Params(File { listed, game, name }): Params<File>,
    request: Request,
) -> Result<Response, Refused> {
    let (library, (head, body)) = (&app.club.library, request.into_parts());
    let options = ImportOptions { shared: listed, game };
    let mut upload = library.begin_upload(caller.known()?.clone(), options).await?;
    upload.spool.begin_file(&name.unwrap_or_default())?;
    let digest = receive(body, &mut upload.spool).await?;
    let respond = async {
        library.import_to_the_end(upload).await.map(Json).map_err(Refused::from).into_response()
    };
    let content = [head.uri.query().unwrap_or_default().as_bytes(), &digest].concat();
    match idempotency::key_of(&app, &head, &caller, &content) {
        Some(key) => idempotency::respond_once(&app, &key, &caller, false, respond).await,
        None => Ok(respond.await),
    }
}

/// Returns the file's digest.
async fn receive(body: Body, spool: &mut Spool) -> Result<Vec<u8>, Error> {
    let (limit, mut received, mut digest) = (spool.most_bytes(), 0, Sha256::new());
    if body.size_hint().lower() > limit {
        return Err(too_large(limit));
    }
    let mut chunks = body.into_data_stream().map_err(|cause| ClubCode::BadRequest.because(cause));
    while let Some(chunk) = timeout(SILENCE, chunks.try_next()).await.map_err(|_| stalled())?? {
        received += chunk.len() as u64;
        if received > limit {
            return Err(too_large(limit));
        }
        digest.update(&chunk);
        spool.write(&chunk).await?;
    }
    spool.flush().await?;
    Ok(digest.finalize().to_vec())
}
