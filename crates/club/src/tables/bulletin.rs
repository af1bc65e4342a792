//! What a table tells everyone at it after a change, written once however many they are.

use std::sync::Arc;

use qishe_table::{BySeat, Phase, Seat, TableId, UserId};
use serde::{Deserialize, Serialize};

use super::audience::Audience;
use super::live::Live;
use super::view::hide_marks;
use crate::Error;
use crate::bus::{Message, Topic};
use crate::cluster::To;
use crate::wire::{ServerMessage, TableCard, TableState, TableView, Update, json};

/// It holds only the forms that someone at the table needs.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Bulletin {
    pub(crate) table: TableId,
    pub(crate) audience: Audience,
    pub(super) seq: u32,
    persons: BySeat<Option<UserId>>,
    /// A [`TableView`] as JSON.
    whole: Option<String>,
    update: Option<WrittenUpdate>,
}

#[derive(Debug, Serialize, Deserialize)]
struct WrittenUpdate {
    follows: u32,
    mover: Option<UserId>,
    for_mover: String,
    /// Without the legal moves, which are most of it.
    for_others: String,
}

impl Bulletin {
    /// The message for someone who takes updates, if this one goes on from `seen_seq`.
    pub(super) fn update_for(&self, viewer: Option<UserId>, seen_seq: u32) -> Option<String> {
        let update = self.update.as_ref().filter(|update| update.follows == seen_seq)?;
        let is_mover = viewer.is_some() && viewer == update.mover;
        Some(if is_mover { &update.for_mover } else { &update.for_others }.clone())
    }

    /// The same as `ServerMessage::Snapshot` would be written.
    pub(super) fn snapshot_for(&self, viewer: Option<UserId>) -> Option<String> {
        let fields = self.whole.as_deref()?.strip_prefix('{')?;
        let is_theirs = |&seat: &Seat| viewer.is_some() && self.persons[seat] == viewer;
        let you = json(&Seat::BOTH.into_iter().filter(is_theirs).collect::<Vec<_>>());
        Some([r#"{"type":"snapshot","snapshot":{"you":"#, &you, ",", fields, "}"].concat())
    }
}

/// The table as it was last published.
pub(super) struct Published {
    state: TableState,
    plies: usize,
}

impl Published {
    /// Whether an [`Update`] can tell all that has changed by the time of `now`.
    fn leads_to(&self, now: &Published) -> bool {
        let steps = now.state.step.checked_sub(self.state.step);
        let has_only_grown = steps.is_some_and(|steps| self.plies + steps as usize == now.plies);
        let people = |it: &Published| it.state.seats.each_ref().map(|seat| seat.user);
        has_only_grown && people(self) == people(now) && now.state.phase == Phase::Play
    }
}

impl Live {
    pub(super) fn publish(&mut self) -> Result<(), Error> {
        let line = self.table.line()?;
        let now = Published { state: self.state(&line), plies: line.plies() };
        self.call_absent_players(&now.state);
        let last = self.published.take().filter(|last| last.leads_to(&now));
        let update = last.filter(|_| self.presence.has_update_takers()).map(|last| {
            let mut latest = line.latest(last.plies, now.state.to_act.is_some());
            hide_marks(&now.state, &mut latest.marks);
            write_update(Update::new(last.state, &now.state, self.verdict(), latest), &now.state)
        });
        let is_wanted_whole = self.presence.has_snapshot_takers()
            || (update.is_none() && self.presence.has_visitors());
        let whole = is_wanted_whole.then(|| {
            let mut board = self.board(&line, &now.state);
            if !self.presence.has_snapshot_takers() && now.state.mover().is_none() {
                board.legal.clear();
            }
            json(&TableView { state: now.state.clone(), board })
        });

        let audience = self.audience();
        let card = TableCard::new(&now.state, line.dimensions().0, now.plies, &audience.pupils);
        self.club.show_card(self.hold, card, self.table.terms());
        let persons = BySeat::from_fn(|seat| self.table.person(seat));
        let bulletin =
            Bulletin { table: self.id, audience, seq: now.state.seq, persons, whole, update };
        self.tell_visitors(&Message::Table(Arc::new(bulletin)));
        self.published = Some(now);
        Ok(())
    }

    /// A call is in its person's inbox, which every page of theirs shows.
    fn call_absent_players(&self, state: &TableState) {
        let before = self.published.as_ref().map(|last| last.state.called()).unwrap_or_default();
        for (before, now) in before.into_iter().zip(state.called()).filter(|(was, is)| was != is) {
            for user in before.into_iter().chain(now) {
                self.club.bus.publish(Topic::User(user), &Message::InboxChanged);
            }
        }
    }

    pub(super) fn tell_visitors(&self, message: &Message) {
        let nodes = self.presence.nodes().map(To::Node);
        self.club.bus.publish_on(nodes, Topic::Table(self.id), message);
    }

    /// Publishes the table if people have come or gone since it was last published.
    pub(super) fn announce_attendance(&mut self) -> Result<(), Error> {
        let here = self.attendance(tokio::time::Instant::now());
        let is_known = self.published.as_ref().is_some_and(|Published { state, .. }| {
            state.watchers == here.watchers
                && state.seats.iter().map(|seat| seat.present).eq(here.present.0)
        });
        if is_known { Ok(()) } else { self.publish() }
    }
}

fn write_update(update: Update, state: &TableState) -> WrittenUpdate {
    let (follows, mut message) = (update.follows, ServerMessage::Update { update });
    let for_mover = json(&message);
    if let ServerMessage::Update { update } = &mut message {
        (update.latest.plain, update.latest.legal) = Default::default();
    }
    WrittenUpdate { follows, mover: state.mover(), for_mover, for_others: json(&message) }
}
