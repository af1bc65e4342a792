//! Courses, lessons, and the moves of an exercise.

use axum::Json;
use axum::extract::State;
use qishe_club::lessons::wire::{CourseView, LessonMoves, LessonQuery, LessonView};
use qishe_puzzles::lessons::Scene;

use crate::App;
use crate::caller::{Anyone, Someone};
use crate::extract::{Body, OfGame, Params};
use crate::refusal::Answer;

#[utoipa::path(
    get, path = "/app/lessons", params(OfGame), responses((status = OK, body = CourseView)),
)]
pub(super) async fn course(
    State(app): State<App>,
    Anyone(caller): Anyone,
    Params(OfGame { game }): Params<OfGame>,
) -> Answer<CourseView> {
    Ok(Json(app.club.lessons.course(caller.id(), game).await?))
}

#[utoipa::path(
    get, path = "/app/lessons/lesson", params(LessonQuery),
    responses((status = OK, body = LessonView)),
)]
pub(super) async fn lesson(
    State(app): State<App>,
    Anyone(caller): Anyone,
    Params(query): Params<LessonQuery>,
) -> Answer<LessonView> {
    Ok(Json(app.club.lessons.lesson(caller.id(), query).await?))
}

#[utoipa::path(
    post, path = "/app/lessons/play", request_body = LessonMoves,
    responses((status = OK, body = Scene)),
)]
pub(super) async fn play(
    State(app): State<App>,
    Someone(user): Someone,
    Body(sent): Body<LessonMoves>,
) -> Answer<Scene> {
    Ok(Json(app.club.lessons.play(user.id, sent).await?))
}
