//! Joining and leaving a class, what a teacher may do to an account, and closing things for a lesson.

use qishe_harness::PASSWORD;
use qishe_harness::classes::Class;
use qishe_harness::database::{alter, count};
use qishe_harness::study::explore;
use serde_json::json;

use super::School;
use crate::club::{Caller, NOBODY, column};

#[test]
fn a_code_shows_nothing_until_a_teacher_admits_and_gives_the_teacher_no_account() {
    let school = School::open();
    let (School { club, pupils: [ann, ..], id, .. }, class) = (&school, school.class());
    let (mei, profile) = (club.member("Mei"), format!("/api/v1/people/{}", club.id_of(ann)));
    let join = |code: &str| club.post(&mei, "/app/classes/join", json!({"text": code}));
    assert_eq!(join("").refusal(), "404 wrong_class_code");
    class.send(json!({"type": "code", "open": true})).ok();
    let code = class.get("")["code"]["text"].as_str().unwrap().to_uppercase();
    assert_eq!(join(&format!(" {}-{} ", &code[..4], &code[4..])).ok()["you"], "applicant");
    assert_eq!(club.get(&mei, &profile).refusal(), "404 no_such_person");

    let (user, _waiting) = (
        club.id_of(&mei),
        club.watch(&mei, &club.open(&mei, json!({"game": "gomoku", "seats": ["me", "open"]}))),
    );
    class.send(json!({"type": "admit", "users": [user, club.id_of(&club.member("Ning"))], "admitted": true})).ok();
    assert_eq!(column(&class.get("")["pupils"], "managed"), json!([true, true, true, false]));
    club.get(&mei, &profile).ok();
    club.get_until(&NOBODY, "/app/hall", |it| it["tables"] == json!([]));
    let refusals = [
        class.post("/cards", json!({"pupils": [user]})),
        class.send(json!({"type": "rename_pupil", "user": user, "name": "May"})),
        class.send(json!({"type": "erase", "user": user})),
    ];
    assert_eq!(refusals.map(|it| it.refusal()), ["403 not_managed"; 3]);

    let leave = |who| club.post(who, &format!("/app/classes/{id}/leave"), json!({}));
    assert_eq!(leave(ann).refusal(), "403 teachers_only");
    leave(&mei).ok();
    assert_eq!(club.get(&mei, &profile).refusal(), "404 no_such_person");
    alter(&club.folder, "UPDATE classes SET code_until = 1");
    assert_eq!(join(&code).refusal(), "404 wrong_class_code");
}

#[test]
fn a_pupil_of_two_teachers_shows_neither_class_to_the_other_and_is_erased_by_neither() {
    let school = School::open();
    let (School { club, admin, teacher, pupils: [ann, bo, _], .. }, class) =
        (&school, school.class());
    let other = club.teacher(admin, "Xu");
    let (id, [lan]) = club.class_of(&other, ["Lan"]);
    let (others, user) = (Class { club, teacher: &other, id: &id }, club.id_of(ann));
    let card = class.post("/cards", json!({"pupils": [user]})).ok()[0].take();
    let (ann, teachers_copy) = (&club.log_in_with(&card), club.log_in_with(&card));
    others.send(json!({"type": "code", "open": true})).ok();
    let asked =
        club.post(ann, "/app/classes/join", json!({"text": others.get("")["code"]["text"]}));
    assert_eq!(asked.refusal(), "403 own_password_first");
    club.post(ann, "/app/me/password", json!({"old": card["password"], "new": PASSWORD})).ok();
    others.admit(ann);
    assert_eq!(club.get(&teachers_copy, "/api/v1/classes").status, 401);
    let [with_bo, with_lan] = [bo, &lan].map(|opponent| club.finished_game([ann, opponent]));

    let games =
        |class: Class| column(&class.get(&format!("/report?pupil={user}"))["games"], "table");
    assert_eq!([games(class), games(others)], [json!([with_bo]), json!([with_lan])]);
    assert_eq!(
        club.get(teacher, &format!("/app/records/{with_lan}")).refusal(),
        "404 no_such_record"
    );
    for class in [class, others] {
        assert_eq!(class.post("/cards", json!({"pupils": [user]})).refusal(), "403 not_managed");
        assert_eq!(class.send(json!({"type": "erase", "user": user})).refusal(), "403 not_managed");
    }
    assert_eq!(
        class.send(json!({"type": "move", "user": user, "to": id, "stays": false})).refusal(),
        "404 no_such_class"
    );
}

#[test]
fn a_card_that_one_teacher_made_does_not_follow_a_pupil_into_anothers_class() {
    let school = School::open();
    let (School { club, admin, pupils: [ann, ..], .. }, class) = (&school, school.class());
    let (other, user) = (club.teacher(admin, "Xu"), club.id_of(ann));
    class.send(json!({"type": "add_teacher", "name": "Xu"})).ok();
    let card = class.post("/cards", json!({"pupils": [user]})).ok()[0].take();
    let (ann, teachers_copy) = (club.log_in_with(&card), club.log_in_with(&card));
    let (to, []) = club.class_of(&other, []);
    let take = |stays| {
        Class { teacher: &other, ..class }
            .send(json!({"type": "move", "user": user, "to": to, "stays": stays}))
    };
    assert_eq!([true, false].map(|stays| take(stays).refusal()), ["403 own_password_first"; 2]);
    club.post(&ann, "/app/me/password", json!({"old": card["password"], "new": PASSWORD})).ok();
    take(false).ok();
    assert_eq!(club.get(&teachers_copy, "/api/v1/classes").status, 401);
}

#[test]
fn a_teacher_renames_moves_releases_and_erases_and_the_journal_says_who_did() {
    let school = School::open();
    let (School { club, teacher, pupils, .. }, class) = (&school, school.class());
    let [ann, bo, cy] = pupils.each_ref().map(|it| club.id_of(it));
    let homework = class.set(json!({"games": [{"game": "gomoku", "level": 1, "count": 1}]}));
    club.work(&pupils[2], &homework, 0, json!({"kind": "open"})).ok();

    class.send(json!({"type": "rename_pupil", "user": ann, "name": "Anna"})).ok();
    let entry = school.entry("renamed");
    assert_eq!(
        ["name", "detail", "by", "class"].map(|it| &entry[it]),
        ["Anna", "Ann", "Wu", "Class of Ann"]
    );
    let card = class.post("/cards", json!({"pupils": [ann]})).ok()[0].take();
    assert_eq!(club.get(&pupils[0], "/api/v1/homework").refusal(), "401 unauthorized");
    let anna = club.log_in_with(&card);

    let (next, []) = club.class_of(teacher, []);
    for _ in 0..2 {
        class.send(json!({"type": "move", "user": ann, "to": next, "stays": false})).ok();
        class.send(json!({"type": "release", "user": bo})).ok();
        class.send(json!({"type": "erase", "user": cy})).ok();
    }
    assert_eq!(class.get("")["pupils"], json!([]));
    assert_eq!(Class { id: &next, ..class }.get("")["pupils"][0]["managed"], true);
    assert_eq!(club.get(&anna, "/api/v1/homework").ok(), json!([]));
    let is_public = |id: &String| club.get(&NOBODY, &format!("/api/v1/people/{id}")).status == 200;
    assert_eq!([&ann, &bo, &cy].map(is_public), [false, true, false]);
    assert_eq!(count(&club.folder, "SELECT COUNT(*) FROM homework_work"), 0);
    assert_eq!(["name", "by"].map(|it| school.entry("deleted")[it].take()), ["Deleted", "Wu"]);
}

#[test]
fn an_archived_class_keeps_its_privacy_and_its_marks_and_is_taught_nothing() {
    let school = School::open();
    let (School { club, teacher, pupils: [ann, ..], .. }, class) = (&school, school.class());
    let tasks = json!({"games": [{"game": "gomoku", "level": 1, "count": 1}]});
    let homework = class.set(tasks.clone());
    class
        .send(json!({"type": "close", "closed": {"chat": true, "hall": true, "analysis": true}}))
        .ok();
    class.send(json!({"type": "archive", "archived": true})).ok();

    assert_eq!(club.get(ann, "/api/v1/homework").ok(), json!([]));
    assert_eq!(club.get(ann, "/app/me").ok()["user"]["closed"]["chat"], false);
    assert_eq!(club.get(&NOBODY, &format!("/api/v1/people/{}", club.id_of(ann))).status, 404);
    club.get(teacher, &format!("/api/v1/homework/{homework}/grid")).ok();
    let refusals = [class.try_to_set(tasks), class.teach(json!({"type": "live", "live": true}))];
    assert_eq!(refusals.map(|it| it.refusal()), ["409 class_archived"; 2]);
    class.send(json!({"type": "archive", "archived": false})).ok();
    assert_eq!(column(&club.get(ann, "/api/v1/homework").ok(), "id"), json!([homework]));
}

#[test]
fn what_is_closed_for_a_lesson_is_closed_to_that_class_alone() {
    let school = School::open();
    let (School { club, admin, teacher, pupils: [ann, bo, _], .. }, class) =
        (&school, school.class());
    let [lan, mo] = club.class(admin, ["Lan", "Mo"]);
    let open = json!({"game": "gomoku", "seats": ["me", "open"]});
    let statuses = |who: &Caller, friend: &Caller| {
        let hello = || json!({"text": "hello"});
        let own = club.open(who, json!({"game": "gomoku", "seats": ["me", "me"]}));
        [
            club.post(who, "/app/hall/chat", hello()),
            club.post(who, &club.chat_with(friend), hello()),
            club.post(who, &format!("/api/v1/tables/{own}/chat"), hello()),
            club.post(who, "/api/v1/tables", open.clone()),
            club.post(who, "/app/hall/pairing", open.clone()),
            explore(club, who, json!({"game": "othello"})),
        ]
        .map(|it| it.status)
    };
    let close = |it: bool| {
        class
            .send(json!({"type": "close", "closed": {"chat": it, "hall": it, "analysis": it}}))
            .ok()
    };
    let mut socket = club.connect(ann);
    close(true);
    socket.until(|it| it["what"] == "me");
    assert_eq!([statuses(ann, bo), statuses(&lan, &mo)], [[403; 6], [200; 6]]);
    assert_eq!(club.get(ann, "/app/hall").ok()["people"], json!([]));
    club.say(ann, &club.chat_with(teacher), "I am stuck");
    assert_eq!(school.entry("closed_to_class")["detail"], "chat hall analysis");
    close(false);
    assert_eq!(statuses(ann, bo), [200; 6]);
}
