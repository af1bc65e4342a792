//! The browser app in `ui/`, built and embedded at compile time.
//!
//! This crate is internal to Qishe: its interface may change in any release.

use std::sync::LazyLock;

use axum::Router;
use memory_serve::{Asset, CacheControl, MemoryServe};

static ASSETS: &[Asset] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

/// Serves each file of the app, compressed and with an ETag, and its index at `/`.
pub fn files() -> Router {
    // The first call compresses them, so a club that serves only scripts never does.
    static FILES: LazyLock<Router> = LazyLock::new(|| {
        MemoryServe::new(ASSETS)
            .enable_gzip(true)
            .html_cache_control(CacheControl::NoCache)
            .cache_control(CacheControl::NoCache)
            .into_router()
    });
    FILES.clone()
}
