//! The configuration file.

use std::fs;
use std::net::TcpListener;

use serde_json::json;

use crate::club::{Club, NOBODY, complaint};

#[test]
fn a_bad_file_is_refused_with_its_name_its_line_and_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let (data, file) = (folder.path().to_str().unwrap(), folder.path().join("qishe.toml"));
    for (text, fault) in [
        (&b"lan = true\nlisen = 80"[..], "line 2: unknown key `lisen`"),
        (b"\n[limits]\ngame = 5", "line 3: unknown key `game`"),
        (b"[limits]\ngames = 0", "line 2: expected a whole number"),
        (b"[log]\n\nlevel = 'loud'", "line 3: unknown variant `loud`"),
        (b"\nlisten = 70000", "line 2: expected \"HOST:PORT\""),
        (b"\ntrusted_proxies = ['::1', 'proxy']", "line 2: \"proxy\" is neither"),
        (b"\ntime_zone = 'Mars/Olympus'", "line 2: expected the name of a time zone"),
        (b"\nlan = 'yes'", "line 2: invalid type"),
        (b"lan = true\nlan = false", "line 2: duplicate key"),
        (b"\n\"two\\nlines\" = 1", "line 2: unknown key `two lines`"),
        (b"\n# \xc6\xe5\xc9\xe7", "line 2: it is not UTF-8"),
        (b"later = 1\nversion = 2", "line 2: this file is for a newer version"),
    ] {
        fs::write(&file, text).unwrap();
        let line = complaint(&["serve", "--no-open", "--listen", "0", "--data", data]);
        assert!(line.contains(&format!("qishe.toml, {fault}")), "{line}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    assert!(complaint(&["--config", &format!("{data}/none.toml")]).contains("cannot read"));
}

#[test]
fn the_file_in_the_folder_is_obeyed_unless_a_flag_says_otherwise() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let club = Club::configured(&format!(
        "\u{feff}version = 1\nlisten = {}\nlan = true\ndata = 'other'\n\
         trusted_proxies = ['127.0.0.0/8']\n[limits]\ngames = 20",
        taken.local_addr().unwrap().port()
    ));
    assert_eq!(club.get(&NOBODY, "/app/me").ok()["loopback_only"], true);
    assert!(club.folder.path().join("club.db").exists());
    let guest = club.call("POST", "/api/v1/guests", &[("x-forwarded-proto", "https")], "{}");
    assert!(guest.headers["set-cookie"].to_str().unwrap().contains("Secure"));
}

#[test]
fn a_named_file_gives_the_address_and_a_folder_that_counts_from_it() {
    let (club, beside) = (Club::start(), tempfile::tempdir().unwrap());
    let file = beside.path().join("club.toml");
    let with_file = |command| complaint(&[command, "--config", file.to_str().unwrap()]);
    fs::write(&file, format!("listen = '{}'\ndata = 'here'", club.address)).unwrap();
    assert!(with_file("serve").contains("already in use"));
    assert!(with_file("admin").contains(beside.path().join("here").to_str().unwrap()));
}

#[test]
fn a_full_club_refuses_new_games_and_lets_the_running_ones_go_on() {
    let club = Club::configured("[limits]\ngames = 2\n");
    let (me, alone) = (club.guest(), json!({"game": "gomoku", "seats": ["me", "me"]}));
    let [first, second] = [(); 2].map(|()| club.open(&me, alone.clone()));
    assert_eq!(club.post(&me, "/api/v1/tables", alone.clone()).refusal(), "503 busy");
    club.play(&me, &first, "h8").ok();
    club.send(&me, &first, json!({"type": "resign"})).ok();
    club.open(&me, alone);
    let rematch = json!({"type": "offer", "what": "rematch"});
    assert_eq!(club.send(&me, &first, rematch).refusal(), "503 busy");
    club.play(&me, &second, "h8").ok();
}
