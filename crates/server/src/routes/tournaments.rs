//! Creating tournaments, running them and reading them.

use std::sync::Arc;

use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use qishe_club::idempotency::IdempotencyKey;
use qishe_club::json;
use qishe_club::tournaments::wire::{
    FigureQuery, LiveBoards, TournamentCard, TournamentPage, TournamentQuery,
};
use qishe_table::TournamentId;
use qishe_tournament::view::{ImpasseView, LogEntry, WorkingTerm};
use qishe_tournament::{Command, NewResult, NewRound, NewTournament};
use serde::Deserialize;
use sha2::{Digest, Sha256};
use utoipa::IntoParams;

use crate::caller::{Anyone, Known};
use crate::extract::{Body, Id, Params};
use crate::refusal::{Answer, Done, done};
use crate::{App, Refused};

/// A page of those that are open to all, for your class or yours, newest first.
#[utoipa::path(
    get, path = "/tournaments", params(TournamentQuery),
    security((), ("token" = ["read"]), ("token" = ["play"]), ("token" = ["organise"])),
    responses((status = OK, body = Vec<TournamentCard>)),
)]
pub(super) async fn list_tournaments(
    State(app): State<App>,
    Anyone(viewer): Anyone,
    Params(query): Params<TournamentQuery>,
) -> Answer<Vec<TournamentCard>> {
    Ok(Json(app.club.tournaments.list(&viewer, &query).await?))
}

/// Creates a tournament, whose organiser you are.
#[utoipa::path(
    post, path = "/tournaments", security(("token" = ["organise"])), request_body = NewTournament,
    responses((status = OK, body = TournamentPage)),
)]
pub(super) async fn create_tournament(
    State(app): State<App>,
    Known(caller): Known,
    key: Option<Extension<IdempotencyKey>>,
    Body(new): Body<NewTournament>,
) -> Answer<TournamentPage> {
    let request = key.map(|it| it.secret());
    Ok(Json(app.club.tournaments.create(&caller, new, request.as_deref()).await?))
}

/// The tournament as it stands. With `If-None-Match` it is 304 until something has changed.
#[utoipa::path(
    get, path = "/tournaments/{id}",
    security((), ("token" = ["read"]), ("token" = ["play"]), ("token" = ["organise"])),
    responses((status = OK, body = TournamentPage)),
)]
pub(super) async fn look_at_tournament(
    State(app): State<App>,
    Anyone(viewer): Anyone,
    Id(id): Id<TournamentId>,
    headers: HeaderMap,
) -> Result<Response, Refused> {
    let body = json(&app.club.tournaments.look(id, &viewer).await?);
    let tag = format!("\"{}\"", hex::encode(&Sha256::digest(&body)[..12]));
    let is_known =
        headers.get(IF_NONE_MATCH).is_some_and(|it| it.as_bytes().ends_with(tag.as_bytes()));
    let headers = [
        (ETAG, tag.as_str()),
        (CACHE_CONTROL, "private, no-cache"),
        (CONTENT_TYPE, "application/json"),
    ];
    Ok(match is_known {
        true => (StatusCode::NOT_MODIFIED, headers).into_response(),
        false => (headers, body).into_response(),
    })
}

/// Pairs the next round and publishes it.
#[utoipa::path(
    post, path = "/tournaments/{id}/rounds", security(("token" = ["organise"])), request_body = NewRound,
    responses((status = OK, body = TournamentPage)),
)]
pub(super) async fn pair_round(
    State(app): State<App>,
    Known(caller): Known,
    Id(id): Id<TournamentId>,
    Body(new): Body<NewRound>,
) -> Answer<TournamentPage> {
    Ok(Json(app.club.tournaments.command(id, &caller, Command::Pair(new)).await?))
}

/// Enters, rules or corrects a result.
#[utoipa::path(
    post, path = "/tournaments/{id}/results", security(("token" = ["organise"])), request_body = NewResult,
    responses((status = OK, body = TournamentPage)),
)]
pub(super) async fn enter_result(
    State(app): State<App>,
    Known(caller): Known,
    Id(id): Id<TournamentId>,
    Body(new): Body<NewResult>,
) -> Answer<TournamentPage> {
    Ok(Json(app.club.tournaments.command(id, &caller, Command::Result(new)).await?))
}

/// Does anything in a tournament. The scope `play` allows `join`, and a `withdraw` or a `bye` of
/// your own.
#[utoipa::path(
    post, path = "/tournaments/{id}/commands", security(("token" = ["play"]), ("token" = ["organise"])),
    request_body = Command, responses((status = OK, body = TournamentPage)),
)]
pub(super) async fn command_tournament(
    State(app): State<App>,
    Known(caller): Known,
    Id(id): Id<TournamentId>,
    Body(command): Body<Command>,
) -> Answer<TournamentPage> {
    Ok(Json(app.club.tournaments.command(id, &caller, command).await?))
}

/// Deletes it with its log. Its games keep their records and their ratings.
#[utoipa::path(post, path = "/tournaments/{id}/delete", security(("token" = ["organise"])), responses(Done))]
pub(super) async fn delete_tournament(
    State(app): State<App>,
    Known(caller): Known,
    Id(id): Id<TournamentId>,
) -> Answer<Done> {
    done(app.club.tournaments.delete(id, &caller).await)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct LogQuery {
    /// An act's `seq`.
    before: Option<u32>,
}

/// A page of what has been done in it, newest first.
#[utoipa::path(
    get, path = "/tournaments/{id}/log", params(LogQuery),
    security((), ("token" = ["read"]), ("token" = ["organise"])),
    responses((status = OK, body = Vec<LogEntry>)),
)]
pub(super) async fn read_tournament_log(
    State(app): State<App>,
    Anyone(viewer): Anyone,
    Id(id): Id<TournamentId>,
    Params(LogQuery { before }): Params<LogQuery>,
) -> Answer<Vec<LogEntry>> {
    Ok(Json(app.club.tournaments.log(id, &viewer, before).await?))
}

#[utoipa::path(
    get, path = "/app/tournaments/{id}/working", params(FigureQuery),
    responses((status = OK, body = Vec<WorkingTerm>)),
)]
pub(super) async fn working(
    State(app): State<App>,
    Anyone(viewer): Anyone,
    Id(id): Id<TournamentId>,
    Params(figure): Params<FigureQuery>,
) -> Answer<Vec<WorkingTerm>> {
    Ok(Json(app.club.tournaments.working(id, &viewer, figure).await?))
}

#[utoipa::path(get, path = "/app/tournaments/{id}/impasse", responses((status = OK, body = Option<ImpasseView>)))]
pub(super) async fn impasse(
    State(app): State<App>,
    Known(caller): Known,
    Id(id): Id<TournamentId>,
) -> Answer<Option<ImpasseView>> {
    Ok(Json(app.club.tournaments.impasse(id, &caller).await?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct BoardsQuery {
    page: Option<usize>,
    /// For an arbiter: without the delay.
    now: Option<bool>,
}

#[utoipa::path(
    get, path = "/app/tournaments/{id}/boards", params(BoardsQuery),
    responses((status = OK, body = Arc<LiveBoards>)),
)]
pub(super) async fn live_boards(
    State(app): State<App>,
    Anyone(viewer): Anyone,
    Id(id): Id<TournamentId>,
    Params(BoardsQuery { page, now }): Params<BoardsQuery>,
) -> Answer<Arc<LiveBoards>> {
    Ok(Json(
        app.club
            .tournaments
            .boards(id, &viewer, page.unwrap_or(0), now.unwrap_or_default())
            .await?,
    ))
}
