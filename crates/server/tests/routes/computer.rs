//! Games with the computer in a seat.

use serde_json::{Value, json};

use crate::club::Club;

fn is_over(snapshot: &Value) -> bool {
    snapshot["status"] == "over"
}

#[test]
fn two_computers_finish_every_kind_of_game() {
    let club = Club::start();
    let me = club.guest();
    let tables = [
        json!({"game": "xiangqi"}),
        json!({"game": "othello", "clock": {"game_seconds": 60}}),
        json!({"game": "gomoku", "rule": "standard", "opening": "swap2"}),
        json!({"game": "gomoku", "rule": "renju", "fouls": "claim", "opening": "centre"}),
        json!({"game": "gomoku", "rule": "renju", "opening": "taraguchi10"}),
        json!({"game": "gomoku", "rule": "renju", "opening": "soosorv8"}),
        json!({"game": "gomoku", "rule": "renju", "opening": "yamaguchi"}),
        json!({"game": "gomoku", "rule": "renju", "opening": "rif"}),
        json!({"game": "xiangqi", "handicap": "three_moves"}),
        json!({"game": "othello", "handicap": "four_corners"}),
        json!({"game": "gomoku", "rule": "caro", "size": 9}),
    ]
    .map(|mut table| {
        table["seats"] = json!([{"level": 1}, {"level": 3}]);
        club.open(&me, table)
    });
    for table in tables {
        let over = club.look_until(&me, &table, is_over);
        let mut line = json!({"position": over["start"]});
        ["game", "rule", "fouls", "moves"]
            .iter()
            .for_each(|&field| line[field] = over[field].clone());
        assert_eq!(club.post(&me, "/api/v1/judge", line).ok()["outcome"], over["outcome"]);
    }
}

#[test]
fn the_computer_answers_a_move_and_grants_its_takeback() {
    let club = Club::start();
    let me = club.guest();
    let table = club.open(&me, json!({"game": "xiangqi", "seats": ["me", {"level": 2}]}));
    club.play(&me, &table, "h2e2").ok();
    club.look_until(&me, &table, |snapshot| snapshot["step"] == 2);
    let taken_back = club.send(&me, &table, json!({"type": "offer", "what": "takeback"})).ok();
    assert_eq!((&taken_back["moves"], &taken_back["step"]), (&json!([]), &json!(3)));
}

#[test]
fn the_computer_takes_a_draw_only_when_it_suits_it() {
    let club = Club::start();
    let me = club.guest();
    for (position, status) in
        [("3ak4/4a4/9/9/9/9/9/9/9/R2K5 w", "over"), ("r2ak4/4a4/9/9/9/9/9/9/9/3K5 w", "playing")]
    {
        let table = json!({"game": "xiangqi", "position": position, "seats": ["me", {"level": 3}]});
        let table = club.open(&me, table);
        club.send(&me, &table, json!({"type": "offer", "what": "draw"})).ok();
        assert_eq!(club.look_until(&me, &table, |it| it["offer"].is_null())["status"], status);
    }
}

#[test]
fn the_computer_claims_a_foul() {
    let club = Club::start();
    let me = club.guest();
    let table = json!({
        "game": "gomoku", "rule": "renju", "fouls": "claim", "position": "15:f8,g8,h6,h7:a1,a3,o1,o3:b",
        "seats": ["me", {"level": 1}],
    });
    let table = club.open(&me, table);
    assert_eq!(club.look(&me, &table)["forbidden"], json!([]));
    club.play(&me, &table, "h8").ok();
    assert_eq!(club.look_until(&me, &table, is_over)["outcome"]["reason"], "double_three");
}

#[test]
fn one_persons_tables_with_the_computer_are_capped() {
    let club = Club::start();
    let me = club.guest();
    let table = json!({"game": "othello", "seats": ["me", {"level": 1}]});
    let tables: Vec<_> = (0..31).map(|_| club.open(&me, table.clone())).collect();
    let mut at_once = std::thread::scope(|scope| {
        let open = || club.post(&me, "/api/v1/tables", table.clone()).status;
        [(); 4].map(|()| scope.spawn(open)).map(|opening| opening.join().unwrap())
    });
    at_once.sort();
    assert_eq!(at_once, [200, 429, 429, 429]);
    assert_eq!(club.post(&me, "/api/v1/tables", table.clone()).refusal(), "429 too_many_tables");
    club.send(&me, &tables[0], json!({"type": "abort"})).ok();
    club.open(&me, table);
}
