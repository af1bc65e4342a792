//! A table with its log and a clock that the test winds, driven by commands in their JSON form.

use qishe_rules::{GameKind, Illegal, Reason, Variant};
use qishe_table::{
    Actor, BySeat, Ending, Event, Holder, Moment, Opened, Opening, Seat, SystemCommand, Table,
    TableCode, Terms, TimeControl, UserId, decide, notice, open,
};
use serde_json::{Value, json};

/// Person 0 holds seat 0 and person 1 holds seat 1, unless a scene says otherwise.
pub(crate) fn user(number: u8) -> UserId {
    UserId::from_random([number; 14])
}

pub(crate) fn person(number: u8) -> Option<Holder> {
    Some(Holder::Person(user(number)))
}

pub(crate) const COMPUTER: Option<Holder> = Some(Holder::computer(3));

pub(crate) fn terms(game: GameKind) -> Terms {
    let variant = Variant::new(game, None, None).unwrap();
    Terms::new(variant, None, Opening::Free, TimeControl::default()).unwrap()
}

pub(crate) fn timed(game_seconds: u32, move_seconds: u32, increment_seconds: u32) -> Terms {
    let time = TimeControl { game_seconds, move_seconds, increment_seconds };
    Terms { time, ..terms(GameKind::Gomoku) }
}

pub(crate) fn win(seat: Seat, reason: Reason) -> Option<Ending> {
    Some(Ending::Win { seat, reason })
}

pub(crate) struct Scene {
    pub(crate) table: Table,
    pub(crate) log: Vec<Event>,
    pub(crate) now: Moment,
}

impl Scene {
    pub(crate) fn seated(terms: Terms, holders: [Option<Holder>; 2]) -> Scene {
        Scene::opened(Opened { by: user(0), terms, holders: BySeat(holders), invited: None })
    }

    pub(crate) fn opened(opened: Opened) -> Scene {
        let log = open(opened);
        Scene { table: Table::replay(&log).unwrap(), log, now: Moment::default() }
    }

    pub(crate) fn new(terms: Terms) -> Scene {
        Scene::seated(terms, [person(0), person(1)])
    }

    pub(crate) fn gomoku(moves: &str) -> Scene {
        let mut scene = Scene::new(terms(GameKind::Gomoku));
        scene.play(moves);
        scene
    }

    fn record(&mut self, events: Vec<Event>) {
        for event in events {
            self.table.apply(&event);
            if event.sets_clocks() {
                self.now.running_ms = 0;
            }
            self.log.push(event);
        }
    }

    pub(crate) fn happen(&mut self, reported: SystemCommand) {
        self.record(notice(&self.table, None, reported, self.now));
    }

    pub(crate) fn act(&mut self, who: Actor, command: Value) -> Result<(), TableCode> {
        self.record(notice(&self.table, Some(who), SystemCommand::Tick, self.now));
        let command = serde_json::from_value(command).unwrap();
        let events =
            decide(&self.table, who, &command, self.now).map_err(|refusal| refusal.code)?;
        self.record(events);
        Ok(())
    }

    pub(crate) fn send(&mut self, number: u8, command: Value) -> Result<(), TableCode> {
        self.act(Actor::Person(user(number)), command)
    }

    pub(crate) fn plain(&mut self, number: u8, kind: &str) -> Result<(), TableCode> {
        self.send(number, json!({"type": kind}))
    }

    /// Sends `offer`, `accept`, `decline` or `claim` for the present step.
    pub(crate) fn about(&mut self, number: u8, kind: &str, what: &str) -> Result<(), TableCode> {
        self.send(number, json!({"type": kind, "what": what, "step": self.table.step()}))
    }

    pub(crate) fn agree(&mut self, asker: u8, what: &str) {
        self.about(asker, "offer", what).unwrap();
        self.about(1 - asker, "accept", what).unwrap();
    }

    /// The command, for the present step, that names a number, makes a choice, or else moves.
    pub(crate) fn command_for(&self, word: &str) -> Value {
        let step = self.table.step();
        match (word.parse::<u8>(), word) {
            (Ok(count), _) => json!({"type": "declare", "count": count, "step": step}),
            (_, "black" | "white" | "offer_ten") => {
                json!({"type": "choose", "choice": word, "step": step})
            }
            _ => json!({"type": "move", "move": word, "step": step}),
        }
    }

    fn actor(&self) -> Actor {
        let seat = self.table.stage().to_act;
        self.table.person(seat).map_or(Actor::Computer(seat), Actor::Person)
    }

    /// Has whoever is to act make this move, or give this answer.
    pub(crate) fn try_play(&mut self, word: &str) -> Result<(), TableCode> {
        self.act(self.actor(), self.command_for(word))
    }

    /// The rule that `mv` would break.
    pub(crate) fn objection(&self, mv: &str) -> Option<Illegal> {
        let command = serde_json::from_value(self.command_for(mv)).unwrap();
        decide(&self.table, self.actor(), &command, self.now).err().map(|it| it.reason.unwrap())
    }

    pub(crate) fn play(&mut self, moves: &str) {
        moves.split_whitespace().for_each(|mv| self.try_play(mv).unwrap());
    }

    pub(crate) fn wait(&mut self, ms: u64) {
        self.now.running_ms += ms;
    }

    pub(crate) fn moves(&self) -> String {
        self.table.moves().collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        self.table.ending()
    }
}
