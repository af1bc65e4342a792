//! What a script may know and change about its own account.

use axum::Json;
use axum::extract::State;
use qishe_club::accounts::wire::Person;
use qishe_play::Snapshot;

use crate::App;
use crate::caller::{Anyone, Someone};
use crate::refusal::Answer;

/// Whose the token is.
#[utoipa::path(
    get, path = "/me",
    security(("token" = ["play"]), ("token" = ["read"]), ("token" = ["import"]), ("token" = ["organise"]), ("token" = ["teach"])),
    responses((status = OK, body = Person)),
)]
pub(super) async fn whoami(Someone(user): Someone) -> Json<Person> {
    Json((&user).into())
}

/// Makes your account a bot, for good. It must never have played.
#[utoipa::path(post, path = "/me/bot", security(("token" = [])), responses((status = OK, body = Person)))]
pub(super) async fn become_bot(State(app): State<App>, Anyone(caller): Anyone) -> Answer<Person> {
    Ok(Json(app.club.accounts.become_bot(&caller).await?))
}

/// Your unfinished games, newest first. For a bot, asking counts as being at each of them.
#[utoipa::path(
    get, path = "/me/games", security(("token" = ["play"])),
    responses((status = OK, body = Vec<Snapshot>)),
)]
pub(super) async fn unfinished_games(
    State(app): State<App>,
    Someone(user): Someone,
) -> Answer<Vec<Snapshot>> {
    Ok(Json(app.club.tables.games_of(&user).await?))
}
