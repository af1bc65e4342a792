//! What someone may read of a record that has to do with pupils.

use qishe_rules::{BySide, Side};
use qishe_store::{Card, Filed, HIDDEN_PUPIL, Origin};
use qishe_table::{Holder, RecordId, UserId};

use crate::library::Library;
use crate::{ClubCode, Error};

impl Library {
    /// A record that `viewer` may not read is refused in the same words as one that never was.
    pub(crate) async fn filed(&self, id: RecordId, viewer: Option<UserId>) -> Result<Filed, Error> {
        let mut filed = self.store.record(id).await?.ok_or(ClubCode::NoSuchRecord)?;
        match self.may_read(&mut filed.card, viewer).await? {
            true => Ok(filed),
            false => Err(ClubCode::NoSuchRecord.into()),
        }
    }

    /// It also takes out the names that `viewer` may not learn.
    pub(crate) async fn may_read(
        &self,
        card: &mut Card,
        viewer: Option<UserId>,
    ) -> Result<bool, Error> {
        let label = &card.label;
        let has_played = label.origin == Origin::Played
            && label.holders.0.iter().flatten().any(|holder| holder.person() == viewer);
        let is_theirs = viewer.is_some() && (label.owner == viewer || has_played);
        let sees_owner =
            label.owner.is_none_or(|owner| self.accounts.directory().sees(viewer, owner));
        let has_hidden = self.hide_pupils(card, viewer).await?;
        Ok(is_theirs || (sees_owner && !has_hidden))
    }

    /// Whether it is a game that `player` played here, and `viewer` may read.
    pub(crate) async fn is_game_of(
        &self,
        id: RecordId,
        player: UserId,
        viewer: UserId,
    ) -> Result<bool, Error> {
        let Some(mut card) = self.store.record(id).await?.map(|it| it.card) else {
            return Ok(false);
        };
        let has_played = card.label.origin == Origin::Played
            && card.label.holders.0.contains(&Some(Holder::Person(player)));
        Ok(has_played && self.may_read(&mut card, Some(viewer)).await?)
    }

    /// Takes out the names that `viewer` may not learn, and returns whether there were any.
    pub(super) async fn hide_pupils(
        &self,
        card: &mut Card,
        viewer: Option<UserId>,
    ) -> Result<bool, Error> {
        let mut has_hidden = false;
        for side in Side::ALL {
            if !self.sees_holder(viewer, card.label.holders[side]).await? {
                has_hidden = true;
                card.styles[side] = card.styles[side].take().map(|style| style.hidden());
                let name = card.styles[side].as_ref().map(|style| style.as_player());
                card.names[side] = Some(name.unwrap_or_else(|| HIDDEN_PUPIL.to_owned()));
            }
        }
        Ok(has_hidden)
    }

    pub(super) async fn may_read_game(
        &self,
        user: UserId,
        BySide(holders): BySide<Option<Holder>>,
    ) -> Result<bool, Error> {
        let sees = async |holder| self.sees_holder(Some(user), holder).await;
        Ok(holders.contains(&Some(Holder::Person(user)))
            || (sees(holders[0]).await? && sees(holders[1]).await?))
    }

    async fn sees_holder(
        &self,
        viewer: Option<UserId>,
        holder: Option<Holder>,
    ) -> Result<bool, Error> {
        let people = match holder.and_then(Holder::style) {
            Some(style) => self.store.people_behind(style).await?,
            None => holder.and_then(Holder::person).into_iter().collect(),
        };
        let directory = self.accounts.directory();
        Ok(people.into_iter().all(|person| directory.sees(viewer, person)))
    }
}
