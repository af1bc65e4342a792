//! Puzzles. What the solver works on is answered a line of JSON at a time.

use axum::Json;
use axum::extract::{Request, State};
use axum::response::Response;
use futures_util::stream::unfold;
use qishe_club::library::wire::RecordSearch;
use qishe_club::puzzles::Composing;
use qishe_club::puzzles::wire::{
    Collection, ComposingNews, DueQuery, MadeSet, NewPuzzle, NewRun, NewSet, NextDue, NextQuery,
    PuzzleAnswer, PuzzleOverview, PuzzleStep, PuzzleView, RunAnswer, RunMove, RunView,
};
use qishe_club::{Error, json};
use qishe_table::{PuzzleId, PuzzleSetId};

use super::imports;
use crate::caller::{Anyone, Someone};
use crate::extract::{Body, Id, OfGame, Params, PuzzleName};
use crate::media::{FORM, JSON_LINES, json_lines};
use crate::refusal::{Answer, Done, done};
use crate::{App, Refused};

/// The news is dropped with the connection, which stops the solver.
fn streamed(news: Result<Composing, Error>) -> Result<Response, Refused> {
    Ok(json_lines(unfold(news?, async |mut news| Some((json(&news.next().await?), news)))))
}

#[utoipa::path(
    get, path = "/app/puzzles", params(OfGame), responses((status = OK, body = PuzzleOverview)),
)]
pub(super) async fn overview(
    State(app): State<App>,
    Anyone(caller): Anyone,
    Params(OfGame { game }): Params<OfGame>,
) -> Answer<PuzzleOverview> {
    Ok(Json(app.club.puzzles.overview(caller.id(), game).await?))
}

#[utoipa::path(
    get, path = "/app/puzzles/next", params(NextQuery),
    responses((status = OK, body = PuzzleView)),
)]
pub(super) async fn next(
    State(app): State<App>,
    Anyone(caller): Anyone,
    Params(query): Params<NextQuery>,
) -> Answer<PuzzleView> {
    Ok(Json(app.club.puzzles.next(caller.id(), query).await?))
}

#[utoipa::path(
    get, path = "/app/puzzles/daily", params(OfGame), responses((status = OK, body = PuzzleView)),
)]
pub(super) async fn daily(
    State(app): State<App>,
    Anyone(caller): Anyone,
    Params(OfGame { game }): Params<OfGame>,
) -> Answer<PuzzleView> {
    Ok(Json(app.club.puzzles.daily(caller.id(), game).await?))
}

#[utoipa::path(
    get, path = "/app/puzzles/due", params(DueQuery), responses((status = OK, body = NextDue)),
)]
pub(super) async fn due(
    State(app): State<App>,
    Anyone(caller): Anyone,
    Params(query): Params<DueQuery>,
) -> Answer<NextDue> {
    Ok(Json(app.club.puzzles.next_due(caller.id(), query).await?))
}

#[utoipa::path(get, path = "/app/puzzles/{id}", responses((status = OK, body = PuzzleView)))]
pub(super) async fn open(
    State(app): State<App>,
    Anyone(caller): Anyone,
    Id(PuzzleName(id)): Id<PuzzleName>,
) -> Answer<PuzzleView> {
    Ok(Json(app.club.puzzles.open(caller.id(), &id).await?))
}

#[utoipa::path(
    post, path = "/app/puzzles/{id}/step", request_body = PuzzleStep,
    responses((status = OK, body = PuzzleAnswer)),
)]
pub(super) async fn step(
    State(app): State<App>,
    Someone(user): Someone,
    Id(PuzzleName(id)): Id<PuzzleName>,
    Body(step): Body<PuzzleStep>,
) -> Answer<PuzzleAnswer> {
    Ok(Json(app.club.puzzles.step(user.id, &id, step).await?))
}

#[utoipa::path(
    get, path = "/app/puzzles/collections/{id}", responses((status = OK, body = Collection)),
)]
pub(super) async fn collection(
    State(app): State<App>,
    Anyone(caller): Anyone,
    Id(PuzzleName(id)): Id<PuzzleName>,
) -> Answer<Collection> {
    Ok(Json(app.club.puzzles.collection(caller.id(), &id).await?))
}

#[utoipa::path(
    get, path = "/app/puzzles/run", params(OfGame), responses((status = OK, body = RunView)),
)]
pub(super) async fn run(
    State(app): State<App>,
    Anyone(caller): Anyone,
    Params(OfGame { game }): Params<OfGame>,
) -> Answer<RunView> {
    Ok(Json(app.club.puzzles.run(caller.id(), game).await?))
}

#[utoipa::path(
    post, path = "/app/puzzles/run", request_body = NewRun,
    responses((status = OK, body = RunView)),
)]
pub(super) async fn begin_run(
    State(app): State<App>,
    Someone(user): Someone,
    Body(new): Body<NewRun>,
) -> Answer<RunView> {
    Ok(Json(app.club.puzzles.begin_run(user.id, new).await?))
}

#[utoipa::path(
    post, path = "/app/puzzles/run/move", request_body = RunMove,
    responses((status = OK, body = RunAnswer)),
)]
pub(super) async fn move_in_run(
    State(app): State<App>,
    Someone(user): Someone,
    Body(sent): Body<RunMove>,
) -> Answer<RunAnswer> {
    Ok(Json(app.club.puzzles.move_in_run(user.id, sent).await?))
}

#[utoipa::path(
    post, path = "/app/puzzles/own", request_body = NewPuzzle,
    responses((status = OK, body = ComposingNews, content_type = JSON_LINES)),
)]
pub(super) async fn make(
    State(app): State<App>,
    Someone(user): Someone,
    Body(new): Body<NewPuzzle>,
) -> Result<Response, Refused> {
    streamed(app.club.puzzles.make(user.id, new).await)
}

#[utoipa::path(
    post, path = "/app/puzzles/own/files", params(NewSet), request_body(content_type = FORM),
    responses((status = OK, body = MadeSet)),
)]
pub(super) async fn set_of_files(
    State(app): State<App>,
    Someone(user): Someone,
    Params(new): Params<NewSet>,
    request: Request,
) -> Answer<MadeSet> {
    let boundary = imports::boundary(&request)?;
    let mut spool = app.club.puzzles.spool(user.id)?;
    imports::receive(request, boundary, &mut spool).await?;
    Ok(Json(app.club.puzzles.set_of_files(user.id, new, spool).await?))
}

#[utoipa::path(
    post, path = "/app/puzzles/own/library", params(NewSet, RecordSearch),
    responses((status = OK, body = MadeSet)),
)]
pub(super) async fn set_of_records(
    State(app): State<App>,
    Someone(user): Someone,
    Params(new): Params<NewSet>,
    Params(search): Params<RecordSearch>,
) -> Answer<MadeSet> {
    Ok(Json(app.club.puzzles.set_of_records(user.id, new, search).await?))
}

#[utoipa::path(
    post, path = "/app/puzzles/own/{id}/prove",
    responses((status = OK, body = ComposingNews, content_type = JSON_LINES)),
)]
pub(super) async fn prove_set(
    State(app): State<App>,
    Someone(user): Someone,
    Id(set): Id<PuzzleSetId>,
) -> Result<Response, Refused> {
    streamed(app.club.puzzles.prove_set(user.id, set).await)
}

/// A puzzle or a set.
#[utoipa::path(post, path = "/app/puzzles/own/{id}/delete", responses(Done))]
pub(super) async fn delete(
    State(app): State<App>,
    Someone(user): Someone,
    Id(id): Id<PuzzleId>,
) -> Answer<Done> {
    done(app.club.puzzles.delete(user.id, id).await)
}
