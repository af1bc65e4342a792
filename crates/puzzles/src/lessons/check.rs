//! Plays every exercise of a course, to find what is wrong with it.

use std::collections::HashSet;

use qishe_rules::{AnyLine, Variant, each_game};

use super::{Course, Exercise, Progress, Task};
use crate::judge::judge;
use crate::{Attempt, BadTry, Ruling, Solver};

/// A move that a lesson calls wrong is searched so many times as long as a try.
const EFFORT_ON_A_WRONG_MOVE: u64 = 10;

impl Course {
    /// A line for each flaw.
    pub fn flaws(&self, solver: Solver) -> Vec<String> {
        let (mut flaws, mut ids) = (Vec::new(), HashSet::new());
        for lesson in self.lessons() {
            if !ids.insert(&lesson.id) || lesson.exercises.is_empty() {
                flaws.push(format!("{}: it comes twice, or has no exercise", lesson.id));
            }
            for (number, exercise) in (1..).zip(&lesson.exercises) {
                let found = match exercise.variant(self.game) {
                    Ok(variant) => {
                        exercise.flaws(variant, solver).unwrap_or_else(|it| vec![it.to_string()])
                    }
                    Err(error) => vec![error.to_string()],
                };
                flaws.extend(found.iter().map(|flaw| format!("{} {number}: {flaw}", lesson.id)));
            }
        }
        flaws
    }
}

impl Exercise {
    /// The learner's own moves among the first `plies` of the answer.
    pub fn own_moves(&self, variant: Variant, plies: usize) -> Result<Vec<String>, BadTry> {
        let answer = &self.line[..plies.min(self.line.len())];
        if self.task == Task::Collect {
            return Ok(answer.to_vec());
        }
        let mut line = AnyLine::new(variant, self.position.as_deref())?;
        let (learner, mut own) = (line.turn(), Vec::new());
        for mv in answer {
            if line.turn() == learner && line.automatic_move().is_none() {
                own.push(mv.clone());
            }
            line.try_play(mv)?;
        }
        Ok(own)
    }

    fn flaws(&self, variant: Variant, solver: Solver) -> Result<Vec<String>, BadTry> {
        let mut flaws = Vec::new();
        let mut require = |holds: bool, flaw: String| flaws.extend((!holds).then_some(flaw));
        let own = self.own_moves(variant, usize::MAX)?;
        let progress = |moves: &[String]| self.play(variant, moves, solver).map(|it| it.progress);
        for count in 0..=own.len() {
            let (wanted, found) = (
                if count < own.len() { Progress::Going } else { Progress::Done },
                progress(&own[..count])?,
            );
            require(
                found == wanted,
                format!("after {count} of the answer's moves it is {found:?}"),
            );
        }
        for mv in &self.also {
            let moves = [&own[..own.len().saturating_sub(1)], std::slice::from_ref(mv)].concat();
            require(progress(&moves)? == Progress::Done, format!("{mv} does not finish it"));
        }
        for wrong in &self.wrong {
            let before = self.own_moves(variant, wrong.ply)?;
            for mv in &wrong.moves {
                let moves = [&before[..], std::slice::from_ref(mv)].concat();
                let scene =
                    self.play(variant, &moves, solver.with_effort(EFFORT_ON_A_WRONG_MOVE))?;
                let is_shown = matches!(scene.progress, Progress::Illegal { .. })
                    || scene.view.moves.ends_with(&wrong.reply);
                require(
                    scene.say.as_ref() == Some(&wrong.say),
                    format!("{mv} is {:?}, and not answered", scene.progress),
                );
                require(is_shown, format!("the reply to {mv} cannot be played"));
            }
        }
        if let Task::Solve(goal) = self.task {
            let puzzle = self.puzzle(variant, goal)?;
            let mut attempt = Attempt::new(&puzzle);
            for mv in &own {
                let ruling = each_game!(attempt.line(&puzzle)?, line => judge(&puzzle, &line, mv.parse()?, solver).0);
                require(
                    ruling == Ruling::Right,
                    format!("the judge finds the answer's {mv} {ruling:?}"),
                );
                attempt.try_move(&puzzle, mv, solver)?;
            }
            require(
                !goal.ends_the_game() || puzzle.ends_in_a_win(),
                "the answer does not end in a win".into(),
            );
        }
        Ok(flaws)
    }
}
