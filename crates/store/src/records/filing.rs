//! A record on its way into the library: its row, and the terms that will find it.

use qishe_records::Record;
use qishe_rules::{BySide, Side};
use qishe_table::{Holder, RecordId, UserId};
use sqlx::AnyConnection;

use super::notes::{self, Note};
use super::terms::{self, EventTerm, PlayerTerm};
use super::{Day, GameSignature};
use crate::columns::optional_text;
use crate::statement::{Bindings, Value, insert};
use crate::{Error, unique_micros};

/// How much of a tag a list shows and a search reads. The record itself keeps it all.
const HEADING_CHARACTERS: usize = 200;

pub(super) const COLUMNS: &str = "id, kind, owner, copy_of, is_shared, added, revision, first_user, \
    second_user, first_level, second_level, game, result, termination, day, title, event, \
    first_name, second_name, first_term, second_term, event_term, plies, fingerprint, bytes, body, \
    first_style, second_style, moves_fingerprint";
const COPY_OF_COLUMN: usize = 3;

/// How a record came into the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Played,
    Saved,
    Imported,
}

impl Origin {
    pub(super) const ALL: [Origin; 3] = [Origin::Played, Origin::Saved, Origin::Imported];

    pub(super) fn name(self) -> &'static str {
        ["played", "saved", "imported"][self as usize]
    }
}

/// What the library knows about a record that the record does not say itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub id: RecordId,
    pub origin: Origin,
    /// A played game has none.
    pub owner: Option<UserId>,
    /// For an imported record, the game at one of the club's tables that it is a duplicate of.
    pub copy_of: Option<RecordId>,
    pub is_shared: bool,
    /// Microseconds since 1970.
    pub added: i64,
    pub revision: u32,
    /// The players who are the club's own people or computers.
    pub holders: BySide<Option<Holder>>,
}

impl Label {
    /// The label of a new record that only its owner's searches find.
    pub fn new(id: RecordId, origin: Origin, owner: Option<UserId>) -> Label {
        Label {
            id,
            origin,
            owner,
            copy_of: None,
            is_shared: false,
            added: unique_micros(),
            revision: 1,
            holders: BySide([None; 2]),
        }
    }

    pub(super) fn person(&self, side: Side) -> Option<UserId> {
        self.holders[side]?.person()
    }

    /// The id of the person or style on `side`, whose name is kept elsewhere.
    pub(super) fn own_id(&self, side: Side) -> Option<String> {
        self.holders[side]?.named_id()
    }
}

/// All the work that can be done before the database is held.
pub struct Filing {
    pub(super) label: Label,
    pub(super) known_by: GameSignature,
    bytes: u64,
    players: [PlayerTerm; 2],
    event: EventTerm,
    row: [Value; 29],
}

impl Filing {
    /// `record` names its players as they are called now. People's names are not stored.
    pub fn new(label: Label, mut record: Record) -> Result<Filing, Error> {
        let short = |text: &str| text.chars().take(HEADING_CHARACTERS).collect::<String>();
        let known_by = GameSignature::new(&record);
        let is_own = Side::ALL.into_iter().any(|side| label.own_id(side).is_some());
        let players = Side::ALL.map(|side| {
            PlayerTerm::new(
                &short(record.player(side).unwrap_or("")),
                label.own_id(side).as_deref(),
            )
        });
        for side in Side::ALL.into_iter().filter(|&side| label.own_id(side).is_some()) {
            record.set_player(side, "");
        }
        let body = serde_json::to_string(&record).map_err(Error::damaged)?;
        let bytes = body.len() as u64;
        let tag = |name| record.tag(name).map(short);
        let event =
            EventTerm::new(&tag("Event").unwrap_or_default(), &tag("Title").unwrap_or_default());
        let user = |side| Value::Text(optional_text(label.person(side)));
        let level =
            |side| Value::Number(label.holders[side].and_then(Holder::level).map(i64::from));
        let style = |side| Value::Text(optional_text(label.holders[side].and_then(Holder::style)));
        let name = |side| Value::Text(record.player(side).map(short));
        let row = [
            label.id.as_str().into(),
            label.origin.name().into(),
            Value::Text(optional_text(label.owner)),
            Value::Text(optional_text(label.copy_of)),
            i64::from(label.is_shared).into(),
            label.added.into(),
            i64::from(label.revision).into(),
            user(Side::First),
            user(Side::Second),
            level(Side::First),
            level(Side::Second),
            record.game().name().into(),
            Value::Text(record.result().map(|result| result.as_str().to_owned())),
            Value::Text(tag("Termination")),
            record.date().and_then(Day::read).map_or(0, |day| day.0).into(),
            Value::Text(tag("Title")),
            Value::Text(tag("Event")),
            name(Side::First),
            name(Side::Second),
            players[0].id.into(),
            players[1].id.into(),
            event.id.into(),
            (record.moves().len() as i64).into(),
            known_by.fingerprint.as_str().into(),
            (bytes as i64).into(),
            body.into(),
            style(Side::First),
            style(Side::Second),
            Value::Text(is_own.then(|| known_by.moves.clone())),
        ];
        Ok(Filing { label, known_by, bytes, players, event, row })
    }

    /// What it counts for against its owner's quota.
    pub fn bytes(&self) -> u64 {
        self.bytes
    }

    pub(super) fn set_copy_of(&mut self, original: Option<RecordId>) {
        self.label.copy_of = original;
        self.row[COPY_OF_COLUMN] = Value::Text(optional_text(original));
    }

    pub(super) async fn insert_all(
        filings: Vec<Filing>,
        connection: &mut AnyConnection,
    ) -> Result<(), Error> {
        let players = filings.iter().flat_map(|filing| &filing.players).collect();
        let events = filings.iter().map(|filing| &filing.event).collect();
        terms::add(players, events, connection).await?;
        // A new record takes the place of its duplicates in the counts only by being listed.
        let listed = filings.iter().filter(|it| it.label.is_shared && it.label.owner.is_some());
        let prints = listed.map(|it| it.known_by.fingerprint.clone()).collect();
        notes::note_duplicates(prints, connection).await?;
        notes::leave(filings.iter().map(|it| Note::from(&it.label)).collect(), connection).await?;
        let rows = filings.into_iter().map(|filing| filing.row).collect();
        insert(&format!("records ({COLUMNS})"), rows, "", connection).await.map(drop)
    }

    /// Takes the place of the revision before it, if that is the one that is stored.
    pub(super) async fn replace(self, connection: &mut AnyConnection) -> Result<(), Error> {
        terms::add(self.players.iter().collect(), vec![&self.event], connection).await?;
        // Its duplicates may be others after the change.
        let itself = [self.label.id.to_string()];
        notes::note_with_duplicates(&itself, connection).await?;
        let mut bindings = Bindings::default();
        let row = bindings.add_row(self.row);
        let id = bindings.add(self.label.id.as_str());
        let before = bindings.add(i64::from(self.label.revision) - 1);
        let sql = format!(
            "UPDATE records SET ({COLUMNS}) = {row} WHERE id = {id} AND revision = {before}"
        );
        match bindings.query(sql).execute(&mut *connection).await?.rows_affected() {
            0 => Err(Error::Conflict),
            _ => notes::note_with_duplicates(&itself, connection).await,
        }
    }
}
