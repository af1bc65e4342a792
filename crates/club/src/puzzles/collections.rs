//! Puzzles in an order: a game's ladder, a classic book, or someone's set.

use qishe_store::{OwnPuzzle, OwnState};
use qishe_table::UserId;

use super::Puzzles;

use super::wire::{Collection, CollectionHeading, CollectionItem, ItemState};
use crate::{ClubCode, Error};

/// Stands for the caller's own puzzles that are in no set.
const LOOSE: &str = "mine";

fn own((number, puzzle): (u32, OwnPuzzle)) -> CollectionItem {
    let state = match puzzle.state {
        OwnState::Waiting => ItemState::Waiting,
        OwnState::Proved => ItemState::Open,
        OwnState::Unproved => ItemState::Unproved,
    };
    let title = Some(puzzle.title).filter(|it| !it.is_empty());
    CollectionItem { id: puzzle.id.to_string(), number: Some(number), title, state, mark: None }
}

impl Puzzles {
    /// `id` is a game's name for its ladder, a book's id, a set's id, or `mine`.
    pub async fn collection(&self, user: Option<UserId>, id: &str) -> Result<Collection, Error> {
        let collection = match (id.parse(), Collection::book(id)) {
            (Ok(game), _) => Collection::ladder(game, self.stages_passed(user, game).await?),
            (_, Some(book)) => book,
            _ => self.made(user, id).await?,
        };
        Ok(collection.with_marks(&self.marks(user, None).await?))
    }

    async fn made(&self, user: Option<UserId>, id: &str) -> Result<Collection, Error> {
        let (heading, puzzles) = match (id, user) {
            (LOOSE, None) => (CollectionHeading::Loose, Vec::new()),
            (LOOSE, Some(user)) => {
                (CollectionHeading::Loose, self.store.own_puzzles(user, None).await?)
            }
            _ => {
                let set =
                    self.store.puzzle_set(id.parse().map_err(|_| ClubCode::NoSuchPuzzle)?).await?;
                let set = set.filter(|it| self.accounts.directory().sees(user, it.owner));
                let set = set.ok_or(ClubCode::NoSuchPuzzle)?;
                let heading =
                    CollectionHeading::Set { title: set.title, is_mine: user == Some(set.owner) };
                (heading, self.store.own_puzzles(set.owner, Some(set.id)).await?)
            }
        };
        Ok(Collection { heading, items: (1..).zip(puzzles).map(own).collect() })
    }
}
