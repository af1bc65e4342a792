//! Each table's log of events, and the heading by which lists find it.

use qishe_rules::GameKind;
use qishe_table::{BySeat, Event, Status, Table, TableId, UserId};
use sqlx::{AnyConnection, query_as};

use crate::columns::{optional_text, parse};
use crate::event_rows::EventRow;
use crate::group_commit::Write;
use crate::statement::{Value, insert};
use crate::{Error, Finished, Hold, Store, now_ms};

/// Events to add to one table's log, with what follows from them: all or none.
pub struct Append {
    pub table: TableId,
    /// How many events the writer believes the log to hold.
    pub after_seq: u32,
    pub events: Vec<Event>,
    /// `None` if it stays as it is.
    pub heading: Option<Box<Heading>>,
    /// Set when these events win or draw the game.
    pub finished: Option<Box<Finished>>,
}

/// What lists need to know about a table.
#[derive(PartialEq, Eq)]
pub struct Heading {
    game: GameKind,
    is_over: bool,
    /// A person's id or a tournament's.
    opener: String,
    persons: BySeat<Option<UserId>>,
    invited: Option<UserId>,
    has_computer: bool,
    number: Option<u32>,
    owner: String,
}

/// All that is stored about a table.
pub struct Log {
    pub events: Vec<Event>,
    /// The process that last ran it.
    pub owner: String,
}

/// A table whose game is not over.
#[derive(Debug, PartialEq, Eq)]
pub struct Unfinished {
    pub id: TableId,
    pub has_computer: bool,
}

/// A table that has a place in the hall.
#[derive(Debug, PartialEq, Eq)]
pub struct Listed {
    pub id: TableId,
    pub game: GameKind,
    pub number: u32,
}

impl Heading {
    pub fn new(table: &Table, number: Option<u32>, owner: &str) -> Heading {
        let is_over = table.status() == Status::Over;
        Heading {
            game: table.terms().variant.game(),
            is_over,
            opener: table
                .tournament()
                .map_or(table.opener().to_string(), |game| game.id.to_string()),
            persons: BySeat::from_fn(|seat| table.person(seat)),
            invited: table.invited(),
            has_computer: table.has_computer(),
            number: number.filter(|_| !is_over),
            owner: owner.to_owned(),
        }
    }

    fn row(&self, table: TableId) -> [Value; 11] {
        let [person0, person1] = self.persons.0.map(|person| Value::Text(optional_text(person)));
        [
            table.as_str().into(),
            self.game.name().into(),
            i64::from(self.is_over).into(),
            self.opener.as_str().into(),
            person0,
            person1,
            Value::Text(optional_text(self.invited)),
            i64::from(self.has_computer).into(),
            Value::Number(self.number.map(i64::from)),
            self.owner.as_str().into(),
            now_ms().into(),
        ]
    }
}

impl Append {
    pub(crate) fn rows(appends: &[&Append]) -> Result<Vec<EventRow>, Error> {
        let rows = appends.iter().flat_map(|append| {
            let numbered = (i64::from(append.after_seq) + 1..).zip(&append.events);
            numbered.map(|(seq, event)| EventRow::new(append.table, seq, event))
        });
        rows.collect()
    }

    /// After a conflict the transaction must be rolled back. That is also what keeps a result, and
    /// the ratings that it moves, from being written twice.
    pub(crate) async fn write_all(
        appends: &[&Append],
        connection: &mut AnyConnection,
    ) -> Result<(), Error> {
        let rows = Append::rows(appends)?;
        let count = rows.len();
        if EventRow::insert_new(rows, connection).await? < count {
            return Err(Error::Conflict);
        }

        let rows = appends.iter().filter_map(|it| Some(it.heading.as_ref()?.row(it.table)));
        let into = "tables (id, game, is_over, opener, person0, person1, invited, has_computer,
            number, owner, opened_at)";
        let or_update = "ON CONFLICT (id) DO UPDATE SET is_over = excluded.is_over,
            person0 = excluded.person0, person1 = excluded.person1, invited = excluded.invited,
            number = excluded.number, owner = excluded.owner";
        insert(into, rows.collect(), or_update, connection).await?;

        let ended = appends.iter().filter_map(|it| Some((it.table, it.finished.as_deref()?)));
        Finished::write_all(&ended.collect::<Vec<_>>(), connection).await
    }
}

impl Store {
    /// After an error other than [`Error::Conflict`], only the log can say whether it was written.
    pub async fn append(&self, append: Append) -> Result<(), Error> {
        self.append_under(None, append).await
    }

    /// The same, but a [`Error::Conflict`] if `hold` no longer stands.
    pub async fn append_under(&self, hold: Option<Hold>, append: Append) -> Result<(), Error> {
        self.batches.commit(Write::Events(Box::new(append), hold)).await
    }

    pub async fn log(&self, table: TableId) -> Result<Option<Log>, Error> {
        let unfiled = self.tails.unfiled(table);
        let mut rows: Vec<(Option<String>, i64, String)> = query_as(
            "SELECT CASE WHEN seq = 1 THEN (SELECT owner FROM tables WHERE id = $1) END, version, body
             FROM events WHERE table_id = $1 ORDER BY seq",
        )
        .bind(table.as_str())
        .fetch_all(&self.readers)
        .await?;
        let Some(owner) = rows.first_mut().and_then(|(owner, ..)| owner.take()) else {
            return Ok(None);
        };
        let filed = rows.iter().map(|(_, version, body)| EventRow::read(*version, body));
        let unfiled = unfiled.iter().filter(|row| row.seq > rows.len() as i64);
        let events = filed.chain(unfiled.map(|row| EventRow::read(row.version, &row.body)));
        Ok(Some(Log { events: events.collect::<Result<_, _>>()?, owner }))
    }

    /// The tables at which `user` sits, or which they opened and no person sits at, newest first.
    pub async fn unfinished_tables(&self, user: UserId) -> Result<Vec<Unfinished>, Error> {
        // Given a bare placeholder beside a partial index, SQLite plans the query anew each time.
        let rows: Vec<(String, i64, i64)> = query_as(
            "SELECT id, has_computer, opened_at FROM tables
                 WHERE is_over = 0 AND person0 = CAST($1 AS TEXT)
             UNION SELECT id, has_computer, opened_at FROM tables
                 WHERE is_over = 0 AND person1 = CAST($1 AS TEXT)
             UNION SELECT id, has_computer, opened_at FROM tables
                 WHERE is_over = 0 AND opener = CAST($1 AS TEXT) AND person0 IS NULL AND person1 IS NULL
             ORDER BY opened_at DESC",
        )
        .bind(user.as_str())
        .fetch_all(&self.readers)
        .await?;
        let unfinished = |(id, has_computer, _): (String, i64, _)| {
            Ok(Unfinished { id: parse(&id)?, has_computer: has_computer != 0 })
        };
        rows.into_iter().map(unfinished).collect()
    }

    /// The tables that are waiting for `user` to take them up, each with its opener, newest first.
    pub async fn challenges_to(&self, user: UserId) -> Result<Vec<(TableId, UserId)>, Error> {
        let rows: Vec<(String, String)> =
            query_as("SELECT id, opener FROM tables WHERE invited = $1 ORDER BY opened_at DESC")
                .bind(user.as_str())
                .fetch_all(&self.readers)
                .await?;
        rows.iter().map(|(id, opener)| Ok((parse(id)?, parse(opener)?))).collect()
    }

    pub async fn listed_tables(&self) -> Result<Vec<Listed>, Error> {
        let rows: Vec<(String, String, i64)> =
            query_as("SELECT id, game, number FROM tables WHERE number IS NOT NULL")
                .fetch_all(&self.readers)
                .await?;
        let listed = |(id, game, number): &(String, String, i64)| {
            Ok(Listed { id: parse(id)?, game: parse(game)?, number: *number as u32 })
        };
        rows.iter().map(listed).collect()
    }
}
