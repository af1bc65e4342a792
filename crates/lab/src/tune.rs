//! `qishe-lab GAME tune`: sets a search's constants by SPSA.
//!
//! Each pair of games is between two searches whose constants all lie a step to either side, at
//! random, and every constant then moves a little toward the winner's. The games are short, and are
//! scored by a longer search of where they stop, which tells more for the time than their results would.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::thread;

use clap::Args;
use fastrand::Rng;
use qishe_engine::{Engine, Knowledge, Limits, Resources, Score, Searcher, WIN, search};
use qishe_rules::{GameKind, Line};

use crate::engine::KnowledgeFlags;
use crate::training::loss::sigmoid;

const TABLE_BYTES: usize = 1 << 20;
/// The search that scores a game is so many times as long as a move's.
const REFEREE_FACTOR: u64 = 3;
/// The steps that a constant moves for a pair that is won outright: at the first pair, and at the last.
const RATES: [f32; 2] = [0.03, 0.008];
const PAIRS_BETWEEN_REPORTS: u64 = 500;

/// The short games that tune one engine.
pub(crate) struct Bouts<'a, G: Engine> {
    pub(crate) plies: usize,
    /// A game starts with a lead of less than the first, and stops at the second.
    pub(crate) leads: [Score; 2],
    /// A side that leads by this expects `e` times the other's share of the point.
    pub(crate) score_unit: Score,
    /// Draws a start, or fails to.
    pub(crate) start: &'a (dyn Fn(&mut Rng) -> Option<Line<G>> + Sync),
}

#[derive(Args)]
pub(crate) struct Tune {
    #[arg(long, default_value_t = 10_000)]
    pairs: u64,
    /// For a move
    #[arg(long, default_value_t = 4_000)]
    nodes: u64,
    /// With more than one, the outcome varies
    #[arg(long, default_value = "1")]
    threads: NonZeroUsize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    knowledge: KnowledgeFlags,
}

/// The constants so far, and how many pairs have been begun.
struct Progress {
    game: GameKind,
    usual: Knowledge,
    values: Vec<f32>,
    pairs: u64,
}

impl Progress {
    /// With each constant so many of its steps aside.
    fn knowledge(&self, asides: impl Iterator<Item = f32>) -> Knowledge {
        let mut knowledge = self.usual.clone();
        for ((constant, now), aside) in
            knowledge.constants(self.game).into_iter().zip(&self.values).zip(asides)
        {
            *constant.value = (now + aside * constant.step as f32).round() as i32;
        }
        knowledge
    }

    /// Moves each constant by so many of its steps. None goes below zero.
    fn shift(&mut self, asides: impl Iterator<Item = f32>) {
        for ((constant, now), aside) in
            self.usual.constants(self.game).into_iter().zip(&mut self.values).zip(asides)
        {
            *now = (*now + aside * constant.step as f32).max(0.0);
        }
    }

    fn print(&self) {
        let mut knowledge = self.knowledge(std::iter::repeat(0.0));
        let words = knowledge
            .constants(self.game)
            .into_iter()
            .map(|it| format!("{}={}", it.name, it.value));
        println!("{}", words.collect::<Vec<_>>().join(","));
    }
}

impl Tune {
    pub(crate) fn run<G: Engine>(&self, bouts: &Bouts<G>) -> anyhow::Result<()> {
        let mut usual = self.knowledge.read(G::KIND)?;
        let values = usual.constants(G::KIND).iter().map(|it| *it.value as f32).collect();
        let progress =
            Mutex::new(Progress { game: G::KIND, usual: usual.clone(), values, pairs: 0 });
        thread::scope(|scope| {
            for _ in 0..self.threads.get() {
                scope.spawn(|| while self.play_pair(bouts, &usual, &progress).is_some() {});
            }
        });
        progress
            .into_inner()
            .map(|progress| progress.print())
            .map_err(|_| anyhow::anyhow!("a game failed"))
    }

    /// `None` once all have been played.
    fn play_pair<G: Engine>(
        &self,
        bouts: &Bouts<G>,
        referee: &Knowledge,
        progress: &Mutex<Progress>,
    ) -> Option<()> {
        let mut before = progress.lock().ok().filter(|it| it.pairs < self.pairs)?;
        before.pairs += 1;
        let (number, mut rng) =
            (before.pairs, Rng::with_seed(self.seed << 32 | before.pairs).fork());
        let signs: Vec<f32> =
            before.values.iter().map(|_| if rng.bool() { 1.0 } else { -1.0 }).collect();
        let [up, down] =
            [1.0, -1.0].map(|way| before.knowledge(signs.iter().map(|sign| way * sign)));
        if number.is_multiple_of(PAIRS_BETWEEN_REPORTS) {
            before.print();
        }
        drop(before);

        let mut starts = std::iter::repeat_with(|| (bouts.start)(&mut rng)).flatten();
        let start = starts.find(|line| {
            line.outcome().is_none() && lead(referee, line, self.nodes).abs() < bouts.leads[0]
        })?;
        let gain = self.share(bouts, referee, [&up, &down], start.clone())
            - self.share(bouts, referee, [&down, &up], start);
        let rate = RATES[0] + (RATES[1] - RATES[0]) * number as f32 / self.pairs as f32;
        progress.lock().ok()?.shift(signs.iter().map(|sign| rate * gain * sign));
        Some(())
    }

    /// What the first of `players` can expect after a short game.
    fn share<G: Engine>(
        &self,
        bouts: &Bouts<G>,
        referee: &Knowledge,
        players: [&Knowledge; 2],
        mut line: Line<G>,
    ) -> f32 {
        let (first, resources) =
            (line.position().turn(), Resources { threads: 1, table_bytes: TABLE_BYTES });
        let mut searchers = players.map(|knowledge| Searcher::new(knowledge, resources));
        for ply in 0..bouts.plies {
            let report = searchers[ply % 2].search(
                &line,
                &line.legal_moves(),
                Limits::nodes(self.nodes),
                &mut |_| (),
            );
            let Some(best) = report.candidates.first().filter(|it| it.score.abs() < bouts.leads[1])
            else {
                break;
            };
            line.play_unchecked(best.mv);
        }
        let share = sigmoid(
            lead(referee, &line, REFEREE_FACTOR * self.nodes) as f32 / bouts.score_unit as f32,
        );
        if line.position().turn() == first { share } else { 1.0 - share }
    }
}

/// For the side to move.
fn lead<G: Engine>(knowledge: &Knowledge, line: &Line<G>, nodes: u64) -> Score {
    if let Some(outcome) = line.outcome() {
        return outcome
            .winner
            .map_or(0, |it| if it == line.position().turn() { WIN } else { -WIN });
    }
    search(knowledge, line, &line.legal_moves(), Limits::nodes(nodes)).candidates[0].score
}
