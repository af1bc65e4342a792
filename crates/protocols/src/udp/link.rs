//! One end of a direct connection, through any number of games.

use qishe_rules::Side;
use serde::{Deserialize, Serialize};

use super::envelope::{Content, Envelope, Ticket};
use super::handshake::Handshake;
use super::{Conversation, Dialect, Encoding, Message};

const REPEAT_EVERY_MS: u64 = 100;
const SLOW_REPEAT_EVERY_MS: u64 = 1_000;
const QUICK_REPEATS: u32 = 50;

/// A Qishe that lacks our last acknowledgement would have asked again within this time.
const SETTLED_AFTER_MS: u64 = 1_200;

/// A Qishe that has been quiet for this long is pinged, and after the second it is taken to be down.
const PING_AFTER_MS: u64 = 2_000;
const SILENT_AFTER_MS: u64 = 6_000;
const PING_EVERY_MS: u64 = 250;

/// Why the other end of the game under way may never answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Absence {
    /// Only a Qishe acknowledges what it is sent, so only a Qishe is known to be silent.
    Silent,
    /// It has pressed Start, and so no longer has this game on its board.
    StartedAnew,
}

/// What the other end has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heard {
    /// A game begins, in which we have this side. If two Qishes find that each took the other for
    /// an old program and both are Black, one of them hears this a second time.
    Begun(Side),
    Said(Message),
}

/// Why a datagram changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Garbage,
    /// A `join` or `conn` that is not wanted now.
    StrayHandshake,
    NoGame,
    OtherDialect,
    /// It is not from the Qishe that this game is with.
    OtherGame,
}

pub struct Link {
    /// Without one, the other end's first move decides.
    chosen_dialect: Option<Dialect>,
    /// What is written until then.
    likely_dialect: Dialect,
    encoding: Encoding,
    last_ticket: Ticket,
    handshake: Option<Handshake>,
    /// The game under way, or else the last one, whose end may have yet to get through.
    conversation: Option<Conversation>,
    outgoing: Vec<Vec<u8>>,
    partner_heard_at: u64,
    pinged_at: u64,
    /// Whether a `join` has come since the last word about the game under way.
    is_called_anew: bool,
    repeated_at: u64,
    unanswered_repeats: u32,
}

impl Link {
    /// An end that listens. `seed` is any random number.
    pub fn new(dialect: Option<Dialect>, encoding: Encoding, seed: u32) -> Link {
        Link {
            chosen_dialect: dialect,
            likely_dialect: Dialect::Textbook,
            encoding,
            last_ticket: seed,
            handshake: Some(Handshake::new(seed)),
            conversation: None,
            outgoing: Vec::new(),
            partner_heard_at: 0,
            pinged_at: 0,
            is_called_anew: false,
            repeated_at: 0,
            unanswered_repeats: 0,
        }
    }

    /// Goes on with what an earlier link stored.
    pub fn resume(&mut self, conversation: Conversation) {
        self.handshake.take_if(|_| !conversation.is_over);
        self.likely_dialect = conversation.dialect.unwrap_or(self.likely_dialect);
        self.conversation = Some(conversation);
    }

    /// To be stored before [`Link::take_outgoing`] is sent, since that may acknowledge it.
    pub fn conversation(&self) -> Option<&Conversation> {
        self.conversation.as_ref()
    }

    pub fn is_playing(&self) -> bool {
        self.conversation.as_ref().is_some_and(|game| !game.is_over)
    }

    pub fn is_calling(&self) -> bool {
        self.handshake.as_ref().is_some_and(Handshake::has_called)
    }

    pub fn is_with_qishe(&self) -> bool {
        self.conversation.as_ref().is_some_and(|game| game.partner().is_some())
    }

    pub fn dialect(&self) -> Dialect {
        self.chosen_dialect.unwrap_or(self.likely_dialect)
    }

    pub fn carries_offers(&self) -> bool {
        self.is_with_qishe() || self.dialect() == Dialect::SevenField
    }

    pub fn absence(&self, now: u64) -> Option<Absence> {
        let is_silent = self.is_with_qishe() && now >= self.partner_heard_at + SILENT_AFTER_MS;
        if !self.is_playing() {
            None
        } else if self.is_called_anew && (is_silent || !self.is_with_qishe()) {
            Some(Absence::StartedAnew)
        } else {
            is_silent.then_some(Absence::Silent)
        }
    }

    /// Whether closing now would leave the other end wanting nothing.
    pub fn is_settled(&self, now: u64) -> bool {
        let is_quiet = !self.is_with_qishe() || now >= self.partner_heard_at + SETTLED_AFTER_MS;
        is_quiet && !self.conversation.as_ref().is_some_and(Conversation::awaits_acknowledgement)
    }

    pub fn take_outgoing(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.outgoing)
    }

    /// Presses Start, unless a game is under way. `join` is never repeated, because it resets an
    /// old program's board whenever it comes.
    pub fn call(&mut self, now: u64) {
        let is_playing = self.is_playing();
        if let Some(handshake) = self.handshake.as_mut().filter(|_| !is_playing) {
            handshake.call(now);
            self.send_bare(Message::Join);
        }
    }

    /// Tells the other end something about the game under way.
    pub fn say(&mut self, message: Message, now: u64) {
        let Some(game) = self.conversation.as_mut().filter(|game| !game.is_over) else { return };
        if !game.awaits_acknowledgement() {
            self.repeated_at = now;
        }
        let may_be_a_qishe = game.partner().is_some() || self.handshake.is_some();
        match may_be_a_qishe.then(|| game.keep(message)).flatten() {
            Some(envelope) => self.outgoing.push(envelope.write()),
            None => self.send_bare(message),
        }
    }

    /// Notes that `message` was sound and has had its effect. Only such a move shows the dialect.
    pub fn took(&mut self, message: Message) {
        let Some(game) = self.conversation.as_mut().filter(|game| game.partner().is_none()) else {
            return;
        };
        if let (Message::Move(_), Some(dialect)) = (message, message.dialect()) {
            self.likely_dialect = *game.dialect.get_or_insert(dialect);
        }
        if self.handshake.is_some() {
            game.note_taken_bare(message);
        }
    }

    /// The game is over, and either end may call for another.
    pub fn finish(&mut self) {
        if let Some(game) = self.conversation.as_mut().filter(|game| !game.is_over) {
            (game.is_over, self.is_called_anew) = (true, false);
            self.last_ticket = self.last_ticket.wrapping_add(1);
            self.handshake = Some(Handshake::new(self.last_ticket));
        }
    }

    /// Begins no more games.
    pub fn hang_up(&mut self) {
        self.finish();
        self.handshake = None;
    }

    /// Lets time pass. It wants calling a few dozen times a second.
    pub fn tick(&mut self, now: u64) -> Option<Heard> {
        self.repeat(now);
        self.ping(now);
        self.handshake.take_if(|handshake| !handshake.lasts(now));
        let handshake = self.handshake.as_mut()?;
        if handshake.owes_conn(now) {
            self.send_bare(Message::Conn);
            return Some(self.begin_the_old_way(Side::Second, now));
        }
        self.outgoing.extend(handshake.hello_due(now).map(Envelope::write));
        None
    }

    pub fn receive(&mut self, datagram: &[u8], now: u64) -> Result<Option<Heard>, Fault> {
        match Envelope::read(datagram) {
            Some(envelope) => self.receive_envelope(envelope, now),
            None => self.receive_bare(Message::read(datagram).ok_or(Fault::Garbage)?, now),
        }
    }

    fn receive_bare(&mut self, message: Message, now: u64) -> Result<Option<Heard>, Fault> {
        let Some(game) = self.conversation.as_ref().filter(|game| !game.is_over) else {
            return self.receive_between_games(message, now);
        };
        let dialects = self.chosen_dialect.or(game.dialect).zip(message.dialect());
        // Before its first move, a `join` may be a late copy of the one that began this game.
        let is_under_way = game.dialect.is_some() || self.handshake.is_none();
        self.is_called_anew = message == Message::Join && is_under_way;
        match message {
            Message::Join | Message::Conn => Err(Fault::StrayHandshake),
            _ if game.partner().is_some() => Err(Fault::OtherGame),
            _ if dialects.is_some_and(|(ours, theirs)| ours != theirs) => Err(Fault::OtherDialect),
            _ => Ok(Some(Heard::Said(message))),
        }
    }

    fn receive_between_games(&mut self, said: Message, now: u64) -> Result<Option<Heard>, Fault> {
        match (said, &mut self.handshake) {
            (Message::Join, Some(handshake)) => handshake.hear_join(now),
            (Message::Conn, Some(handshake)) if handshake.knows_a_qishe() => {}
            (Message::Conn, Some(handshake)) if handshake.has_called() => {
                return Ok(Some(self.begin_the_old_way(Side::First, now)));
            }
            (Message::Join | Message::Conn, _) => return Err(Fault::StrayHandshake),
            (Message::Won(_) | Message::Quit, _) if self.conversation.is_some() => {}
            _ => return Err(Fault::NoGame),
        }
        Ok(None)
    }

    fn receive_envelope(&mut self, envelope: Envelope, now: u64) -> Result<Option<Heard>, Fault> {
        let is_theirs = |game: &&mut Conversation| game.partner() == Some(envelope.ticket);
        let Some(game) = self.conversation.as_mut().filter(is_theirs) else {
            return self.shake_hands(envelope, now);
        };
        (self.partner_heard_at, self.unanswered_repeats, self.is_called_anew) = (now, 0, false);
        let message = game.open(envelope.content);
        if !matches!(envelope.content, Content::Ack(_)) {
            self.outgoing.extend(game.acknowledgement().map(Envelope::write));
        }
        Ok(message.filter(|_| !game.is_over).map(Heard::Said))
    }

    fn shake_hands(&mut self, envelope: Envelope, now: u64) -> Result<Option<Heard>, Fault> {
        let handshake = self.handshake.as_mut().ok_or(Fault::OtherGame)?;
        let (ticket, Some(side)) = (handshake.ticket, handshake.hear(envelope, now)) else {
            return Ok(None);
        };
        let begun = self.conversation.take().filter(|game| !game.is_over && game.side == side);
        let news = begun.is_none().then_some(Heard::Begun(side));
        let game = self.conversation.insert(begun.unwrap_or_else(|| Conversation::new(side)));
        game.pair(ticket, envelope.ticket);
        self.outgoing.extend(game.acknowledgement().map(Envelope::write));
        (self.handshake, self.partner_heard_at, self.unanswered_repeats) = (None, now, 0);
        Ok(news)
    }

    fn begin_the_old_way(&mut self, side: Side, now: u64) -> Heard {
        self.handshake.iter_mut().for_each(|handshake| handshake.begin_the_old_way(side, now));
        self.conversation = Some(Conversation::new(side));
        Heard::Begun(side)
    }

    fn repeat(&mut self, now: u64) {
        let Some(game) = self.conversation.as_ref().filter(|it| it.awaits_acknowledgement()) else {
            return;
        };
        let is_quick = self.unanswered_repeats < QUICK_REPEATS;
        if now >= self.repeated_at + if is_quick { REPEAT_EVERY_MS } else { SLOW_REPEAT_EVERY_MS } {
            self.outgoing.extend(game.repeats().map(Envelope::write));
            self.repeated_at = now;
            self.unanswered_repeats += u32::from(is_quick);
        }
    }

    fn ping(&mut self, now: u64) {
        let Some(game) = self.conversation.as_ref().filter(|game| !game.is_over) else { return };
        let every = if self.absence(now).is_some() { PING_AFTER_MS } else { PING_EVERY_MS };
        if now >= (self.partner_heard_at + PING_AFTER_MS).max(self.pinged_at + every) {
            self.outgoing.extend(game.ping().map(Envelope::write));
            self.pinged_at = now;
        }
    }

    fn send_bare(&mut self, message: Message) {
        self.outgoing.push(message.write(self.dialect(), self.encoding));
    }
}
