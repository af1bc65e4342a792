//! One game between two of the club's computer opponents.

use std::sync::Arc;

use anyhow::bail;
use qishe_bots::{Answer, Job, Ladder, Style, Task, think, think_on};
use qishe_engine::Knowledge;
use qishe_records::{GameResult, Record};
use qishe_rules::{ByGame, BySide, GameKind, Side};

/// A game that has gone on this long is drawn.
const MOST_PLIES: usize = 240;
/// Levels from this one up are trusted to win a won game of Xiangqi, which saves half the time.
const TRUSTED_LEVEL: u8 = 6;
const ENDS_BY_RESIGNATION: ByGame<bool> = ByGame { xiangqi: true, gomoku: false, othello: false };
const HOPELESS: i32 = 900;
const JUDGED_EVERY: usize = 8;

#[derive(Clone)]
pub(crate) struct Bot {
    pub(crate) level: u8,
    pub(crate) style: Option<Arc<Style>>,
    pub(crate) ladder: Ladder,
}

impl Bot {
    /// As it ships, with no style.
    pub(crate) fn at(game: GameKind, level: u8) -> Bot {
        Bot { level, style: None, ladder: Ladder::built_in(game) }
    }
}

/// Plays on from the end of `opening`.
pub(crate) fn play(opening: &Record, bots: &BySide<Bot>, seed: u64) -> anyhow::Result<Record> {
    let (variant, mut line) = (opening.variant(), opening.main_line());
    let (start, moves, task) = (opening.start(), opening.moves(), Task::Assess);
    let mut job = Job { variant, start, moves, level: TRUSTED_LEVEL, style: None, seed, task };
    let may_resign =
        ENDS_BY_RESIGNATION[variant.game()] && bots.0.iter().all(|bot| bot.level >= TRUSTED_LEVEL);
    let winner = loop {
        if let Some(outcome) = line.outcome() {
            break outcome.winner;
        } else if line.plies() >= MOST_PLIES {
            break None;
        }
        job.task = Task::Assess;
        if may_resign
            && line.plies().is_multiple_of(JUDGED_EVERY)
            && let Answer::Score(score) = think(&Knowledge::default(), &job, &|| false)?
            && score.abs() >= HOPELESS
        {
            break Some::<Side>(if score > 0 { line.turn() } else { !line.turn() });
        }
        let Bot { level, style, ladder } = bots[line.turn()].clone();
        (job.level, job.style, job.task) = (level, style, Task::Move { among: line.legal_moves() });
        let Answer::Move(mv) = think_on(&Knowledge::default(), &ladder, &job, &|| false)? else {
            bail!("the computer made no move")
        };
        job.moves.push(line.try_play(&mv)?);
    };
    let mut record = Record::new(variant, Some(&job.start), &job.moves)?;
    record.set_tag("Result", winner.map_or(GameResult::Draw, GameResult::Win).as_str());
    Ok(record)
}
