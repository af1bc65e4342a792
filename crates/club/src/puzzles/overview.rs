//! How someone stands: their rating, their strong and weak themes, and how far they have come.

use qishe_rules::GameKind;
use qishe_table::UserId;

use super::Puzzles;
use super::wire::{DueQuery, LADDER, Marks, PuzzleOverview, SetCard};
use crate::Error;

impl Puzzles {
    pub(crate) async fn marks(
        &self,
        user: Option<UserId>,
        game: Option<GameKind>,
    ) -> Result<Marks, Error> {
        let Some(user) = user else { return Ok(Marks::new()) };
        Ok(self.store.puzzle_marks(user, game).await?.into_iter().collect())
    }

    pub(super) async fn stages_passed(
        &self,
        user: Option<UserId>,
        game: GameKind,
    ) -> Result<usize, Error> {
        Ok(self.store.progress(user, game).await?.remove(LADDER).unwrap_or_default())
    }

    pub async fn overview(
        &self,
        user: Option<UserId>,
        game: GameKind,
    ) -> Result<PuzzleOverview, Error> {
        let marks = self.marks(user, Some(game)).await?;
        let (sets, own) = match user {
            Some(user) => {
                (self.store.puzzle_sets(user).await?, self.store.count_own_puzzles(user).await?)
            }
            None => Default::default(),
        };
        let (rating, run) =
            (self.store.solver_rating(user, game).await?, self.run(user, game).await?);
        let shipped =
            PuzzleOverview::new(game, &marks, rating, self.stages_passed(user, game).await?, &run);
        Ok(PuzzleOverview {
            due: self.next_due(user, DueQuery::default()).await?.count,
            loose: own.saturating_sub(sets.iter().map(|(_, counts)| counts.all).sum()),
            sets: sets
                .into_iter()
                .map(|(set, counts)| SetCard {
                    id: set.id,
                    title: set.title,
                    problems: counts.all,
                    proved: counts.proved,
                })
                .collect(),
            ..shipped
        })
    }
}
