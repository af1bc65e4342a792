//! Friends.

use axum::Json;
use axum::extract::State;
use qishe_club::friends::wire::FriendList;
use qishe_table::UserId;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::App;
use crate::caller::Someone;
use crate::extract::{Body, Id};
use crate::refusal::{Answer, Done, done};

#[utoipa::path(get, path = "/app/friends", responses((status = OK, body = FriendList)))]
pub(super) async fn friends(State(app): State<App>, Someone(user): Someone) -> Answer<FriendList> {
    Ok(Json(app.club.friends.of(user.id).await?))
}

#[derive(Deserialize, ToSchema)]
pub(super) struct Friendship {
    wanted: bool,
}

#[utoipa::path(post, path = "/app/people/{id}/friend", request_body = Friendship, responses(Done))]
pub(super) async fn befriend(
    State(app): State<App>,
    Someone(user): Someone,
    Id(other): Id<UserId>,
    Body(Friendship { wanted }): Body<Friendship>,
) -> Answer<Done> {
    done(match wanted {
        true => app.club.friends.add(&user, other).await,
        false => app.club.friends.remove(user.id, other).await,
    })
}
