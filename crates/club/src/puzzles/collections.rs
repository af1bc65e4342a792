//! Puzzles in an order: a game's ladder, a classic book, or someone's set.

use qishe_puzzles::{BOOKS, Catalogue, Entry, STAGES};
use qishe_rules::GameKind;
use qishe_store::{OwnPuzzle, OwnState};
use qishe_table::UserId;

use super::Puzzles;
use super::stored::mark_of;
use super::wire::{Collection, CollectionHeading, CollectionItem, ItemState};
use crate::{ClubCode, Error};

/// Stands for the caller's own puzzles that are in no set.
const LOOSE: &str = "mine";

fn shipped(entry: &Entry) -> CollectionItem {
    let (number, title) = entry.source.clone().map(|it| (it.number, it.title)).unzip();
    CollectionItem {
        id: entry.id.clone(),
        number: number.flatten(),
        title,
        state: ItemState::Open,
        mark: None,
    }
}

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
        let (heading, mut items) = if let Ok(game) = id.parse() {
            self.ladder(user, game).await?
        } else if let Some(book) = BOOKS.into_iter().find(|it| it.id == id) {
            let entries = Catalogue::of(GameKind::Xiangqi).of_book(id);
            (CollectionHeading::Book { book }, entries.map(shipped).collect())
        } else {
            self.made(user, id).await?
        };
        let marks = self.marks(user, None).await?;
        for item in &mut items {
            item.mark = marks.get(&item.id).and_then(|it| mark_of(it.best));
        }
        Ok(Collection { heading, items })
    }

    async fn ladder(
        &self,
        user: Option<UserId>,
        game: GameKind,
    ) -> Result<(CollectionHeading, Vec<CollectionItem>), Error> {
        let stage = self.stages_passed(user, game).await?;
        let item = |number: usize| {
            let item = CollectionItem {
                number: Some(number as u32),
                ..shipped(Catalogue::of(game).stage(number)?)
            };
            let locked =
                CollectionItem { id: String::new(), state: ItemState::Locked, ..item.clone() };
            Some(if number > stage + 1 { locked } else { item })
        };
        Ok((CollectionHeading::Ladder { game, stage }, (1..=STAGES).filter_map(item).collect()))
    }

    async fn made(
        &self,
        user: Option<UserId>,
        id: &str,
    ) -> Result<(CollectionHeading, Vec<CollectionItem>), Error> {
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
        Ok((heading, (1..).zip(puzzles).map(own).collect()))
    }
}
