//! A browser's one login, which its tabs share, and the end of being an admin.

use serde_json::{Value, json};

use crate::club::{Caller, Club, NOBODY, PASSWORD, Reply, column, login};

/// The `name=token` that a reply has the browser keep.
fn cookie_of(reply: &Reply) -> String {
    reply.headers["set-cookie"].to_str().unwrap().split(';').next().unwrap().to_owned()
}

fn holder_of(cookie: &str) -> Caller {
    Caller(format!("Bearer {}", cookie.split_once('=').unwrap().1))
}

fn post_from_page(club: &Club, cookie: &str, path: &str, body: Value) -> Reply {
    let origin = format!("http://{}", club.address);
    club.call("POST", path, &[("cookie", cookie), ("origin", &origin)], body.to_string())
}

#[test]
fn a_second_login_in_a_browser_ends_the_first_there_and_nowhere_else() {
    let club = Club::start();
    let (at_home, _) = (club.member("First"), club.member("Second"));
    let first = cookie_of(&post_from_page(&club, "", "/api/v1/login", login("First")));
    let mut first_tab = club.connect(&holder_of(&first));
    let again = cookie_of(&post_from_page(&club, &first, "/api/v1/login", login("First")));

    post_from_page(&club, &again, "/api/v1/login", login("Second")).ok();
    assert_eq!(first_tab.next("dismissed")["error"]["code"], "unauthorized");
    assert_eq!(club.get(&holder_of(&first), "/app/inbox").refusal(), "401 unauthorized");
    club.get(&at_home, "/app/inbox").ok();
}

#[test]
fn a_script_with_one_cookie_jar_keeps_all_of_its_guests() {
    let club = Club::start();
    let first = cookie_of(&club.post(&NOBODY, "/api/v1/guests", json!({})));
    club.call("POST", "/api/v1/guests", &[("cookie", &first)], "{}").ok();
    club.get(&holder_of(&first), "/app/inbox").ok();
}

#[test]
fn a_page_that_shows_one_person_does_nothing_as_another() {
    let club = Club::start();
    let (first, second) = (club.id_of(&club.guest()), club.guest());
    let headers = [("authorization", second.0.as_str()), ("qishe-user", &first)];
    let said = club.call("POST", "/app/hall/chat", &headers, r#"{"text": "hello"}"#);
    assert_eq!(said.refusal(), "401 login_ended");
    assert_eq!(club.call("GET", "/app/inbox", &headers, "").refusal(), "401 login_ended");

    let mut socket = club.connect(&second);
    socket.send(json!({"type": "expect", "user": first}));
    assert_eq!(socket.next("dismissed")["error"]["code"], "login_ended");
}

#[test]
fn a_visit_renews_the_cookie_and_a_revoked_one_is_told_from_none() {
    let club = Club::start();
    let issued = club.post(&NOBODY, "/api/v1/guests", json!({}));
    let cookie = cookie_of(&issued);
    let visit = || club.call("GET", "/app/me", &[("cookie", &cookie)], "");
    assert_eq!(visit().headers["set-cookie"], issued.headers["set-cookie"]);
    assert_eq!(club.get(&NOBODY, "/app/me").ok()["logged_out"], false);

    club.post(&holder_of(&cookie), "/api/v1/logout", json!({})).ok();
    assert!(!visit().headers.contains_key("set-cookie"));
    assert_eq!(visit().ok()["logged_out"], true);
}

#[test]
fn an_admin_demotes_another_but_not_themselves() {
    let club = Club::start();
    let (teacher, pupil) = (club.admin(), club.admin());
    let demote = |by, whom| {
        club.post(by, &format!("/app/admin/people/{}/demote", club.id_of(whom)), json!({}))
    };
    assert_eq!(demote(&teacher, &teacher).refusal(), "400 bad_request");
    demote(&teacher, &pupil).ok();
    demote(&teacher, &pupil).ok();
    assert_eq!(demote(&pupil, &teacher).refusal(), "403 admin_only");
    let entries =
        club.get_until(&teacher, "/app/admin/journal?kind=demoted", |it| it[0].is_object());
    assert_eq!(column(&entries, "user"), json!([club.id_of(&pupil)]));
}

#[test]
fn the_only_admin_is_deleted_only_once_warned() {
    let club = Club::start();
    let (first, last) = (club.admin(), club.admin());
    let delete = |who, warned: bool| {
        club.post(who, "/app/me/delete", json!({"text": PASSWORD, "as_only_admin": warned}))
    };
    delete(&first, false).ok();
    assert_eq!(delete(&last, false).refusal(), "409 only_admin");
    delete(&last, true).ok();
}
