//! Whether the club is up.

use axum::Json;
use axum::extract::State;
use qishe_club::ClubCode;
use serde_json::{Value, json};

use crate::App;
use crate::refusal::Answer;

/// Answers once the club can serve, and refuses while it can store nothing or its data is damaged.
#[utoipa::path(get, path = "/health", responses((status = OK, description = "The club is up")))]
pub(super) async fn health(State(app): State<App>) -> Answer<Value> {
    if app.club.store.is_damaged() {
        return Err(ClubCode::Unavailable.because("the club's database is damaged").into());
    }
    if app.club.store.is_out() {
        return Err(ClubCode::Unavailable.into());
    }
    Ok(Json(json!({"status": "ok"})))
}
