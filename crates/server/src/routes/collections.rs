//! Collections of records.

use axum::Json;
use axum::extract::State;
use axum::response::Response;
use qishe_club::library::wire::{
    ChapterQuery, CollectionChange, CollectionContents, CollectionExport, CollectionPage,
    CollectionPlace, CollectionQuery, CollectionVisit, NewCollection, RecordPage,
};
use qishe_table::CollectionId;

use super::exports::{attachment, in_turns};
use crate::caller::{Anyone, Someone};
use crate::extract::{Body, Id, Params};
use crate::media::BYTES;
use crate::refusal::{Answer, Done, done};
use crate::{App, Refused};

#[utoipa::path(
    get, path = "/app/collections", params(CollectionQuery),
    responses((status = OK, body = CollectionPage)),
)]
pub(super) async fn find(
    State(app): State<App>,
    Anyone(caller): Anyone,
    Params(query): Params<CollectionQuery>,
) -> Answer<CollectionPage> {
    Ok(Json(app.club.library.find_collections(query, caller.id()).await?))
}

#[utoipa::path(
    post, path = "/app/collections", request_body = NewCollection,
    responses((status = OK, body = CollectionContents)),
)]
pub(super) async fn make(
    State(app): State<App>,
    Someone(user): Someone,
    Body(new): Body<NewCollection>,
) -> Answer<CollectionContents> {
    Ok(Json(app.club.library.make_collection(&user, new).await?))
}

#[utoipa::path(
    get, path = "/app/collections/{id}", responses((status = OK, body = CollectionContents)),
)]
pub(super) async fn open(
    State(app): State<App>,
    Anyone(caller): Anyone,
    Id(id): Id<CollectionId>,
) -> Answer<CollectionContents> {
    Ok(Json(app.club.library.open_collection(id, caller.id()).await?))
}

#[utoipa::path(
    get, path = "/app/collections/{id}/records", params(ChapterQuery),
    responses((status = OK, body = RecordPage)),
)]
pub(super) async fn chapter(
    State(app): State<App>,
    Anyone(caller): Anyone,
    Id(id): Id<CollectionId>,
    Params(query): Params<ChapterQuery>,
) -> Answer<RecordPage> {
    Ok(Json(app.club.library.chapter(id, query, caller.id()).await?))
}

#[utoipa::path(
    post, path = "/app/collections/{id}/visit", request_body = CollectionVisit,
    responses((status = OK, body = CollectionPlace)),
)]
pub(super) async fn visit(
    State(app): State<App>,
    Anyone(caller): Anyone,
    Id(id): Id<CollectionId>,
    Body(CollectionVisit { record }): Body<CollectionVisit>,
) -> Answer<CollectionPlace> {
    Ok(Json(app.club.library.visit_collection(id, record, caller.id()).await?))
}

#[utoipa::path(
    post, path = "/app/collections/{id}/edit", request_body = CollectionChange, responses(Done),
)]
pub(super) async fn edit(
    State(app): State<App>,
    Someone(user): Someone,
    Id(id): Id<CollectionId>,
    Body(change): Body<CollectionChange>,
) -> Answer<Done> {
    done(app.club.library.change_collection(&user, id, change).await)
}

#[utoipa::path(post, path = "/app/collections/{id}/delete", responses(Done))]
pub(super) async fn delete(
    State(app): State<App>,
    Someone(user): Someone,
    Id(id): Id<CollectionId>,
) -> Answer<Done> {
    done(app.club.library.delete_collection(user.id, id).await)
}

#[utoipa::path(
    get, path = "/app/collections/{id}/export", params(CollectionExport),
    responses((status = OK, content_type = BYTES)),
)]
pub(super) async fn export(
    State(app): State<App>,
    Anyone(caller): Anyone,
    Id(id): Id<CollectionId>,
    Params(wanted): Params<CollectionExport>,
) -> Result<Response, Refused> {
    let (name, records) = app.club.library.export_collection(id, wanted, caller.id()).await?;
    Ok(attachment(&name, in_turns(app.club, caller.claimant(), records)))
}
