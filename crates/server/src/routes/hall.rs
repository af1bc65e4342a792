//! The hall. Its changes come over the socket.

use axum::Json;
use axum::extract::State;
use qishe_club::accounts::wire::Person;
use qishe_club::hall::wire::HallUpdate;
use qishe_club::tables::wire::GameTally;
use qishe_play::{NewTable, Snapshot};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::App;
use crate::caller::{Anyone, Someone};
use crate::extract::{Body, Params};
use crate::refusal::Answer;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Page {
    #[serde(default)]
    page: u32,
}

#[utoipa::path(get, path = "/app/hall", params(Page), responses((status = OK, body = HallUpdate)))]
pub(super) async fn hall(
    State(app): State<App>,
    Anyone(viewer): Anyone,
    Params(Page { page }): Params<Page>,
) -> Json<HallUpdate> {
    Json(app.club.hall.page(page, viewer.id()))
}

#[utoipa::path(get, path = "/app/hall/tallies", responses((status = OK, body = Vec<GameTally>)))]
pub(super) async fn tallies(
    State(app): State<App>,
    Anyone(viewer): Anyone,
) -> Json<Vec<GameTally>> {
    Json(app.club.hall.tallies(viewer.id()))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Name {
    #[serde(default)]
    name: String,
}

#[utoipa::path(
    get, path = "/app/hall/people", params(Name), responses((status = OK, body = Vec<Person>)),
)]
pub(super) async fn find_people(
    State(app): State<App>,
    Anyone(viewer): Anyone,
    Params(Name { name }): Params<Name>,
) -> Json<Vec<Person>> {
    Json(app.club.hall.find_online(&name, viewer.id()))
}

#[utoipa::path(
    post, path = "/app/hall/pairing", request_body = NewTable,
    responses((status = OK, body = Snapshot)),
)]
pub(super) async fn pair(
    State(app): State<App>,
    Someone(user): Someone,
    Body(wish): Body<NewTable>,
) -> Answer<Snapshot> {
    Ok(Json(app.club.hall.pair(&user, wish).await?))
}
