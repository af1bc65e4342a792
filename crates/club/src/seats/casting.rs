//! What the club settles about a computer's seat before a game: its style, and an adaptive level.

use qishe_table::{Holder, Opened, Seat, Table};

use crate::{Club, Error};

impl Club {
    /// Refuses a style that the opener may not use, and gives an adaptive opponent its level.
    pub(crate) async fn cast(&self, opened: Opened) -> Result<Opened, Error> {
        for style in opened.holders.0.iter().flatten().filter_map(|holder| holder.style()) {
            self.require_style(style, opened.by, opened.terms.variant.game()).await?;
        }
        self.with_adaptive_level(opened).await
    }

    pub(crate) async fn with_adaptive_level(&self, mut opened: Opened) -> Result<Opened, Error> {
        let (user, game) = (opened.by, opened.terms.variant.game());
        for holder in opened.holders.0.iter_mut().flatten() {
            if let Holder::Computer { level, adaptive: true, .. } = holder {
                *level = self.store.adaptive_level(user, game).await?;
            }
        }
        Ok(opened)
    }

    /// A style sits down for another game only if it could be given a seat afresh.
    pub(crate) async fn require_same_cast(&self, table: &Table) -> Result<(), Error> {
        let (user, game) = (table.opener(), table.terms().variant.game());
        for style in Seat::BOTH.into_iter().filter_map(|seat| table.style(seat)) {
            self.require_style(style, user, game).await?;
        }
        Ok(())
    }
}
