//! A tournament's files, and the moves of its games.

use axum::Json;
use axum::extract::State;
use axum::response::Response;
use qishe_club::Error;
use qishe_club::tournaments::AllGames;
use qishe_club::tournaments::wire::{GameQuery, NewMoves, TournamentPage};
use qishe_play::JudgeRequest;
use qishe_records::Format;
use qishe_table::TournamentId;
use qishe_tournament::Language;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::exports::{InFormat, Parts, attachment, in_turns};
use crate::caller::{Anyone, Known};
use crate::extract::{Body, Id, Params};
use crate::media::BYTES;
use crate::refusal::Answer;
use crate::{App, Refused};

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Sheet {
    Csv,
    Trf,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Wanted {
    #[param(inline)]
    format: Sheet,
    /// Of a CSV's headings.
    lang: Option<Language>,
}

/// The crosstable, as CSV in the order of the standings or as TRF.
#[utoipa::path(
    get, path = "/tournaments/{id}/export", params(Wanted),
    security((), ("token" = ["read"]), ("token" = ["organise"])),
    responses((status = OK, content_type = BYTES)),
)]
pub(super) async fn export_tournament(
    State(app): State<App>,
    Anyone(viewer): Anyone,
    Id(id): Id<TournamentId>,
    Params(Wanted { format, lang }): Params<Wanted>,
) -> Result<Response, Refused> {
    let file = match format {
        Sheet::Csv => app.club.tournaments.csv(id, &viewer, lang.unwrap_or_default()).await?,
        Sheet::Trf => app.club.tournaments.trf(id, &viewer).await?,
    };
    Ok(attachment(&file.name, file.bytes.into()))
}

impl Parts for AllGames {
    async fn next_part(&mut self) -> Result<Option<Vec<u8>>, Error> {
        self.next().await
    }
}

/// Every finished game that has moves, as one file: `json`, or the game's `pgn` or `sgf`.
#[utoipa::path(
    get, path = "/tournaments/{id}/games", params(InFormat),
    security((), ("token" = ["read"]), ("token" = ["organise"])),
    responses((status = OK, content_type = BYTES)),
)]
pub(super) async fn export_tournament_games(
    State(app): State<App>,
    Anyone(viewer): Anyone,
    Id(id): Id<TournamentId>,
    Params(InFormat { format }): Params<InFormat>,
) -> Result<Response, Refused> {
    let (name, games) =
        app.club.tournaments.games(id, &viewer, format.unwrap_or(Format::Json)).await?;
    Ok(attachment(&name, in_turns(app.club, viewer.claimant(), games)))
}

/// The moves of one finished game, in the form that `POST /judge` takes.
#[utoipa::path(
    get, path = "/tournaments/{id}/moves", params(GameQuery),
    security((), ("token" = ["read"]), ("token" = ["organise"])),
    responses((status = OK, body = JudgeRequest)),
)]
pub(super) async fn read_moves(
    State(app): State<App>,
    Anyone(viewer): Anyone,
    Id(id): Id<TournamentId>,
    Params(game): Params<GameQuery>,
) -> Answer<JudgeRequest> {
    Ok(Json(app.club.tournaments.moves(id, &viewer, game).await?))
}

/// Attaches moves to a game that has its result. Its players may do so once, and arbiters always.
#[utoipa::path(
    post, path = "/tournaments/{id}/moves", security(("token" = ["organise"])), request_body = NewMoves,
    responses((status = OK, body = TournamentPage)),
)]
pub(super) async fn attach_moves(
    State(app): State<App>,
    Known(caller): Known,
    Id(id): Id<TournamentId>,
    Body(new): Body<NewMoves>,
) -> Answer<TournamentPage> {
    Ok(Json(app.club.tournaments.attach(id, &caller, new).await?))
}
