//! The rules as a service.

use axum::Json;
use qishe_club::workers::compute;
use qishe_play::JudgeRequest;
use qishe_rules::View;

use crate::extract::Body;
use crate::refusal::Answer;

/// Plays the moves from the position and judges the result. Nothing is stored.
#[utoipa::path(post, path = "/judge", request_body = JudgeRequest, responses((status = OK, body = View)))]
pub(super) async fn judge(Body(request): Body<JudgeRequest>) -> Answer<View> {
    Ok(Json(compute(move || Ok(request.judge()?)).await?))
}
