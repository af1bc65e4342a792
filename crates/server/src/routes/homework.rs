//! Homework, for those who set it and those who do it.

use axum::extract::State;
use axum::response::Response;
use axum::{Extension, Json};
use qishe_club::homework::wire::{
    Assignment, CellDetail, CellQuery, ClassHomework, Grid, Heading, MadeHomework, NewHomework,
    PupilQuery, PupilReport, Sheet, WorkAnswer, WorkStep,
};
use qishe_club::idempotency::IdempotencyKey;
use qishe_club::puzzles::wire::{ChosenPuzzles, PuzzleChoice};
use qishe_table::{ClassId, HomeworkId};
use qishe_tournament::Language;
use serde::Deserialize;
use utoipa::IntoParams;

use super::exports::attachment;
use crate::caller::{Known, Someone, Teacher};
use crate::extract::{Body, Id, Params};
use crate::media::BYTES;
use crate::refusal::{Answer, Done, done};
use crate::{App, Refused};

/// Your own homework, the newest first, with counts of its tasks.
#[utoipa::path(
    get,
    path = "/homework",
    security(("token" = ["read"])),
    responses((status = OK, body = Vec<Assignment>)),
)]
pub(super) async fn own(State(app): State<App>, Someone(user): Someone) -> Answer<Vec<Assignment>> {
    Ok(Json(app.club.homework.assignments(user.id).await?))
}

/// Sets homework, for a teacher of the class or an admin.
#[utoipa::path(
    post,
    path = "/classes/{id}/homework",
    security(("token" = ["teach"])),
    request_body = NewHomework,
    responses((status = OK, body = MadeHomework)),
)]
pub(super) async fn set(
    State(app): State<App>,
    Known(caller): Known,
    Id(id): Id<ClassId>,
    key: Option<Extension<IdempotencyKey>>,
    Body(new): Body<NewHomework>,
) -> Answer<MadeHomework> {
    let request = key.as_ref().map(|key| &key.key_hash[..]);
    Ok(Json(app.club.homework.set(&caller, id, new, request).await?))
}

/// The class's homework, the newest first, with counts of its pupils.
#[utoipa::path(
    get,
    path = "/classes/{id}/homework",
    security(("token" = ["teach"])),
    responses((status = OK, body = Vec<ClassHomework>)),
)]
pub(super) async fn of_class(
    State(app): State<App>,
    Known(caller): Known,
    Id(id): Id<ClassId>,
) -> Answer<Vec<ClassHomework>> {
    Ok(Json(app.club.homework.of_class(&caller, id).await?))
}

/// How far each pupil has come in each task.
#[utoipa::path(
    get,
    path = "/homework/{id}/grid",
    security(("token" = ["teach"])),
    responses((status = OK, body = Grid)),
)]
pub(super) async fn grid(
    State(app): State<App>,
    Known(caller): Known,
    Id(id): Id<HomeworkId>,
) -> Answer<Grid> {
    Ok(Json(app.club.homework.grid(&caller, id).await?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct InLanguage {
    /// Of the headings.
    lang: Option<Language>,
}

/// The grid as CSV.
#[utoipa::path(
    get,
    path = "/homework/{id}/export",
    params(InLanguage),
    security(("token" = ["teach"])),
    responses((status = OK, content_type = BYTES)),
)]
pub(super) async fn export(
    State(app): State<App>,
    Known(caller): Known,
    Id(id): Id<HomeworkId>,
    Params(InLanguage { lang }): Params<InLanguage>,
) -> Result<Response, Refused> {
    let file = app.club.homework.csv(&caller, id, lang.unwrap_or_default()).await?;
    Ok(attachment(&file.name, file.bytes.into()))
}

#[utoipa::path(
    get,
    path = "/app/homework/{id}/cell",
    params(CellQuery),
    responses((status = OK, body = CellDetail)),
)]
pub(super) async fn cell(
    State(app): State<App>,
    Known(caller): Known,
    Id(id): Id<HomeworkId>,
    Params(query): Params<CellQuery>,
) -> Answer<CellDetail> {
    Ok(Json(app.club.homework.cell(&caller, id, query).await?))
}

#[utoipa::path(post, path = "/app/homework/{id}/change", request_body = Heading, responses(Done))]
pub(super) async fn change(
    State(app): State<App>,
    Known(caller): Known,
    Id(id): Id<HomeworkId>,
    Body(heading): Body<Heading>,
) -> Answer<Done> {
    done(app.club.homework.change(&caller, id, heading).await)
}

#[utoipa::path(post, path = "/app/homework/{id}/delete", responses(Done))]
pub(super) async fn delete(
    State(app): State<App>,
    Known(caller): Known,
    Id(id): Id<HomeworkId>,
) -> Answer<Done> {
    done(app.club.homework.delete(&caller, id).await)
}

#[utoipa::path(get, path = "/app/homework/{id}", responses((status = OK, body = Sheet)))]
pub(super) async fn sheet(
    State(app): State<App>,
    Someone(user): Someone,
    Id(id): Id<HomeworkId>,
) -> Answer<Sheet> {
    Ok(Json(app.club.homework.sheet(user.id, id).await?))
}

#[utoipa::path(
    post,
    path = "/app/homework/{id}/step",
    request_body = WorkStep,
    responses((status = OK, body = WorkAnswer)),
)]
pub(super) async fn step(
    State(app): State<App>,
    Someone(user): Someone,
    Id(id): Id<HomeworkId>,
    Body(step): Body<WorkStep>,
) -> Answer<WorkAnswer> {
    Ok(Json(app.club.homework.step(user.id, id, step).await?))
}

#[utoipa::path(
    get,
    path = "/app/classes/{id}/report",
    params(PupilQuery),
    responses((status = OK, body = PupilReport)),
)]
pub(super) async fn report(
    State(app): State<App>,
    Known(caller): Known,
    Id(id): Id<ClassId>,
    Params(PupilQuery { pupil }): Params<PupilQuery>,
) -> Answer<PupilReport> {
    Ok(Json(app.club.homework.report(&caller, id, pupil).await?))
}

#[utoipa::path(
    post,
    path = "/app/puzzles/choice",
    request_body = PuzzleChoice,
    responses((status = OK, body = ChosenPuzzles)),
)]
pub(super) async fn choose_puzzles(
    State(app): State<App>,
    Teacher(teacher): Teacher,
    Body(choice): Body<PuzzleChoice>,
) -> Answer<ChosenPuzzles> {
    Ok(Json(app.club.puzzles.choose(teacher.id, choice).await?))
}
