//! Puzzles, runs, people's own puzzles and lessons in a running club.

use qishe_harness::database::{alter, count};
use qishe_harness::study::{finished_game, news, review};
use qishe_puzzles::lessons::Course;
use qishe_puzzles::{Attempt, Catalogue, Entry, Puzzle, Ruling, Solver};
use qishe_rules::GameKind;
use serde_json::{Value, json};

use crate::club::{Caller, Club, NOBODY, PASSWORD, column};

const RACE: &str = "3k5/9/9/9/9/8R/9/r8/2p2p3/4K4 w";

fn entry(view: &Value) -> &'static Entry {
    Catalogue::find(view["id"].as_str().unwrap()).unwrap()
}

fn ply(view: &Value) -> usize {
    view["view"]["moves"].as_array().unwrap().len()
}

fn wrong_move(view: &Value) -> String {
    wrong_move_in(&entry(view).puzzle)
}

pub(crate) fn wrong_move_in(puzzle: &Puzzle) -> String {
    let knowledge = Default::default();
    let is_wrong = |mv: &String| {
        let tried = Attempt::new(puzzle).try_move(puzzle, mv, Solver::new(&knowledge, &|| false));
        matches!(tried.unwrap().1, Ruling::Wrong { .. })
    };
    puzzle.start().unwrap().legal_moves().into_iter().find(is_wrong).unwrap()
}

struct Solving<'a>(&'a Club, &'a Caller);

impl Solving<'_> {
    fn get(&self, path: &str) -> Value {
        self.0.get(self.1, &format!("/app/puzzles{path}")).ok()
    }

    fn open(&self, id: &Value) -> Value {
        self.get(&format!("/{}", id.as_str().unwrap()))
    }

    fn step(&self, view: &Value, action: Value) -> Value {
        let step = json!({"round": view["round"], "ply": ply(view), "action": action});
        self.0
            .post(self.1, &format!("/app/puzzles/{}/step", view["id"].as_str().unwrap()), step)
            .ok()
    }

    fn act(&self, view: &Value, kind: &str) -> Value {
        self.step(view, json!({"kind": kind, "count": 1}))["puzzle"].take()
    }

    fn play(&self, view: &Value, mv: &str) -> Value {
        self.step(view, json!({"kind": "move", "move": mv}))
    }

    fn solve(&self, mut view: Value) -> Value {
        while view["is_over"] == false {
            view = self.play(&view, &entry(&view).puzzle.line[ply(&view)])["puzzle"].take();
        }
        view
    }

    fn make(&self, position: &str, title: &str) -> Value {
        let new = json!({"line": {"game": "xiangqi", "position": position}, "title": title});
        news(self.0.post(self.1, "/app/puzzles/own", new))[0]["id"].take()
    }
}

#[test]
fn a_solve_raises_the_person_and_lowers_the_puzzle_once_however_often_it_is_sent() {
    let club = Club::start();
    let caller = club.guest();
    let me = Solving(&club, &caller);
    let view = me.get("/next?game=xiangqi");
    let key = &entry(&view).puzzle.line[0];
    assert_eq!((&view["themes"], &view["hints"]), (&json!([]), &json!([])));
    let first = me.play(&view, key);
    assert_eq!(me.play(&view, key), json!({"puzzle": first["puzzle"], "tried": null}));

    let solved = me.solve(me.open(&view["id"]));
    let change = solved["rating_change"].as_i64().unwrap();
    assert!(change > 0 && solved["rating"].as_i64() < view["rating"].as_i64());
    assert_eq!(solved["solver_rating"]["rating"], 1_000 + change);
    assert_eq!(me.solve(me.act(&solved, "again"))["solver_rating"], solved["solver_rating"]);
    assert!((0..20).all(|_| me.get("/next?game=xiangqi")["id"] != view["id"]));
    assert_eq!([&me.get("?game=xiangqi")["solved"], &me.get("/due")["count"]], [1, 0]);
}

#[test]
fn a_miss_costs_at_once_and_comes_back_until_it_is_solved_on_time() {
    let club = Club::start();
    let caller = club.guest();
    let me = Solving(&club, &caller);
    let view = me.get("/next?game=othello");
    let missed = me.play(&view, &wrong_move(&view));
    assert_eq!((&missed["tried"]["ruling"]["kind"], ply(&missed["puzzle"])), (&json!("wrong"), 0));
    assert!(missed["puzzle"]["rating_change"].as_i64() < Some(0));
    assert_eq!(
        me.solve(missed["puzzle"].clone())["solver_rating"],
        missed["puzzle"]["solver_rating"]
    );
    assert_eq!(me.get("/due")["count"], 0);

    alter(&club.folder, "UPDATE puzzle_tries SET due_at = 1");
    assert_eq!(me.get("/due")["puzzle"], view["id"]);
    assert_eq!(me.solve(me.act(&me.open(&view["id"]), "again"))["mark"], "clean");
    assert_eq!(me.get("/due")["count"], 0);
    assert_eq!(count(&club.folder, "SELECT streak FROM puzzle_tries WHERE due_at > 1"), 1);

    // As if a release had mended its answer, and then dropped it.
    alter(
        &club.folder,
        r#"UPDATE puzzle_tries SET due_at = 1, body = replace(body, '"of":"', '"of":"0')"#,
    );
    assert_eq!(me.open(&view["id"])["is_over"], false);
    alter(&club.folder, "UPDATE puzzle_tries SET puzzle_id = 'o0'");
    assert_eq!(me.get("/due")["count"], 0);
}

#[test]
fn a_hint_is_unrated_and_cannot_be_wiped_out_by_beginning_again() {
    let club = Club::start();
    let caller = club.guest();
    let me = Solving(&club, &caller);
    let hinted = me.act(&me.get("/next?game=xiangqi"), "hints");
    let solved = me.solve(me.act(&hinted, "again"));
    assert_eq!([&solved["mark"], &solved["solver_rating"]["tries"]], [&json!("hinted"), &json!(0)]);
}

#[test]
fn a_stage_opens_the_next_when_it_is_solved_and_not_when_it_is_shown() {
    let club = Club::start();
    let caller = club.guest();
    let me = Solving(&club, &caller);
    let stages = || me.get("/collections/gomoku")["items"].take();
    let shown = me.act(&me.open(&stages()[0]["id"]), "give_up");
    assert_eq!(
        [&stages()[1]["state"], &stages()[1]["id"], &stages()[0]["mark"]],
        ["locked", "", "shown"]
    );
    assert_eq!(me.get("?game=gomoku")["solved"], 0);
    me.solve(me.act(&shown, "again"));
    assert_eq!(
        [&stages()[0]["mark"], &stages()[1]["state"], &stages()[2]["state"]],
        ["missed", "open", "locked"]
    );
}

#[test]
fn a_solved_mistake_comes_back_among_the_puzzles() {
    let club = Club::start();
    let (rival, caller) = (club.guest(), club.guest());
    news(review(&club, &caller, &finished_game(&club, [&rival, &caller])));
    let me = Solving(&club, &caller);
    let (open, id) = (me.get("/due")["count"].as_u64().unwrap(), me.get("/due")["mistake"].take());
    let best = club.post(&caller, "/app/study/mistakes/answer", json!({"id": id})).ok()["best"][0]
        ["move"]
        .take();
    news(club.post(&caller, "/app/study/mistakes/attempt", json!({"id": id, "move": best})));
    assert_eq!(me.get("/due")["count"], open - 1);
    alter(&club.folder, "UPDATE mistakes SET due_at = 1 WHERE due_at > 1");
    assert_eq!(me.get("/due"), json!({"count": open, "puzzle": null, "mistake": id}));
}

#[test]
fn a_run_is_begun_once_keeps_its_own_clock_and_is_not_rated() {
    let club = Club::start();
    let caller = club.guest();
    let me = Solving(&club, &caller);
    let begin = |after: &Value| {
        club.post(&caller, "/app/puzzles/run", json!({"game": "xiangqi", "after": after})).ok()
    };
    let send = |view: &Value, mv: &str| {
        let sent = json!({"game": "xiangqi", "puzzle": view["id"], "ply": ply(view), "move": mv});
        club.post(&caller, "/app/puzzles/run/move", sent).ok()["run"].take()
    };
    let mut run = begin(&json!(0));
    assert_eq!(begin(&json!(0))["began_at"], run["began_at"]);
    while run["done"] == json!([]) {
        let view = &run["puzzle"];
        run = send(view, &entry(view).puzzle.line[ply(view)]);
    }
    let missed = run["puzzle"].take();
    send(&missed, &wrong_move(&missed));
    run = send(&missed, &wrong_move(&missed));
    assert_eq!(column(&run["done"], "solved"), json!([true, false]));

    alter(
        &club.folder,
        "UPDATE puzzle_runs SET began_at = began_at - 200000; UPDATE puzzle_tries SET due_at = 1 WHERE due_at > 1",
    );
    let late = send(&run["puzzle"], &entry(&run["puzzle"]).puzzle.line[0]);
    assert_eq!([&late["puzzle"], &late["done"]], [&Value::Null, &run["done"]]);
    assert_eq!(begin(&late["began_at"])["best"], 1);
    assert_eq!(me.get("/due")["puzzle"], missed["id"]);
    me.solve(me.act(&me.open(&run["done"][0]["id"]), "again"));
    assert_eq!(me.get("?game=xiangqi")["rating"]["tries"], 0);
}

#[test]
fn a_stranger_solves_by_the_link_and_only_its_maker_deletes_the_puzzle() {
    let club = Club::start();
    let (maker, stranger) = (club.member("Ada"), club.guest());
    let (me, other) = (Solving(&club, &maker), Solving(&club, &stranger));
    let id = me.make(RACE, "<b>race</b>");
    let view = Solving(&club, &NOBODY).open(&id);
    assert_eq!([&view["title"], &view["goal"]], ["<b>race</b>", "mate"]);
    let solved = other.play(&view, "i4d4")["puzzle"].take();
    assert_eq!([&solved["is_over"], &solved["rating_change"]], [&json!(true), &Value::Null]);

    let path = format!("/app/puzzles/own/{}/delete", id.as_str().unwrap());
    club.post(&stranger, &path, json!({})).ok();
    assert_eq!(column(&me.get("/collections/mine")["items"], "id"), json!([id]));
    club.post(&maker, &path, json!({})).ok();
    assert_eq!(
        club.get(&stranger, &format!("/app/puzzles/{}", id.as_str().unwrap())).refusal(),
        "404 no_such_puzzle"
    );
    assert_eq!(count(&club.folder, "SELECT COUNT(*) FROM puzzle_tries"), 0);
}

#[test]
fn a_level_position_is_no_puzzle_and_a_player_cannot_make_one_of_their_game() {
    let club = Club::start();
    let (me, rival) = (club.guest(), club.guest());
    let new = json!({"line": {"game": "othello", "moves": ["f5"]}});
    let answer = club.post(&me, "/app/puzzles/own", new.clone()).ok();
    assert!(answer.to_string().contains("no_puzzle_here"), "{answer}");
    club.pair([&me, &rival], json!({"game": "othello"}));
    assert_eq!(club.post(&me, "/app/puzzles/own", new).refusal(), "403 still_playing");
}

fn book() -> Vec<(&'static str, String)> {
    let problem = |title, fen| format!("[Title \"{title}\"]\n[FEN \"{fen}\"]\n\n*\n");
    vec![
        ("book/1.pgn", problem("一", RACE)),
        ("book/2.pgn", problem("二", "3k5/9/9/9/9/9/9/9/4A4/4K4 w")),
        ("book/3.pgn", "1. h2e2 h9g7".into()),
    ]
}

#[test]
fn a_problem_book_becomes_a_set_in_its_own_order_from_files_and_from_the_library() {
    let club = Club::start();
    let caller = club.member("Ada");
    let (me, book) = (Solving(&club, &caller), book());
    let files: Vec<_> = book.iter().map(|(name, text)| (*name, text.as_str())).collect();
    club.import(&caller, "", &files);
    let stranger = club.guest();
    for made in [
        club.upload_to("/app/puzzles/own/files", &caller, &files).ok(),
        club.post(&caller, "/app/puzzles/own/library?scope=mine&title=book", json!({})).ok(),
    ] {
        let id = made["id"].as_str().unwrap();
        let set = || me.get(&format!("/collections/{id}"));
        assert_eq!((&made["games"], &set()["heading"]["title"]), (&json!(1), &json!("book")));
        assert_eq!(column(&set()["items"], "state"), json!(["waiting", "waiting"]));
        let prove = |who| club.post(who, &format!("/app/puzzles/own/{id}/prove"), json!({}));
        assert_eq!(prove(&stranger).refusal(), "404 no_such_puzzle");
        news(prove(&caller));
        assert_eq!(column(&set()["items"], "state"), json!(["open", "unproved"]));
        assert_eq!(column(&set()["items"], "title"), json!(["一", "二"]));
    }
    assert_eq!(
        club.upload_to("/app/puzzles/own/files", &caller, &files[2..]).refusal(),
        "422 no_problems"
    );
}

#[test]
fn a_pupils_puzzle_is_hidden_from_strangers() {
    let club = Club::start();
    let [one, two] = club.class(&club.admin(), ["Ann", "Bo"]);
    let path =
        format!("/app/puzzles/{}", Solving(&club, &one).make(RACE, "Ann's").as_str().unwrap());
    club.get(&two, &path).ok();
    assert_eq!(club.get(&club.guest(), &path).refusal(), "404 no_such_puzzle");
}

fn do_exercise(club: &Club, who: &Caller, exercise: usize) {
    let lesson = Course::of(GameKind::Xiangqi).lessons().next().unwrap();
    let sent = json!({"game": "xiangqi", "lesson": lesson.id, "exercise": exercise, "moves": lesson.exercises[exercise].line});
    assert_eq!(club.post(who, "/app/lessons/play", sent).ok()["progress"]["kind"], "done");
}

#[test]
fn a_guests_lessons_are_kept_in_order_and_stay_when_they_register() {
    let club = Club::start();
    let me = club.guest();
    let done = |who| {
        club.get(who, "/app/lessons?game=xiangqi").ok()["chapters"][0]["lessons"][0]["done"].take()
    };
    do_exercise(&club, &me, 1);
    assert_eq!(done(&me), 0);
    [0, 1, 0].into_iter().for_each(|exercise| do_exercise(&club, &me, exercise));
    let member = Caller::with(
        &club.post(&me, "/api/v1/accounts", json!({"name": "Ada", "password": PASSWORD})).ok(),
    );
    assert_eq!([done(&member), done(&NOBODY)], [2, 0]);
}

#[test]
fn a_deleted_account_leaves_only_what_it_did_to_the_puzzles_ratings() {
    let club = Club::start();
    let caller = club.member("Ada");
    let me = Solving(&club, &caller);
    me.solve(me.get("/daily?game=gomoku"));
    Solving(&club, &club.guest()).act(&me.open(&me.make(RACE, "")), "give_up");
    club.upload_to("/app/puzzles/own/files", &caller, &book()).ok();
    club.post(&caller, "/app/puzzles/run", json!({"game": "othello", "after": 0})).ok();
    do_exercise(&club, &caller, 0);
    club.post(&caller, "/app/me/delete", json!({"text": PASSWORD})).ok();
    let left =
        "SELECT COUNT(*) FROM (SELECT 1 FROM puzzle_tries UNION ALL SELECT 1 FROM puzzle_ratings
        UNION ALL SELECT 1 FROM progress UNION ALL SELECT 1 FROM puzzle_runs
        UNION ALL SELECT 1 FROM puzzle_sets UNION ALL SELECT 1 FROM own_puzzles)";
    assert_eq!(count(&club.folder, left), 1);
}
