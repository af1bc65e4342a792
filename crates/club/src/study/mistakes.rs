//! Each person's list of mistakes, and their attempts to do better.

use std::collections::HashSet;
use std::sync::Arc;

use qishe_play::JudgeRequest;
use qishe_rules::{AnyLine, Side};
use qishe_store::{Mistake, MistakeState};
use qishe_study::{Analyst, Grade, MoveReview, judge_attempt};
use qishe_table::{Holder, Refusal, UserId};
use sha2::{Digest, Sha256};

use super::Feed;
use super::fair_play::settled_at;
use super::reviews::Reviewed;
use super::stored::{StoredLine, StoredMistake};
use crate::spacing::{after_a_miss, after_a_solve};
use crate::study::wire::{
    Attempt, MistakeCard, MistakeName, MistakePage, MistakeQuery, NewMistake, StudyNews,
};
use crate::study::{Study, line_of};
use crate::text::json;
use crate::workers::{Kind, compute};
use crate::{ClubCode, Error};
use qishe_wire::unreadable;

const PAGE: u32 = 24;
const ID_BYTES: usize = 12;

/// The first `plies` of `game`.
fn opening_of(game: &Reviewed, plies: usize) -> StoredLine {
    let (record, variant) = (&game.record, game.record.variant());
    StoredLine {
        game: variant.game(),
        rule: Some(variant.rule_name().to_owned()),
        fouls: variant.fouls(),
        position: Some(record.start()),
        moves: record.moves().into_iter().take(plies).collect(),
    }
}

/// The id of the move that follows `line`.
fn id_of(line: &StoredLine, review: &MoveReview) -> String {
    let digest = Sha256::new().chain_update(json(line)).chain_update(&review.played.mv);
    hex::encode(&digest.finalize()[..ID_BYTES])
}

/// The ids of the moves of `game` that were a choice, and good.
fn good_ids(game: &Reviewed) -> HashSet<String> {
    let unjudged = game.moves().next().map_or(0, |(plies, _)| plies);
    let (mut line, mut ids) = (opening_of(game, unjudged), HashSet::new());
    for (_, review) in game.moves() {
        if review.grade == Grade::Good && review.loss.is_some() {
            ids.insert(id_of(&line, review));
        }
        line.moves.push(review.played.mv.clone());
    }
    ids
}

/// Its id and its body.
fn row(game: &Reviewed, (plies, review): (usize, &MoveReview)) -> Result<(String, String), Error> {
    let line = opening_of(game, plies);
    let id = id_of(&line, review);
    let position = game.record.line_to(qishe_records::NodeId(plies))?.position();
    let (record, settled_at) = (game.label.id, settled_at(&game.label));
    let mistake =
        StoredMistake { record, line, position, review: review.clone().into(), settled_at };
    Ok((id, json(&mistake)))
}

fn read(mistake: &Mistake) -> Result<StoredMistake, Error> {
    StoredMistake::read(mistake.version, &mistake.body).map_err(|it| unreadable("a mistake", it))
}

fn card(mistake: &Mistake) -> Result<MistakeCard, Error> {
    let StoredMistake { record, line, position, review, .. } = read(mistake)?;
    let (line, MoveReview { side, played, grade, .. }) = (JudgeRequest::from(line), review.into());
    let start = AnyLine::new(line.variant()?, Some(&position));
    let board = start.map_err(|cause| unreadable("a mistake", cause))?.view().board;
    let (id, solved, added) = (mistake.id.clone(), mistake.is_solved, mistake.added);
    Ok(MistakeCard { id, solved, added, record, line, board, side, played, grade })
}

impl Study {
    /// Adds the mistakes and blunders that `user` made in `game` to their list, and takes off it
    /// the moves that an earlier review marked and this one finds good.
    pub(super) async fn collect_mistakes(
        &self,
        user: UserId,
        game: &Reviewed,
    ) -> Result<(), Error> {
        self.store.withdraw_mistakes(user, &good_ids(game)).await?;
        let is_theirs =
            |&side: &Side| game.label.holders[side].and_then(Holder::person) == Some(user);
        let sides = Side::ALL.into_iter().filter(is_theirs);
        let colours: Vec<_> = sides.map(|side| game.record.game().colour(side)).collect();
        let counts =
            |review: &MoveReview| colours.contains(&review.side) && review.grade >= Grade::Mistake;
        let marked = game.moves().filter(|(_, review)| counts(review));
        let rows = marked.map(|marked| row(game, marked)).collect::<Result<Vec<_>, _>>()?;
        if !rows.is_empty() {
            self.quotas.spend_growth(
                self.accounts.claimant(user),
                rows.iter().map(|(_, body)| body.len()).sum(),
            )?;
            self.store.add_mistakes(user, StoredMistake::VERSION, &rows).await?;
        }
        Ok(())
    }

    /// Puts any marked move on the list, whoever made it.
    pub async fn add_mistake(&self, user: UserId, new: NewMistake) -> Result<MistakeName, Error> {
        let game = self.reviewed(user, new.record).await?;
        let marked =
            game.moves().find(|(plies, it)| plies + 1 == new.ply && it.grade > Grade::Good);
        let row = row(&game, marked.ok_or(ClubCode::NoSuchMistake)?)?;
        self.quotas.spend_growth(self.accounts.claimant(user), row.1.len())?;
        self.store.add_mistakes(user, StoredMistake::VERSION, std::slice::from_ref(&row)).await?;
        if self.store.mistake(user, &row.0).await?.is_none() {
            self.store.set_mistake_state(user, &row.0, MistakeState::Open).await?;
        }
        Ok(MistakeName { id: row.0 })
    }

    pub async fn mistakes(&self, user: UserId, query: MistakeQuery) -> Result<MistakePage, Error> {
        let state = if query.solved { MistakeState::Solved } else { MistakeState::Open };
        let rows = match &query.id {
            Some(id) => vec![self.mistake(user, id).await?],
            None => {
                self.store.mistakes(user, state, query.before.unwrap_or(i64::MAX), PAGE).await?
            }
        };
        let cards = compute(move || {
            Ok(rows.iter().map(|row| card(row).map_err(|_| row.id.clone())).collect::<Vec<_>>())
        })
        .await?;
        Ok(MistakePage {
            unreadable: cards.iter().filter_map(|card| card.as_ref().err().cloned()).collect(),
            mistakes: cards.into_iter().flatten().collect(),
            open: self.store.count_mistakes(user, MistakeState::Open).await?,
            solved: self.store.count_mistakes(user, MistakeState::Solved).await?,
        })
    }

    /// Any move that a review would call good solves it.
    pub async fn attempt(
        self: &Arc<Self>,
        user: UserId,
        Attempt { id, mv }: Attempt,
    ) -> Result<Feed, Error> {
        let (study, (first, line)) = (self.clone(), self.try_again(user, &id).await?);
        self.start(Kind::OneMove, user, move |worker| {
            let mut review = judge_attempt(
                &line,
                &mv,
                Analyst::new(&study.workers.knowledge, &|| worker.must_stop()),
            )
            .map_err(Refusal::from)?;
            if worker.is_cancelled() {
                return Ok(());
            }
            let solved = first.is_mended_by(&line, &review);
            worker.wait_for(study.reschedule(user, &id, solved))?;
            if !solved {
                review.best.clear();
            }
            worker.tell(StudyNews::Attempted { solved, review: Box::new(review) });
            Ok(())
        })
    }

    /// What the review said of the move.
    pub async fn answer_to(&self, user: UserId, id: &str) -> Result<MoveReview, Error> {
        let (review, _) = self.try_again(user, id).await?;
        self.reschedule(user, id, false).await?;
        Ok(review)
    }

    /// An open mistake stays open until it is solved. From then on it comes back as a missed puzzle does.
    async fn reschedule(&self, user: UserId, id: &str, is_solved: bool) -> Result<(), Error> {
        let mistake = self.mistake(user, id).await?;
        let due = match (mistake.is_solved, is_solved) {
            (false, false) => return Ok(()),
            (true, true) => after_a_solve(mistake.due),
            _ => after_a_miss(),
        };
        Ok(self.store.set_mistake_solved(user, id, due).await?)
    }

    pub async fn drop_mistake(&self, user: UserId, id: &str) -> Result<(), Error> {
        self.mistake(user, id).await?;
        Ok(self.store.set_mistake_state(user, id, MistakeState::Removed).await?)
    }

    async fn mistake(&self, user: UserId, id: &str) -> Result<Mistake, Error> {
        hex::decode(id).map_err(|_| ClubCode::NoSuchMistake)?;
        Ok(self.store.mistake(user, id).await?.ok_or(ClubCode::NoSuchMistake)?)
    }

    /// What the review said of the move, and the game before it, if `user` may study that now.
    async fn try_again(&self, user: UserId, id: &str) -> Result<(MoveReview, AnyLine), Error> {
        let StoredMistake { line, review, settled_at, .. } = read(&self.mistake(user, id).await?)?;
        let line = line_of(line.into()).await?;
        self.require_not_playing(user, &line, settled_at).await?;
        Ok((review.into(), line))
    }
}
