//! `qishe-lab xiangqi tune`: sets the search's constants by SPSA.
//!
//! Each pair of games is between two searches whose constants all lie a step to either side, at
//! random, and every constant then moves a little toward the winner's. The games are short, and are
//! scored by a longer search of where they stop, which tells more for the time than their results would.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Mutex;
use std::thread;

use clap::Args;
use fastrand::Rng;
use qishe_engine::xiangqi::Tuning;
use qishe_engine::xiangqi::network::SCORE_UNIT;
use qishe_engine::{Knowledge, Limits, Resources, Score, Searcher, WIN, search};
use qishe_rules::xiangqi::{Position, Rule};
use qishe_rules::{Game, Line};

use super::games::Played;
use super::masters;
use super::starts::Start;
use crate::engine::KnowledgeFlags;
use crate::training::loss::sigmoid;

const PLIES: usize = 40;
const TABLE_BYTES: usize = 1 << 20;
/// A game starts with a lead of less than the first, and stops at the second.
const LEADS: [Score; 2] = [200, 600];
/// The search that scores a game is so many times as long as a move's.
const REFEREE_FACTOR: u64 = 3;
/// The steps that a constant moves for a pair that is won outright: at the first pair, and at the last.
const RATES: [f32; 2] = [0.03, 0.008];
const PAIRS_BETWEEN_REPORTS: u64 = 500;

/// Tune the search's constants by self-play, and print them as --set takes them
#[derive(Args)]
pub(super) struct Tune {
    /// Files or folders of master games to start from
    #[arg(required = true)]
    records: Vec<PathBuf>,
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
    values: Vec<f32>,
    pairs: u64,
}

impl Progress {
    /// With each constant so many of its steps aside.
    fn tuning(&self, asides: impl Iterator<Item = f32>) -> Tuning {
        let mut tuning = Tuning::default();
        for (((_, value, step), now), aside) in
            tuning.each().into_iter().zip(&self.values).zip(asides)
        {
            *value = (now + aside * step as f32).round().max(0.0) as i32;
        }
        tuning
    }

    fn print(&self) {
        let mut tuning = self.tuning(std::iter::repeat(0.0));
        let words: Vec<_> =
            tuning.each().iter().map(|(name, value, _)| format!("{name}={value}")).collect();
        println!("{}", words.join(","));
    }
}

impl Tune {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let (mut knowledge, masters) = (self.knowledge.read()?, masters::gather(&self.records)?);
        let values = knowledge.xiangqi_tuning.each().iter().map(|it| *it.1 as f32).collect();
        let progress = Mutex::new(Progress { values, pairs: 0 });
        thread::scope(|scope| {
            for _ in 0..self.threads.get() {
                scope.spawn(|| while self.play_pair(&knowledge, &masters, &progress).is_some() {});
            }
        });
        progress
            .lock()
            .inspect(|progress| progress.print())
            .map(drop)
            .map_err(|_| anyhow::anyhow!("a game failed"))
    }

    /// `None` once all have been played.
    fn play_pair(
        &self,
        knowledge: &Knowledge,
        masters: &[Played],
        progress: &Mutex<Progress>,
    ) -> Option<()> {
        let mut before = progress.lock().ok().filter(|it| it.pairs < self.pairs)?;
        before.pairs += 1;
        let (number, mut rng) =
            (before.pairs, Rng::with_seed(self.seed << 32 | before.pairs).fork());
        let signs: Vec<f32> =
            before.values.iter().map(|_| if rng.bool() { 1.0 } else { -1.0 }).collect();
        let [up, down] = [1.0, -1.0].map(|way| {
            let mut player = knowledge.clone();
            player.xiangqi_tuning = before.tuning(signs.iter().map(|sign| way * sign));
            player
        });
        if number.is_multiple_of(PAIRS_BETWEEN_REPORTS) {
            before.print();
        }
        drop(before);

        let starts = std::iter::repeat_with(|| {
            Start::Branch.position(&masters[rng.usize(..masters.len())], &mut rng)
        });
        let mut lines = starts.flatten().map(|start| Line::new(Rule::Wxf, start));
        let start = lines.find(|line| lead(knowledge, line, self.nodes).abs() < LEADS[0])?;
        let gain = self.share(knowledge, [&up, &down], start.clone())
            - self.share(knowledge, [&down, &up], start);

        let rate = RATES[0] + (RATES[1] - RATES[0]) * number as f32 / self.pairs as f32;
        let (mut after, mut usual) = (progress.lock().ok()?, Tuning::default());
        for ((value, sign), (_, _, step)) in after.values.iter_mut().zip(signs).zip(usual.each()) {
            *value = (*value + rate * gain * sign * step as f32).max(0.0);
        }
        Some(())
    }

    /// What the first of `players` can expect after a short game.
    fn share(
        &self,
        referee: &Knowledge,
        players: [&Knowledge; 2],
        mut line: Line<Position>,
    ) -> f32 {
        let (first, resources) =
            (line.position().turn(), Resources { threads: 1, table_bytes: TABLE_BYTES });
        let mut searchers = players.map(|knowledge| Searcher::new(knowledge, resources));
        for ply in 0..PLIES {
            let report = searchers[ply % 2].search(
                &line,
                &line.legal_moves(),
                Limits::nodes(self.nodes),
                &mut |_| (),
            );
            let Some(best) = report.candidates.first().filter(|it| it.score.abs() < LEADS[1])
            else {
                break;
            };
            line.play_unchecked(best.mv);
        }
        let share =
            sigmoid(lead(referee, &line, REFEREE_FACTOR * self.nodes) as f32 / SCORE_UNIT as f32);
        if line.position().turn() == first { share } else { 1.0 - share }
    }
}

/// For the side to move.
fn lead(knowledge: &Knowledge, line: &Line<Position>, nodes: u64) -> Score {
    if let Some(outcome) = line.outcome() {
        return outcome
            .winner
            .map_or(0, |it| if it == line.position().turn() { WIN } else { -WIN });
    }
    search(knowledge, line, &line.legal_moves(), Limits::nodes(nodes)).candidates[0].score
}
