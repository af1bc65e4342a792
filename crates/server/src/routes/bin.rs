//! The records that someone has deleted, and may bring back.

use axum::Json;
use axum::extract::State;
use qishe_club::library::wire::{BinSearch, DeletedRecord, RecordView};
use qishe_table::RecordId;

use crate::App;
use crate::caller::Someone;
use crate::extract::{Id, Params};
use crate::refusal::{Answer, Done, done};

#[utoipa::path(
    get, path = "/app/records/bin", params(BinSearch),
    responses((status = OK, body = Vec<DeletedRecord>)),
)]
pub(super) async fn list(
    State(app): State<App>,
    Someone(user): Someone,
    Params(search): Params<BinSearch>,
) -> Answer<Vec<DeletedRecord>> {
    Ok(Json(app.club.library.bin(user.id, search).await?))
}

#[utoipa::path(
    post, path = "/app/records/{id}/restore", responses((status = OK, body = RecordView)),
)]
pub(super) async fn restore(
    State(app): State<App>,
    Someone(user): Someone,
    Id(id): Id<RecordId>,
) -> Answer<RecordView> {
    Ok(Json(app.club.library.restore_record(&user, id).await?))
}

#[utoipa::path(post, path = "/app/records/{id}/purge", responses(Done))]
pub(super) async fn purge(
    State(app): State<App>,
    Someone(user): Someone,
    Id(id): Id<RecordId>,
) -> Answer<Done> {
    done(app.club.library.purge_record(user.id, id).await)
}

#[utoipa::path(post, path = "/app/records/bin/restore", responses(Done))]
pub(super) async fn restore_all(State(app): State<App>, Someone(user): Someone) -> Answer<Done> {
    done(app.club.library.restore_bin(&user).await)
}

#[utoipa::path(post, path = "/app/records/bin/empty", responses(Done))]
pub(super) async fn empty(State(app): State<App>, Someone(user): Someone) -> Answer<Done> {
    done(app.club.library.empty_bin(user.id).await)
}
