//! Tries, runs and people's own puzzles as they are stored.

use qishe_puzzles::{Puzzle, Run};
use qishe_rules::Variant;
use qishe_store::{KeptRun, OwnPuzzle, PuzzleTry};

use serde::{Deserialize, Serialize};

use super::wire::StoredTry;
use crate::Error;
use crate::text::read_stored;

/// Of all three.
pub(super) const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum StoredProblem {
    /// It waits for the solver, or has been too much for it.
    Position {
        variant: Variant,
        position: String,
    },
    Proved(Puzzle),
}

pub(super) fn read_try(row: &PuzzleTry, puzzle: &Puzzle) -> Result<StoredTry, Error> {
    let read = || read_stored("a try at a puzzle", (row.version, VERSION), &row.body);
    Ok(StoredTry::resumed((row.revision > 0).then(read).transpose()?, puzzle))
}

impl StoredProblem {
    pub(super) fn read(row: &OwnPuzzle) -> Result<StoredProblem, Error> {
        read_stored("a puzzle", (row.version, VERSION), &row.body)
    }
}

pub(super) fn read_run(row: &KeptRun) -> Result<Run, Error> {
    read_stored("a run", (row.version, VERSION), &row.body)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::json;

    const ATTEMPT: &str =
        r#"{"played":["h8","g8"],"expected":["i9"],"misses":[["a1"]],"hints":1,"mark":"missed"}"#;
    const PROBLEMS: [&str; 2] = [
        r#"{"position":{"variant":{"game":"othello"},"position":"XO- X"}}"#,
        concat!(
            r#"{"proved":{"game":"gomoku","rule":"renju","fouls":"refuse","position":"15:h8:h9:b","#,
            r#""last":"h9","goal":"threats","line":["i9"],"others":[{"ply":0,"standing":"meets","#,
            r#""line":["g9"]}],"unsettled":[2],"themes":["four_three"]}}"#,
        ),
    ];

    fn survives<T: Serialize + serde::de::DeserializeOwned>(body: &str) {
        assert_eq!(json(&read_stored::<T>("it", (1, VERSION), body).unwrap()), body);
        assert!(read_stored::<T>("it", (2, VERSION), body).is_err());
    }

    #[test]
    fn what_was_stored_in_version_1_loses_nothing_and_another_version_is_not_taken_for_it() {
        survives::<StoredTry>(&format!(r#"{{"round":2,"of":"0a1b2c3d","attempt":{ATTEMPT}}}"#));
        survives::<Run>(&format!(
            r#"{{"seed":7,"done":[["g1",true]],"current":["g2",{ATTEMPT}]}}"#
        ));
        PROBLEMS.into_iter().for_each(survives::<StoredProblem>);
    }
}
