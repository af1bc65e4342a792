//! The teaching board, as its teachers work it and its pupils follow it.

use qishe_play::JudgeRequest;
use qishe_records::Mark;
use qishe_rules::{GameKind, Notation, View};
use qishe_table::{ClassId, HomeworkId, RecordId, UserId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::classes::wire::PupilView;

/// What pupils are shown. It holds no move that is still to come.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct ShownBoard {
    pub class: ClassId,
    pub revision: u32,
    /// Until when pupils may follow it, in milliseconds since 1970.
    pub live_until: i64,
    /// Null while it has no pages, and for pupils while it is not live.
    pub page: Option<PageView>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct PageView {
    /// May be empty.
    pub title: String,
    pub game: GameKind,
    pub rule: String,
    pub flipped: bool,
    /// The moves so far. Pupils get its legal moves only while they have use for them. Null while
    /// pieces are being placed.
    pub view: Option<View>,
    /// In the game's text form. While pieces are being placed it may be unsound.
    pub position: String,
    pub marks: Vec<Mark>,
    pub comment: Option<String>,
    /// The pupil who is to make the next move.
    pub mover: Option<Mover>,
    pub question: Option<Question>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = HandedTo)]
pub struct Mover {
    pub id: UserId,
    pub name: String,
}

/// "Which move would you make?"
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Question {
    pub number: u32,
    pub is_open: bool,
    /// The commonest first. Empty while it is open, so that nobody follows the crowd.
    pub counts: Vec<AnswerCount>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct AnswerCount {
    #[serde(flatten)]
    pub named: NamedMove,
    pub pupils: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct NamedMove {
    #[serde(rename = "move")]
    pub mv: String,
    pub notation: Option<Notation>,
}

/// What its teachers are shown.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct TeachingView {
    pub board: ShownBoard,
    pub pages: Vec<PageCard>,
    /// The place of the one that is shown.
    pub page: usize,
    /// The line that is shown, to its end.
    pub steps: Vec<TreeStep>,
    /// The moves that follow the position, the main one first.
    pub forks: Vec<TreeStep>,
    pub pupils: Vec<Follower>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct PageCard {
    pub title: String,
    pub game: GameKind,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct TreeStep {
    #[serde(flatten)]
    pub named: NamedMove,
    pub node: usize,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Follower {
    #[serde(flatten)]
    pub pupil: PupilView,
    /// To the question on the board.
    pub answer: Option<String>,
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct BoardEdit {
    /// The revision that the change was made to.
    pub revision: u32,
    pub change: BoardCommand,
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum BoardCommand {
    /// Begins or ends the lesson.
    Live {
        live: bool,
    },
    /// Adds pages after the last, and turns to the first of them.
    Load {
        source: PageSource,
    },
    Turn {
        page: usize,
    },
    RemovePage {
        page: usize,
    },
    /// Shows a position that need not be sound, on a new page unless this one is such a diagram.
    Place(Diagram),
    /// Lets moves be made from a diagram.
    Play,
    /// A clicker's: closes the question, or else goes to the next move, or else to the next page.
    Forward,
    Back,
    Go {
        node: usize,
    },
    Move {
        #[serde(rename = "move")]
        mv: String,
    },
    /// Removes the last move, and all that follows it.
    TakeBack,
    Marks {
        marks: Vec<Mark>,
    },
    Comment {
        text: String,
    },
    Flip,
    /// Hands the next move to a pupil, or with null takes it back.
    Hand {
        pupil: Option<UserId>,
    },
    Ask,
    /// Closes the question, and shows its counts.
    Reveal,
    /// Takes the question away.
    Dismiss,
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum PageSource {
    Line {
        line: JudgeRequest,
    },
    /// Its position need not be sound.
    Diagram(Diagram),
    Record {
        record: RecordId,
    },
    Puzzle {
        puzzle: String,
    },
    /// One task, or else the puzzles that most pupils missed.
    Homework {
        homework: HomeworkId,
        task: Option<usize>,
    },
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
#[schema(as = BoardDiagram)]
pub struct Diagram {
    pub game: GameKind,
    pub rule: String,
    pub position: String,
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct HandedMove {
    pub revision: u32,
    #[serde(rename = "move")]
    pub mv: String,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct SavedLesson {
    /// For each page. Null for a diagram that no game could have, which no record can hold.
    pub records: Vec<Option<RecordId>>,
}
