//! The media types of the bodies that are not one JSON value.

use std::convert::Infallible;

use axum::body::Body;
use axum::response::{IntoResponse, Response};
use futures_util::{Stream, StreamExt};

pub(crate) const BYTES: &str = "application/octet-stream";
pub(crate) const FORM: &str = "multipart/form-data";
pub(crate) const JSON_LINES: &str = "application/x-ndjson";
pub(crate) const SVG: &str = "image/svg+xml";

/// An answer that sends each piece of JSON on a line of its own, as soon as there is one.
pub(crate) fn json_lines(values: impl Stream<Item = String> + Send + 'static) -> Response {
    // The second header keeps a proxy from holding lines back.
    let headers = [("content-type", JSON_LINES), ("x-accel-buffering", "no")];
    (headers, Body::from_stream(values.map(|json| Ok::<_, Infallible>(json + "\n"))))
        .into_response()
}
