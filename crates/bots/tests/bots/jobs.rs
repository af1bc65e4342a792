//! Jobs as values, and the ones that are refused.

use qishe_bots::{Answer, BadJob, Job, Task, think};
use qishe_engine::Knowledge;
use qishe_rules::GameKind;

use crate::{TestGame, move_for};

fn first_move() -> Job {
    TestGame::usual(GameKind::Gomoku, None, 0).job_for(3)
}

fn among(moves: &[&str]) -> Task {
    Task::Move { among: moves.iter().map(|&mv| mv.to_owned()).collect() }
}

#[test]
fn jobs_and_answers_survive_json() {
    let sent = (first_move(), Answer::Score(-40), Answer::Move("h8".to_owned()));
    let json = serde_json::to_string(&sent).unwrap();
    assert_eq!(serde_json::from_str::<(Job, Answer, Answer)>(&json).unwrap(), sent);
}

#[test]
fn the_move_is_one_of_those_offered() {
    let mv = move_for(&Job { task: among(&["a1", "o15"]), ..first_move() }, false);
    assert!(mv == "a1" || mv == "o15");
}

#[test]
fn a_bad_job_is_refused_with_its_cause() {
    let refusal = |job: Job| think(&Knowledge::default(), &job, &|| false).unwrap_err();
    assert_eq!(refusal(Job { level: 0, ..first_move() }), BadJob::Level(0));
    assert_eq!(refusal(Job { level: 12, ..first_move() }), BadJob::Level(12));
    assert_eq!(refusal(Job { task: among(&[]), ..first_move() }), BadJob::NoChoice);
    assert!(matches!(refusal(Job { start: "15".into(), ..first_move() }), BadJob::Start(_)));
    assert!(matches!(
        refusal(Job { moves: vec!["?".into()], ..first_move() }),
        BadJob::Move { .. }
    ));
    assert_eq!(
        refusal(Job { task: among(&["z9"]), ..first_move() }).to_string(),
        "\"z9\" cannot be played: the point is off the board"
    );
}
