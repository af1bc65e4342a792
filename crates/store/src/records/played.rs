//! The record of the game at a table.

use std::collections::HashMap;

use qishe_play::scoresheet;
use qishe_records::Record;
use qishe_rules::{BySide, Side};
use qishe_table::{Holder, Table, TableId};
use sqlx::{AnyConnection, Row, query_as};

use super::{Day, Filing, Label, Origin};
use crate::statement::Bindings;
use crate::time::{date_at, today};
use crate::{Error, Store, StyleName};

/// A table's game as far as it has gone, with its people not yet named.
pub(crate) struct Scoresheet {
    record: Record,
    holders: BySide<Option<Holder>>,
    is_private: bool,
}

impl Scoresheet {
    pub(crate) fn new(table: &Table) -> Result<Scoresheet, Error> {
        let (record, holders) = scoresheet(table, &today()).map_err(Error::damaged)?;
        Ok(Scoresheet { record, holders, is_private: table.terms().private })
    }

    fn named(&self, names: &Names) -> Record {
        let mut record = self.record.clone();
        for side in Side::ALL {
            let own = self.holders[side].and_then(Holder::named_id).and_then(|id| names.get(&id));
            let name = own.cloned().or_else(|| self.holders[side]?.program_name());
            record.set_player(side, &name.unwrap_or_default());
        }
        record
    }

    fn players(&self) -> impl Iterator<Item = Holder> {
        self.holders.0.into_iter().flatten()
    }

    pub(crate) async fn write_all(
        sheets: &[(TableId, &Scoresheet)],
        connection: &mut AnyConnection,
    ) -> Result<(), Error> {
        let players = sheets.iter().flat_map(|(_, sheet)| sheet.players());
        let names = names_of(players.collect(), connection).await?;
        let filings = sheets.iter().map(|&(table, sheet)| {
            let label = Label {
                is_shared: !sheet.is_private,
                holders: sheet.holders,
                ..Label::new(table.into(), Origin::Played, None)
            };
            Filing::new(label, sheet.named(&names))
        });
        Filing::insert_all(filings.collect::<Result<_, _>>()?, connection).await
    }
}

/// By the id of the person or style.
type Names = HashMap<String, String>;

async fn names_of(players: Vec<Holder>, connection: &mut AnyConnection) -> Result<Names, Error> {
    let mut names = Names::new();
    for id in players.iter().filter_map(|player| player.style()) {
        names.extend(StyleName::of(id, connection).await?.map(|it| (id.into(), it.as_player())));
    }
    let people: Vec<_> = players.iter().filter_map(|player| player.person()).collect();
    for some in people.chunks(16) {
        let mut bindings = Bindings::default();
        let ids = bindings.add_row(some.iter().map(|user| user.as_str().into()));
        let select = bindings.query(format!("SELECT id, name FROM users WHERE id IN {ids}"));
        for row in select.fetch_all(&mut *connection).await? {
            names.insert(row.try_get(0)?, row.try_get(1)?);
        }
    }
    Ok(names)
}

impl Store {
    /// The game so far at `table`, and who plays it.
    pub async fn game_at(
        &self,
        id: TableId,
    ) -> Result<Option<(Record, BySide<Option<Holder>>)>, Error> {
        let log = self.log(id).await?;
        let Some(table) = log.and_then(|log| Table::replay(&log.events)) else { return Ok(None) };
        if table.is_hidden_from_watchers() {
            return Ok(None);
        }
        let mut sheet = Scoresheet::new(&table)?;
        if table.ending().is_some() {
            sheet.record.set_tag("Date", &self.date_of_ended(id).await?);
        }
        let names =
            names_of(sheet.players().collect(), &mut *self.readers.acquire().await?).await?;
        Ok(Some((sheet.named(&names), sheet.holders)))
    }

    /// The date on the game's record or, if it came to nothing and has none, the day it was opened.
    async fn date_of_ended(&self, table: TableId) -> Result<String, Error> {
        let (day, opened_at): (Option<i64>, i64) = query_as(
            "SELECT day, opened_at FROM tables LEFT JOIN records USING (id) WHERE id = $1",
        )
        .bind(table.as_str())
        .fetch_one(&self.readers)
        .await?;
        Ok(day.map_or_else(|| date_at(opened_at), |day| Day(day).to_string()))
    }
}
