//! A lesson under way: the teaching board, and the class's games. Pupils follow the board over the socket.

use axum::Json;
use axum::extract::State;
use qishe_club::chat::wire::Text;
use qishe_club::class_games::wire::{ClassRound, Wall, WallCommand};
use qishe_club::teaching::wire::{BoardEdit, HandedMove, SavedLesson, TeachingView};
use qishe_table::ClassId;

use crate::App;
use crate::caller::{Known, Someone};
use crate::extract::{Body, Id};
use crate::refusal::{Answer, Done, done};

#[utoipa::path(
    get,
    path = "/app/classes/{id}/board",
    responses((status = OK, body = TeachingView)),
)]
pub(super) async fn look(
    State(app): State<App>,
    Known(caller): Known,
    Id(id): Id<ClassId>,
) -> Answer<TeachingView> {
    Ok(Json(app.club.teaching.look(&caller, id).await?))
}

#[utoipa::path(
    post,
    path = "/app/classes/{id}/board",
    request_body = BoardEdit,
    responses((status = OK, body = TeachingView)),
)]
pub(super) async fn edit(
    State(app): State<App>,
    Known(caller): Known,
    Id(id): Id<ClassId>,
    Body(edit): Body<BoardEdit>,
) -> Answer<TeachingView> {
    Ok(Json(app.club.teaching.edit(&caller, id, edit).await?))
}

#[utoipa::path(
    post,
    path = "/app/classes/{id}/board/move",
    request_body = HandedMove,
    responses(Done),
)]
pub(super) async fn make_handed_move(
    State(app): State<App>,
    Someone(user): Someone,
    Id(id): Id<ClassId>,
    Body(sent): Body<HandedMove>,
) -> Answer<Done> {
    done(app.club.teaching.make_handed_move(user.id, id, sent).await)
}

#[utoipa::path(
    post,
    path = "/app/classes/{id}/board/save",
    request_body = Text,
    responses((status = OK, body = SavedLesson)),
)]
pub(super) async fn save(
    State(app): State<App>,
    Known(caller): Known,
    Id(id): Id<ClassId>,
    Body(title): Body<Text>,
) -> Answer<SavedLesson> {
    Ok(Json(app.club.teaching.save(&caller, id, &title.text).await?))
}

#[utoipa::path(get, path = "/app/classes/{id}/wall", responses((status = OK, body = Wall)))]
pub(super) async fn wall(
    State(app): State<App>,
    Known(caller): Known,
    Id(id): Id<ClassId>,
) -> Answer<Wall> {
    Ok(Json(app.club.class_games.wall(&caller, id).await?))
}

#[utoipa::path(
    post,
    path = "/app/classes/{id}/wall",
    request_body = WallCommand,
    responses((status = OK, body = Wall)),
)]
pub(super) async fn command_wall(
    State(app): State<App>,
    Known(caller): Known,
    Id(id): Id<ClassId>,
    Body(command): Body<WallCommand>,
) -> Answer<Wall> {
    Ok(Json(app.club.class_games.command(&caller, id, command).await?))
}

#[utoipa::path(
    post,
    path = "/app/classes/{id}/rounds",
    request_body = ClassRound,
    responses((status = OK, body = Wall)),
)]
pub(super) async fn pair(
    State(app): State<App>,
    Known(caller): Known,
    Id(id): Id<ClassId>,
    Body(round): Body<ClassRound>,
) -> Answer<Wall> {
    Ok(Json(app.club.class_games.pair(&caller, id, round).await?))
}
