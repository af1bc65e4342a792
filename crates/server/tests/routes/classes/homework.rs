//! Setting, doing and marking homework, and keeping its answers.

use qishe_harness::study::{analyse, explore, play, review};
use qishe_puzzles::lessons::Course;
use qishe_puzzles::{Catalogue, Entry};
use qishe_rules::GameKind;
use serde_json::{Value, json};

use super::School;
use crate::club::{Caller, NOBODY, column};
use crate::puzzles::wrong_move_in;

/// The easiest two whose answers have several moves.
fn puzzles() -> [&'static Entry; 2] {
    let mut long =
        Catalogue::of(GameKind::Xiangqi).mined().iter().filter(|it| it.puzzle.line.len() == 3);
    [(); 2].map(|()| long.next().unwrap())
}

impl School {
    fn try_move(
        &self,
        who: &Caller,
        (homework, task): (&str, usize),
        ply: usize,
        mv: &str,
    ) -> Value {
        self.club.work(who, homework, task, json!({"kind": "move", "ply": ply, "move": mv})).ok()
    }

    fn solve(&self, who: &Caller, task: (&str, usize), entry: &Entry) {
        for ply in [0, 2] {
            self.try_move(who, task, ply, &entry.puzzle.line[ply]);
        }
    }

    fn cells(&self, homework: &str, field: &str) -> Value {
        let grid = self.club.get(&self.teacher, &format!("/api/v1/homework/{homework}/grid")).ok();
        grid["rows"].as_array().unwrap().iter().map(|row| column(&row["cells"], field)).collect()
    }
}

#[test]
fn the_grid_counts_tries_and_replays_them_and_the_most_missed_go_to_the_board() {
    let school = School::open();
    let (School { club, teacher, pupils: [ann, bo, cy], .. }, class) = (&school, school.class());
    let ([first, second], mut watching) = (puzzles(), club.connect(teacher));
    let homework = &class.set(json!({"puzzles": [first.id, second.id, first.id]}));
    let wrong = wrong_move_in(&second.puzzle);
    school.solve(ann, (homework, 0), first);
    for who in [ann, ann, bo] {
        assert_eq!(
            school.try_move(who, (homework, 1), 0, &wrong)["tried"]["ruling"]["kind"],
            "wrong"
        );
    }
    school.solve(ann, (homework, 1), second);
    club.work(bo, homework, 0, json!({"kind": "give_up"})).ok();
    watching.until(|it| it["what"] == "homework");

    assert_eq!(
        school.cells(homework, "state"),
        json!([["done", "done"], ["given_up", "begun"], ["untouched", "untouched"]])
    );
    assert_eq!(school.cells(homework, "tries"), json!([[1, 2], [0, 1], [0, 0]]));
    let counts =
        |who| ["done", "tasks"].map(|it| club.get(who, "/api/v1/homework").ok()[0][it].take());
    assert_eq!([ann, bo, cy].map(counts), [[2, 2], [1, 2], [0, 2]]);
    let listed = &club.get(teacher, &format!("/api/v1/classes/{}/homework", school.id)).ok()[0];
    assert_eq!([&listed["finished"], &listed["pupils"]], [1, 3]);
    let report = class.get(&format!("/report?pupil={}", club.id_of(ann)));
    assert_eq!(column(&report["missed"][0]["misses"], "moves"), json!([[wrong]]));
    assert_eq!(report["puzzles"][0]["rating"]["tries"], 2);

    let board = class
        .teach(json!({"type": "load", "source": {"kind": "homework", "homework": homework}}))
        .ok();
    assert_eq!(column(&board["pages"], "title"), json!(["Week 1 · 2", "Week 1 · 1"]));
    assert_eq!(column(&board["forks"], "move"), json!([second.puzzle.line[0], wrong]));

    class.send(json!({"type": "rename_pupil", "user": club.id_of(ann), "name": "=1+1"})).ok();
    let file = club.get(teacher, &format!("/api/v1/homework/{homework}/export?lang=zh")).ok();
    let lines: Vec<_> = file.as_str().unwrap().lines().collect();
    assert!(lines[0].contains("姓名,完成") && lines[1].starts_with("'=1+1,2,2,3,"), "{lines:?}");
}

#[test]
fn no_way_leads_to_an_answer_until_the_last_puzzle_is_over() {
    let school = School::open();
    let (School { club, pupils: [ann, bo, _], .. }, class) = (&school, school.class());
    let [entry @ Entry { id, puzzle, .. }, other] = puzzles();
    let step = |action| {
        club.post(
            ann,
            &format!("/app/puzzles/{id}/step"),
            json!({"round": 0, "ply": 0, "action": action}),
        )
    };
    assert!(step(json!({"kind": "give_up"})).ok().to_string().contains(&puzzle.line[0]));
    let played = club.pair([ann, bo], json!({"game": "xiangqi"}));
    play(
        club,
        [ann, bo],
        &played,
        &"h0g2 h9g7 b0c2 b9c7 a0a1 a9a8 i0i1 i9i8 e3e4".split(' ').collect::<Vec<_>>(),
    );
    club.send(bo, &played, json!({"type": "resign"})).ok();
    let homework = &class.set(json!({"puzzles": [id, other.id], "pupils": [club.id_of(ann)]}));

    let line = json!({"game": "xiangqi", "position": puzzle.position});
    let staged = club.save(
        ann,
        "",
        json!({"game": "xiangqi", "position": puzzle.position, "moves": [puzzle.line[0]]}),
    );
    let against =
        json!({"game": "xiangqi", "position": puzzle.position, "seats": [{"level": 10}, "me"]});
    let ways = || {
        [
            step(json!({"kind": "hints", "count": 3})),
            analyse(club, ann, line.clone()),
            club.post(ann, "/app/study/glance", line.clone()),
            explore(club, ann, line.clone()),
            review(club, ann, staged["id"].as_str().unwrap()),
            club.post(ann, "/app/puzzles/own", json!({"line": line})),
            club.post(ann, "/api/v1/tables", against.clone()),
        ]
    };
    let given_up = club.work(ann, homework, 0, json!({"kind": "give_up"})).ok();
    assert_eq!(ways().map(|it| it.refusal()), ["403 homework_first"; 7]);
    for shown in [&given_up["puzzle"], &club.get(ann, &format!("/app/puzzles/{id}")).ok()] {
        assert_eq!([&shown["view"]["moves"], &shown["hints"], &shown["themes"]], [&json!([]); 3]);
    }
    assert!(!given_up.to_string().contains(&entry.id));
    assert_eq!(
        club.work(bo, homework, 0, json!({"kind": "open"})).refusal(),
        "404 no_such_homework"
    );
    explore(club, bo, line.clone()).ok();
    let (guest, its_page) = (club.guest(), format!("/app/puzzles/{id}"));
    let give_up = json!({"round": 0, "ply": 0, "action": {"kind": "give_up"}});
    let logged_out = [
        club.get(&NOBODY, &its_page),
        club.post(&NOBODY, "/app/study/glance", line.clone()),
        explore(club, &NOBODY, line.clone()),
        club.post(&guest, &format!("{its_page}/step"), give_up),
        analyse(club, &guest, line.clone()),
        club.post(&guest, "/api/v1/tables", against.clone()),
    ];
    assert_eq!(logged_out.map(|it| it.refusal()), ["403 set_as_homework"; 6]);
    explore(club, &guest, json!({"game": "xiangqi", "moves": ["h2e2"]})).ok();
    explore(club, ann, json!({"game": "xiangqi", "moves": ["h2e2"]})).ok();
    assert_eq!(
        club.get(ann, &format!("/app/study/records/{played}/export")).refusal(),
        "404 not_reviewed"
    );

    school.solve(ann, (homework, 1), other);
    assert_eq!(
        club.work(ann, homework, 0, json!({"kind": "open"})).ok()["puzzle"]["view"]["moves"],
        json!(puzzle.line)
    );
    explore(club, ann, line.clone()).ok();
    explore(club, &guest, line.clone()).ok();
    club.post(ann, "/api/v1/tables", against).ok();
    step(json!({"kind": "hints", "count": 3})).ok();
}

#[test]
fn lessons_records_and_whole_games_against_the_level_are_counted() {
    let school = School::open();
    let (School { club, teacher, pupils: [ann, ..], .. }, class) = (&school, school.class());
    let lesson = Course::of(GameKind::Gomoku)
        .lessons()
        .find(|it| it.exercises.iter().all(|it| it.line.len() == 1))
        .unwrap();
    let record =
        club.save(teacher, "Model game", json!({"game": "gomoku", "moves": ["h8"]}))["id"].take();
    let games =
        [false, true].map(|wins| json!({"game": "othello", "level": 1, "count": 1, "wins": wins}));
    let lessons = json!([{"game": "gomoku", "lesson": lesson.id}]);
    let homework = &class.set(json!({"lessons": lessons, "records": [record], "games": games, "pupils": [club.id_of(ann)]}));

    let hint = || {
        club.get(ann, &format!("/app/lessons/lesson?game=gomoku&lesson={}", lesson.id)).ok()["exercises"][0]["scene"]["hint"].take()
    };
    assert_eq!(hint(), Value::Null);
    let exercise = json!({"game": "gomoku", "position": lesson.exercises[0].position});
    assert_eq!(explore(club, ann, exercise).refusal(), "403 homework_first");
    for (exercise, it) in lesson.exercises.iter().enumerate() {
        club.work(
            ann,
            homework,
            0,
            json!({"kind": "exercise", "exercise": exercise, "moves": it.line}),
        )
        .ok();
    }
    assert_ne!(hint(), Value::Null);
    club.work(ann, homework, 1, json!({"kind": "replayed"})).ok();
    assert_eq!(club.work(ann, homework, 2, json!({"kind": "replayed"})).status, 400);

    let lose_after = |moves: usize, terms: Value| {
        let table = club.open(ann, terms);
        for _ in 0..moves {
            let view = club.look_until(ann, &table, |it| it["to_act"] == 0);
            club.play(ann, &table, view["legal"][0]["move"].as_str().unwrap()).ok();
        }
        assert_eq!(
            club.post(ann, &format!("/app/study/tables/{table}/hint"), json!({})).status,
            403
        );
        club.send(ann, &table, json!({"type": "resign"})).ok();
    };
    let usual = json!({"game": "othello", "seats": ["me", {"level": 1}], "private": true});
    lose_after(
        5,
        json!({"game": "othello", "seats": ["me", {"level": 1}], "earlier_moves": ["f5", "d6"]}),
    );
    lose_after(1, usual.clone());
    assert_eq!(school.cells(homework, "state"), json!([["done", "done", "begun", "begun"]]));
    lose_after(5, usual);
    assert_eq!(school.cells(homework, "state"), json!([["done", "done", "done", "begun"]]));
    assert_eq!(school.cells(homework, "tries"), json!([[1, 1, 2, 2]]));
    let report = class.get(&format!("/report?pupil={}", club.id_of(ann)));
    let losses = column(&report["standings"], "losses");
    assert_eq!(losses.as_array().unwrap().iter().filter_map(Value::as_u64).sum::<u64>(), 3);
}

#[test]
fn bad_homework_is_refused_with_its_cause_and_a_repeat_sets_it_once() {
    let school = School::open();
    let (School { club, teacher, id, pupils: [ann, ..], .. }, class) = (&school, school.class());
    let (puzzle, (_, [lan, mo])) = (&puzzles()[0].id, club.class_of(teacher, ["Lan", "Mo"]));
    for (homework, refusal) in [
        (json!({}), "400 bad_request"),
        (json!({"puzzles": vec![puzzle; 101]}), "400 bad_request"),
        (json!({"puzzles": ["x0"]}), "404 no_such_puzzle"),
        (json!({"puzzles": [puzzle], "title": " "}), "400 bad_text"),
        (json!({"puzzles": [puzzle], "due_at": 1_800_000_000}), "400 bad_date"),
        (json!({"puzzles": [puzzle], "pupils": [club.id_of(&lan)]}), "404 no_such_person"),
        (json!({"records": [club.finished_game([&lan, &mo])]}), "403 outside_class"),
    ] {
        assert_eq!(class.try_to_set(homework.clone()).refusal(), refusal, "{homework}");
    }
    let (path, body) =
        (format!("/api/v1/classes/{id}/homework"), json!({"title": "x", "puzzles": [puzzle]}));
    let headers = [("authorization", &*teacher.0), ("idempotency-key", "1")];
    let [one, other] = [(); 2].map(|()| club.call("POST", &path, &headers, body.to_string()).ok());
    assert_eq!(one, other);
    assert_eq!(column(&club.get(ann, "/api/v1/homework").ok(), "id"), json!([one["id"]]));
}
