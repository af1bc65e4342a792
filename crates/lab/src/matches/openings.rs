//! Where a match's games begin.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use fastrand::Rng;
use qishe_bots::{Answer, Job, LEVELS, Task};
use qishe_engine::Knowledge;
use qishe_records::Record;
use qishe_rules::{AnyLine, ByGame, Side, Variant, gomoku};

use crate::collection::each_record;

const USUAL_PLIES: usize = 8;
/// In Gomoku, any more stones at random and one side is usually lost.
const MADE_UP_PLIES: ByGame<usize> =
    ByGame { xiangqi: USUAL_PLIES, gomoku: 5, othello: USUAL_PLIES };
/// Random stones lie within this many lines of the centre.
const SCATTER: u8 = 4;
/// A made-up opening is kept if our engine scores it within this.
const LEVEL_ENOUGH: i32 = 60;
const TRIES: usize = 200;

#[derive(Debug)]
pub(crate) struct Source {
    variant: Variant,
    empty: AnyLine,
    plies: usize,
    seed: u64,
    /// In the order of play. `None` if they are made up.
    listed: Option<Vec<Vec<String>>>,
}

impl Source {
    pub(crate) fn new(
        variant: Variant,
        start: Option<String>,
        paths: &[PathBuf],
        plies: Option<usize>,
        seed: u64,
    ) -> anyhow::Result<Source> {
        let usual = if paths.is_empty() { MADE_UP_PLIES[variant.game()] } else { USUAL_PLIES };
        let plies = plies.unwrap_or(usual);
        let empty = AnyLine::new(variant, start.as_deref())?;
        let mut source = Source { variant, empty, plies, seed, listed: None };
        if !paths.is_empty() {
            source.listed = Some(source.read(paths)?);
        }
        Ok(source)
    }

    /// How many of the pairs that are `wanted` have an opening of their own.
    pub(super) fn limit(&self, wanted: usize) -> usize {
        let pairs = self.listed.as_ref().map_or(wanted, |listed| listed.len().min(wanted));
        if pairs < wanted {
            eprintln!("warning: the files hold openings for only {} games", 2 * pairs);
        }
        pairs
    }

    /// The opening of the pair with this `number`, as a record and as a line.
    pub(crate) fn opening(&self, number: usize) -> anyhow::Result<(Record, AnyLine)> {
        let moves = match &self.listed {
            Some(listed) => listed[number - 1].clone(),
            None => self.make_up(number)?,
        };
        let record = Record::new(self.variant, Some(&self.empty.position()), &moves)?;
        Ok((record, self.line(&moves).context("the opening cannot be played")?))
    }

    fn line(&self, moves: &[String]) -> Option<AnyLine> {
        let mut line = self.empty.clone();
        moves.iter().try_for_each(|mv| line.try_play(mv).map(drop)).ok()?;
        line.outcome().is_none().then_some(line)
    }

    /// The beginnings of the recorded games, each position once, in an order drawn from the seed.
    fn read(&self, paths: &[PathBuf]) -> anyhow::Result<Vec<Vec<String>>> {
        let (game, start) = (self.variant.game(), self.empty.position());
        let (mut seen, mut openings) = (HashSet::new(), Vec::new());
        each_record(paths, game, &mut |record| {
            let mut moves = record.moves();
            moves.truncate(self.plies);
            let line = self.line(&moves).filter(|_| record.start() == start);
            if line.is_some_and(|line| is_even(&line) && seen.insert(board(&line))) {
                openings.push(moves);
            }
        })?;
        ensure!(!openings.is_empty(), "the files hold no opening of {game} from this start");
        Rng::with_seed(self.seed).shuffle(&mut openings);
        Ok(openings)
    }

    fn make_up(&self, number: usize) -> anyhow::Result<Vec<String>> {
        let mut rng = Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ number as u64);
        for _ in 0..TRIES {
            if let Some(moves) = self.try_to_make_up(&mut rng) {
                return Ok(moves);
            }
        }
        bail!("no level opening of {} plies was found", self.plies)
    }

    /// Each move is drawn from those that keep the game level. In Gomoku only the last is, since
    /// the others would gather in the same few shapes.
    fn try_to_make_up(&self, rng: &mut Rng) -> Option<Vec<String>> {
        let mut moves = Vec::new();
        let ask = |moves: &[String], seed, task| {
            let (variant, start, level) = (self.variant, self.empty.position(), *LEVELS.end());
            let job = Job { variant, start, moves: moves.to_vec(), level, style: None, seed, task };
            qishe_bots::think(&Knowledge::default(), &job, &|| false).ok()
        };
        while moves.len() < self.plies {
            let mv = match self.line(&moves)? {
                AnyLine::Gomoku(line) if moves.len() + 1 < self.plies => {
                    let centre = line.position().centre();
                    let mut near = line.legal_moves();
                    near.retain(|mv| matches!(mv, gomoku::Move::Place(at) if at.distance(centre) <= SCATTER));
                    rng.choice(near)?.to_string()
                }
                line @ (AnyLine::Xiangqi(_) | AnyLine::Gomoku(_) | AnyLine::Othello(_)) => {
                    let mut among = line.legal_moves();
                    among.retain(|mv| mv != "pass");
                    let Answer::Move(mv) = ask(&moves, rng.u64(..), Task::Balance { among })?
                    else {
                        return None;
                    };
                    mv
                }
            };
            moves.push(mv);
        }
        let Answer::Score(score) = ask(&moves, 0, Task::Assess)? else { return None };
        let is_level = self.plies == 0 || score.abs() <= LEVEL_ENOUGH;
        (is_level && self.line(&moves).is_some_and(|line| is_even(&line))).then_some(moves)
    }
}

/// A Xiangqi opening that stops in the middle of an exchange is not.
fn is_even(line: &AnyLine) -> bool {
    let line = match line {
        AnyLine::Xiangqi(line) => line,
        AnyLine::Gomoku(_) | AnyLine::Othello(_) => return true,
    };
    let count = |side| line.position().pieces().filter(|(_, piece)| piece.side == side).count();
    count(Side::First) == count(Side::Second)
}

/// The position, without the counters in which transpositions differ.
fn board(line: &AnyLine) -> String {
    line.position().split(" - - ").next().unwrap_or_default().to_owned()
}
