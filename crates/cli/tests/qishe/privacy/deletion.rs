//! After a deletion, the database's files are searched for the person's names and lines.

use qishe_harness::uploads::has_ended;
use serde_json::json;

use crate::club::{Caller, Club, NOBODY, PASSWORD, column, login};

/// The files of the database that hold `mark`, in either case.
pub(super) fn files_with(club: &Club, mark: &str) -> Vec<&'static str> {
    let holds = |name: &&str| {
        let bytes = std::fs::read(club.folder.path().join(name)).unwrap_or_default();
        bytes.windows(mark.len()).any(|it| it.eq_ignore_ascii_case(mark.as_bytes()))
    };
    ["club.db", "club.db-wal"].into_iter().filter(holds).collect()
}

/// A member who has left the mark wherever they could, and their running game against `partner`.
fn marked_member(club: &Club, partner: &Caller) -> (Caller, String) {
    club.post(&NOBODY, "/api/v1/login", login("Zanzibar One")).refusal();
    let mei = club.member("Zanzibar One");
    club.finished_game([&mei, partner]);
    club.post(&mei, "/app/me/name", json!({"text": "Zanzibar Two"})).ok();
    club.post(&mei, "/app/me/tokens", json!({"text": "Zanzibar's script"})).ok();
    let table = club.running_game([&mei, partner]);
    for (who, route, body) in [
        (&mei, "chat", json!({"text": "Zanzibar at the table"})),
        (&mei, "commands", json!({"type": "move", "move": "a1", "step": 2})),
        (partner, "commands", json!({"type": "move", "move": "a2", "step": 3})),
    ] {
        let headers = [("authorization", who.0.as_str()), ("idempotency-key", route)];
        club.call("POST", &format!("/api/v1/tables/{table}/{route}"), &headers, body.to_string())
            .ok();
    }
    club.say(&mei, "/app/hall/chat", &"Zanzibar ".repeat(50));
    club.say(&mei, &club.chat_with(partner), "Zanzibar in private");
    club.say(partner, &club.chat_with(&mei), "my own line");
    let file = "[Game \"Chinese Chess\"]\n[Event \"Zanzibar Open\"]\n[Red \"Zanzibar\"]\n\n1. h2e2 h9g7 *\n";
    club.upload(&mei, "", &[("mine.pgn", file)]).ok();
    let imports = club.get_until(&mei, "/app/records/imports", |it| has_ended(&it["latest"]));
    assert_eq!(imports["latest"]["stored"], 1);
    let [edited, deleted] =
        [(); 2].map(|()| club.save(&mei, "Zanzibar", json!({"game": "gomoku"})));
    club.edit(&mei, &edited, json!({"type": "tags", "tags": {"Title": ""}})).ok();
    club.delete(&mei, &deleted);
    let style = club.learn_a_style(&mei);
    club.change_style(&mei, &style, json!({"name": "Zanzibar style"})).ok();
    assert!(!files_with(club, "zanzibar").is_empty());
    (mei, table)
}

#[test]
fn a_deleted_account_leaves_no_name_or_line_in_the_files_and_its_partner_their_own_lines() {
    for is_by_admin in [false, true] {
        let mut club = Club::start();
        let (admin, partner) = (club.admin(), club.member("Lan"));
        let (mei, table) = marked_member(&club, &partner);
        let (id, conversation) = (club.id_of(&mei), club.chat_with(&mei));
        if is_by_admin {
            // With a clock running, the file is not rewritten.
            club.open(
                &admin,
                json!({"game": "gomoku", "seats": ["me", "me"], "clock": {"game_seconds": 600}}),
            );
            for _ in 0..2 {
                club.post(&admin, &format!("/app/admin/people/{id}/delete"), json!({})).ok();
            }
        } else {
            club.post(&mei, "/app/me/delete", json!({"text": PASSWORD})).ok();
        }
        assert_eq!(files_with(&club, "zanzibar"), [""; 0]);
        let result = club.look(&partner, &table)["result"].take();
        let expected = if is_by_admin { json!(["void", null]) } else { json!(["win", 1]) };
        assert_eq!(json!([result["kind"], result["seat"]]), expected);
        assert_eq!(column(&club.get(&partner, &conversation).ok(), "text"), json!(["my own line"]));
        assert_eq!(club.get(&partner, "/app/inbox").ok()["conversations"][0]["name"], "Deleted");

        // Their departure is noted as they go offline. The deletion may or may not erase that entry.
        club.get_until(&admin, "/app/hall", |hall| hall["online"] == 2);
        club.crash();
        assert_eq!(files_with(&club, "zanzibar"), [""; 0]);
    }
}

#[test]
fn a_deletion_that_a_kill_cut_short_is_finished_at_the_next_start() {
    let mut club = Club::start();
    let partner = club.member("Lan");
    let (mei, table) = marked_member(&club, &partner);
    let id = club.id_of(&mei).parse().unwrap();
    club.crash();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(async {
        let database = qishe_store::Database::Sqlite(club.folder.path().join("club.db"));
        let store = qishe_store::Store::open(&database).await.unwrap();
        store.begin_deletion(id).await.unwrap();
        store.close().await;
    });
    assert!(!files_with(&club, "zanzibar").is_empty());

    club.restart();
    assert!(club.get(&mei, "/app/me").ok()["user"].is_null());
    club.look_until(&partner, &table, |it| it["result"]["seat"] == 1);
    club.get_until(&partner, "/api/v1/health", |_| files_with(&club, "zanzibar").is_empty());
}
