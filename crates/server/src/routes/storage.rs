//! What takes the club's space, and freeing it.

use axum::Json;
use axum::extract::State;
use qishe_club::console::wire::{Clearing, StorageView};

use crate::App;
use crate::caller::Admin;
use crate::extract::Body;
use crate::refusal::{Answer, Done, done};

#[utoipa::path(get, path = "/app/admin/storage", responses((status = OK, body = StorageView)))]
pub(super) async fn overview(State(app): State<App>, _: Admin) -> Answer<StorageView> {
    Ok(Json(app.club.console.storage().await?))
}

#[utoipa::path(post, path = "/app/admin/storage/clear", request_body = Clearing, responses(Done))]
pub(super) async fn clear(
    State(app): State<App>,
    _: Admin,
    Body(clearing): Body<Clearing>,
) -> Answer<Done> {
    done(app.club.console.clear_storage(clearing).await)
}
