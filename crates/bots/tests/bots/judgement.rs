//! Assessing a position, and setting a level Swap2 opening.

use std::collections::HashSet;

use qishe_bots::{Job, Task};
use qishe_rules::GameKind;
use qishe_rules::gomoku::Point;

use crate::{TestGame, move_for};

#[test]
fn an_assessment_is_for_the_side_to_move() {
    for (turn, sign) in [('w', 1), ('b', -1)] {
        let reds_lead = |blacks: &str| {
            let start =
                format!("{blacks}/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR {turn}");
            sign * TestGame::usual(GameKind::Xiangqi, Some(&start), 0).assessment()
        };
        let [horse, chariot, both] = ["r1bakabnr", "1nbakabnr", "2bakabnr"].map(reds_lead);
        assert!(0 < horse && horse < chariot && chariot < both, "{horse} {chariot} {both}");
        assert!(chariot > 600, "{chariot}");
    }
    for game in [GameKind::Xiangqi, GameKind::Othello] {
        assert!(TestGame::usual(game, None, 0).assessment().abs() < 100, "{game}");
    }
}

#[test]
fn a_finished_game_is_assessed_by_its_result() {
    let mut table = TestGame::usual(GameKind::Gomoku, Some("15:a1,a2,a3,a4:h8:b"), 0);
    table.play("a5");
    assert!(table.assessment() < -10_000);
}

#[test]
fn swap2_openings_are_level_varied_and_compact() {
    let mut openings = HashSet::new();
    for seed in 0..6 {
        let mut table = TestGame::usual(GameKind::Gomoku, None, seed);
        let mut anchors = vec![Point { file: 7, rank: 7 }];
        for _ in 0..5 {
            let task = Task::Balance { among: table.line.legal_moves() };
            let mv = move_for(&Job { task, ..table.job.clone() }, false);
            let point: Point = mv.parse().unwrap();
            assert!(anchors.iter().any(|anchor| anchor.distance(point) <= 3));
            anchors.push(point);
            table.play(&mv);
            if anchors.len() > 3 {
                assert!(table.assessment().abs() < 200, "{:?}", table.job.moves);
            }
        }
        openings.insert(table.job.moves);
    }
    assert_eq!(openings.len(), 6);
}
