//! The library's records: finding, reading, saving and changing them.

use axum::Json;
use axum::extract::State;
use qishe_club::library::wire::{
    EditedRecord, NewRecord, RecordEdit, RecordPage, RecordSearch, RecordTotal, RecordView,
    SelectionCommand,
};
use qishe_play::{JudgeRequest, PositionCheck};
use qishe_rules::View;
use qishe_table::RecordId;

use crate::App;
use crate::caller::{Anyone, Someone};
use crate::extract::{Body, Id, Params};
use crate::refusal::{Answer, Done, done};

/// A page of the records that are listed or yours, newest first.
#[utoipa::path(
    get, path = "/records", params(RecordSearch), security((), ("token" = ["read"])),
    responses((status = OK, body = RecordPage)),
)]
pub(super) async fn search(
    State(app): State<App>,
    Anyone(caller): Anyone,
    Params(search): Params<RecordSearch>,
) -> Answer<RecordPage> {
    Ok(Json(app.club.explorer.find_records(&search, caller.id()).await?))
}

#[utoipa::path(
    get, path = "/app/records/total", params(RecordSearch),
    responses((status = OK, body = RecordTotal)),
)]
pub(super) async fn total(
    State(app): State<App>,
    Anyone(caller): Anyone,
    Params(search): Params<RecordSearch>,
) -> Answer<RecordTotal> {
    Ok(Json(app.club.explorer.count_records(&search, caller.id()).await?))
}

#[utoipa::path(
    post, path = "/app/records/selection", request_body = SelectionCommand, responses(Done),
)]
pub(super) async fn act_on_selection(
    State(app): State<App>,
    Someone(user): Someone,
    Body(command): Body<SelectionCommand>,
) -> Answer<Done> {
    done(app.club.library.act_on_records(&user, command).await)
}

#[utoipa::path(get, path = "/app/records/{id}", responses((status = OK, body = RecordView)))]
pub(super) async fn open(
    State(app): State<App>,
    Anyone(caller): Anyone,
    Id(id): Id<RecordId>,
) -> Answer<RecordView> {
    Ok(Json(app.club.library.open_record(id, caller.user.map(|user| user.id)).await?))
}

#[utoipa::path(
    post, path = "/app/records", request_body = NewRecord,
    responses((status = OK, body = RecordView)),
)]
pub(super) async fn save(
    State(app): State<App>,
    Someone(user): Someone,
    Body(new): Body<NewRecord>,
) -> Answer<RecordView> {
    Ok(Json(app.club.library.save_record(&user, new).await?))
}

#[utoipa::path(post, path = "/app/records/{id}/copy", responses((status = OK, body = RecordView)))]
pub(super) async fn copy(
    State(app): State<App>,
    Someone(user): Someone,
    Id(id): Id<RecordId>,
) -> Answer<RecordView> {
    Ok(Json(app.club.library.copy_record(&user, id).await?))
}

#[utoipa::path(
    post, path = "/app/records/{id}/edit", request_body = RecordEdit,
    responses((status = OK, body = EditedRecord)),
)]
pub(super) async fn edit(
    State(app): State<App>,
    Someone(user): Someone,
    Id(id): Id<RecordId>,
    Body(edit): Body<RecordEdit>,
) -> Answer<EditedRecord> {
    Ok(Json(app.club.library.edit_record(&user, id, edit).await?))
}

#[utoipa::path(post, path = "/app/records/{id}/delete", responses(Done))]
pub(super) async fn delete(
    State(app): State<App>,
    Someone(user): Someone,
    Id(id): Id<RecordId>,
) -> Answer<Done> {
    done(app.club.library.delete_record(&user, id).await)
}

#[utoipa::path(
    post, path = "/app/records/judge", request_body = JudgeRequest,
    responses((status = OK, body = View)),
)]
pub(super) async fn judge(
    State(app): State<App>,
    _: Anyone,
    Body(line): Body<JudgeRequest>,
) -> Answer<View> {
    Ok(Json(app.club.library.judge_line(line).await?))
}

#[utoipa::path(
    post, path = "/app/records/check", request_body = JudgeRequest,
    responses((status = OK, body = PositionCheck)),
)]
pub(super) async fn check(_: Anyone, Body(setup): Body<JudgeRequest>) -> Answer<PositionCheck> {
    Ok(Json(setup.check_position()?))
}
