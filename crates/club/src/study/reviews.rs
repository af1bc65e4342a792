//! Reviews of records: streamed as they are made, and stored as far as they got.

use std::sync::Arc;

use qishe_records::{Format, Record};
use qishe_rules::Side;
use qishe_store::Label;
use qishe_study::{MoveReview, Reviewer, accuracy, annotate};
use qishe_table::{RecordId, UserId};

use super::fair_play::settled_at;
use super::{Feed, stored};
use crate::library::Download;
use crate::study::Study;
use crate::study::wire::{ReviewedExport, StudyNews};
use crate::workers::{Kind, compute};
use crate::{ClubCode, Error};

const MOST_PLIES: u32 = 1_000;

/// A record that someone may study, and as much of its review as is stored.
pub(super) struct Reviewed {
    pub(super) label: Label,
    /// Only its main line, and the tags that tell its opening.
    pub(super) record: Record,
    pub(super) moves: Vec<MoveReview>,
}

impl Reviewed {
    /// Of the last `count` moves.
    fn news(&self, count: usize) -> StudyNews {
        let accuracy = Side::ALL.map(|side| accuracy(&self.moves, self.record.game().colour(side)));
        StudyNews::Reviewed { moves: self.moves[self.moves.len() - count..].to_vec(), accuracy }
    }
}

impl Study {
    /// Sends what is stored, and goes on from there.
    pub async fn review(self: &Arc<Self>, user: UserId, id: RecordId) -> Result<Feed, Error> {
        let (study, mut game) = (self.clone(), self.reviewed(user, id).await?);
        let who = self.accounts.claimant(user);
        self.start(Kind::Review, user, move |worker| {
            let (reviewer, stored) = (Reviewer::new(&game.record), game.moves.len());
            worker.tell(game.news(stored));
            reviewer.review(stored..reviewer.plies(), &|| worker.must_stop(), &mut |review| {
                game.moves.push(review);
                worker.tell(game.news(1));
            });
            worker.wait_for(async {
                // Someone else may have got further meanwhile.
                if game.moves.len() > study.stored_review(id, &game.record).await?.len() {
                    let body = stored::write_review(&game.moves);
                    study.quotas.spend_growth(who, body.len())?;
                    study.store.set_review(id, Reviewer::VERSION, &body).await?;
                }
                study.collect_mistakes(user, &game).await
            })
        })
    }

    /// The record with its review as comments and variations.
    pub async fn export_reviewed(
        &self,
        user: UserId,
        id: RecordId,
        ReviewedExport { format, language }: ReviewedExport,
    ) -> Result<Download, Error> {
        let Reviewed { record: reviewed, moves, .. } = self.reviewed(user, id).await?;
        self.library
            .export_amended(id, Some(user), format.unwrap_or(Format::Json), move |record| {
                if record.moves() != reviewed.moves() || moves.len() < record.moves().len() {
                    return Err(ClubCode::NotReviewed.into());
                }
                Ok(annotate(record, &moves, language)?)
            })
            .await
    }

    pub(super) async fn reviewed(&self, user: UserId, id: RecordId) -> Result<Reviewed, Error> {
        let filed = self.library.filed(id, Some(user)).await?;
        if filed.card.plies > MOST_PLIES {
            let why = format!("a game of more than {MOST_PLIES} moves is not reviewed");
            return Err(ClubCode::TooLong.because(why));
        }
        let label = filed.card.label.clone();
        // It may wait a long time for its turn, and its variations and comments may be megabytes.
        let main_line = move || {
            let whole = filed.record()?;
            let mut line = Record::new(whole.variant(), Some(&whole.start()), whole.moves())?;
            for name in ["OpeningRule", "Swap"] {
                line.set_tag(name, whole.tag(name).unwrap_or_default());
            }
            Ok(line)
        };
        let record = compute(main_line).await?;
        self.require_not_playing(user, &record.main_line(), settled_at(&label)).await?;
        let mut moves = self.stored_review(id, &record).await?;
        if let Some(original) = label.copy_of.filter(|_| moves.is_empty()) {
            moves = self.stored_review(original, &record).await?;
        }
        Ok(Reviewed { label, record, moves })
    }

    /// An edit to the main line leaves the review of the moves before it standing.
    async fn stored_review(&self, id: RecordId, record: &Record) -> Result<Vec<MoveReview>, Error> {
        let Some(body) = self.store.review(id, Reviewer::VERSION).await? else {
            return Ok(Vec::new());
        };
        let stored = stored::read_review(&body).unwrap_or_else(|cause| {
            tracing::error!(%id, %cause, "a review cannot be read, and will be made again");
            Vec::new()
        });
        let pairs = stored.into_iter().zip(record.moves());
        Ok(pairs.map_while(|(review, mv)| (review.played.mv == mv).then_some(review)).collect())
    }
}
