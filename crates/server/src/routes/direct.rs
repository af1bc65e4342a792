//! Direct games over UDP, which only an admin may set up.

use axum::Json;
use axum::extract::State;
use qishe_club::direct::wire::{DirectSetup, DirectView};

use crate::App;
use crate::caller::Admin;
use crate::extract::Body;
use crate::refusal::Answer;

#[utoipa::path(get, path = "/app/admin/direct", responses((status = OK, body = DirectView)))]
pub(super) async fn look(State(app): State<App>, _: Admin) -> Json<DirectView> {
    Json(app.club.direct.view())
}

#[utoipa::path(
    post, path = "/app/admin/direct", request_body = DirectSetup,
    responses((status = OK, body = DirectView)),
)]
pub(super) async fn start(
    State(app): State<App>,
    Admin(admin): Admin,
    Body(setup): Body<DirectSetup>,
) -> Answer<DirectView> {
    Ok(Json(app.club.direct.start(admin.id(), &setup).await?))
}

#[utoipa::path(post, path = "/app/admin/direct/sit", responses((status = OK, body = DirectView)))]
pub(super) async fn sit(State(app): State<App>, Admin(admin): Admin) -> Answer<DirectView> {
    Ok(Json(app.club.direct.take_side(admin.known()?.id).await))
}

#[utoipa::path(post, path = "/app/admin/direct/stop", responses((status = OK, body = DirectView)))]
pub(super) async fn stop(State(app): State<App>, _: Admin) -> Json<DirectView> {
    Json(app.club.direct.stop().await)
}
