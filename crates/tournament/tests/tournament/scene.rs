//! A tournament with its log, its clock and its tables, driven as the club drives it.

use std::cell::Cell;
use std::collections::BTreeMap;

use qishe_table::{Ending, Moment, SystemCommand, Table, TableId, TournamentId, UserId, notice};
use qishe_tournament::view::{Named, Names};
use qishe_tournament::{
    Actor, Circumstances, Entry, Rescoring, Tournament, TournamentCode, advance, create, decide,
};
use serde_json::{Value, json};

pub(crate) const ID: &str = "00000000000000";
pub(crate) const ORGANISER: u8 = 0;

pub(crate) fn user(number: u8) -> UserId {
    UserId::from_random([number; 14])
}

pub(crate) fn actor(number: u8) -> Actor {
    Actor { user: user(number), is_admin: false, may_officiate: true, rating: None }
}

fn new_table() -> TableId {
    thread_local!(static MADE: Cell<u64> = const { Cell::new(0) });
    format!("{:014}", MADE.replace(MADE.get() + 1)).parse().unwrap()
}

pub(crate) struct Scene {
    pub(crate) it: Tournament,
    pub(crate) log: Vec<Entry>,
    pub(crate) now: Circumstances,
    pub(crate) tables: BTreeMap<TableId, Table>,
    pub(crate) rescorings: Vec<Rescoring>,
}

pub(crate) fn names(count: usize) -> Value {
    (1..=count).map(|it| json!({"name": format!("Player {it}")})).collect()
}

impl Scene {
    /// `plan` adds to an open Swiss event of Gomoku in five rounds.
    pub(crate) fn new(plan: Value) -> Scene {
        let mut new = json!({"name": "Spring", "game": "gomoku", "system": "swiss", "rounds": 5, "access": "open"});
        new.as_object_mut().unwrap().extend(plan.as_object().unwrap().clone());
        let now = Circumstances {
            now_ms: 0,
            away: Default::default(),
            unfit: Default::default(),
            new_table,
        };
        let (id, new): (TournamentId, _) =
            (ID.parse().unwrap(), serde_json::from_value(new).unwrap());
        let log = create(id, actor(ORGANISER), &new, ("secret".into(), 7), &now).unwrap();
        let it = Tournament::replay(id, &log).unwrap();
        Scene { it, log, now, tables: BTreeMap::new(), rescorings: Vec::new() }
    }

    /// The same with a clock, which people 1 to `count` have joined.
    pub(crate) fn online(mut plan: Value, count: u8) -> Scene {
        (plan["online"], plan["clock"]) = (true.into(), json!({"game_seconds": 60}));
        let mut scene = Scene::new(plan);
        (1..=count).for_each(|it| scene.send(it, json!({"type": "join"})).unwrap());
        scene
    }

    fn commit(&mut self, entries: Vec<Entry>) {
        self.rescorings.extend(entries.iter().filter_map(|entry| self.it.apply(entry)));
        self.log.extend(entries);
    }

    pub(crate) fn send(&mut self, who: u8, command: Value) -> Result<(), TournamentCode> {
        self.run(who, &serde_json::from_value(command).unwrap())
    }

    pub(crate) fn run(
        &mut self,
        who: u8,
        command: &qishe_tournament::Command,
    ) -> Result<(), TournamentCode> {
        self.commit(decide(&self.it, actor(who), command, &self.now).map_err(|it| it.code)?);
        self.pass(0);
        Ok(())
    }

    #[track_caller]
    pub(crate) fn arbiter(&mut self, command: Value) {
        self.send(ORGANISER, command).unwrap();
    }

    #[track_caller]
    pub(crate) fn refused(&mut self, command: Value) -> TournamentCode {
        self.send(ORGANISER, command).unwrap_err()
    }

    #[track_caller]
    pub(crate) fn pair(&mut self) {
        self.arbiter(json!({"type": "pair"}));
    }

    pub(crate) fn report(&mut self, table: TableId, what: SystemCommand) {
        let table = self.tables.get_mut(&table).unwrap();
        notice(table, None, what, Moment::default()).iter().for_each(|event| table.apply(event));
    }

    /// Lets time pass, and does all that is then due.
    pub(crate) fn pass(&mut self, ms: i64) {
        self.now.now_ms += ms;
        loop {
            let mut ended = Vec::new();
            for (id, directions) in self.it.open_tables().collect::<Vec<_>>() {
                let open =
                    || Table::replay(&qishe_table::open(self.it.opening(id).unwrap())).unwrap();
                self.tables.entry(id).or_insert_with(open);
                self.report(id, SystemCommand::Directed(directions));
                ended.extend(self.tables[&id].ending().map(|_| (id, self.tables[&id].clone())));
            }
            let entries = advance(&self.it, &ended, &self.now);
            if entries.is_empty() {
                return;
            }
            assert!(self.it.due_at().is_some_and(|at| at <= self.now.now_ms), "{entries:?}");
            self.commit(entries);
        }
    }

    pub(crate) fn table_at(&self, board: usize) -> TableId {
        self.boards()[board - 1]["table"].as_str().unwrap().parse().unwrap()
    }

    pub(crate) fn end_game(&mut self, board: usize, ending: Ending) {
        self.report(self.table_at(board), SystemCommand::Concluded(ending));
        self.pass(0);
    }

    pub(crate) fn names(&self) -> Names {
        self.it
            .users()
            .map(|id| (id, Named { user: Some(id), name: id.as_str()[..1].into() }))
            .collect()
    }

    pub(crate) fn view(&self) -> Value {
        json!(self.it.view(&self.names()).unwrap())
    }

    /// Those of the last round.
    pub(crate) fn boards(&self) -> Vec<Value> {
        let last = self.view()["rounds"].as_array().unwrap().last().cloned();
        last.map_or(Vec::new(), |round| round["boards"].as_array().unwrap().clone())
    }

    pub(crate) fn pairs(&self) -> Value {
        self.boards().iter().map(|it| json!([it["first"], it["second"]])).collect()
    }

    pub(crate) fn standings(&self, field: &str) -> Value {
        self.view()["standings"].as_array().unwrap().iter().map(|it| it[field].clone()).collect()
    }

    /// Gives every game that is due the result that `choose` has for its board.
    pub(crate) fn finish_round(&mut self, mut choose: impl FnMut(&Value) -> &'static str) {
        let round = self.view()["rounds"].as_array().unwrap().len();
        while let Some(it) = self.boards().into_iter().find(|it| it["due"].is_string()) {
            let game = it["games"].as_array().unwrap().len() + 1;
            self.arbiter(json!({"type": "result", "round": round, "board": it["board"], "game": game, "result": choose(&it)}));
        }
    }
}

pub(crate) fn higher_seed_wins(board: &Value) -> &'static str {
    if board["first"].as_u64() < board["second"].as_u64() { "1-0" } else { "0-1" }
}
