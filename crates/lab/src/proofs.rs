//! `qishe-lab proofs`.

use std::fs;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, bail};
use qishe_engine::Knowledge;
use qishe_engine::xiangqi::solve_within;
use qishe_records::Record;
use qishe_rules::{AnyLine, GameKind, Variant};
use qishe_study::{Analyst, Grade, Reviewer};

use crate::collection::each_record;

/// Review wins that are known to be forced, and count the winner's moves that are marked
#[derive(clap::Subcommand)]
pub(crate) enum Proofs {
    /// The Xiangqi problems that the solver proves: each by its whole line, and by its first move alone
    Mates {
        /// Record files, zips or folders
        #[arg(required = true)]
        records: Vec<PathBuf>,
        /// What the solver may spend on a problem
        #[arg(long, default_value_t = 10_000_000)]
        nodes: u64,
        /// Take one problem in so many
        #[arg(long, default_value = "1")]
        every: NonZero<usize>,
        /// After leaving out so many
        #[arg(long, default_value_t = 0)]
        skip: usize,
    },
    /// Each winning Gomoku move in a table of id, rule, black, white, to_move, type, plies and first_moves
    Fives { table: PathBuf },
}

#[derive(Default)]
struct Tally {
    records: usize,
    /// The winner's moves, by their grade.
    grades: [usize; 4],
    brilliant: usize,
    /// Those after which the winner is given less than even chances.
    doubted: usize,
}

impl Tally {
    /// The side that is to move at the start of `record` wins by force with each of its moves.
    fn add(&mut self, record: &Record) {
        self.records += 1;
        for (ply, review) in Reviewer::new(record)
            .finish(Analyst::new(&Knowledge::default(), &|| false))
            .iter()
            .enumerate()
            .step_by(2)
        {
            self.grades[review.grade as usize] += 1;
            self.brilliant += usize::from(review.is_brilliant());
            let is_doubted = review.chances < 50;
            self.doubted += usize::from(is_doubted);
            if review.grade > Grade::Good || is_doubted {
                let (start, moves) = (record.start(), record.moves().join(" "));
                let (grade, chances) = (review.grade, review.chances);
                println!("{grade:?}, {chances}% at ply {} of {start} | {moves}", ply + 1);
            }
        }
    }
}

impl Proofs {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let (began, mut tally) = (Instant::now(), Tally::default());
        match self {
            Proofs::Mates { records, nodes, every, skip } => {
                let problems = problems(&records)?;
                let tried: Vec<_> = problems.iter().skip(skip).step_by(every.get()).collect();
                for problem in &tried {
                    mates(problem, nodes)?.iter().for_each(|record| tally.add(record));
                }
                println!("{} of {} problems were tried", tried.len(), problems.len());
            }
            Proofs::Fives { table } => {
                let text = fs::read_to_string(&table);
                for row in text.with_context(|| format!("cannot read {table:?}"))?.lines().skip(1) {
                    wins(row)?.iter().for_each(|record| tally.add(record));
                }
            }
        }
        let Tally { records, grades, brilliant, doubted } = tally;
        let [good, inaccuracies, mistakes, blunders] = grades;
        println!(
            "{records} records in {:.0?}: {good} good moves ({brilliant} brilliant), \
             {inaccuracies} inaccuracies, {mistakes} mistakes, {blunders} blunders; \
             {doubted} with chances under 50",
            began.elapsed()
        );
        Ok(())
    }
}

/// Each position that was set up, once, without its moves.
fn problems(paths: &[PathBuf]) -> anyhow::Result<Vec<Record>> {
    let (usual, mut starts) = (Variant::new(GameKind::Xiangqi, None, None)?, Vec::new());
    each_record(paths, GameKind::Xiangqi, &mut |record| starts.push(record.start()))?;
    starts.sort();
    starts.dedup();
    let first = AnyLine::new(usual, None)?.position();
    let set_up = starts.iter().filter(|&start| *start != first);
    Ok(set_up.map(|start| Record::new(usual, Some(start), [""; 0])).collect::<Result<_, _>>()?)
}

fn mates(problem: &Record, nodes: u64) -> anyhow::Result<Vec<Record>> {
    let line = match problem.main_line() {
        AnyLine::Xiangqi(line) => line,
        AnyLine::Gomoku(_) | AnyLine::Othello(_) => return Ok(Vec::new()),
    };
    let mate: Vec<_> = solve_within(&Knowledge::default(), &line, nodes, &|| false)
        .line
        .iter()
        .map(|it| it.to_string())
        .collect();
    let lines = mate.first().map(|_| [&mate[..], &mate[..1]]).into_iter().flatten();
    let record = |moves| Record::new(problem.variant(), Some(&problem.start()), moves);
    Ok(lines.map(record).collect::<Result<_, _>>()?)
}

fn wins(row: &str) -> anyhow::Result<Vec<Record>> {
    let [_, rule, black, white, turn, _, _, moves, ..] = row.split('\t').collect::<Vec<_>>()[..]
    else {
        bail!("{row:?} has too few columns");
    };
    let variant = Variant::new(GameKind::Gomoku, Some(rule), None)?;
    let start =
        format!("15:{black}:{white}:{}", turn.get(..1).unwrap_or_default()).replace(' ', ",");
    let record = |mv| Record::new(variant, Some(&start), [mv]);
    Ok(moves.split(' ').map(record).collect::<Result<_, _>>()?)
}
