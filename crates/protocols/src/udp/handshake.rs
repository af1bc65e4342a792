//! Finding out whether the other end is a Qishe, and which of the two is Red.
//!
//! Each end repeats `hello` with its ticket, and is paired when it hears that ticket echoed. From
//! its first echo on, an end takes no notice of `join` and `conn` and its seniority stands still,
//! so both ends compare the same two numbers however their datagrams are lost or overtaken.

use qishe_rules::Side;

use super::envelope::{Content, Envelope, Ticket};

const HELLO_EVERY_MS: u64 = 500;
const EAGER_HELLO_EVERY_MS: u64 = 80;

/// The old programs send `join` before they open their port, and would miss a prompt `conn`. A
/// Qishe has this long to make itself known.
const CONN_AFTER_MS: u64 = 400;

/// After this much silence the other end is taken for an old program.
const GIVEN_UP_AFTER_MS: u64 = 6_000;

/// An end that has a colour keeps it. Otherwise whoever pressed Start later is Red.
pub(super) fn seniority_of(side: Side) -> u32 {
    match side {
        Side::First => 0,
        Side::Second => u32::MAX,
    }
}

const LONGEST_WAIT: u32 = u32::MAX - 1;

#[derive(Clone, Debug)]
pub(super) struct Handshake {
    pub(super) ticket: Ticket,
    stage: Stage,
    qishe: Option<KnownPeer>,
    last_hello: Option<u64>,
}

#[derive(Clone, Copy, Debug)]
enum Stage {
    /// `called` is when our `join` left, and `joined` when theirs came.
    Waiting { called: Option<u64>, joined: Option<u64> },
    /// A game has begun the old way, perhaps with a Qishe whose greetings were all lost.
    Playing { side: Side, since: u64 },
}

#[derive(Clone, Copy, Debug)]
struct KnownPeer {
    ticket: Ticket,
    first_heard: u64,
    last_heard: u64,
}

impl Handshake {
    pub(super) fn new(ticket: Ticket) -> Handshake {
        let stage = Stage::Waiting { called: None, joined: None };
        Handshake { ticket, stage, qishe: None, last_hello: None }
    }

    pub(super) fn call(&mut self, now: u64) {
        if let (Stage::Waiting { called, .. }, None) = (&mut self.stage, self.qishe) {
            *called = Some(now);
        }
    }

    pub(super) fn hear_join(&mut self, now: u64) {
        if let Stage::Waiting { joined, .. } = &mut self.stage {
            joined.get_or_insert(now);
        }
    }

    /// Whether a `conn` would answer a `join` of ours.
    pub(super) fn has_called(&self) -> bool {
        matches!(self.stage, Stage::Waiting { called: Some(_), .. })
    }

    pub(super) fn knows_a_qishe(&self) -> bool {
        self.qishe.is_some()
    }

    pub(super) fn owes_conn(&self, now: u64) -> bool {
        matches!(self.stage, Stage::Waiting { joined: Some(at), .. } if now >= at + CONN_AFTER_MS)
            && !self.knows_a_qishe()
    }

    pub(super) fn begin_the_old_way(&mut self, side: Side, now: u64) {
        self.stage = Stage::Playing { side, since: now };
    }

    /// Our side, if `envelope` completes the pairing.
    pub(super) fn hear(&mut self, envelope: Envelope, now: u64) -> Option<Side> {
        let is_for_us = envelope.echo == Some(self.ticket);
        if envelope.ticket == self.ticket || !(is_for_us || envelope.content == Content::Hello) {
            return None;
        }
        if self.qishe.is_none() {
            self.last_hello = None;
        }
        let first_heard = self.qishe.map_or(now, |qishe| qishe.first_heard);
        self.qishe = Some(KnownPeer { ticket: envelope.ticket, first_heard, last_heard: now });
        let is_senior = (self.seniority(now), self.ticket) > (envelope.seniority, envelope.ticket);
        is_for_us.then_some(if is_senior { Side::Second } else { Side::First })
    }

    /// Forgets a Qishe that has fallen silent, and says whether there is any point in going on.
    pub(super) fn lasts(&mut self, now: u64) -> bool {
        let is_gone = self.qishe.take_if(|it| now >= it.last_heard + GIVEN_UP_AFTER_MS).is_some();
        match &mut self.stage {
            Stage::Playing { since, .. } => {
                self.qishe.is_some() || now < *since + GIVEN_UP_AFTER_MS
            }
            Stage::Waiting { joined, .. } => {
                joined.take_if(|_| is_gone);
                true
            }
        }
    }

    pub(super) fn hello_due(&mut self, now: u64) -> Option<Envelope> {
        let every = match self.stage {
            _ if self.knows_a_qishe() => EAGER_HELLO_EVERY_MS,
            Stage::Waiting { joined: Some(_), .. } => EAGER_HELLO_EVERY_MS,
            Stage::Waiting { called: None, .. } => return None,
            _ => HELLO_EVERY_MS,
        };
        if self.last_hello.is_some_and(|last| now < last + every) {
            return None;
        }
        self.last_hello = Some(now);
        Some(Envelope {
            ticket: self.ticket,
            echo: self.qishe.map(|qishe| qishe.ticket),
            seniority: self.seniority(now),
            content: Content::Hello,
        })
    }

    fn seniority(&self, now: u64) -> u32 {
        match self.stage {
            Stage::Playing { side, .. } => seniority_of(side),
            Stage::Waiting { called: None, .. } => LONGEST_WAIT,
            Stage::Waiting { called: Some(called), .. } => {
                let waited = self.qishe.map_or(now, |it| it.first_heard).saturating_sub(called);
                (waited + 1).min(LONGEST_WAIT.into()) as u32
            }
        }
    }
}
