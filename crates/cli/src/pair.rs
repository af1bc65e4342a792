//! `qishe pair`.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use clap::Args;
use qishe_pairing::swiss::{self, Options, Refusal, Rule};
use qishe_pairing::{Bye, Crosstable, Number, Round, trf};

/// Print the next Swiss round of a tournament
///
/// It prints the number of lines to follow, then each board as the starting numbers of its first
/// and second mover, and `N 0` for the bye.
#[derive(Args)]
pub(crate) struct Pair {
    /// The tournament so far, as a TRF file, or - for standard input
    file: PathBuf,
    /// Do not pair two players of one team
    #[arg(long)]
    teams_apart: bool,
    /// Rules that may be broken, as seldom as possible, if no pairing keeps them
    #[arg(long, value_name = "RULE", value_delimiter = ',')]
    #[arg(value_parser = crate::names::pairing_rule())]
    relax: Vec<Rule>,
}

impl Pair {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let round = self.round().with_context(|| self.file.display().to_string())?;
        let boards = round.boards.iter().map(|board| (board.first, board.second));
        let bye = round.byes.iter().filter(|(_, bye)| *bye == Bye::Allocated);
        let lines: Vec<_> = boards.chain(bye.map(|&(number, _)| (number, Number(0)))).collect();
        let mut out = BufWriter::new(io::stdout());
        writeln!(out, "{}", lines.len())?;
        for (first, second) in lines {
            writeln!(out, "{first} {second}")?;
        }
        Ok(out.flush()?)
    }

    fn round(&self) -> anyhow::Result<Round> {
        let trf::Report { event, options, next, .. } = trf::read(&self.text()?)?;
        let options =
            Options { keep_teams_apart: self.teams_apart, relaxed: self.relax.clone(), ..options };
        match swiss::pair(&Crosstable::new(&event)?, &options, &next) {
            Err(Refusal::Impasse(impasse)) => {
                let ways: Vec<String> = impasse.ways_on.iter().map(|way| advice(way)).collect();
                bail!("{impasse}. To go on, allow {}", ways.join(", or "))
            }
            Err(Refusal::Over(rounds)) if options.rounds.is_some() => {
                bail!("{}. To add one, raise the number after XXR", Refusal::Over(rounds))
            }
            paired => Ok(paired?),
        }
    }

    fn text(&self) -> anyhow::Result<String> {
        let file: Box<dyn Read> = match self.file.to_str() {
            Some("-") => Box::new(io::stdin()),
            _ => Box::new(File::open(&self.file)?),
        };
        let mut bytes = Vec::new();
        file.take(trf::LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() <= trf::LARGEST_FILE, trf::Problem::TooLarge);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes, true);
        // `decode` lets a byte order mark overrule the guess.
        Ok(detector.guess(None, Utf8Detection::Allow).decode(&bytes).0.into_owned())
    }
}

fn advice(rules: &[Rule]) -> String {
    let (breaches, names): (Vec<_>, Vec<_>) =
        rules.iter().map(|rule| (rule.breach(), rule.name())).unzip();
    format!("{} with --relax {}", breaches.join(" and "), names.join(","))
}
