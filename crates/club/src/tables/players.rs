//! The names, ratings and styles that a table shows, which its log does not hold.

use std::sync::Arc;

use qishe_bots::Style;
use qishe_store::{HIDDEN_PUPIL, PastRating, Rating, StyleName};
use qishe_table::{Holder, Pool, Seat, Table, TableId, UserId};

use super::audience::may_name;
use crate::wire::{Imitation, RatingView};
use crate::{Club, Error, profiles};

#[derive(Default)]
pub(super) struct Player {
    pub(super) name: Option<String>,
    pub(super) rating: Option<RatingView>,
    pub(super) rating_change: Option<i32>,
    /// Set for an adaptive opponent.
    pub(super) next_level: Option<u8>,
    pub(super) imitation: Option<Imitation>,
    pub(super) style: Option<Arc<Style>>,
    /// The style's owner and its subject.
    pub(super) behind_style: Vec<UserId>,
}

impl From<PastRating> for RatingView {
    fn from(PastRating { rating, is_provisional, games }: PastRating) -> RatingView {
        RatingView { value: rating.round() as i32, provisional: is_provisional, games }
    }
}

impl Club {
    pub(super) async fn player(
        &self,
        id: TableId,
        table: &Table,
        seat: Seat,
    ) -> Result<Player, Error> {
        let next_level = self.next_level(table, seat).await?;
        let directory = self.directory();
        let may_name = |person| may_name(person, table, &directory);
        if let Some(style) = table.style(seat) {
            let behind_style = self.store.people_behind(style).await?;
            let is_named = behind_style.iter().copied().all(may_name);
            let called = self.store.style_name(style).await?;
            let called = called.map(|called| if is_named { called } else { called.hidden() });
            return Ok(Player {
                name: called.as_ref().map(StyleName::as_player),
                imitation: called.map(Into::into),
                next_level,
                style: self.seated_style(style).await?,
                behind_style,
                ..Player::default()
            });
        }
        let Some(user) = table.person(seat) else {
            let name = table.holder(seat).and_then(Holder::program_name);
            return Ok(Player { name, next_level, ..Player::default() });
        };
        let pool = Pool::of(table.terms().variant);
        let (name, today) = self.store.name_and_rating(user, pool).await?.unzip();
        let today = today.flatten();
        let change = match table.moves_ratings() {
            true => self.store.rating_change(id, user).await?,
            false => None,
        };
        let earned = today.filter(|rating| rating.games > 0);
        let earned = match table.ending() {
            Some(_) if earned.is_some() || change.is_some() => {
                self.store.rating_at(id, user, pool).await?
            }
            _ => earned.map(PastRating::from),
        };
        let newcomers = today.filter(|_| table.terms().rated).map(|_| Rating::default().into());
        Ok(Player {
            name: if may_name(user) { name } else { Some(HIDDEN_PUPIL.to_owned()) },
            rating: earned.or(newcomers).map(Into::into),
            rating_change: change.map(profiles::change),
            ..Player::default()
        })
    }

    /// Once a game is over, that is the level that all of the person's games have come to.
    async fn next_level(&self, table: &Table, seat: Seat) -> Result<Option<u8>, Error> {
        Ok(match (table.adaptive_step(seat), table.person(!seat), table.ending()) {
            (Some(_), Some(user), Some(_)) => {
                Some(self.store.adaptive_level(user, table.terms().variant.game()).await?)
            }
            (step, ..) => step.and(table.level(seat)),
        })
    }
}
