//! Other people: their profiles, the leaderboards, and blocking them.

use axum::Json;
use axum::extract::State;
use qishe_club::accounts::wire::Person;
use qishe_club::profiles::wire::{Leader, PlayedGame, Profile};
use qishe_table::{Pool, UserId};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use crate::App;
use crate::caller::{Anyone, Someone};
use crate::extract::{Body, Id, Params};
use crate::refusal::{Answer, Done, done};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Named {
    /// A whole name, in any case or spacing. A bot's title may be left out.
    name: String,
}

/// The person of that name, or nobody.
#[utoipa::path(
    get, path = "/people", params(Named),
    security((), ("token" = ["read"]), ("token" = ["organise"])),
    responses((status = OK, body = Vec<Person>)),
)]
pub(super) async fn find_person(
    State(app): State<App>,
    Anyone(viewer): Anyone,
    Params(Named { name }): Params<Named>,
) -> Answer<Vec<Person>> {
    Ok(Json(Vec::from_iter(app.club.profiles.find(&name, viewer.id()).await?)))
}

/// Someone's ratings and results.
#[utoipa::path(
    get, path = "/people/{id}", security((), ("token" = ["read"])),
    responses((status = OK, body = Profile)),
)]
pub(super) async fn profile(
    State(app): State<App>,
    Anyone(viewer): Anyone,
    Id(id): Id<UserId>,
) -> Answer<Profile> {
    Ok(Json(app.club.profiles.profile(id, viewer.id()).await?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Page {
    /// The `at` of the last game of the page before.
    before: Option<i64>,
}

/// Up to 30 of someone's finished public games, newest first.
#[utoipa::path(
    get, path = "/people/{id}/games", params(Page), security((), ("token" = ["read"])),
    responses((status = OK, body = Vec<PlayedGame>)),
)]
pub(super) async fn games(
    State(app): State<App>,
    Anyone(viewer): Anyone,
    Id(id): Id<UserId>,
    Params(page): Params<Page>,
) -> Answer<Vec<PlayedGame>> {
    Ok(Json(app.club.profiles.games_of(id, viewer.id(), page.before).await?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Board {
    pool: Pool,
}

/// The best 100 ratings.
#[utoipa::path(
    get, path = "/leaderboard", params(Board), security((), ("token" = ["read"])),
    responses((status = OK, body = Vec<Leader>)),
)]
pub(super) async fn leaderboard(
    State(app): State<App>,
    Anyone(viewer): Anyone,
    Params(board): Params<Board>,
) -> Answer<Vec<Leader>> {
    Ok(Json(app.club.profiles.leaderboard(board.pool, viewer.id()).await?))
}

#[derive(Deserialize, ToSchema)]
pub(super) struct Block {
    blocked: bool,
}

#[utoipa::path(post, path = "/app/people/{id}/block", request_body = Block, responses(Done))]
pub(super) async fn block(
    State(app): State<App>,
    Someone(user): Someone,
    Id(other): Id<UserId>,
    Body(block): Body<Block>,
) -> Answer<Done> {
    done(app.club.chat.set_blocked(user.id, other, block.blocked).await)
}
