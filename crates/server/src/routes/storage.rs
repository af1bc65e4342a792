//! What takes the club's space, and freeing it.

use axum::Json;
use axum::extract::State;
use qishe_club::wire::{Clearing, StorageView};

use crate::App;
use crate::caller::Admin;
use crate::extract::Body;
use crate::refusal::{Answer, Done, done};

pub(super) async fn overview(State(app): State<App>, _: Admin) -> Answer<StorageView> {
    Ok(Json(app.club.storage().await?))
}

pub(super) async fn clear(
    State(app): State<App>,
    _: Admin,
    Body(clearing): Body<Clearing>,
) -> Answer<Done> {
    done(app.club.clear_storage(clearing).await)
}
