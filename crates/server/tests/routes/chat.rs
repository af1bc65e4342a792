//! Who hears what.

use std::io::Write;
use std::net::TcpStream;
use std::thread::sleep;
use std::time::Duration;

use qishe_harness::database::while_locked;
use serde_json::{Value, json};

use crate::club::{Caller, Club, NOBODY, column};

#[test]
fn an_empty_long_or_hasty_line_is_refused() {
    let club = Club::start();
    let me = club.guest();
    let say = |text: &str| club.post(&me, "/app/hall/chat", json!({"text": text}));
    assert_eq!(say(" ").refusal(), "400 bad_text");
    assert_eq!(say("a\0").refusal(), "400 bad_text");
    assert_eq!(say(&"棋".repeat(501)).refusal(), "400 too_long");
    say(&"棋".repeat(500)).ok();
    assert_eq!(
        (0..500).map(|_| say("好")).find(|reply| reply.status != 200).unwrap().refusal(),
        "429 too_fast"
    );
}

#[test]
fn a_private_message_reaches_only_its_two_people_and_a_block_stops_everything() {
    let club = Club::start();
    let (mei, lan, admin) = (club.guest(), club.guest(), club.admin());
    let [to_mei, to_lan] = [&mei, &lan].map(|who| format!("/app/people/{}/chat", club.id_of(who)));
    let mut sockets = [&lan, &admin].map(|who| club.connect(who));
    for socket in &mut sockets {
        socket.send(json!({"type": "enter_hall"}));
        socket.next("hall");
    }
    let line = club.post(&mei, &to_lan, json!({"text": "secret"})).ok();
    assert_eq!(sockets[0].next("chat")["room"], json!({"kind": "private", "with": line["user"]}));
    assert_eq!(club.get(&lan, &to_mei).ok(), json!([line]));
    assert_eq!(club.get(&admin, &to_mei).ok(), json!([]));
    let unread = || club.get(&lan, "/app/inbox").ok()["conversations"][0]["unread"].take();
    assert_eq!(unread(), 1);
    club.post(&lan, &format!("{to_mei}/read"), json!({"line": line["id"]})).ok();
    assert_eq!(unread(), 0);

    club.post(&lan, &to_mei.replace("chat", "block"), json!({"blocked": true})).ok();
    assert_eq!(club.post(&mei, &to_lan, json!({"text": "again"})).refusal(), "403 blocked");
    club.post(&mei, "/app/hall/chat", json!({"text": "from Mei"})).ok();
    club.post(&admin, "/app/hall/chat", json!({"text": "from the admin"})).ok();
    assert_eq!(sockets[0].next("chat")["line"]["text"], "from the admin");
    assert_eq!(sockets[1].next("chat")["line"]["text"], "from Mei");
}

#[test]
fn the_players_of_a_rated_game_hear_the_watchers_only_after_it() {
    let club = Club::start();
    let (mei, lan, watcher) = (club.member("Mei"), club.member("Lan"), club.guest());
    let table = club.pair([&mei, &lan], json!({"game": "gomoku", "rated": true}));
    let chat = format!("/api/v1/tables/{table}/chat");
    let mut socket = club.connect(&mei);
    socket.send(json!({"type": "watch", "table": table}));
    socket.next("snapshot");
    club.post(&watcher, &chat, json!({"text": "h8 wins"})).ok();
    club.post(&lan, &chat, json!({"text": "请"})).ok();
    assert_eq!(
        socket.until(|it| it["type"] == "chat" && it["line"]["notice"].is_null())["line"]["text"],
        "请"
    );
    let heard = |who| column(&club.get(who, &chat).ok(), "text");
    assert_eq!((heard(&mei), heard(&NOBODY)), (json!(["请"]), json!(["请"])));
    assert_eq!(heard(&watcher), json!(["h8 wins", "请"]));

    socket.until(|_| {
        club.get(&mei, &format!("{chat}?notices=true")).ok().to_string().contains("arrived")
    });
    club.send(&mei, &table, json!({"type": "resign"})).ok();
    socket.until(|message| message["line"]["notice"] == "result");
    assert_eq!(heard(&mei), heard(&watcher));
    let notices = column(&club.get(&mei, &format!("{chat}?notices=true")).ok(), "notice");
    assert_eq!(notices[0], "colours");
}

#[test]
fn a_line_that_is_stored_is_delivered_even_if_its_sender_hangs_up() {
    let club = Club::start();
    let (mei, bo, lan) = (club.guest(), club.guest(), club.guest());
    let (path, mut socket) = (club.chat_with(&lan), club.connect(&lan));
    let hang_up_after = |who: &Caller, micros| {
        let mut stream = TcpStream::connect(&club.address).unwrap();
        let head = format!("POST {path} HTTP/1.1\r\nhost: club\r\nauthorization: {}", who.0);
        write!(stream, "{head}\r\ncontent-length: 12\r\n\r\n{}", json!({"text": "a"})).unwrap();
        sleep(Duration::from_micros(micros));
    };
    (0..16).for_each(|step| hang_up_after(&mei, step * 400));
    club.say(&mei, &path, "the last");

    // While the database is locked, no line can be stored before its sender has gone.
    let is_stored = (0..7).map(|round| 20_000 << round).any(|micros| {
        while_locked(&club.folder, || {
            hang_up_after(&bo, micros);
            sleep(Duration::from_micros(micros));
        });
        club.say(&bo, &path, "the last");
        column(&club.get(&bo, &path).ok(), "text").as_array().unwrap().contains(&json!("a"))
    });
    assert!(is_stored);

    let id = |line: &Value| line["id"].to_string();
    let stored = [&mei, &bo].map(|who| club.get(who, &path).ok());
    let mut unheard: Vec<_> = stored.iter().flat_map(|it| it.as_array().unwrap()).map(id).collect();
    while !unheard.is_empty() {
        let heard = id(&socket.next("chat")["line"]);
        unheard.retain(|line| *line != heard);
    }
}
