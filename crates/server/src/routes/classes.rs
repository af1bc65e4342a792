//! Classes, their teachers and their pupils.

use axum::Json;
use axum::extract::State;
use qishe_club::accounts::wire::LoginCard;
use qishe_club::chat::wire::Text;
use qishe_club::classes::wire::{
    ClassCard, ClassCommand, ClassView, MadeClass, NewCards, NewClass, Roster,
};
use qishe_club::hall::wire::HallUpdate;
use qishe_table::{ClassId, UserId};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::App;
use crate::caller::{Admin, Known, Someone};
use crate::extract::{Body, Id};
use crate::refusal::{Answer, Done, done};

/// Those that you teach, attend or have asked to join. An admin has all.
#[utoipa::path(
    get,
    path = "/classes",
    security(("token" = ["read"]), ("token" = ["teach"])),
    responses((status = OK, body = Vec<ClassCard>)),
)]
pub(super) async fn list(State(app): State<App>, Someone(user): Someone) -> Answer<Vec<ClassCard>> {
    Ok(Json(app.club.classes.classes_of(&user).await?))
}

/// Makes a class and an account for each name, for a teacher or an admin.
///
/// The same request gives the same class, with new passwords for those who have not logged in.
#[utoipa::path(
    post,
    path = "/classes",
    security(("token" = ["teach"])),
    request_body = NewClass,
    responses((status = OK, body = MadeClass)),
)]
pub(super) async fn make(
    State(app): State<App>,
    Known(caller): Known,
    Body(new): Body<NewClass>,
) -> Answer<MadeClass> {
    Ok(Json(app.club.classes.make(&caller, new).await?))
}

/// Makes more accounts in the class.
#[utoipa::path(
    post,
    path = "/classes/{id}/pupils",
    security(("token" = ["teach"])),
    request_body = Roster,
    responses((status = OK, body = Vec<LoginCard>)),
)]
pub(super) async fn enrol(
    State(app): State<App>,
    Known(caller): Known,
    Id(id): Id<ClassId>,
    Body(roster): Body<Roster>,
) -> Answer<Vec<LoginCard>> {
    Ok(Json(app.club.classes.enrol(&caller, id, roster.pupils).await?))
}

#[utoipa::path(get, path = "/app/classes/{id}", responses((status = OK, body = ClassView)))]
pub(super) async fn look(
    State(app): State<App>,
    Known(caller): Known,
    Id(id): Id<ClassId>,
) -> Answer<ClassView> {
    Ok(Json(app.club.classes.look(&caller, id).await?))
}

#[utoipa::path(
    post,
    path = "/app/classes/{id}/commands",
    request_body = ClassCommand,
    responses(Done),
)]
pub(super) async fn command(
    State(app): State<App>,
    Known(caller): Known,
    Id(id): Id<ClassId>,
    Body(command): Body<ClassCommand>,
) -> Answer<Done> {
    done(app.club.classes.command(&caller, id, command).await)
}

#[utoipa::path(
    post,
    path = "/app/classes/{id}/cards",
    request_body = NewCards,
    responses((status = OK, body = Vec<LoginCard>)),
)]
pub(super) async fn new_cards(
    State(app): State<App>,
    Known(caller): Known,
    Id(id): Id<ClassId>,
    Body(cards): Body<NewCards>,
) -> Answer<Vec<LoginCard>> {
    Ok(Json(app.club.classes.new_cards(&caller, id, &cards.pupils).await?))
}

#[utoipa::path(
    post,
    path = "/app/classes/join",
    request_body = Text,
    responses((status = OK, body = ClassCard)),
)]
pub(super) async fn ask_to_join(
    State(app): State<App>,
    Someone(user): Someone,
    Body(code): Body<Text>,
) -> Answer<ClassCard> {
    Ok(Json(app.club.classes.ask_to_join(&user, &code.text).await?))
}

#[utoipa::path(post, path = "/app/classes/{id}/leave", responses(Done))]
pub(super) async fn leave(
    State(app): State<App>,
    Known(caller): Known,
    Id(id): Id<ClassId>,
) -> Answer<Done> {
    done(app.club.classes.leave(&caller, id).await)
}

#[derive(Deserialize, ToSchema)]
pub(super) struct Appointment {
    teacher: bool,
}

#[utoipa::path(
    post,
    path = "/app/admin/people/{id}/teacher",
    request_body = Appointment,
    responses(Done),
)]
pub(super) async fn appoint(
    State(app): State<App>,
    Admin(admin): Admin,
    Id(id): Id<UserId>,
    Body(Appointment { teacher }): Body<Appointment>,
) -> Answer<Done> {
    done(app.club.classes.set_teacher(&admin, id, teacher).await)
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
