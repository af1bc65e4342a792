//! The admin's console.

use axum::Json;
use axum::extract::State;
use qishe_club::accounts::wire::{JournalEntry, JournalQuery, LoginCard, PersonDetails};
use qishe_club::chat::wire::Text;
use qishe_club::console::wire::{Measure, Overview};
use qishe_club::settings::wire::Settings;
use qishe_table::{TableId, UserId};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::App;
use crate::caller::Admin;
use crate::extract::{Body, Id, Params};
use crate::refusal::{Answer, Done, done};

#[utoipa::path(get, path = "/app/admin/overview", responses((status = OK, body = Overview)))]
pub(super) async fn overview(State(app): State<App>, _: Admin) -> Answer<Overview> {
    Ok(Json(app.club.console.overview().await?))
}

#[utoipa::path(
    get, path = "/app/admin/journal", params(JournalQuery),
    responses((status = OK, body = Vec<JournalEntry>)),
)]
pub(super) async fn journal(
    State(app): State<App>,
    _: Admin,
    Params(query): Params<JournalQuery>,
) -> Answer<Vec<JournalEntry>> {
    Ok(Json(app.club.accounts.journal(&query).await?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Search {
    #[serde(default)]
    search: String,
}

#[utoipa::path(
    get, path = "/app/admin/people", params(Search), responses((status = OK, body = Vec<PersonDetails>)),
)]
pub(super) async fn people(
    State(app): State<App>,
    _: Admin,
    Params(query): Params<Search>,
) -> Answer<Vec<PersonDetails>> {
    Ok(Json(app.club.console.find_people(&query.search).await?))
}

#[utoipa::path(
    post, path = "/app/admin/people/{id}/measure", request_body = Measure,
    responses((status = OK, body = PersonDetails)),
)]
pub(super) async fn take_measure(
    State(app): State<App>,
    Admin(admin): Admin,
    Id(id): Id<UserId>,
    Body(measure): Body<Measure>,
) -> Answer<PersonDetails> {
    Ok(Json(app.club.console.take_measure(&admin, id, measure).await?))
}

#[utoipa::path(post, path = "/app/admin/people/{id}/demote", responses(Done))]
pub(super) async fn demote(
    State(app): State<App>,
    Admin(admin): Admin,
    Id(id): Id<UserId>,
) -> Answer<Done> {
    done(app.club.console.demote(&admin, id).await)
}

#[utoipa::path(
    post, path = "/app/admin/people/{id}/password", responses((status = OK, body = LoginCard)),
)]
pub(super) async fn reset_password(
    State(app): State<App>,
    Admin(admin): Admin,
    Id(id): Id<UserId>,
) -> Answer<LoginCard> {
    Ok(Json(app.club.console.reset_password(&admin, id).await?))
}

#[utoipa::path(post, path = "/app/admin/people/{id}/name", request_body = Text, responses(Done))]
pub(super) async fn rename(
    State(app): State<App>,
    Admin(admin): Admin,
    Id(id): Id<UserId>,
    Body(name): Body<Text>,
) -> Answer<Done> {
    done(app.club.console.rename_person(&admin, id, &name.text).await)
}

#[utoipa::path(post, path = "/app/admin/people/{id}/delete", responses(Done))]
pub(super) async fn delete(
    State(app): State<App>,
    Admin(admin): Admin,
    Id(id): Id<UserId>,
) -> Answer<Done> {
    done(app.club.console.delete_other(&admin, id).await)
}

#[utoipa::path(
    post, path = "/app/admin/settings", request_body = Settings,
    responses((status = OK, body = Settings)),
)]
pub(super) async fn change_settings(
    State(app): State<App>,
    _: Admin,
    Body(settings): Body<Settings>,
) -> Answer<Settings> {
    Ok(Json(app.club.console.change_settings(settings).await?))
}

#[utoipa::path(post, path = "/app/admin/tables/{id}/close", responses(Done))]
pub(super) async fn close_table(
    State(app): State<App>,
    Admin(admin): Admin,
    Id(table): Id<TableId>,
) -> Answer<Done> {
    done(app.club.tables.close_table(&admin, None, table).await)
}

#[utoipa::path(post, path = "/app/admin/stop", responses(Done))]
pub(super) async fn stop(State(app): State<App>, _: Admin) -> Json<Done> {
    app.club.console.stop();
    Json(Done {})
}
