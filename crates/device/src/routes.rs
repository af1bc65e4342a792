//! The routes that a device answers. Those under `/api` and `/app` are as the club's, and those under
//! `/device` are its own.

use std::str::FromStr;

use qishe_play::JudgeRequest;
use qishe_rules::GameKind;
use qishe_wire::{ClubCode, Error};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::call::Device;
use crate::storage::Result;

#[derive(Deserialize)]
struct OfGame {
    game: GameKind,
}

/// By way of text, as a club writes it: a `Value` would widen each `f32`.
fn body(answer: impl Serialize) -> Value {
    serde_json::from_str(&qishe_wire::json(&answer)).unwrap_or_default()
}

fn done(outcome: Result<()>) -> Result<Value> {
    outcome.map(|()| json!({}))
}

fn parsed<T: FromStr>(id: &str, otherwise: ClubCode) -> std::result::Result<T, Error> {
    id.parse().map_err(|_| otherwise.into())
}

pub(crate) fn follow(it: &mut Device) -> Result<Value> {
    let call = it.call;
    let parts =
        Vec::from_iter(call.address.split('?').take(1).flat_map(|it| it.split('/')).skip(1));
    let game = || call.query().map(|OfGame { game }| game);
    let table = |id| parsed(id, ClubCode::NoSuchTable);
    let record = |id| parsed(id, ClubCode::NoSuchRecord);
    let line = || call.body::<JudgeRequest>();
    Ok(match (call.method.as_str(), &parts[..]) {
        ("POST", ["api", "v1", "tables"]) => body(it.open_table(&call.body()?)?),
        ("GET", ["api", "v1", "tables", id]) => body(it.attend(table(id)?)?.snapshot),
        ("POST", ["api", "v1", "tables", id, "commands"]) => {
            body(it.command(table(id)?, &call.body()?)?)
        }
        ("GET", ["api", "v1", "me", "games"]) => body(it.unfinished_games()?),
        ("GET", ["app", "styles"]) => body(it.opponents(game()?)?),
        ("POST", ["device", "tables", "take-over"]) => body(it.take_over(&call.body()?)?),
        ("GET", ["device", "tables", "taken-over"]) => body(it.taken_over()?),
        ("POST", ["device", "tables", id, "attend"]) => body(it.attend(table(id)?)?),
        ("POST", ["device", "tables", id, "think"]) => body(it.think(table(id)?)?),
        ("POST", ["device", "tables", id, "act"]) => body(it.act(table(id)?, call.body()?)?),

        ("POST", ["app", "records", "judge"]) => {
            body(line()?.record()?.main_line().open_ended_view())
        }
        ("POST", ["app", "records", "check"]) => body(line()?.check_position()?),
        ("GET", ["api", "v1", "records"]) => body(it.list_records(&call.query()?)?),
        ("GET", ["app", "records", "total"]) => body(it.count_records(&call.query()?)?),
        ("POST", ["app", "records"]) => body(it.save_record(call.body()?)?),
        ("POST", ["app", "records", "imports"]) => body(it.import(call.query()?, call.body()?)?),
        ("GET", ["app", "records", "imports"]) => body(it.imports()),
        ("GET", ["app", "records", id]) => body(it.open_record(record(id)?)?),
        ("POST", ["app", "records", id, "edit"]) => {
            body(it.edit_record(record(id)?, call.body()?)?)
        }
        ("POST", ["app", "records", id, "delete"]) => done(it.delete_record(record(id)?))?,
        ("GET", ["app", "records", id, "formats"]) => body(it.formats_of(record(id)?)?),
        ("GET", ["api", "v1", "records", id, "export"]) => {
            body(it.export(record(id)?, &call.query()?)?)
        }

        ("POST", ["app", "study", "analysis"]) => done(it.analyse(&call.body()?))?,
        ("POST", ["app", "study", "glance"]) => done(it.glance(&line()?))?,
        ("POST", ["app", "study", "tables", id, "hint"]) => done(it.hint(table(id)?))?,
        ("POST", ["app", "study", "records", id, "review"]) => {
            done(it.review(record(id)?, &call.query()?))?
        }
        ("GET", ["app", "study", "records", id, "export"]) => {
            body(it.export_reviewed(record(id)?, &call.query()?)?)
        }

        ("GET", ["app", "puzzles"]) => body(it.overview(game()?)?),
        ("GET", ["app", "puzzles", "next"]) => body(it.next_puzzle(&call.query()?)?),
        ("GET", ["app", "puzzles", "daily"]) => body(it.daily_puzzle(game()?)?),
        ("GET", ["app", "puzzles", "due"]) => body(it.next_due(&call.query()?)?),
        ("GET", ["app", "puzzles", "collections", id]) => body(it.collection(id)?),
        ("GET", ["app", "puzzles", "run"]) => body(it.run(game()?)?),
        ("POST", ["app", "puzzles", "run"]) => body(it.begin_run(&call.body()?)?),
        ("POST", ["app", "puzzles", "run", "move"]) => body(it.move_in_run(&call.body()?)?),
        ("GET", ["app", "puzzles", id]) => body(it.open_puzzle(id)?),
        ("POST", ["app", "puzzles", id, "step"]) => body(it.step(id, call.body()?)?),
        ("GET", ["app", "lessons"]) => body(it.course(game()?)?),
        ("GET", ["app", "lessons", "lesson"]) => body(it.lesson(&call.query()?)?),
        ("POST", ["app", "lessons", "play"]) => body(it.play_exercise(call.body()?)?),

        ("GET", ["device", "outbox"]) => body(it.outbox()?),
        ("POST", ["device", "outbox", "delivered"]) => done(it.delivered(&call.body()?))?,
        ("POST", ["device", "standings"]) => done(it.adopt(call.body()?))?,
        _ => return Err(ClubCode::NeedsClub.into()),
    })
}
