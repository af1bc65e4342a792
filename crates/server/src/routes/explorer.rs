//! The opening explorer.

use axum::Json;
use axum::extract::State;
use qishe_club::explorer::wire::{Explored, ExplorerRequest};

use crate::App;
use crate::caller::Anyone;
use crate::extract::Body;
use crate::refusal::Answer;

#[utoipa::path(
    post, path = "/app/explorer", request_body = ExplorerRequest,
    responses((status = OK, body = Explored)),
)]
pub(super) async fn explore(
    State(app): State<App>,
    Anyone(caller): Anyone,
    Body(request): Body<ExplorerRequest>,
) -> Answer<Explored> {
    Ok(Json(app.club.explorer.explore(request, caller.user.map(|user| user.id)).await?))
}
