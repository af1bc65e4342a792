//! One game's messages, counted so that a Qishe gets each of them once and in order.

use std::collections::VecDeque;

use qishe_rules::Side;
use serde::{Deserialize, Serialize};

use super::envelope::{Content, Envelope, Ticket};
use super::handshake::seniority_of;
use super::{Dialect, Message};

/// No more than this many unacknowledged messages are repeated at a time.
const WINDOW: usize = 8;

/// All that a link must remember to go on after a restart. Its JSON is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conversation {
    pub(super) side: Side,
    pub(super) is_over: bool,
    /// What the other end's first move was written in.
    pub(super) dialect: Option<Dialect>,
    /// Ours and theirs, if they are a Qishe.
    tickets: Option<(Ticket, Ticket)>,
    acknowledged: u32,
    unacknowledged: VecDeque<Message>,
    received: u32,
    /// What was taken bare before the pairing, and will come again with a number.
    taken_bare: Vec<Message>,
}

impl Conversation {
    pub(super) fn new(side: Side) -> Conversation {
        Conversation {
            side,
            is_over: false,
            dialect: None,
            tickets: None,
            acknowledged: 0,
            unacknowledged: VecDeque::new(),
            received: 0,
            taken_bare: Vec::new(),
        }
    }

    pub(super) fn pair(&mut self, ours: Ticket, theirs: Ticket) {
        self.tickets = Some((ours, theirs));
    }

    pub(super) fn partner(&self) -> Option<Ticket> {
        self.tickets.map(|(_, theirs)| theirs)
    }

    pub(super) fn awaits_acknowledgement(&self) -> bool {
        self.tickets.is_some() && !self.unacknowledged.is_empty()
    }

    /// Keeps `message` until it is acknowledged, and returns its envelope if there is a partner.
    pub(super) fn keep(&mut self, message: Message) -> Option<Envelope> {
        let number = self.acknowledged + self.unacknowledged.len() as u32;
        self.unacknowledged.push_back(message);
        self.envelope(Content::Say(number, message))
    }

    pub(super) fn note_taken_bare(&mut self, message: Message) {
        self.taken_bare.push(message.common_part());
    }

    pub(super) fn repeats(&self) -> impl Iterator<Item = Envelope> {
        let numbered = (self.acknowledged..).zip(&self.unacknowledged).take(WINDOW);
        numbered.filter_map(|(number, &message)| self.envelope(Content::Say(number, message)))
    }

    /// The message in `content`, if it is the next one and is news. One that has overtaken another
    /// is dropped, since it will be repeated.
    pub(super) fn open(&mut self, content: Content) -> Option<Message> {
        match content {
            Content::Ack(count) => {
                while self.acknowledged < count && self.unacknowledged.pop_front().is_some() {
                    self.acknowledged += 1;
                }
                None
            }
            Content::Say(number, message) if number == self.received => {
                self.received += 1;
                let known =
                    self.taken_bare.iter().position(|&taken| taken == message.common_part());
                known.map(|index| self.taken_bare.remove(index)).is_none().then_some(message)
            }
            Content::Say(..) | Content::Hello => None,
        }
    }

    pub(super) fn acknowledgement(&self) -> Option<Envelope> {
        self.envelope(Content::Ack(self.received))
    }

    /// A message whose turn never comes, which every release answers with an acknowledgement.
    pub(super) fn ping(&self) -> Option<Envelope> {
        self.envelope(Content::Say(u32::MAX, Message::Conn))
    }

    fn envelope(&self, content: Content) -> Option<Envelope> {
        let (ticket, theirs) = self.tickets?;
        Some(Envelope { ticket, echo: Some(theirs), seniority: seniority_of(self.side), content })
    }
}
