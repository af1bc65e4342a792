//! The outside engines that the admin has named.

use axum::Json;
use axum::extract::State;
use qishe_club::workers::wire::EngineCard;

use crate::App;
use crate::caller::Anyone;

/// The outside engines that can be given a seat, as `{"engine": NAME}`.
#[utoipa::path(get, path = "/engines", security((), ("token" = ["play"])), responses((status = OK, body = Vec<EngineCard>)))]
pub(super) async fn list_engines(State(app): State<App>, _: Anyone) -> Json<Vec<EngineCard>> {
    Json(app.club.workers.engines.cards())
}
