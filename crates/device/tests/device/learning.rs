//! Puzzles and runs on a device.

use qishe_harness::device::Phone;
use qishe_puzzles::Catalogue;
use qishe_rules::GameKind;
use serde_json::json;

#[test]
fn a_first_solve_is_rated_and_climbs_the_ladder_and_a_puzzle_given_up_comes_back() {
    let (mut phone, catalogue) = (Phone::default(), Catalogue::of(GameKind::Xiangqi));
    let [first, second] = [1, 2].map(|stage| catalogue.stage(stage).unwrap());
    let gain = phone.solve(&first.id, &first.puzzle.line)["rating_change"].as_i64().unwrap();
    let step = |round, kind| json!({"round": round, "ply": 0, "action": {"kind": kind}});
    let overview = phone.get("/app/puzzles?game=xiangqi");
    assert!(gain > 0);
    assert_eq!(
        [&overview["stage"], &overview["solved"], &overview["rating"]["rating"]],
        [1, 1, 1_000 + gain]
    );

    phone.post(&format!("/app/puzzles/{}/step", second.id), step(0, "give_up"));
    assert_eq!(phone.get("/app/puzzles/due")["count"], 0);
    phone.now += 86_400_000;
    assert_eq!(phone.get("/app/puzzles/due")["puzzle"], second.id);
    assert_eq!(
        (phone.get("/app/puzzles?game=xiangqi")["stage"].take(), phone.outbox().len()),
        (json!(1), 2)
    );
}

#[test]
fn a_run_takes_no_move_after_its_time() {
    let mut phone = Phone::default();
    let mut run = phone.post("/app/puzzles/run", json!({"game": "xiangqi", "after": 0}));
    for (wait_ms, is_judged) in [(1_000, true), (600_000, false)] {
        phone.now += wait_ms;
        let entry = Catalogue::find(run["puzzle"]["id"].as_str().unwrap()).unwrap();
        let ply = run["puzzle"]["view"]["moves"].as_array().unwrap().len();
        let sent = json!({"game": "xiangqi", "puzzle": entry.id, "ply": ply, "move": entry.puzzle.line[ply]});
        let mut answer = phone.post("/app/puzzles/run/move", sent);
        assert_eq!(answer["tried"].is_object(), is_judged);
        run = answer["run"].take();
    }
    assert!(run["puzzle"].is_null());
}
