//! Replaying a log of events.

use qishe_rules::{AnyLine, GameKind, Reason};
use qishe_table::{
    Ending, EngineFault, Event, Handicap, Holder, Opening, PauseCause, Seat, State, SystemCommand,
    Table, Terms,
};
use serde_json::json;

use crate::scene::{Scene, terms, timed, win};

fn decode(lines: &str) -> Vec<Event> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn version_1_events_are_read_and_written_as_they_always_were() {
    let replay = |stored: &str| {
        let events = decode(stored);
        for (line, event) in stored.lines().zip(&events) {
            assert_eq!(serde_json::to_string(event).unwrap(), line);
        }
        Table::replay(&events).unwrap()
    };
    let tables: Vec<_> = include_str!("events-v1.jsonl").split("\n\n").map(replay).collect();
    let [table, with_peer, with_engine, exhibition, adaptive] = tables.try_into().unwrap();
    assert_eq!(with_peer.holder(Seat::ONE), Some(Holder::Peer { answers_offers: true }));
    assert_eq!(with_engine.engine(Seat::ZERO).unwrap().to_string(), "皮卡鱼");
    assert_eq!(exhibition.style(Seat::ZERO).unwrap().as_str(), "hu-ronghua");
    assert!(exhibition.is_stepping() && exhibition.terms().pace_ms == Some(300));
    assert_eq!((adaptive.level(Seat::ONE), adaptive.adaptive_step(Seat::ONE)), (Some(4), Some(0)));
    let removed = PauseCause::Engine(EngineFault::Removed);
    assert!(matches!(with_engine.state(), State::Paused { cause, .. } if cause == removed));
    let scene = Scene { table, ..Scene::gomoku("") };
    assert_eq!(scene.moves(), "h8 h9 h10 pass");
    assert_eq!(scene.ending(), win(Seat::ONE, Reason::Timeout));
}

#[test]
fn replay_never_judges_again() {
    let mut scene = Scene::gomoku("h8");
    let clocks = scene.table.clocks();
    scene.log.push(Event::Moved { seat: Seat::ONE, mv: "h8".into(), clocks });
    scene.log.push(Event::Ended { ending: Ending::Draw { reason: Reason::Five }, clocks });
    scene.table = Table::replay(&scene.log).unwrap();
    assert_eq!(scene.moves(), "h8 h8");
    assert_eq!(scene.table.line().unwrap().view().plies.len(), 2);
}

#[test]
fn whatever_is_sent_the_stored_log_gives_the_live_table_and_a_legal_game() {
    for seed in 0..60 {
        let mut random = fastrand::Rng::with_seed(seed);
        let gomoku = |opening| Terms { opening, ..timed(600, 30, 1) };
        let all = [
            gomoku(Opening::Swap2),
            gomoku(Opening::Taraguchi10),
            gomoku(Opening::Soosorv8),
            gomoku(Opening::Yamaguchi),
            terms(GameKind::Xiangqi),
            terms(GameKind::Xiangqi).with_handicap(Handicap::ThreeMoves).unwrap(),
            terms(GameKind::Othello),
        ];
        let mut scene = Scene::new(all[seed as usize % all.len()].clone());
        for _ in 0..300 {
            let kinds = [
                "move", "move", "move", "choose", "declare", "offer", "accept", "decline", "ready",
            ];
            let line = scene.table.line().unwrap();
            let moves = if random.bool() {
                line.legal_moves()
            } else {
                scene.table.stage().phase.moves(line)
            };
            let command = json!({
                "type": random.choice(kinds),
                "move": random.choice(moves).unwrap_or_default(),
                "choice": random.choice(["black", "white", "add_two", "offer_ten"]),
                "count": random.u8(..10),
                "what": random.choice(["takeback", "pause"]),
                "step": scene.table.step().saturating_sub(random.u32(..5) / 4),
            });
            scene.wait(random.u64(..1_000));
            let step = scene.table.step();
            let refused = scene.send(random.u8(..2), command).is_err();
            assert!(!refused || scene.table.step() == step);
            if random.u8(..50) == 0 {
                scene.happen(SystemCommand::Restarted);
            }
        }
        let stored: Vec<_> = scene.log.iter().map(|event| json!(event).to_string()).collect();
        assert_eq!(Table::replay(&decode(&stored.join("\n"))).as_ref(), Some(&scene.table));
        let mut judged =
            AnyLine::new(scene.table.terms().variant, Some(scene.table.start())).unwrap();
        assert!(scene.table.moves().all(|mv| judged.try_play(mv).is_ok()));
    }
}
