//! The browser app's files, as a browser's cache meets them.

use crate::club::Club;

#[test]
fn a_page_is_sent_again_only_if_it_has_changed() {
    let club = Club::start();
    for path in ["/", "/t/any-table", "/favicon.svg"] {
        let first = club.call("GET", path, &[], "");
        assert_eq!(first.headers["cache-control"], "no-cache", "{path}");
        let again = |etag| club.call("GET", path, &[("if-none-match", etag)], "").status;
        assert_eq!(again(first.headers["etag"].to_str().unwrap()), 304, "{path}");
        assert_eq!(again("\"of-another-release\""), 200, "{path}");
    }
}

#[test]
fn what_the_page_links_to_is_kept_for_ever_and_compressed_for_those_who_ask() {
    let club = Club::start();
    let html = club.call("GET", "/", &[], "").ok();
    let links = html.as_str().unwrap().split('"').filter(|text| text.starts_with("/assets/"));
    let head = |link, accepted| club.call("HEAD", link, &[("accept-encoding", accepted)], "");
    let scripts: Vec<_> = links.filter(|link| link.ends_with(".js")).collect();
    for link in &scripts {
        assert_eq!(
            head(link, "gzip").headers["cache-control"],
            "public, max-age=31536000, immutable"
        );
        assert!(!head(link, "gzip;q=0").headers.contains_key("content-encoding"));
    }
    assert_eq!(head(scripts[0], "gzip, deflate").headers["content-encoding"], "gzip");
}

#[test]
fn a_missing_file_or_route_is_no_page() {
    let club = Club::start();
    for (method, path) in [("GET", "/assets/gone.js"), ("GET", "/app/gone"), ("POST", "/hall")] {
        assert_eq!(club.call(method, path, &[], "").refusal(), "404 not_found", "{path}");
    }
}
