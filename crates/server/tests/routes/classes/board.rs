//! The teaching board, and marks on records.

use qishe_harness::library::export;
use serde_json::{Value, json};

use super::School;
use crate::club::column;

#[test]
fn pupils_follow_only_a_live_board_and_never_see_the_moves_to_come() {
    let school = School::open();
    let (School { club, pupils: [ann, bo, _], .. }, class) = (&school, school.class());
    let mut sockets = [ann, bo].map(|it| class.follow(it));
    class.load(json!({"game": "gomoku", "moves": ["h8", "c13"]}));
    assert!(!sockets[0].transcript_to(r#""revision":1"#).contains("gomoku"));
    class.teach(json!({"type": "live", "live": true})).ok();
    class.teach(json!({"type": "forward"})).ok();
    assert!(!sockets[0].transcript_to(r#""moves":["h8"]"#).contains("c13"));
    assert_eq!(column(&club.get(ann, "/app/inbox").ok()["lessons"], "class"), json!([school.id]));

    let stale = class.post("/board", json!({"revision": 2, "change": {"type": "forward"}}));
    assert_eq!(stale.refusal(), "409 board_changed");
    sockets[1].page(|it| it["view"]["moves"] == json!(["h8"]));
    class.send(json!({"type": "release", "user": club.id_of(bo)})).ok();
    class.teach(json!({"type": "forward"})).ok();
    assert!(!sockets[1].transcript_to("no_such_class").contains("c13"));
}

#[test]
fn answers_are_counted_once_each_and_shown_when_the_question_closes() {
    let school = School::open();
    let (School { pupils, .. }, class) = (&school, school.class());
    class.load(json!({"game": "xiangqi"}));
    let mut sockets = pupils.each_ref().map(|it| class.follow(it));
    let question = &class.teach(json!({"type": "ask"})).ok()["board"]["page"]["question"].take();
    for (pupil, mv) in [(0, "b0c2"), (0, "h2e2"), (1, "h2e2"), (1, "h2e2"), (2, "c3c4")] {
        assert_eq!(sockets[pupil].answer(question, mv), Value::Null);
    }
    assert_eq!(sockets[2].answer(question, "a0a9"), "illegal_move");
    let again = class.follow(&pupils[0]).next("board");
    assert_eq!(
        [&again["answer"], &again["board"]["page"]["question"]["counts"]],
        [&json!("h2e2"), &json!([])]
    );
    assert_eq!(column(&class.get("/board")["pupils"], "answer"), json!(["h2e2", "h2e2", "c3c4"]));

    class.teach(json!({"type": "forward"})).ok();
    let counts = &sockets[2].page(|it| it["question"]["is_open"] == false)["question"]["counts"];
    assert_eq!(
        [column(counts, "move"), column(counts, "pupils")],
        [json!(["h2e2", "c3c4"]), json!([2, 1])]
    );
    assert_eq!(counts[0]["notation"]["chinese"], "炮二平五");
    assert_eq!(sockets[2].answer(question, "h2e2"), "board_changed");
    assert_eq!(
        column(&class.teach(json!({"type": "ask"})).ok()["pupils"], "answer"),
        json!([null, null, null])
    );
}

#[test]
fn a_handed_move_is_one_move_by_one_pupil() {
    let school = School::open();
    let (School { club, id, pupils: [ann, bo, _], .. }, class) = (&school, school.class());
    class.load(json!({"game": "gomoku"}));
    let revision =
        class.teach(json!({"type": "hand", "pupil": club.id_of(ann)})).ok()["board"]["revision"]
            .as_u64()
            .unwrap();
    let path = format!("/app/classes/{id}/board/move");
    let tries = [
        (bo, revision, "a1"),
        (ann, revision, "h8"),
        (ann, revision, "a1"),
        (ann, revision + 1, "a1"),
    ];
    let statuses = tries.map(|(who, revision, mv)| {
        club.post(who, &path, json!({"revision": revision, "move": mv})).status
    });
    assert_eq!(statuses, [403, 200, 409, 403]);
    assert_eq!(column(&class.get("/board")["steps"], "move"), json!(["h8"]));
}

#[test]
fn a_lesson_is_saved_once_with_its_marks_and_without_pupils_names() {
    let school = School::open();
    let (School { club, teacher, pupils: [ann, bo, _], .. }, class) = (&school, school.class());
    let place = |position| {
        class
            .teach(json!({"type": "place", "game": "xiangqi", "rule": "wxf", "position": position}))
            .ok()
    };
    let marks =
        json!([{"shape": "circle", "at": "e9"}, {"shape": "arrow", "at": "a0", "to": "a9"}]);
    place("9/9/9/9/4N4/9/9/9/9/9 w");
    assert_eq!(class.teach(json!({"type": "play"})).refusal(), "400 bad_position");
    class.teach(json!({"type": "load", "source": {"kind": "record", "record": club.finished_game([ann, bo])}})).ok();
    place("9/9/9/9/9/9/9/9/9/R2K5 w");
    class.teach(json!({"type": "marks", "marks": marks})).ok();
    place("4k4/9/9/9/9/9/9/9/9/R2K5 w");
    class.teach(json!({"type": "play"})).ok();
    class.teach(json!({"type": "move", "move": "a0a9"})).ok();

    let save = || class.post("/board/save", json!({"text": "Monday"})).ok()["records"].take();
    let [saved, again] = std::thread::scope(|scope| {
        [(); 2].map(|()| scope.spawn(save)).map(|it| it.join().unwrap())
    });
    assert_eq!((&saved[0], &saved), (&Value::Null, &again));
    let open = |page: usize| {
        club.get(teacher, &format!("/app/records/{}", saved[page].as_str().unwrap())).ok()
    };
    assert_eq!(column(&open(1)["players"], "name"), json!([null, null]));
    assert_eq!((&open(2)["name"], &open(2)["tree"]["marks"]["0"]), (&json!("Monday 3"), &marks));

    let labelled = club.edited(
        teacher,
        &open(2),
        json!({"type": "marks", "node": 1, "marks": [{"shape": "circle", "at": "a9"}]}),
    );
    let pgn = club.get(teacher, &export(&labelled, "pgn")).ok();
    assert!(
        ["{[%csl Ge9][%cal Ga0a9]}", "{[%csl Ga9]}"]
            .iter()
            .all(|it| pgn.as_str().unwrap().contains(it)),
        "{pgn}"
    );
    let off_the_board =
        json!({"type": "marks", "node": 1, "marks": [{"shape": "circle", "at": "j9"}]});
    assert_eq!(club.edit(teacher, &labelled, off_the_board).refusal(), "400 bad_request");
}
