//! Plays a learner's moves through an exercise.

use qishe_rules::{AnyLine, Illegal, Line, MoveError, Variant, View, each_game};
use serde::Serialize;

use super::{Exercise, Task, Text, Wrong};
use crate::games::Posed;
use crate::solver::texts;
use crate::{Attempt, BadTry, Goal, Puzzle, Ruling, Solver};

/// Stars that have not been collected with so many more moves than the answer has may be out of reach.
const SPARE_MOVES: usize = 8;

/// An exercise after some moves.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = LessonScene))]
pub struct Scene {
    pub progress: Progress,
    /// After a move that is taken back, with that move and the play that shows why.
    pub view: View,
    /// Those that are left.
    pub stars: Vec<String>,
    /// The lesson's own reply to the last move.
    pub say: Option<Text>,
    /// The way on, for whoever is stuck.
    pub hint: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = LessonProgress))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Progress {
    Going,
    Done,
    /// The last move breaks a rule.
    Illegal {
        reason: Illegal,
    },
    /// The last move is to be taken back. There is a `ruling` if the exercise is a puzzle.
    Again {
        ruling: Option<Ruling>,
    },
    /// The exercise is to be begun again.
    Lost,
}

impl Exercise {
    /// `moves` are the learner's own. It stops at the first that does not lead on.
    pub fn play(
        &self,
        variant: Variant,
        moves: &[String],
        solver: Solver,
    ) -> Result<Scene, BadTry> {
        let position = self.position.as_deref();
        match self.task {
            Task::Collect => {
                each_game!(AnyLine::new(variant, None)?, usual => self.collect(usual, moves))
            }
            Task::Line | Task::Any => self.follow(AnyLine::new(variant, position)?, moves),
            Task::Solve(goal) => self.solve(&self.puzzle(variant, goal)?, moves, solver),
        }
    }

    /// Nothing is known of its other moves, so the judge searches each.
    pub(super) fn puzzle(&self, variant: Variant, goal: Goal) -> Result<Puzzle, BadTry> {
        Ok(Puzzle {
            variant,
            position: AnyLine::new(variant, self.position.as_deref())?.position(),
            last: None,
            goal,
            line: self.line.clone(),
            others: Vec::new(),
            unsettled: (0..self.line.len()).collect(),
            themes: Vec::new(),
        })
    }

    fn scene(&self, progress: Progress, view: View, hint: Option<&String>) -> Scene {
        let say = self.done.clone().filter(|_| progress == Progress::Done);
        Scene { progress, view, stars: self.stars.clone(), say, hint: hint.cloned() }
    }

    /// The lesson's own reply to `mv` after `played`.
    fn reply_to(&self, played: &[String], mv: &str) -> Option<&Wrong> {
        let is_here = |it: &&Wrong| it.ply == played.len() && self.line.starts_with(played);
        let mut here = self.wrong.iter().filter(is_here);
        here.clone()
            .find(|it| it.moves.iter().any(|it| it == mv))
            .or(here.find(|it| it.moves.is_empty()))
    }

    /// `scene` with the rule that the last move breaks.
    fn refused(&self, scene: Scene, error: MoveError, mv: &str) -> Result<Scene, BadTry> {
        let MoveError::Illegal(reason) = error else { return Err(error.into()) };
        let named = self.wrong.iter().find(|it| it.moves.iter().any(|it| it == mv));
        let say = named.map(|it| it.say.clone());
        Ok(Scene { progress: Progress::Illegal { reason }, say, ..scene })
    }

    /// After the legal move `mv`, which is not what is asked for.
    fn again(
        &self,
        mut line: AnyLine,
        mv: String,
        ruling: Option<Ruling>,
    ) -> Result<Scene, BadTry> {
        let is_named = |it: &&Wrong| !it.moves.is_empty();
        let wrong = match (self.reply_to(&line.view().moves, &mv), &ruling) {
            (_, Some(Ruling::Succeeds)) => None,
            (wrong, Some(Ruling::Unclear)) => wrong.filter(is_named),
            (wrong, _) => wrong,
        };
        let reply = match (wrong.filter(|it| !it.reply.is_empty()), &ruling) {
            (Some(wrong), _) => &wrong.reply[..],
            (None, Some(Ruling::Wrong { refutation, .. })) => refutation,
            (None, _) => &[],
        };
        line.try_play(&mv)?;
        // A reply that is meant for every wrong move may not be legal after each.
        let _ = reply.iter().try_for_each(|mv| line.try_play(mv).map(drop));
        let say = wrong.map(|it| it.say.clone());
        Ok(Scene { say, ..self.scene(Progress::Again { ruling }, line.view(), None) })
    }

    fn collect<G: Posed>(&self, usual: Line<G>, moves: &[String]) -> Result<Scene, BadTry> {
        let read = |text: &String| G::read_practice(text, usual.rule());
        let mut position = self.position.as_ref().map(read).transpose()?.unwrap_or_default();
        let (mut stars, mut played) = (self.stars.clone(), Vec::new());
        let scene = |position: &G, stars: &[String], played: &[G::Move]| {
            let progress = match (stars, played.len()) {
                ([], _) => Progress::Done,
                (_, count) if count >= self.line.len() + SPARE_MOVES => Progress::Lost,
                _ => Progress::Going,
            };
            let hint =
                self.line.get(played.len()).filter(|_| self.line.starts_with(&texts(played)));
            let view = View::of_practice(&Line::new(usual.rule(), position.clone()));
            Scene { stars: stars.to_vec(), ..self.scene(progress, view, hint) }
        };
        for text in moves.iter().take(self.line.len() + SPARE_MOVES) {
            let legal = |mv| Ok(position.check_move(usual.rule(), mv).map(|()| mv)?);
            let mv = match position.read_move(usual.rule(), text).and_then(legal) {
                Ok(mv) => mv,
                Err(error) => return self.refused(scene(&position, &stars, &played), error, text),
            };
            position.play_unchecked(mv);
            position = position.passed().ok_or(MoveError::GameOver)?;
            stars.retain(|star| !mv.to_string().ends_with(star));
            played.push(mv);
        }
        Ok(scene(&position, &stars, &played))
    }

    fn follow(&self, mut line: AnyLine, moves: &[String]) -> Result<Scene, BadTry> {
        let learner = line.turn();
        let going =
            |line: &AnyLine| self.scene(Progress::Going, line.view(), self.line.get(line.plies()));
        for text in moves {
            let (ply, mut next) = (line.plies(), line.clone());
            let mv = match next.try_play(text) {
                Ok(mv) => mv,
                Err(error) => return self.refused(going(&line), error, text),
            };
            let is_last = ply + 2 >= self.line.len();
            let has_won = next.outcome().is_some_and(|end| end.winner == Some(learner));
            if self.line.get(ply) == Some(&mv) {
                for reply in &self.line[ply + 1..] {
                    if next.turn() == learner && next.automatic_move().is_none() {
                        break;
                    }
                    next.try_play(reply)?;
                }
            } else if has_won || self.task == Task::Any || is_last && self.also.contains(&mv) {
                return Ok(self.scene(Progress::Done, next.view(), None));
            } else {
                return self.again(line, mv, None);
            }
            line = next;
            if line.plies() >= self.line.len() {
                return Ok(self.scene(Progress::Done, line.view(), None));
            }
        }
        Ok(going(&line))
    }

    fn solve(&self, puzzle: &Puzzle, moves: &[String], solver: Solver) -> Result<Scene, BadTry> {
        let mut attempt = Attempt::new(puzzle);
        let scene = |attempt: &Attempt| {
            let progress = if attempt.is_over() { Progress::Done } else { Progress::Going };
            Ok(self.scene(progress, attempt.line(puzzle)?.view(), attempt.next_move()))
        };
        for text in moves {
            match attempt.try_move(puzzle, text, solver) {
                Ok((_, Ruling::Right)) => {}
                Ok((mv, ruling)) => return self.again(attempt.line(puzzle)?, mv, Some(ruling)),
                Err(BadTry::Move(error)) => return self.refused(scene(&attempt)?, error, text),
                Err(error) => return Err(error),
            }
        }
        scene(&attempt)
    }
}
