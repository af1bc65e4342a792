//! Duplicates are records of one game: the same start, main line and players. They may differ in what
//! they say about it.

use std::collections::{HashMap, HashSet};

use qishe_table::{RecordId, UserId};
use sqlx::Row;
use tokio::task::spawn_blocking;

use super::search::found_by;
use super::{Annotations, Incoming, Label, Origin};
use crate::columns::parse;
use crate::statement::Bindings;
use crate::{Error, Store};

/// How much is read for one batch of an import. A game whose duplicate lies beyond it is stored again.
const MOST_DUPLICATES: usize = 500;
const MOST_BYTES: u64 = 64 << 20;

pub(super) struct Duplicate {
    pub(super) label: Label,
    pub(super) annotations: Annotations,
}

/// The duplicates of a batch of games, by the fingerprints of those games.
#[derive(Default)]
pub(super) struct Duplicates {
    by_game: HashMap<String, Vec<Duplicate>>,
    seen: HashSet<(String, RecordId)>,
    bytes_read: u64,
}

impl Duplicates {
    pub(super) fn of(&mut self, game: &Incoming) -> &mut Vec<Duplicate> {
        self.by_game.entry(game.filing.known_by.fingerprint.clone()).or_default()
    }

    /// Reads those of `found` that it has not read yet. One that is damaged is nobody's duplicate.
    pub(super) async fn read(
        &mut self,
        store: &Store,
        found: Vec<(String, RecordId)>,
    ) -> Result<(), Error> {
        for (game, id) in found.into_iter().take(MOST_DUPLICATES) {
            if self.bytes_read > MOST_BYTES || !self.seen.insert((game.clone(), id)) {
                continue;
            }
            let Some(filed) = store.record(id).await? else { continue };
            self.bytes_read += filed.bytes();
            let parse = move || {
                let annotations = Annotations::of(&filed.record().ok()?);
                Some(Duplicate { label: filed.card.label, annotations })
            };
            let duplicate = spawn_blocking(parse).await.map_err(Error::damaged)?;
            self.by_game.entry(game).or_default().extend(duplicate);
        }
        Ok(())
    }
}

impl Duplicate {
    /// Whether storing `game` would give its importer nothing that this does not.
    pub(super) fn makes_needless(&self, game: &Incoming) -> bool {
        (self.label.is_shared || !game.filing.label.is_shared)
            && self.annotations.include(&game.annotations)
    }

    /// Whether to list this in place of `game`. Notes that the file lacks must not be published.
    pub(super) fn can_be_listed_for(&self, game: &Incoming) -> bool {
        let wanted = &game.filing.label;
        (wanted.is_shared && !self.label.is_shared && self.label.owner == wanted.owner)
            && self.annotations.include(&game.annotations)
            && self.annotations.has_same_notes(&game.annotations)
    }

    /// The game at one of the club's tables that this is, or is a copy of.
    pub(super) fn played_game(&self) -> Option<RecordId> {
        match self.label.origin {
            Origin::Played => Some(self.label.id),
            Origin::Imported => self.label.copy_of,
            Origin::Saved => None,
        }
    }
}

impl Store {
    /// Other people's private records do not count, or an import would reveal them.
    pub(super) async fn duplicates(
        &self,
        owner: UserId,
        games: &[Incoming],
    ) -> Result<Vec<(String, RecordId)>, Error> {
        let mut bindings = Bindings::default();
        let prints = games.iter().map(|it| it.filing.known_by.fingerprint.as_str().into());
        let (wanted, found) = (bindings.add_row(prints), found_by(Some(owner), &mut bindings));
        let sql = format!(
            "SELECT fingerprint, id FROM records WHERE fingerprint IN {wanted} AND {found}
             LIMIT {MOST_DUPLICATES}"
        );
        let rows = bindings.query(sql).fetch_all(&self.readers).await?;
        rows.iter()
            .map(|row| Ok((row.try_get(0)?, parse(&row.try_get::<String, _>(1)?)?)))
            .collect()
    }
}
