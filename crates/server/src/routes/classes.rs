//! Classes, in the admin's console.

use axum::Json;
use axum::extract::State;
use qishe_club::accounts::wire::LoginCard;
use qishe_club::classes::wire::{ClassView, Roster};
use qishe_club::hall::wire::HallUpdate;
use qishe_table::{ClassId, UserId};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::App;
use crate::caller::Admin;
use crate::extract::{Body, Id};
use crate::refusal::{Answer, Done, done};

#[utoipa::path(get, path = "/app/admin/classes", responses((status = OK, body = Vec<ClassView>)))]
pub(super) async fn list(State(app): State<App>, _: Admin) -> Answer<Vec<ClassView>> {
    Ok(Json(app.club.classes.list_classes().await?))
}

#[utoipa::path(
    post, path = "/app/admin/roster", request_body = Roster,
    responses((status = OK, body = Vec<LoginCard>)),
)]
pub(super) async fn enrol(
    State(app): State<App>,
    Admin(admin): Admin,
    Body(roster): Body<Roster>,
) -> Answer<Vec<LoginCard>> {
    Ok(Json(app.club.classes.enrol(&admin, roster).await?))
}

#[derive(Deserialize, ToSchema)]
pub(super) struct Naming {
    class: ClassId,
    name: String,
}

#[utoipa::path(post, path = "/app/admin/classes/name", request_body = Naming, responses(Done))]
pub(super) async fn rename(
    State(app): State<App>,
    _: Admin,
    Body(Naming { class, name }): Body<Naming>,
) -> Answer<Done> {
    done(app.club.classes.rename_class(class, &name).await)
}

#[derive(Deserialize, ToSchema)]
pub(super) struct Placing {
    /// Null, and never merely absent, takes a pupil out of their class.
    #[serde(deserialize_with = "Option::deserialize")]
    #[schema(required)]
    class: Option<ClassId>,
}

#[utoipa::path(
    post, path = "/app/admin/people/{id}/class", request_body = Placing, responses(Done),
)]
pub(super) async fn place(
    State(app): State<App>,
    Admin(admin): Admin,
    Id(id): Id<UserId>,
    Body(Placing { class }): Body<Placing>,
) -> Answer<Done> {
    done(app.club.classes.set_class(&admin, id, class).await)
}

#[utoipa::path(get, path = "/app/admin/projector", responses((status = OK, body = HallUpdate)))]
pub(super) async fn projector(State(app): State<App>, Admin(admin): Admin) -> Json<HallUpdate> {
    Json(app.club.hall.projector(admin.id()))
}
