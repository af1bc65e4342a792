//! Records as files to download.

use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::State;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use futures_util::stream::try_unfold;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use qishe_club::library::AllRecords;
use qishe_club::library::wire::{FormatChoice, SelectionExport};
use qishe_club::shares::{Claimant, Lane};
use qishe_club::{Club, ClubCode, Error};
use qishe_records::Format;
use qishe_rules::GameKind;
use qishe_table::RecordId;
use serde::Deserialize;
use utoipa::IntoParams;

use crate::admission::with_share;
use crate::caller::Anyone;
use crate::extract::{Id, Params};
use crate::media::BYTES;
use crate::refusal::Answer;
use crate::{App, Refused};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Wanted {
    format: Option<Format>,
    game: Option<GameKind>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct InFormat {
    pub(super) format: Option<Format>,
}

/// The name is given twice, as RFC 6266 advises: in ASCII, and whole.
pub(crate) fn attachment(name: &str, body: Body) -> Response {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-');
    let plain = name.replace(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '.' | '-'), "_");
    let whole = utf8_percent_encode(name, ESCAPED);
    let disposition = format!("attachment; filename=\"{plain}\"; filename*=UTF-8''{whole}");
    ([(CONTENT_TYPE, BYTES.to_owned()), (CONTENT_DISPOSITION, disposition)], body).into_response()
}

#[utoipa::path(
    get, path = "/app/records/{id}/formats", responses((status = OK, body = Vec<FormatChoice>)),
)]
pub(super) async fn formats(
    State(app): State<App>,
    Anyone(viewer): Anyone,
    Id(id): Id<RecordId>,
) -> Answer<Vec<FormatChoice>> {
    Ok(Json(app.club.library.formats_of(id, viewer.id()).await?))
}

/// The record in its JSON form.
#[utoipa::path(
    get, path = "/records/{id}", security((), ("token" = ["read"])),
    responses((status = OK, body = Object)),
)]
pub(super) async fn read_record(
    State(app): State<App>,
    Anyone(viewer): Anyone,
    Id(id): Id<RecordId>,
) -> Result<Response, Refused> {
    let file = app.club.library.export_record(id, viewer.id(), Format::Json).await?;
    Ok(([(CONTENT_TYPE, "application/json")], file.bytes).into_response())
}

/// The record as a file, by default in its JSON form.
#[utoipa::path(
    get, path = "/records/{id}/export", params(InFormat),
    security((), ("token" = ["read"])),
    responses((status = OK, content_type = BYTES)),
)]
pub(super) async fn export_record(
    State(app): State<App>,
    Anyone(viewer): Anyone,
    Id(id): Id<RecordId>,
    Params(wanted): Params<InFormat>,
) -> Result<Response, Refused> {
    let file = app
        .club
        .library
        .export_record(id, viewer.id(), wanted.format.unwrap_or(Format::Json))
        .await?;
    Ok(attachment(&file.name, file.bytes.into()))
}

/// All that you own or played, as one file: `json`, or for one game its `pgn` or `sgf`.
///
/// A failure on the way breaks the connection, so a part is never taken for the whole.
#[utoipa::path(
    get, path = "/records/export", params(Wanted), security(("token" = ["read"])),
    responses((status = OK, content_type = BYTES)),
)]
pub(super) async fn export_all(
    State(app): State<App>,
    Anyone(caller): Anyone,
    Params(wanted): Params<Wanted>,
) -> Result<Response, Refused> {
    let (format, who) = (wanted.format.unwrap_or(Format::Json), caller.claimant());
    let records = app.club.library.export_all(caller.known()?.id, wanted.game, format)?;
    let name =
        format!("qishe-{}.{}", wanted.game.map_or("games", GameKind::name), format.extension());
    Ok(attachment(&name, in_turns(app.club, who, records)))
}

#[utoipa::path(
    get, path = "/app/records/selection/export", params(SelectionExport),
    responses((status = OK, content_type = BYTES)),
)]
pub(super) async fn export_selection(
    State(app): State<App>,
    Anyone(caller): Anyone,
    Params(wanted): Params<SelectionExport>,
) -> Result<Response, Refused> {
    let (name, records) = app.club.library.export_selection(wanted, caller.id()).await?;
    Ok(attachment(&name, in_turns(app.club, caller.claimant(), records)))
}

/// A file that is made a record at a time.
pub(super) trait Parts: Send + 'static {
    fn next_part(&mut self) -> impl Future<Output = Result<Option<Vec<u8>>, Error>> + Send;
}

impl Parts for AllRecords {
    async fn next_part(&mut self) -> Result<Option<Vec<u8>>, Error> {
        self.next().await
    }
}

/// Each record takes a turn of its own, as a request for it would.
pub(super) fn in_turns(club: Arc<Club>, who: Claimant, file: impl Parts) -> Body {
    Body::from_stream(try_unfold((club, file), move |(club, mut file)| async move {
        let permit = club.lanes.permit(Lane::Heavy, who).await?;
        let reading =
            club.lanes.background().spawn(async move { (file.next_part().await, file, permit) });
        let (part, file, _) = reading.await.map_err(|_| ClubCode::Unavailable)?;
        let Some(part) = part? else { return Ok::<_, Error>(None) };
        let share = club.lanes.buffer(who, part.len())?;
        Ok(Some((with_share(part.into(), share), (club, file))))
    }))
}
