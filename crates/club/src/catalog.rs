//! The styles that can take a seat: the gallery's, and those that are kept in the store.

use std::sync::Arc;
use std::time::Duration;

use moka::future::Cache;
use qishe_bots::{Style, gallery};
use qishe_play::{BadRequest, Imitation};
use qishe_rules::GameKind;
use qishe_store::{KeptStyle, Store, StyleName};
use qishe_table::{StyleId, UserId};

use crate::accounts::Accounts;
use crate::services::Services;
use crate::workers::compute;
use crate::{ClubCode, Error};

const FILES_HELD_BYTES: u64 = 32 << 20;
const FILES_HELD_FOR: Duration = Duration::from_secs(10 * 60);

pub(crate) struct Catalog {
    store: Arc<Store>,
    accounts: Arc<Accounts>,
    /// Parsed files without their games, each with its size. A file never changes, and only its row
    /// says whether the style still exists, so nothing here can be stale.
    files: Cache<StyleId, (Arc<Style>, u32)>,
}

pub(crate) fn imitation(StyleName { id, name, latin }: StyleName) -> Imitation {
    Imitation { id: id.current(), name, latin }
}

pub(crate) fn gallery_styles() -> impl Iterator<Item = (StyleName, &'static Arc<Style>)> {
    gallery().iter().filter_map(|(id, style)| {
        let (name, latin) = (style.card().name.clone(), style.card().latin.clone());
        Some((StyleName { id: id.parse().ok()?, name, latin }, style))
    })
}

fn in_gallery(id: StyleId) -> Option<(StyleName, &'static Arc<Style>)> {
    gallery_styles().find(|(called, _)| called.id == id)
}

/// A style's games may be private, so sharing it does not share them. They are for whoever learned
/// it from them, and whoever played them.
pub(crate) fn may_see_games(style: &KeptStyle, user: Option<UserId>) -> bool {
    user.is_some_and(|user| style.owner == user || style.subject == Some(user))
}

/// As much of a style as someone may know.
pub(crate) enum Disclosed {
    /// With its games, if it has any.
    Whole(Arc<Style>),
    WithoutGames(Arc<Style>),
}

pub(crate) fn no_such_style(id: StyleId) -> Error {
    BadRequest::NoSuchStyle(id.to_string()).into()
}

impl Catalog {
    pub(crate) fn new(services: &Services, accounts: Arc<Accounts>) -> Arc<Catalog> {
        let files = Cache::builder().weigher(|_, &(_, bytes)| bytes);
        let files = files.max_capacity(FILES_HELD_BYTES).time_to_idle(FILES_HELD_FOR).build();
        Arc::new(Catalog { store: services.store.clone(), accounts, files })
    }

    /// A style bears its subject's name, and its card its owner's.
    pub(crate) fn sees_style(&self, viewer: Option<UserId>, style: &KeptStyle) -> bool {
        let directory = self.accounts.directory();
        style.subject.into_iter().chain([style.owner]).all(|person| directory.sees(viewer, person))
    }

    /// `None` if it has been deleted meanwhile, or this version cannot read it.
    async fn read_with_games(&self, id: StyleId) -> Result<Option<Style>, Error> {
        let Some(file) = self.store.style_file(id).await? else { return Ok(None) };
        let read = compute(move || Ok(Style::read_trusted(&file))).await?;
        Ok(read.inspect_err(|error| tracing::error!(%id, %error, "a style cannot be read")).ok())
    }

    /// The same without its games, which is all that a card or a seat needs.
    pub(crate) async fn read_style(&self, id: StyleId) -> Result<Option<Arc<Style>>, Error> {
        if let Some((style, _)) = self.files.get(&id).await {
            return Ok(Some(style));
        }
        let Some(whole) = self.read_with_games(id).await? else { return Ok(None) };
        let strip = move || {
            let style = whole.without_games();
            Ok((style.to_bytes().len() as u32, Arc::new(style)))
        };
        let (bytes, style) = compute(strip).await?;
        self.files.insert(id, (style.clone(), bytes)).await;
        Ok(Some(style))
    }

    fn may_use(&self, style: &KeptStyle, user: Option<UserId>) -> bool {
        (style.is_shared || may_see_games(style, user)) && self.sees_style(user, style)
    }

    pub(crate) async fn usable_style(&self, id: StyleId, user: UserId) -> Result<KeptStyle, Error> {
        let style = self.store.style(id).await?;
        style.filter(|it| self.may_use(it, Some(user))).ok_or_else(|| no_such_style(id))
    }

    /// The only way to a style's games. `None` if it has been deleted, or is not for `viewer`.
    pub(crate) async fn disclose(
        &self,
        id: StyleId,
        viewer: Option<UserId>,
    ) -> Result<Option<Disclosed>, Error> {
        if let Some((_, style)) = in_gallery(id) {
            return Ok(Some(Disclosed::Whole(style.clone())));
        }
        Ok(match self.store.style(id).await?.filter(|it| self.may_use(it, viewer)) {
            Some(kept) if may_see_games(&kept, viewer) => {
                self.read_with_games(id).await?.map(|style| Disclosed::Whole(style.into()))
            }
            Some(_) => self.read_style(id).await?.map(Disclosed::WithoutGames),
            None => None,
        })
    }

    /// Refuses a style that `user` may not seat at a game of `game`.
    pub(crate) async fn require_style(
        &self,
        id: StyleId,
        user: UserId,
        game: GameKind,
    ) -> Result<(), Error> {
        let its_game = match in_gallery(id) {
            Some((called, style)) => {
                self.store.keep_style_name(&called, style.game()).await?;
                style.game()
            }
            None => self.usable_style(id, user).await?.game,
        };
        if its_game != game {
            return Err(ClubCode::BadTerms.because(format!("the style \"{id}\" plays {its_game}")));
        }
        Ok(())
    }

    /// The style of a seat, unless it has been deleted. The computer then plays on without it.
    pub(crate) async fn seated_style(&self, id: StyleId) -> Result<Option<Arc<Style>>, Error> {
        match in_gallery(id) {
            Some((_, style)) => Ok(Some(style.clone())),
            None if self.store.style(id).await?.is_none() => Ok(None),
            None => self.read_style(id).await,
        }
    }
}
