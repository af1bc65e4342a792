//! The tables on a device. As at a club, a command is decided, stored, and only then shown.

mod computer;
mod opening;
mod view;

use qishe_play::{ComputerTurn, Prospects, Snapshot};
use qishe_table::{
    ADAPTIVE_LEVELS, Actor, Command, Ending, Event, MAX_LAG_REFUND_MS, Moment, Seat, State,
    SystemCommand, Table, TableId, decide, notice,
};
use qishe_wire::ClubCode;
use qishe_wire::device::{Delivery, DeviceGame};
use qishe_wire::records::RecordKind;
use serde::{Deserialize, Serialize};

pub(crate) use self::view::imitation;
use crate::call::{Device, own_id};
use crate::storage::Result;

/// The ids of the tables whose games are not over, each with the club's table that it goes on from.
const UNFINISHED: &str = "unfinished";

/// An open page attends its table so often.
const ATTENDED_EVERY_MS: u64 = 2_000;
/// After a longer silence no page was open, and the clocks are taken to have stood still.
const UNATTENDED_AFTER_MS: i64 = 6_000;

#[derive(Default, Serialize, Deserialize)]
struct StoredTable {
    events: Vec<Event>,
    /// When the clocks were last set, and when a page last attended. Both are by the device's clock.
    running_since: i64,
    attended_at: i64,
    prospects: Prospects,
    continues: Option<TableId>,
}

pub(crate) struct OwnTable {
    id: TableId,
    pub(crate) table: Table,
    stored: StoredTable,
}

/// What a page that has a table open must do next.
#[derive(Serialize)]
pub(crate) struct Attended {
    pub(crate) snapshot: Snapshot,
    /// Whether to have the computer think.
    thinks: bool,
    /// When to attend again.
    again_in_ms: u64,
}

pub(crate) fn table_key(id: TableId) -> String {
    format!("table/{id}")
}

impl OwnTable {
    /// A computer is charged for its thinking once that is done, so on its turn no time is running.
    fn moment(&self, now: i64) -> Moment {
        let passed_ms = (now - self.stored.running_since).max(0) as u64;
        match self.table.is_computer(self.table.stage().to_act) {
            true => Moment { uncharged_ms: passed_ms, ..Moment::default() },
            false => Moment { running_ms: passed_ms, ..Moment::default() },
        }
    }

    /// Whoever opened it, under whatever id they had then.
    fn person(&self) -> Actor {
        Actor::Person(self.table.opener())
    }
}

impl Device<'_> {
    pub(crate) fn table(&self, id: TableId) -> Result<OwnTable> {
        let mut stored: StoredTable =
            self.storage.get(&table_key(id))?.ok_or(ClubCode::NoSuchTable)?;
        let silence = self.call.now - stored.attended_at;
        if !(0..=UNATTENDED_AFTER_MS).contains(&silence) {
            stored.running_since += silence;
        }
        stored.attended_at = self.call.now;
        Ok(OwnTable {
            id,
            table: Table::replay(&stored.events).ok_or(ClubCode::NoSuchTable)?,
            stored,
        })
    }

    fn unfinished(&self) -> Result<Vec<(TableId, Option<TableId>)>> {
        Ok(self.storage.get(UNFINISHED)?.unwrap_or_default())
    }

    pub(crate) fn unfinished_games(&self) -> Result<Vec<Snapshot>> {
        let ids = Vec::from_iter(self.unfinished()?.into_iter().rev().map(|it| it.0));
        self.storage.require(ids.iter().copied().map(table_key))?;
        ids.into_iter().map(|id| self.snapshot(&self.table(id)?)).collect()
    }

    /// Also drops a flag that is due.
    pub(crate) fn attend(&mut self, id: TableId) -> Result<Attended> {
        let mut own = self.table(id)?;
        self.report(&mut own, None, SystemCommand::Tick)?;
        let left_ms = own.table.allowance_ms().filter(|_| own.table.state() == State::Playing);
        let running_ms = own.moment(self.call.now).running_ms;
        let falls_in_ms = left_ms.map(|it| (it + MAX_LAG_REFUND_MS).saturating_sub(running_ms) + 1);
        Ok(Attended {
            snapshot: self.snapshot(&own)?,
            thinks: ComputerTurn::at(&own.table).is_some(),
            again_in_ms: falls_in_ms.map_or(ATTENDED_EVERY_MS, |it| it.min(ATTENDED_EVERY_MS)),
        })
    }

    pub(crate) fn command(&mut self, id: TableId, command: &Command) -> Result<Snapshot> {
        let mut own = self.table(id)?;
        let (who, was_over) = (own.person(), own.table.ending().is_some());
        self.report(&mut own, Some(who), SystemCommand::Tick)?;
        // A refusal would take the fallen flag with it.
        if was_over || own.table.ending().is_none() {
            let events = decide(&own.table, who, command, own.moment(self.call.now))?;
            self.commit(&mut own, events)?;
        }
        if let Some(opened) = own.table.sequel_due() {
            let next = self.seat(TableId::from_random(own_id(&id)), opened, None)?.id;
            self.report(&mut own, None, SystemCommand::SequelOpened(next))?;
        }
        self.snapshot(&own)
    }

    fn report(
        &mut self,
        own: &mut OwnTable,
        who: Option<Actor>,
        what: SystemCommand,
    ) -> Result<()> {
        let events = notice(&own.table, who, what, own.moment(self.call.now));
        self.commit(own, events)
    }

    fn commit(&mut self, own: &mut OwnTable, events: Vec<Event>) -> Result<()> {
        let was_over = own.table.ending().is_some();
        if was_over && events.is_empty() {
            return Ok(());
        }
        if events.iter().any(Event::sets_clocks) {
            own.stored.running_since = self.call.now;
        }
        events.iter().for_each(|event| own.table.apply(event));
        own.stored.events.extend(events);
        self.storage.put(&table_key(own.id), &own.stored);
        if !was_over && own.table.ending().is_some() { self.finish(own) } else { Ok(()) }
    }

    /// Whatever follows from a result is stored with it.
    fn finish(&mut self, OwnTable { id, table, stored }: &OwnTable) -> Result<()> {
        let mut unfinished = self.unfinished()?;
        unfinished.retain(|it| it.0 != *id);
        self.storage.put(UNFINISHED, &unfinished);
        if table.outcome().is_none() {
            return Ok(());
        }
        let mut progress = self.progress(table.terms().variant.game())?;
        if let Some(step) = Seat::BOTH.into_iter().find_map(|seat| table.adaptive_step(seat)) {
            let level = progress.adaptive_level().saturating_add_signed(step);
            progress.own_level =
                Some(level.clamp(*ADAPTIVE_LEVELS.start(), *ADAPTIVE_LEVELS.end()));
        }
        progress.standing.has_won |=
            matches!(table.ending(), Some(Ending::Win { seat, .. }) if table.faces_person(!seat));
        self.keep_progress(&progress);
        let (record, holders) = self.game_at(table)?;
        if table.persons().next().is_some() {
            let (record, continues) = (serde_json::json!(record), stored.continues);
            self.post(Delivery::Game(DeviceGame { id: *id, record, holders, continues }.into()))?;
        }
        self.add_record((*id).into(), RecordKind::Played, record, holders)
    }
}
