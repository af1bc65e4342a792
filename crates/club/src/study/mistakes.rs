//! Each person's list of mistakes, and their attempts to do better.

use qishe_rules::{AnyLine, Side};
use qishe_store::{Mistake, MistakeState};
use qishe_study::{Grade, MoveReview, judge_attempt};
use qishe_table::{Holder, RecordId, Refusal, UserId};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Feed;
use super::fair_play::settled_at;
use super::feed::Kind;
use super::reviews::Reviewed;
use crate::wire::{
    Attempt, JudgeRequest, MistakeCard, MistakeName, MistakePage, MistakeQuery, NewMistake,
    StudyNews, json,
};
use crate::{Club, ClubCode, Error, compute};

const PAGE: u32 = 24;
const ID_BYTES: usize = 12;

/// What is stored of a mistake.
#[derive(Serialize, Deserialize)]
struct Puzzle {
    record: RecordId,
    /// The game before the move.
    line: JudgeRequest,
    position: String,
    review: MoveReview,
    /// See [`settled_at`].
    settled_at: Option<i64>,
}

impl Puzzle {
    const VERSION: u32 = 1;

    /// The id and the body of the move that follows `plies` others.
    fn row(game: &Reviewed, plies: usize) -> Result<(String, String), Error> {
        let (record, variant) = (&game.record, game.record.variant());
        let review = game.moves.get(plies).filter(|review| review.grade > Grade::Good);
        let review = review.ok_or(ClubCode::NoSuchMistake)?.clone();
        let line = JudgeRequest {
            game: variant.game(),
            rule: Some(variant.rule_name().to_owned()),
            fouls: variant.fouls(),
            position: Some(record.start()),
            moves: record.moves().into_iter().take(plies).collect(),
        };
        let digest = Sha256::new().chain_update(json(&line)).chain_update(&review.played.mv);
        let position = record.line_to(qishe_records::NodeId(plies))?.position();
        let (record, settled_at) = (game.label.id, settled_at(&game.label));
        let puzzle = Puzzle { record, line, position, review, settled_at };
        Ok((hex::encode(&digest.finalize()[..ID_BYTES]), json(&puzzle)))
    }

    fn read(mistake: &Mistake) -> Option<Puzzle> {
        serde_json::from_str(&mistake.body).ok()
    }
}

fn card(mistake: Mistake) -> Option<MistakeCard> {
    let Puzzle { record, line, position, review, .. } = Puzzle::read(&mistake)?;
    let board = AnyLine::new(line.variant().ok()?, Some(&position)).ok()?.view().board;
    let (Mistake { id, is_solved: solved, added, .. }, MoveReview { side, played, grade, .. }) =
        (mistake, review);
    Some(MistakeCard { id, solved, added, record, line, board, side, played, grade })
}

impl Club {
    /// Adds the mistakes and blunders that `user` made in `game` to their list.
    pub(super) async fn collect_mistakes(
        &self,
        user: UserId,
        game: &Reviewed,
    ) -> Result<(), Error> {
        let is_theirs =
            |&side: &Side| game.label.holders[side].and_then(Holder::person) == Some(user);
        let sides = Side::ALL.into_iter().filter(is_theirs);
        let colours: Vec<_> = sides.map(|side| game.record.game().colour(side)).collect();
        let counts =
            |review: &MoveReview| colours.contains(&review.side) && review.grade >= Grade::Mistake;
        let plies = game.moves.iter().enumerate().filter(|(_, review)| counts(review));
        let rows =
            plies.map(|(plies, _)| Puzzle::row(game, plies)).collect::<Result<Vec<_>, _>>()?;
        if !rows.is_empty() {
            self.spend_growth(self.claimant(user), rows.iter().map(|(_, body)| body.len()).sum())?;
            self.store.add_mistakes(user, Puzzle::VERSION, &rows).await?;
        }
        Ok(())
    }

    /// Puts any marked move on the list, whoever made it.
    pub async fn add_mistake(&self, user: UserId, new: NewMistake) -> Result<MistakeName, Error> {
        let game = self.reviewed(user, new.record).await?;
        let row = Puzzle::row(&game, new.ply.wrapping_sub(1))?;
        self.spend_growth(self.claimant(user), row.1.len())?;
        self.store.add_mistakes(user, Puzzle::VERSION, std::slice::from_ref(&row)).await?;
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
        let cards = move || Ok(rows.into_iter().filter_map(card).collect());
        Ok(MistakePage {
            mistakes: compute(cards).await?,
            open: self.store.count_mistakes(user, MistakeState::Open).await?,
            solved: self.store.count_mistakes(user, MistakeState::Solved).await?,
        })
    }

    /// Any move that a review would call good solves it.
    pub async fn attempt(&self, user: UserId, Attempt { id, mv }: Attempt) -> Result<Feed, Error> {
        let (club, (puzzle, line)) = (self.clone(), self.puzzle(user, &id).await?);
        self.study.desks.start(Kind::OneMove, self.claimant(user), move |desk| {
            let mut review =
                judge_attempt(&line, &mv, &|| desk.must_stop()).map_err(Refusal::from)?;
            if desk.is_unheard() {
                return Ok(());
            }
            let solved = puzzle.review.is_mended_by(puzzle.line.game, &review);
            if solved {
                desk.wait_for(club.store.set_mistake_state(user, &id, MistakeState::Solved))?;
            } else {
                review.best.clear();
            }
            desk.tell(StudyNews::Attempted { solved, review: Box::new(review) });
            Ok(())
        })
    }

    /// What the review said of the move.
    pub async fn answer_to(&self, user: UserId, id: &str) -> Result<MoveReview, Error> {
        Ok(self.puzzle(user, id).await?.0.review)
    }

    pub async fn drop_mistake(&self, user: UserId, id: &str) -> Result<(), Error> {
        self.mistake(user, id).await?;
        Ok(self.store.set_mistake_state(user, id, MistakeState::Removed).await?)
    }

    async fn mistake(&self, user: UserId, id: &str) -> Result<Mistake, Error> {
        hex::decode(id).map_err(|_| ClubCode::NoSuchMistake)?;
        Ok(self.store.mistake(user, id).await?.ok_or(ClubCode::NoSuchMistake)?)
    }

    async fn puzzle(&self, user: UserId, id: &str) -> Result<(Puzzle, AnyLine), Error> {
        let puzzle = Puzzle::read(&self.mistake(user, id).await?).ok_or(ClubCode::NoSuchMistake)?;
        let line = self.line_of(puzzle.line.clone()).await?;
        self.require_not_playing(user, &line, puzzle.settled_at).await?;
        Ok((puzzle, line))
    }
}
