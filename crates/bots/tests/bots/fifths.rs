//! Weighing and picking the fifth moves of a renju opening.

use qishe_bots::{Answer, Job, Task, think};
use qishe_engine::Knowledge;
use qishe_rules::{GameKind, Variant};

use crate::{TestGame, move_for};

fn job(moves: &str, task: Task) -> Job {
    let mut table =
        TestGame::new(Variant::new(GameKind::Gomoku, Some("renju"), None).unwrap(), None, 0);
    moves.split(' ').for_each(|mv| table.play(mv));
    Job { task, ..table.job }
}

#[test]
fn white_keeps_the_offer_that_does_black_least_good() {
    let among = ["g9", "a1", "i10"].map(str::to_owned).into();
    assert_eq!(move_for(&job("h8 h9 i9 g7", Task::Worst { among }), false), "a1");
}

#[test]
fn fifth_moves_are_weighed_best_first_with_or_without_the_fourth() {
    let weigh =
        |moves| match think(&Knowledge::default(), &job(moves, Task::WeighFifths), &|| false)
            .unwrap()
        {
            Answer::Fifths(scores) => scores,
            answer => panic!("{answer:?} weighs nothing"),
        };
    let (wasted, best) = (weigh("h8 h9 i9 a1"), weigh("h8 h9 i9"));
    assert!(wasted[0] > best[0]);
    for scores in [wasted, best, weigh("h8 h9 h10 h7")] {
        assert!(scores.len() >= 12 && scores.is_sorted_by(|a, b| a >= b), "{scores:?}");
    }
}
