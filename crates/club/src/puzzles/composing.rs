//! Has the solver make puzzles of people's positions. The work ends with the request, and a set's goes on
//! from there at the next.

use std::sync::Arc;
use std::time::Duration;

use qishe_puzzles::{Composer, Puzzle, Solver};
use qishe_rules::{AnyLine, Variant};
use qishe_store::{OwnPuzzle, OwnState, unique_micros};
use qishe_table::{PuzzleId, PuzzleSetId, UserId};
use tokio::time::timeout;

use super::Puzzles;
use super::sets::{TITLE_CHARACTERS, puzzle_variant};
use super::stored::{StoredProblem, VERSION};
use super::wire::{ComposingNews, NewPuzzle};
use crate::study::line_of;
use crate::text::{checked_or_empty, json};
use crate::workers::{Kind, Stream, Worker};
use crate::{ClubCode, Error};

const HEARTBEAT: Duration = Duration::from_secs(5);

/// For finding the answer: about ten seconds for one position, and three for each of a set.
const EFFORT_ON_ONE: u64 = 2_000;
const EFFORT_IN_A_SET: u64 = 600;

/// The solver's news. Dropping it stops the solver.
pub struct Composing(Stream<ComposingNews>);

impl Composing {
    /// `None` after the last.
    pub async fn next(&mut self) -> Option<ComposingNews> {
        timeout(HEARTBEAT, self.0.next()).await.unwrap_or(Some(ComposingNews::Heartbeat))
    }
}

impl Puzzles {
    pub async fn make(self: &Arc<Self>, user: UserId, new: NewPuzzle) -> Result<Composing, Error> {
        let title = checked_or_empty(&new.title, TITLE_CHARACTERS)?;
        let variant = puzzle_variant(new.line.variant()?)?;
        let line = line_of(new.line).await?;
        self.study.require_not_playing(user, &line, None).await?;
        self.require_room(user, 1).await?;
        let puzzles = self.clone();
        self.start(user, move |worker| {
            let last = line.view().moves.pop().filter(|mv| mv != "pass");
            let found = puzzles.compose(variant, &line.position(), EFFORT_ON_ONE, worker)?;
            let body = json(&StoredProblem::Proved(Puzzle {
                last,
                ..found.ok_or(ClubCode::NoPuzzleHere)?
            }));
            let (id, place) = (PuzzleId::from_random(rand::random()), unique_micros());
            let state = OwnState::Proved;
            let own = OwnPuzzle {
                id,
                owner: user,
                set: None,
                place,
                title,
                state,
                version: VERSION,
                body,
            };
            worker.wait_for(puzzles.keep(user, None, &[own]))?;
            worker.tell(ComposingNews::Composed { id, proved: true });
            Ok(())
        })
    }

    /// Goes through the problems of a set that are still waiting.
    pub async fn prove_set(
        self: &Arc<Self>,
        user: UserId,
        set: PuzzleSetId,
    ) -> Result<Composing, Error> {
        self.store
            .puzzle_set(set)
            .await?
            .filter(|it| it.owner == user)
            .ok_or(ClubCode::NoSuchPuzzle)?;
        let (puzzles, problems) = (self.clone(), self.store.own_puzzles(user, Some(set)).await?);
        self.start(user, move |worker| {
            for listed in problems.iter().filter(|it| it.state == OwnState::Waiting) {
                // Another tab may have come to it first.
                let Some(own) = worker.wait_for(puzzles.store.own_puzzle(listed.id))? else {
                    continue;
                };
                let state = match own.state {
                    OwnState::Waiting => puzzles.prove(own, worker)?,
                    state => state,
                };
                worker.tell(ComposingNews::Composed {
                    id: listed.id,
                    proved: state == OwnState::Proved,
                });
            }
            Ok(())
        })
    }

    fn prove(&self, mut own: OwnPuzzle, worker: &Worker<ComposingNews>) -> Result<OwnState, Error> {
        let StoredProblem::Position { variant, position } = StoredProblem::read(&own)? else {
            return Ok(OwnState::Proved);
        };
        match self.compose(variant, &position, EFFORT_IN_A_SET, worker)? {
            Some(puzzle) => {
                (own.state, own.version) = (OwnState::Proved, VERSION);
                own.body = json(&StoredProblem::Proved(puzzle));
                self.quotas.spend_growth(self.accounts.claimant(own.owner), own.body.len())?;
            }
            None => own.state = OwnState::Unproved,
        }
        worker.wait_for(self.store.settle_own_puzzle(&own))?;
        Ok(own.state)
    }

    /// Fails if nobody waits for it any more, since what a stopped solver has found is unsound.
    fn compose(
        &self,
        variant: Variant,
        position: &str,
        solving: u64,
        worker: &Worker<ComposingNews>,
    ) -> Result<Option<Puzzle>, Error> {
        let (must_stop, line) = (|| worker.must_stop(), AnyLine::new(variant, Some(position))?);
        let solver = Solver::new(&self.workers.knowledge, &must_stop);
        let found = Composer { solver, solving, first_move: 50, later_moves: 8 }
            .compose(variant, &line, None);
        match worker.is_cancelled() {
            true => Err(ClubCode::BadRequest.because("the request was given up")),
            false => Ok(found),
        }
    }

    fn start(
        &self,
        user: UserId,
        work: impl FnOnce(&Worker<ComposingNews>) -> Result<(), Error> + Send + 'static,
    ) -> Result<Composing, Error> {
        self.workers
            .streams
            .start(Kind::Composing, self.accounts.claimant(user), work)
            .map(Composing)
    }
}
