//! Every route about a class, tried in every role with a request that is otherwise right.

use qishe_harness::classes::Class;
use qishe_harness::study::news;
use serde_json::{Value, json};

use super::School;
use crate::club::{Caller, NOBODY};
use crate::permissions::ROUTES;

#[derive(Clone, Copy, PartialEq)]
enum For {
    Teachers,
    Pupils,
}

/// Each with its query or its body, in an order in which all succeed.
fn requests(school: &School) -> Vec<(&'static str, For, Value)> {
    let ann = school.club.id_of(&school.pupils[0]);
    let games = json!([{"game": "gomoku", "level": 1, "count": 1}]);
    let round = json!({"after": -1, "pairing": {"by": "chance", "level": 1}, "table": {"game": "gomoku", "seats": ["me", "open"]}});
    let revision = school.class().get("/board")["board"]["revision"].take();
    vec![
        (
            "POST /app/classes/{id}/board/move",
            For::Pupils,
            json!({"revision": revision, "move": "h8"}),
        ),
        ("GET /app/homework/{id}", For::Pupils, json!("")),
        (
            "POST /app/homework/{id}/step",
            For::Pupils,
            json!({"task": 0, "action": {"kind": "open"}}),
        ),
        ("POST /api/v1/classes/{id}/pupils", For::Teachers, json!({"pupils": ["Di"]})),
        ("GET /api/v1/classes/{id}/homework", For::Teachers, json!("")),
        (
            "POST /api/v1/classes/{id}/homework",
            For::Teachers,
            json!({"title": "x", "games": games}),
        ),
        ("GET /api/v1/homework/{id}/grid", For::Teachers, json!("")),
        ("GET /api/v1/homework/{id}/export", For::Teachers, json!("")),
        ("GET /app/classes/{id}", For::Teachers, json!("")),
        ("POST /app/classes/{id}/commands", For::Teachers, json!({"type": "rename", "name": "x"})),
        ("POST /app/classes/{id}/cards", For::Teachers, json!({"pupils": []})),
        ("GET /app/classes/{id}/report", For::Teachers, json!(format!("?pupil={ann}"))),
        ("GET /app/classes/{id}/board", For::Teachers, json!("")),
        (
            "POST /app/classes/{id}/board",
            For::Teachers,
            json!({"revision": revision, "change": {"type": "flip"}}),
        ),
        ("POST /app/classes/{id}/board/save", For::Teachers, json!({"text": "x"})),
        ("GET /app/classes/{id}/wall", For::Teachers, json!("")),
        ("POST /app/classes/{id}/wall", For::Teachers, json!({"type": "pause", "paused": true})),
        ("POST /app/classes/{id}/rounds", For::Teachers, round),
        ("GET /app/homework/{id}/cell", For::Teachers, json!(format!("?pupil={ann}&task=0"))),
        ("POST /app/homework/{id}/change", For::Teachers, json!({"title": "y"})),
        ("POST /app/homework/{id}/delete", For::Teachers, json!({})),
    ]
}

#[test]
fn a_class_is_run_by_its_teachers_and_the_admin_and_does_not_exist_for_strangers() {
    let school = School::open();
    let School { club, admin, teacher, id, pupils: [ann, ..] } = &school;
    let [colleague, other, former] = ["Xu", "Yu", "Zhu"].map(|name| club.teacher(admin, name));
    let [others_pupil] = club.class(&other, ["Lan"]);
    let (class, guest, member, applicant) =
        (school.class(), club.guest(), club.member("Mei"), club.member("Ning"));
    for name in ["Xu", "Zhu"] {
        class.send(json!({"type": "add_teacher", "name": name})).ok();
    }
    club.post(
        admin,
        &format!("/app/admin/people/{}/teacher", club.id_of(&former)),
        json!({"teacher": false}),
    )
    .ok();
    class.send(json!({"type": "code", "open": true})).ok();
    club.post(&applicant, "/app/classes/join", json!({"text": class.get("")["code"]["text"]})).ok();
    class.load(json!({"game": "gomoku"}));

    let strangers = [&guest, &member, &applicant, &other, &others_pupil, &former];
    let roles = strangers
        .map(|it| (it, None))
        .into_iter()
        .chain([(&NOBODY, None), (ann, Some(For::Pupils))]);
    for (who, role) in roles.chain([teacher, &colleague, admin].map(|it| (it, Some(For::Teachers))))
    {
        let homework = class.set(json!({"games": [{"game": "gomoku", "level": 1, "count": 1}]}));
        class.teach(json!({"type": "hand", "pupil": club.id_of(ann)})).ok();
        for (route, whom, rest) in requests(&school) {
            let (method, path) = route.split_once(' ').unwrap();
            let path =
                path.replace("{id}", if path.contains("/homework/") { &homework } else { id });
            let reply = match method {
                "GET" => club.get(who, &(path + rest.as_str().unwrap())),
                _ => club.post(who, &path, rest),
            };
            let expected: &[u16] = match role {
                None if who.0.is_empty() => &[401],
                None => &[404],
                Some(role) if role == whom => &[200],
                Some(For::Pupils) => &[403],
                Some(For::Teachers) => &[403, 404],
            };
            assert!(expected.contains(&reply.status), "{} {route}: {}", who.0, reply.json);
        }
    }
    for stranger in strangers {
        assert_eq!(class.follow(stranger).next("refused")["error"]["code"], "no_such_class");
    }

    let tried = requests(&school);
    let is_about_a_class =
        |route: &&str| route.contains("/classes/{id}") || route.contains("/homework/{id}");
    for route in ROUTES.iter().map(|it| it.0).filter(is_about_a_class) {
        assert!(tried.iter().any(|it| it.0 == route) || route.ends_with("/leave"), "{route}");
    }
}

#[test]
fn only_a_teacher_or_an_admin_makes_a_class_and_the_same_roster_is_never_anothers() {
    let School { club, admin, teacher, pupils: [ann, ..], .. } = &School::open();
    let refusals = [ann, &club.member("Mei"), &club.guest()]
        .map(|who| club.roster(who, "3", &["Di"]).refusal());
    assert_eq!(refusals, ["403 teachers_only"; 3]);

    let made = club.roster(teacher, "3", &["Di"]).ok();
    let again = club.roster(&club.teacher(admin, "Xu"), "3", &["Di"]).ok();
    assert_ne!(again["id"], made["id"]);
    assert_eq!(again["pupils"][0]["error"]["code"], "name_taken");
    assert_eq!(club.id_of(&club.log_in_with(&made["pupils"][0])), made["pupils"][0]["id"]);

    let appoint = |who: &Caller| {
        club.post(
            admin,
            &format!("/app/admin/people/{}/teacher", club.id_of(who)),
            json!({"teacher": true}),
        )
        .refusal()
    };
    assert_eq!([appoint(ann), appoint(&club.guest())], ["409 not_a_teacher"; 2]);
}

#[test]
fn a_class_outlives_its_teachers_account_with_their_own_puzzles_and_board() {
    let school = School::open();
    let School { club, admin, teacher, id, pupils: [ann, ..] } = &school;
    let line = json!({"game": "xiangqi", "position": "3k5/9/9/9/9/8R/9/r8/2p2p3/4K4 w"});
    let puzzle =
        news(club.post(teacher, "/app/puzzles/own", json!({"line": line})))[0]["id"].take();
    let homework = school.class().set(json!({"puzzles": [puzzle]}));
    school.class().load(line);
    let leave = json!({"type": "remove_teacher", "user": club.id_of(teacher)});
    assert_eq!(school.class().send(leave).refusal(), "409 last_teacher");

    club.post(admin, &format!("/app/admin/people/{}/delete", club.id_of(teacher)), json!({})).ok();
    assert_eq!(club.work(ann, &homework, 0, json!({"kind": "open"})).ok()["puzzle"]["side"], "red");
    let class = Class { club, teacher: admin, id };
    assert_eq!(class.get("")["card"]["teachers"], json!([]));
    assert_eq!(class.get("/board")["board"]["page"]["game"], "xiangqi");
}
