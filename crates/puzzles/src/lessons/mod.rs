//! A course for each game. The lessons are data, in `data/lessons`, and `docs/lessons.md` has their form.

mod check;
mod play;

use std::sync::OnceLock;

use qishe_portable::{Shipped, shipped};
use qishe_rules::{BadVariant, ByGame, GameKind, Variant};
use serde::{Deserialize, Deserializer, Serialize};

pub use self::play::{Progress, Scene};
use crate::Goal;

pub static COURSES: ByGame<Shipped> = ByGame {
    xiangqi: shipped!("xiangqi.lessons", "../../data/lessons/xiangqi.toml"),
    gomoku: shipped!("gomoku.lessons", "../../data/lessons/gomoku.toml"),
    othello: shipped!("othello.lessons", "../../data/lessons/othello.toml"),
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = Bilingual))]
#[serde(deny_unknown_fields)]
pub struct Text {
    pub zh: String,
    pub en: String,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Course {
    pub game: GameKind,
    #[serde(rename = "chapter")]
    pub chapters: Vec<Chapter>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub title: Text,
    #[serde(rename = "lesson")]
    pub lessons: Vec<Lesson>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Progress is stored under it, so it never changes.
    pub id: String,
    pub title: Text,
    /// After the exercises, a whole game against level 1 is to be won.
    #[serde(default)]
    pub game: bool,
    #[serde(rename = "exercise")]
    pub exercises: Vec<Exercise>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exercise {
    pub say: Text,
    pub rule: Option<String>,
    /// Without one, the game's usual start.
    pub position: Option<String>,
    pub task: Task,
    /// One answer, with the replies.
    #[serde(deserialize_with = "words")]
    pub line: Vec<String>,
    /// For [`Task::Line`], moves that may stand for the last one.
    #[serde(default, deserialize_with = "words")]
    pub also: Vec<String>,
    #[serde(default, deserialize_with = "words")]
    pub stars: Vec<String>,
    /// Moves, or single squares, that are drawn at the start.
    #[serde(default, deserialize_with = "words")]
    pub arrows: Vec<String>,
    #[serde(default)]
    pub wrong: Vec<Wrong>,
    /// What is said at the end.
    pub done: Option<Text>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// Land on every star. The other side never moves, and a Xiangqi board needs no generals.
    Collect,
    /// Play the moves of `line`.
    Line,
    /// Make any legal move.
    Any,
    /// As in a puzzle.
    #[serde(untagged)]
    Solve(Goal),
}

/// The reply to a usual wrong move.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wrong {
    /// Without any, it answers every wrong move that no other does.
    #[serde(default, deserialize_with = "words")]
    pub moves: Vec<String>,
    /// So many plies of `line` come before.
    #[serde(default)]
    pub ply: usize,
    /// The play that shows why.
    #[serde(default, deserialize_with = "words")]
    pub reply: Vec<String>,
    pub say: Text,
}

fn words<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    Ok(String::deserialize(from)?.split_whitespace().map(str::to_owned).collect())
}

impl Course {
    pub fn of(game: GameKind) -> &'static Course {
        static KEPT: ByGame<OnceLock<Course>> =
            ByGame { xiangqi: OnceLock::new(), gomoku: OnceLock::new(), othello: OnceLock::new() };
        KEPT[game].get_or_init(|| {
            Course::read(&String::from_utf8_lossy(COURSES[game].bytes()))
                .expect("the lessons that ship are whole")
        })
    }

    pub fn read(text: &str) -> Result<Course, toml::de::Error> {
        toml::from_str(text)
    }

    pub fn lessons(&self) -> impl Iterator<Item = &Lesson> {
        self.chapters.iter().flat_map(|chapter| &chapter.lessons)
    }
}

impl Exercise {
    pub fn variant(&self, game: GameKind) -> Result<Variant, BadVariant> {
        Variant::new(game, self.rule.as_deref(), None)
    }
}
