//! Tokens with scopes.

use serde_json::json;

use crate::club::{Caller, Club, NOBODY};

/// These take no token, and so answer any as they answer nobody.
const OPEN: [&str; 5] =
    ["GET /health", "GET /openapi.json", "POST /guests", "POST /login", "POST /judge"];

const ALLOWED: [(&str, &[&str]); 6] = [
    (
        "teach",
        &[
            "GET /classes",
            "GET /classes/{id}/homework",
            "GET /homework/{id}/export",
            "GET /homework/{id}/grid",
            "GET /me",
            "POST /classes",
            "POST /classes/{id}/homework",
            "POST /classes/{id}/pupils",
            "POST /logout",
        ],
    ),
    ("metrics", &["GET /metrics"]),
    ("import", &["GET /me", "POST /logout", "POST /records"]),
    (
        "read",
        &[
            "GET /classes",
            "GET /homework",
            "GET /leaderboard",
            "GET /me",
            "GET /people",
            "GET /people/{id}",
            "GET /people/{id}/games",
            "GET /records",
            "GET /records/export",
            "GET /records/{id}",
            "GET /records/{id}/export",
            "GET /tournaments",
            "GET /tournaments/{id}",
            "GET /tournaments/{id}/export",
            "GET /tournaments/{id}/games",
            "GET /tournaments/{id}/log",
            "GET /tournaments/{id}/moves",
            "POST /logout",
        ],
    ),
    (
        "play",
        &[
            "GET /challenges",
            "GET /engines",
            "GET /me",
            "GET /me/games",
            "GET /socket",
            "GET /stream",
            "GET /styles",
            "GET /tables/{id}",
            "GET /tables/{id}/chat",
            "GET /tournaments",
            "GET /tournaments/{id}",
            "POST /challenges",
            "POST /challenges/{id}/accept",
            "POST /challenges/{id}/cancel",
            "POST /challenges/{id}/decline",
            "POST /logout",
            "POST /tables",
            "POST /tables/{id}/chat",
            "POST /tables/{id}/commands",
            "POST /tournaments/{id}/commands",
        ],
    ),
    (
        "organise",
        &[
            "GET /me",
            "GET /people",
            "GET /tournaments",
            "GET /tournaments/{id}",
            "GET /tournaments/{id}/export",
            "GET /tournaments/{id}/games",
            "GET /tournaments/{id}/log",
            "GET /tournaments/{id}/moves",
            "POST /logout",
            "POST /tournaments",
            "POST /tournaments/{id}/commands",
            "POST /tournaments/{id}/delete",
            "POST /tournaments/{id}/moves",
            "POST /tournaments/{id}/results",
            "POST /tournaments/{id}/rounds",
        ],
    ),
];

#[test]
fn even_an_admins_token_reaches_only_the_routes_of_its_scope() {
    let club = Club::start();
    let admin = club.admin();
    let api = qishe_server::describe_every_route();
    for (scope, expected) in ALLOWED {
        let (token, mut reached) = (club.token(&admin, &[scope]), Vec::new());
        for (path, operations) in api["paths"].as_object().unwrap() {
            for method in operations.as_object().unwrap().keys().map(|it| it.to_uppercase()) {
                let route = format!("{method} {}", path.trim_start_matches("/api/v1"));
                // A stream has no end, but its head has; and this body logs nobody out.
                let (asked, body) = match (method.as_str(), path.as_str()) {
                    (_, "/api/v1/stream") => ("HEAD", ""),
                    ("GET", _) => ("GET", ""),
                    _ => ("POST", "?"),
                };
                let headers = [("authorization", token.0.as_str())];
                let reply = club.call(asked, &path.replace("{id}", "x"), &headers, body);
                if reply.status == 403 && asked != "HEAD" {
                    assert_eq!(reply.refusal(), "403 missing_scope", "{scope}: {route}");
                }
                assert!(reply.status != 403 || !OPEN.contains(&route.as_str()), "{route}");
                reached.extend(
                    (reply.status != 403 && !OPEN.contains(&route.as_str())).then_some(route),
                );
            }
        }
        reached.sort();
        assert_eq!(reached, expected, "{scope}");
    }
}

#[test]
fn a_scope_gives_nothing_that_its_person_lacks_and_a_cookie_does_not_lift_it() {
    let club = Club::start();
    let mei = club.member("Mei");
    let refusal = |scopes| {
        club.post(&mei, "/app/me/tokens", json!({"text": "x", "scopes": scopes})).refusal()
    };
    assert_eq!(refusal(json!(["metrics"])), "403 admin_only");
    assert_eq!(refusal(json!([])), "400 bad_request");
    assert_eq!(refusal(json!(["everything"])), "400 bad_request");

    let token = club.token(&mei, &["read", "play", "read"]);
    assert_eq!(club.get(&mei, "/app/me/tokens").ok()[0]["scopes"], json!(["play", "read"]));
    let login = club.post(&NOBODY, "/api/v1/guests", json!({}));
    let name = login.headers["set-cookie"].to_str().unwrap().split('=').next().unwrap();
    let cookie = token.0.replace("Bearer ", &format!("{name}="));
    assert_eq!(club.call("GET", "/api/v1/me", &[("cookie", &cookie)], "").ok()["name"], "Mei");
    let reply = club.call("GET", "/app/me/tokens", &[("cookie", &cookie)], "");
    assert_eq!(reply.refusal(), "403 missing_scope");
}

#[test]
fn a_token_with_scopes_logs_out_only_itself_and_one_without_has_no_limit() {
    let club = Club::start();
    let mei = club.member("Mei");
    let token = club.token(&mei, &["play"]);
    let everywhere = club.post(&token, "/api/v1/logout", json!({"everywhere": true}));
    assert_eq!(everywhere.refusal(), "403 missing_scope");
    club.post(&token, "/api/v1/logout", json!({})).ok();
    assert_eq!(club.get(&token, "/api/v1/me").refusal(), "401 unauthorized");

    let whole = Caller::with(&club.post(&mei, "/app/me/tokens", json!({"text": "old"})).ok());
    assert_eq!(club.get(&whole, "/app/me/tokens").ok()[0]["scopes"], json!(null));
}
