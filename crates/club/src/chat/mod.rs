//! Chat in the hall, at tables, and between two people.

mod inbox;
mod notices;

use std::sync::Arc;

use qishe_store::{Line, Reading, Receipt, Room, StoredAnswer, User, unique_micros};
use qishe_table::UserId;
use serde::{Deserialize, Serialize};

use crate::bus::Topic;
use crate::wire::{ChatLine, Notice, Snapshot, json};
use crate::{Club, ClubCode, Error};

pub(crate) const LONGEST_LINE: usize = 500;

/// A request that may be sent again under the same key.
#[derive(Clone)]
pub struct Repeatable {
    pub key_hash: Vec<u8>,
    pub request_hash: Vec<u8>,
}

impl Repeatable {
    fn answered_with(self, line: &ChatLine) -> Receipt {
        let Repeatable { key_hash, request_hash } = self;
        let answer = StoredAnswer { request_hash, status: 200, body: json(line).into() };
        Receipt { key_hash, answer }
    }
}

/// A line on its way to those who are listening.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Said {
    pub(crate) room: Room,
    pub(crate) line: ChatLine,
    /// The players of the rated game that the line is an aside to.
    pub(crate) kept_from: Vec<UserId>,
}

/// Someone with no name might be a player in another window, so they hear no asides either.
fn hears_asides(reader: Option<UserId>, players: &[UserId]) -> bool {
    players.is_empty() || reader.is_some_and(|reader| !players.contains(&reader))
}

/// The players at `table`, if a rated game is under way there.
fn rated_players(table: Option<Snapshot>) -> Vec<UserId> {
    let states = table.iter().map(|it| &it.table.state);
    let under_way = states.filter(|state| state.rated && state.to_act.is_some());
    under_way.flat_map(|state| &state.seats).filter_map(|seat| seat.user).collect()
}

/// `text` without the space around it, unless it is empty, too long, or not text.
pub(crate) fn checked_text(text: &str, longest: usize) -> Result<String, Error> {
    let text = text.trim();
    if text.chars().count() > longest {
        Err(ClubCode::TooLong.because(format!("that is longer than {longest} characters")))
    } else if text.is_empty() || text.chars().any(|c| c.is_control() && !c.is_whitespace()) {
        Err(ClubCode::BadText.into())
    } else {
        Ok(text.to_owned())
    }
}

impl From<Line> for ChatLine {
    fn from(line: Line) -> ChatLine {
        let (user, from) = line.author.unzip();
        let notice = line.notice.as_deref().and_then(Notice::named);
        ChatLine {
            id: line.id,
            at: line.id / 1000,
            from,
            user,
            text: line.text,
            notice,
            aside: line.is_aside,
        }
    }
}

impl Club {
    /// Answers once the line is on disk.
    pub async fn say(
        &self,
        user: &User,
        room: Room,
        text: &str,
        request: Option<Repeatable>,
    ) -> Result<ChatLine, Error> {
        if user.is_muted() {
            return Err(ClubCode::Muted.into());
        }
        let text = checked_text(text, LONGEST_LINE)?;
        if let Room::Private(one, other) = room {
            self.approach(user.id, if one == user.id { other } else { one }).await?;
        }
        if !self.is_switched_on(Some(user.id), room) {
            return Err(ClubCode::ChatOff.into());
        }
        let table = self.table_of(Some(user.id), room).await?;
        let is_player = table.as_ref().is_some_and(|table| !table.you.is_empty());
        let kept_from = rated_players(table.filter(|_| !is_player));
        self.limits.chat.spend(user.id)?;
        self.spend_growth(self.claimant(user.id), 2 * text.len())?;
        match room {
            Room::Hall if !user.is_admin => self.limits.room_chat.spend(None)?,
            Room::Table(table) if !is_player => self.limits.room_chat.spend(Some(table))?,
            _ => {}
        }
        let (author, is_aside) = (Some((user.id, user.name.clone())), !kept_from.is_empty());
        let line = Line { id: unique_micros(), author, text, notice: None, is_aside };
        self.add_line(room, line, kept_from, request).await
    }

    /// The last lines before `before` that `reader` may see, oldest first.
    pub async fn history(
        &self,
        reader: Option<UserId>,
        room: Room,
        before: Option<i64>,
        with_notices: bool,
    ) -> Result<Vec<ChatLine>, Error> {
        let with_asides = hears_asides(reader, &rated_players(self.table_of(reader, room).await?));
        let only_notices = !self.is_switched_on(reader, room);
        let reading = Reading { reader, before, with_notices, with_asides, only_notices };
        let lines = self.store.lines(room, reading).await?;
        Ok(lines.into_iter().map(ChatLine::from).collect())
    }

    /// Whether `user` may read and write in `room`. The switches do not bind an admin, nor keep
    /// anyone from a conversation with one.
    fn is_switched_on(&self, user: Option<UserId>, room: Room) -> bool {
        let is_admin = |user| self.directory().is_admin(user);
        match room {
            Room::Table(_) => true,
            Room::Hall => self.settings.read().hall_chat || user.is_some_and(is_admin),
            Room::Private(one, other) => {
                self.settings.read().private_messages || is_admin(one) || is_admin(other)
            }
        }
    }

    /// Whether a line that has just been said is one that [`Club::history`] would give `reader`.
    pub(crate) fn reaches(
        &self,
        Said { room, line, kept_from }: &Said,
        reader: Option<UserId>,
    ) -> bool {
        (line.notice.is_some() || self.is_switched_on(reader, *room))
            && line.user.is_none_or(|author| self.directory().meets(reader, author))
            && hears_asides(reader, kept_from)
    }

    /// Asking counts as the caller's being at the table.
    async fn table_of(
        &self,
        caller: Option<UserId>,
        room: Room,
    ) -> Result<Option<Snapshot>, Error> {
        let Room::Table(table) = room else { return Ok(None) };
        self.look_for(table, caller).await.map(Some)
    }

    async fn add_line(
        &self,
        room: Room,
        line: Line,
        kept_from: Vec<UserId>,
        request: Option<Repeatable>,
    ) -> Result<ChatLine, Error> {
        let (stored, line) = (line.clone(), ChatLine::from(line));
        self.store.add_line(room, stored, request.map(|it| it.answered_with(&line))).await?;
        let said = Arc::new(Said { room, line: line.clone(), kept_from });
        let topics = match room {
            Room::Hall => vec![Topic::Hall],
            Room::Table(table) => vec![Topic::Table(table)],
            Room::Private(one, other) => vec![Topic::User(one), Topic::User(other)],
        };
        topics.into_iter().for_each(|topic| self.spread_line(topic, &said));
        Ok(line)
    }
}
