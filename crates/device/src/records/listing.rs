//! Lists of a device's records, the newest first. Only a club searches them by more than their game.

use qishe_table::RecordId;
use qishe_wire::ClubCode;
use qishe_wire::records::{FoundRecord, Glimpse, RecordPage, RecordSearch, RecordTotal};

use super::key;
use crate::call::Device;
use crate::storage::Result;

const RECORDS_IN_A_PAGE: usize = 30;

impl Device<'_> {
    fn found(&self, search: &RecordSearch) -> Result<Vec<RecordId>> {
        let RecordSearch {
            player,
            opponent,
            from,
            to,
            event,
            position,
            pieces,
            material,
            opening,
            words,
            ..
        } = search;
        let texts = [player, opponent, from, to, event, position, pieces, material, opening, words];
        if texts.into_iter().flatten().any(|it| !it.trim().is_empty())
            || search.kind.is_some()
            || search.result.is_some()
        {
            return Err(ClubCode::NeedsClub.into());
        }
        let all = self.library()?.into_iter().rev();
        Ok(all.filter(|it| search.game.is_none_or(|game| game == it.1)).map(|it| it.0).collect())
    }

    pub(crate) fn count_records(&self, search: &RecordSearch) -> Result<RecordTotal> {
        Ok(RecordTotal { records: self.found(search)?.len(), at_least: false })
    }

    pub(crate) fn list_records(&self, search: &RecordSearch) -> Result<RecordPage> {
        let found = self.found(search)?;
        let last_listed = found.iter().position(|id| Some(id.as_str()) == search.after.as_deref());
        let rest = &found[last_listed.map_or(0, |it| it + 1)..];
        let page = &rest[..rest.len().min(RECORDS_IN_A_PAGE)];
        self.storage.require(page.iter().copied().map(key))?;
        let row = |&id: &RecordId| {
            let own = self.record(id)?;
            Ok(FoundRecord {
                card: self.card(id, &own),
                ply: None,
                glimpse: Some(Glimpse::of(&own.record, None)),
            })
        };
        Ok(RecordPage {
            records: page.iter().map(row).collect::<Result<_>>()?,
            next: page.last().filter(|_| page.len() < rest.len()).map(RecordId::to_string),
            indexed: None,
        })
    }
}
