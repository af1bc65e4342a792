//! Every route and every command, tried by every kind of caller.

use serde_json::{Value, json};

use crate::club::{Caller, Club, NOBODY, Reply};

/// Who gets past a route's door. What they then ask for may still be refused on its merits.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Door {
    World,
    /// Everyone who is not banned, with or without a token.
    Welcome,
    Known,
    Admin,
}

pub(crate) const ROUTES: &[(&str, Door)] = &[
    ("GET /api/v1/health", Door::World),
    ("GET /api/v1/openapi.json", Door::World),
    ("POST /api/v1/judge", Door::World),
    ("POST /api/v1/login", Door::World),
    ("POST /api/v1/logout", Door::World),
    ("POST /api/v1/guests", Door::Welcome),
    ("POST /api/v1/accounts", Door::Welcome),
    ("GET /api/v1/socket", Door::Welcome),
    ("GET /api/v1/engines", Door::Welcome),
    ("GET /api/v1/styles", Door::Welcome),
    ("POST /api/v1/tables", Door::Known),
    ("GET /api/v1/tables/{id}", Door::Welcome),
    ("POST /api/v1/tables/{id}/commands", Door::Known),
    ("GET /api/v1/tables/{id}/chat", Door::Welcome),
    ("POST /api/v1/tables/{id}/chat", Door::Known),
    ("GET /api/v1/me", Door::Known),
    ("POST /api/v1/me/bot", Door::Known),
    ("GET /api/v1/me/games", Door::Known),
    ("GET /api/v1/challenges", Door::Known),
    ("POST /api/v1/challenges", Door::Known),
    ("POST /api/v1/challenges/{id}/accept", Door::Known),
    ("POST /api/v1/challenges/{id}/decline", Door::Known),
    ("POST /api/v1/challenges/{id}/cancel", Door::Known),
    ("GET /api/v1/stream", Door::Known),
    ("GET /api/v1/records", Door::Welcome),
    ("POST /api/v1/records", Door::Known),
    ("GET /api/v1/records/export", Door::Known),
    ("GET /api/v1/records/{id}", Door::Welcome),
    ("GET /api/v1/records/{id}/export", Door::Welcome),
    ("GET /api/v1/people", Door::Welcome),
    ("GET /api/v1/people/{id}", Door::Welcome),
    ("GET /api/v1/people/{id}/games", Door::Welcome),
    ("GET /api/v1/leaderboard", Door::Welcome),
    ("GET /api/v1/tournaments", Door::Welcome),
    ("POST /api/v1/tournaments", Door::Known),
    ("GET /api/v1/tournaments/{id}", Door::Welcome),
    ("POST /api/v1/tournaments/{id}/rounds", Door::Known),
    ("POST /api/v1/tournaments/{id}/results", Door::Known),
    ("POST /api/v1/tournaments/{id}/commands", Door::Known),
    ("POST /api/v1/tournaments/{id}/delete", Door::Known),
    ("GET /api/v1/tournaments/{id}/log", Door::Welcome),
    ("GET /api/v1/tournaments/{id}/export", Door::Welcome),
    ("GET /api/v1/tournaments/{id}/games", Door::Welcome),
    ("GET /api/v1/tournaments/{id}/moves", Door::Welcome),
    ("POST /api/v1/tournaments/{id}/moves", Door::Known),
    ("GET /app/tournaments/{id}/working", Door::Welcome),
    ("GET /app/tournaments/{id}/boards", Door::Welcome),
    ("GET /app/tournaments/{id}/impasse", Door::Known),
    ("GET /api/v1/classes", Door::Known),
    ("POST /api/v1/classes", Door::Known),
    ("POST /api/v1/classes/{id}/pupils", Door::Known),
    ("GET /api/v1/classes/{id}/homework", Door::Known),
    ("POST /api/v1/classes/{id}/homework", Door::Known),
    ("GET /api/v1/homework", Door::Known),
    ("GET /api/v1/homework/{id}/grid", Door::Known),
    ("GET /api/v1/homework/{id}/export", Door::Known),
    ("POST /app/classes/join", Door::Known),
    ("GET /app/classes/{id}", Door::Known),
    ("POST /app/classes/{id}/commands", Door::Known),
    ("POST /app/classes/{id}/cards", Door::Known),
    ("POST /app/classes/{id}/leave", Door::Known),
    ("GET /app/classes/{id}/report", Door::Known),
    ("GET /app/classes/{id}/board", Door::Known),
    ("POST /app/classes/{id}/board", Door::Known),
    ("POST /app/classes/{id}/board/move", Door::Known),
    ("POST /app/classes/{id}/board/save", Door::Known),
    ("GET /app/classes/{id}/wall", Door::Known),
    ("POST /app/classes/{id}/wall", Door::Known),
    ("POST /app/classes/{id}/rounds", Door::Known),
    ("GET /app/homework/{id}", Door::Known),
    ("POST /app/homework/{id}/step", Door::Known),
    ("GET /app/homework/{id}/cell", Door::Known),
    ("POST /app/homework/{id}/change", Door::Known),
    ("POST /app/homework/{id}/delete", Door::Known),
    ("POST /app/puzzles/choice", Door::Known),
    ("GET /api/v1/metrics", Door::Admin),
    ("GET /app/me", Door::World),
    ("GET /app/qr", Door::World),
    ("POST /app/me/name", Door::Known),
    ("POST /app/me/password", Door::Known),
    ("POST /app/me/delete", Door::Known),
    ("GET /app/me/tokens", Door::Known),
    ("POST /app/me/tokens", Door::Known),
    ("POST /app/me/tokens/revoke", Door::Known),
    ("GET /app/inbox", Door::Known),
    ("GET /app/hall", Door::Welcome),
    ("GET /app/hall/tallies", Door::Welcome),
    ("GET /app/hall/people", Door::Welcome),
    ("POST /app/hall/pairing", Door::Known),
    ("GET /app/hall/chat", Door::Welcome),
    ("POST /app/hall/chat", Door::Known),
    ("POST /app/people/{id}/block", Door::Known),
    ("POST /app/people/{id}/friend", Door::Known),
    ("GET /app/friends", Door::Known),
    ("GET /app/people/{id}/chat", Door::Known),
    ("POST /app/people/{id}/chat", Door::Known),
    ("POST /app/people/{id}/chat/read", Door::Known),
    ("POST /app/explorer", Door::Welcome),
    ("POST /app/study/guess", Door::Known),
    ("GET /app/repertoire", Door::Known),
    ("GET /app/repertoire/tree", Door::Known),
    ("POST /app/repertoire/edit", Door::Known),
    ("POST /app/repertoire/drill", Door::Known),
    ("GET /app/records/{id}/repertoire", Door::Known),
    ("GET /app/explorer/dossier", Door::Welcome),
    ("GET /app/collections", Door::Welcome),
    ("POST /app/collections", Door::Known),
    ("GET /app/collections/{id}", Door::Welcome),
    ("GET /app/collections/{id}/records", Door::Welcome),
    ("GET /app/collections/{id}/export", Door::Welcome),
    ("POST /app/collections/{id}/visit", Door::Welcome),
    ("POST /app/collections/{id}/edit", Door::Known),
    ("POST /app/collections/{id}/delete", Door::Known),
    ("GET /app/records/total", Door::Welcome),
    ("POST /app/records/selection", Door::Known),
    ("GET /app/records/selection/export", Door::Welcome),
    ("POST /app/records", Door::Known),
    ("POST /app/records/judge", Door::Welcome),
    ("POST /app/records/check", Door::Welcome),
    ("GET /app/records/imports", Door::Known),
    ("POST /app/records/imports", Door::Known),
    ("POST /app/records/imports/clear", Door::Known),
    ("GET /app/records/imports/{id}", Door::Known),
    ("POST /app/records/imports/{id}/stop", Door::Known),
    ("GET /app/records/bin", Door::Known),
    ("POST /app/records/bin/restore", Door::Known),
    ("POST /app/records/bin/empty", Door::Known),
    ("POST /app/records/{id}/restore", Door::Known),
    ("POST /app/records/{id}/purge", Door::Known),
    ("GET /app/records/{id}", Door::Welcome),
    ("POST /app/records/{id}/copy", Door::Known),
    ("POST /app/records/{id}/edit", Door::Known),
    ("POST /app/records/{id}/delete", Door::Known),
    ("GET /app/records/{id}/practice", Door::Welcome),
    ("GET /app/records/{id}/formats", Door::Welcome),
    ("POST /app/study/analysis", Door::Known),
    ("POST /app/study/glance", Door::Welcome),
    ("POST /app/study/tables/{id}/hint", Door::Known),
    ("POST /app/study/records/{id}/review", Door::Known),
    ("GET /app/study/records/{id}/export", Door::Known),
    ("GET /app/study/mistakes", Door::Known),
    ("POST /app/study/mistakes/add", Door::Known),
    ("POST /app/study/mistakes/attempt", Door::Known),
    ("POST /app/study/mistakes/answer", Door::Known),
    ("POST /app/study/mistakes/drop", Door::Known),
    ("GET /app/puzzles", Door::Welcome),
    ("GET /app/puzzles/next", Door::Welcome),
    ("GET /app/puzzles/daily", Door::Welcome),
    ("GET /app/puzzles/due", Door::Welcome),
    ("GET /app/puzzles/{id}", Door::Welcome),
    ("POST /app/puzzles/{id}/step", Door::Known),
    ("GET /app/puzzles/collections/{id}", Door::Welcome),
    ("GET /app/puzzles/run", Door::Welcome),
    ("POST /app/puzzles/run", Door::Known),
    ("POST /app/puzzles/run/move", Door::Known),
    ("POST /app/puzzles/own", Door::Known),
    ("POST /app/puzzles/own/files", Door::Known),
    ("POST /app/puzzles/own/library", Door::Known),
    ("POST /app/puzzles/own/{id}/prove", Door::Known),
    ("POST /app/puzzles/own/{id}/delete", Door::Known),
    ("GET /app/lessons", Door::Welcome),
    ("GET /app/lessons/lesson", Door::Welcome),
    ("POST /app/lessons/play", Door::Known),
    ("GET /app/device/standings", Door::Known),
    ("POST /app/device/deliveries", Door::Known),
    ("POST /app/study/permit", Door::Welcome),
    ("GET /app/me/consent", Door::Known),
    ("POST /app/me/consent", Door::Known),
    ("GET /app/styles", Door::Welcome),
    ("POST /app/styles", Door::Known),
    ("GET /app/styles/likeness", Door::Known),
    ("POST /app/styles/learn/files", Door::Known),
    ("POST /app/styles/learn/library", Door::Known),
    ("POST /app/styles/learn/own", Door::Known),
    ("GET /app/styles/{id}/file", Door::Known),
    ("POST /app/styles/{id}/change", Door::Known),
    ("POST /app/styles/{id}/delete", Door::Known),
    ("POST /app/admin/claim", Door::World),
    ("GET /app/admin/overview", Door::Admin),
    ("GET /app/admin/journal", Door::Admin),
    ("GET /app/admin/people", Door::Admin),
    ("POST /app/admin/people/{id}/demote", Door::Admin),
    ("POST /app/admin/people/{id}/measure", Door::Admin),
    ("POST /app/admin/people/{id}/password", Door::Admin),
    ("POST /app/admin/people/{id}/name", Door::Admin),
    ("POST /app/admin/people/{id}/class", Door::Admin),
    ("POST /app/admin/people/{id}/teacher", Door::Admin),
    ("GET /app/admin/projector", Door::Admin),
    ("POST /app/admin/people/{id}/delete", Door::Admin),
    ("POST /app/text", Door::Known),
    ("GET /app/admin/storage", Door::Admin),
    ("POST /app/admin/storage/clear", Door::Admin),
    ("GET /app/admin/people/{id}/games", Door::Admin),
    ("POST /app/admin/settings", Door::Admin),
    ("POST /app/admin/tables/{id}/close", Door::Admin),
    ("GET /app/admin/direct", Door::Admin),
    ("POST /app/admin/direct", Door::Admin),
    ("POST /app/admin/direct/sit", Door::Admin),
    ("POST /app/admin/direct/stop", Door::Admin),
    ("POST /app/admin/stop", Door::Admin),
];

/// A running game between `player` and `opponent`, and everyone else who might try something.
struct Cast {
    club: Club,
    table: String,
    player: Caller,
    opponent: Caller,
    guest: Caller,
    watcher: Caller,
    banned: Caller,
    admin: Caller,
}

fn cast() -> Cast {
    let club = Club::start();
    let [player, opponent, watcher, banned] =
        ["Player", "Opponent", "Watcher", "Banned"].map(|name| club.member(name));
    let (guest, admin) = (club.guest(), club.admin());
    let table = club.pair([&player, &opponent], json!({"game": "gomoku"}));
    club.take_measure(&admin, &banned, "ban");
    Cast { club, table, player, opponent, guest, watcher, banned, admin }
}

fn code(reply: &Reply) -> &str {
    reply.json["error"]["code"].as_str().unwrap_or("ok")
}

#[test]
fn every_route_lets_in_exactly_whom_it_should() {
    let Cast { club, table, player, opponent, guest, watcher, banned, admin } = cast();
    let person = club.id_of(&player);
    let teacher = club.teacher(&admin, "Teacher");
    let [pupil] = club.class(&teacher, ["Pupil"]);
    // Well formed for registering, which reads its body before it judges the caller, and of no
    // use to any route that would change something.
    let body = json!({"name": "", "password": "", "text": "", "old": "", "new": "", "everywhere": 0, "hall_chat": 0});
    let callers = [
        ("nobody", &NOBODY),
        ("guest", &guest),
        ("watcher", &watcher),
        ("opponent", &opponent),
        ("teacher", &teacher),
        ("pupil", &pupil),
        ("banned", &banned),
        ("admin", &admin),
    ];
    for (role, who) in callers {
        for &(route, door) in ROUTES {
            let (method, path) = route.split_once(' ').unwrap();
            let path =
                path.replace("{id}", if path.contains("/tables/") { &table } else { &person });
            let expected = match (role, door) {
                ("banned", _) if door != Door::World => Some("banned"),
                ("nobody", Door::Known | Door::Admin) => Some("unauthorized"),
                (_, Door::Admin) if role != "admin" => Some("admin_only"),
                _ => None,
            };
            // A guest has no password to get wrong, so this would be the end of them.
            if expected.is_none() && path == "/app/me/delete" && matches!(role, "guest" | "admin") {
                continue;
            }
            // The one has no end, and the other would change whom the later routes are tried by.
            if expected.is_none() && matches!(path.as_str(), "/api/v1/stream" | "/api/v1/me/bot") {
                continue;
            }
            let body = if method == "POST" { body.to_string() } else { String::new() };
            let reply = club.call(method, &path, &[("authorization", &who.0)], &body);
            let turned_away =
                ["banned", "unauthorized", "admin_only", "not_found", "method_not_allowed"];
            let refusal = turned_away.into_iter().find(|&it| it == code(&reply));
            assert_eq!(refusal, expected, "{role}: {route}");
            assert!(reply.status < 500, "{role}: {route}");
            if path == "/app/admin/stop" && expected.is_none() {
                assert_eq!(ROUTES.last().unwrap().0, route, "stopping the club must come last");
            }
        }
    }
}

#[test]
fn no_route_is_missing_from_the_list() {
    for (path, operations) in qishe_server::describe_every_route()["paths"].as_object().unwrap() {
        for method in operations.as_object().unwrap().keys() {
            let route = format!("{} {path}", method.to_uppercase());
            assert!(ROUTES.iter().any(|&(listed, _)| listed == route), "{route}");
        }
    }
}

#[test]
fn no_command_works_for_anyone_but_the_seat_that_it_belongs_to() {
    let Cast { club, table, player, opponent, guest, watcher, banned, admin } = cast();
    club.send(&opponent, &table, json!({"type": "offer", "what": "draw"})).ok();
    let seq = club.look(&player, &table)["seq"].take();
    let mut socket = club.connect(&watcher);
    let fields = json!({"move": "h8", "choice": "black", "count": 2, "what": "draw", "step": 0, "seat": 0, "ms": 0});
    let commands = [
        ("sit", "already_seated"),
        ("stand", "already_started"),
        ("ready", "ok"),
        ("move", "not_your_turn"),
        ("choose", "not_your_turn"),
        ("declare", "not_your_turn"),
        ("resign", "not_your_seat"),
        ("offer", "not_your_seat"),
        ("accept", "no_offer"),
        ("decline", "no_offer"),
        ("resume", "not_paused"),
        ("claim", "too_early"),
        ("step", "not_the_director"),
        ("pace", "not_the_director"),
        ("abort", "ok"),
    ];
    for (kind, from_the_opponent) in commands {
        let mut command: Value = fields.clone();
        command["type"] = kind.into();
        command["what"] = if kind == "claim" { "absence" } else { "draw" }.into();
        let from_outsiders = match kind {
            "sit" => "seat_taken",
            "step" | "pace" => "not_the_director",
            _ => "not_your_seat",
        };
        for (who, expected) in [
            (&NOBODY, "unauthorized"),
            (&banned, "banned"),
            (&guest, from_outsiders),
            (&watcher, from_outsiders),
            (&admin, from_outsiders),
        ] {
            assert_eq!(code(&club.send(who, &table, command.clone())), expected, "{kind}");
        }
        socket.send(json!({"type": "command", "id": 0, "table": table, "command": command}));
        assert_eq!(socket.next("reply")["error"]["code"], from_outsiders, "{kind}");
        assert_eq!(club.look(&player, &table)["seq"], seq, "{kind}");
        assert_eq!(code(&club.send(&opponent, &table, command)), from_the_opponent, "{kind}");
    }
}
