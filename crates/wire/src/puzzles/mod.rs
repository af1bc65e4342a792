//! Puzzles, as pages ask for them and hear of them. Nothing here holds a move that has not been earned.

mod overview;
mod stored_try;
mod view;

use qishe_play::JudgeRequest;
use qishe_puzzles::{Book, Goal, Hint, Mark, Ruling, Source};
use qishe_rules::{Colour, GameKind, View};
use qishe_table::{PuzzleId, PuzzleSetId};
use qishe_themes::Theme;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

pub use self::overview::{LADDER, Marks};
pub use self::stored_try::StoredTry;
use crate::Error;

/// A puzzle as far as someone has come in it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct PuzzleView {
    pub id: String,
    pub game: GameKind,
    pub rule: String,
    /// The solver's.
    pub side: Colour,
    pub goal: Goal,
    /// The count of moves that is part of what is asked, if one is.
    pub most_moves: Option<usize>,
    /// The move that led to the puzzle.
    pub last: Option<String>,
    /// From the puzzle's position, with the right moves so far and their replies.
    pub view: View,
    /// How often it has been begun again.
    pub round: u32,
    /// Of this round, so far.
    pub mark: Mark,
    pub is_over: bool,
    /// Those that have been given for the next move.
    pub hints: Vec<Hint>,
    /// How many more there are. The last shows the move.
    pub hints_left: usize,
    /// Empty until it is over.
    pub themes: Vec<Theme>,
    /// Of a puzzle that ships.
    pub rating: Option<u32>,
    /// The solver's own, with what this puzzle did to it.
    pub solver_rating: Option<SolverRating>,
    pub rating_change: Option<i32>,
    /// Whether it has come back to be solved again.
    pub is_due: bool,
    /// Of a classic problem.
    pub source: Option<Source>,
    /// Of a puzzle that someone has made.
    pub title: Option<String>,
    pub set: Option<PuzzleSetId>,
    pub is_mine: bool,
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
pub struct SolverRating {
    pub rating: i32,
    pub provisional: bool,
    pub tries: u32,
}

/// One that names another `round` or `ply` than the puzzle's own is a repeat, and changes nothing.
#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct PuzzleStep {
    pub round: u32,
    /// The count of moves on the board.
    pub ply: usize,
    pub action: PuzzleAction,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum PuzzleAction {
    /// In any notation.
    Move {
        #[serde(rename = "move")]
        mv: String,
    },
    /// The first so many.
    Hints {
        count: usize,
    },
    GiveUp,
    /// From the start.
    Again,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct PuzzleAnswer {
    pub puzzle: PuzzleView,
    /// If a move was judged.
    pub tried: Option<Tried>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Tried {
    pub ruling: Ruling,
    /// With the move, and its reply or its refutation.
    pub view: View,
}

#[derive(Clone, Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct NextQuery {
    pub game: GameKind,
    pub theme: Option<Theme>,
    /// The puzzle that is being left.
    pub after: Option<String>,
}

#[derive(Clone, Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct DueQuery {
    /// The puzzle or the mistake that is being left.
    pub after: Option<String>,
}

impl DueQuery {
    /// The next of `all`, unless that is the one being left. What is skipped comes round again.
    pub fn next<'a>(&self, all: &'a [String]) -> Option<&'a String> {
        let left = all.iter().position(|id| Some(id) == self.after.as_ref());
        let place = left.map_or(0, |left| (left + 1) % all.len());
        all.get(place).filter(|_| Some(place) != left)
    }
}

/// What has come back, of any game. One id at most is given.
#[derive(Clone, Debug, Default, Serialize, ToSchema)]
pub struct NextDue {
    pub count: usize,
    pub puzzle: Option<String>,
    pub mistake: Option<String>,
}

/// Someone's standing in one game's puzzles.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct PuzzleOverview {
    pub rating: SolverRating,
    /// The classics included.
    pub puzzles: usize,
    pub solved: usize,
    pub themes: Vec<ThemeRecord>,
    /// How many stages of the ladder are behind.
    pub stage: usize,
    pub stages: usize,
    pub best_run: usize,
    /// Puzzles and mistakes of any game.
    pub due: usize,
    pub books: Vec<BookRecord>,
    pub sets: Vec<SetCard>,
    /// How many of their own are in no set.
    pub loose: u32,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ThemeRecord {
    pub theme: Theme,
    pub puzzles: usize,
    /// First tries, and those of them that were clean.
    pub tries: usize,
    pub solved: usize,
    /// The rating that those results are worth. None until there are a few.
    pub performance: Option<i32>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct BookRecord {
    pub book: Book,
    pub puzzles: usize,
    pub solved: usize,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct SetCard {
    pub id: PuzzleSetId,
    pub title: String,
    pub problems: u32,
    pub proved: u32,
}

/// Puzzles in an order.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Collection {
    pub heading: CollectionHeading,
    pub items: Vec<CollectionItem>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum CollectionHeading {
    /// So many stages are behind.
    Ladder {
        game: GameKind,
        stage: usize,
    },
    Book {
        book: Book,
    },
    Set {
        title: String,
        is_mine: bool,
    },
    /// The caller's own that are in no set.
    Loose,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct CollectionItem {
    pub id: String,
    pub number: Option<u32>,
    pub title: Option<String>,
    pub state: ItemState,
    /// The best so far.
    pub mark: Option<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ItemState {
    Open,
    /// A stage that has not been reached. It has no id.
    Locked,
    /// For the solver.
    Waiting,
    Unproved,
}

/// Someone's latest timed run.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct RunView {
    /// Tells it from the runs before. Zero before the first.
    pub began_at: i64,
    pub seconds: u32,
    pub left_ms: u64,
    pub most_misses: usize,
    pub done: Vec<RunItem>,
    /// The best score of the runs before it.
    pub best: u32,
    /// None once it is over.
    pub puzzle: Option<PuzzleView>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct RunItem {
    pub id: String,
    pub solved: bool,
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct NewRun {
    pub game: GameKind,
    /// The `began_at` of the run that it follows, so that asking twice begins one.
    pub after: i64,
}

/// One that names another `puzzle` or `ply` than the run's own is a repeat, and changes nothing.
#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct RunMove {
    pub game: GameKind,
    pub puzzle: String,
    pub ply: usize,
    #[serde(rename = "move")]
    pub mv: String,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct RunAnswer {
    pub run: RunView,
    pub tried: Option<Tried>,
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct NewPuzzle {
    /// The puzzle is the position at its end.
    pub line: JudgeRequest,
    #[serde(default)]
    pub title: String,
}

#[derive(Clone, Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct NewSet {
    /// Without one, that of the files.
    #[serde(default)]
    pub title: String,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct MadeSet {
    pub id: PuzzleSetId,
    /// The records that could not be read, and those that are whole games.
    pub unreadable: usize,
    pub games: usize,
}

/// One line of the answer to a request that the solver works on. It ends with `done` or `failed`.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ComposingNews {
    Composed {
        id: PuzzleId,
        proved: bool,
    },
    /// After five quiet seconds.
    Heartbeat,
    Done,
    Failed {
        error: Error,
    },
}

/// Some mined puzzles at random, or else the puzzles of `ids`.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(untagged)]
pub enum PuzzleChoice {
    Named { ids: Vec<String> },
    Drawn { game: GameKind, theme: Option<Theme>, from_rating: u16, to_rating: u16, count: usize },
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ChosenPuzzles {
    /// Each as it begins, with its themes. The easiest come first among those that are drawn.
    pub puzzles: Vec<PuzzleView>,
    /// How many there were to choose from.
    pub among: usize,
}

impl From<Result<(), Error>> for ComposingNews {
    fn from(outcome: Result<(), Error>) -> ComposingNews {
        outcome.map_or_else(|error| ComposingNews::Failed { error }, |()| ComposingNews::Done)
    }
}
