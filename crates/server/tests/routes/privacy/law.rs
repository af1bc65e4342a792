//! A class with marked names and lines does all that it can, and strangers ask all that they can.

use qishe_harness::classes::Class;
use qishe_harness::styles::id_in;
use qishe_harness::tournaments::online;
use serde_json::{Value, json};

use crate::club::{Caller, Club, NOBODY};
use crate::permissions::ROUTES;
use crate::styles::consent::play_twenty;

/// Every name, line and title of the class holds it. Strangers ask for `zanz`, which is echoed.
const MARK: &str = "zanzibar";

/// Those that would end or replace the asker's login or name, the stream, which has no end, and
/// the one that answers with the body that it was sent.
const LEFT_OUT: [&str; 7] = [
    "/app/text",
    "/api/v1/logout",
    "/api/v1/accounts",
    "/api/v1/me/bot",
    "/api/v1/stream",
    "/app/me/delete",
    "/app/me/name",
];

/// Returns the ids of the pupils and of all that they have made.
fn hold_a_lesson(club: &Club, admin: &Caller, [one, two]: &[Caller; 2]) -> Vec<String> {
    let id = |value: Value| value["id"].as_str().unwrap().to_owned();
    play_twenty(club, [one, two]);
    let (finished, running) = (club.finished_game([one, two]), club.running_game([one, two]));
    // A challenge, since an admin's open table is public until the pupil sits down.
    let seats = json!(["me", {"user": club.id_of(one)}]);
    let with_admin = club.open(admin, json!({"game": "othello", "seats": seats}));
    for (who, command) in [(one, "sit"), (one, "ready"), (admin, "ready")] {
        club.send(who, &with_admin, json!({"type": command})).ok();
    }
    club.send(one, &with_admin, json!({"type": "resign"})).ok();
    for room in ["/app/hall/chat", &format!("/api/v1/tables/{running}/chat"), &club.chat_with(two)]
    {
        club.say(one, room, "meet me in Zanzibar");
    }

    club.post(one, "/app/me/consent", json!({"given": true})).ok();
    let style = id_in(&club.learn_from(admin, "library", "gomoku", "Ann Zanzibar"));
    club.change_style(admin, &style, json!({"shared": true})).ok();
    let against_style = id(club.seat_style(admin, "gomoku", &style).ok());
    club.send(admin, &against_style, json!({"type": "resign"})).ok();
    let own_style = club.learn_a_style(two);
    club.change_style(two, &own_style, json!({"shared": true})).ok();

    let line = json!({"name": "Zanzibar gambit", "line": {"game": "gomoku", "moves": ["h8"]}});
    let saved = id(club.post(one, "/app/records", line).ok());
    let copy = id(club.post(admin, &format!("/app/records/{finished}/copy"), json!({})).ok());
    for (owner, record) in [(one, &saved), (admin, &copy)] {
        let share = json!({"revision": 1, "type": "share", "shared": true});
        club.post(owner, &format!("/app/records/{record}/edit"), share).ok();
    }
    let book = id(club.post(one, "/app/collections", json!({"title": "Zanzibar book"})).ok());
    for change in [
        json!({"type": "put", "records": [saved], "chapter": ""}),
        json!({"type": "share", "shared": true, "with_records": true}),
    ] {
        club.post(one, &format!("/app/collections/{book}/edit"), change).ok();
    }
    let line = json!({"name": "Zanzibar draft", "line": {"game": "gomoku"}});
    let deleted = id(club.post(one, "/app/records", line).ok());
    club.post(one, &format!("/app/records/{deleted}/delete"), json!({})).ok();
    let open = |who, seats: Value| club.open(who, json!({"game": "xiangqi", "seats": seats}));
    let tables = [
        open(one, json!(["me", "open"])),
        open(one, json!(["me", "me"])),
        open(two, json!(["open", "open"])),
    ];
    let event = club.tournament(one, online(json!({"name": "Zanzibar cup"})), &[one, two]);
    let tournament = [event.pair_online(one), event.id];
    let made = [
        finished,
        running,
        with_admin,
        style,
        against_style,
        own_style,
        saved,
        copy,
        deleted,
        book,
    ];
    [club.id_of(one), club.id_of(two)]
        .into_iter()
        .chain(made)
        .chain(tables)
        .chain(tournament)
        .collect()
}

/// The answers of every route, asked about each of `ids`.
fn answers_to(club: &Club, who: &Caller, ids: &[String]) -> Vec<(String, String)> {
    let mut answers = Vec::new();
    let routes = ROUTES.iter().map(|(route, _)| route.split_once(' ').unwrap());
    for (method, path) in routes.filter(|(_, path)| !LEFT_OUT.contains(path)) {
        let about_one = path.contains("{id}") || ["/app/records", "/api/v1/tables"].contains(&path);
        for id in &ids[..if about_one { ids.len() } else { 1 }] {
            let body = json!({
                "type": "sit", "text": "hello", "blocked": true, "name": "", "table": id, "game": "gomoku",
                "seats": ["me", {"level": 1, "style": id}],
            });
            let body = match path {
                "/app/explorer" => json!({
                    "line": {"game": "gomoku", "moves": []},
                    "source": {"type": "player", "name": "zanz", "moves_first": true},
                }),
                _ => body,
            };
            let queries =
                ["game=gomoku&pool=gomoku&notices=true", "game=gomoku&player=zanz&name=zanz"];
            let by_position = (path == "/api/v1/records").then_some("position=15:::b");
            for query in queries.into_iter().chain(by_position) {
                let path = format!("{}?{query}", path.replace("{id}", id));
                let body = if method == "POST" { body.to_string() } else { String::new() };
                let reply = club.call(method, &path, &[("authorization", &who.0)], body);
                assert!(reply.status < 500, "{path}");
                // A refusal may repeat the id that was asked about.
                let text = format!("{:?} {}", reply.headers, reply.json);
                let text = if reply.status == 200 { text } else { text.replace(id, "") };
                answers.push((format!("{method} {path}"), text));
            }
        }
    }
    answers
}

fn leak<'a>(text: &str, ids: &'a [String]) -> Option<&'a str> {
    let text = text.to_lowercase();
    ids.iter().map(String::as_str).chain([MARK]).find(|secret| text.contains(secret))
}

#[test]
fn nobody_outside_a_class_learns_anything_of_its_pupils() {
    let club = Club::start();
    let (admin, guest, member) = (club.admin(), club.guest(), club.member("Mei"));
    let [teacher, other_teacher] = ["Wu", "Xu"].map(|name| club.teacher(&admin, name));
    let [other_pupil] = club.class(&other_teacher, ["Lan"]);
    let strangers = [&NOBODY, &guest, &member, &other_pupil, &other_teacher];
    let public = club.open(&admin, json!({"game": "othello", "seats": ["me", "me"]}));
    let mut sockets = strangers.map(|who| club.connect(who));
    for socket in &mut sockets {
        socket.send(json!({"type": "enter_hall"}));
        socket.send(json!({"type": "watch", "table": public}));
    }

    let (class, [one, two, classmate]) =
        club.class_of(&teacher, ["Ann Zanzibar", "Bo Zanzibar", "Cy"]);
    let mut watching = club.connect(&one);
    watching.send(json!({"type": "watch", "table": public}));
    watching.until(|it| it["line"]["from"] == "Ann Zanzibar");
    club.say(&one, &format!("/api/v1/tables/{public}/chat"), "Zanzibar is watching");
    let pupils = [one, two];
    let mut ids = hold_a_lesson(&club, &admin, &pupils);
    let games = json!([{"game": "othello", "level": 1, "count": 1}]);
    ids.push(
        Class { club: &club, teacher: &teacher, id: &class }
            .set(json!({"title": "Zanzibar", "games": games})),
    );
    ids.push(class);
    // A minute after their last request they would no longer be online.
    let ask = |who, asked: &[String]| {
        pupils.iter().for_each(|pupil| drop(club.get(pupil, "/app/me").ok()));
        answers_to(&club, who, asked)
    };
    let hall = club.get(&NOBODY, "/app/hall").ok();
    assert_eq!(hall["online"], 5);
    let tallies = hall["tallies"].as_array().unwrap();
    assert!(
        tallies[..2].iter().all(|it| ["playing", "waiting", "highest"].map(|n| &it[n]) == [0; 3])
    );

    club.member("Latecomer");
    for socket in &mut sockets {
        let heard = socket.transcript_to("Latecomer");
        assert_eq!(leak(&heard, &ids), None, "{heard}");
        for table in &ids {
            socket.send(json!({"type": "watch", "table": table, "updates": true}));
            assert_eq!(socket.next("refused")["error"]["code"], "no_such_table");
        }
    }
    let asked = [&ids[..], &[public, club.id_of(&admin)]].concat();
    for who in strangers {
        for (request, answer) in ask(who, &asked) {
            assert_eq!(leak(&answer, &ids), None, "{request}: {answer}");
        }
    }

    // The same questions find the marks for someone who may see them.
    let answers = ask(&classmate, &asked);
    for route in [
        "GET /app/hall?",
        "GET /app/hall/people",
        "GET /app/hall/chat",
        "GET /api/v1/classes?",
        "GET /api/v1/homework?",
        "GET /api/v1/leaderboard",
        "GET /api/v1/people/",
        "GET /api/v1/tables/",
        "GET /api/v1/styles",
        "GET /api/v1/records?",
        "GET /api/v1/records?position",
        "GET /api/v1/records/",
        "GET /app/records/",
        "GET /app/collections?",
        "GET /app/collections/",
        "GET /app/explorer/dossier",
        "GET /api/v1/tournaments?",
        "GET /api/v1/tournaments/",
        "GET /app/tournaments/",
        "POST /app/records?",
        "POST /app/explorer",
        "POST /app/styles/learn/library",
    ] {
        let mut found = answers.iter().filter(|(request, _)| request.starts_with(route));
        assert!(found.any(|(_, answer)| leak(answer, &[]).is_some()), "{route}");
    }
}
