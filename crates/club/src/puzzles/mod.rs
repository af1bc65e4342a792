//! Puzzles: those that ship and those that people make, the ways to play them, and their ratings.

mod collections;
mod composing;
mod for_teachers;
mod overview;
mod runs;
mod sets;
mod solving;
mod stored;

use std::borrow::Cow;
use std::sync::Arc;

use qishe_puzzles::{Attempt, Catalogue, Entry, Puzzle};
use qishe_store::{OwnPuzzle, Store};
use qishe_table::UserId;
pub use qishe_wire::puzzles as wire;

pub use self::composing::Composing;
use self::stored::StoredProblem;
use self::wire::PuzzleView;
use crate::accounts::Accounts;
use crate::library::Library;
use crate::limits::Limits;
use crate::quotas::Quotas;
use crate::services::Services;
use crate::study::Study;
use crate::workers::Workers;
use crate::{ClubCode, Error};

pub struct Puzzles {
    store: Arc<Store>,
    limits: Arc<Limits>,
    quotas: Arc<Quotas>,
    workers: Arc<Workers>,
    accounts: Arc<Accounts>,
    library: Arc<Library>,
    study: Arc<Study>,
}

/// A puzzle that can be tried.
#[derive(Clone)]
struct Found {
    id: String,
    puzzle: Cow<'static, Puzzle>,
    origin: Origin,
}

#[derive(Clone)]
enum Origin {
    Shipped(&'static Entry),
    Own(OwnPuzzle),
}

impl From<&'static Entry> for Found {
    fn from(entry: &'static Entry) -> Found {
        let puzzle = Cow::Borrowed(&entry.puzzle);
        Found { id: entry.id.clone(), puzzle, origin: Origin::Shipped(entry) }
    }
}

impl Found {
    /// All that needs no store.
    fn view(&self, round: u32, attempt: &Attempt) -> Result<PuzzleView, Error> {
        match &self.origin {
            Origin::Shipped(entry) => PuzzleView::shipped(entry, round, attempt),
            Origin::Own(own) => Ok(PuzzleView {
                title: Some(own.title.clone()).filter(|it| !it.is_empty()),
                set: own.set,
                ..PuzzleView::new(&self.id, &self.puzzle, round, attempt)?
            }),
        }
    }
}

impl Puzzles {
    pub(crate) fn new(
        services: &Services,
        accounts: Arc<Accounts>,
        library: Arc<Library>,
        study: Arc<Study>,
    ) -> Arc<Puzzles> {
        let Services { store, limits, quotas, workers, .. } = services.clone();
        Arc::new(Puzzles { store, limits, quotas, workers, accounts, library, study })
    }

    /// A pupil's puzzle is refused to those who may not see the pupil, in the same words as one that never was.
    async fn find(&self, id: &str, viewer: Option<UserId>) -> Result<Found, Error> {
        if let Some(entry) = Catalogue::find(id) {
            return Ok(entry.into());
        }
        let own = self.store.own_puzzle(id.parse().map_err(|_| ClubCode::NoSuchPuzzle)?).await?;
        let own = own.filter(|it| self.accounts.directory().sees(viewer, it.owner));
        let own = own.ok_or(ClubCode::NoSuchPuzzle)?;
        let StoredProblem::Proved(puzzle) = StoredProblem::read(&own)? else {
            return Err(ClubCode::NoSuchPuzzle.into());
        };
        Ok(Found { id: id.to_owned(), puzzle: Cow::Owned(puzzle), origin: Origin::Own(own) })
    }
}
