//! Guessing the moves of a game, against whoever played it and against the engine.

use qishe_records::NodeId;
use qishe_study::explorer::key_at_end;
use qishe_study::{Analyst, Grade, judge_attempt};
use qishe_table::{Refusal, UserId};

use super::fair_play::settled_at;
use super::wire::{Guess, StudyNews};
use super::{Feed, Study};
use crate::workers::{Kind, compute};
use crate::{ClubCode, Error};

/// A move that the engine likes better than the game's earns as much as the game's.
fn points(is_same: bool, guessed: Grade, played: Grade) -> u8 {
    match guessed {
        _ if is_same || (guessed == Grade::Good && played > Grade::Good) => 3,
        Grade::Good => 2,
        _ if guessed <= played.max(Grade::Inaccuracy) => 1,
        _ => 0,
    }
}

impl Study {
    pub async fn guess(
        &self,
        user: UserId,
        Guess { record, plies, mv }: Guess,
    ) -> Result<Feed, Error> {
        let filed = self.library.filed(record, Some(user)).await?;
        let settled_at = settled_at(&filed.card.label);
        let (line, played) = compute(move || {
            let record = filed.record()?;
            let played = record.moves().into_iter().nth(plies).ok_or(ClubCode::NoSuchMove)?;
            Ok((record.line_to(NodeId(plies))?, played))
        })
        .await?;
        self.require_not_playing(user, &line, settled_at).await?;
        let knowledge = self.workers.knowledge.clone();
        self.start(Kind::OneMove, user, move |worker| {
            let must_stop = || worker.must_stop();
            let judge = |mv: &str| {
                judge_attempt(&line, mv, Analyst::new(&knowledge, &must_stop))
                    .map_err(Refusal::from)
            };
            let reached = |mv: &str| {
                let mut next = line.clone();
                next.play_unchecked(mv).map(|()| key_at_end(&next)).map_err(Refusal::from)
            };
            let guessed = judge(&mv)?;
            let played =
                if guessed.played.mv == played { guessed.clone() } else { judge(&played)? };
            // On a symmetric board the mirror image of a move is that move.
            let same = reached(&guessed.played.mv)? == reached(&played.played.mv)?;
            let points = points(same, guessed.grade, played.grade);
            if !worker.is_cancelled() {
                worker.tell(StudyNews::Guessed {
                    same,
                    points,
                    guessed: guessed.into(),
                    played: played.into(),
                });
            }
            Ok(())
        })
    }
}
