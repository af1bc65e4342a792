//! A question for the computer and its answer, as values that can be sent to another machine.

use std::sync::Arc;

use qishe_engine::Knowledge;
use qishe_rules::{AnyLine, BadPosition, Game, GameKind, Line, MoveError, Variant, each_game};
use serde::{Deserialize, Serialize, Serializer};
use thiserror::Error;

use crate::choice::{Chooser, Playable};
use crate::level::Ladder;
use crate::means::Means;
use crate::opponent::{Opponent, rng_for_ply};
use crate::{FULL_STRENGTH, Outlook, Style, fifths, full_strength};

/// The entropy of the hardest choice: that of twenty moves that look alike.
const HARDEST_ENTROPY: f32 = 3.0;

/// A game so far, and what the computer is to do about it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub variant: Variant,
    /// The position before `moves`, in its text form.
    pub start: String,
    /// In coordinates, passes included. They were judged before, and are not judged again.
    pub moves: Vec<String>,
    /// One of [`LEVELS`](crate::LEVELS), or [`FULL_STRENGTH`], which thinks until it is stopped.
    pub level: u8,
    /// Whom it imitates. The style's games are not sent.
    #[serde(serialize_with = "without_games")]
    pub style: Option<Arc<Style>>,
    /// Makes games differ. One seed may serve a whole game.
    pub seed: u64,
    pub task: Task,
}

impl Job {
    /// Whether it takes all the time that it is given.
    pub fn is_long(&self) -> bool {
        self.level == FULL_STRENGTH && matches!(self.task, Task::Move { .. } | Task::Play { .. })
    }
}

fn without_games<S: Serializer>(style: &Option<Arc<Style>>, to: S) -> Result<S::Ok, S::Error> {
    style.as_deref().map(Style::without_games).serialize(to)
}

/// What is asked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// The level's move out of these legal moves.
    Move { among: Vec<String> },
    /// The same move, with how hard it was to choose and, if asked, the [`Outlook`] before it.
    Play { among: Vec<String>, with_outlook: bool },
    /// An opening stone out of these, one that keeps the game level.
    Balance { among: Vec<String> },
    /// How the side to move stands.
    Assess,
    /// The one of these that serves the side to move worst: the fifth move that White keeps.
    Worst { among: Vec<String> },
    /// How Black stands after each of its best fifth moves in a renju opening.
    WeighFifths,
}

/// The answer to a [`Task`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    /// In coordinates.
    Move(String),
    /// `difficulty` is from 0, for a forced move, to 100.
    Played { mv: String, difficulty: u8, outlook: Outlook },
    /// For the side to move: 100 is a small edge, and 600 usually wins.
    Score(i32),
    /// For Black, best first. Symmetric moves count once.
    Fifths(Vec<i32>),
}

/// Why a job has no answer.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum BadJob {
    #[error("there is no level {0}: choose 1 to 10")]
    Level(u8),
    #[error("that style plays {0}")]
    Style(GameKind),
    #[error(transparent)]
    Start(#[from] BadPosition),
    #[error("{text:?} cannot be played: {cause}")]
    Move { text: String, cause: MoveError },
    #[error("there is no move to choose from")]
    NoChoice,
}

/// Does the job. It has an answer however soon `must_stop` says yes, and unless it is stopped the
/// same job always gets the same answer.
pub fn think(
    knowledge: &Knowledge,
    job: &Job,
    must_stop: &dyn Fn() -> bool,
) -> Result<Answer, BadJob> {
    think_on(knowledge, &Ladder::built_in(job.variant.game()), job, must_stop)
}

/// The same with other levels than those that ship.
pub fn think_on(
    knowledge: &Knowledge,
    ladder: &Ladder,
    job: &Job,
    must_stop: &dyn Fn() -> bool,
) -> Result<Answer, BadJob> {
    let mut line = AnyLine::new(job.variant, Some(&job.start))?;
    for text in &job.moves {
        line.play_unchecked(text).map_err(|cause| BadJob::Move { text: text.clone(), cause })?;
    }
    let means = Means { knowledge, must_stop };
    if let (Task::WeighFifths, AnyLine::Gomoku(line)) = (&job.task, &line) {
        return Ok(Answer::Fifths(fifths::weigh(line, means)));
    }
    // It comes first, since the move may take all the time that there is.
    let is_asked = matches!(job.task, Task::Play { with_outlook: true, .. });
    let before = if is_asked { Outlook::of(&line, means) } else { Outlook::Open };
    let mut answer = each_game!(&line, line => answer(job, ladder, line, means))?;
    if let Answer::Played { outlook, .. } = &mut answer {
        *outlook = before;
    }
    Ok(answer)
}

fn answer<G: Playable>(
    job: &Job,
    ladder: &Ladder,
    line: &Line<G>,
    means: Means<'_>,
) -> Result<Answer, BadJob> {
    let level = ladder.level(G::KIND, job.level);
    if level.is_none() && job.level != FULL_STRENGTH {
        return Err(BadJob::Level(job.level));
    }
    if let Some(style) = job.style.as_ref().filter(|style| style.game() != G::KIND) {
        return Err(BadJob::Style(style.game()));
    }
    let mut opponent = Opponent::new(line, job.seed, means);
    let (style, rng) = (job.style.as_deref(), rng_for_ply(line, job.seed));
    let choose = |among: &[String]| {
        let moves = read_choices(line, among)?;
        let chosen = match level {
            Some(level) => Chooser { line, level, style, rng, means }.choose(moves),
            // Its search is all the time that it takes, so no move counts as hard.
            None => full_strength::choose(line, moves, rng, means).map(|mv| (mv, 0.0)),
        };
        chosen.ok_or(BadJob::NoChoice)
    };
    let mv = match &job.task {
        Task::Move { among } => Some(choose(among)?.0),
        Task::Play { among, .. } => {
            let (mv, entropy) = choose(among)?;
            let difficulty = (100.0 * entropy / HARDEST_ENTROPY).min(100.0) as u8;
            return Ok(Answer::Played { mv: mv.to_string(), difficulty, outlook: Outlook::Open });
        }
        Task::Balance { among } => opponent.balance(read_choices(line, among)?),
        Task::Worst { among } => opponent.worst(read_choices(line, among)?),
        Task::WeighFifths => None,
        Task::Assess => return Ok(Answer::Score(opponent.assess())),
    };
    mv.map(|mv| Answer::Move(mv.to_string())).ok_or(BadJob::NoChoice)
}

fn read_choices<G: Game>(line: &Line<G>, among: &[String]) -> Result<Vec<G::Move>, BadJob> {
    let read = |text: &str| {
        let mv = text.parse()?;
        line.position().check_move(line.rule(), mv)?;
        Ok(mv)
    };
    among
        .iter()
        .map(|text| read(text).map_err(|cause| BadJob::Move { text: text.clone(), cause }))
        .collect()
}
