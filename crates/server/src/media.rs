//! The media types of the bodies that are not one JSON value.

pub(crate) const BYTES: &str = "application/octet-stream";
pub(crate) const FORM: &str = "multipart/form-data";
pub(crate) const JSON_LINES: &str = "application/x-ndjson";
pub(crate) const SVG: &str = "image/svg+xml";
