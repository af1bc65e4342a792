//! What the admin does from the terminal, and stopping the club from the console.

use serde_json::{Value, json};

use crate::club::{Club, NOBODY, column, complaint, login};

#[test]
fn an_admin_link_works_once_and_the_terminal_resets_a_password() {
    let club = Club::start();
    let link = club.admin_command(&[]);
    let code = link.strip_prefix(&format!("http://{}/admin/claim#", club.address)).unwrap();
    let claim = |who| club.post(who, "/app/admin/claim", json!({"text": code}));
    let mei = club.member("Mei");
    claim(&mei).ok();
    assert_eq!(claim(&NOBODY).refusal(), "403 bad_admin_code");
    club.get(&mei, "/app/admin/overview").ok();

    let password = club.admin_command(&["--reset-password", "mei"]);
    assert_eq!(club.get(&mei, "/app/admin/overview").refusal(), "401 unauthorized");
    club.post(&NOBODY, "/api/v1/login", json!({"name": "Mei", "password": password})).ok();
    let folder = club.folder.path().to_str().unwrap();
    assert!(
        complaint(&["admin", "--data", folder, "--reset-password", "Lan"])
            .contains("nobody is called")
    );
    assert!(complaint(&["admin", "--data", &format!("{folder}/empty")]).contains("holds no club"));
}

#[test]
fn the_journal_has_arrivals_failed_logins_and_departures_with_the_true_address() {
    let mut club = Club::start();
    let (admin, mei) = (club.admin(), club.guest());
    club.post(&mei, "/api/v1/accounts", login("Mei")).ok();
    let wrong = json!({"name": "mei", "password": "a guess"}).to_string();
    club.call("POST", "/api/v1/login", &[("x-forwarded-for", "198.51.100.7")], &wrong).refusal();
    club.post(&admin, "/app/admin/stop", json!({})).ok();
    assert!(club.process.wait().unwrap().success());
    club.crash_and_restart();

    let entries = club.get(&admin, "/app/admin/journal?search=MEI").ok();
    assert_eq!(
        column(&entries, "kind"),
        json!(["departure", "failed_login", "registered", "arrival"])
    );
    assert_eq!(column(&entries, "address"), Value::from(vec!["127.0.0.1"; 4]));
}
