//! The day on which a game was played.

use jiff::Timestamp;
use qishe_harness::database::alter;
use serde_json::json;

use crate::club::{Club, column};

/// They are 25 hours apart, so at any time one of them has another date than UTC.
const ZONES: [&str; 2] = ["Pacific/Kiritimati", "Pacific/Pago_Pago"];

fn today_in(zone: &str) -> String {
    Timestamp::now().in_tz(zone).unwrap().date().to_string()
}

fn assert_dated_in(zone: &str, club: &Club) {
    let (began, me) = (today_in(zone), club.guest());
    let table = club.pair([&me, &club.guest()], json!({"game": "gomoku"}));
    club.send(&me, &table, json!({"type": "resign"})).ok();
    let line = json!({"name": "Study", "line": {"game": "gomoku", "moves": ["h8"]}});
    let records = json!([
        club.get(&me, &format!("/app/records/{table}")).ok(),
        club.post(&me, "/app/records", line).ok(),
    ]);
    for date in column(&column(&records, "tags"), "Date").as_array().unwrap() {
        assert!(*date == began || *date == today_in(zone), "{zone}: {date}");
    }
}

#[test]
fn games_are_dated_in_the_configured_time_zone() {
    for zone in ZONES {
        assert_dated_in(zone, &Club::configured(&format!("time_zone = '{zone}'")));
    }
}

#[test]
fn games_are_dated_in_the_machines_time_zone_by_default() {
    for zone in ZONES {
        assert_dated_in(zone, &Club::start_as(crate::club::qishe().env("TZ", zone)));
    }
}

#[test]
fn a_finished_game_that_is_saved_later_keeps_its_date() {
    let club = Club::start();
    let me = club.guest();
    let table = club.pair([&me, &club.guest()], json!({"game": "gomoku"}));
    club.send(&me, &table, json!({"type": "resign"})).ok();
    alter(&club.folder, "UPDATE records SET day = 20240229");
    let saved = club.post(&me, "/app/records", json!({"name": "Then", "table": table})).ok();
    assert_eq!(saved["tags"]["Date"], "2024-02-29");
}
