//! A person at Qishe against an old program.

use serde_json::{Value, json};

use super::peer::{BLACK_WON_GBK, Peer, RED_WON_GBK};
use super::{DIRECT, Host};
use crate::club::{NOBODY, column};

const RED_WINS: &str = "h2e2 h9g7 e2e6 d9e8 e6e9";
const BLACK_WINS: &str = "a0a1 h7e7 a1a2 e7e3 d0e1 e3e0";

struct Match {
    host: Host,
    peer: Peer,
    peer_is_red: bool,
}

impl Match {
    fn begin(peers_dialect: &str, peers_side: &str, setup: Value) -> Match {
        let mut game =
            Match { host: Host::new(), peer: Peer::new(peers_dialect), peer_is_red: false };
        game.begin_again(peers_side, setup);
        game
    }

    fn begin_again(&mut self, peers_side: &str, setup: Value) {
        assert_eq!(self.host.start(&self.peer.address(), setup).ok()["state"], "calling");
        self.peer.shake_hands(peers_side);
        assert_ne!(self.host.sit_down(), peers_side);
        self.peer_is_red = peers_side == "red";
    }

    fn play(&mut self, moves: &str) {
        for mv in moves.split(' ') {
            if self.peer.moves.len().is_multiple_of(2) == self.peer_is_red {
                self.peer.play(mv);
            } else {
                self.host.play(mv).ok();
                self.peer.await_move([mv.to_owned()]);
            }
            self.host.until_moves(&self.peer.moves);
        }
    }

    fn take_back(&mut self, plies: usize) {
        self.peer.moves.truncate(self.peer.moves.len() - plies);
        self.host.until_moves(&self.peer.moves);
    }
}

#[test]
fn each_side_wins_and_loses_as_red_and_as_black_in_both_dialects() {
    for (dialect, encoding) in [("textbook", "gbk"), ("seven_field", "utf8")] {
        let mut game = Match { host: Host::new(), peer: Peer::new(dialect), peer_is_red: false };
        let endings = [
            ("red", RED_WINS, RED_WON_GBK, "succ|红方赢了|"),
            ("black", BLACK_WINS, BLACK_WON_GBK, "succ|黑方赢了|"),
        ];
        for (side, (winner, moves, gbk, utf8)) in
            ["red", "black"].into_iter().flat_map(|side| endings.map(|ending| (side, ending)))
        {
            game.begin_again(side, json!({"dialect": dialect, "encoding": encoding}));
            game.play(moves);
            let announcement = if encoding == "gbk" { gbk } else { utf8.as_bytes() };
            if side == winner {
                game.peer.send(announcement)
            } else {
                game.peer.expect(announcement)
            }
            assert_eq!(
                game.host.outcome(),
                json!({"winner": winner, "reason": "general_captured"})
            );
            game.host.direct_until(|view| view["state"] == "listening");
        }
        assert_eq!(game.host.direct_until(|_| true)["reports"], json!([]));
        assert_eq!(game.host.club.look(&NOBODY, &game.host.table)["rule"], "capture");
    }
}

#[test]
fn takebacks_undo_the_same_plies_on_both_boards() {
    let mut game = Match::begin("seven_field", "red", json!({}));
    game.play("h2e2 h9g7 e2e6");
    for (asked_after, plies) in [(None, 1), (Some("b0c2 b9c7"), 2)] {
        asked_after.into_iter().for_each(|moves| game.play(moves));
        game.peer.send("ask|");
        game.host.answer("accept", "takeback");
        game.peer.expect("agree|");
        game.take_back(plies);
    }
    game.play("e2e6");
    game.peer.send("ask|");
    game.host.until(|table| table["offer"].is_object());
    game.host.play("g7e6").ok();
    game.peer.expect("refuse|");
    game.peer.await_move(["g7e6".to_owned()]);

    // Our request crosses the peer's move and the peer's own request.
    game.host.send("offer", "takeback").ok();
    game.peer.expect("ask|");
    game.play("b0c2");
    game.peer.send("ask|");
    game.peer.expect("refuse|");
    assert_eq!(game.host.play("a9a8").refusal(), "409 awaiting_answer");
    game.peer.send("agree|");
    game.take_back(2);
    game.host.send("offer", "takeback").ok();
    game.peer.expect("ask|");
    game.peer.send("refuse|");
    game.host.until(|table| table["offer"].is_null());
    game.play("g7e6");
}

#[test]
fn draws_are_offered_and_answered_both_ways() {
    let (setup, drawn) =
        (json!({"dialect": "seven_field"}), json!({"winner": null, "reason": "agreement"}));
    let mut game = Match::begin("seven_field", "black", setup.clone());
    for (ours, theirs, moves) in
        [("decline", "refuseforpeace|", "h2e2 h9g7"), ("accept", "agreeforpeace|", "b0c2")]
    {
        game.play(moves);
        game.peer.send("askforpeace|");
        game.host.answer(ours, "draw");
        game.peer.expect(theirs);
    }
    assert_eq!(game.host.outcome(), drawn);

    game.begin_again("black", setup);
    assert_eq!(game.host.send("offer", "pause").refusal(), "409 peer_cannot_answer");
    game.host.send("offer", "draw").ok();
    game.peer.expect("askforpeace|");
    game.play("h2e2");
    game.peer.send("agreeforpeace|");
    assert_eq!(game.host.outcome(), drawn);
}

#[test]
fn strays_and_garbage_change_nothing_and_are_reported() {
    let mut game = Match::begin("textbook", "black", json!({}));
    game.play("h2e2 h9g7");
    for what in ["takeback", "draw", "void", "pause", "restart"] {
        assert_eq!(game.host.send("offer", what).refusal(), "409 peer_cannot_answer");
    }
    assert_eq!(game.host.start(&game.peer.address(), json!({})).refusal(), "409 already_started");
    game.peer.send(game.peer.datagram_for("b9c7"));
    game.host.direct_until(|view| view["reports"][0]["kind"] == "out_of_turn");
    game.play("b0c2");
    let seq = game.host.until(|_| true)["seq"].take();

    let (illegal, ours) = (game.peer.datagram_for("a9a5"), game.peer.datagram_for("a0a1"));
    let strays: [(&[u8], &str); 9] = [
        (b"join|", "stray_handshake"),
        (b"conn|", "stray_handshake"),
        (illegal.as_bytes(), "illegal_move"),
        (ours.as_bytes(), "illegal_move"),
        (b"move|5|2|2|0|1|-1|", "other_dialect"),
        (b"agreeforpeace|", "other_dialect"),
        (BLACK_WON_GBK, "unfounded_claim"),
        (b"", "garbage"),
        (&[0xff; 4_000], "garbage"),
    ];
    strays.iter().for_each(|(datagram, _)| game.peer.send(datagram));
    let view = game.host.direct_until(|view| view["reports"][strays.len()].is_object());
    let kinds = column(&view["reports"], "kind");
    assert_eq!(kinds.as_array().unwrap()[1..], strays.map(|(_, kind)| json!(kind)));

    // Only Linux has more than one loopback address without being told to.
    if cfg!(target_os = "linux") {
        let legal = game.peer.datagram_for("b9c7");
        for datagram in [legal.as_str(), "lose|", "quit|", "join|"].repeat(10) {
            game.peer.send_from("127.0.0.2", datagram);
        }
        let view = game.host.direct_until(|view| view["reports"][29]["number"] == 50);
        assert_eq!(column(&view["reports"], "kind"), json!(vec!["stranger"; 30]));
    }
    assert_eq!(game.host.until(|_| true)["seq"], seq);
    game.play("b9c7 a0a1");
}

#[test]
fn start_at_the_other_end_shows_at_our_table_during_a_game_and_after_it() {
    let mut game = Match::begin("textbook", "black", json!({}));
    game.play("h2e2 h9g7");
    game.peer.send("join|");
    game.host.until(|table| table["seats"][1]["peer"]["absence"] == "started_anew");
    game.play("b0c2 b9c7");
    game.host.until(|table| table["seats"][1]["present"] == true);

    game.host.send("resign", "").ok();
    game.peer.expect("lose|");
    game.peer.send("join|");
    let next = game.host.until(|table| table["next"].is_string())["next"].take();
    game.host.sit_down();
    assert_eq!(next, game.host.table);
}

#[test]
fn resigning_and_leaving_end_the_game_at_both_ends() {
    let mut game = Match::begin("textbook", "black", json!({}));
    game.host.send("resign", "").ok();
    game.peer.expect("lose|");
    for (word, reason) in [("lose|", "resignation"), ("quit|", "abandonment")] {
        game.peer.send("join|");
        game.peer.expect("conn|");
        assert_eq!(game.host.sit_down(), "black");
        (game.peer_is_red, game.peer.moves) = (true, Vec::new());
        game.play("h2e2 h9g7");
        game.peer.send(word);
        assert_eq!(game.host.outcome(), json!({"winner": "black", "reason": reason}));
    }
    game.begin_again("black", json!({}));
    let closed = game.host.club.post(&game.host.admin, &format!("{DIRECT}/stop"), json!({})).ok();
    game.peer.expect("quit|");
    assert_eq!(closed["state"], "closed");
    assert_eq!(game.host.until(|_| true)["result"]["kind"], "aborted");
}

#[test]
fn a_game_goes_on_after_a_crash_with_no_second_join() {
    let mut game = Match::begin("seven_field", "red", json!({}));
    game.play("h2e2 h9g7");
    game.host.club.crash_and_restart();
    game.play("e2e6 d9e8 e6e9");
    assert_eq!(game.host.outcome()["winner"], "red");
}
