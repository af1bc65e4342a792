//! A club from before there were classes.
//!
//! Its backup was made by that release. A roster made 张三 and 李四, and a later one 王五. `Mei`
//! registered by herself and `Lan` as a guest. `Teacher` has a twin with a Cyrillic letter, and the
//! account of `Zanzibar` was deleted. Lan, while a guest, lost twenty games to Mei.

use serde_json::json;
use tempfile::tempdir;

use super::deletion::files_with;
use crate::backups::{answer, text};
use crate::club::{Caller, Club, NOBODY, column, login};

const CLUB: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/rosters-0.1.0.qishe");

fn older_club() -> Club {
    let folder = tempdir().unwrap();
    answer(&["restore", CLUB, "--data", &text(&folder)]);
    Club::start_in(folder)
}

fn log_in(club: &Club, name: &str) -> Caller {
    club.log_in_with(&login(name))
}

#[test]
fn the_accounts_of_earlier_rosters_become_classes_and_no_others_do() {
    let club = older_club();
    let admin = club.admin();
    let classes = club.get(&admin, "/api/v1/classes").ok();
    let pupils = |class: usize, field| {
        let path = format!("/app/classes/{}", classes[class]["id"].as_str().unwrap());
        column(&club.get(&admin, &path).ok()["pupils"], field)
    };
    assert_eq!(classes.as_array().unwrap().len(), 2);
    assert_eq!([pupils(0, "name"), pupils(1, "name")], [json!(["王五"]), json!(["张三", "李四"])]);
    assert_eq!(pupils(1, "new"), json!([false, true]));
    let profile = format!("/api/v1/people/{}", pupils(1, "id")[0].as_str().unwrap());
    assert_eq!(club.get(&NOBODY, &profile).refusal(), "404 no_such_person");
    assert_eq!(column(&club.get(&NOBODY, "/app/hall/chat").ok(), "from"), json!(["Mei"]));
}

#[test]
fn earlier_names_that_look_alike_both_log_in_and_get_no_third() {
    let club = older_club();
    let [one, other] = ["Teacher", "Te\u{430}cher"].map(|name| club.id_of(&log_in(&club, name)));
    assert_ne!(one, other);
    assert_eq!(
        club.post(&NOBODY, "/api/v1/accounts", login("T\u{435}acher")).refusal(),
        "409 name_taken"
    );
}

#[test]
fn an_earlier_deletion_is_finished_and_earlier_games_need_consent() {
    let club = older_club();
    let mei = log_in(&club, "Mei");
    let file = club.get(&mei, "/api/v1/records/export").ok();
    let refused = club.learn_from_file(&mei, "gomoku", "Lan", file.as_str().unwrap().as_bytes());
    assert_eq!(refused["error"]["code"], "no_consent");
    club.get_until(&mei, "/api/v1/health", |_| files_with(&club, "zanzibar").is_empty());
}
