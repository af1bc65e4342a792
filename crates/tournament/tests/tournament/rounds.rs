//! Pairing rounds, and their results.

use qishe_pairing::swiss::Rule;
use qishe_pairing::trf;
use qishe_tournament::{Language, TournamentCode as Code, impasse};
use serde_json::json;

use crate::scene::{Scene, actor, higher_seed_wins, names};

#[test]
fn a_draft_is_the_arbiters_alone_until_it_is_published_as_they_left_it() {
    let mut scene = Scene::new(json!({"entrants": names(5)}));
    scene.arbiter(json!({"type": "pair", "publish": false}));
    assert!(
        scene.it.role_of(actor(0)).draft.is_some() && scene.it.role_of(actor(1)).draft.is_none()
    );
    assert_eq!(scene.view()["rounds"], json!([]));
    let rearrange = |boards| json!({"type": "rearrange", "round": 1, "boards": boards});
    for boards in
        [json!([{"first": 1, "second": 1}]), json!([{"first": 1, "second": 6}]), json!([])]
    {
        assert_eq!(scene.refused(rearrange(boards)), Code::BadPairing);
    }
    scene.arbiter(rearrange(
        json!([{"first": 2, "second": 1}, {"first": 5, "second": 4}, {"first": 3}]),
    ));
    scene.pair();
    assert_eq!(scene.pairs(), json!([[2, 1], [5, 4], [3, null]]));
    assert_eq!(scene.refused(json!({"type": "pair"})), Code::RoundUnfinished);
}

#[test]
fn a_round_is_taken_back_only_while_none_of_its_games_has_been_played() {
    let mut scene = Scene::new(json!({"entrants": names(4)}));
    let before = scene.view()["standings"].take();
    let result = |result| json!({"type": "result", "round": 1, "board": 1, "result": result});
    scene.pair();
    scene.arbiter(result("1-0"));
    assert_eq!(scene.refused(json!({"type": "take_back", "round": 1})), Code::RoundPlayed);
    scene.arbiter(result("+/-"));
    scene.arbiter(json!({"type": "take_back", "round": 1}));
    assert_eq!(scene.refused(json!({"type": "take_back", "round": 1})), Code::WrongRound);
    assert_eq!(scene.view()["standings"], before);
}

#[test]
fn a_result_typed_on_a_page_that_is_behind_corrects_nothing_unawares() {
    let mut scene = Scene::new(json!({"entrants": names(2)}));
    scene.pair();
    let typed = |result, first: u8| json!({"type": "result", "round": 1, "board": 1, "result": result, "seen": {"first": first, "second": 3 - first}});
    assert_eq!(scene.refused(typed("1-0", 2)), Code::BoardChanged);
    (0..2).for_each(|_| scene.arbiter(typed("1-0", 1)));
    assert_eq!(scene.refused(typed("0-1", 1)), Code::BoardChanged);
}

#[test]
fn a_draft_that_is_outdated_or_leaves_someone_out_is_published_only_on_purpose() {
    let mut scene = Scene::new(json!({"entrants": names(5)}));
    scene.arbiter(json!({"type": "pair", "publish": false}));
    scene.arbiter(json!({"type": "withdraw", "entrant": 0}));
    scene.pair();
    assert_eq!(scene.pairs(), json!([[1, 3], [4, 2]]));
    assert_eq!(scene.standings("entrant"), json!([1, 2, 3, 4]));

    scene.finish_round(higher_seed_wins);
    scene.arbiter(json!({"type": "pair", "publish": false}));
    let rearrange = |boards| json!({"type": "rearrange", "round": 2, "boards": boards});
    let two_byes = json!([{"first": 1, "second": 2}, {"first": 3}, {"first": 4}]);
    assert_eq!(scene.refused(rearrange(two_byes)), Code::BadPairing);
    scene.arbiter(rearrange(json!([{"first": 1, "second": 2}])));
    assert_eq!(scene.refused(json!({"type": "pair"})), Code::DraftOutdated);
    scene.arbiter(json!({"type": "pair", "as_drafted": true}));
    assert_eq!(scene.pairs(), json!([[1, 2]]));
}

#[test]
fn a_correction_that_decides_a_match_sooner_removes_its_play_off() {
    let mut scene = Scene::new(json!({"system": "knockout", "entrants": names(2)}));
    scene.pair();
    scene.finish_round(|board| if board["result"].is_null() { "1/2-1/2" } else { "1-0" });
    scene.arbiter(json!({"type": "result", "round": 1, "board": 1, "result": "0-1"}));
    assert_eq!(scene.boards()[0]["games"], json!([{"result": "0-1"}]));
    assert_eq!(scene.standings("number"), json!([2, 1]));
}

#[test]
fn a_knockouts_clock_can_always_be_amended_and_its_third_place_until_the_final() {
    let mut scene = Scene::new(json!({"system": "knockout", "entrants": names(4)}));
    let amend = |scene: &mut Scene, field: &str, value| {
        let mut plan = scene.view()["plan"].take();
        plan[field] = value;
        scene.send(0, json!({"type": "amend", "plan": plan}))
    };
    scene.pair();
    amend(&mut scene, "clock", json!({"game_seconds": 60})).unwrap();
    amend(&mut scene, "third_place", json!(true)).unwrap();
    scene.finish_round(higher_seed_wins);
    scene.pair();
    assert_eq!(scene.boards().len(), 2);
    assert_eq!(amend(&mut scene, "third_place", json!(false)), Err(Code::PlanFixed));
}

#[test]
fn an_impasse_names_a_way_on_that_works() {
    let mut scene = Scene::new(json!({"entrants": names(2)}));
    scene.pair();
    scene.finish_round(higher_seed_wins);
    assert_eq!(scene.refused(json!({"type": "pair"})), Code::NoPairing);
    assert_eq!(impasse(&scene.it, &scene.now).unwrap().ways_on, [[Rule::NoRematch]]);
    scene.arbiter(json!({"type": "pair", "relax": ["no_rematch"]}));
    assert_eq!(scene.pairs(), json!([[2, 1]]));
    assert!(scene.boards()[0]["notes"].as_array().unwrap().contains(&json!([1, "rematch"])));
}

#[test]
fn team_mates_are_kept_apart_and_their_points_make_the_teams() {
    let entrants = ["A", "B", "A", "B"]
        .into_iter()
        .zip(1..)
        .map(|(team, n)| json!({"name": format!("P{n}"), "team": team}));
    let mut scene =
        Scene::new(json!({"entrants": entrants.collect::<Vec<_>>(), "teams_apart": true}));
    scene.pair();
    assert_eq!(scene.pairs(), json!([[1, 4], [3, 2]]));
    scene.finish_round(|_| "0-1");
    let teams = scene.view()["teams"].take();
    assert_eq!(
        json!([teams[0]["team"], teams[0]["points"], teams[1]["points"]]),
        json!(["B", 2.0, 0.0])
    );
}

#[test]
fn discs_decide_an_othello_result_and_may_not_contradict_it() {
    let mut scene = Scene::new(json!({"game": "othello", "entrants": names(2)}));
    scene.pair();
    let result = |result, discs| json!({"type": "result", "round": 1, "board": 1, "result": result, "discs": discs});
    for (typed, discs) in [
        (json!("1-0"), json!([30, 34])),
        (json!(null), json!([40, 34])),
        (json!(null), json!(null)),
    ] {
        assert_eq!(scene.refused(result(typed, discs)), Code::BadDiscs);
    }
    scene.arbiter(result(json!(null), json!([30, 34])));
    assert_eq!(scene.boards()[0]["result"], "0-1");
    assert_eq!(
        scene.standings("tiebreaks")[1],
        json!({"buchholz": 1.0, "brightwell": 36.0, "discs": 30.0})
    );
}

#[test]
fn a_level_knockout_match_goes_to_its_play_off_and_a_later_round_holds_its_result() {
    let play_off = json!({"pairs": 0, "decider": "armageddon"});
    let mut scene =
        Scene::new(json!({"system": "knockout", "play_off": play_off, "entrants": names(4)}));
    scene.pair();
    scene.finish_round(|_| "1/2-1/2");
    assert_eq!(scene.boards()[0]["games"].as_array().unwrap().len(), 2);
    scene.pair();
    assert_eq!(scene.pairs(), json!([[1, 2]]));
    let correct =
        |result| json!({"type": "result", "round": 1, "board": 1, "game": 2, "result": result});
    assert_eq!(scene.refused(correct("0-1")), Code::LaterRound);
    scene.arbiter(correct("1-0"));
    scene.arbiter(json!({"type": "take_back", "round": 2}));
    scene.arbiter(correct("0-1"));
    scene.pair();
    scene.finish_round(|_| "1-0");
    assert_eq!(scene.standings("number"), json!([4, 2, 1, 3]));
    assert_eq!(scene.standings("rank"), json!([1, 2, 3, 3]));
}

#[test]
fn the_spreadsheet_runs_no_name_and_the_trf_pairs_as_the_tournament_does() {
    let entrants = json!([{"name": "=1+1", "team": "@x"}, {"name": "许银川", "team": "3-1"}, {"name": "A, \"B\""}, {"name": "D"}, {"name": "E"}]);
    let mut scene = Scene::new(json!({"game": "xiangqi", "entrants": entrants}));
    scene.pair();
    scene.finish_round(higher_seed_wins);
    let csv = String::from_utf8(scene.it.csv(&scene.names(), Language::Zh).unwrap()).unwrap();
    assert!(
        csv.starts_with(
            "\u{feff}名次,编号,姓名,单位,等级分,积分,对手分,胜局,后走胜局,后走局数,第1轮\r\n"
        ),
        "{csv}"
    );
    for part in [",'=1+1,'@x,,2,0,1,0,0,先 对3 胜\r\n", ",许银川,'3-1,", ",\"A, \"\"B\"\"\","]
    {
        assert!(csv.contains(part), "{part} in {csv}");
    }

    scene.arbiter(json!({"type": "bye", "entrant": 3, "round": 2, "bye": "half"}));
    let report = trf::read(&scene.it.trf(&scene.names()).unwrap()).unwrap();
    let table = qishe_pairing::Crosstable::new(&report.event).unwrap();
    let next = qishe_pairing::swiss::pair(&table, &report.options, &report.next).unwrap();
    scene.pair();
    let boards: Vec<_> = next.boards.iter().map(|it| json!([it.first, it.second])).collect();
    assert_eq!(scene.pairs().as_array().unwrap()[..2], boards);
}
