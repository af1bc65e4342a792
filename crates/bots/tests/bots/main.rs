//! The computer as a table meets it.

#![allow(clippy::unwrap_used)]

mod archive;
mod fifths;
mod formats;
mod games;
mod instincts;
mod jobs;
mod judgement;
mod outlook;
mod practice;
mod styles;

use qishe_bots::{Answer, Job, Task, think};
use qishe_engine::Knowledge;
use qishe_rules::{AnyLine, GameKind, Variant};

/// A game in progress, kept both as the table sees it and as a job.
#[derive(Clone)]
struct TestGame {
    line: AnyLine,
    job: Job,
}

impl TestGame {
    fn new(variant: Variant, start: Option<&str>, seed: u64) -> TestGame {
        let line = AnyLine::new(variant, start).unwrap();
        let start = line.position();
        TestGame {
            line,
            job: Job {
                variant,
                start,
                moves: vec![],
                level: 1,
                style: None,
                seed,
                task: Task::Assess,
            },
        }
    }

    fn usual(game: GameKind, start: Option<&str>, seed: u64) -> TestGame {
        TestGame::new(Variant::new(game, None, None).unwrap(), start, seed)
    }

    fn play(&mut self, mv: &str) {
        let played = self
            .line
            .try_play(mv)
            .unwrap_or_else(|error| panic!("{mv}: {error} in {:?}", self.job));
        self.job.moves.push(played);
    }

    fn job_for(&self, level: u8) -> Job {
        Job { level, task: Task::Move { among: self.line.legal_moves() }, ..self.job.clone() }
    }

    fn assessment(&self) -> i32 {
        match think(&Knowledge::default(), &self.job, &|| false).unwrap() {
            Answer::Score(score) => score,
            answer => panic!("{answer:?} is no score"),
        }
    }
}

fn move_for(job: &Job, stopped: bool) -> String {
    match think(&Knowledge::default(), job, &|| stopped).unwrap() {
        Answer::Move(mv) => mv,
        answer => panic!("{answer:?} is no move"),
    }
}
