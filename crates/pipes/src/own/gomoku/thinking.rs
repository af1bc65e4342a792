//! Searching for a Gomocup manager, while watching for its command to stop.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use qishe_bots::{Answer, Job, LEVELS, Task};
use qishe_engine::{Candidate, Limits, Report, Score};
use qishe_protocols::answering::gomoku::{Command, Place};
use qishe_rules::gomoku::{Move, Position};
use qishe_rules::{Game, Line, Variant};

use super::Session;
use crate::own::console::Console;
use crate::own::player::Choice;
use crate::own::random::{fresh_seed, pick_near_best};

/// For so many moves of a game any within the margin may be played, so that games differ.
const VARIED_MOVES: usize = 3;
const VARIED_MARGIN: Score = 15;
/// A script sends `END` with its question, and still gets an answer worth having.
const LEAST_THOUGHT: Duration = Duration::from_millis(12);
const NO_MOVE: &str = "the board is full";

impl Session {
    /// The move for the end of `line`, with its score unless a level chose it.
    pub(super) fn think(&mut self, line: &Line<Position>) -> Result<(Move, Option<Score>), String> {
        let mut among = line.position().legal_moves(line.rule());
        // Of moves that mirror each other, the search leans to the first.
        among.sort_by_cached_key(|_| fresh_seed());
        let (began, console) = (self.began, RefCell::new(&mut self.console));
        let limits = Limits {
            margin: if line.moves().len() < VARIED_MOVES { VARIED_MARGIN } else { 0 },
            elapsed: &|| began.elapsed(),
            must_stop: &|| is_told_to_stop(&mut console.borrow_mut(), began),
            ..self.terms.limits()
        };
        let Limits { lines, margin, .. } = limits;
        self.player.change_resources(|resources| *resources = self.terms.resources());
        let (game, mut last) = ((Variant::Gomoku(line.rule()), line), None);
        let choice = self.player.choose(game, &among, limits, &mut |it| last = Some(it.clone()));
        self.terms.spend(began.elapsed());
        match (choice, last) {
            (Some(Choice::Picked(mv)), _) => Ok((mv, None)),
            (Some(_), Some(Report { candidates, depth, nodes, .. })) => {
                let drawn = pick_near_best(&candidates, margin).ok_or(NO_MOVE)?;
                let told = if lines > 1 { &candidates[..] } else { std::slice::from_ref(drawn) };
                for Candidate { mv, score, replies } in told.iter().take(lines) {
                    let place = |&mv| format!(" {}", Place::of(mv, line.position().size()));
                    let pv: String = std::iter::once(mv).chain(replies).map(place).collect();
                    self.console
                        .say(format!("MESSAGE depth {depth} score {score} nodes {nodes} pv{pv}"));
                }
                Ok((drawn.mv, Some(drawn.score)))
            }
            _ => Err(NO_MOVE.to_owned()),
        }
    }

    /// How the side to move stands, as every level judges it.
    pub(super) fn assess(&mut self, line: &Line<Position>) -> Score {
        match self.judge(line, Task::Assess, 1.0) {
            Some(Answer::Score(score)) => score,
            _ => 0,
        }
    }

    /// Swap2's first three stones, which are to leave neither side the better one to take.
    pub(super) fn level_opening(&mut self, mut line: Line<Position>) -> Result<Vec<Move>, String> {
        for share in [0.2, 0.5, 1.0] {
            let places = line.legal_moves().into_iter().filter(|&mv| mv != Move::Pass);
            let task = Task::Balance { among: places.map(|mv| mv.to_string()).collect() };
            if let Some(Answer::Move(text)) = self.judge(&line, task, share) {
                line.try_play_text(&text).map_err(|why| why.to_string())?;
            }
        }
        self.terms.spend(self.began.elapsed());
        Ok(line.moves().to_vec())
    }

    /// Does a `task` before this `share` of the move's time has gone.
    fn judge(&mut self, line: &Line<Position>, task: Task, share: f64) -> Option<Answer> {
        let job = Job {
            variant: Variant::Gomoku(line.rule()),
            start: line.start().to_string(),
            moves: line.moves().iter().map(Move::to_string).collect(),
            level: *LEVELS.end(),
            style: None,
            seed: fresh_seed(),
            task,
        };
        let clock = self.terms.limits().clock;
        let time = clock.remaining.map(|left| left / 4).into_iter().chain(clock.per_move).min();
        let time = time.map(|time| time.saturating_sub(clock.overhead).mul_f64(share));
        let (began, console) = (self.began, RefCell::new(&mut self.console));
        let must_stop = || {
            time.is_some_and(|time| began.elapsed() >= time)
                || is_told_to_stop(&mut console.borrow_mut(), began)
        };
        qishe_bots::think(&self.player.knowledge, &job, &must_stop).ok()
    }
}

fn is_told_to_stop(console: &mut Console<Command>, began: Instant) -> bool {
    console.collect();
    let is_told =
        console.waiting.iter().any(|(command, _)| matches!(command, Command::Stop | Command::End));
    console.is_unheard() || is_told && began.elapsed() >= LEAST_THOUGHT
}
