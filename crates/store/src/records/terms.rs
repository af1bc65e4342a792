//! The players and events that records are found by. A term's id is a hash of what it names, so
//! a record is filed without looking anything up.

use std::collections::BTreeMap;

use qishe_records::{player_key, romanised_key, text_key};
use qishe_table::UserId;
use sha2::{Digest, Sha256};
use sqlx::{AnyConnection, AssertSqlSafe, query, query_scalar};

use crate::columns::{containing, literally};
use crate::statement::{Bindings, insert};
use crate::{Error, Store};

const MOST_WORDS_IN_A_NAME: usize = 4;

pub(super) fn hash(text: &str) -> i64 {
    let bytes = Sha256::digest(text);
    bytes[..8].iter().fold(0, |hash, &byte| hash << 8 | i64::from(byte)) & i64::MAX
}

/// Negative, so that no name can be made to stand for one of the club's people or styles.
pub(crate) fn own_term(id: &str) -> i64 {
    !hash(id)
}

pub(super) fn user_term(user: UserId) -> i64 {
    own_term(user.as_str())
}

pub(super) struct PlayerTerm {
    pub(super) id: i64,
    spelling: String,
    romanised: String,
}

impl PlayerTerm {
    /// `own` is the id of the club's person or style who has the name.
    pub(super) fn new(name: &str, own: Option<&str>) -> PlayerTerm {
        let spelling = player_key(name);
        let id = own.map_or_else(|| hash(&spelling), own_term);
        PlayerTerm { id, spelling, romanised: romanised_key(name) }
    }

    /// A query for the ids of the players whose name holds `part`. Pinyin finds every name that
    /// sounds like it, but characters never find other characters.
    pub(super) fn matching(part: &str, bindings: &mut Bindings) -> String {
        PlayerTerm::select(part, containing, bindings)
    }

    /// As [`PlayerTerm::matching`], for a whole name.
    pub(super) fn named(name: &str, bindings: &mut Bindings) -> String {
        PlayerTerm::select(name, literally, bindings)
    }

    /// A family name may come first or last, so the words are tried from each in turn.
    fn select(text: &str, pattern: fn(&str) -> String, bindings: &mut Bindings) -> String {
        let words: Vec<_> = text.split([' ', ',']).filter(|word| !word.is_empty()).collect();
        let turns = if words.len() <= MOST_WORDS_IN_A_NAME { 1..words.len() } else { 0..0 };
        let turned = turns.map(|first| [&words[first..], &words[..first]].concat().join(" "));
        let names = [text.to_owned()].into_iter().chain(turned);
        let conditions: Vec<_> =
            names.map(|it| PlayerTerm::condition(&it, pattern, bindings)).collect();
        format!("SELECT id FROM player_terms WHERE {}", conditions.join(" OR "))
    }

    fn condition(text: &str, pattern: fn(&str) -> String, bindings: &mut Bindings) -> String {
        let PlayerTerm { spelling, romanised, .. } = PlayerTerm::new(&text.replace('\0', ""), None);
        let (column, key) = if romanised.is_ascii() && !spelling.chars().any(|c| c >= '\u{3400}') {
            ("romanised", &romanised)
        } else {
            ("spelling", &spelling)
        };
        let (like, whole) = (bindings.add(pattern(key)), bindings.add(romanised.as_str()));
        format!("{column} LIKE {like} ESCAPE '!' OR spelling = {whole}")
    }
}

pub(super) struct EventTerm {
    pub(super) id: i64,
    spelling: String,
}

impl EventTerm {
    pub(super) fn new(event: &str, title: &str) -> EventTerm {
        let spelling = format!("{} {}", text_key(event), text_key(title));
        EventTerm { id: hash(&spelling), spelling }
    }

    /// A query for the ids of the events and titles that hold `part`.
    pub(super) fn matching(part: &str, bindings: &mut Bindings) -> String {
        let part = bindings.add(containing(&text_key(part)));
        format!("SELECT id FROM event_terms WHERE spelling LIKE {part} ESCAPE '!'")
    }
}

/// Adds the terms that are new, in order of id so that two writers cannot deadlock.
pub(super) async fn add<'a>(
    players: Vec<&'a PlayerTerm>,
    events: Vec<&'a EventTerm>,
    connection: &mut AnyConnection,
) -> Result<(), Error> {
    let players: BTreeMap<_, _> = players.into_iter().map(|term| (term.id, term)).collect();
    let rows = players.values().map(|term| {
        [term.id.into(), term.spelling.as_str().into(), term.romanised.as_str().into()]
    });
    insert("player_terms", rows.collect(), "ON CONFLICT DO NOTHING", connection).await?;

    let events: BTreeMap<_, _> = events.into_iter().map(|term| (term.id, term)).collect();
    let rows = events.values().map(|term| [term.id.into(), term.spelling.as_str().into()]);
    insert("event_terms", rows.collect(), "ON CONFLICT DO NOTHING", connection).await.map(drop)
}

/// From now on the games of the person or style `own` are found under `name`, and under no other.
pub(crate) async fn respell(
    own: &str,
    name: &str,
    connection: &mut AnyConnection,
) -> Result<(), Error> {
    let PlayerTerm { id, spelling, romanised } = PlayerTerm::new(name, Some(own));
    let update = query("UPDATE player_terms SET spelling = $2, romanised = $3 WHERE id = $1");
    update.bind(id).bind(spelling).bind(romanised).execute(connection).await?;
    Ok(())
}

/// Has the games of `copy` found under the name that those of `own` are found under now.
pub(crate) async fn copy_own_term(
    own: &str,
    copy: &str,
    connection: &mut AnyConnection,
) -> Result<(), Error> {
    let insert = query(
        "INSERT INTO player_terms SELECT $2, spelling, romanised FROM player_terms WHERE id = $1",
    );
    Ok(insert.bind(own_term(own)).bind(own_term(copy)).execute(connection).await.map(drop)?)
}

impl Store {
    /// Deletes the names and titles that no record has any more, in the bin or out of it.
    pub async fn delete_unused_terms(&self) -> Result<(), Error> {
        for (terms, columns) in
            [("player_terms", &["first_term", "second_term"][..]), ("event_terms", &["event_term"])]
        {
            let unused = columns.iter().flat_map(|column| {
                ["records", "binned_records"].map(|table| {
                    format!("NOT EXISTS (SELECT 1 FROM {table} WHERE {column} = {terms}.id)")
                })
            });
            let unused = format!("FROM {terms} WHERE {}", unused.collect::<Vec<_>>().join(" AND "));
            let ids = query_scalar::<_, i64>(AssertSqlSafe(format!("SELECT id {unused}")));
            let ids = ids.fetch_all(&self.readers).await?;
            self.delete_where_in(&format!("DELETE {unused} AND id"), ids).await?;
        }
        Ok(())
    }
}
