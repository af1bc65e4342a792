//! Reviews of records: streamed as they are made, and stored as far as they got.

use std::cell::OnceCell;
use std::sync::Arc;

use qishe_records::{Format, Record};
use qishe_rules::AnyLine;
use qishe_store::Label;
use qishe_study::{Adviser, Analyst, MoveReview, Review, Reviewer, annotate};
use qishe_table::{RecordId, UserId};

use super::fair_play::settled_at;
use super::stored::Reviews;
use super::{Feed, stored};
use crate::library::Download;
use crate::study::Study;
use crate::study::wire::{ReviewMethod, ReviewRequest, ReviewedExport, StudyNews, to_review};
use crate::workers::{Kind, OutsideAnalyst, Worker, compute};
use crate::{ClubCode, Error};

/// A record that someone may study, and as much of its review as is stored.
pub(super) struct Reviewed {
    pub(super) label: Label,
    /// Only its main line, and the tags that tell its opening.
    pub(super) record: Record,
    method: ReviewMethod,
    review: Review,
}

impl Reviewed {
    /// Each move that has been judged, with the count of those before it.
    pub(super) fn moves(&self) -> impl Iterator<Item = (usize, &MoveReview)> {
        (self.record.moves().len() - self.review.moves.len()..).zip(&self.review.moves)
    }

    /// Goes on with the review until it is finished or nobody listens.
    fn go_on(
        &mut self,
        study: &Study,
        engine: Option<&OutsideAnalyst>,
        worker: &Worker<StudyNews>,
    ) -> Result<(), Error> {
        let (Reviewed { record, method, review, .. }, failure) = (self, OnceCell::new());
        let tell = |review: &Review, count| {
            worker.tell(StudyNews::reviewed(record.game(), review, count, method))
        };
        let must_stop = || failure.get().is_some() || worker.must_stop();
        let advise = |line: &AnyLine| {
            let advice =
                engine.filter(|_| failure.get().is_none()).map(|it| it.advise(line, worker));
            advice.and_then(|it| it.map_err(|cause| failure.set(cause)).ok()).unwrap_or_default()
        };
        let usual = Analyst::new(&study.workers.knowledge, &must_stop);
        let deep = usual.deep(engine.map(|_| &advise as Adviser));
        tell(review, usize::MAX);
        Reviewer::new(record)
            .go_on(review, if method.deep { deep } else { usual }, &mut |it| tell(it, 1));
        failure.into_inner().map_or(Ok(()), Err)
    }
}

impl Study {
    /// Sends what is stored, and goes on from there.
    pub async fn review(
        self: &Arc<Self>,
        user: UserId,
        id: RecordId,
        wanted: ReviewRequest,
    ) -> Result<Feed, Error> {
        if wanted.engine.is_some() && !wanted.deep {
            return Err(
                ClubCode::BadRequest.because("only a deep review is made by an outside engine")
            );
        }
        let (study, mut game) = (self.clone(), self.reviewed_as(user, id, &wanted).await?);
        let engine =
            wanted.engine.map(|name| self.workers.analysts.find(&name, game.record.game()));
        let (engine, who) = (engine.transpose()?, self.accounts.claimant(user));
        self.start(if wanted.deep { Kind::DeepReview } else { Kind::Review }, user, move |worker| {
            let made = game.go_on(&study, engine.as_deref(), worker);
            worker.wait_for(async {
                // Someone else may have got further meanwhile.
                let mut reviews = study.stored_reviews(id, &game.record).await?;
                let stored = reviews.extract_if(.., |it| it.0 == game.method).last().map(|it| it.1);
                if game.review.moves.len() > stored.map_or(0, |it| it.moves.len()) {
                    reviews.push((game.method.clone(), game.review.clone()));
                    let body = stored::write_reviews(reviews, game.record.moves());
                    study.quotas.spend_growth(who, body.len())?;
                    study.store.set_review(id, Reviewer::VERSION, &body).await?;
                }
                study.collect_mistakes(user, &game).await
            })?;
            made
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
        self.reviewed_as(user, id, &ReviewRequest::default()).await
    }

    async fn reviewed_as(
        &self,
        user: UserId,
        id: RecordId,
        wanted: &ReviewRequest,
    ) -> Result<Reviewed, Error> {
        let filed = self.library.filed(id, Some(user)).await?;
        let label = filed.card.label.clone();
        // It may wait a long time for its turn, and its variations and comments may be megabytes.
        let record = compute(move || to_review(&filed.record()?)).await?;
        self.require_not_playing(user, &record.main_line(), settled_at(&label)).await?;
        let mut reviews = self.stored_reviews(id, &record).await?;
        if let Some(original) = label.copy_of {
            reviews.splice(..0, self.stored_reviews(original, &record).await?);
        }
        let ReviewRequest { deep, engine } = wanted.clone();
        let network = self.workers.knowledge.network_name(record.game());
        let (method, plies) =
            (ReviewMethod { network: network.into(), deep, engine }, record.moves().len());
        let is_deep_and_whole =
            |it: &(ReviewMethod, Review)| !deep && it.0.deep && it.1.moves.len() == plies;
        let fitting = reviews.into_iter().filter(|it| it.0 == method || is_deep_and_whole(it));
        let best = fitting.max_by_key(|(method, review)| (method.deep, review.moves.len()));
        let (method, review) = best.unwrap_or((method, Review::default()));
        Ok(Reviewed { label, record, method, review })
    }

    /// Those that another network made are left out.
    async fn stored_reviews(&self, id: RecordId, record: &Record) -> Result<Reviews, Error> {
        let Some(body) = self.store.review(id, Reviewer::VERSION).await? else {
            return Ok(Reviews::new());
        };
        let mut reviews = stored::read_reviews(&body, &record.moves()).unwrap_or_else(|cause| {
            tracing::error!(%id, %cause, "a review cannot be read, and will be made again");
            Reviews::new()
        });
        let network = self.workers.knowledge.network_name(record.game());
        reviews.retain(|(method, _)| method.network == network);
        Ok(reviews)
    }
}
