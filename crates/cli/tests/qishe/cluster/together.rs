//! People who are on different nodes, and whose requests go to any.

use std::thread;

use qishe_harness::uploads::has_ended;
use serde_json::{Value, json};

use super::Services;
use crate::club::{Caller, Club, NOBODY, column, login};

#[test]
fn three_nodes_serve_one_club() {
    let Some(services) = Services::start() else { return };
    let nodes = services.nodes();
    let (admin, mei, lan) = (nodes[0].admin(), nodes[1].member("Mei"), nodes[2].member("Lan"));
    play_a_rated_game(&nodes, &mei, &lan);
    share_the_hall(&nodes, &mei, &lan);
    answer_a_key_once(&nodes, &mei, &lan);
    share_the_work(&nodes, &admin, &mei);
    keep_order(&nodes, &admin, &mei, &lan);

    nodes[1].post(&admin, "/app/admin/stop", json!({})).ok();
    for mut node in nodes {
        assert!(node.process.wait().unwrap().success());
        services.assert_no_password_in(&node.log());
    }
}

/// The table is on the first node, and each player on one of the others.
fn play_a_rated_game([a, b, c]: &[Club; 3], mei: &Caller, lan: &Caller) {
    let terms = json!({"game": "xiangqi", "rated": true, "clock": {"game_seconds": 600}});
    let table = a.pair([mei, lan], terms);
    let mut sockets = [b.watch(mei, &table), c.watch(lan, &table), a.watch(&NOBODY, &table)];
    for (step, mv) in ["h2e2", "h9g7"].into_iter().enumerate() {
        let command = json!({"type": "move", "move": mv, "step": step});
        sockets[step].send(json!({"type": "command", "id": 1, "table": table, "command": command}));
        for socket in &mut sockets {
            socket.until(|message| {
                assert_ne!(message["type"], "reply", "a reply came before its snapshot");
                message["snapshot"]["step"] == step + 1
            });
        }
        assert_eq!(sockets[step].next("reply")["error"], Value::Null);
    }
    let board = |node: &Club| {
        let seen = node.look(mei, &table);
        ["moves", "position", "legal", "seats", "watchers", "you"].map(|field| seen[field].clone())
    };
    assert_eq!([board(b), board(c)], [board(a), board(a)]);
    assert_eq!(c.play(mei, &table, "a0a9").refusal(), "422 illegal_move");
    assert_eq!(b.get(mei, "/api/v1/tables/00000000000000").refusal(), "404 no_such_table");

    c.post(mei, &format!("/api/v1/tables/{table}/chat"), json!({"text": "好棋"})).ok();
    for socket in &mut sockets {
        socket.until(|message| message["line"]["text"] == "好棋");
    }
    b.send(lan, &table, json!({"type": "resign"})).ok();
    let over = sockets[0].until(|message| message["snapshot"]["status"] == "over");
    assert!(over["snapshot"]["seats"][0]["rating_change"].as_i64().unwrap() > 0);
}

fn share_the_hall(nodes @ [a, b, c]: &[Club; 3], mei: &Caller, lan: &Caller) {
    let mut hall = c.connect(lan);
    hall.send(json!({"type": "enter_hall"}));
    hall.next("hall");
    a.member("Bo");
    hall.until(|message| message["hall"]["people"].to_string().contains("\"Bo\""));
    b.post(mei, "/app/hall/chat", json!({"text": "大家好"})).ok();
    hall.until(|message| message["line"]["text"] == "大家好");
    a.post(mei, &format!("/app/people/{}/chat", a.id_of(lan)), json!({"text": "你好"})).ok();
    hall.until(|message| message["room"]["kind"] == "private");

    let challenge = json!({"game": "gomoku", "seats": ["me", {"user": a.id_of(lan)}]});
    let table = a.open(mei, challenge.clone());
    assert_eq!(hall.next("stale")["what"], "inbox");
    assert_eq!(b.get(lan, "/app/inbox").ok()["challenges"][0]["id"], table.as_str());
    assert_eq!(c.post(mei, "/api/v1/tables", challenge).refusal(), "409 already_challenged");
    c.send(lan, &table, json!({"type": "abort"})).ok();

    // Twelve people ask at the same moment, and must come to six full tables with six numbers.
    let wish = json!({"game": "othello", "seats": ["me", "open"]});
    let people: Vec<_> = nodes.iter().cycle().take(12).map(|node| (node, node.guest())).collect();
    let at_once = |path: &str| {
        thread::scope(|scope| {
            let ask = |(node, who): &(&Club, Caller)| node.post(who, path, wish.clone()).ok();
            let asking: Vec<_> = people.iter().map(|it| scope.spawn(move || ask(it))).collect();
            asking.into_iter().map(|thread| thread.join().unwrap()).collect::<Value>()
        })
    };
    let paired = at_once("/app/hall/pairing");
    let statuses = column(&paired, "status");
    assert_eq!(statuses.as_array().unwrap().iter().filter(|&it| it == "playing").count(), 6);
    at_once("/api/v1/tables");
    for node in nodes {
        let is_whole = |hall: &Value| hall["tables"].as_array().unwrap().len() == 18;
        let numbers = column(&node.get_until(&NOBODY, "/app/hall", is_whole)["tables"], "number");
        assert_eq!(numbers, json!((1..=18).collect::<Vec<_>>()));
    }
    let seventh = json!({"game": "gomoku", "seats": ["me", "open"], "number": 7});
    let table = a.open(mei, seventh.clone());
    assert_eq!(b.post(lan, "/api/v1/tables", seventh).refusal(), "409 table_taken");
    b.send(mei, &table, json!({"type": "stand"})).ok();
    hall.until(|message| message["hall"]["closed"].to_string().contains(&table));
}

fn answer_a_key_once(nodes: &[Club; 3], mei: &Caller, lan: &Caller) {
    let table = nodes[0].pair([mei, lan], json!({"game": "gomoku"}));
    let chat = format!("/api/v1/tables/{table}/chat");
    for (who, path, body) in [
        (mei, chat.as_str(), json!({"text": "once"})),
        (mei, "/api/v1/tables", json!({"game": "gomoku", "seats": ["me", "me"]})),
        (&NOBODY, "/api/v1/guests", json!({})),
    ] {
        let headers = [("authorization", who.0.as_str()), ("idempotency-key", path)];
        let ask = |node: &Club| node.call("POST", path, &headers, body.to_string()).ok();
        let [first, second, third] = thread::scope(|scope| {
            nodes.each_ref().map(|node| scope.spawn(move || ask(node))).map(|it| it.join().unwrap())
        });
        assert_eq!([&second, &third], [&first; 2], "{path}");
    }
    assert_eq!(column(&nodes[1].get(mei, &chat).ok(), "text"), json!(["once"]));
}

fn share_the_work(nodes @ [a, b, c]: &[Club; 3], admin: &Caller, mei: &Caller) {
    let searches = |node: &Club| node.metric(admin, "qishe_searches_taken_total");
    let rounds = (0..200).take_while(|_| nodes.iter().any(|node| searches(node) == 0.0));
    for _ in rounds {
        let table = a.open(mei, json!({"game": "gomoku", "seats": [{"level": 1}, "me"]}));
        b.look_until(mei, &table, |table| table["step"] == 1);
        c.send(mei, &table, json!({"type": "resign"})).ok();
    }
    assert!(nodes.iter().all(|node| searches(node) > 0.0));

    let begun = a.upload(mei, "", &[("", "f5d6c3")]).ok();
    let path = format!("/app/records/imports/{}", begun["id"].as_str().unwrap());
    assert_eq!(b.get_until(mei, &path, has_ended)["stored"], 1);
    assert_eq!(c.get(mei, "/app/records/imports").ok()["latest"]["id"], begun["id"]);

    let direct = json!({"listen": "127.0.0.1:0", "peer": "127.0.0.1:0", "encoding": "gbk"});
    assert_eq!(b.post(admin, "/app/admin/direct", direct).refusal(), "409 not_on_several_nodes");
}

fn keep_order(nodes @ [a, b, c]: &[Club; 3], admin: &Caller, mei: &Caller, lan: &Caller) {
    let (mut meis, mut lans, mut guests) = (b.connect(mei), c.connect(lan), c.connect(&a.guest()));
    a.take_measure(admin, lan, "ban");
    assert_eq!(lans.next("dismissed")["error"]["code"], "banned");
    c.post(mei, "/api/v1/logout", json!({})).ok();
    assert_eq!(meis.next("dismissed")["error"]["code"], "unauthorized");

    let mut settings = a.get(admin, "/app/me").ok()["club"].clone();
    settings["open_to_guests"] = false.into();
    a.post(admin, "/app/admin/settings", settings).ok();
    assert_eq!(guests.next("dismissed")["error"]["code"], "closed_to_guests");
    b.get_until(admin, "/app/me", |me| me["club"]["open_to_guests"] == false);

    // No node has seen ten of these by itself.
    let guess = json!({"name": "Mei", "password": "a wrong guess"});
    let mut guesses =
        nodes.iter().cycle().take(27).map(|it| it.post(&NOBODY, "/api/v1/login", guess.clone()));
    assert!(guesses.any(|reply| reply.refusal() == "429 too_many_logins"));
    b.post(&NOBODY, "/api/v1/login", login("Bo")).ok();
}
