//! Analysis, reviews, hints and mistakes. What takes a search is answered a line of JSON at a time.

use axum::Json;
use axum::extract::State;
use axum::response::Response;
use futures_util::stream::unfold;
use qishe_club::Error;
use qishe_club::json;
use qishe_club::study::Feed;
use qishe_club::study::wire::{
    AnalysisRequest, Attempt, Guess, MistakeName, MistakePage, MistakeQuery, NewMistake,
    ReviewRequest, ReviewedExport, StudyNews,
};
use qishe_play::JudgeRequest;
use qishe_study::MoveReview;
use qishe_table::{RecordId, TableId};

use super::exports::attachment;
use crate::caller::{Anyone, Someone};
use crate::extract::{Body, Id, Params};
use crate::media::{BYTES, JSON_LINES, json_lines};
use crate::refusal::{Answer, Done, done};
use crate::{App, Refused};

/// The feed is dropped with the connection, which stops its search.
fn streamed(feed: Result<Feed, Error>) -> Result<Response, Refused> {
    Ok(json_lines(unfold(feed?, async |mut feed| Some((json(&feed.next().await?), feed)))))
}

#[utoipa::path(
    post, path = "/app/study/analysis", request_body = AnalysisRequest,
    responses((status = OK, body = StudyNews, content_type = JSON_LINES)),
)]
pub(super) async fn analyse(
    State(app): State<App>,
    Someone(user): Someone,
    Body(request): Body<AnalysisRequest>,
) -> Result<Response, Refused> {
    streamed(app.club.study.analyse(user.id, request).await)
}

#[utoipa::path(
    post, path = "/app/study/glance", request_body = JudgeRequest,
    responses((status = OK, body = StudyNews, content_type = JSON_LINES)),
)]
pub(super) async fn glance(
    State(app): State<App>,
    Anyone(caller): Anyone,
    Body(line): Body<JudgeRequest>,
) -> Result<Response, Refused> {
    streamed(app.club.study.glance(&caller, line).await)
}

#[utoipa::path(
    post, path = "/app/study/tables/{id}/hint",
    responses((status = OK, body = StudyNews, content_type = JSON_LINES)),
)]
pub(super) async fn hint(
    State(app): State<App>,
    Someone(user): Someone,
    Id(table): Id<TableId>,
) -> Result<Response, Refused> {
    streamed(app.club.study.hint(user.id, table).await)
}

#[utoipa::path(
    post, path = "/app/study/records/{id}/review", params(ReviewRequest),
    responses((status = OK, body = StudyNews, content_type = JSON_LINES)),
)]
pub(super) async fn review(
    State(app): State<App>,
    Someone(user): Someone,
    Id(id): Id<RecordId>,
    Params(wanted): Params<ReviewRequest>,
) -> Result<Response, Refused> {
    streamed(app.club.study.review(user.id, id, wanted).await)
}

#[utoipa::path(
    get, path = "/app/study/records/{id}/export", params(ReviewedExport),
    responses((status = OK, content_type = BYTES)),
)]
pub(super) async fn export(
    State(app): State<App>,
    Someone(user): Someone,
    Id(id): Id<RecordId>,
    Params(wanted): Params<ReviewedExport>,
) -> Result<Response, Refused> {
    let file = app.club.study.export_reviewed(user.id, id, wanted).await?;
    Ok(attachment(&file.name, file.bytes.into()))
}

#[utoipa::path(
    get, path = "/app/study/mistakes", params(MistakeQuery),
    responses((status = OK, body = MistakePage)),
)]
pub(super) async fn mistakes(
    State(app): State<App>,
    Someone(user): Someone,
    Params(query): Params<MistakeQuery>,
) -> Answer<MistakePage> {
    Ok(Json(app.club.study.mistakes(user.id, query).await?))
}

#[utoipa::path(
    post, path = "/app/study/mistakes/add", request_body = NewMistake,
    responses((status = OK, body = MistakeName)),
)]
pub(super) async fn add_mistake(
    State(app): State<App>,
    Someone(user): Someone,
    Body(new): Body<NewMistake>,
) -> Answer<MistakeName> {
    Ok(Json(app.club.study.add_mistake(user.id, new).await?))
}

#[utoipa::path(
    post, path = "/app/study/mistakes/attempt", request_body = Attempt,
    responses((status = OK, body = StudyNews, content_type = JSON_LINES)),
)]
pub(super) async fn attempt(
    State(app): State<App>,
    Someone(user): Someone,
    Body(attempt): Body<Attempt>,
) -> Result<Response, Refused> {
    streamed(app.club.study.attempt(user.id, attempt).await)
}

#[utoipa::path(
    post, path = "/app/study/mistakes/answer", request_body = MistakeName,
    responses((status = OK, body = MoveReview)),
)]
pub(super) async fn answer(
    State(app): State<App>,
    Someone(user): Someone,
    Body(mistake): Body<MistakeName>,
) -> Answer<MoveReview> {
    Ok(Json(app.club.study.answer_to(user.id, &mistake.id).await?))
}

#[utoipa::path(
    post, path = "/app/study/mistakes/drop", request_body = MistakeName, responses(Done),
)]
pub(super) async fn drop_mistake(
    State(app): State<App>,
    Someone(user): Someone,
    Body(mistake): Body<MistakeName>,
) -> Answer<Done> {
    done(app.club.study.drop_mistake(user.id, &mistake.id).await)
}

#[utoipa::path(
    post, path = "/app/study/guess", request_body = Guess,
    responses((status = OK, body = StudyNews, content_type = JSON_LINES)),
)]
pub(super) async fn guess(
    State(app): State<App>,
    Someone(user): Someone,
    Body(guess): Body<Guess>,
) -> Result<Response, Refused> {
    streamed(app.club.study.guess(user.id, guess).await)
}
