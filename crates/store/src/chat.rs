//! Lines of chat, and each person's private conversations.

use qishe_table::{TableId, UserId};
use serde::{Deserialize, Serialize};
use sqlx::{AnyConnection, AssertSqlSafe, query, query_as};

use crate::classes::meets;
use crate::columns::{optional_text, parse, parse_optional};
use crate::group_commit::Write;
use crate::statement::{Value, insert};
use crate::{Error, Receipt, Store};

const LINES_IN_A_PAGE: i64 = 50;
const CONVERSATIONS_LISTED: i64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Room {
    Hall,
    Table(TableId),
    /// The two may be in either order.
    Private(UserId, UserId),
}

impl Room {
    fn key(self) -> String {
        match self {
            Room::Hall => "hall".to_owned(),
            Room::Table(table) => format!("table:{table}"),
            Room::Private(one, other) => format!("private:{}:{}", one.min(other), one.max(other)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// From [`unique_micros`](crate::unique_micros).
    pub id: i64,
    /// With their name, which is looked up and never stored with the line.
    pub author: Option<(UserId, String)>,
    pub text: String,
    /// Set for a system line.
    pub notice: Option<String>,
    /// Said by a watcher during a rated game.
    pub is_aside: bool,
}

/// Which lines of a room are wanted.
#[derive(Clone, Copy, Default)]
pub struct Reading {
    /// Lines by those whom they block, or may not meet, are left out.
    pub reader: Option<UserId>,
    pub before: Option<i64>,
    pub with_notices: bool,
    pub with_asides: bool,
    pub only_notices: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Conversation {
    pub other: UserId,
    pub name: String,
    pub last_line: i64,
    pub unread: u32,
}

impl Line {
    pub(crate) async fn write_all(
        lines: &[(Room, &Line)],
        connection: &mut AnyConnection,
    ) -> Result<(), Error> {
        let rows = lines.iter().map(|(room, line)| {
            [
                room.key().into(),
                line.id.into(),
                Value::Text(optional_text(line.author_id())),
                line.text.as_str().into(),
                Value::Text(line.notice.clone()),
                i64::from(line.is_aside).into(),
            ]
        });
        let into = "lines (room, id, author, text, notice, is_aside)";
        insert(into, rows.collect(), "", connection).await?;
        for &(room, line) in lines {
            line.join_conversation(room, connection).await?;
        }
        Ok(())
    }

    fn author_id(&self) -> Option<UserId> {
        self.author.as_ref().map(|&(author, _)| author)
    }

    async fn join_conversation(
        &self,
        room: Room,
        connection: &mut AnyConnection,
    ) -> Result<(), Error> {
        let Room::Private(one, other) = room else { return Ok(()) };
        for (user, other) in [(one, other), (other, one)] {
            query(
                "INSERT INTO conversations (user_id, other_id, last_line, unread) VALUES ($1, $2, $3, $4)
                 ON CONFLICT (user_id, other_id)
                 DO UPDATE SET last_line = $3, unread = conversations.unread + $4",
            )
            .bind(user.as_str())
            .bind(other.as_str())
            .bind(self.id)
            .bind(i64::from(self.author_id() != Some(user)))
            .execute(&mut *connection)
            .await?;
        }
        Ok(())
    }
}

type LineRow = (i64, Option<String>, Option<String>, String, Option<String>, i64);

impl Store {
    /// The line and its `receipt` are stored together, so that no repeat can double it.
    pub async fn add_line(
        &self,
        room: Room,
        line: Line,
        receipt: Option<Receipt>,
    ) -> Result<(), Error> {
        self.batches.commit(Write::Line(room, line, receipt)).await
    }

    /// The latest page of what `reading` asks for, oldest first.
    pub async fn lines(&self, room: Room, reading: Reading) -> Result<Vec<Line>, Error> {
        let rows: Vec<LineRow> = query_as(AssertSqlSafe(format!(
            "SELECT lines.id, author, name, text, notice, is_aside
             FROM lines LEFT JOIN users ON users.id = author
             WHERE room = $1 AND lines.id < $2 AND is_aside <= $3 AND (notice IS NULL OR $4 = 1)
                 AND NOT EXISTS (SELECT 1 FROM blocks
                     WHERE user_id = $5 AND blocked_id = author AND notice IS NULL)
                 AND (notice IS NOT NULL OR $7 = 0) AND {}
             ORDER BY lines.id DESC LIMIT $6",
            meets("$5", "author"),
        )))
        .bind(room.key())
        .bind(reading.before.unwrap_or(i64::MAX))
        .bind(i64::from(reading.with_asides))
        .bind(i64::from(reading.with_notices))
        .bind(optional_text(reading.reader))
        .bind(LINES_IN_A_PAGE)
        .bind(i64::from(reading.only_notices))
        .fetch_all(&self.readers)
        .await?;
        let line = |(id, author, name, text, notice, is_aside): LineRow| {
            let author = parse_optional(author)?.zip(name);
            Ok(Line { id, author, text, notice, is_aside: is_aside != 0 })
        };
        rows.into_iter().rev().map(line).collect()
    }

    /// The latest first, without those whom `user` blocks.
    pub async fn conversations(&self, user: UserId) -> Result<Vec<Conversation>, Error> {
        let rows: Vec<(String, String, i64, i64)> = query_as(
            "SELECT other_id, name, last_line, unread FROM conversations JOIN users ON id = other_id
             WHERE user_id = $1 AND other_id NOT IN (SELECT blocked_id FROM blocks WHERE user_id = $1)
             ORDER BY last_line DESC LIMIT $2",
        )
        .bind(user.as_str())
        .bind(CONVERSATIONS_LISTED)
        .fetch_all(&self.readers)
        .await?;
        let conversation = |(other, name, last_line, unread): (String, _, _, i64)| {
            Ok(Conversation { other: parse(&other)?, name, last_line, unread: unread as u32 })
        };
        rows.into_iter().map(conversation).collect()
    }

    /// Marks a conversation as read, unless a line has come since `last_line`.
    pub async fn mark_read(
        &self,
        user: UserId,
        other: UserId,
        last_line: i64,
    ) -> Result<(), Error> {
        query("UPDATE conversations SET unread = 0 WHERE user_id = $1 AND other_id = $2 AND last_line <= $3")
            .bind(user.as_str())
            .bind(other.as_str())
            .bind(last_line)
            .execute(&self.writer)
            .await?;
        Ok(())
    }
}
