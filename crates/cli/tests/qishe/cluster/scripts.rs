//! A stream on one node hears of what is done on another.

use serde_json::json;

use super::Services;

#[test]
fn a_bot_is_challenged_on_one_node_and_follows_its_game_on_another() {
    let Some(services) = Services::start() else { return };
    let [a, b] = services.nodes();
    let (fish, mei) = (a.bot("Fish"), a.member("Mei"));
    let token = a.token(&fish, &["play"]);
    assert_eq!(b.get(&token, "/api/v1/records").refusal(), "403 missing_scope");
    let mut stream = b.stream(&token);
    let table = a.challenge([&mei, &fish], json!({"game": "gomoku"}));
    assert_eq!(stream.next("challenge")["snapshot"]["id"], table);
    b.answer(&token, &table, "accept").ok();
    a.play(&mei, &table, "h8").ok();
    assert_eq!(stream.snapshot(&table, |it| it["step"] == 1)["seats"][1]["player"], "BOT Fish");

    a.send(&mei, &table, json!({"type": "resign"})).ok();
    let found = b.found(&mei, "position=15:h8::w&player=fish");
    assert_eq!([&found[0]["id"], &found[0]["ply"]], [&json!(table), &json!(1)]);
    let alone = a.open(&token, json!({"game": "othello", "seats": ["me", "me"]}));
    stream.snapshot(&alone, |_| true);
    a.post(&token, "/api/v1/logout", json!({})).ok();
    stream.next("dismissed");
}
