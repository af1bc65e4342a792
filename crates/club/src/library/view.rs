//! Records in the form that pages are sent.

use qishe_records::Record;
use qishe_rules::Side;
use qishe_store::{Card, Origin, Stack};
use qishe_table::{Holder, RecordId, UserId};

use crate::catalog::imitation;
use crate::library::wire::{RecordCard, RecordKind, RecordPlayer, RecordResult, RecordView};

pub(super) fn card(card: Card, viewer: Option<UserId>) -> RecordCard {
    let label = card.label;
    let player = |side| RecordPlayer {
        name: card.names[side].clone(),
        user: label.holders[side].and_then(Holder::person),
        level: label.holders[side].and_then(Holder::level),
        style: card.styles[side].clone().map(imitation),
    };
    RecordCard {
        id: label.id,
        kind: match label.origin {
            Origin::Played => RecordKind::Played,
            Origin::Saved => RecordKind::Saved,
            Origin::Imported => RecordKind::Imported,
        },
        game: card.game,
        players: Side::ALL.map(player),
        name: card.title,
        result: card.result.map(RecordResult::from),
        reason: card.termination.and_then(|text| serde_json::from_value(text.into()).ok()),
        date: card.day.map(|day| day.to_string()),
        event: card.event,
        plies: card.plies,
        shared: label.is_shared,
        yours: viewer.is_some() && label.owner == viewer,
        added: label.added / 1000,
    }
}

pub(super) fn whole(
    record: &Record,
    its_card: Card,
    viewer: Option<UserId>,
    copy: Option<RecordId>,
    stacks: &[Stack],
) -> RecordView {
    let revision = its_card.label.revision;
    RecordView {
        copy,
        can_undo: stacks.contains(&Stack::Undo),
        can_redo: stacks.contains(&Stack::Redo),
        ..RecordView::new(record, card(its_card, viewer), revision)
    }
}
