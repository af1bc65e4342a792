//! A table's updates and snapshots as JSON. They are written once however many are sent them, and
//! at once, while what they are made of is still in the processor's cache.

use std::sync::OnceLock;

use qishe_play::{TableState, TableView, Update};
use qishe_rules::{Colour, Marks, Verdict};
use qishe_table::{Seat, UserId};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use crate::text::json;

/// Written just as the socket's `ServerMessage` of the same name.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Message<'a> {
    Update { update: &'a Update },
    Snapshot { snapshot: Snapshot<'a> },
}

#[derive(Serialize)]
struct Snapshot<'a> {
    you: &'a [Seat],
    #[serde(flatten)]
    table: &'a WrittenView,
}

#[derive(Serialize, Deserialize)]
pub(super) struct WrittenUpdate {
    pub(super) follows: u32,
    mover: Option<UserId>,
    for_mover: String,
    for_others: String,
}

impl WrittenUpdate {
    pub(super) fn new(mut update: Update, mover: Option<UserId>) -> WrittenUpdate {
        let for_mover = json(&Message::Update { update: &update });
        update.drop_legal_moves();
        let for_others = json(&Message::Update { update: &update });
        WrittenUpdate { follows: update.follows, mover, for_mover, for_others }
    }

    pub(super) fn message_for(&self, viewer: Option<UserId>) -> String {
        let is_mover = viewer.is_some() && viewer == self.mover;
        if is_mover { &self.for_mover } else { &self.for_others }.clone()
    }
}

/// A [`TableView`] whose long fields, which are the same for everyone, are written already.
#[derive(Serialize, Deserialize)]
pub(super) struct WrittenView {
    #[serde(flatten)]
    state: TableState,
    start: String,
    moves: Box<RawValue>,
    position: String,
    turn: Colour,
    legal: Box<RawValue>,
    outcome: Option<Verdict>,
    board: Box<RawValue>,
    plies: Box<RawValue>,
    #[serde(flatten)]
    marks: Marks,
    #[serde(skip)]
    for_watchers: OnceLock<String>,
}

fn raw(value: &impl Serialize) -> Box<RawValue> {
    to_raw_value(value).expect("the type has a JSON form")
}

impl WrittenView {
    pub(super) fn new(TableView { state, board: view }: TableView) -> WrittenView {
        WrittenView {
            state,
            start: view.start,
            moves: raw(&view.moves),
            position: view.position,
            turn: view.turn,
            legal: raw(&view.legal),
            outcome: view.outcome,
            board: raw(&view.board),
            plies: raw(&view.plies),
            marks: view.marks,
            for_watchers: OnceLock::new(),
        }
    }

    pub(super) fn message_for(&self, viewer: Option<UserId>) -> String {
        let you = self.state.seats_of(viewer);
        let write = || json(&Message::Snapshot { snapshot: Snapshot { you: &you, table: self } });
        if you.is_empty() { self.for_watchers.get_or_init(write).clone() } else { write() }
    }
}
