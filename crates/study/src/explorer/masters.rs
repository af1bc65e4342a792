//! The counts that ship in the binary. Each game's are read when they are first asked for.

use std::sync::LazyLock;

use qishe_engine::{Book, Engine};
use qishe_portable::{Shipped, shipped};
use qishe_records::GameResult;
use qishe_rules::{AnyLine, Canonical, Game, Line, xiangqi};

use super::Counts;

/// Xiangqi's is the engine's.
pub static BUILT_IN_COUNTS: [Shipped; 2] = [
    shipped!("gomoku.book", "../../data/gomoku.book"),
    shipped!("othello.book", "../../data/othello.book"),
];

static GOMOKU: LazyLock<Option<Book>> = LazyLock::new(|| Book::read(BUILT_IN_COUNTS[0].bytes()));
static OTHELLO: LazyLock<Option<Book>> = LazyLock::new(|| Book::read(BUILT_IN_COUNTS[1].bytes()));

/// What strong players did at the end of `line`.
pub fn master_counts(line: &AnyLine) -> Counts {
    match line {
        AnyLine::Xiangqi(line) => counts(line, xiangqi::Position::book()),
        AnyLine::Gomoku(line) => counts(line, GOMOKU.as_ref()),
        AnyLine::Othello(line) => counts(line, OTHELLO.as_ref()),
    }
}

fn counts<G: Game>(line: &Line<G>, book: Option<&Book>) -> Counts {
    let position = line.position();
    let (canonical, mover) = (Canonical::of(position), position.turn());
    // Without its history, in which a repetition may have ended the game.
    let here = Line::new(line.rule(), position.clone());
    let mut counts = Counts::default();
    for (alike, tally) in book.into_iter().flat_map(|book| book.moves(&here)) {
        let number = canonical.number(alike[0]);
        counts.add(number, Some(GameResult::Win(mover)), tally.wins);
        counts.add(number, Some(GameResult::Draw), tally.draws);
        counts.add(number, Some(GameResult::Win(!mover)), tally.losses);
    }
    counts
}
