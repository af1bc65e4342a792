//! A club whose certificate is in files, and what any club does over TLS.

use std::fs;
use std::io::Write;

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;

use super::browser::{Browser, ask, header, plain};
use super::{Pair, eventually, start};
use crate::club::{Club, qishe};

fn club_with(pair: &Pair, listen: &str) -> (Club, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    pair.write_to(folder.path());
    let config = "tls_cert = 'cert.pem'\ntls_key = 'key.pem'\nhttp_port = 0";
    fs::write(folder.path().join("qishe.toml"), config).unwrap();
    start(qishe().args(["serve", "--listen", listen]), folder)
}

fn club_and_browser() -> (Club, Browser) {
    let pair = Pair::new(&["club.test"]);
    let (club, _) = club_with(&pair, "127.0.0.1:0");
    let browser = Browser::new("club.test", club.port(), &pair.certificate);
    (club, browser)
}

#[test]
fn every_address_is_one_that_the_certificate_is_good_for() {
    let pair = Pair::new(&["*.club.test", "localhost", "club.test", "127.0.0.1"]);
    let (club, printed) = club_with(&pair, "0.0.0.0:0");
    assert_eq!(printed[0], format!("https://{}", club.address));
    assert!(printed.last().unwrap().contains(&format!(" {}/admin/claim#", printed[0])));
    assert!(!club.log().contains("WARN"), "{}", club.log());

    let me = Browser::new("127.0.0.1", club.port(), &pair.certificate).get("/app/me");
    let lan = format!(r#""lan_addresses":["https://club.test:{}"]"#, club.port());
    let has_network = printed[1].starts_with("On this network");
    assert_eq!(me.contains(&lan), has_network, "{me}");
}

#[test]
fn a_page_over_tls_gets_a_secure_cookie_and_a_socket_and_one_in_the_clear_is_foreign() {
    let (_club, browser) = club_and_browser();
    assert!(browser.enter("http").contains("foreign_origin"));
    let (entered, host) = (browser.enter("https"), browser.host());
    let cookie = header(&entered, "set-cookie").unwrap();
    assert!(cookie.contains("; Secure"), "{cookie}");
    let policy = header(&entered, "content-security-policy").unwrap();
    assert!(policy.contains(&format!("wss://{host}")), "{policy}");

    let cookie = cookie.split(';').next().unwrap();
    let head = format!("POST /api/v1/tables HTTP/1.1\r\nhost: {host}\r\ncookie: {cookie}");
    let terms = json!({"game": "gomoku", "seats": ["me", "me"]}).to_string();
    let opened = ask(browser.connect().unwrap(), &head, &terms);
    let table: Value = serde_json::from_str(opened.split_once("\r\n\r\n").unwrap().1).unwrap();

    let mut request = format!("wss://{host}/api/v1/socket").into_client_request().unwrap();
    request.headers_mut().insert("cookie", cookie.parse().unwrap());
    request.headers_mut().insert("origin", format!("https://{host}").parse().unwrap());
    let (mut socket, _) = tungstenite::client(request, browser.connect().unwrap()).unwrap();
    let command = json!({"type": "move", "move": "h8", "step": 0});
    let message = json!({"type": "command", "id": 1, "table": table["id"], "command": command});
    socket.send(message.to_string().into()).unwrap();
    let reply = eventually(|| {
        let message: Value = serde_json::from_slice(&socket.read().unwrap().into_data()).ok()?;
        (message["type"] == "reply").then_some(message)
    });
    assert!(reply["error"].is_null(), "{reply}");
}

#[test]
fn plain_http_on_either_port_is_only_ever_sent_to_the_clubs_own_address() {
    let (club, browser) = club_and_browser();
    for port in [club.http_port(), club.port()] {
        for (request, page) in [
            ("GET /t/abc?x=%E6%A3%8B", "/t/abc?x=%E6%A3%8B"),
            ("GET //other.test/", "//other.test/"),
            ("GET http://other.test/rules", "/rules"),
            ("GET /.well-known/acme-challenge/none", "/.well-known/acme-challenge/none"),
            ("OPTIONS *", "/"),
            ("POST /api/v1/guests", "/api/v1/guests"),
        ] {
            let answer = ask(plain(port), &format!("{request} HTTP/1.1\r\nhost: other.test"), "");
            assert!(answer.starts_with("HTTP/1.1 308"), "{answer}");
            let wanted = format!("https://{}{page}", browser.host());
            assert_eq!(header(&answer, "location"), Some(wanted.as_str()));
        }
    }
}

#[test]
fn handshakes_that_stall_keep_nobody_waiting() {
    let (club, browser) = club_and_browser();
    let mut stalled = [(); 20].map(|()| plain(club.port()));
    for stream in &mut stalled[..10] {
        stream.write_all(b"\x16\x03\x01\x02\x00\x01").unwrap();
    }
    assert!(browser.get("/api/v1/health").starts_with("HTTP/1.1 200"));
    for stream in stalled {
        stream.set_nonblocking(true).unwrap();
        assert_eq!(stream.peek(&mut [0]).unwrap_err().kind(), std::io::ErrorKind::WouldBlock);
    }
}

#[test]
fn new_files_are_served_once_they_are_whole_and_belong_together() {
    let (club, old) = club_and_browser();
    let pair = Pair::new(&["club.test"]);
    let new = Browser::new("club.test", club.port(), &pair.certificate);
    let open = old.connect().unwrap();
    // In one step, so that the club meets no state but those that are meant.
    let replace = |name: &str, text: &str| {
        fs::write(club.folder.path().join("next"), text).unwrap();
        fs::rename(club.folder.path().join("next"), club.folder.path().join(name)).unwrap();
    };
    for (text, fault) in
        [(&pair.certificate[..200], "cut short"), (&pair.certificate[..], "not the certificate's")]
    {
        replace("cert.pem", text);
        assert!(club.logged(fault).contains("the old certificate stays in use"));
        assert!(old.connect().is_ok() && new.connect().is_err());
    }
    replace("key.pem", &pair.key);
    club.logged("reloaded the certificate");
    assert!(new.connect().is_ok() && old.connect().is_err());
    assert_eq!(club.log().matches("WARN").count(), 2, "{}", club.log());
    let answer = ask(open, "GET /api/v1/health HTTP/1.1\r\nhost: club.test", "");
    assert!(answer.starts_with("HTTP/1.1 200"), "{answer}");
}
