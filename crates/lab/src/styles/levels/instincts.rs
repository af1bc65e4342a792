//! `qishe-lab styles instincts`.

use std::collections::HashSet;

use anyhow::bail;
use fastrand::Rng;
use qishe_bots::{Answer, Job, LEVELS, Task, think};
use qishe_engine::{Engine, Knowledge, Limits, search};
use qishe_human::{Encodable, Model, ModelInput};
use qishe_records::Record;
use qishe_rules::{
    BySide, Canonical, Game, GameKind, Line, Side, Variant, each_game, gomoku, othello, xiangqi,
};

use crate::play::{Bot, play};

/// A prize is real unless a search of so many nodes finds another move this much better.
const JUDGE_NODES: u64 = 1_000_000;
const MARGIN: i32 = 20;
/// One that can wait must be this much better than any other move: two discs.
const CLEAR_LEAD: i32 = 100;
/// Each side's first four moves.
const BOOK_PLIES: usize = 8;
/// A move is the book's if it has this share of the games. Nearly any has been played by someone.
const BOOK_SHARE: f32 = 0.02;

/// Measure how often each level takes a free chariot, an open four or a corner, and leaves the book
#[derive(clap::Args)]
pub(in crate::styles) struct Instincts {
    game: GameKind,
    /// Positions with a prize, each from a game of its own between low levels
    #[arg(long, default_value_t = 300)]
    positions: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The moves that take the prize, told from the rules alone.
trait Prizes: Game {
    /// Whether good players often leave one for later.
    const CAN_WAIT: bool = false;

    fn is_prize(line: &Line<Self>, mv: Self::Move) -> bool;
}

fn after<G: Game>(line: &Line<G>, mv: G::Move) -> Line<G> {
    let mut next = line.clone();
    next.play_unchecked(mv);
    next
}

impl Prizes for xiangqi::Position {
    fn is_prize(line: &Line<Self>, mv: xiangqi::Move) -> bool {
        line.position().piece_at(mv.to).is_some_and(|it| it.role == xiangqi::Role::Chariot)
            && after(line, mv).legal_moves().iter().all(|reply| reply.to != mv.to)
    }
}

impl Prizes for gomoku::Position {
    /// After it the mover has two ways to make five.
    fn is_prize(line: &Line<Self>, mv: gomoku::Move) -> bool {
        let gomoku::Move::Place(point) = mv else { return false };
        let again = after(&after(line, mv), gomoku::Move::Pass);
        let near = again
            .position()
            .points()
            .filter(|&it| it.distance(point) <= 4 && again.position().stone_at(it).is_none());
        let wins = |it: &gomoku::Point| {
            after(&again, gomoku::Move::Place(*it))
                .outcome()
                .is_some_and(|end| end.winner.is_some())
        };
        let has_friend = line
            .position()
            .points()
            .any(|it| it.distance(point) == 1 && line.position().stone_at(it).is_some());
        has_friend && near.filter(wins).count() > 1
    }
}

impl Prizes for othello::Position {
    const CAN_WAIT: bool = true;

    fn is_prize(_: &Line<Self>, mv: othello::Move) -> bool {
        matches!(mv, othello::Move::Place(square) if [0, 7, 56, 63].contains(&square.index()))
    }
}

/// A position of the game that has a real prize and something else: its ply, and the prizes.
fn prize_in<G: Prizes + Engine>(whole: &Line<G>, rng: &mut Rng) -> Option<(usize, Vec<String>)> {
    let mut plies: Vec<usize> = (0..whole.moves().len()).collect();
    rng.shuffle(&mut plies);
    plies.into_iter().find_map(|ply| {
        let mut line = Line::new(whole.rule(), whole.start().clone());
        whole.moves()[..ply].iter().for_each(|&mv| line.play_unchecked(mv));
        let moves = line.legal_moves();
        let prizes: Vec<G::Move> =
            moves.iter().copied().filter(|&mv| G::is_prize(&line, mv)).collect();
        let is_won = |&mv: &G::Move| after(&line, mv).outcome().is_some();
        if prizes.is_empty() || prizes.len() == moves.len() || moves.iter().any(is_won) {
            return None;
        }
        let margin = if G::CAN_WAIT { CLEAR_LEAD } else { MARGIN };
        let found = search(
            &Knowledge::default(),
            &line,
            &moves,
            Limits { margin, ..Limits::nodes(JUDGE_NODES) },
        )
        .candidates;
        let is_best = |score| score == found[0].score || !qishe_engine::is_decisive(score);
        let is_real = if G::CAN_WAIT {
            found.iter().all(|it| prizes.contains(&it.mv))
        } else {
            found.iter().any(|it| prizes.contains(&it.mv) && is_best(it.score))
        };
        is_real.then(|| (ply, prizes.iter().map(ToString::to_string).collect()))
    })
}

/// The masters' moves at the end of `line`, each with its weight. A forced move is one of theirs.
fn theory_at<G: Encodable>(line: &Line<G>) -> Vec<(G::Move, f32)> {
    let (model, canonical) = (Model::built_in(G::KIND), Canonical::of(line.position()));
    let input = ModelInput::of(&mut G::Cache::default(), &model.evaluator, line);
    let Some((input, _)) = input.filter(|it| it.0.choices.len() > 1) else {
        return line.legal_moves().into_iter().map(|mv| (mv, 1.0)).collect();
    };
    let weights = model.theory.weights(&input, u16::MAX);
    let weighted = |mv| Some((mv, weights[input.find(canonical.number(mv))?]));
    let least = BOOK_SHARE * weights.iter().sum::<f32>();
    line.legal_moves().into_iter().filter_map(weighted).filter(|it| it.1 > least).collect()
}

/// Whether the job's level, playing `side` against the masters' favourite moves, makes one that
/// their book lacks, before it ends.
fn leaves_theory<G: Encodable>(start: &Line<G>, job: &Job, side: Side) -> anyhow::Result<bool> {
    let (mut line, mut job) = (start.clone(), job.clone());
    for _ in 0..BOOK_PLIES {
        let known = theory_at(&line);
        let Some(&(mut mv, _)) = known.iter().max_by(|a, b| a.1.total_cmp(&b.1)) else {
            return Ok(false);
        };
        if line.position().turn() == side {
            let own = move_of(&job, line.legal_moves().iter().map(ToString::to_string).collect())?;
            let Some(same) = known.iter().find(|it| it.0.to_string() == own) else {
                return Ok(true);
            };
            mv = same.0;
        }
        job.moves.push(mv.to_string());
        line.play_unchecked(mv);
    }
    Ok(false)
}

fn move_of(job: &Job, among: Vec<String>) -> anyhow::Result<String> {
    match think(&Knowledge::default(), &Job { task: Task::Move { among }, ..job.clone() }, &|| {
        false
    })? {
        Answer::Move(mv) => Ok(mv),
        _ => bail!("the computer made no move"),
    }
}

impl Instincts {
    pub(in crate::styles) fn run(self) -> anyhow::Result<()> {
        let start = Record::new(Variant::new(self.game, None, None)?, None, [""; 0])?;
        let (variant, mut rng) = (start.variant(), Rng::with_seed(self.seed));
        let blank = Job {
            variant,
            start: start.start(),
            moves: Vec::new(),
            level: 1,
            style: None,
            seed: 0,
            task: Task::Assess,
        };
        let (mut cases, mut seen) = (Vec::new(), HashSet::new());
        while cases.len() < self.positions {
            let bots = BySide([(); 2].map(|()| Bot::at(self.game, rng.u8(1..=3))));
            let game = play(&start, &bots, rng.u64(..))?;
            if let Some((ply, prizes)) =
                each_game!(&game.main_line(), line => prize_in(line, &mut rng))
            {
                let moves = game.moves()[..ply].to_vec();
                let line = Record::new(variant, None, &moves)?.main_line();
                cases.extend(seen.insert(line.position()).then_some((
                    moves,
                    line,
                    prizes,
                    rng.u64(..),
                )));
            }
        }
        println!(
            "| Level | Takes the prize | Leaves the book in four moves |\n| --- | --- | --- |"
        );
        for level in LEVELS {
            let (mut taken, mut left) = (0, 0);
            for ((moves, line, prizes, seed), side) in cases.iter().zip(Side::ALL.iter().cycle()) {
                let job = Job { level, seed: *seed, ..blank.clone() };
                let has_left =
                    each_game!(&start.main_line(), it => leaves_theory(it, &job, *side))?;
                left += usize::from(has_left);
                let mv = move_of(&Job { moves: moves.clone(), ..job }, line.legal_moves())?;
                taken += usize::from(prizes.contains(&mv));
            }
            let [taken, left] =
                [taken, left].map(|count| 100.0 * count as f64 / cases.len() as f64);
            println!("| {level} | {taken:.1}% | {left:.1}% |");
        }
        Ok(())
    }
}
