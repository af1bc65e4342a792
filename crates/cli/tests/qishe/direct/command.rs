//! `qishe direct`.

use std::io::{BufRead, BufReader, Read};
use std::net::UdpSocket;
use std::process::{Child, Stdio};

use qishe_harness::Client;
use qishe_rules::{AnyLine, Variant, xiangqi};
use serde_json::json;
use tempfile::TempDir;

use super::peer::{BLACK_WON_GBK, Peer, RED_WON_GBK};
use super::{DIRECT, Host, relay};
use crate::club::{Caller, Club, NOBODY, complaint, qishe};

struct Run(Child, TempDir);

fn spawn(folder: &TempDir, peer: &str, arguments: &[&str]) -> Child {
    let mut command = qishe();
    command.args(["direct", "--listen", "127.0.0.1:0", "--peer", peer]).args(arguments);
    command.arg("--data").arg(folder.path()).stdout(Stdio::piped()).stderr(Stdio::null());
    command.spawn().unwrap()
}

impl Run {
    fn new(peer: &str, arguments: &[&str]) -> Run {
        let folder = tempfile::tempdir().unwrap();
        Run(spawn(&folder, peer, arguments), folder)
    }

    fn output(&mut self) -> String {
        let mut output = String::new();
        self.0.stdout.take().unwrap().read_to_string(&mut output).unwrap();
        assert!(self.0.wait().unwrap().success());
        assert!(self.1.path().join("club.db").is_file());
        output
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
fn the_computer_plays_a_whole_game_prints_it_and_exits() {
    for (dialect, side, chosen) in [
        ("textbook", "red", "auto"),
        ("textbook", "black", "auto"),
        ("seven-field", "red", "auto"),
        ("seven-field", "black", "seven-field"),
    ] {
        let mut peer = Peer::new(dialect);
        let mut run = Run::new(&peer.address(), &["--level", "4", "--dialect", chosen]);
        peer.shake_hands(side);
        let variant = Variant::Xiangqi { rule: xiangqi::Rule::Capture };
        let (mut line, mut rng) =
            (AnyLine::new(variant, None).unwrap(), fastrand::Rng::with_seed(1));
        let mut printed = String::new();
        let mut movers = ["red", "black"].into_iter().cycle();
        let winner = loop {
            let mover = movers.next().unwrap();
            match mover == side {
                true => peer.play(&rng.choice(line.legal_moves()).unwrap()),
                false => peer.await_move(line.legal_moves()),
            }
            printed += &format!("{mover} {}\n", line.try_play(peer.moves.last().unwrap()).unwrap());
            if line.outcome().is_some() {
                break mover;
            }
        };
        if winner != side {
            peer.expect(if winner == "red" { RED_WON_GBK } else { BLACK_WON_GBK });
        }
        assert_eq!(run.output(), format!("{printed}result {winner} general_captured\n"));
    }
}

#[test]
fn two_computers_agree_on_their_game_across_a_bad_network() {
    let [first, second] = relay::start(7);
    let mut runs = [Run::new(&first, &["--level", "1"]), Run::new(&second, &["--level", "5"])];
    // Two Qishes whose first greetings are all lost call off a table before they begin.
    let [first, second] = runs.each_mut().map(|run| run.output().replace("result aborted\n", ""));
    assert_eq!(first, second);
    assert!(first.ends_with(" general_captured\n"), "{first}");
}

#[test]
fn without_a_level_the_link_gives_its_opener_our_side() {
    let (mut peer, folder) = (Peer::new("textbook"), tempfile::tempdir().unwrap());
    let mut process = spawn(&folder, &peer.address(), &["--no-open"]);
    let mut lines = BufReader::new(process.stdout.take().unwrap()).lines().map(Result::unwrap);
    let link = lines.next().unwrap();
    let (address, code) =
        link["http://".len()..].split_once("/admin/claim?next=/admin/direct#").unwrap();
    let log = tempfile::NamedTempFile::new().unwrap();
    let club = Club { client: Client { address: address.to_owned() }, process, folder, log };
    peer.shake_hands("red");
    peer.play("h2e2");

    let admin = Caller::with(&club.post(&NOBODY, "/app/admin/claim", json!({"text": code})).ok());
    club.post(&admin, &format!("{DIRECT}/sit"), json!({})).ok();
    let mut host = Host { club, admin, table: String::new() };
    assert_eq!(host.sit_down(), "black");
    host.until_moves(&["h2e2"]);
    host.play("h9g7").ok();
    peer.expect("move|6|7|3|");
    assert_eq!([lines.next().unwrap(), lines.next().unwrap()], ["red h2e2", "black h9g7"]);
}

#[cfg(unix)]
#[test]
fn an_interrupt_tells_the_peer_that_we_have_left() {
    let mut peer = Peer::new("textbook");
    let mut run = Run::new(&peer.address(), &["--level", "1"]);
    peer.shake_hands("red");
    let interrupt = format!("kill -INT {}", run.0.id());
    assert!(std::process::Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    peer.expect("quit|");
    assert_eq!(run.output(), "result aborted\n");
}

#[test]
fn a_bad_address_or_option_gets_one_line() {
    let (folder, taken) = (tempfile::tempdir().unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let (taken, peer) = (taken.local_addr().unwrap().to_string(), Peer::new("textbook"));
    let peer = peer.address();
    for (listen, peer, option, cause) in [
        ("0", "127.0.0.1", "--level=1", "HOST:PORT"),
        ("0", "127.0.0.1:0", "--level=1", "not one port"),
        ("65536", &peer, "--level=1", "cannot listen"),
        (&taken, &taken, "--level=1", "our own port"),
        (&taken, &peer, "--level=1", "already in use"),
        ("0", &peer, "--level=11", "--level"),
        ("0", &peer, "--dialect=nine", "--dialect"),
    ] {
        let data = folder.path().to_str().unwrap();
        let line =
            complaint(&["direct", "--listen", listen, "--peer", peer, option, "--data", data]);
        assert!(line.contains(cause), "{line}");
    }
}
