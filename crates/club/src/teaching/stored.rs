//! A teaching board and its pages, as they are stored.

use qishe_records::{Mark, Record};
use qishe_rules::{GameKind, Variant};
use qishe_store::{KeptBoard, KeptPage};
use qishe_table::{PageId, UserId};
use serde::{Deserialize, Serialize};

use crate::Error;
use crate::text::read_stored;

/// Of both.
pub(super) const VERSION: u32 = 1;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct StoredBoard {
    pub(super) pages: Vec<Bookmark>,
    pub(super) page: usize,
    pub(super) mover: Option<UserId>,
    pub(super) question: Option<StoredQuestion>,
}

/// A page, and how it was left.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Bookmark {
    pub(super) id: PageId,
    pub(super) title: String,
    pub(super) game: GameKind,
    pub(super) node: usize,
    pub(super) is_flipped: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct StoredQuestion {
    /// The revision that it was asked at.
    pub(super) number: u32,
    pub(super) is_open: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Page {
    Record(Box<Record>),
    /// Its position need not be sound.
    Diagram {
        variant: Variant,
        position: String,
        marks: Vec<Mark>,
    },
}

impl StoredBoard {
    pub(super) fn read(row: &KeptBoard) -> Result<StoredBoard, Error> {
        match row.revision {
            0 => Ok(StoredBoard::default()),
            _ => read_stored("a teaching board", (row.version, VERSION), &row.body),
        }
    }
}

impl Page {
    pub(super) fn read(row: &KeptPage) -> Result<Page, Error> {
        read_stored("a page of a teaching board", (row.version, VERSION), &row.body)
    }

    pub(super) fn variant(&self) -> Variant {
        match self {
            Page::Record(record) => record.variant(),
            Page::Diagram { variant, .. } => *variant,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_is_read() {
        let body = r#"{"pages":[{"id":"0123456789abcd","title":"t","game":"gomoku","node":2,"is_flipped":false}],
            "page":0,"mover":"0123456789abce","question":{"number":4,"is_open":true}}"#;
        let board = StoredBoard::read(&KeptBoard {
            revision: 5,
            live_until: 0,
            version: 1,
            body: body.into(),
        })
        .unwrap();
        assert_eq!((board.pages[0].node, board.question.unwrap().number), (2, 4));

        for body in [
            r#"{"record":{"version":1,"game":"othello","moves":["f5"]}}"#,
            r#"{"diagram":{"variant":{"game":"othello"},"position":"p","marks":[{"shape":"circle","at":"a1"}]}}"#,
        ] {
            let page =
                Page::read(&KeptPage { id: board.pages[0].id, version: 1, body: body.into() });
            assert_eq!(page.unwrap().variant(), Variant::Othello);
        }
    }
}
