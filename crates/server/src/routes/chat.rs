//! Chat at a table, in the hall, and in private.

use axum::extract::State;
use axum::{Extension, Json};
use qishe_club::chat::wire::{ChatLine, Inbox, Text};
use qishe_club::idempotency::IdempotencyKey;
use qishe_store::Room;
use qishe_table::{TableId, UserId};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use crate::App;
use crate::caller::{Anyone, Someone};
use crate::extract::{Body, Id, Params};
use crate::refusal::{Answer, Done, done};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Page {
    /// A line's id. Without it, the latest lines.
    before: Option<i64>,
    /// Whether to include system lines.
    #[serde(default)]
    notices: bool,
}

/// Up to 50 lines of the table's chat, oldest first.
#[utoipa::path(
    get, path = "/tables/{id}/chat", params(Page), security((), ("token" = ["play"])),
    responses((status = OK, body = Vec<ChatLine>)),
)]
pub(super) async fn read_table_chat(
    State(app): State<App>,
    Anyone(reader): Anyone,
    Id(table): Id<TableId>,
    Params(page): Params<Page>,
) -> Answer<Vec<ChatLine>> {
    Ok(Json(
        app.club.chat.history(reader.id(), Room::Table(table), page.before, page.notices).await?,
    ))
}

/// Says something at the table.
#[utoipa::path(
    post, path = "/tables/{id}/chat", security(("token" = ["play"])),
    request_body = Text, responses((status = OK, body = ChatLine)),
)]
pub(super) async fn say_at_table(
    State(app): State<App>,
    Someone(user): Someone,
    Id(table): Id<TableId>,
    repeatable: Option<Extension<IdempotencyKey>>,
    Body(line): Body<Text>,
) -> Answer<ChatLine> {
    let request = repeatable.map(|Extension(request)| request);
    Ok(Json(app.club.chat.say(&user, Room::Table(table), &line.text, request).await?))
}

#[utoipa::path(
    get, path = "/app/hall/chat", params(Page), responses((status = OK, body = Vec<ChatLine>)),
)]
pub(super) async fn read_hall_chat(
    State(app): State<App>,
    Anyone(reader): Anyone,
    Params(page): Params<Page>,
) -> Answer<Vec<ChatLine>> {
    Ok(Json(app.club.chat.history(reader.id(), Room::Hall, page.before, page.notices).await?))
}

#[utoipa::path(
    post, path = "/app/hall/chat", request_body = Text, responses((status = OK, body = ChatLine)),
)]
pub(super) async fn say_in_hall(
    State(app): State<App>,
    Someone(user): Someone,
    Body(line): Body<Text>,
) -> Answer<ChatLine> {
    Ok(Json(app.club.chat.say(&user, Room::Hall, &line.text, None).await?))
}

#[utoipa::path(
    get, path = "/app/people/{id}/chat", params(Page),
    responses((status = OK, body = Vec<ChatLine>)),
)]
pub(super) async fn read_private(
    State(app): State<App>,
    Someone(user): Someone,
    Id(other): Id<UserId>,
    Params(page): Params<Page>,
) -> Answer<Vec<ChatLine>> {
    Ok(Json(
        app.club
            .chat
            .history(Some(user.id), Room::Private(user.id, other), page.before, false)
            .await?,
    ))
}

#[utoipa::path(
    post, path = "/app/people/{id}/chat", request_body = Text,
    responses((status = OK, body = ChatLine)),
)]
pub(super) async fn say_in_private(
    State(app): State<App>,
    Someone(user): Someone,
    Id(other): Id<UserId>,
    Body(line): Body<Text>,
) -> Answer<ChatLine> {
    Ok(Json(app.club.chat.say(&user, Room::Private(user.id, other), &line.text, None).await?))
}

#[derive(Deserialize, ToSchema)]
pub(super) struct ReadUpTo {
    line: i64,
}

#[utoipa::path(post, path = "/app/people/{id}/chat/read", request_body = ReadUpTo, responses(Done))]
pub(super) async fn mark_read(
    State(app): State<App>,
    Someone(user): Someone,
    Id(other): Id<UserId>,
    Body(read): Body<ReadUpTo>,
) -> Answer<Done> {
    done(app.club.chat.mark_read(user.id, other, read.line).await)
}

#[utoipa::path(get, path = "/app/inbox", responses((status = OK, body = Inbox)))]
pub(super) async fn inbox(State(app): State<App>, Someone(user): Someone) -> Answer<Inbox> {
    Ok(Json(app.club.chat.inbox(user.id).await?))
}
