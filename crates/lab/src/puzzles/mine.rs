//! `qishe-lab puzzles mine`.

use std::fs;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use fastrand::Rng;
use qishe_puzzles::Entry;
use qishe_records::Record;
use qishe_rules::{ByGame, BySide, GameKind, Side, Variant, each_game};

use super::scan::Scan;
use super::selection::Quota;
use super::{difficulty, endings, kept, selection, write};
use crate::collection::each_record;
use crate::play::{Bot, play};

const GAMES_IN_A_BATCH: usize = 100;
/// Weak enough to leave chances lying, and strong enough to reach likely positions.
const LEVELS: RangeInclusive<u8> = 4..=5;
const RULES: ByGame<&[&str]> =
    ByGame { xiangqi: &["wxf"], gomoku: &["freestyle", "renju"], othello: &["standard"] };
const ENDINGS_IN_A_BATCH: ByGame<usize> = ByGame { xiangqi: 10, gomoku: 0, othello: 0 };

/// Find puzzles in games between the levels, and in records
#[derive(clap::Args)]
pub(crate) struct Mine {
    game: GameKind,
    /// Record files, zips or folders. Every other game is one of them, played on to its end
    #[arg(long, num_args = 1..)]
    records: Vec<PathBuf>,
    /// Of a hundred games each
    #[arg(long)]
    batches: u64,
    /// The number of the first, so that several runs can share the work
    #[arg(long, default_value_t = 0)]
    from: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Keeps each batch's puzzles
    #[arg(long, value_name = "FOLDER")]
    work: PathBuf,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Mine {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let (mut records, mut found) = (Vec::new(), Vec::new());
        each_record(&self.records, self.game, &mut |record| records.push(record))?;
        Rng::with_seed(self.seed).shuffle(&mut records);
        fs::create_dir_all(&self.work)?;
        for batch in self.from..self.batches {
            let file = self.work.join(format!("{}-{}-{batch}.json", self.game, self.seed));
            found.extend(kept(&file, || self.batch(batch, &records).map(selection::confirmed))?);
        }
        let chosen = selection::choose(found);
        selection::report(&chosen);
        self.output.map_or(Ok(()), |output| write(&chosen, &output))
    }

    fn batch(&self, batch: u64, records: &[Record]) -> anyhow::Result<Vec<Entry>> {
        let mut rng = Rng::with_seed(self.seed << 32 | batch);
        let mut records = records.iter().skip(batch as usize * GAMES_IN_A_BATCH / 2);
        let (mut puzzles, mut quota) = (Vec::new(), Quota::default());
        for number in 0..GAMES_IN_A_BATCH {
            let rule = RULES[self.game][number % RULES[self.game].len()];
            let variant = Variant::new(self.game, Some(rule), None)?;
            let usual = Record::new(variant, None, [""; 0])?;
            let opening = (number % 2 == 1).then(|| records.next()).flatten().unwrap_or(&usual);
            let bot = Bot::at(self.game, rng.u8(LEVELS));
            let game = play(opening, &BySide(Side::ALL.map(|_| bot.clone())), rng.u64(..))?;
            puzzles.extend(each_game!(&game.main_line(), game => Scan::puzzles_in(variant, game, &mut quota, &mut rng)));
        }
        puzzles.extend(endings::sample(ENDINGS_IN_A_BATCH[self.game], &mut rng)?);
        puzzles
            .into_iter()
            .map(|it| difficulty::rate(&it).map(|rating| Entry::new(it, rating, None)))
            .collect()
    }
}
