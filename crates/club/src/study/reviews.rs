//! Reviews of records: streamed as they are made, and stored as far as they got.

use std::sync::Arc;

use qishe_records::{Format, Record};
use qishe_rules::Side;
use qishe_store::Label;
use qishe_study::{MoveReview, Review, Reviewer, accuracy, annotate};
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
    review: Review,
}

impl Reviewed {
    /// Each move that has been judged, with the count of those before it.
    pub(super) fn moves(&self) -> impl Iterator<Item = (usize, &MoveReview)> {
        (self.record.moves().len() - self.review.moves.len()..).zip(&self.review.moves)
    }
}

/// Of the first `count` moves that `review` has.
fn news(record: &Record, review: &Review, count: usize) -> StudyNews {
    let accuracy = Side::ALL.map(|side| accuracy(&review.moves, record.game().colour(side)));
    StudyNews::Reviewed { moves: review.moves.iter().take(count).cloned().collect(), accuracy }
}

impl Study {
    /// Sends what is stored, and goes on from there.
    pub async fn review(self: &Arc<Self>, user: UserId, id: RecordId) -> Result<Feed, Error> {
        let (study, mut game) = (self.clone(), self.reviewed(user, id).await?);
        let who = self.accounts.claimant(user);
        self.start(Kind::Review, user, move |worker| {
            let Reviewed { record, review, .. } = &mut game;
            worker.tell(news(record, review, usize::MAX));
            Reviewer::new(record).go_on(review, &|| worker.must_stop(), &mut |review| {
                worker.tell(news(record, review, 1));
            });
            worker.wait_for(async {
                // Someone else may have got further meanwhile.
                let stored = study.stored_review(id, &game.record).await?;
                if game.review.moves.len() > stored.moves.len() {
                    let body = stored::write_review(game.review.clone(), game.record.moves());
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
        let Reviewed { record: reviewed, review, .. } = self.reviewed(user, id).await?;
        let moves = Vec::from(review.moves);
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
        let mut review = self.stored_review(id, &record).await?;
        if let Some(original) = label.copy_of.filter(|_| review.moves.is_empty()) {
            review = self.stored_review(original, &record).await?;
        }
        Ok(Reviewed { label, record, review })
    }

    async fn stored_review(&self, id: RecordId, record: &Record) -> Result<Review, Error> {
        let Some(body) = self.store.review(id, Reviewer::VERSION).await? else {
            return Ok(Review::default());
        };
        Ok(stored::read_review(&body, &record.moves()).unwrap_or_else(|cause| {
            tracing::error!(%id, %cause, "a review cannot be read, and will be made again");
            Review::default()
        }))
    }
}
