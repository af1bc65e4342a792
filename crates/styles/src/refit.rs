//! Fitting a style again, under the present model, to the games that it keeps.

use std::ops::ControlFlow;

use crate::{CannotLearn, Style, learn};

impl Style {
    /// The card keeps its names, its kind and its source. `progress` is as for [`learn`].
    pub fn refit(
        &self,
        progress: &mut dyn FnMut(f32) -> ControlFlow<()>,
    ) -> Result<Style, CannotLearn> {
        let card = self.card();
        let mut style = learn(&card.name, &card.source, &self.examples(), progress)?;
        style.introduce(card.latin.as_deref(), card.kind);
        Ok(style)
    }
}
