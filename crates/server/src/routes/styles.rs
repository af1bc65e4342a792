//! Styles: listing, learning, keeping and passing them on.

use std::time::Duration;

use axum::Json;
use axum::extract::{Path, Request, State};
use axum::response::Response;
use futures_util::stream;
use qishe_club::shares::Lane;
use qishe_club::styles::wire::{
    Consent, LearningStage, Likeness, Opponents, PracticeView, StyleCard, StyleChange,
    StyleRequest, StyleSummary,
};
use qishe_club::styles::{STYLE_BYTES, Stages};
use qishe_club::{ClubCode, json};
use qishe_table::{RecordId, StyleId};

use super::{exports, imports};
use crate::caller::{Anyone, Someone};
use crate::extract::{Body, Id, OfGame, Params, read_up_to};
use crate::media::{BYTES, FORM, JSON_LINES, json_lines};
use crate::refusal::{Answer, Done, done};
use crate::{App, Refused};

/// Enough for the largest style on a slow line.
const UPLOADED_WITHIN: Duration = Duration::from_secs(120);

fn style_id(Path(id): Path<String>) -> Result<StyleId, ClubCode> {
    id.parse().map_err(|_| ClubCode::NoSuchStyle)
}

/// The styles that you can give a seat, as `{"level", "style": ID}`: the gallery's, your own, and
/// those that others have shared.
#[utoipa::path(
    get, path = "/styles", security((), ("token" = ["play"])),
    responses((status = OK, body = Vec<StyleSummary>)),
)]
pub(super) async fn list_styles(
    State(app): State<App>,
    Anyone(caller): Anyone,
) -> Answer<Vec<StyleSummary>> {
    Ok(Json(app.club.styles.list_styles(caller.user.as_ref()).await?))
}

#[utoipa::path(
    get, path = "/app/styles", params(OfGame), responses((status = OK, body = Opponents)),
)]
pub(super) async fn opponents(
    State(app): State<App>,
    Anyone(caller): Anyone,
    Params(OfGame { game }): Params<OfGame>,
) -> Answer<Opponents> {
    Ok(Json(app.club.styles.opponents(caller.user.as_ref(), game).await?))
}

#[utoipa::path(
    get, path = "/app/styles/likeness", params(OfGame), responses((status = OK, body = Likeness)),
)]
pub(super) async fn likeness(
    State(app): State<App>,
    Someone(user): Someone,
    Params(OfGame { game }): Params<OfGame>,
) -> Answer<Likeness> {
    Ok(Json(app.club.styles.likeness(user.id, game).await?))
}

/// For each imitation in a game that was played here, the moves that its player really made.
#[utoipa::path(
    get, path = "/app/records/{id}/practice", responses((status = OK, body = Vec<PracticeView>)),
)]
pub(super) async fn practice(
    State(app): State<App>,
    Anyone(caller): Anyone,
    Id(id): Id<RecordId>,
) -> Answer<Vec<PracticeView>> {
    Ok(Json(app.club.styles.practice(id, caller.id()).await?))
}

/// A line of JSON for each stage.
fn told(stages: Stages) -> Response {
    json_lines(stream::unfold(stages, async |mut it| Some((json(&it.next().await?), it))))
}

#[utoipa::path(
    post, path = "/app/styles/learn/files", params(StyleRequest), request_body(content_type = FORM),
    responses((status = OK, body = LearningStage, content_type = JSON_LINES)),
)]
pub(super) async fn learn_from_files(
    State(app): State<App>,
    Someone(user): Someone,
    Params(wanted): Params<StyleRequest>,
    request: Request,
) -> Result<Response, Refused> {
    let boundary = imports::boundary(&request)?;
    let learning = app.club.styles.ask_for_style(user, wanted).await?;
    let mut spool = learning.spool()?;
    imports::receive(request, boundary, &mut spool).await?;
    Ok(told(learning.begin_with_files(spool)))
}

#[utoipa::path(
    post, path = "/app/styles/learn/library", params(StyleRequest),
    responses((status = OK, body = LearningStage, content_type = JSON_LINES)),
)]
pub(super) async fn learn_from_library(
    State(app): State<App>,
    Someone(user): Someone,
    Params(wanted): Params<StyleRequest>,
) -> Result<Response, Refused> {
    Ok(told(app.club.styles.ask_for_style(user, wanted).await?.begin_with_library()))
}

#[utoipa::path(
    post, path = "/app/styles/learn/own", params(StyleRequest),
    responses((status = OK, body = LearningStage, content_type = JSON_LINES)),
)]
pub(super) async fn learn_from_own_games(
    State(app): State<App>,
    Someone(user): Someone,
    Params(wanted): Params<StyleRequest>,
) -> Result<Response, Refused> {
    Ok(told(app.club.styles.ask_for_style(user, wanted).await?.begin_with_own_games()))
}

/// The body is the style's file.
#[utoipa::path(
    post, path = "/app/styles", request_body(content_type = BYTES),
    responses((status = OK, body = StyleCard)),
)]
pub(super) async fn bring(
    State(app): State<App>,
    Anyone(caller): Anyone,
    request: Request,
) -> Answer<StyleCard> {
    let (user, who) = (caller.known()?, caller.claimant());
    let _buffer = app.club.lanes.buffer(who, STYLE_BYTES)?;
    let file = read_up_to(STYLE_BYTES, request.into_body(), UPLOADED_WITHIN).await?;
    let _permit = app.club.lanes.permit(Lane::Heavy, who).await?;
    Ok(Json(app.club.styles.bring_style(user, file.into()).await?))
}

#[utoipa::path(get, path = "/app/styles/{id}/file", responses((status = OK, content_type = BYTES)))]
pub(super) async fn download(
    State(app): State<App>,
    Someone(user): Someone,
    id: Path<String>,
) -> Result<Response, Refused> {
    let file = app.club.styles.download_style(&user, style_id(id)?).await?;
    Ok(exports::attachment(&file.name, file.bytes.into()))
}

#[utoipa::path(post, path = "/app/styles/{id}/change", request_body = StyleChange, responses(Done))]
pub(super) async fn change(
    State(app): State<App>,
    Someone(user): Someone,
    id: Path<String>,
    Body(change): Body<StyleChange>,
) -> Answer<Done> {
    done(app.club.styles.change_style(&user, style_id(id)?, change).await)
}

#[utoipa::path(post, path = "/app/styles/{id}/delete", responses(Done))]
pub(super) async fn delete(
    State(app): State<App>,
    Someone(user): Someone,
    id: Path<String>,
) -> Answer<Done> {
    done(app.club.styles.delete_style(&user, style_id(id)?).await)
}

#[utoipa::path(get, path = "/app/me/consent", responses((status = OK, body = Consent)))]
pub(super) async fn consent(State(app): State<App>, Someone(user): Someone) -> Answer<Consent> {
    Ok(Json(app.club.styles.consent_of(user.id).await?))
}

#[utoipa::path(post, path = "/app/me/consent", request_body = Consent, responses(Done))]
pub(super) async fn set_consent(
    State(app): State<App>,
    Someone(user): Someone,
    Body(consent): Body<Consent>,
) -> Answer<Done> {
    done(app.club.styles.set_consent(user.id, consent).await)
}
