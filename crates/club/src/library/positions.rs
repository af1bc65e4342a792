//! Searching for a position, by playing through the records that the rest of the search finds.

use std::sync::Arc;

use qishe_rules::{AnyLine, GameKind, Variant};
use qishe_store::{Card, Filed, Search, Store};
use qishe_study::Sought;

use super::wire::{FoundRecord, RecordPage};
use super::{Library, view};
use crate::workers::compute;
use crate::{ClubCode, Error};

/// A request ends with the batch that reaches either of these.
const MOST_RECORDS_PLAYED: usize = 20_000;
const MOST_BYTES_PLAYED: u64 = 32 << 20;

/// A line that starts from `position`. No two games write one alike, so it needs no `game`.
pub(crate) fn read_position(position: &str, game: Option<GameKind>) -> Result<AnyLine, Error> {
    let read = |game| Ok(AnyLine::new(Variant::new(game, None, None)?, Some(position))?);
    let refuse = || ClubCode::BadPosition.because("that is no game's position; `game` shows why");
    match game {
        Some(game) => read(game),
        None => GameKind::ALL.into_iter().find_map(|game| read(game).ok()).ok_or_else(refuse),
    }
}

/// The first `most` of `records` that hold the position, and whether some are left unplayed.
fn play_through(records: Vec<Filed>, sought: &Sought, most: usize) -> (Vec<(Card, usize)>, bool) {
    let holding = |filed: Filed| {
        let (id, record) = (filed.card.label.id, filed.record());
        let record =
            record.inspect_err(|error| tracing::warn!(%error, %id, "a record is not searched"));
        Some((filed.card, sought.ply_in(&record.ok()?)?))
    };
    let mut records = records.into_iter();
    let found = records.by_ref().filter_map(holding).take(most).collect();
    (found, records.len() > 0)
}

impl Library {
    /// Only records that the viewer may find are read, so not even `next` tells of others.
    pub(crate) async fn find_position(
        &self,
        mut search: Search,
        sought: Sought,
    ) -> Result<RecordPage, Error> {
        let (sought, mut found, mut played, mut bytes) = (Arc::new(sought), Vec::new(), 0, 0);
        loop {
            let turn = self.searches.acquire().await;
            let (batch, next) = self.store.read_records(&search).await?;
            drop(turn);
            played += batch.len();
            bytes += batch.iter().map(Filed::bytes).sum::<u64>();
            let (sought, room) = (sought.clone(), Store::RECORDS_IN_A_PAGE - found.len());
            let (more, are_left) = compute(move || Ok(play_through(batch, &sought, room))).await?;
            found.extend(more);
            search.after = found.last().filter(|_| are_left).map(|(it, _)| it.bookmark()).or(next);
            let has_done_enough = played >= MOST_RECORDS_PLAYED || bytes >= MOST_BYTES_PLAYED;
            if search.after.is_none() || found.len() == Store::RECORDS_IN_A_PAGE || has_done_enough
            {
                break;
            }
        }
        let mut records = Vec::new();
        for (mut card, ply) in found {
            self.hide_pupils(&mut card, search.viewer).await?;
            records.push(FoundRecord { card: view::card(card, search.viewer), ply: Some(ply) });
        }
        Ok(RecordPage { records, next: search.after.map(|next| next.to_string()) })
    }
}
