//! Chat in the hall, at tables, and between two people.

mod inbox;
mod notices;
mod recent;
pub mod wire;

use std::sync::Arc;

use parking_lot::Mutex;
use qishe_play::Snapshot;
use qishe_store::{Line, Reading, Room, Store, User, unique_micros};
use qishe_table::{TableId, UserId};
use serde::{Deserialize, Serialize};

use crate::accounts::Accounts;
use crate::bus::Bus;
use crate::chat::wire::{ChatLine, Notice};
use crate::cluster::Channel;
use crate::friends::Friends;
use crate::idempotency::IdempotencyKey;
use crate::limits::Limits;
use crate::quotas::Quotas;
use crate::services::Services;
use crate::settings::ClubSettings;
use crate::tables::Tables;
use crate::text::checked_text;
use crate::{ClubCode, Error};

pub(crate) const LONGEST_LINE: usize = 500;

pub struct Chat {
    store: Arc<Store>,
    settings: Arc<ClubSettings>,
    limits: Arc<Limits>,
    quotas: Arc<Quotas>,
    accounts: Arc<Accounts>,
    tables: Arc<Tables>,
    friends: Arc<Friends>,
    pub(crate) bus: Bus<Topic, Arc<Said>>,
    channel: Channel<(Topic, Arc<Said>)>,
    /// A club of one keeps none.
    recent: Option<Mutex<recent::RecentLines>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Topic {
    Hall,
    Table(TableId),
    /// Private lines to or from this person.
    User(UserId),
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

impl Chat {
    pub(crate) fn new(
        services: &Services,
        accounts: Arc<Accounts>,
        tables: Arc<Tables>,
        friends: Arc<Friends>,
    ) -> Arc<Chat> {
        let Services { store, cluster, settings, limits, quotas, .. } = services.clone();
        let (bus, channel) = (Bus::default(), cluster.channel("chat"));
        let recent = cluster.node.as_ref().map(|_| Mutex::default());
        let chat = Arc::new(Chat {
            store,
            settings,
            limits,
            quotas,
            accounts,
            tables,
            friends,
            bus,
            channel,
            recent,
        });
        chat.channel.listen(&chat, |chat, _, (topic, said)| chat.hear(topic, &said));
        cluster.reconnections.listen(&chat, |chat, gap| chat.say_again(gap));
        chat.tables.notices.listen(&chat, Chat::announce);
        chat
    }

    /// Answers once the line is on disk.
    pub async fn say(
        &self,
        user: &User,
        room: Room,
        text: &str,
        request: Option<IdempotencyKey>,
    ) -> Result<ChatLine, Error> {
        if user.is_muted() {
            return Err(ClubCode::Muted.into());
        }
        let text = checked_text(text, LONGEST_LINE)?;
        if let Room::Private(one, other) = room {
            self.accounts.approach(user.id, if one == user.id { other } else { one }).await?;
        }
        if !self.is_switched_on(Some(user.id), room) {
            let is_lesson = self.accounts.closed_to(Some(user.id)).chat;
            return Err(
                if is_lesson { ClubCode::ClosedForLesson } else { ClubCode::ChatOff }.into()
            );
        }
        let table = self.table_of(Some(user.id), room).await?;
        let is_player = table.as_ref().is_some_and(|table| !table.you.is_empty());
        let kept_from = rated_players(table.filter(|_| !is_player));
        self.limits.chat.spend(user.id)?;
        self.quotas.spend_growth(self.accounts.claimant(user.id), 2 * text.len())?;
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
    /// anyone from a conversation with one, or a pupil from one with their teacher.
    fn is_switched_on(&self, user: Option<UserId>, room: Room) -> bool {
        let (directory, closed) = (self.accounts.directory(), self.accounts.closed_to(user));
        match room {
            Room::Table(_) => !closed.chat,
            Room::Hall => {
                let is_on = self.settings.current().hall_chat && !closed.chat && !closed.hall;
                is_on || user.is_some_and(|it| directory.is_admin(it))
            }
            Room::Private(one, other) => {
                let looks_after =
                    |one, other| directory.is_admin(one) || directory.teaches(one, other);
                let is_on = self.settings.current().private_messages && !closed.chat;
                is_on || looks_after(one, other) || looks_after(other, one)
            }
        }
    }

    /// Whether a line that has just been said is one that [`Chat::history`] would give `reader`.
    pub(crate) fn reaches(
        &self,
        Said { room, line, kept_from }: &Said,
        reader: Option<UserId>,
    ) -> bool {
        (line.notice.is_some() || self.is_switched_on(reader, *room))
            && line.user.is_none_or(|author| self.accounts.directory().meets(reader, author))
            && hears_asides(reader, kept_from)
    }

    /// Asking counts as the caller's being at the table.
    async fn table_of(
        &self,
        caller: Option<UserId>,
        room: Room,
    ) -> Result<Option<Snapshot>, Error> {
        let Room::Table(table) = room else { return Ok(None) };
        self.tables.look_for(table, caller).await.map(Some)
    }

    async fn add_line(
        &self,
        room: Room,
        line: Line,
        kept_from: Vec<UserId>,
        request: Option<IdempotencyKey>,
    ) -> Result<ChatLine, Error> {
        let (stored, line) = (line.clone(), ChatLine::from(line));
        self.store.add_line(room, stored, request.map(|it| it.answered_with(&line))).await?;
        let said = Arc::new(Said { room, line: line.clone(), kept_from });
        let topics = match room {
            Room::Hall => vec![Topic::Hall],
            Room::Table(table) => vec![Topic::Table(table)],
            Room::Private(one, other) => vec![Topic::User(one), Topic::User(other)],
        };
        topics.into_iter().for_each(|topic| self.publish(topic, &said));
        Ok(line)
    }
}
