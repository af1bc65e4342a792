//! Qishe without a club: the files that a device keeps, and with the pages a whole site or one file.

use axum::Router;
use axum::body::{Body, Bytes, to_bytes};
use axum::http::Request;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use base64::prelude::{BASE64_STANDARD, Engine};
use qishe_club::ClubCode;
use qishe_device::files::{self, LISTING};
use tokio::sync::OnceCell;
use tokio::task::spawn_blocking;
use tower::ServiceExt;

use crate::Refused;
use crate::pages::FOR_EVER;
use crate::routes::attachment;

pub(crate) const OFFLINE: &str = "/offline/";
const SINGLE: &str = "/offline/qishe.html";

/// Tells the pages that they have no club.
const POCKET_HEAD: &str = r#"<head><meta name="qishe-pocket" />"#;
/// The place in the single page for all that it would otherwise fetch.
const FILES_GO_HERE: &str = "<!--files-->";

/// Each with its path, which has no leading slash.
pub type Files = Vec<(String, Bytes)>;

async fn built(app: fn() -> Router, path: &str) -> Bytes {
    let request =
        Request::get(format!("/{path}")).body(Body::empty()).expect("the build's paths are sound");
    let Ok(response) = app().oneshot(request).await;
    to_bytes(response.into_body(), usize::MAX).await.expect("the file is in memory")
}

async fn data() -> Files {
    // The first call hashes them all, and packs the gallery.
    let all = spawn_blocking(files::all).await.expect("the files that ship are whole");
    let each = all.iter().map(|it| (it.path.clone(), Bytes::from_static(it.bytes)));
    each.chain([(LISTING.to_owned(), files::listing().into())]).collect()
}

/// A static site, which works under any path of any host. `app` serves the pages' own files.
pub async fn site(app: fn() -> Router) -> Files {
    let paths: Vec<String> =
        serde_json::from_slice(&built(app, "site.json").await).expect("the build lists its files");
    let mut site = data().await;
    for path in paths {
        let mut bytes = built(app, &path).await;
        if path == "index.html" {
            let page = String::from_utf8_lossy(&bytes).replace(r#"="/"#, r#"="./"#);
            bytes = page.replacen("<head>", POCKET_HEAD, 1).into();
        }
        site.push((path, bytes));
    }
    site
}

/// One page that holds everything.
pub async fn single(app: fn() -> Router) -> Bytes {
    let mut held = site(app).await;
    held.retain(|(path, _)| path.ends_with(".wasm") || path.starts_with(&OFFLINE[1..]));
    let page = built(app, "single.html").await;
    let join = move || {
        let element = |(path, bytes): (String, Bytes)| {
            let text = BASE64_STANDARD.encode(bytes);
            format!(r#"<script type="application/octet-stream" data-path="{path}">{text}</script>"#)
        };
        let page = String::from_utf8_lossy(&page);
        let (before, after) =
            page.rsplit_once(FILES_GO_HERE).expect("the single page has the place");
        [before, &String::from_iter(held.into_iter().map(element)), after].concat()
    };
    spawn_blocking(join).await.expect("the single page is whole").into()
}

pub(crate) async fn serve(app: fn() -> Router, path: &str) -> Result<Response, Refused> {
    if path == SINGLE {
        static KEPT: OnceCell<Bytes> = OnceCell::const_new();
        return Ok(attachment("qishe.html", KEPT.get_or_init(|| single(app)).await.clone().into()));
    }
    let (found, bytes) =
        data().await.into_iter().find(|it| it.0 == path[1..]).ok_or(ClubCode::NotFound)?;
    let (kind, keeping) = match found == LISTING {
        true => ("application/json", "no-cache"),
        false => ("application/octet-stream", FOR_EVER),
    };
    Ok(([(CONTENT_TYPE, kind), (CACHE_CONTROL, keeping)], bytes).into_response())
}
