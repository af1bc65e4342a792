//! How each event changes a table. Nothing here judges, and nothing can fail.

use crate::turn::{Act, Turn};
use crate::{BySeat, Clocks, Event, Holder, Offer, Opened, Seat, Sequel, State, Table};

impl Table {
    /// The table that `events` describe, unless they do not begin by opening one.
    pub fn replay(events: &[Event]) -> Option<Table> {
        let (Event::Opened(opened), later) = events.split_first()? else { return None };
        let mut table = Table::new(opened);
        // The line is played once, at the end, and not again after every takeback.
        later.iter().for_each(|event| table.apply_but_for_line(event));
        table.line = table.line_after(table.turns.len()).ok();
        Some(table)
    }

    pub(crate) fn new(opened: &Opened) -> Table {
        let prelude = opened.terms.prelude.as_deref();
        let clocks = prelude.and_then(|it| it.clocks).unwrap_or(Clocks::full(opened.terms.time));
        let mut table = Table {
            opener: opened.by,
            invited: opened.invited,
            was_opened_empty: opened.holders.0.iter().flatten().all(|it| it.person().is_none()),
            terms: opened.terms.clone(),
            holders: opened.holders,
            state: State::Waiting { ready: BySeat::default() },
            turns: Vec::new(),
            line: None,
            seq: 1,
            began_at: None,
            step: 0,
            clocks,
            turn_began: clocks,
            offer: None,
            unaccepted: Vec::new(),
            is_stepping: false,
            is_held: false,
            added_ms: BySeat::default(),
        };
        for (seat, act) in prelude.into_iter().flat_map(|prelude| &prelude.turns) {
            table.add_turn(*seat, act.clone(), clocks);
        }
        table.line = table.line_after(table.turns.len()).ok();
        table
    }

    pub fn apply(&mut self, event: &Event) {
        self.apply_but_for_line(event);
        let is_line_current = match event {
            Event::Moved { mv, .. } | Event::MovedFor { mv, .. } => {
                self.line.as_mut().is_some_and(|line| line.play_unchecked(mv).is_ok())
            }
            Event::MovedFreely { .. } | Event::TookBack { .. } => false,
            _ => true,
        };
        if !is_line_current {
            self.line = self.line_after(self.turns.len()).ok();
        }
    }

    fn apply_but_for_line(&mut self, event: &Event) {
        self.seq += 1;
        match *event {
            Event::Opened(_) => {}
            Event::Sat { seat, user } => self.holders[seat] = Some(Holder::Person(user)),
            Event::Stood { seat } => {
                self.holders[seat] = None;
                self.set_ready(seat, false);
            }
            Event::Ready { seat } => self.set_ready(seat, true),
            Event::Started | Event::Resumed | Event::Stepping => {
                self.state = State::Playing;
                self.began_at.get_or_insert(self.seq);
                self.is_stepping = *event == Event::Stepping;
            }
            Event::Paced { ms } => self.terms.pace_ms = Some(ms),
            Event::TakesTime { on } => self.terms.takes_time = on,
            Event::Moved { seat, ref mv, clocks } => {
                let crossed = self.takeback_asked_of_peer();
                self.add_turn(seat, Act::Move(mv.clone()), clocks);
                self.offer = crossed.map(|offer| Offer { step: self.step, ..offer });
            }
            Event::MovedFor { seat, ref mv } => {
                self.add_turn(seat, Act::AutomaticMove(mv.clone()), self.clocks);
            }
            Event::Chose { seat, choice, clocks } => {
                self.add_turn(seat, Act::Choice(choice), clocks)
            }
            Event::Declared { seat, count, clocks } => {
                self.add_turn(seat, Act::Declaration(count), clocks);
            }
            Event::OfferedFifth { seat, ref mv, clocks } => {
                self.add_turn(seat, Act::Fifth(mv.clone()), clocks);
            }
            Event::MovedFreely { seat, ref mv, ref start, clocks } => {
                self.add_turn(seat, Act::FreeMove { mv: mv.clone(), start: start.clone() }, clocks);
            }
            Event::Offered { seat, what } => {
                let offer = Offer { what, seat, step: self.step };
                self.offer = Some(offer);
                self.unaccepted.push(offer);
            }
            Event::Accepted => {
                self.offer = None;
                self.unaccepted.pop();
            }
            Event::Declined => self.offer = None,
            Event::TookBack { turns, clocks } => {
                self.turns.truncate(turns);
                self.begin_step(clocks);
            }
            Event::Paused { cause, clocks } => {
                self.state = State::Paused { cause, ready: BySeat::default() };
                self.clocks = clocks;
                self.is_stepping = false;
            }
            Event::Ended { ending, clocks } => {
                self.state = State::Over { ending, sequel: None };
                self.clocks = clocks;
                self.offer = None;
                self.is_stepping = false;
            }
            Event::SequelAgreed { change_seats } => {
                self.set_sequel(Sequel::Agreed { change_seats })
            }
            Event::SequelOpened { table } => self.set_sequel(Sequel::Opened(table)),
            Event::Held | Event::Released => self.is_held = *event == Event::Held,
            Event::TimeAdded { seat, ms } => {
                self.added_ms[seat] += ms;
                if self.terms.time.game_seconds > 0 {
                    self.clocks.game_ms[seat] += ms;
                }
                if self.terms.time.move_seconds > 0 && self.stage().to_act == seat {
                    self.clocks.move_ms += ms;
                }
            }
            Event::PeerAnswersOffers => {
                if let Some(seat) = self.peer() {
                    self.holders[seat] = Some(Holder::Peer { answers_offers: true });
                }
            }
        }
    }

    fn add_turn(&mut self, seat: Seat, act: Act, clocks: Clocks) {
        self.turns.push(Turn { seat, act, step: self.step, began: self.turn_began });
        self.begin_step(clocks);
    }

    fn begin_step(&mut self, clocks: Clocks) {
        self.step += 1;
        self.offer = None;
        self.clocks = clocks;
        self.turn_began = clocks;
    }

    fn set_ready(&mut self, seat: Seat, is_ready: bool) {
        if let State::Waiting { ready } | State::Paused { ready, .. } = &mut self.state {
            ready[seat] = is_ready;
        }
    }

    fn set_sequel(&mut self, next: Sequel) {
        if let State::Over { sequel, .. } = &mut self.state {
            *sequel = Some(next);
        }
    }
}
