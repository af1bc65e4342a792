//! What a device that plays without the club fetches and brings.

use axum::Json;
use axum::extract::State;
use qishe_club::devices::wire::{Delivery, Standing};
use qishe_play::JudgeRequest;

use crate::App;
use crate::caller::{Anyone, Someone};
use crate::extract::Body;
use crate::refusal::{Answer, Done, done};

#[utoipa::path(get, path = "/app/device/standings", responses((status = OK, body = Vec<Standing>)))]
pub(super) async fn standings(
    State(app): State<App>,
    Someone(user): Someone,
) -> Answer<Vec<Standing>> {
    Ok(Json(app.club.devices.standings(user.id).await?))
}

#[utoipa::path(post, path = "/app/device/deliveries", request_body = Delivery, responses(Done))]
pub(super) async fn deliver(
    State(app): State<App>,
    Someone(user): Someone,
    Body(delivery): Body<Delivery>,
) -> Answer<Done> {
    done(app.club.devices.take(&user, delivery).await)
}

#[utoipa::path(post, path = "/app/study/permit", request_body = JudgeRequest, responses(Done))]
pub(super) async fn permit(
    State(app): State<App>,
    Anyone(caller): Anyone,
    Body(line): Body<JudgeRequest>,
) -> Answer<Done> {
    done(app.club.study.permit(caller.id(), line).await)
}
