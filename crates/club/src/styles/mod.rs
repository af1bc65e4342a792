//! Styles: the gallery that comes with Qishe, and those that people learn here or bring.

mod cards;
mod changes;
mod gathering;
mod learning;
mod sources;
mod workshop;

use std::sync::Arc;
use std::time::Duration;

use moka::future::Cache;
use qishe_bots::{Style, gallery};
use qishe_rules::GameKind;
use qishe_store::{KeptStyle, StyleName, User};
use qishe_table::{StyleId, UserId};

pub use learning::{Learning, Stages};

use crate::wire::{Opponents, StyleCard, StyleSummary};
use crate::{Club, ClubCode, Error, compute};

/// The most that a style's file may hold.
pub const STYLE_BYTES: usize = Style::MOST_BYTES;

const FILES_HELD_BYTES: u64 = 32 << 20;
const FILES_HELD_FOR: Duration = Duration::from_secs(10 * 60);

pub(crate) struct Styles {
    /// Parsed files, each with its size. A file never changes, and only its row says whether the
    /// style still exists, so nothing here can be stale.
    files: Cache<StyleId, (Arc<Style>, u32)>,
    workshop: workshop::Workshop,
}

impl Styles {
    pub(crate) fn new() -> Styles {
        let files = Cache::builder().weigher(|_, &(_, bytes)| bytes);
        Styles {
            files: files.max_capacity(FILES_HELD_BYTES).time_to_idle(FILES_HELD_FOR).build(),
            workshop: workshop::Workshop::new(),
        }
    }
}

fn gallery_styles() -> impl Iterator<Item = (StyleName, &'static Arc<Style>)> {
    gallery().iter().filter_map(|(id, style)| {
        let (name, latin) = (style.card().name.clone(), style.card().latin.clone());
        Some((StyleName { id: id.parse().ok()?, name, latin }, style))
    })
}

fn in_gallery(id: StyleId) -> Option<(StyleName, &'static Arc<Style>)> {
    gallery_styles().find(|(called, _)| called.id == id)
}

fn may_use(style: &KeptStyle, user: UserId) -> bool {
    style.is_shared || style.owner == user || style.subject == Some(user)
}

/// Someone else's private style is refused in the same words as one that never was.
pub(crate) fn no_such_style(id: impl AsRef<str>) -> Error {
    let id: String = id.as_ref().chars().take(64).collect();
    ClubCode::NoSuchStyle.because(format!("the club has no style {id:?} that you may use"))
}

impl Club {
    /// A style bears its subject's name, and its card its owner's.
    fn sees_style(&self, viewer: Option<UserId>, style: &KeptStyle) -> bool {
        let directory = self.directory();
        style.subject.into_iter().chain([style.owner]).all(|person| directory.sees(viewer, person))
    }

    /// The styles that `viewer` may give a seat.
    pub async fn list_styles(&self, viewer: Option<&User>) -> Result<Vec<StyleSummary>, Error> {
        let mut all = Vec::new();
        for game in GameKind::ALL {
            all.extend(self.style_cards(viewer, game).await?.into_iter().map(|card| card.summary));
        }
        Ok(all)
    }

    pub async fn opponents(
        &self,
        viewer: Option<&User>,
        game: GameKind,
    ) -> Result<Opponents, Error> {
        let adaptive_level = match viewer {
            Some(user) => self.store.adaptive_level(user.id, game).await?,
            None => *qishe_table::ADAPTIVE_LEVELS.start(),
        };
        let styles = self.style_cards(viewer, game).await?;
        Ok(Opponents { styles, adaptive_level, fewest_games: qishe_bots::FEWEST_GAMES })
    }

    /// The gallery, then the viewer's own, then what others have shared.
    async fn style_cards(
        &self,
        viewer: Option<&User>,
        game: GameKind,
    ) -> Result<Vec<StyleCard>, Error> {
        let gallery = gallery_styles().filter(|(_, style)| style.game() == game);
        let mut cards: Vec<_> =
            gallery.map(|(called, style)| cards::of(called, style, None)).collect();
        let mut kept = match viewer {
            Some(user) => self.store.styles_of(user.id).await?,
            None => Vec::new(),
        };
        let mut shared = self.store.shared_styles(game).await?;
        shared.retain(|style| !kept.contains(style));
        kept.append(&mut shared);
        kept.retain(|style| self.sees_style(viewer.map(|user| user.id), style));
        for style in kept.into_iter().filter(|style| style.game == game) {
            cards.extend(self.card_of(style, viewer).await?);
        }
        Ok(cards)
    }

    async fn card_of(
        &self,
        kept: KeptStyle,
        viewer: Option<&User>,
    ) -> Result<Option<StyleCard>, Error> {
        let Some(style) = self.read_style(kept.called.id).await? else { return Ok(None) };
        let owner = self.store.user(kept.owner).await?.map(|owner| owner.name).unwrap_or_default();
        let keeping = cards::keeping(&kept, owner, viewer);
        Ok(Some(cards::of(kept.called, &style, Some(keeping))))
    }

    /// `None` if it has been deleted meanwhile, or this version cannot read it.
    async fn read_style(&self, id: StyleId) -> Result<Option<Arc<Style>>, Error> {
        if let Some((style, _)) = self.styles.files.get(&id).await {
            return Ok(Some(style));
        }
        let Some(file) = self.store.style_file(id).await? else { return Ok(None) };
        let bytes = file.len() as u32;
        let read = compute(move || Ok(Style::read(&file))).await?;
        let unreadable = |error: &_| tracing::error!(%id, %error, "a style cannot be read");
        let Ok(style) = read.inspect_err(unreadable).map(Arc::new) else { return Ok(None) };
        self.styles.files.insert(id, (style.clone(), bytes)).await;
        Ok(Some(style))
    }

    async fn usable_style(&self, id: StyleId, user: UserId) -> Result<KeptStyle, Error> {
        let style = self.store.style(id).await?;
        let style = style.filter(|it| may_use(it, user) && self.sees_style(Some(user), it));
        style.ok_or_else(|| no_such_style(id.as_str()))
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
