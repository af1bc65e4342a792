//! Styles: listing them, learning one from games, and keeping those that people learn or bring.

mod brought;
mod by_player;
mod cards;
mod changes;
mod learning;
mod practice;
mod sources;

use std::sync::Arc;

use qishe_bots::Style;
use qishe_rules::GameKind;
use qishe_store::{KeptStyle, Store, User};
pub use qishe_wire::styles as wire;

pub use learning::{Learning, Stages};

use crate::Error;
use crate::accounts::Accounts;
use crate::catalog::{Catalog, gallery_styles};
use crate::cluster::Cluster;
use crate::library::Library;
use crate::limits::Limits;
use crate::quotas::Quotas;
use crate::services::Services;
use crate::settings::ClubSettings;
use crate::styles::wire::{Opponents, StyleCard, StyleSummary};
use crate::workers::Workers;

/// The most that a style's file may hold.
pub const STYLE_BYTES: usize = Style::MOST_BYTES;

pub struct Styles {
    store: Arc<Store>,
    cluster: Arc<Cluster>,
    settings: Arc<ClubSettings>,
    limits: Arc<Limits>,
    quotas: Arc<Quotas>,
    workers: Arc<Workers>,
    accounts: Arc<Accounts>,
    catalog: Arc<Catalog>,
    library: Arc<Library>,
}

impl Styles {
    pub(crate) fn new(
        services: &Services,
        accounts: Arc<Accounts>,
        catalog: Arc<Catalog>,
        library: Arc<Library>,
    ) -> Arc<Styles> {
        let Services { store, cluster, settings, limits, quotas, workers, .. } = services.clone();
        Arc::new(Styles {
            store,
            cluster,
            settings,
            limits,
            quotas,
            workers,
            accounts,
            catalog,
            library,
        })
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
        kept.retain(|style| self.catalog.sees_style(viewer.map(|user| user.id), style));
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
        let Some(style) = self.catalog.read_style(kept.called.id).await? else { return Ok(None) };
        let owner = self.store.user(kept.owner).await?.map(|owner| owner.name).unwrap_or_default();
        let keeping = cards::keeping(&kept, owner, viewer);
        Ok(Some(cards::of(kept.called, &style, Some(keeping))))
    }
}
