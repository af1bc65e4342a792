//! The records on a device: its finished games, and what has been saved or opened on it.

mod files;
mod listing;

use qishe_play::{reason_in, scoresheet};
use qishe_records::{EditError, NodeId, Record};
use qishe_rules::{BySide, GameKind, Side};
use qishe_table::{Holder, RecordId, TableId};
use qishe_wire::records::{
    EditedRecord, NewRecord, RecordCard, RecordChange, RecordEdit, RecordKind, RecordPlayer,
    RecordSource, RecordView, TAG_CHARACTERS,
};
use qishe_wire::{ClubCode, json, within};
use serde::{Deserialize, Serialize};

pub(crate) use self::files::File;
use crate::call::{Device, own_id};
use crate::storage::Result;
use crate::study::review_key;
use crate::tables::{imitation, table_key};

/// Each record's id and game, the oldest first.
const LIBRARY: &str = "library";

/// A game that is played is kept even past this.
const MOST_RECORDS: usize = 5_000;
/// The earlier versions that a record keeps come to no more.
const UNDO_BYTES: usize = 256 << 10;

#[derive(Serialize, Deserialize)]
pub(crate) struct OwnRecord {
    kind: RecordKind,
    added: i64,
    revision: u32,
    pub(crate) record: Record,
    pub(crate) holders: [Option<Holder>; 2],
    /// Each in its JSON form, the nearest last.
    undo: Vec<String>,
    redo: Vec<String>,
}

fn key(id: RecordId) -> String {
    format!("record/{id}")
}

impl OwnRecord {
    fn change(&mut self, change: RecordChange) -> Result<NodeId> {
        let before = json(&self.record);
        let (from, to) = match change {
            RecordChange::Share { .. } => return Err(ClubCode::NeedsClub.into()),
            RecordChange::Undo => (&mut self.undo, &mut self.redo),
            RecordChange::Redo => (&mut self.redo, &mut self.undo),
            edit => {
                let mut holders = BySide(self.holders);
                let node = edit.apply(&mut self.record, &mut holders)?;
                self.holders = holders.0;
                self.redo.clear();
                self.undo.push(before);
                while self.undo.len() > 1
                    && self.undo.iter().map(String::len).sum::<usize>() > UNDO_BYTES
                {
                    self.undo.remove(0);
                }
                return Ok(node);
            }
        };
        let version = from.pop().and_then(|it| serde_json::from_str(&it).ok());
        self.record = version.ok_or(ClubCode::StaleRecord)?;
        to.push(before);
        Ok(NodeId::START)
    }
}

impl Device<'_> {
    pub(crate) fn record(&self, id: RecordId) -> Result<OwnRecord> {
        Ok(self.storage.get(&key(id))?.ok_or(ClubCode::NoSuchRecord)?)
    }

    fn library(&self) -> Result<Vec<(RecordId, GameKind)>> {
        Ok(self.storage.get(LIBRARY)?.unwrap_or_default())
    }

    fn put_record(
        &mut self,
        id: RecordId,
        kind: RecordKind,
        record: Record,
        holders: [Option<Holder>; 2],
    ) {
        let (added, undo, redo) = (self.call.now, Vec::new(), Vec::new());
        self.storage
            .put(&key(id), &OwnRecord { kind, added, revision: 1, record, holders, undo, redo });
    }

    pub(crate) fn add_record(
        &mut self,
        id: RecordId,
        kind: RecordKind,
        record: Record,
        holders: [Option<Holder>; 2],
    ) -> Result<()> {
        self.storage.change(LIBRARY, |all| all.push((id, record.game())))?;
        self.put_record(id, kind, record, holders);
        Ok(())
    }

    /// The game so far at a table, with its players named.
    pub(crate) fn game_at(
        &self,
        table: &qishe_table::Table,
    ) -> Result<(Record, [Option<Holder>; 2])> {
        let (mut record, holders) = scoresheet(table, &self.call.today())?;
        for side in Side::ALL {
            let name = self.player(holders[side], record.game()).name;
            record.set_player(side, &name.unwrap_or_default());
        }
        Ok((record, holders.0))
    }

    fn card(
        &self,
        id: RecordId,
        OwnRecord { kind, added, record, holders, .. }: &OwnRecord,
    ) -> RecordCard {
        let tag = |name| record.tag(name).map(str::to_owned);
        let player = |side: Side| {
            let holder = BySide(*holders)[side];
            RecordPlayer {
                name: record.player(side).map(str::to_owned),
                user: holder.and_then(Holder::person).map(|_| self.call.user),
                level: holder.and_then(Holder::level),
                style: holder
                    .and_then(Holder::style)
                    .and_then(|it| imitation(it, record.game()))
                    .map(|it| it.0),
            }
        };
        RecordCard {
            id,
            kind: *kind,
            game: record.game(),
            name: tag("Title"),
            players: Side::ALL.map(player),
            result: record.result().map(Into::into),
            reason: reason_in(record),
            date: record.date().map(str::to_owned),
            event: tag("Event"),
            plies: record.moves().len() as u32,
            shared: false,
            yours: true,
            added: *added,
        }
    }

    pub(crate) fn open_record(&self, id: RecordId) -> Result<RecordView> {
        let own = self.record(id)?;
        let view = RecordView::new(&own.record, self.card(id, &own), own.revision);
        Ok(RecordView { can_undo: !own.undo.is_empty(), can_redo: !own.redo.is_empty(), ..view })
    }

    pub(crate) fn save_record(
        &mut self,
        NewRecord { name, source }: NewRecord,
    ) -> Result<RecordView> {
        if self.library()?.len() >= MOST_RECORDS {
            return Err(ClubCode::OverQuota.into());
        }
        let (mut record, holders) = match source {
            RecordSource::Table(id) => self.game_at(&self.table(id)?.table)?,
            RecordSource::Line(line) => (line.record()?, [None; 2]),
        };
        record.check_limits().map_err(EditError::OverLimit)?;
        record.set_tag("Date", &self.call.today());
        record.set_tag("Title", within(&name, TAG_CHARACTERS)?);
        let id = RecordId::from_random(own_id(&self.call.seed));
        self.add_record(id, RecordKind::Saved, record, holders)?;
        self.open_record(id)
    }

    pub(crate) fn edit_record(
        &mut self,
        id: RecordId,
        RecordEdit { revision, change }: RecordEdit,
    ) -> Result<EditedRecord> {
        let mut own = self.record(id)?;
        if own.revision != revision {
            return Err(ClubCode::StaleRecord.into());
        }
        let NodeId(node) = own.change(change)?;
        own.revision += 1;
        self.storage.put(&key(id), &own);
        Ok(EditedRecord { record: self.open_record(id)?, node })
    }

    /// With the table at which it was played. A device has no bin.
    pub(crate) fn delete_record(&mut self, id: RecordId) -> Result<()> {
        self.storage
            .change(LIBRARY, |all: &mut Vec<(RecordId, GameKind)>| all.retain(|it| it.0 != id))?;
        let table = id.as_str().parse::<TableId>().map(table_key);
        [key(id), review_key(id)].into_iter().chain(table).for_each(|it| self.storage.delete(&it));
        Ok(())
    }
}
