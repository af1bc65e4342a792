//! Whole games with no club around them, as a browser would host one.

use qishe_bots::{Answer, think};
use qishe_table::{
    Actor, BySeat, Command, Moment, OfferKind, Seat, Table, TableId, UserId, decide, open,
};
use serde_json::{Value, json};

use crate::{
    Attendance, BadRequest, ComputerTurn, Context, NewTable, Shown, TableState, TableView,
};

pub(crate) fn ada() -> UserId {
    UserId::from_random([1; 14])
}

pub(crate) fn opened(request: Value, is_member: bool, seed: u64) -> Result<Table, BadRequest> {
    let request: NewTable = serde_json::from_value(request).unwrap();
    Ok(Table::replay(&open(request.opened_by(ada(), is_member, seed)?)).unwrap())
}

pub(crate) fn act(table: &mut Table, who: Actor, command: &Command) {
    let events = decide(table, who, command, Moment::default()).unwrap();
    events.iter().for_each(|event| table.apply(event));
}

fn shown(table: &Table) -> Shown {
    let context = Context {
        id: TableId::from_random([2; 14]),
        number: None,
        players: &BySeat::default(),
        attendance: Attendance { present: BySeat([true; 2]), watchers: 0 },
        moment: Moment::default(),
        peer_absence: None,
        is_stalled: false,
        is_clock_waiting: false,
    };
    let line = table.line().unwrap();
    Shown { state: TableState::new(table, line, &context), plies: line.plies() }
}

fn snapshot(table: &Table) -> Value {
    json!(TableView::new(table, table.line().unwrap(), shown(table).state))
}

/// What a page makes of an update. It keeps only the names of the legal moves.
fn after(mut snapshot: Value, update: Value) -> Value {
    let state = update["state"].as_object().into_iter().flatten();
    for (name, value) in state.chain(update.as_object().unwrap()) {
        match (name.as_str(), value.clone()) {
            ("follows" | "state" | "plain", _) => {}
            ("moves" | "plies", Value::Array(more)) => {
                snapshot[name].as_array_mut().unwrap().extend(more)
            }
            (_, value) => snapshot[name] = value,
        }
    }
    let plain = update["plain"].as_str().unwrap_or_default().split_whitespace().map(|mv| json!(mv));
    let legal = snapshot["legal"].as_array().unwrap().iter().map(|it| it["move"].clone());
    snapshot["legal"] = legal.chain(plain).collect();
    snapshot
}

#[test]
fn two_computers_finish_each_game_and_every_update_leads_to_the_next_snapshot() {
    let seats = json!([{"level": 1}, {"level": 2}]);
    for request in [
        json!({"game": "xiangqi", "position": "3k5/9/9/9/9/9/9/9/9/R3K3R w", "seats": seats}),
        json!({"game": "gomoku", "size": 9, "opening": "swap2", "seats": seats}),
        json!({"game": "othello", "opening": "balanced", "seats": seats}),
    ] {
        let (mut table, mut updates) = (opened(request, false, 7).unwrap(), 0);
        while let Some(turn) = ComputerTurn::at(&table) {
            let (before, last) = (snapshot(&table), shown(&table));
            let answer = think(
                &Default::default(),
                &turn.job(&table, None, table.step().into()).unwrap(),
                &|| false,
            );
            let command = turn.command(&table, Some(answer.unwrap())).unwrap();
            act(&mut table, Actor::Computer(turn.seat), &command);
            if let Some(update) = last.update_to(&shown(&table), &table, table.line().unwrap()) {
                assert_eq!(after(before, json!(update)), after(snapshot(&table), json!({})));
                updates += 1;
            }
        }
        assert!(table.ending().is_some() && updates > 0);
    }
}

#[test]
fn a_takeback_needs_a_whole_snapshot() {
    let mut table = opened(json!({"game": "gomoku", "seats": ["me", "me"]}), false, 0).unwrap();
    act(&mut table, Actor::Person(ada()), &Command::Move { mv: "h8".into(), step: 0 });
    let last = shown(&table);
    let takeback = Command::Offer { what: OfferKind::Takeback, seat: None };
    act(&mut table, Actor::Person(ada()), &takeback);
    act(&mut table, Actor::Person(ada()), &Command::Accept { what: OfferKind::Takeback, step: 1 });
    assert_eq!(table.moves().count(), 0);
    assert!(last.update_to(&shown(&table), &table, table.line().unwrap()).is_none());
}

#[test]
fn the_computer_takes_an_early_draw_only_when_it_is_losing_and_moves_even_if_its_search_fails() {
    let request = json!({"game": "xiangqi", "seats": ["me", {"level": 3}]});
    let mut table = opened(request, false, 0).unwrap();
    act(&mut table, Actor::Person(ada()), &Command::Move { mv: "h2e2".into(), step: 0 });
    let anything = ComputerTurn::at(&table).unwrap().command(&table, None).unwrap();
    act(&mut table, Actor::Computer(Seat::ONE), &anything);
    act(&mut table, Actor::Person(ada()), &Command::Offer { what: OfferKind::Draw, seat: None });
    // The scores are for the side to move, which is the person's.
    let accepts = |score| {
        let reply = ComputerTurn::at(&table).unwrap().command(&table, Some(Answer::Score(score)));
        matches!(reply.unwrap(), Command::Accept { .. })
    };
    assert_eq!([-300, 0, 300].map(accepts), [false, false, true]);
}

#[test]
fn terms_that_do_not_go_together_are_refused_by_name() {
    let people = json!(["me", "open"]);
    for (request, cause) in [
        (json!({"game": "xiangqi", "seats": people, "rated": true}), "a guest"),
        (json!({"game": "xiangqi", "seats": ["me", {"level": 3}], "rated": true}), "two people"),
        (json!({"game": "xiangqi", "seats": ["me", {"level": 11}]}), "from 1 to 10"),
        (json!({"game": "xiangqi", "seats": people, "size": 9}), "only a Gomoku board"),
        (json!({"game": "gomoku", "seats": people, "pace_ms": 5}), "two computers"),
        (json!({"game": "gomoku", "seats": ["me", {"level": 3, "style": "?"}]}), "no style"),
    ] {
        let refusal = opened(request, false, 0).err().unwrap().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
