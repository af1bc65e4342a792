//! Tasks, and pupils' work on them, as they are stored.

use qishe_puzzles::{Attempt, Puzzle};
use qishe_store::{Task, Work};
use serde::{Deserialize, Serialize};

use crate::Error;
use crate::text::read_stored;

/// Of both.
pub(super) const VERSION: u32 = 1;

/// What a task needs besides its subject. It is a copy, so that homework outlives a puzzle that
/// its maker deletes or a release mends.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct StoredTask {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) puzzle: Option<Puzzle>,
    /// Of a record.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) title: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct StoredWork {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) attempt: Option<Attempt>,
    /// In a lesson: each wrong try, as its exercise and the pupil's moves.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) misses: Vec<(usize, Vec<String>)>,
}

impl StoredTask {
    pub(super) fn read(task: &Task) -> Result<StoredTask, Error> {
        read_stored("a task of homework", (task.version, VERSION), &task.body)
    }
}

impl StoredWork {
    pub(super) fn read(work: &Work) -> Result<StoredWork, Error> {
        match work.body.as_str() {
            "" => Ok(StoredWork::default()),
            body => read_stored("a pupil's work", (work.version, VERSION), body),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_is_read() {
        let work = r#"{"attempt":{"played":[],"expected":["h8"],"misses":[["a1"]],"hints":0,"mark":"missed"},"misses":[[2,["b2"]]]}"#;
        let work =
            StoredWork::read(&Work { version: 1, body: work.into(), ..Work::default() }).unwrap();
        assert_eq!(work.attempt.unwrap().misses(), [["a1"]]);
        assert_eq!(work.misses, [(2, vec!["b2".to_owned()])]);

        let task = r#"{"puzzle":{"game":"othello","position":"p","goal":"win","line":["a1"],"themes":[]},"title":"t"}"#;
        let task: StoredTask = read_stored("", (1, VERSION), task).unwrap();
        assert_eq!((task.puzzle.unwrap().line, task.title), (vec!["a1".into()], Some("t".into())));
    }
}
