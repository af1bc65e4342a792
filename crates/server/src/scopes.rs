//! Holds a token to its scopes. A route names those that reach it in its own description, as
//! `security(("token" = ["play"]))`, and a route that names none is closed to every such token.

use std::collections::HashMap;
use std::sync::LazyLock;

use axum::http::Method;
use qishe_club::accounts::Caller;
use qishe_club::{ClubCode, Error};
use serde_json::{Value, json};

use crate::routes;

/// The public routes, by path and method.
static DESCRIBED: LazyLock<HashMap<String, Value>> = LazyLock::new(|| {
    let paths = routes::public().into_openapi().paths.paths;
    paths.into_iter().map(|(path, operations)| (path, json!(operations))).collect()
});

/// The caller as this route may know them.
pub(crate) fn confine(caller: Caller, method: &Method, route: &str) -> Result<Caller, Error> {
    let Some(held) = caller.scopes() else { return Ok(caller) };
    let method = if method == Method::HEAD { &Method::GET } else { method };
    let operation = DESCRIBED.get(route).and_then(|it| it.get(method.as_str().to_lowercase()));
    let ways = match operation.map(|operation| operation["security"].as_array()) {
        Some(Some(ways)) => ways.as_slice(),
        // It takes no token.
        Some(None) => return Ok(Caller::nobody(caller.address)),
        None => &[],
    };
    let wanted: Vec<_> = ways.iter().filter_map(|way| way["token"][0].as_str()).collect();
    if held.iter().any(|scope| wanted.contains(&scope.name())) {
        return Ok(caller);
    }
    Err(ClubCode::MissingScope.because(match &wanted[..] {
        [] => "a token with scopes cannot do that".to_owned(),
        wanted => format!("that needs a token with the scope {}", wanted.join(" or ")),
    }))
}
