//! Two clubs with a bad network between them.

use serde_json::json;

use super::{Host, relay};

fn play(hosts: [&Host; 2], game: &mut Vec<&'static str>, moves: &'static str) {
    for mv in moves.split(' ') {
        hosts[game.len() % 2].play(mv).ok();
        game.push(mv);
        hosts.iter().for_each(|host| drop(host.until_moves(game)));
    }
}

/// Red, then Black.
fn sit_down(hosts: &mut [Host; 2]) {
    hosts.iter().for_each(|host| drop(host.direct_until(|view| view["with_qishe"] == true)));
    let sides = hosts.each_mut().map(Host::sit_down);
    assert_ne!(sides[0], sides[1]);
    if sides[0] == "black" {
        hosts.reverse();
    }
}

#[test]
fn offers_a_crash_and_a_second_game_all_get_through() {
    let (mut hosts, mut game) = ([Host::new(), Host::new()], Vec::new());
    for (host, peer) in hosts.iter().zip(relay::start(1)) {
        host.start(&peer, json!({})).ok();
    }
    sit_down(&mut hosts);
    play(hosts.each_ref(), &mut game, "h2e2 h9g7 e2e6 g7e6");
    hosts[0].send("offer", "takeback").ok();
    hosts[1].answer("accept", "takeback");
    game.truncate(2);
    hosts[0].until_moves(&game);

    hosts[0].play("b0c2").ok();
    game.push("b0c2");
    hosts[0].club.crash();
    let alone = hosts[1].until(|table| table["seats"][0]["present"] == false);
    assert_eq!(alone["seats"][0]["peer"]["absence"], "silent");
    hosts[0].club.restart();
    hosts[1].until(|table| table["seats"][0]["present"] == true);
    hosts[1].until_moves(&game);
    play(hosts.each_ref(), &mut game, "b9c7 a0a1");
    hosts[1].send("offer", "draw").ok();
    hosts[0].answer("accept", "draw");
    hosts.iter().for_each(|host| assert_eq!(host.outcome()["reason"], "agreement"));

    let view = hosts[1].direct_until(|view| view["state"] == "listening");
    hosts[1].start(view["setup"]["peer"].as_str().unwrap(), json!({})).ok();
    sit_down(&mut hosts);
    play(hosts.each_ref(), &mut Vec::new(), "h2e2 h9g7 e2e6 d9e8 e6e9");
    hosts.iter().for_each(|host| assert_eq!(host.outcome()["winner"], "red"));
}
