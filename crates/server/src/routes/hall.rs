//! The hall. Its changes come over the socket.

use axum::Json;
use axum::extract::State;
use qishe_club::wire::{HallUpdate, NewTable, Person, Snapshot};
use serde::Deserialize;

use crate::App;
use crate::caller::{Anyone, Someone};
use crate::extract::{Body, Params};
use crate::refusal::Answer;

#[derive(Deserialize)]
pub(super) struct Page {
    #[serde(default)]
    page: u32,
}

pub(super) async fn hall(
    State(app): State<App>,
    Anyone(viewer): Anyone,
    Params(Page { page }): Params<Page>,
) -> Json<HallUpdate> {
    Json(app.club.hall(page, viewer.id()))
}

#[derive(Deserialize)]
pub(super) struct Name {
    #[serde(default)]
    name: String,
}

pub(super) async fn find_people(
    State(app): State<App>,
    Anyone(viewer): Anyone,
    Params(Name { name }): Params<Name>,
) -> Json<Vec<Person>> {
    Json(app.club.find_online(&name, viewer.id()))
}

pub(super) async fn pair(
    State(app): State<App>,
    Someone(user): Someone,
    Body(wish): Body<NewTable>,
) -> Answer<Snapshot> {
    Ok(Json(app.club.pair(&user, wish).await?))
}
