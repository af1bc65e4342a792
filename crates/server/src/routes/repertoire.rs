//! A person's repertoires.

use axum::Json;
use axum::extract::State;
use qishe_club::repertoire::wire::{
    DrillRequest, DrillTurn, RepertoireCard, RepertoireDeparture, RepertoireEdit, RepertoireQuery,
    RepertoireTree,
};
use qishe_table::RecordId;

use crate::App;
use crate::caller::Someone;
use crate::extract::{Body, Id, Params};
use crate::refusal::{Answer, Done, done};

#[utoipa::path(get, path = "/app/repertoire", responses((status = OK, body = Vec<RepertoireCard>)))]
pub(super) async fn list(
    State(app): State<App>,
    Someone(user): Someone,
) -> Answer<Vec<RepertoireCard>> {
    Ok(Json(app.club.repertoires.list(user.id).await?))
}

#[utoipa::path(
    get, path = "/app/repertoire/tree", params(RepertoireQuery),
    responses((status = OK, body = RepertoireTree)),
)]
pub(super) async fn tree(
    State(app): State<App>,
    Someone(user): Someone,
    Params(query): Params<RepertoireQuery>,
) -> Answer<RepertoireTree> {
    Ok(Json(app.club.repertoires.tree(user.id, query).await?))
}

#[utoipa::path(post, path = "/app/repertoire/edit", request_body = RepertoireEdit, responses(Done))]
pub(super) async fn edit(
    State(app): State<App>,
    Someone(user): Someone,
    Body(edit): Body<RepertoireEdit>,
) -> Answer<Done> {
    done(app.club.repertoires.edit(user.id, edit).await)
}

#[utoipa::path(
    post, path = "/app/repertoire/drill", request_body = DrillRequest,
    responses((status = OK, body = DrillTurn)),
)]
pub(super) async fn drill(
    State(app): State<App>,
    Someone(user): Someone,
    Body(request): Body<DrillRequest>,
) -> Answer<DrillTurn> {
    Ok(Json(app.club.repertoires.drill(user.id, request).await?))
}

#[utoipa::path(
    get, path = "/app/records/{id}/repertoire",
    responses((status = OK, body = Vec<RepertoireDeparture>)),
)]
pub(super) async fn departures(
    State(app): State<App>,
    Someone(user): Someone,
    Id(id): Id<RecordId>,
) -> Answer<Vec<RepertoireDeparture>> {
    Ok(Json(app.club.repertoires.departures(user.id, id).await?))
}
