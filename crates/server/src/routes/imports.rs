//! Uploads of records, which may be larger than a message, and their progress.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use axum::Json;
use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{Path, Request, State};
use axum::http::header::CONTENT_TYPE;
use futures_util::{Stream, StreamExt, stream};
use multer::{Constraints, Multipart, SizeLimit};
use qishe_club::library::Spool;
use qishe_club::library::wire::{ImportOptions, ImportView, Imports};
use qishe_club::{ClubCode, Error};

use crate::App;
use crate::caller::Someone;
use crate::extract::Params;
use crate::media::FORM;
use crate::refusal::{Answer, Done, done};

/// An upload that stalls for this long gives up its place.
pub(super) const SILENCE: Duration = Duration::from_secs(60);

/// The parser holds whatever it has not yet made sense of, which in a sound form is very little.
const MOST_UNPARSED: usize = 512 << 10;

#[utoipa::path(
    post, path = "/app/records/imports", params(ImportOptions), request_body(content_type = FORM),
    responses((status = OK, body = ImportView)),
)]
pub(super) async fn upload(
    State(app): State<App>,
    Someone(user): Someone,
    Params(options): Params<ImportOptions>,
    request: Request,
) -> Answer<ImportView> {
    let boundary = boundary(&request)?;
    let mut upload = app.club.library.begin_upload(user, options).await?;
    receive(request, boundary, &mut upload.spool).await?;
    Ok(Json(app.club.library.import(upload).await?))
}

pub(super) fn boundary(request: &Request) -> Result<String, Error> {
    let kind = request.headers().get(CONTENT_TYPE).and_then(|kind| kind.to_str().ok());
    multer::parse_boundary(kind.unwrap_or_default())
        .map_err(|_| ClubCode::BadRequest.because("an upload is multipart/form-data"))
}

pub(super) async fn receive(
    request: Request,
    boundary: String,
    spool: &mut Spool,
) -> Result<(), Error> {
    let (body, limit) = (request.into_body(), spool.most_bytes());
    if body.size_hint().lower() > limit {
        return Err(too_large(limit));
    }
    let limits = Constraints::new().size_limit(SizeLimit::new().whole_stream(limit));
    let unparsed = AtomicUsize::new(0);
    let mut form = Multipart::with_constraints(counted(body, &unparsed), boundary, limits);
    while let Some(mut file) = patiently(form.next_field()).await? {
        unparsed.store(0, Ordering::Relaxed);
        spool.begin_file(file.file_name().unwrap_or_default())?;
        while let Some(bytes) = patiently(file.chunk()).await? {
            unparsed.store(0, Ordering::Relaxed);
            spool.write(&bytes).await?;
        }
    }
    spool.flush().await
}

/// The chunks of `body`, which fail once too many bytes have come since `unparsed` was cleared.
fn counted(body: Body, unparsed: &AtomicUsize) -> impl Stream<Item = Result<Bytes, axum::Error>> {
    // The parser takes all that is ready before it parses any, and gives up if it meets the end
    // while doing so. So it is made to wait before each chunk, and before the end.
    let one_by_one = stream::unfold(body.into_data_stream(), async |mut chunks| {
        tokio::task::yield_now().await;
        Some((chunks.next().await?, chunks))
    });
    one_by_one.map(move |chunk| {
        let chunk = chunk?;
        match unparsed.fetch_add(chunk.len(), Ordering::Relaxed) > MOST_UNPARSED {
            true => Err(axum::Error::new("the form is malformed")),
            false => Ok(chunk),
        }
    })
}

async fn patiently<T>(next: impl Future<Output = multer::Result<T>>) -> Result<T, Error> {
    match tokio::time::timeout(SILENCE, next).await {
        Ok(Ok(next)) => Ok(next),
        Ok(Err(multer::Error::StreamSizeExceeded { limit })) => Err(too_large(limit)),
        Ok(Err(multer::Error::StreamReadFailed(cause))) => Err(ClubCode::BadRequest.because(cause)),
        Ok(Err(cause)) => Err(ClubCode::BadRequest.because(cause)),
        Err(_) => Err(stalled()),
    }
}

pub(super) fn stalled() -> Error {
    ClubCode::BadRequest.because("the upload stalled")
}

pub(super) fn too_large(limit: u64) -> Error {
    ClubCode::TooLarge.because(format!("an upload is at most {limit} bytes"))
}

#[utoipa::path(get, path = "/app/records/imports", responses((status = OK, body = Imports)))]
pub(super) async fn overview(State(app): State<App>, Someone(user): Someone) -> Answer<Imports> {
    Ok(Json(app.club.library.imports_of(&user).await?))
}

#[utoipa::path(post, path = "/app/records/imports/clear", responses(Done))]
pub(super) async fn clear(State(app): State<App>, Someone(user): Someone) -> Answer<Done> {
    done(app.club.library.clear_imports(user.id).await)
}

#[utoipa::path(
    get, path = "/app/records/imports/{id}", responses((status = OK, body = ImportView)),
)]
pub(super) async fn progress(
    State(app): State<App>,
    Someone(user): Someone,
    Path(id): Path<String>,
) -> Answer<ImportView> {
    Ok(Json(app.club.library.import_progress(user.id, &id).await?))
}

#[utoipa::path(
    post, path = "/app/records/imports/{id}/stop", responses((status = OK, body = ImportView)),
)]
pub(super) async fn stop(
    State(app): State<App>,
    Someone(user): Someone,
    Path(id): Path<String>,
) -> Answer<ImportView> {
    Ok(Json(app.club.library.stop_import(user.id, &id).await?))
}

#[cfg(test)]
mod tests {
    use super::*;

    const CHUNK: usize = 1 << 16;
    const CHUNKS: usize = 2 * MOST_UNPARSED / CHUNK;

    /// The size of the file in a form that begins with `head`, and whose chunks are all ready.
    async fn size_of_file(head: &str) -> Result<usize, Error> {
        let mut chunks = vec![head.to_owned()];
        chunks.extend(vec!["x".repeat(CHUNK); CHUNKS]);
        chunks.push("\r\n--b--\r\n".to_owned());
        let body = Body::from_stream(stream::iter(chunks).map(Ok::<_, axum::Error>));
        let (unparsed, mut size) = (AtomicUsize::new(0), 0);
        let mut form = Multipart::new(counted(body, &unparsed), "b");
        let mut file = patiently(form.next_field()).await?.unwrap();
        while let Some(bytes) = patiently(file.chunk()).await? {
            unparsed.store(0, Ordering::Relaxed);
            size += bytes.len();
        }
        Ok(size)
    }

    #[tokio::test]
    async fn a_form_that_arrives_faster_than_it_is_read_is_taken_whole() {
        let head = "--b\r\nContent-Disposition: form-data; name=\"file\"\r\n\r\n";
        assert_eq!(size_of_file(head).await.unwrap(), CHUNKS * CHUNK);
    }

    #[tokio::test]
    async fn a_form_whose_head_has_no_end_is_refused_by_name() {
        let refusal = format!("{:?}", size_of_file("--b\r\n").await.unwrap_err());
        assert!(refusal.contains("the form is malformed"), "{refusal}");
    }
}
