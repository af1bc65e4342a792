//! Opening tables, looking at them, and playing at them.

use std::sync::Arc;

use axum::extract::State;
use axum::{Extension, Json};
use qishe_club::idempotency::IdempotencyKey;
use qishe_club::tables::Arrival;
use qishe_play::{NewTable, Snapshot};
use qishe_table::{Command, TableId, UserId};
use serde::Serialize;
use utoipa::ToSchema;

use crate::App;
use crate::caller::{Admin, Anyone, Someone};
use crate::extract::{Body, Id};
use crate::refusal::Answer;

/// Opens a table. One with no open seat starts at once.
#[utoipa::path(
    post, path = "/tables", security(("token" = ["play"])),
    request_body = NewTable, responses((status = OK, body = Snapshot)),
)]
pub(super) async fn open_table(
    State(app): State<App>,
    Someone(user): Someone,
    repeatable: Option<Extension<IdempotencyKey>>,
    Body(new): Body<NewTable>,
) -> Answer<Snapshot> {
    let request = repeatable.map(|it| it.secret());
    Ok(Json(app.club.tables.open_table(&user, &new, request.as_deref()).await?))
}

/// The table as it stands. Anyone who knows its id may look.
#[utoipa::path(
    get, path = "/tables/{id}", security((), ("token" = ["play"])),
    responses((status = OK, body = Snapshot)),
)]
pub(super) async fn look_at_table(
    State(app): State<App>,
    Anyone(viewer): Anyone,
    Id(table): Id<TableId>,
) -> Answer<Snapshot> {
    Ok(Json(app.club.tables.look(table, viewer.id()).await?))
}

/// Does something at a table, and answers once that is on disk.
#[utoipa::path(
    post, path = "/tables/{id}/commands", security(("token" = ["play"])),
    request_body = Command, responses((status = OK, body = Snapshot)),
)]
pub(super) async fn send_command(
    State(app): State<App>,
    Someone(user): Someone,
    _: Id<TableId>,
    Extension(arrival): Extension<Arc<Arrival>>,
    Body(command): Body<Command>,
) -> Answer<Snapshot> {
    Ok(Json(app.club.tables.command(&arrival, user.id, command).await?))
}

#[derive(Serialize, ToSchema)]
pub(super) struct GameCount {
    games: usize,
}

/// What a measure against the person would interrupt.
#[utoipa::path(
    get, path = "/app/admin/people/{id}/games", responses((status = OK, body = GameCount)),
)]
pub(super) async fn games_under_way(
    State(app): State<App>,
    _: Admin,
    Id(person): Id<UserId>,
) -> Answer<GameCount> {
    Ok(Json(GameCount { games: app.club.tables.games_under_way(person).await? }))
}
