//! Rounds of self-play and fitting, each kept in files as it is done.

use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::thread;

use anyhow::Context;
use clap::Args;
use fastrand::Rng;
use qishe_engine::{BUILT_IN_NETWORKS, Knowledge, NetworkFile};
use qishe_rules::GameKind;

/// How one game's network is trained.
pub(crate) trait Course: Sync {
    const GAME: GameKind;

    /// The file of so many `games`, played with `knowledge`.
    fn play(&self, knowledge: &Knowledge, games: usize, rng: &mut Rng) -> Vec<u8>;

    /// The next network, given the `last`, which `knowledge` holds too, and all the files of games.
    fn fit(
        &self,
        last: (&NetworkFile, &Knowledge),
        played: &[PathBuf],
        rng: &mut Rng,
    ) -> anyhow::Result<NetworkFile>;
}

#[derive(Args)]
pub(crate) struct Rounds {
    /// The folder for each round's games and weights
    #[arg(long)]
    pub(crate) work: PathBuf,
    /// The network to start from, in place of the one that ships
    #[arg(long)]
    from: Option<PathBuf>,
    /// Where to put the last round's network
    #[arg(long, short)]
    output: Option<PathBuf>,
    #[arg(long, default_value_t = 4)]
    rounds: u64,
    /// Files of games in each round. A file is the most that an interruption loses
    #[arg(long, default_value_t = 100)]
    batches: u64,
    /// Games in each file
    #[arg(long, default_value_t = 500)]
    games: usize,
    /// They do not change the outcome
    #[arg(long, default_value = "1")]
    pub(crate) threads: NonZeroUsize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Rounds {
    pub(crate) fn make_folder(&self) -> anyhow::Result<()> {
        fs::create_dir_all(&self.work)
            .with_context(|| format!("cannot make {}", self.work.display()))
    }

    /// Each round's network takes its place in `knowledge`.
    pub(crate) fn run<C: Course>(
        &self,
        course: &C,
        mut knowledge: Knowledge,
    ) -> anyhow::Result<()> {
        self.make_folder()?;
        // Kept, since the one that ships may be replaced before the run is taken up again.
        if !self.network(0).exists() {
            save(
                &self.network(0),
                &self
                    .from
                    .as_deref()
                    .map_or(Ok(BUILT_IN_NETWORKS[C::GAME].bytes().into()), read)?,
            )?;
        }
        let mut played = Vec::new();
        for round in 1..=self.rounds {
            let last = read(&self.network(round - 1))?;
            let cause = || format!("cannot use {}", self.network(round - 1).display());
            knowledge = knowledge.with_network(&last).with_context(cause)?;
            let is_done = self.network(round).exists();
            if !is_done {
                self.play(course, &knowledge, round)?;
            }
            played.extend((1..).map(|batch| self.games(round, batch)).take_while(|it| it.exists()));
            if !is_done {
                eprintln!("round {round}: fitting to {} files of games", played.len());
                let last = (&NetworkFile::read(&last)?, &knowledge);
                let next = course.fit(last, &played, &mut self.rng(round, 0))?;
                save(&self.network(round), &next.to_bytes())?;
            }
        }
        self.output.iter().try_for_each(|path| save(path, &read(&self.network(self.rounds))?))
    }

    fn network(&self, round: u64) -> PathBuf {
        self.work.join(format!("round-{round}.network"))
    }

    fn games(&self, round: u64, batch: u64) -> PathBuf {
        self.work.join(format!("round-{round}-{batch}.games"))
    }

    fn rng(&self, round: u64, batch: u64) -> Rng {
        Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ round << 32 ^ batch).fork()
    }

    fn play(&self, course: &impl Course, knowledge: &Knowledge, round: u64) -> anyhow::Result<()> {
        let play = |batch| {
            let file = course.play(knowledge, self.games, &mut self.rng(round, batch));
            eprintln!("round {round}: played batch {batch} of {}", self.batches);
            save(&self.games(round, batch), &file)
        };
        let missing = (1..=self.batches).filter(|&batch| !self.games(round, batch).exists());
        let (missing, threads) = (missing.collect::<Vec<_>>(), self.threads.get());
        thread::scope(|scope| {
            let share = |first| missing.iter().copied().skip(first).step_by(threads);
            let start = |first| scope.spawn(move || share(first).try_for_each(play));
            let running: Vec<_> = (0..threads).map(start).collect();
            running.into_iter().try_for_each(|it| it.join().expect("self-play does not panic"))
        })
    }
}

fn read(path: &Path) -> anyhow::Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Writes the whole file or none of it, so that one that exists is finished.
pub(crate) fn save(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let unfinished = path.with_added_extension("part");
    let saved = fs::write(&unfinished, bytes).and_then(|()| fs::rename(&unfinished, path));
    saved.with_context(|| format!("cannot write {}", path.display()))
}
