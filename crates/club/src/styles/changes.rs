//! Keeping, changing and taking away styles, and consent to being learned from.

use qishe_bots::Style;
use qishe_store::{KeptStyle, StyleName, User};
use qishe_table::{StyleId, UserId};

use super::cards;
use crate::accounts::names;
use crate::catalog::{Disclosed, no_such_style};
use crate::library::Download;
use crate::styles::Styles;
use crate::styles::wire::{Consent, StyleCard, StyleChange};
use crate::workers::compute;
use crate::{ClubCode, Error};

/// How many styles a person may own.
fn quota(user: &User) -> usize {
    if user.is_admin {
        100
    } else if user.is_member() {
        30
    } else {
        10
    }
}

/// A style's name shows wherever it sits, so someone who is muted cannot speak through it.
fn require_voice(user: &User) -> Result<(), ClubCode> {
    if user.is_muted() { Err(ClubCode::Muted) } else { Ok(()) }
}

impl Styles {
    pub(super) async fn require_room_for_style(&self, user: &User) -> Result<(), Error> {
        require_voice(user)?;
        let styles = self.store.styles_of(user.id).await?;
        if styles.iter().filter(|style| style.owner == user.id).count() >= quota(user) {
            return Err(ClubCode::TooManyStyles.into());
        }
        Ok(())
    }

    /// Keeps `style` as a private one of `user`.
    pub(super) async fn keep_style(
        &self,
        user: &User,
        style: Style,
        subject: Option<UserId>,
    ) -> Result<StyleCard, Error> {
        let tidy = |name: &str| Some(names::as_given(name.trim())).filter(|it| !it.key.is_empty());
        let name = tidy(&style.card().name).ok_or(ClubCode::BadStyle.because("it has no name"))?;
        let latin = style.card().latin.as_deref().and_then(tidy).map(|latin| latin.shown);
        let called =
            StyleName { id: StyleId::from_random(rand::random()), name: name.shown, latin };
        let kept =
            KeptStyle { called, game: style.game(), owner: user.id, subject, is_shared: false };
        let (file, style) = compute(move || Ok((style.to_bytes(), style))).await?;

        let _alone = self.limits.one_at_a_time(user.id).await;
        let _lock = self.cluster.lock(|| format!("style {}", user.id)).await?;
        self.require_room_for_style(user).await?;
        self.quotas
            .take_space_for(user, self.accounts.claimant(user.id), file.len() as u64)
            .await?;
        match self.store.add_style(&kept, file).await {
            Err(qishe_store::Error::Conflict) => return Err(ClubCode::NoConsent.into()),
            stored => stored?,
        }
        let keeping = cards::keeping(&kept, user.name.clone(), Some(user));
        Ok(cards::of(kept.called, &style, Some(keeping)))
    }

    pub async fn download_style(&self, user: &User, id: StyleId) -> Result<Download, Error> {
        let kept = self.catalog.usable_style(id, user.id).await?;
        if !cards::may_download(&kept, user) {
            let why = "only the person whom this style imitates can download it";
            return Err(ClubCode::NotYourStyle.because(why));
        }
        let (Disclosed::Whole(style) | Disclosed::WithoutGames(style)) =
            self.catalog.disclose(id, Some(user.id)).await?.ok_or_else(|| no_such_style(id))?;
        let write = move || {
            let (mut style, name) = (Style::clone(&style), kept.called.name);
            if style.card().name != name {
                style.rename(&name);
            }
            let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
            let name = [kept.game.name()].into_iter().chain(words).collect::<Vec<_>>().join("-");
            Ok(Download { name: format!("{name}.qstyle"), bytes: style.to_bytes() })
        };
        compute(write).await
    }

    pub async fn change_style(
        &self,
        user: &User,
        id: StyleId,
        change: StyleChange,
    ) -> Result<(), Error> {
        let kept = self.catalog.usable_style(id, user.id).await?;
        if kept.owner != user.id {
            return Err(ClubCode::NotYourStyle.into());
        }
        let name = change.name.filter(|name| *name != kept.called.name);
        if name.is_some() || change.shared == Some(true) {
            require_voice(user)?;
        }
        if let Some(name) = name {
            match self.store.rename_style(id, &names::chosen(&name)?.shown).await {
                Err(qishe_store::Error::Conflict) => return Err(no_such_style(id)),
                renamed => renamed?,
            }
        }
        if let Some(is_shared) = change.shared {
            self.store.share_style(id, is_shared).await?;
        }
        Ok(())
    }

    pub async fn delete_style(&self, user: &User, id: StyleId) -> Result<(), Error> {
        if !cards::may_delete(&self.catalog.usable_style(id, user.id).await?, user) {
            return Err(ClubCode::NotYourStyle.into());
        }
        Ok(self.store.delete_style(id).await?)
    }

    pub async fn consent_of(&self, user: UserId) -> Result<Consent, Error> {
        Ok(Consent { given: self.store.consents(user).await? })
    }

    /// Withdrawing it deletes the styles that others have learned from `user`.
    pub async fn set_consent(&self, user: UserId, consent: Consent) -> Result<(), Error> {
        Ok(self.store.set_consent(user, consent.given).await?)
    }
}
