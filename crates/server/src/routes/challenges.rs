//! Challenges, and the stream that tells of them and of your games.

use axum::extract::State;
use axum::response::Response;
use axum::{Extension, Json};
use futures_util::stream::unfold;
use qishe_club::idempotency::IdempotencyKey;
use qishe_club::sockets::Stream;
use qishe_club::sockets::wire::ServerMessage;
use qishe_club::tables::wire::Challenges;
use qishe_play::{NewTable, Snapshot};

use crate::caller::{Anyone, Someone};
use crate::extract::{AboutChallenge, Body};
use crate::media::{JSON_LINES, json_lines};
use crate::refusal::Answer;
use crate::{App, Refused};

/// The challenges that wait for your answer, and those of yours that wait for another's.
#[utoipa::path(
    get, path = "/challenges", security(("token" = ["play"])),
    responses((status = OK, body = Challenges)),
)]
pub(super) async fn list_challenges(
    State(app): State<App>,
    Someone(user): Someone,
) -> Answer<Challenges> {
    Ok(Json(app.club.tables.challenges_of(user.id).await?))
}

/// Opens a table with the seats `"me"` and `{"user": ID}`, at which you are ready.
#[utoipa::path(
    post, path = "/challenges", security(("token" = ["play"])),
    request_body = NewTable, responses((status = OK, body = Snapshot)),
)]
pub(super) async fn make_challenge(
    State(app): State<App>,
    Someone(user): Someone,
    key: Option<Extension<IdempotencyKey>>,
    Body(new): Body<NewTable>,
) -> Answer<Snapshot> {
    let request = key.map(|it| it.secret());
    Ok(Json(app.club.tables.challenge(&user, &new, request.as_deref()).await?))
}

/// Takes the seat that is kept for you, ready to play.
#[utoipa::path(
    post, path = "/challenges/{id}/accept", security(("token" = ["play"])),
    responses((status = OK, body = Snapshot)),
)]
pub(super) async fn accept_challenge(
    State(app): State<App>,
    Someone(user): Someone,
    AboutChallenge(table): AboutChallenge,
) -> Answer<Snapshot> {
    Ok(Json(app.club.tables.accept_challenge(table, user.id).await?))
}

/// Closes a challenge to you.
#[utoipa::path(
    post, path = "/challenges/{id}/decline", security(("token" = ["play"])),
    responses((status = OK, body = Snapshot)),
)]
pub(super) async fn decline_challenge(
    State(app): State<App>,
    Someone(user): Someone,
    AboutChallenge(table): AboutChallenge,
) -> Answer<Snapshot> {
    Ok(Json(app.club.tables.decline_challenge(table, user.id).await?))
}

/// Closes a challenge of yours that has had no answer.
#[utoipa::path(
    post, path = "/challenges/{id}/cancel", security(("token" = ["play"])),
    responses((status = OK, body = Snapshot)),
)]
pub(super) async fn cancel_challenge(
    State(app): State<App>,
    Someone(user): Someone,
    AboutChallenge(table): AboutChallenge,
) -> Answer<Snapshot> {
    Ok(Json(app.club.tables.cancel_challenge(table, user.id).await?))
}

/// Your challenges and games, a line for each change. Holding it counts as being at all your tables.
#[utoipa::path(
    get, path = "/stream", security(("token" = ["play"])),
    responses((status = OK, body = ServerMessage, content_type = JSON_LINES)),
)]
pub(super) async fn stream(
    State(app): State<App>,
    Anyone(caller): Anyone,
) -> Result<Response, Refused> {
    let open = (Stream::open(app.club.sockets.clone(), caller).await?, app.sockets.add());
    Ok(json_lines(unfold(open, async |(mut stream, counted)| {
        Some((stream.next().await?, (stream, counted)))
    })))
}
