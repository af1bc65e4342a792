//! The games that the trainer learns from, and their file.
//!
//! After a header, each line is a game: its first position and a tab, its result, then its moves in
//! ICCS. A move that was searched is followed by a colon and the mover's score.

use std::fmt::{self, Display};
use std::fs;
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, bail};
use qishe_boards::xiangqi::{Board, Step};
use qishe_engine::Score;
use qishe_rules::Game;
use qishe_rules::xiangqi::{Move, Position, Rule};

const HEADER: &str = "qishe xiangqi games 2\n";
const RESULTS: [(&str, Option<f32>); 4] =
    [("1-0", Some(1.0)), ("1/2-1/2", Some(0.5)), ("0-1", Some(0.0)), ("*", None)];

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Played {
    pub(super) start: Position,
    /// Red's share of the point, unless the game was broken off.
    pub(super) result: Option<f32>,
    pub(super) moves: Vec<(Move, Option<Score>)>,
}

impl Played {
    /// The board before each move, with the move and its score.
    pub(super) fn turns(&self) -> impl Iterator<Item = (Board, Step, Option<Score>)> {
        self.moves.iter().scan(Board::of(&self.start), |board, &(mv, score)| {
            let (before, step) = (board.take()?, Step::of(mv));
            *board = Some(before.after(step));
            Some((before, step, score))
        })
    }
}

impl Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\t", self.start)?;
        f.write_str(
            RESULTS.iter().find(|known| known.1 == self.result).map_or("*", |known| known.0),
        )?;
        self.moves.iter().try_for_each(|(mv, score)| match score {
            Some(score) => write!(f, " {mv}:{score}"),
            None => write!(f, " {mv}"),
        })
    }
}

impl FromStr for Played {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> anyhow::Result<Played> {
        let (start, line) = line.split_once('\t').context("a game begins with a position")?;
        let (start, mut words) = (Position::read(start, Rule::Wxf)?, line.split(' '));
        let first = words.next();
        let Some(&(_, result)) = RESULTS.iter().find(|known| Some(known.0) == first) else {
            bail!("a game has no result");
        };
        let read_move = |word: &str| match word.split_once(':') {
            Some((mv, score)) => Ok((mv.parse()?, Some(score.parse()?))),
            None => Ok((word.parse()?, None)),
        };
        Ok(Played { start, result, moves: words.map(read_move).collect::<anyhow::Result<_>>()? })
    }
}

pub(super) fn read(path: &Path) -> anyhow::Result<Vec<Played>> {
    let name = path.display();
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {name}"))?;
    let games = text.strip_prefix(HEADER).with_context(|| format!("{name} is no file of games"))?;
    let read = |(number, line): (usize, &str)| {
        line.parse::<Played>().with_context(|| format!("{name}, line {number}"))
    };
    (2..).zip(games.lines()).map(read).collect()
}

pub(super) fn to_file(games: &[Played]) -> Vec<u8> {
    games.iter().fold(HEADER.to_owned(), |text, game| text + &game.to_string() + "\n").into()
}
