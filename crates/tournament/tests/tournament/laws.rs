//! What holds whatever is asked, and what is stored.

use std::collections::BTreeSet;

use fastrand::Rng;
use qishe_rules::Reason;
use qishe_table::{Ending, Seat};
use qishe_tournament::{Command, Entry, GameRef, Language, Moves, Tournament};
use serde_json::{Value, json};

use crate::scene::{ID, Scene, higher_seed_wins, names, user};

const RESULTS: [&str; 7] = ["1-0", "0-1", "1/2-1/2", "0-0", "+/-", "-/+", "-/-"];

fn random_scene(random: &mut Rng) -> Scene {
    let plan = json!({
        "system": random.choice(["swiss", "round_robin", "knockout", "arena"]), "rounds": 3,
        "double": random.bool(), "third_place": random.bool(), "rated": true, "minutes": 2,
        "break_seconds": random.bool().then_some(5), "entrants": names(random.usize(..3)),
    });
    Scene::online(plan, random.u8(2..6))
}

fn random_step(scene: &mut Scene, random: &mut Rng) {
    let rounds = scene.view()["rounds"].as_array().unwrap().len();
    let round = if random.u8(..4) == 0 { random.usize(..rounds + 2) } else { rounds };
    let (board, game, entrant) =
        (random.usize(..4), random.usize(1..4).min(random.usize(1..4)), random.u8(..7));
    let [first, second] = [0; 2].map(|_| random.u8(1..7));
    let mut plan = scene.view()["plan"].take();
    plan["name"] = format!("Name {board}").into();
    let command = match random.u8(..30) {
        0 => return scene.send(random.u8(1..8), json!({"type": "join"})).unwrap_or_default(),
        1 => return scene.pass(random.i64(..20_000).max(0)),
        2..6 if scene.boards().get(board).is_some_and(|it| it["table"].is_string()) => {
            let win = Ending::Win { seat: Seat::ONE, reason: Reason::Five };
            let endings = [win, win, Ending::Void, Ending::Forfeit { winner: None }];
            return scene.end_game(board + 1, random.choice(endings).unwrap());
        }
        6 => {
            let moves = Moves { start: "15:::b".into(), moves: vec!["h8".into()] };
            return scene
                .run(0, &Command::Attach { at: GameRef { round, board, game }, moves })
                .unwrap_or_default();
        }
        7 => json!({"type": "withdraw", "entrant": entrant}),
        8 => json!({"type": "reinstate", "entrant": entrant}),
        9 => json!({"type": "bye", "entrant": entrant, "round": round + 1, "bye": "half"}),
        10 => json!({"type": "enter", "entrants": [{"user": user(first + 6)}]}),
        11 => json!({"type": "edit", "entrant": entrant, "team": "T", "rating": 1500}),
        12 => {
            json!({"type": "rearrange", "round": rounds + 1, "boards": [{"first": first, "second": second}]})
        }
        13 => json!({"type": "take_back", "round": round}),
        14 => json!({"type": "venue", "round": round, "board": board, "online": random.bool()}),
        15 => json!({"type": "clear", "round": round, "board": board, "game": game}),
        16 => {
            json!({"type": "pause", "round": round, "board": (board > 0).then_some(board), "paused": random.bool()})
        }
        17 => json!({"type": "add_time", "round": round, "seconds": [10, 0]}),
        18 => json!({"type": random.choice(["end", "reopen", "reopen"])}),
        19 => json!({"type": "amend", "plan": plan}),
        20 => json!({"type": "arbiters", "users": [user(first)]}),
        21..24 => json!({"type": "pair", "publish": random.bool()}),
        _ => {
            json!({"type": "result", "round": round, "board": board, "game": game, "result": random.choice(RESULTS)})
        }
    };
    let _ = scene.send(0, command);
}

fn reread(log: &str) -> Tournament {
    let entries: Vec<Entry> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    Tournament::replay(ID.parse().unwrap(), &entries).unwrap()
}

fn written(log: &[Entry]) -> String {
    log.iter().map(|entry| serde_json::to_string(entry).unwrap() + "\n").collect()
}

#[test]
fn whatever_is_asked_the_log_replays_each_table_has_its_board_and_the_event_can_be_finished() {
    let mut kinds = BTreeSet::new();
    for seed in 0..80 {
        let mut random = Rng::with_seed(seed);
        let mut scene = random_scene(&mut random);
        for _ in 0..70 {
            random_step(&mut scene, &mut random);
            let at_boards =
                scene.boards().into_iter().filter_map(|it| it["table"].as_str()?.parse().ok());
            let running =
                scene.tables.iter().filter(|(_, it)| it.ending().is_none()).map(|(&id, _)| id);
            assert_eq!(BTreeSet::from_iter(at_boards), running.collect(), "seed {seed}");
        }
        assert_eq!(reread(&written(&scene.log)), scene.it, "seed {seed}");
        assert!(scene.it.csv(&scene.names(), Language::En).is_ok(), "seed {seed}");
        assert!(!scene.it.log(None, &scene.names()).is_empty());
        kinds.extend(scene.log.iter().map(|it| json!(it.event)["type"].to_string()));

        let is_arena = scene.it.plan().system.is_arena();
        while !is_arena && scene.view()["status"] != "over" {
            scene.finish_round(higher_seed_wins);
            let _ = scene
                .send(0, json!({"type": "pair"}))
                .or_else(|_| scene.send(0, json!({"type": "end"})));
        }
    }
    assert!(kinds.len() >= 24, "{kinds:?}");
}

#[test]
fn every_system_runs_to_its_end_and_gives_out_the_points_of_its_games() {
    for (system, double, count, rounds, games) in [
        ("swiss", false, 12, 5, 30),
        ("swiss", true, 12, 5, 60),
        ("round_robin", false, 7, 7, 21),
        ("round_robin", true, 6, 10, 30),
        ("knockout", true, 16, 4, 30),
    ] {
        let mut scene =
            Scene::new(json!({"system": system, "double": double, "entrants": names(count)}));
        for _ in 0..rounds {
            scene.pair();
            scene.finish_round(higher_seed_wins);
        }
        let points: f64 =
            scene.standings("points").as_array().unwrap().iter().filter_map(Value::as_f64).sum();
        assert_eq!(
            (&scene.view()["status"], points),
            (&json!("over"), f64::from(games)),
            "{system}"
        );
        assert_eq!(scene.standings("number")[0], 1, "{system}");
    }
}

/// Each tournament's log is followed by a line of the standings that it led to.
#[test]
fn events_of_version_1_are_read_as_they_were_written() {
    let (fixture, mut log, mut tournaments) = (include_str!("events-v1.jsonl"), String::new(), 0);
    for line in fixture.lines() {
        if line.starts_with('{') {
            log += &format!("{line}\n");
            continue;
        }
        let view = reread(&std::mem::take(&mut log)).view(&Default::default()).unwrap();
        let standings: Vec<_> =
            view.standings.iter().map(|it| (it.rank, it.number, it.points)).collect();
        assert_eq!(json!(standings).to_string(), line);
        tournaments += 1;
    }
    assert!(tournaments >= 4);
}
