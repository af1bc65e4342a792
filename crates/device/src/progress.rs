//! How far the device's person has come in each game: as the club last said, and on from there.

use std::collections::BTreeMap;

use qishe_puzzles::Due;
use qishe_rules::GameKind;
use qishe_wire::ClubCode;
use qishe_wire::device::{Delivery, Standing};
use serde::{Deserialize, Serialize};

use crate::call::Device;
use crate::storage::Result;

/// No news comes of the end of a lesson or of a game at the club, so they are taken to last so long.
const CLOSED_FOR_MS: i64 = 3 * 60 * 60_000;

#[derive(Serialize, Deserialize)]
pub(crate) struct Progress {
    pub(crate) standing: Standing,
    /// When the club said so.
    heard_at: i64,
    /// When each puzzle that was missed comes back.
    pub(crate) due: BTreeMap<String, Due>,
    /// The adaptive opponent's level, once it has been played here. Such games do not move the club's.
    pub(crate) own_level: Option<u8>,
}

fn key(game: GameKind) -> String {
    format!("progress/{game}")
}

impl Progress {
    /// Of a lesson's id, or a puzzle's position.
    pub(crate) fn is_homework(&self, subject: &str) -> bool {
        self.standing.homework.iter().any(|it| it == subject)
    }

    pub(crate) fn adaptive_level(&self) -> u8 {
        self.own_level.unwrap_or(self.standing.adaptive_level)
    }

    /// Of a lesson, or of the ladder.
    pub(crate) fn steps_done(&self, name: &str) -> usize {
        self.standing.progress.get(name).copied().unwrap_or_default()
    }
}

impl Device<'_> {
    pub(crate) fn progress(&self, game: GameKind) -> Result<Progress> {
        self.storage.require(GameKind::ALL.map(key))?;
        Ok(self.storage.get(&key(game))?.unwrap_or_else(|| Progress {
            standing: Standing::of_newcomer(game),
            heard_at: 0,
            due: BTreeMap::new(),
            own_level: None,
        }))
    }

    pub(crate) fn keep_progress(&mut self, progress: &Progress) {
        self.storage.put(&key(progress.standing.game), progress);
    }

    /// The club's rule against help, as it last applied.
    pub(crate) fn require_open(&self, game: GameKind) -> Result<()> {
        let Progress { standing, heard_at, .. } = self.progress(game)?;
        let holds = |&code: &ClubCode| {
            code == ClubCode::HomeworkFirst || self.call.now < heard_at + CLOSED_FOR_MS
        };
        match standing.closed.filter(holds) {
            Some(code) if !self.call.is_permitted => Err(code.into()),
            _ => Ok(()),
        }
    }

    /// Takes the club's word, except on puzzles and lessons while it has yet to hear of some.
    pub(crate) fn adopt(&mut self, standings: Vec<Standing>) -> Result<()> {
        let is_ahead = self.outbox()?.iter().any(|it| !matches!(it, Delivery::Game(_)));
        for heard in standings {
            let Progress { standing: own, mut due, own_level, .. } = self.progress(heard.game)?;
            for id in &heard.due {
                due.entry(id.clone()).or_default().at = Some(self.call.now);
            }
            due.retain(|id, it| is_ahead || heard.due.contains(id) || !it.has_come(self.call.now));
            let mut standing = Standing {
                has_won: own.has_won || heard.has_won,
                best_run: own.best_run.max(heard.best_run),
                ..heard
            };
            if is_ahead {
                standing.rating = own.rating;
                standing.marks.extend(own.marks);
                for (name, steps) in own.progress {
                    let done = standing.progress.entry(name).or_default();
                    *done = steps.max(*done);
                }
            }
            self.keep_progress(&Progress { standing, heard_at: self.call.now, due, own_level });
        }
        Ok(())
    }
}
