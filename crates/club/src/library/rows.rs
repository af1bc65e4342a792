//! Records as the rows of a list, each with a glimpse of what is in it.

use std::collections::HashMap;

use qishe_table::{RecordId, UserId};

use super::wire::{FoundRecord, Glimpse};
use super::{Library, view};
use crate::Error;
use crate::workers::compute;

/// A larger record is listed without a glimpse.
const MOST_BYTES_GLIMPSED: u32 = 64 * 1024;

impl Library {
    /// `viewer` must be able to open them all. Each may come with the ply at which it was found.
    pub(super) async fn rows(
        &self,
        found: Vec<(RecordId, Option<usize>)>,
        viewer: Option<UserId>,
    ) -> Result<Vec<FoundRecord>, Error> {
        let ids: Vec<_> = found.iter().map(|it| it.0).collect();
        let mut records = self.store.read_small(&ids, MOST_BYTES_GLIMPSED).await?;
        for filed in &mut records {
            self.hide_pupils(&mut filed.card, viewer).await?;
        }
        let plies: HashMap<_, _> = found.into_iter().collect();
        let row = move |filed: qishe_store::Filed| {
            let ply = plies[&filed.card.label.id];
            let glimpse = filed.record().ok().map(|record| Glimpse::of(&record, ply));
            FoundRecord { card: view::card(filed.card, viewer), ply, glimpse }
        };
        compute(move || Ok(records.into_iter().map(row).collect())).await
    }
}
