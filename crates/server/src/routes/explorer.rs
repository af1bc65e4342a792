//! The opening explorer.

use axum::Json;
use axum::extract::State;
use qishe_club::explorer::wire::{Dossier, DossierQuery, Explored, ExplorerRequest};

use crate::App;
use crate::caller::Anyone;
use crate::extract::{Body, Params};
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

#[utoipa::path(
    get, path = "/app/explorer/dossier", params(DossierQuery),
    responses((status = OK, body = Dossier)),
)]
pub(super) async fn dossier(
    State(app): State<App>,
    Anyone(caller): Anyone,
    Params(query): Params<DossierQuery>,
) -> Answer<Dossier> {
    Ok(Json(app.club.explorer.dossier(query, caller.id()).await?))
}
