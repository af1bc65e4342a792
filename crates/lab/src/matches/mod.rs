//! `qishe-lab match`: two engines play pairs of games, one with each colour from each opening.

mod contender;
mod game;
mod journal;
mod openings;
mod referee;
mod report;
mod statistics;
mod tournament;

use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use clap::Args;
use qishe_rules::{GameKind, Variant, gomoku};

use contender::Contender;
use journal::Journal;
pub(crate) use openings::Source;
use referee::Referee;
use report::Report;
use statistics::Sprt;
pub(crate) use statistics::{Pairs, elo};
use tournament::Tournament;

/// Play two engines against each other, and report the first one's score
///
/// An engine is described by words: run=COMMAND, name=NAME, protocol=ucci|uci|gomocup|nboard,
/// folder=PATH, option.NAME=VALUE, and any of the bounds time=SECONDS, clock=SECONDS+INCREMENT,
/// nodes=N and depth=N. With stop=true it searches without a bound and is stopped after its time.
#[derive(Args)]
pub(crate) struct Match {
    /// xiangqi, gomoku or othello
    game: GameKind,
    /// The engine whose score is reported
    #[arg(long, required = true, num_args = 1.., value_name = "WORD")]
    first: Vec<String>,
    /// Its opponent
    #[arg(long, required = true, num_args = 1.., value_name = "WORD")]
    second: Vec<String>,
    /// Words for both, which an engine's own override
    #[arg(long, num_args = 1.., value_name = "WORD")]
    both: Vec<String>,
    /// The rule, if not the game's default
    #[arg(long)]
    rule: Option<String>,
    /// The lines of a Gomoku board
    #[arg(long, default_value_t = 15)]
    size: u8,
    /// The most games to play, rounded up to whole pairs
    #[arg(long, default_value = "200")]
    games: NonZero<usize>,
    /// Stop once it is clear which of two Elo differences is the truer, as in 0,10
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Stop after this long, and drop the pairs under way
    #[arg(long, value_parser = minutes)]
    minutes: Option<Duration>,
    /// How many games are played at the same time
    #[arg(long, default_value = "1")]
    at_once: NonZero<usize>,
    /// Record files or folders whose games begin the openings. Without them, openings are made up
    #[arg(long, num_args = 1.., value_name = "PATH")]
    openings: Vec<PathBuf>,
    /// The length of an opening [default: 8, and 5 for those made up for Gomoku]
    #[arg(long)]
    plies: Option<usize>,
    /// Chooses and orders the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Keep the games in this file. If it holds part of the same match, play the rest
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// The seconds by which an engine may overstep its time
    #[arg(long, default_value = "0.1", value_parser = contender::seconds)]
    margin: Duration,
    /// The seconds that an engine has to get ready, and for a move with no time of its own
    #[arg(long, default_value = "60", value_parser = contender::seconds)]
    patience: Duration,
}

fn minutes(text: &str) -> anyhow::Result<Duration> {
    Ok(contender::seconds(text)?.saturating_mul(60))
}

impl Match {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let variant = Variant::new(self.game, self.rule.as_deref(), None)?;
        let describe = |words| Contender::new(variant, self.both.iter().chain(words));
        let first = describe(&self.first).context("--first")?;
        let mut second = describe(&self.second).context("--second")?;
        if second.name == first.name {
            second.name += " (second)";
        }
        let start = match self.game {
            GameKind::Gomoku => Some(gomoku::Position::empty(self.size)?.to_string()),
            GameKind::Xiangqi | GameKind::Othello => None,
        };
        let source = Source::new(variant, start, &self.openings, self.plies, self.seed)?;
        let referee = Referee { margin: self.margin, patience: self.patience };

        let terms = format!("{first:?} {second:?} {referee:?} {source:?}");
        let (journal, played) = match &self.record {
            Some(path) => Journal::open(path, &terms).map(|(it, played)| (Some(it), played))?,
            None => (None, Vec::new()),
        };
        let pairs = source.limit(self.games.get().div_ceil(2));
        let mut report = Report::new([first.name.clone(), second.name.clone()], self.sprt);
        played.iter().for_each(|pair| report.add(pair));
        let tournament = Tournament {
            contenders: [first, second],
            source,
            referee,
            at_once: self.at_once.get(),
            longest: self.minutes,
        };
        let due = (1..=pairs).filter(|&number| played.iter().all(|pair| pair.number != number));
        let ended = tournament.play(due, &mut report, journal);
        if ended.is_ok() || !report.is_empty() {
            write!(io::stdout(), "{report}")?;
        }
        ended
    }
}

/// Add up the games of one or more matches between the same two engines
#[derive(Args)]
pub(crate) struct Tally {
    /// Files written by match --record
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Also test which of two Elo differences is the truer, as in 0,10
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
}

impl Tally {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let mut report = None;
        for path in &self.files {
            for (names, pair) in journal::read(path)? {
                let report = report.get_or_insert_with(|| Report::new(names.clone(), self.sprt));
                let [first, second] = &report.names;
                let path = path.display();
                anyhow::ensure!(names == report.names, "{path} is not of {first} against {second}");
                report.add(&pair);
            }
        }
        Ok(write!(io::stdout(), "{}", report.context("there is no finished pair of games")?)?)
    }
}
