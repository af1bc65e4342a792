//! The OpenAPI descriptions, gathered from the routes themselves: the published one of `/api/v1`,
//! and the whole one from which the pages' types are generated.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use axum::Json;
use qishe_club::library::wire::{RecordOrder, RecordScope, RecordSide};
use qishe_club::sockets::wire::{ClientMessage, ServerMessage};
use qishe_pairing::standings::TieBreak;
use qishe_study::Language;
use serde_json::{Value, json};
use utoipa::OpenApi;
use utoipa_axum::router::OpenApiRouter;

use crate::{App, Refused, routes};

/// utoipa gathers the schemas of the routes' bodies. The others are listed here: those of refusals
/// and the socket, and those that only a query refers to.
#[derive(OpenApi)]
#[openapi(
    info(title = "Qishe", description = "A board-game club: Xiangqi, Gomoku and Othello."),
    components(schemas(
        Refused,
        ClientMessage,
        ServerMessage,
        Language,
        RecordOrder,
        RecordScope,
        RecordSide,
        TieBreak,
        qishe_tournament::Language,
        qishe_records::Format
    ))
)]
struct Common;

/// This description.
#[utoipa::path(get, path = "/openapi.json", responses((status = OK, description = "OpenAPI 3.1")))]
pub(crate) async fn description() -> Json<&'static Value> {
    static PUBLISHED: LazyLock<Value> = LazyLock::new(|| describe(routes::public()));
    Json(&PUBLISHED)
}

/// The OpenAPI description of the internal routes as well as the public ones.
pub fn describe_every_route() -> Value {
    describe(routes::public().merge(routes::internal()))
}

fn describe(routes: OpenApiRouter<App>) -> Value {
    let mut api = json!(Common::openapi().merge_from(routes.into_openapi()));
    api["components"]["securitySchemes"] = json!({"token": {"type": "http", "scheme": "bearer"}});

    let mut requests = vec![reference("ClientMessage")];
    for (path, operations) in fields(&mut api["paths"]) {
        for (_, operation) in fields(operations) {
            complete(path, operation);
            requests.extend(operation.get("requestBody").cloned());
        }
    }

    let all = json!([api["paths"], reference("ClientMessage"), reference("ServerMessage")]);
    let schemas = &mut api["components"]["schemas"];
    *schemas = reachable(&all, schemas).iter().map(|name| (name, schemas[name].take())).collect();
    let in_requests = reachable(&json!(requests), schemas);
    for (_, schema) in fields(schemas).filter(|(name, _)| !in_requests.contains(*name)) {
        require_nullable_fields(schema);
    }
    // utoipa overlooks `#[serde(untagged)]` on a single variant.
    items(&mut schemas["PauseCause"]["oneOf"])
        .filter(|variant| variant["required"] == json!(["engine"]))
        .for_each(|variant| *variant = variant["properties"]["engine"].take());
    api
}

/// Adds what no route needs to say for itself: its path's parameters, and that it may refuse.
fn complete(path: &str, operation: &mut Value) {
    for name in path.split('/').filter_map(|part| part.strip_prefix('{')?.strip_suffix('}')) {
        if !items(&mut operation["parameters"]).any(|it| it["name"] == name) {
            let text = json!({"type": "string"});
            let parameter = json!({"name": name, "in": "path", "required": true, "schema": text});
            push(&mut operation["parameters"], parameter);
        }
    }
    operation["responses"]["default"] = json!({
        "description": "A refusal: a 4xx, or 503 for overload",
        "content": {"application/json": {"schema": reference("Refused")}},
    });
}

/// utoipa takes every `Option` for a field that may be left out. That is true of a request, but an
/// answer writes it as null. One that an answer does leave out is marked `nullable = false`.
fn require_nullable_fields(schema: &mut Value) {
    let is_null = |it: &Value| it["type"] == "null";
    let is_nullable = |field: &Value| {
        field["type"].as_array().is_some_and(|types| types.contains(&json!("null")))
            || field["oneOf"].as_array().is_some_and(|choices| choices.iter().any(is_null))
    };
    for (name, field) in schema["properties"].as_object().cloned().unwrap_or_default() {
        if is_nullable(&field) && !items(&mut schema["required"]).any(|it| *it == name) {
            push(&mut schema["required"], name.into());
        }
    }
    for parts in ["oneOf", "allOf"] {
        schema.get_mut(parts).into_iter().flat_map(items).for_each(require_nullable_fields);
    }
}

const SCHEMAS: &str = "#/components/schemas/";

fn reference(name: &str) -> Value {
    json!({"$ref": format!("{SCHEMAS}{name}")})
}

/// The names of the schemas that `root` refers to, directly or through other `schemas`.
fn reachable(root: &Value, schemas: &Value) -> BTreeSet<String> {
    let (mut names, mut pending) = (BTreeSet::new(), vec![root]);
    while let Some(value) = pending.pop() {
        match value {
            Value::Array(items) => pending.extend(items),
            Value::Object(fields) => pending.extend(fields.values()),
            _ => {
                if let Some(name) = value.as_str().and_then(|text| text.strip_prefix(SCHEMAS))
                    && names.insert(name.to_owned())
                {
                    pending.push(&schemas[name]);
                }
            }
        }
    }
    names
}

fn fields(object: &mut Value) -> impl Iterator<Item = (&String, &mut Value)> {
    object.as_object_mut().into_iter().flatten()
}

fn items(list: &mut Value) -> impl Iterator<Item = &mut Value> {
    list.as_array_mut().into_iter().flatten()
}

fn push(list: &mut Value, item: Value) {
    *list = items(list).map(Value::take).chain([item]).collect();
}
