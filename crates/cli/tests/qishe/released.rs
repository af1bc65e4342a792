//! What earlier releases stored and promised. The files in `tests/released` are only ever added to.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::backups::{answer, text};
use crate::club::{Caller, Club, NOBODY, column, login};

pub(crate) const CLUB: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/club-0.1.0.qishe");
/// 小明's, in that club. He has beaten Ada and the computer, and is playing Ada again.
const TOKEN: &str = "b321eba8aff34407333a6d755d12ac1b6229be521500c2fa";
const RATED_GAME: &str = "bxawe86yxx4kqz";
const GAME_WITH_A_STYLE: &str = "549vjr6zcq0fka";
const RUNNING_GAME: &str = "yghcb6hm6w6bzs";

/// The club of 0.1.0, with 小明 by his old token and Ada by her old password.
fn first_club() -> (Club, Caller, Caller) {
    let folder = tempdir().unwrap();
    answer(&["restore", CLUB, "--data", &text(&folder)]);
    let club = Club::start_in(folder);
    let ada = Caller::with(&club.post(&NOBODY, "/api/v1/login", login("ADA")).ok());
    (club, Caller::with(&json!({"token": TOKEN})), ada)
}

#[test]
fn the_first_releases_club_keeps_its_people_settings_and_games() {
    let (club, ming, ada) = first_club();
    let settings = &club.get(&ming, "/app/me").ok()["club"];
    assert_eq!([&settings["name"], &settings["announcement"]], ["橘中秘棋社", "周五晚上活动"]);
    for switch in ["open_to_guests", "open_to_members", "hall_chat", "private_messages"] {
        assert_eq!(settings[switch], false, "{switch}");
    }
    assert_eq!(club.get(&ada, "/app/me").ok()["user"]["admin"], true);
    assert_eq!(club.get(&ming, "/api/v1/leaderboard?pool=gomoku").ok()[0]["rating"]["value"], 1662);
    let seats = club.look(&ming, RATED_GAME)["seats"].take();
    let ratings =
        [1662, 1338].map(|value| json!({"value": value, "provisional": true, "games": 1}));
    assert_eq!(column(&seats, "rating"), json!(ratings));

    let chat = club.get(&ming, &format!("/api/v1/tables/{RATED_GAME}/chat?notices=true")).ok();
    assert_eq!(column(&chat, "notice"), json!(["colours", "result", null]));
    assert_eq!([&chat[2]["from"], &chat[2]["text"]], ["Ada", "好棋"]);

    for player in [&ming, &ada] {
        club.send(player, RUNNING_GAME, json!({"type": "ready"}));
    }
    assert_eq!(club.play(&ada, RUNNING_GAME, "d3").ok()["moves"], json!(["f5", "d6", "c3", "d3"]));
}

#[test]
fn the_first_releases_club_keeps_its_library_and_what_was_studied() {
    let (club, ming, ada) = first_club();
    let found = club.get(&ming, "/api/v1/records?player=huronghua&kind=imported").ok();
    assert_eq!(column(&found["records"], "event"), json!(["全国个人赛"]));
    let opening = json!({"line": {"game": "xiangqi", "moves": []}, "source": {"type": "library"}});
    let counted = &club.post(&ming, "/app/explorer", opening).ok()["moves"][0];
    assert_eq!([&counted["move"], &counted["tallies"]["first"]], [&json!("h2e2"), &json!(1)]);

    let mistake = &club.get(&ada, "/app/study/mistakes").ok()["mistakes"][0];
    assert_eq!([&mistake["record"], &mistake["played"]["move"]], [RATED_GAME, "a1"]);
    let review = club.post(&ada, "/app/study/mistakes/answer", json!({"id": mistake["id"]})).ok();
    assert_eq!(review["best"][0]["move"], "g9");

    let record = club.get(&ming, &format!("/app/records/{GAME_WITH_A_STYLE}")).ok();
    assert_eq!(record["players"][1]["style"]["id"], "hu-ronghua");
    assert_eq!(club.get(&ming, "/app/styles?game=xiangqi").ok()["adaptive_level"], 2);
    assert_eq!(club.get(&ming, "/app/me/consent").ok()["given"], true);
}

/// `schema`, and those that it refers to, is made of, or is a list of.
fn forms<'a>(api: &'a Value, schema: &'a Value) -> Vec<&'a Value> {
    let target = schema["$ref"].as_str().and_then(|it| api.pointer(it.strip_prefix('#')?));
    let parts = ["allOf", "oneOf", "anyOf"].into_iter().filter_map(|key| schema[key].as_array());
    let others = parts.flatten().chain(target).chain(schema.get("items"));
    others.flat_map(|other| forms(api, other)).chain([schema]).collect()
}

/// Whether `schema` itself has a field, a value or a variant of that name. In `type=move.step`,
/// the variant whose `type` is `move` must have `step`; in `seats.level`, `seats` must have `level`.
fn offers(api: &Value, schema: &Value, path: &str) -> bool {
    let (name, rest) = path.split_once('.').unwrap_or((path, ""));
    let goes_on = |schema| rest.is_empty() || offers(api, schema, rest);
    let allows = |schema: &Value, value: &str| {
        schema["enum"].as_array().is_some_and(|values| values.contains(&json!(value)))
    };
    forms(api, schema).into_iter().any(|form| match (name.split_once('='), &form["properties"]) {
        (Some((tag, variant)), fields) => allows(&fields[tag], variant) && goes_on(form),
        (None, fields) if fields.get(name).is_some() => goes_on(&fields[name]),
        (None, fields) => {
            rest.is_empty()
                && [form, &fields["type"], &fields["kind"]].iter().any(|it| allows(it, name))
        }
    })
}

/// What `api` lacks of a line, which is a route or a schema and then what that offers.
fn lost<'a>(api: &Value, line: &'a str) -> Vec<&'a str> {
    let mut words = line.split(' ');
    let schema = match words.next().unwrap() {
        method @ ("GET" | "POST") => {
            let route = &api["paths"][words.next().unwrap()][method.to_lowercase()];
            let body = |of: &Value| of["content"]["application/json"]["schema"].clone();
            route.is_object().then(|| {
                json!({"properties": {
                    "takes": body(&route["requestBody"]),
                    "gives": body(&route["responses"]["200"]),
                    "refuses": body(&route["responses"]["default"]),
                }})
            })
        }
        name => api["components"]["schemas"].get(name).cloned(),
    };
    schema.map_or(vec![line], |schema| words.filter(|path| !offers(api, &schema, path)).collect())
}

#[test]
fn every_released_route_field_and_code_is_still_there() {
    let api = Club::start().get(&NOBODY, "/api/v1/openapi.json").ok();
    let lists = [include_str!("../released/api.txt"), include_str!("../released/api-paths.txt")];
    for line in lists.into_iter().flat_map(str::lines) {
        // 0.1.0 described an engine's fault as `{"engine": FAULT}`, but sent it bare.
        let misdescribed: &[_] = if line.starts_with("PauseCause ") { &["engine"] } else { &[] };
        assert_eq!(lost(&api, line), misdescribed, "{line}");
    }
    // A name does not count if only another variant, or a field's own schema, has it.
    for line in ["Command type=resign.step", "Snapshot level", "POST /api/v1/tables gives.token"] {
        assert_eq!(lost(&api, line).len(), 1, "{line}");
    }
}
