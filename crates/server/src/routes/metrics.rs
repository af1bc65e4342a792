//! The club's metrics, for Prometheus.

use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use metrics::gauge;

use crate::caller::Monitor;
use crate::{App, monitoring};

/// The metrics in Prometheus's text format. For an admin only.
#[utoipa::path(
    get, path = "/metrics", security(("token" = ["metrics"])),
    responses((status = OK, description = "The metrics", body = String, content_type = "text/plain")),
)]
pub(super) async fn scrape(State(app): State<App>, _: Monitor) -> impl IntoResponse {
    app.club.console.read_gauges();
    gauge!("qishe_sockets").set(app.sockets.count() as f64);
    ([(CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")], monitoring::render())
}
