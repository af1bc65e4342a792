//! Self-play games as text: a line a game, with what the search thought before each move.

use std::fmt::Write;

use anyhow::Context;
use qishe_engine::Score;
use qishe_rules::Line;
use qishe_rules::gomoku::{Goal, Move, Position};

const HEADER: &str = "qishe gomoku games 1\n";
/// The network has perspectives for these, and plays the other goals as it plays the first.
pub(super) const GOALS: [(Goal, &str); 2] =
    [(Goal::Freestyle, "freestyle"), (Goal::Renju, "renju")];

/// What a search found. Another move may have been played, to see what comes of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct SearchResult {
    pub(super) best: Move,
    pub(super) score: Score,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Played {
    pub(super) line: Line<Position>,
    /// One for each move: none for those of the opening, and for those that were forced.
    pub(super) results: Vec<Option<SearchResult>>,
}

impl Played {
    pub(super) fn new(goal: Goal) -> Played {
        Played { line: Line::new(goal.into(), Position::default()), results: Vec::new() }
    }

    pub(super) fn play(&mut self, mv: Move, result: Option<SearchResult>) {
        self.line.play_unchecked(mv);
        self.results.push(result);
    }
}

/// A line is the goal, then each move as `h8`, or with its search's result as `h8:h9:-35`.
pub(super) fn write(games: &[Played]) -> String {
    let mut text = HEADER.to_owned();
    for game in games {
        text.extend(GOALS.iter().filter(|(goal, _)| *goal == game.line.rule().goal).map(|it| it.1));
        for (mv, result) in game.line.moves().iter().zip(&game.results) {
            let _ = match result {
                Some(SearchResult { best, score }) => write!(text, " {mv}:{best}:{score}"),
                None => write!(text, " {mv}"),
            };
        }
        text.push('\n');
    }
    text
}

pub(super) fn read(text: &str) -> anyhow::Result<Vec<Played>> {
    let lines = text.strip_prefix(HEADER).context("it is not a file of games of this version")?;
    let game =
        |(number, line)| read_game(line).with_context(|| format!("line {number} is damaged"));
    (2..).zip(lines.lines()).map(game).collect()
}

fn read_game(line: &str) -> Option<Played> {
    let mut words = line.split(' ');
    let name = words.next()?;
    let mut game = Played::new(GOALS.iter().find(|goal| goal.1 == name)?.0);
    for word in words {
        let (mv, result) = match word.split(':').collect::<Vec<_>>()[..] {
            [mv] => (mv, None),
            [mv, best, score] => {
                (mv, Some(SearchResult { best: best.parse().ok()?, score: score.parse().ok()? }))
            }
            _ => return None,
        };
        game.line.try_play(mv.parse().ok()?).ok()?;
        game.results.push(result);
    }
    Some(game)
}
