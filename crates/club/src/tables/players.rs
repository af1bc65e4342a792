//! The names, ratings and styles that a table shows, which its log does not hold.

use qishe_play::{Player, RatingView};
use qishe_store::{HIDDEN_PUPIL, PastRating, Rating, Seated, StyleName};
use qishe_table::{Holder, Pool, Seat, Table, TableId};

use super::audience::may_name;
use crate::Error;
use crate::catalog::imitation;
use crate::tables::Tables;

pub(crate) fn rating_view(rating: impl Into<PastRating>) -> RatingView {
    let PastRating { rating, is_provisional, games } = rating.into();
    RatingView { value: rating.round() as i32, provisional: is_provisional, games }
}

/// As the difference between the two numbers that were shown.
pub(crate) fn rating_change((before, after): (f64, f64)) -> i32 {
    (after.round() - before.round()) as i32
}

impl Tables {
    pub(super) async fn player(
        &self,
        id: TableId,
        table: &Table,
        seat: Seat,
    ) -> Result<Player, Error> {
        let next_level = self.next_level(table, seat).await?;
        let directory = self.accounts.directory();
        let may_name = |person| may_name(person, table, &directory);
        if let Some(style) = table.style(seat) {
            let behind_style = self.play_store.people_behind(style).await?;
            let is_named = behind_style.iter().copied().all(may_name);
            let named_as = match table.ending() {
                Some(_) => self.play_store.style_in_record(id.into(), table.side(seat)).await?,
                None => None,
            };
            let called = self.play_store.style_name(named_as.unwrap_or(style)).await?;
            let called = called.map(|called| if is_named { called } else { called.hidden() });
            return Ok(Player {
                name: called.as_ref().map(StyleName::as_player),
                imitation: called.map(imitation),
                next_level,
                style: self.catalog.seated_style(style).await?,
                behind_style,
                ..Player::default()
            });
        }
        let Some(user) = table.person(seat) else {
            let name = table.holder(seat).and_then(Holder::program_name);
            return Ok(Player { name, next_level, ..Player::default() });
        };
        let pool = Pool::of(table.terms().variant);
        let seated = self.play_store.name_and_rating(user, pool).await?;
        let Some(Seated { name, is_bot, rating: today }) = seated else {
            return Ok(Player::default());
        };
        let change = match table.moves_ratings() {
            true => self.play_store.rating_change(id, user).await?,
            false => None,
        };
        let earned = today.filter(|rating| rating.games > 0);
        let earned = match table.ending() {
            Some(_) if earned.is_some() || change.is_some() => {
                self.play_store.rating_at(id, user, pool).await?
            }
            _ => earned.map(PastRating::from),
        };
        let newcomers = today.filter(|_| table.terms().rated).map(|_| Rating::default().into());
        Ok(Player {
            name: Some(if may_name(user) { name } else { HIDDEN_PUPIL.to_owned() }),
            is_bot,
            rating: earned.or(newcomers).map(rating_view),
            rating_change: change.map(rating_change),
            ..Player::default()
        })
    }

    /// Once a game is over, that is the level that all of the person's games have come to.
    async fn next_level(&self, table: &Table, seat: Seat) -> Result<Option<u8>, Error> {
        Ok(match (table.adaptive_step(seat), table.person(!seat), table.ending()) {
            (Some(_), Some(user), Some(_)) => {
                Some(self.play_store.adaptive_level(user, table.terms().variant.game()).await?)
            }
            (step, ..) => step.and(table.level(seat)),
        })
    }
}
