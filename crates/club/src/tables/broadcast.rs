//! What a table tells everyone at it after a change.

use std::sync::Arc;

use qishe_play::{Attendance, Context, Shown, TableState, TableView};
use qishe_protocols::udp::Absence;
use qishe_rules::AnyLine;
use qishe_table::{Moment, TableId};
use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use super::audience::Audience;
use super::live::LiveTable;
use super::written::{WrittenUpdate, WrittenView};
use super::{Visitor, remote};
use crate::Error;
use crate::cluster::To;
use crate::tables::wire::{Held, TableCard};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum TableNews {
    Changed(Arc<Broadcast>),
    Held(Arc<Held>),
    /// The table has been loaded afresh, perhaps by another node, and does not know who is there.
    Reloaded(TableId),
}

/// It holds only the forms that someone at the table needs.
#[derive(Serialize, Deserialize)]
pub(crate) struct Broadcast {
    pub(crate) table: TableId,
    pub(crate) audience: Audience,
    pub(crate) seq: u32,
    whole: Option<Box<WrittenView>>,
    update: Option<WrittenUpdate>,
}

impl Broadcast {
    /// The message for a visitor who has seen `seen_seq`, if it has one that they can use.
    pub(crate) fn message_for(&self, visitor: Visitor, seen_seq: u32) -> Option<String> {
        match &self.update {
            Some(update) if visitor.takes_updates && update.follows == seen_seq => {
                Some(update.message_for(visitor.user))
            }
            _ => Some(self.whole.as_ref()?.message_for(visitor.user)),
        }
    }
}

impl LiveTable {
    pub(super) fn view(&self) -> Result<Arc<TableView>, Error> {
        let line = self.table.line()?;
        Ok(TableView::new(&self.table, line, self.state(line)).into())
    }

    /// A game that is over has nothing more to give away.
    pub(super) fn view_behind(&self, delay_ms: u64) -> Result<Arc<TableView>, Error> {
        let (now, mut context) = (self.state(self.table.line()?), self.context());
        if delay_ms == 0 || now.to_act.is_none() {
            return self.view();
        }
        let (then, running_ms) = self.table.as_of(now.elapsed_ms.saturating_sub(delay_ms));
        context.moment = Moment { running_ms, ..Moment::default() };
        context.is_clock_waiting |= now.elapsed_ms < delay_ms;
        let line = then.line()?;
        Ok(TableView::new(&then, line, TableState::new(&then, line, &context)).into())
    }

    fn state(&self, line: &AnyLine) -> TableState {
        TableState::new(&self.table, line, &self.context())
    }

    fn context(&self) -> Context<'_> {
        let now = Instant::now();
        Context {
            id: self.id,
            number: self.number,
            players: &self.players,
            attendance: self.attendance(now),
            moment: self.moment(now),
            peer_absence: self.peer_absence(),
            is_stalled: self.is_stalled,
            is_clock_waiting: self.waiting_clock.is_some(),
        }
    }

    fn peer_absence(&self) -> Option<Absence> {
        let (table, absence) = self.table.peer().and_then(|_| *self.tables.absent_peer.lock())?;
        (table == self.id).then_some(absence)
    }

    fn attendance(&self, now: Instant) -> Attendance {
        let mut attendance = self.presence.attendance(&self.table, now);
        if let Some(peer) = self.table.peer() {
            attendance.present[peer] = self.peer_absence().is_none();
        }
        attendance
    }

    pub(super) fn publish(&mut self) -> Result<(), Error> {
        let line = self.table.line()?;
        let now = Shown { state: self.state(line), plies: line.plies() };
        self.call_absent_players(&now.state);
        let last = self.published.take().filter(|_| self.presence.has_update_takers());
        let update = last.and_then(|last| last.update_to(&now, &self.table, line));
        let is_wanted_whole = self.presence.has_snapshot_takers()
            || (update.is_none() && self.presence.has_visitors());
        let whole = is_wanted_whole.then(|| {
            let mut view = TableView::new(&self.table, line, now.state.clone());
            if !self.presence.has_snapshot_takers() && now.state.mover().is_none() {
                view.board.legal.clear();
            }
            Box::new(WrittenView::new(view))
        });

        let audience = self.audience();
        let card = TableCard::new(&now.state, line.dimensions().0, now.plies, &audience.pupils);
        self.tables.show_card(self.hold, card, self.table.terms());
        self.tell_visitors(TableNews::Changed(Arc::new(Broadcast {
            table: self.id,
            audience,
            seq: now.state.seq,
            whole,
            update: update.map(|update| WrittenUpdate::new(update, now.state.mover())),
        })));
        self.published = Some(now);
        Ok(())
    }

    /// A call is in its person's inbox, which every page of theirs shows.
    fn call_absent_players(&self, state: &TableState) {
        let before = self.published.as_ref().map(|last| last.state.called()).unwrap_or_default();
        for (before, now) in before.into_iter().zip(state.called()).filter(|(was, is)| was != is) {
            for user in before.into_iter().chain(now) {
                self.tables.accounts.inbox_changed(user);
            }
        }
    }

    pub(super) fn tell_visitors(&self, news: TableNews) {
        self.tables.bus.publish(self.id, &news);
        let message = remote::Message::News(self.id, news);
        for node in self.presence.nodes() {
            self.tables.channel.send(To::Node(node), &message);
        }
    }

    /// Publishes the table if people have come or gone since it was last published.
    pub(super) fn announce_attendance(&mut self) -> Result<(), Error> {
        let here = self.attendance(Instant::now());
        let is_known = self.published.as_ref().is_some_and(|Shown { state, .. }| {
            state.watchers == here.watchers
                && state.seats.iter().map(|seat| seat.present).eq(here.present.0)
        });
        if is_known { Ok(()) } else { self.publish() }
    }
}
